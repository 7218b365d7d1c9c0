//! One element Σ gᵢwⁱ of B\[w\]/(w⁶ − ξ), spread over the lanes of B: lane i holds gᵢ.
//!
//! A lone element would leave seven lanes idle. Spread, it has the six coefficients of a result
//! computed at once. The last two lanes hold some elements of B, and mean nothing.

use super::{Arithmetic, MAX_WIDTH, Mask};
use core::array::from_fn;

const SIX: Mask = 0b11_1111;
const ODD: Mask = 0b10_1010;

/// `B` has eight lanes, and `E` is an element as its tower stores it.
pub(crate) struct Sextic<'a, B: Arithmetic, E> {
    pub(super) f: &'a B,
    pub(super) xi: &'a B::Factor,
    pub(super) coefficients: fn(&E) -> [B::Element; 6],
}

impl<B: Arithmetic, E> Sextic<'_, B, E> {
    pub(crate) fn load(&self, element: &E) -> B::Lanes {
        self.f.load(&(self.coefficients)(element), |coefficient| coefficient)
    }

    pub(crate) fn equal(&self, a: &B::Lanes, b: &B::Lanes) -> bool {
        self.f.equal(a, b) & SIX == SIX
    }

    /// The image under w ↦ −w, which is the inverse in the cyclotomic subgroup.
    pub(crate) fn conjugate(&self, a: &B::Lanes) -> B::Lanes {
        self.f.negate(ODD, a)
    }

    /// The schoolbook product Σ aⱼ·(wʲb), two terms at a time.
    pub(crate) fn mul(&self, a: &B::Lanes, b: &B::Lanes) -> B::Lanes {
        let (f, wrapped) = (self.f, self.times_xi(b));
        let two_terms = |j: u8| {
            f.hot(
                #[inline(always)]
                || {
                    let left = [&f.shuffle(a, [j; MAX_WIDTH]), &f.shuffle(a, [j + 1; MAX_WIDTH])];
                    let right =
                        [&self.shifted([b, &wrapped], j), &self.shifted([b, &wrapped], j + 1)];
                    f.sum_of_products(left, right)
                },
            )
        };
        f.add(&f.add(&two_terms(0), &two_terms(2)), &two_terms(4))
    }

    /// wʲ·b, from b and ξb.
    #[inline(always)]
    fn shifted(&self, [b, wrapped]: [&B::Lanes; 2], j: u8) -> B::Unreduced {
        let unmoved = self.f.select(SIX << (6 - j), wrapped, b);
        self.f.unreduced(&self.f.shuffle(&unmoved, from_fn(|i| (i as u8 + 6 - j) % 6)))
    }

    /// Granger and Scott's squaring. Coefficient i is 3sᵢ − 2gᵢ for even i, and 3sᵢ + 2gᵢ for odd:
    ///
    /// | s₀ | s₁ | s₂ | s₃ | s₄ | s₅ |
    /// |---|---|---|---|---|---|
    /// | g₀g₀ + g₃ξg₃ | g₂ξg₅ + g₂ξg₅ | g₁g₁ + g₄ξg₄ | g₃g₀ + g₃g₀ | g₂g₂ + g₅ξg₅ | g₄g₁ + g₄g₁ |
    pub(crate) fn cyclotomic_square(&self, g: &B::Lanes) -> B::Lanes {
        let f = self.f;
        f.hot(
            #[inline(always)]
            || {
                let twisted = f.select(0b11_1000, &self.times_xi(g), g);
                let left = [[0, 2, 1, 3, 2, 4, 0, 0], [3, 2, 4, 3, 5, 4, 0, 0]];
                let right = [[0, 5, 1, 0, 2, 1, 0, 0], [3, 5, 4, 0, 5, 1, 0, 0]];
                let s = f.sum_of_products(
                    [&f.shuffle(g, left[0]), &f.shuffle(g, left[1])],
                    [
                        &f.unreduced(&f.shuffle(&twisted, right[0])),
                        &f.unreduced(&f.shuffle(&twisted, right[1])),
                    ],
                );
                let half_of_the_rest = f.reduced(&f.signed_difference(ODD, g, &s));
                f.sub_both(&s, &half_of_the_rest, &half_of_the_rest)
            },
        )
    }

    #[inline(always)]
    fn times_xi(&self, a: &B::Lanes) -> B::Lanes {
        self.f.scaled(a, self.xi)
    }
}

//! Shortcuts that are right only in the cyclotomic subgroup of a field.

use super::tower::{Cubic, Quadratic};
use super::{Arithmetic, MAX_WIDTH, Sextic};

/// A field B\[w\]/(w⁶ − ξ) or B\[w\]/(w⁴ − ξ), built in two steps.
pub(crate) trait Cyclotomic: Arithmetic {
    /// B.
    type Base: Arithmetic;

    /// a².
    fn cyclotomic_square(&self, a: &Self::Lanes) -> Self::Lanes;
    /// 1/a, which is the image of a under w ↦ −w.
    fn cyclotomic_inverse(&self, a: &Self::Lanes) -> Self::Lanes;
    /// a^(2^count), by cheaper squarings and one inversion. `None` where the tower has no such
    /// squaring, or some lane would divide by zero.
    fn compressed_squares(&self, _a: &Self::Lanes, _count: usize) -> Option<Self::Lanes> {
        None
    }
    /// The same field on one element at a time, where that can fill the lanes.
    fn spread(&self) -> Option<Sextic<'_, Self::Base, Self::Element>> {
        None
    }
}

/// The tower v³ = ξ, w² = v, which arkworks uses for degrees 6 and 12.
impl<B: Arithmetic> Cyclotomic for Quadratic<Cubic<B>> {
    type Base = B;

    fn spread(&self) -> Option<Sextic<'_, B, Self::Element>> {
        let coefficients = |&[[g0, g2, g4], [g1, g3, g5]]: &Self::Element| [g0, g1, g2, g3, g4, g5];
        let sextic = Sextic { f: &self.base.base, xi: &self.base.beta, coefficients };
        (B::WIDTH == MAX_WIDTH).then_some(sextic)
    }

    fn cyclotomic_square(&self, [[g0, g2, g4], [g1, g3, g5]]: &Self::Lanes) -> Self::Lanes {
        let [[g0, g3], [g1, g4], [g2, g5]] =
            granger_scott(&self.base.base, &self.base.beta, [[g0, g3], [g1, g4], [g2, g5]]);
        [[g0, g2, g4], [g1, g3, g5]]
    }

    fn cyclotomic_inverse(&self, [even, odd]: &Self::Lanes) -> Self::Lanes {
        [*even, self.base.neg(odd)]
    }

    fn compressed_squares(&self, a: &Self::Lanes, count: usize) -> Option<Self::Lanes> {
        let [[_, g2, g4], [g1, _, g5]] = *a;
        let [[g0, g3], [g1, g4], [g2, g5]] =
            karabina(&self.base.base, &self.base.beta, [[g1, g4], [g2, g5]], count)?;
        Some([[g0, g2, g4], [g1, g3, g5]])
    }
}

/// The tower s² = ξ, w³ = s.
impl<B: Arithmetic> Cyclotomic for Cubic<Quadratic<B>> {
    type Base = B;

    fn cyclotomic_square(&self, a: &Self::Lanes) -> Self::Lanes {
        granger_scott(&self.base.base, &self.base.beta, a.each_ref().map(<[_; 2]>::each_ref))
    }

    fn cyclotomic_inverse(&self, [[g0, g3], [g1, g4], [g2, g5]]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base.base;
        [[*g0, f.neg(g3)], [f.neg(g1), *g4], [*g2, f.neg(g5)]]
    }

    fn compressed_squares(&self, [_, b, c]: &Self::Lanes, count: usize) -> Option<Self::Lanes> {
        karabina(&self.base.base, &self.base.beta, [*b, *c], count)
    }
}

/// The tower v² = ξ, w² = v. Here a + bw is cyclotomic if a² − vb² = 1.
impl<B: Arithmetic> Cyclotomic for Quadratic<Quadratic<B>> {
    type Base = B;

    fn cyclotomic_square(&self, [a, b]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base;
        [f.sub(&f.double(&f.square(a)), &f.one()), f.double(&f.mul(a, b))]
    }

    fn cyclotomic_inverse(&self, [a, b]: &Self::Lanes) -> Self::Lanes {
        [*a, self.base.neg(b)]
    }
}

/// Granger and Scott's squaring (PKC 2010). With s = w³ and a bar for s ↦ −s, the square of
/// a + bw + cw² is (3a² − 2ā) + (3sc² + 2b̄)w + (3b² − 2c̄)w².
fn granger_scott<B: Arithmetic>(
    f: &B,
    xi: &B::Factor,
    [a, b, c]: [[&B::Lanes; 2]; 3],
) -> [[B::Lanes; 2]; 3] {
    let (aa, [b, c]) = (square(f, xi, a), square_b_and_c(f, xi, [b, c]));
    [[minus(f, &aa[0], a[0]), plus(f, &aa[1], a[1])], b, c]
}

/// The new b and c, which do not depend on a.
#[inline(never)]
fn square_b_and_c<B: Arithmetic>(
    f: &B,
    xi: &B::Factor,
    [b, c]: [[&B::Lanes; 2]; 2],
) -> [[B::Lanes; 2]; 2] {
    let (bb, cc) = (square(f, xi, b), square(f, xi, c));
    let xi_cc = f.scaled(&cc[1], xi);
    [
        [plus(f, &xi_cc, b[0]), minus(f, &cc[0], b[1])],
        [minus(f, &bb[0], c[0]), plus(f, &bb[1], c[1])],
    ]
}

/// Karabina's squarings (Math. Comp. 2013): only b and c are squared, and a is recovered from them
/// at the end, as a₁ = (ξc₁² + 3c₀² − 2b₁)/4b₀ and a₀ = ξ(2a₁² + b₀c₁ − 3b₁c₀) + 1.
fn karabina<B: Arithmetic>(
    f: &B,
    xi: &B::Factor,
    mut b_and_c: [[B::Lanes; 2]; 2],
    count: usize,
) -> Option<[[B::Lanes; 2]; 3]> {
    for _ in 0..count {
        b_and_c = square_b_and_c(f, xi, b_and_c.each_ref().map(<[_; 2]>::each_ref));
    }
    let [[b0, b1], [c0, c1]] = &b_and_c;
    let mut numerator = minus(f, &f.square(c0), b1);
    f.add_scaled(&mut numerator, &f.square(c1), xi);
    let a1 = f.mul(&numerator, &f.invert(&f.double(&f.double(b0)))?);
    let mut a0 = f.one();
    let sum = f.sub(&f.mul(b0, c1), &minus(f, &f.mul(b1, c0), &f.square(&a1)));
    f.add_scaled(&mut a0, &sum, xi);
    Some([[a0, a1], b_and_c[0], b_and_c[1]])
}

/// (x + ys)² in two products, by x² + ξy² = (x + y)(x + ξy) − (1 + ξ)xy.
#[inline(never)]
fn square<B: Arithmetic>(f: &B, xi: &B::Factor, [x, y]: [&B::Lanes; 2]) -> [B::Lanes; 2] {
    let (xy, mut twisted) = (f.mul(x, y), *x);
    let mut excess = xy;
    f.add_scaled(&mut twisted, y, xi);
    f.add_scaled(&mut excess, &xy, xi);
    [f.sub(&f.mul(&f.add(x, y), &twisted), &excess), f.double(&xy)]
}

/// 3·new − 2·old.
fn minus<B: Arithmetic>(f: &B, new: &B::Lanes, old: &B::Lanes) -> B::Lanes {
    f.add(&f.double(&f.sub(new, old)), new)
}

/// 3·new + 2·old.
fn plus<B: Arithmetic>(f: &B, new: &B::Lanes, old: &B::Lanes) -> B::Lanes {
    f.add(&f.double(&f.add(new, old)), new)
}

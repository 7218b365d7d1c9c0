//! The operations that every set of kernels offers.

use super::{MAX_WIDTH, Mask};

/// The operations of a field, applied to `WIDTH` elements side by side.
pub(crate) trait Arithmetic: Sized {
    /// One element as it is stored: for this crate's kernels, the Montgomery limbs of arkworks.
    type Element: Copy + PartialEq + Send + Sync + 'static;
    /// `WIDTH` elements, reduced as far as every operation needs.
    type Lanes: Copy;
    /// `WIDTH` elements that are reduced only as far as one factor of a product must be.
    type Unreduced: Copy;
    /// A constant, prepared for [`Self::add_scaled`].
    type Factor;

    /// The number of lanes: 1, 2, 4 or 8.
    const WIDTH: usize;
    /// The mask of all of them.
    const ALL: Mask = Mask::MAX >> (Mask::BITS as usize - Self::WIDTH);

    /// Takes one element from each of the first `WIDTH` items. Spare lanes repeat the last item.
    /// An element that is not below the modulus gives meaningless results, but no panic.
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Element + Copy) -> Self::Lanes;
    /// Writes one lane into each of the first `WIDTH` items.
    fn store<T>(
        &self,
        lanes: &Self::Lanes,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut Self::Element + Copy,
    );
    /// What loaded limbs stand for if they are plain integers, and not in Montgomery form.
    fn as_integers(&self, a: &Self::Lanes) -> Self::Lanes;

    fn zero(&self) -> Self::Lanes;
    fn one(&self) -> Self::Lanes;
    fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    fn mul(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    fn square(&self, a: &Self::Lanes) -> Self::Lanes;
    /// 1/a, or `None` if any lane is zero.
    fn invert(&self, a: &Self::Lanes) -> Option<Self::Lanes>;
    /// The lanes that are zero.
    fn zeros(&self, a: &Self::Lanes) -> Mask;
    /// `set` in the lanes of `mask`, and `unset` in the others.
    fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes;
    /// Lane i takes lane `from[i]` mod `WIDTH`. This default serves one lane.
    #[inline]
    fn shuffle(&self, a: &Self::Lanes, _from: [u8; MAX_WIDTH]) -> Self::Lanes {
        const { assert!(Self::WIDTH == 1) };
        *a
    }

    /// Prepares a constant, so that multiplying by a small or sparse one costs only additions.
    fn factor(&self, constant: &Self::Element) -> Self::Factor;
    /// sum += a · factor.
    fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, factor: &Self::Factor);
    /// a · factor.
    #[inline]
    fn scaled(&self, a: &Self::Lanes, factor: &Self::Factor) -> Self::Lanes {
        let mut product = self.zero();
        self.add_scaled(&mut product, a, factor);
        product
    }

    /// a − b.
    fn difference(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced;
    /// −a − b in the lanes of `negate`, and a − b in the others.
    fn signed_difference(&self, negate: Mask, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced;
    /// The lanes in which a [`Self::difference`] is zero, and very rarely others.
    fn may_be_zero(&self, a: &Self::Unreduced) -> Mask;
    fn mul_unreduced(&self, a: &Self::Lanes, b: &Self::Unreduced) -> Self::Lanes;
    fn reduced(&self, a: &Self::Unreduced) -> Self::Lanes;
    fn unreduced(&self, a: &Self::Lanes) -> Self::Unreduced;

    /// Whether [`Self::sum_of_products`] is faster than its two products.
    #[inline(always)]
    fn shares_reductions(&self) -> bool {
        false
    }
    /// a₀·b₀ + a₁·b₁.
    #[inline]
    fn sum_of_products(&self, a: [&Self::Lanes; 2], b: [&Self::Unreduced; 2]) -> Self::Lanes {
        self.add(&self.mul_unreduced(a[0], b[0]), &self.mul_unreduced(a[1], b[1]))
    }
    /// a·b, after which a is multiplied by `step`. The two products may share some work.
    #[inline(always)]
    fn mul_and_advance(
        &self,
        a: &mut Self::Lanes,
        b: &Self::Unreduced,
        step: &Self::Unreduced,
    ) -> Self::Lanes {
        let product = self.mul_unreduced(a, b);
        *a = self.mul_unreduced(a, step);
        product
    }
    /// a − b − c.
    #[inline]
    fn sub_both(&self, a: &Self::Lanes, b: &Self::Lanes, c: &Self::Lanes) -> Self::Lanes {
        self.sub(&self.sub(a, b), c)
    }
    /// k·a, for a k from 1 to 15.
    #[inline]
    fn times(&self, a: &Self::Lanes, k: u8) -> Self::Lanes {
        times_by_additions(self, a, k)
    }
    /// Runs a hot loop with the processor's widest instructions, which also move its values.
    #[inline(always)]
    fn hot<R>(&self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// `value` in every lane.
    #[inline]
    fn splat(&self, value: &Self::Element) -> Self::Lanes {
        self.load(core::slice::from_ref(value), |value| value)
    }
    /// The first lane, written over a copy of any element.
    fn first_lane(&self, lanes: &Self::Lanes, any: &Self::Element) -> Self::Element {
        let mut element = [*any];
        self.store(lanes, &mut element, |element| element);
        element[0]
    }
    #[inline]
    fn double(&self, a: &Self::Lanes) -> Self::Lanes {
        self.add(a, a)
    }
    #[inline]
    fn neg(&self, a: &Self::Lanes) -> Self::Lanes {
        self.sub(&self.zero(), a)
    }
    /// −a in the lanes of `mask`, and a in the others.
    #[inline]
    fn negate(&self, mask: Mask, a: &Self::Lanes) -> Self::Lanes {
        self.select(mask, &self.neg(a), a)
    }
    /// The lanes in which a = b.
    #[inline]
    fn equal(&self, a: &Self::Lanes, b: &Self::Lanes) -> Mask {
        self.zeros(&self.sub(a, b))
    }
    /// Both halves of each of the first `WIDTH` pairs, such as the coordinates of points.
    #[inline]
    fn load_pairs(&self, pairs: &[[Self::Element; 2]]) -> [Self::Lanes; 2] {
        [self.load(pairs, |p| &p[0]), self.load(pairs, |p| &p[1])]
    }
    #[inline]
    fn store_pairs(&self, [x, y]: [&Self::Lanes; 2], pairs: &mut [[Self::Element; 2]]) {
        self.store(x, pairs, |p| &mut p[0]);
        self.store(y, pairs, |p| &mut p[1]);
    }
}

#[inline]
pub(super) fn times_by_additions<A: Arithmetic>(f: &A, a: &A::Lanes, k: u8) -> A::Lanes {
    let mut multiple = *a;
    for bit in (0..k.ilog2()).rev() {
        multiple = f.double(&multiple);
        if (k >> bit) & 1 == 1 {
            multiple = f.add(&multiple, a);
        }
    }
    multiple
}

/// The methods on unreduced values, for an arithmetic whose values are always reduced.
macro_rules! always_reduced {
    () => {
        type Unreduced = Self::Lanes;

        #[inline(always)]
        fn difference(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            self.sub(a, b)
        }
        #[inline(always)]
        fn may_be_zero(&self, a: &Self::Lanes) -> Mask {
            self.zeros(a)
        }
        #[inline(always)]
        fn mul_unreduced(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            self.mul(a, b)
        }
        #[inline(always)]
        fn reduced(&self, a: &Self::Lanes) -> Self::Lanes {
            *a
        }
        #[inline(always)]
        fn unreduced(&self, a: &Self::Lanes) -> Self::Lanes {
            *a
        }
        #[inline(always)]
        fn signed_difference(&self, negate: Mask, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            self.sub(&self.negate(negate, a), b)
        }
    };
}
pub(super) use always_reduced;

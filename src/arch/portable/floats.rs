//! [`Doubles`] as arrays, so that any machine can test the code above them.

use crate::arch::{Doubles, MAX_WIDTH, Mask, Vectors, has_lane};
use core::array::from_fn;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Floats<const WIDTH: usize, const FUSED: bool>;

impl<const WIDTH: usize, const FUSED: bool> Floats<WIDTH, FUSED> {
    /// [`Doubles::splat`] at compile time.
    pub(crate) const fn constant(value: f64) -> [f64; WIDTH] {
        [value; WIDTH]
    }
}

// They only serve tests, and would take long to compile in place.
macro_rules! by_lane {
    ($($name:ident($($vector:ident),*) $value:expr;)*) => {$(
        #[inline(never)]
        fn $name(self, $($vector: [f64; WIDTH]),*) -> [f64; WIDTH] {
            from_fn(|lane| {
                $(let $vector = $vector[lane];)*
                $value
            })
        }
    )*};
}

impl<const WIDTH: usize, const FUSED: bool> Vectors for Floats<WIDTH, FUSED> {
    const WIDTH: usize = WIDTH;
}

impl<const WIDTH: usize, const FUSED: bool> Doubles for Floats<WIDTH, FUSED> {
    type Vector = [f64; WIDTH];
    type Words = [u64; WIDTH];

    const FUSED: bool = FUSED;

    by_lane! {
        add(a, b) a + b;
        sub(a, b) a - b;
        mul(a, b) a * b;
        mul_add(a, b, c) if FUSED { a.mul_add(b, c) } else { a * b + c };
        sub_product(c, a, b) if FUSED { (-a).mul_add(b, c) } else { c - a * b };
    }

    fn splat(self, value: f64) -> [f64; WIDTH] {
        Self::constant(value)
    }

    fn negate(self, mask: Mask, a: [f64; WIDTH]) -> [f64; WIDTH] {
        self.select(mask, a.map(|a| -a), a)
    }

    fn select(self, mask: Mask, set: [f64; WIDTH], unset: [f64; WIDTH]) -> [f64; WIDTH] {
        from_fn(|lane| if has_lane(mask, lane) { set[lane] } else { unset[lane] })
    }

    fn at_most(self, a: [f64; WIDTH], bound: f64) -> Mask {
        (0..WIDTH).fold(0, |mask, lane| mask | Mask::from(a[lane].abs() <= bound) << lane)
    }

    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [[u64; WIDTH]; N] {
        from_fn(|j| from_fn(|lane| numbers[lane][j]))
    }

    fn bits(
        self,
        low: Self::Words,
        high: Option<Self::Words>,
        shift: u32,
        mask: u64,
    ) -> [f64; WIDTH] {
        let high = high.unwrap_or([0; WIDTH]);
        let both = |lane: usize| u128::from(high[lane]) << 64 | u128::from(low[lane]);
        from_fn(|lane| ((both(lane) >> shift) as u64 & mask) as f64)
    }

    fn to_bits(self, a: [f64; WIDTH]) -> [u64; MAX_WIDTH] {
        from_fn(|lane| a[lane % WIDTH].to_bits())
    }
}

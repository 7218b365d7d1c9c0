//! [`Lanes`] as arrays of words.

use crate::arch::{Lanes, MAX_WIDTH, Mask, Vectors, has_lane};
use core::array::from_fn;

/// `WIDTH` lanes with digits of `BITS` bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Words<const WIDTH: usize, const BITS: u32>;

impl<const WIDTH: usize, const BITS: u32> Words<WIDTH, BITS> {
    const DIGIT: u64 = (1 << BITS) - 1;
    const HOLDS_PRODUCTS: bool = BITS < 32;
}

macro_rules! by_lane {
    ($($name:ident($($vector:ident),* $(; $bits:ident)?) $word:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($vector: [u64; WIDTH],)* $($bits: u32)?) -> [u64; WIDTH] {
            let all = move || {
                from_fn(|lane| {
                    $(let $vector = $vector[lane];)*
                    $word
                })
            };
            // Many lanes only serve tests, and would take long to compile in place.
            if const { WIDTH == 1 } { all() } else { self.outlined(all) }
        }
    )*};
}

impl<const WIDTH: usize, const BITS: u32> Vectors for Words<WIDTH, BITS> {
    const WIDTH: usize = WIDTH;
}

impl<const WIDTH: usize, const BITS: u32> Lanes for Words<WIDTH, BITS> {
    type Vector = [u64; WIDTH];

    const BITS: u32 = BITS;

    by_lane! {
        add(a, b) a.wrapping_add(b);
        sub(a, b) a.wrapping_sub(b);
        and(a, b) a & b;
        or(a, b) a | b;
        shl(a; bits) a << bits;
        shr(a; bits) a >> bits;
        low(word, digit) word.wrapping_mul(digit) & Self::DIGIT;
        high(a, b) match Self::HOLDS_PRODUCTS {
            true => a.wrapping_mul(b) >> BITS,
            false => ((u128::from(a & Self::DIGIT) * u128::from(b & Self::DIGIT)) >> BITS) as u64,
        };
        add_low(sum, a, b) match Self::HOLDS_PRODUCTS {
            true => sum.wrapping_add(a.wrapping_mul(b)),
            false => sum.wrapping_add(a.wrapping_mul(b) & Self::DIGIT),
        };
    }

    #[inline(always)]
    fn add_high(self, sum: [u64; WIDTH], a: [u64; WIDTH], b: [u64; WIDTH]) -> [u64; WIDTH] {
        if Self::HOLDS_PRODUCTS { sum } else { self.add(sum, self.high(a, b)) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> [u64; WIDTH] {
        [word; WIDTH]
    }

    #[inline(always)]
    fn zeros(self, a: [u64; WIDTH]) -> Mask {
        (0..WIDTH).fold(0, |mask, lane| mask | Mask::from(a[lane] == 0) << lane)
    }

    #[inline(always)]
    fn select(self, mask: Mask, set: [u64; WIDTH], unset: [u64; WIDTH]) -> [u64; WIDTH] {
        from_fn(|lane| if has_lane(mask, lane) { set[lane] } else { unset[lane] })
    }

    #[inline(always)]
    fn shuffle(self, a: [u64; WIDTH], from: [u8; MAX_WIDTH]) -> [u64; WIDTH] {
        from_fn(|lane| a[usize::from(from[lane]) % WIDTH])
    }

    #[inline(always)]
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [[u64; WIDTH]; N] {
        from_fn(|j| from_fn(|lane| numbers[lane][j]))
    }

    #[inline(always)]
    fn store<const N: usize>(
        self,
        limbs: &[[u64; WIDTH]; N],
        numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH],
    ) {
        for (lane, number) in numbers.iter_mut().take(WIDTH).flatten().enumerate() {
            **number = from_fn(|j| limbs[j][lane]);
        }
    }
}

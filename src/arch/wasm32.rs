//! WebAssembly with simd128: two lanes of doubles, which always round to nearest.

pub(crate) use super::portable::{DigitLanes, Multiplier, digit_lanes};
pub(super) use super::portable::{add_with_carry, opaque, prefetch_line, sub_with_borrow};
use super::{Backend, Doubles, MAX_WIDTH, Mask, Vectors, has_lane, power};
use core::arch::wasm32::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

pub(crate) type DoubleLanes = Simd128;

pub(crate) fn double_lanes() -> Option<Simd128> {
    Some(Simd128)
}

pub(super) fn backend() -> Backend {
    Backend::Simd128
}

impl Simd128 {
    /// [`Doubles::splat`] at compile time.
    pub(crate) const fn constant(value: f64) -> v128 {
        f64x2(value, value)
    }
}

/// All ones in the lanes of `mask`.
#[inline(always)]
fn lanes(mask: Mask) -> v128 {
    i64x2(-i64::from(has_lane(mask, 0)), -i64::from(has_lane(mask, 1)))
}

macro_rules! instructions {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $instruction:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            $instruction
        }
    )*};
}

impl Vectors for Simd128 {
    const WIDTH: usize = 2;
}

impl Doubles for Simd128 {
    type Vector = v128;
    type Words = v128;

    const FUSED: bool = false;

    instructions! {
        splat(value: f64) -> v128 = f64x2_splat(value);
        add(a: v128, b: v128) -> v128 = f64x2_add(a, b);
        sub(a: v128, b: v128) -> v128 = f64x2_sub(a, b);
        mul(a: v128, b: v128) -> v128 = f64x2_mul(a, b);
        mul_add(a: v128, b: v128, c: v128) -> v128 = f64x2_add(f64x2_mul(a, b), c);
        sub_product(c: v128, a: v128, b: v128) -> v128 = f64x2_sub(c, f64x2_mul(a, b));
        negate(mask: Mask, a: v128) -> v128 = v128_xor(a, v128_and(lanes(mask), f64x2_splat(-0.0)));
        select(mask: Mask, set: v128, unset: v128) -> v128 = v128_bitselect(set, unset, lanes(mask));
        at_most(a: v128, bound: f64) -> Mask =
            i64x2_bitmask(f64x2_le(f64x2_abs(a), f64x2_splat(bound)));
        to_bits(a: v128) -> [u64; MAX_WIDTH] =
            [u64x2_extract_lane::<0>(a), u64x2_extract_lane::<1>(a), 0, 0, 0, 0, 0, 0];
    }

    #[inline(always)]
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [v128; N] {
        core::array::from_fn(|j| u64x2(numbers[0][j], numbers[1][j]))
    }

    /// Bits below 2^52, under the exponent of 2^52, encode their sum with it.
    #[inline(always)]
    fn bits(self, low: v128, high: Option<v128>, shift: u32, mask: u64) -> v128 {
        let mut bits = u64x2_shr(low, shift);
        if let Some(high) = high {
            bits = v128_or(bits, u64x2_shl(high, 64 - shift));
        }
        let offset = f64x2_splat(power(52));
        f64x2_sub(v128_or(v128_and(bits, u64x2_splat(mask)), offset), offset)
    }
}

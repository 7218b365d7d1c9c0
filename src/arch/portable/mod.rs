//! Kernels in plain Rust, which every processor can run.

#![allow(dead_code, reason = "a processor with kernels of its own uses only some of these")]

#[cfg(any(test, fuzzing))]
mod floats;
mod limbs;
mod words;

use super::Backend;
pub(crate) use limbs::Multiplier;
pub(crate) use words::Words;

/// For processors without a 128-bit product: a word holds 64 products of these digits.
pub(crate) type Narrow = Words<1, 29>;
/// Computes the same bits as AVX-512 IFMA, so that any machine can test the code above it.
pub(crate) type EmulatedIfma = Words<8, 52>;
/// Likewise for AVX2 with FMA, and for WebAssembly's simd128.
#[cfg(any(test, fuzzing))]
pub(crate) type EmulatedFma = floats::Floats<4, true>;
#[cfg(any(test, fuzzing))]
pub(crate) type EmulatedSimd128 = floats::Floats<2, false>;

pub(crate) type DigitLanes = Narrow;

/// WebAssembly has no 128-bit product. Other processors are faster on limbs, or were never timed.
#[inline]
pub(crate) fn digit_lanes() -> Option<Narrow> {
    cfg!(target_family = "wasm").then(Narrow::default)
}

pub(super) fn backend() -> Backend {
    digit_lanes().map_or(Backend::Portable, |_| Backend::Narrow)
}

#[inline(always)]
pub(super) fn prefetch_line(_: *const u8) {}

#[inline(always)]
pub(super) fn opaque(word: u64) -> u64 {
    word
}

#[inline(always)]
pub(super) fn add_with_carry(a: u64, b: u64, carry: &mut u8) -> u64 {
    let sum = u128::from(a) + u128::from(b) + u128::from(*carry);
    *carry = (sum >> 64) as u8;
    sum as u64
}

#[inline(always)]
pub(super) fn sub_with_borrow(a: u64, b: u64, borrow: &mut u8) -> u64 {
    let difference = u128::from(a).wrapping_sub(u128::from(b) + u128::from(*borrow));
    *borrow = (difference >> 127) as u8;
    difference as u64
}

/// x86-64 has instructions for these, so no other test runs them there.
#[test]
fn carries_and_borrows_are_those_of_the_integers() {
    let words = [0, 1, 2, 1 << 63, u64::MAX - 1, u64::MAX];
    for (a, b) in words.into_iter().flat_map(|a| words.map(|b| (a, b))) {
        assert_eq!(opaque(a), a);
        for bit in [0, 1] {
            let (mut carry, mut borrow) = (bit, bit);
            let sum = i128::from(add_with_carry(a, b, &mut carry));
            let difference = i128::from(sub_with_borrow(a, b, &mut borrow));
            let (a, rest) = (i128::from(a), i128::from(b) + i128::from(bit));
            assert_eq!(sum + (i128::from(carry) << 64), a + rest);
            assert_eq!(difference - (i128::from(borrow) << 64), a - rest);
        }
    }
}

//! Kernels in plain Rust, which every processor can run.

#![allow(dead_code, reason = "a processor with kernels of its own uses only some of these")]

mod limbs;
mod words;

use super::Backend;
pub(crate) use limbs::Multiplier;
pub(crate) use words::Words;

/// For processors without a 128-bit product: a word holds 64 products of these digits.
pub(crate) type Narrow = Words<1, 29>;
/// Computes the same bits as AVX-512 IFMA, so that any machine can test the code above it.
pub(crate) type EmulatedIfma = Words<8, 52>;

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
pub(crate) fn prefetch<T>(_: &T) {}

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

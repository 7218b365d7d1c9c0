//! What `x86_64/` offers, for every other processor: no special kernels.

use super::scalar::{Modulus, Scalar};
use ark_ff::MontConfig;

/// Never exists here.
#[derive(Clone, Copy, Debug)]
pub(super) enum Adx {}

impl Adx {
    pub(super) fn detect() -> Option<Self> {
        None
    }
    pub(super) fn mul<const N: usize>(
        self,
        _: &[u64; N],
        _: &[u64; N],
        _: &Modulus<N>,
    ) -> [u64; N] {
        match self {}
    }
    pub(super) fn square<const N: usize>(self, _: &[u64; N], _: &Modulus<N>) -> [u64; N] {
        match self {}
    }
}

pub(super) type Wide<P, const N: usize, const L: usize> = Scalar<P, N>;

impl<P: MontConfig<N>, const N: usize> Scalar<P, N> {
    pub(super) fn detect() -> Option<Self> {
        None
    }
}

pub(super) fn has_wide_lanes() -> bool {
    false
}

pub(crate) fn prefetch<T>(_: &T) {}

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

//! A prime field on [`Lanes`] of digits, whose values are never fully reduced.
//!
//! A number has D digits of B bits, and vector j holds digit j of every lane. With S = 2^(BD), the
//! number v stands for v/S mod p. arkworks' form is v/2^(64N), so loading shifts left by
//! e = BD − 64N bits and storing divides by 2^e.
//!
//! [`Constants::new`] asks that 32p ≤ S. Then Montgomery's product of a and b, which is below
//! ab/S + p, is below 2p whenever ab ≤ 32p². Hence the two types, each with all digits below 2^B:
//!
//! | Type | Below | May be multiplied by |
//! |---|---|---|
//! | [`Reduced`] | 2p | either type, also in a sum of two products: 2·2·7 ≤ 32 |
//! | [`Unreduced`] | 7p | a `Reduced` |
//!
//! Debug builds assert both bounds. The tests run this code on intervals, to show that no word
//! overflows.

mod constants;
mod kernel;
#[cfg(test)]
mod tests;

use super::arithmetic::times_by_additions;
use super::factor::PrimeFactor;
use super::serial::Serial;
use super::{Arithmetic, MAX_WIDTH, Mask};
use crate::arch::Lanes;
pub(super) use constants::Constants;
use core::array::from_fn;
pub(super) use kernel::Kernel;

#[derive(Clone, Copy)]
pub(crate) struct Reduced<V, const D: usize>([V; D]);

#[derive(Clone, Copy)]
pub(crate) struct Unreduced<V, const D: usize>([V; D]);

/// A prime field of N limbs, or D digits.
pub(crate) struct Digits<L, const N: usize, const D: usize> {
    kernel: Kernel<L, N, D>,
    serial: Serial<N>,
}

/// Evaluates `$body` with the lanes' instructions: `enabled` in place, or `outlined`.
macro_rules! on_lanes {
    ($self:ident.$how:ident, $body:expr) => {
        $self.kernel.lanes.$how(
            #[inline(always)]
            move || $body,
        )
    };
}

impl<L: Lanes, const N: usize, const D: usize> Digits<L, N, D> {
    pub(super) fn new(lanes: L, constants: &'static Constants<N, D>, serial: Serial<N>) -> Self {
        Self { kernel: Kernel { lanes, constants }, serial }
    }

    #[inline(always)]
    fn below_2p(&self, digits: [L::Vector; D]) -> Reduced<L::Vector, D> {
        debug_assert!(self.is_below(&digits, &self.kernel.constants.minus_2p));
        Reduced(digits)
    }

    #[inline(always)]
    fn below_7p(&self, digits: [L::Vector; D]) -> Unreduced<L::Vector, D> {
        debug_assert!(self.is_below(&digits, &self.kernel.constants.minus_7p));
        Unreduced(digits)
    }

    fn is_below(&self, a: &[L::Vector; D], minus_bound: &[u64; D]) -> bool {
        on_lanes!(self.outlined, self.kernel.try_sub(a, minus_bound).1 == Self::ALL)
    }

    #[inline(always)]
    fn product(&self, a: &[L::Vector; D], b: &[L::Vector; D]) -> Reduced<L::Vector, D> {
        on_lanes!(self.outlined, self.below_2p(self.kernel.sum_of_products([a], [b])))
    }

    fn load_limbs(&self, numbers: &[&[u64; N]; MAX_WIDTH]) -> Reduced<L::Vector, D> {
        on_lanes!(self.outlined, self.below_2p(self.kernel.load(numbers)))
    }

    fn store_limbs(&self, a: &[L::Vector; D], numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH]) {
        on_lanes!(self.outlined, self.kernel.store(a, numbers));
    }
}

impl<L: Lanes, const N: usize, const D: usize> Arithmetic for Digits<L, N, D> {
    type Element = [u64; N];
    type Lanes = Reduced<L::Vector, D>;
    type Unreduced = Unreduced<L::Vector, D>;
    type Factor = PrimeFactor<[u64; N]>;

    const WIDTH: usize = L::WIDTH;

    #[inline(always)]
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &[u64; N] + Copy) -> Self::Lanes {
        let last = items.len().min(L::WIDTH) - 1;
        self.load_limbs(&from_fn(|lane| part(&items[lane.min(last)])))
    }

    #[inline]
    fn store<T>(
        &self,
        lanes: &Self::Lanes,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut [u64; N] + Copy,
    ) {
        let mut items = items.iter_mut().take(L::WIDTH);
        self.store_limbs(&lanes.0, &mut from_fn(|_| items.next().map(part)));
    }

    fn as_integers(&self, a: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.enabled, self.product(&a.0, &self.kernel.splat(&self.kernel.constants.r)))
    }

    fn zero(&self) -> Self::Lanes {
        on_lanes!(self.enabled, Reduced(self.kernel.splat(&[0; D])))
    }

    fn one(&self) -> Self::Lanes {
        on_lanes!(self.enabled, Reduced(self.kernel.splat(&self.kernel.constants.one)))
    }

    #[inline(always)]
    fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.outlined, self.below_2p(self.kernel.add(&a.0, &b.0)))
    }

    #[inline(always)]
    fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.outlined, self.below_2p(self.kernel.sub(&a.0, [&b.0])))
    }

    #[inline(always)]
    fn sub_both(&self, a: &Self::Lanes, b: &Self::Lanes, c: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.outlined, self.below_2p(self.kernel.sub(&a.0, [&b.0, &c.0])))
    }

    #[inline(always)]
    fn times(&self, a: &Self::Lanes, k: u8) -> Self::Lanes {
        if !self.kernel.constants.reduces_32p {
            return times_by_additions(self, a, k);
        }
        on_lanes!(self.outlined, self.below_2p(self.kernel.times(&a.0, k)))
    }

    #[inline(always)]
    fn mul(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        self.product(&a.0, &b.0)
    }

    #[inline(always)]
    fn square(&self, a: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.outlined, self.below_2p(self.kernel.square(&a.0)))
    }

    /// Montgomery's trick across the lanes.
    fn invert(&self, a: &Self::Lanes) -> Option<Self::Lanes> {
        let f = &self.serial;
        let (mut values, mut before) = ([[0; N]; MAX_WIDTH], [[0; N]; MAX_WIDTH]);
        self.store(a, &mut values, |value| value);
        let mut product = values[0];
        for lane in 1..L::WIDTH {
            (before[lane], product) = (product, f.mul(&product, &values[lane]));
        }
        let mut inverse = f.invert(&product)?;
        for lane in (1..L::WIDTH).rev() {
            (values[lane], inverse) =
                (f.mul(&before[lane], &inverse), f.mul(&inverse, &values[lane]));
        }
        values[0] = inverse;
        Some(self.load(&values, |value| value))
    }

    #[inline]
    fn zeros(&self, a: &Self::Lanes) -> Mask {
        on_lanes!(self.enabled, self.kernel.zeros(&a.0))
    }

    #[inline]
    fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.enabled, Reduced(self.kernel.select(mask, &set.0, &unset.0)))
    }

    #[inline(always)]
    fn shuffle(&self, a: &Self::Lanes, from: [u8; MAX_WIDTH]) -> Self::Lanes {
        on_lanes!(self.enabled, {
            let mut digits = a.0;
            for digit in &mut digits {
                *digit = self.kernel.lanes.shuffle(*digit, from);
            }
            Reduced(digits)
        })
    }

    fn factor(&self, constant: &[u64; N]) -> Self::Factor {
        self.serial.factor(constant)
    }

    #[inline]
    fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, factor: &Self::Factor) {
        factor.add_to(self, sum, a);
    }

    #[inline]
    fn difference(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        on_lanes!(self.enabled, self.below_7p(self.kernel.difference(0, &a.0, &b.0)))
    }

    #[inline]
    fn signed_difference(&self, negate: Mask, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        on_lanes!(self.enabled, self.below_7p(self.kernel.difference(negate, &a.0, &b.0)))
    }

    #[inline]
    fn may_be_zero(&self, a: &Self::Unreduced) -> Mask {
        on_lanes!(self.enabled, self.kernel.may_be_zero(&a.0))
    }

    #[inline(always)]
    fn mul_unreduced(&self, a: &Self::Lanes, b: &Self::Unreduced) -> Self::Lanes {
        self.product(&a.0, &b.0)
    }

    #[inline(always)]
    fn shares_reductions(&self) -> bool {
        true
    }

    #[inline(always)]
    fn sum_of_products(&self, a: [&Self::Lanes; 2], b: [&Self::Unreduced; 2]) -> Self::Lanes {
        let (a, b) = ([&a[0].0, &a[1].0], [&b[0].0, &b[1].0]);
        on_lanes!(self.outlined, self.below_2p(self.kernel.sum_of_products(a, b)))
    }

    fn reduced(&self, a: &Self::Unreduced) -> Self::Lanes {
        on_lanes!(self.outlined, self.below_2p(self.kernel.reduce(a.0)))
    }

    #[inline(always)]
    fn unreduced(&self, a: &Self::Lanes) -> Self::Unreduced {
        Unreduced(a.0)
    }

    #[inline(always)]
    fn hot<R>(&self, work: impl FnOnce() -> R) -> R {
        self.kernel.lanes.enabled(work)
    }
}

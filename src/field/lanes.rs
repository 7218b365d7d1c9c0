//! The seam between the algorithms and the vector back ends: a prime field on any [`Kernel`].
//!
//! A kernel keeps numbers in a form of its own, never fully reduced, and has a bound for each of
//! the two types here:
//!
//! | Type | May be multiplied by |
//! |---|---|
//! | [`Reduced`] | either type, also in a sum of two products |
//! | [`Unreduced`] | a `Reduced` |
//!
//! The types see to it that no operation gets more than it allows. Debug builds assert both bounds.

use super::arithmetic::times_by_additions;
use super::factor::PrimeFactor;
use super::serial::Serial;
use super::{Arithmetic, MAX_WIDTH, Mask};
use crate::arch::Vectors;
use core::array::from_fn;

/// Arithmetic modulo a prime of N limbs, on several numbers at once. Operands and results are
/// reduced, unless a method says otherwise. Each method is inlined where its instructions are on.
pub(crate) trait Kernel<const N: usize>: Copy {
    type Vectors: Vectors;
    /// A number in each lane.
    type Number: Copy;

    /// Whether two products with a common factor are faster by [`Self::prepare`].
    const PREPARES: bool = false;

    fn vectors(self) -> Self::Vectors;
    /// Whether every lane keeps the bound of its type.
    fn is_within(self, a: &Self::Number, reduced: bool) -> bool;

    /// From the Montgomery limbs of arkworks. Any limbs at all must keep the bounds.
    fn load(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> Self::Number;
    /// The reverse, fully reduced, for as many numbers as there are.
    fn store(self, a: &Self::Number, numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH]);
    fn zero(self) -> Self::Number;

    fn add(self, a: &Self::Number, b: &Self::Number) -> Self::Number;
    /// a less one or two numbers.
    fn sub<const K: usize>(self, a: &Self::Number, b: [&Self::Number; K]) -> Self::Number;
    /// k·a for a k below 16, if [`Self::has_times`].
    fn times(self, a: &Self::Number, k: u8) -> Self::Number;
    fn has_times(self) -> bool;
    /// Σ aₖ·bₖ of one or two products. Each bₖ may be unreduced.
    fn sum_of_products<const K: usize>(
        self,
        a: [&Self::Number; K],
        b: [&Self::Number; K],
    ) -> Self::Number;
    fn square(self, a: &Self::Number) -> Self::Number;
    /// The part of a product that depends on a alone.
    #[inline(always)]
    fn prepare(self, a: &Self::Number) -> Self::Number {
        *a
    }
    /// a·b, given a and what [`Self::prepare`] made of it. b may be unreduced.
    #[inline(always)]
    fn prepared_product(self, [a, _]: [&Self::Number; 2], b: &Self::Number) -> Self::Number {
        self.sum_of_products([a], [b])
    }
    #[inline(always)]
    fn neg(self, a: &Self::Number) -> Self::Number {
        self.sub(&self.zero(), [a])
    }

    /// −a − b in the lanes of `negate`, and a − b in the others. It is unreduced.
    fn difference(self, negate: Mask, a: &Self::Number, b: &Self::Number) -> Self::Number;
    /// The lanes in which a [`Self::difference`] is zero, and very rarely others.
    fn may_be_zero(self, a: &Self::Number) -> Mask;
    /// Takes an unreduced number.
    fn reduce(self, a: Self::Number) -> Self::Number;

    /// The lanes that are zero, and no bit beyond the lanes.
    fn zeros(self, a: &Self::Number) -> Mask;
    fn select(self, mask: Mask, set: &Self::Number, unset: &Self::Number) -> Self::Number;
    /// Lane i takes lane `from[i]` mod the width. Only kernels of eight lanes need it to be fast.
    #[inline(always)]
    fn shuffle(self, a: &Self::Number, from: [u8; MAX_WIDTH]) -> Self::Number {
        let mut values = [[0; N]; MAX_WIDTH];
        self.store(a, &mut values.each_mut().map(Some));
        self.load(&from.map(|lane| &values[usize::from(lane) % Self::Vectors::WIDTH]))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reduced<T>(pub(super) T);

#[derive(Clone, Copy)]
pub(crate) struct Unreduced<T>(pub(super) T);

/// A prime field of N limbs.
pub(crate) struct OnLanes<K: Kernel<N>, const N: usize> {
    pub(super) kernel: K,
    serial: Serial<N>,
    one: Reduced<K::Number>,
    /// 2^(64N).
    radix: Reduced<K::Number>,
}

/// Evaluates `$body` with the kernel's instructions: `enabled` in place, or `outlined`.
macro_rules! on_lanes {
    ($kernel:expr, $how:ident, $body:expr) => {
        $kernel.vectors().$how(
            #[inline(always)]
            move || $body,
        )
    };
}

fn is_within<K: Kernel<N>, const N: usize>(kernel: K, a: &K::Number, reduced: bool) -> bool {
    on_lanes!(kernel, outlined, kernel.is_within(a, reduced))
}

#[inline(always)]
fn checked<K: Kernel<N>, const N: usize>(kernel: K, a: K::Number) -> Reduced<K::Number> {
    debug_assert!(is_within(kernel, &a, true));
    Reduced(a)
}

/// A reduced result of the kernel, from a function of its own.
macro_rules! outlined {
    ($self:ident.$method:ident($($argument:expr),*)) => {
        on_lanes!($self.kernel, outlined, checked($self.kernel, $self.kernel.$method($($argument),*)))
    };
}

fn load_limbs<K: Kernel<N>, const N: usize>(
    kernel: &K,
    numbers: &[&[u64; N]; MAX_WIDTH],
) -> Reduced<K::Number> {
    on_lanes!(kernel, outlined, checked(*kernel, kernel.load(numbers)))
}

impl<K: Kernel<N>, const N: usize> OnLanes<K, N> {
    pub(super) fn new(kernel: K, serial: Serial<N>) -> Self {
        let one = load_limbs(&kernel, &[&serial.prime.r; MAX_WIDTH]);
        let radix = load_limbs(&kernel, &[&serial.prime.r_squared; MAX_WIDTH]);
        Self { kernel, serial, one, radix }
    }

    #[inline(always)]
    fn product(&self, a: &K::Number, b: &K::Number) -> Reduced<K::Number> {
        outlined!(self.sum_of_products([a], [b]))
    }

    #[inline(always)]
    fn prepared_product(&self, a: [&K::Number; 2], b: &K::Number) -> Reduced<K::Number> {
        outlined!(self.prepared_product(a, b))
    }

    fn store_limbs(&self, a: &K::Number, numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH]) {
        on_lanes!(self.kernel, outlined, self.kernel.store(a, numbers));
    }

    #[inline(always)]
    fn checked_difference(&self, negate: Mask, a: &K::Number, b: &K::Number) -> K::Number {
        let difference = self.kernel.difference(negate, a, b);
        debug_assert!(is_within(self.kernel, &difference, false));
        difference
    }
}

impl<K: Kernel<N>, const N: usize> Arithmetic for OnLanes<K, N> {
    type Element = [u64; N];
    type Lanes = Reduced<K::Number>;
    type Unreduced = Unreduced<K::Number>;
    type Factor = PrimeFactor<[u64; N]>;

    const WIDTH: usize = K::Vectors::WIDTH;

    #[inline(always)]
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &[u64; N] + Copy) -> Self::Lanes {
        let last = items.len().min(Self::WIDTH) - 1;
        load_limbs(&self.kernel, &from_fn(|lane| part(&items[lane.min(last)])))
    }

    #[inline]
    fn store<T>(
        &self,
        lanes: &Self::Lanes,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut [u64; N] + Copy,
    ) {
        let mut items = items.iter_mut().take(Self::WIDTH);
        self.store_limbs(&lanes.0, &mut from_fn(|_| items.next().map(part)));
    }

    fn as_integers(&self, a: &Self::Lanes) -> Self::Lanes {
        self.mul(a, &self.radix)
    }

    fn zero(&self) -> Self::Lanes {
        on_lanes!(self.kernel, enabled, Reduced(self.kernel.zero()))
    }

    fn one(&self) -> Self::Lanes {
        self.one
    }

    #[inline(always)]
    fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        outlined!(self.add(&a.0, &b.0))
    }

    #[inline(always)]
    fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        outlined!(self.sub(&a.0, [&b.0]))
    }

    #[inline(always)]
    fn sub_both(&self, a: &Self::Lanes, b: &Self::Lanes, c: &Self::Lanes) -> Self::Lanes {
        outlined!(self.sub(&a.0, [&b.0, &c.0]))
    }

    #[inline(always)]
    fn neg(&self, a: &Self::Lanes) -> Self::Lanes {
        outlined!(self.neg(&a.0))
    }

    #[inline(always)]
    fn times(&self, a: &Self::Lanes, k: u8) -> Self::Lanes {
        if !self.kernel.has_times() {
            return times_by_additions(self, a, k);
        }
        outlined!(self.times(&a.0, k))
    }

    #[inline(always)]
    fn mul(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        self.product(&a.0, &b.0)
    }

    #[inline(always)]
    fn square(&self, a: &Self::Lanes) -> Self::Lanes {
        outlined!(self.square(&a.0))
    }

    /// Montgomery's trick across the lanes.
    fn invert(&self, a: &Self::Lanes) -> Option<Self::Lanes> {
        let f = &self.serial;
        let (mut values, mut before) = ([[0; N]; MAX_WIDTH], [[0; N]; MAX_WIDTH]);
        self.store(a, &mut values, |value| value);
        let mut product = values[0];
        for lane in 1..Self::WIDTH {
            (before[lane], product) = (product, f.mul(&product, &values[lane]));
        }
        let mut inverse = f.invert(&product)?;
        for lane in (1..Self::WIDTH).rev() {
            (values[lane], inverse) =
                (f.mul(&before[lane], &inverse), f.mul(&inverse, &values[lane]));
        }
        values[0] = inverse;
        Some(self.load(&values, |value| value))
    }

    #[inline]
    fn zeros(&self, a: &Self::Lanes) -> Mask {
        on_lanes!(self.kernel, enabled, self.kernel.zeros(&a.0))
    }

    #[inline]
    fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes {
        on_lanes!(self.kernel, enabled, Reduced(self.kernel.select(mask, &set.0, &unset.0)))
    }

    #[inline(always)]
    fn shuffle(&self, a: &Self::Lanes, from: [u8; MAX_WIDTH]) -> Self::Lanes {
        on_lanes!(self.kernel, enabled, Reduced(self.kernel.shuffle(&a.0, from)))
    }

    fn factor(&self, constant: &[u64; N]) -> Self::Factor {
        self.serial.factor(constant)
    }

    #[inline]
    fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, factor: &Self::Factor) {
        factor.add_to(self, sum, a);
    }

    #[inline]
    fn scaled(&self, a: &Self::Lanes, factor: &Self::Factor) -> Self::Lanes {
        if let PrimeFactor::Small { magnitude: 1, negative: true } = factor {
            return self.neg(a);
        }
        let mut product = self.zero();
        factor.add_to(self, &mut product, a);
        product
    }

    #[inline]
    fn difference(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        on_lanes!(self.kernel, enabled, Unreduced(self.checked_difference(0, &a.0, &b.0)))
    }

    #[inline]
    fn signed_difference(&self, negate: Mask, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        on_lanes!(self.kernel, enabled, Unreduced(self.checked_difference(negate, &a.0, &b.0)))
    }

    #[inline]
    fn may_be_zero(&self, a: &Self::Unreduced) -> Mask {
        on_lanes!(self.kernel, enabled, self.kernel.may_be_zero(&a.0))
    }

    #[inline(always)]
    fn mul_unreduced(&self, a: &Self::Lanes, b: &Self::Unreduced) -> Self::Lanes {
        self.product(&a.0, &b.0)
    }

    #[inline(always)]
    fn mul_and_advance(
        &self,
        a: &mut Self::Lanes,
        b: &Self::Unreduced,
        step: &Self::Unreduced,
    ) -> Self::Lanes {
        let old = &a.0;
        let product;
        if const { K::PREPARES } {
            let prepared = outlined!(self.prepare(old));
            product = self.prepared_product([old, &prepared.0], &b.0);
            *a = self.prepared_product([old, &prepared.0], &step.0);
        } else {
            product = self.product(old, &b.0);
            *a = self.product(old, &step.0);
        }
        product
    }

    #[inline(always)]
    fn shares_reductions(&self) -> bool {
        true
    }

    #[inline(always)]
    fn sum_of_products(&self, a: [&Self::Lanes; 2], b: [&Self::Unreduced; 2]) -> Self::Lanes {
        let (a, b) = ([&a[0].0, &a[1].0], [&b[0].0, &b[1].0]);
        outlined!(self.sum_of_products(a, b))
    }

    fn reduced(&self, a: &Self::Unreduced) -> Self::Lanes {
        outlined!(self.reduce(a.0))
    }

    #[inline(always)]
    fn unreduced(&self, a: &Self::Lanes) -> Self::Unreduced {
        Unreduced(a.0)
    }

    #[inline(always)]
    fn hot<R>(&self, work: impl FnOnce() -> R) -> R {
        self.kernel.vectors().enabled(work)
    }
}

//! The x86-64 kernels, each behind a token that only run-time detection can make.

/// The methods of [`Vectors`](super::Vectors), for a token that proves `$features`.
macro_rules! with_features {
    ($features:literal) => {
        with_features!($features, enabled, inline);
        with_features!($features, outlined, inline(never));
    };
    ($features:literal, $method:ident, $inline:meta) => {
        #[inline(always)]
        fn $method<R>(self, work: impl FnOnce() -> R) -> R {
            #[$inline]
            #[target_feature(enable = $features)]
            fn run<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves the features.
            unsafe { run(work) }
        }
    };
}

/// Methods of a token that are intrinsics of its features.
macro_rules! instructions {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $instruction:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves the features, and these instructions touch no memory.
            unsafe { $instruction }
        }
    )*};
}

mod adx;
mod fma;
mod ifma;
mod models;

use super::{Backend, Modulus, portable};
use core::arch::asm;
use core::arch::x86_64::{_MM_HINT_T1, _addcarry_u64, _mm_prefetch, _subborrow_u64};
use core::marker::PhantomData;
#[cfg(test)]
pub(crate) use fma::with_mxcsr;

cpufeatures::new!(adx_features, "adx", "bmi2");
cpufeatures::new!(fma_features, "avx2", "fma");
cpufeatures::new!(ifma_features, "avx512f", "avx512ifma");

/// Proof that the processor has ADX and BMI2.
#[derive(Clone, Copy, Debug)]
struct Adx(());

fn adx() -> Option<Adx> {
    (Backend::Adx.is_allowed() && adx_features::get()).then_some(Adx(()))
}

/// Proof that the processor and the system support AVX2 and FMA, and that this thread has the
/// default floating-point modes. So it cannot go to another thread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fma(PhantomData<*const ()>);

pub(crate) type DoubleLanes = Fma;

pub(crate) fn double_lanes() -> Option<Fma> {
    let wanted = || Backend::requested() == Some(Backend::Fma) || models::has_wide_pipes();
    (Backend::Fma.is_allowed() && fma_features::get() && wanted() && fma::has_default_modes())
        .then_some(Fma(PhantomData))
}

/// Proof that the processor and the system support AVX-512F and AVX-512 IFMA.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ifma(());

pub(crate) type DigitLanes = Ifma;

pub(crate) fn digit_lanes() -> Option<Ifma> {
    (Backend::Ifma.is_allowed() && ifma_features::get()).then_some(Ifma(()))
}

pub(super) fn backend() -> Backend {
    if digit_lanes().is_some() {
        Backend::Ifma
    } else if double_lanes().is_some() {
        Backend::Fma
    } else {
        adx().map_or(Backend::Portable, |_| Backend::Adx)
    }
}

/// Montgomery multiplication: in assembly where it can run, and else in plain Rust.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Multiplier(Option<Adx>);

impl Multiplier {
    /// The assembly needs 2p to fit in the limbs.
    pub(crate) fn best_for<const N: usize>(p: &Modulus<N>) -> Self {
        Self(adx().filter(|_| p.spare_bits() >= 1))
    }

    /// a·b / 2^(64N) mod p, for a, b < p.
    #[inline(always)]
    pub(crate) fn mul<const N: usize>(
        self,
        a: &[u64; N],
        b: &[u64; N],
        p: &Modulus<N>,
    ) -> [u64; N] {
        match self.0 {
            Some(adx) => adx.mul(a, b, p),
            None => portable::Multiplier.mul(a, b, p),
        }
    }

    /// Whether [`Self::sum_of_products`] reduces only once.
    #[inline(always)]
    pub(crate) fn shares_reductions<const N: usize>(self, p: &Modulus<N>) -> bool {
        self.0.is_some_and(|adx| adx.sums_products(p))
    }

    /// (a₀·b₀ + a₁·b₁) / 2^(64N) mod p.
    #[inline(always)]
    pub(crate) fn sum_of_products<const N: usize>(
        self,
        a: &[[u64; N]; 2],
        b: &[[u64; N]; 2],
        p: &Modulus<N>,
    ) -> [u64; N] {
        match self.0 {
            Some(adx) if adx.sums_products(p) => adx.sum_of_products(a, b, p),
            _ => portable::Multiplier.sum_of_products(a, b, p),
        }
    }

    /// a² / 2^(64N) mod p.
    #[inline(always)]
    pub(crate) fn square<const N: usize>(self, a: &[u64; N], p: &Modulus<N>) -> [u64; N] {
        match self.0 {
            Some(adx) => adx.square(a, p),
            None => portable::Multiplier.square(a, p),
        }
    }
}

/// Keeps a word in a register of its own, and a mask from becoming a branch.
#[inline(always)]
pub(super) fn opaque(mut word: u64) -> u64 {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags)) };
    word
}

/// Starts to bring a line into the second-level cache. Many requests for the first get dropped.
#[inline(always)]
pub(super) fn prefetch_line(address: *const u8) {
    // SAFETY: this module is compiled only where SSE is enabled, and a prefetch never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) };
}

#[inline(always)]
#[allow(unused_unsafe)] // The intrinsic is safe on newer compilers.
pub(super) fn add_with_carry(a: u64, b: u64, carry: &mut u8) -> u64 {
    let mut sum = 0;
    // SAFETY: `adc` is part of every x86-64 processor.
    *carry = unsafe { _addcarry_u64(*carry, a, b, &mut sum) };
    sum
}

#[inline(always)]
#[allow(unused_unsafe)] // The intrinsic is safe on newer compilers.
pub(super) fn sub_with_borrow(a: u64, b: u64, borrow: &mut u8) -> u64 {
    let mut difference = 0;
    // SAFETY: `sbb` is part of every x86-64 processor.
    *borrow = unsafe { _subborrow_u64(*borrow, a, b, &mut difference) };
    difference
}

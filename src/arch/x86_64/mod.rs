//! The x86-64 kernels, each behind a token that only run-time detection can make.

mod adx;
mod ifma;

use super::{Backend, Modulus, portable};
use core::arch::asm;
use core::arch::x86_64::{_MM_HINT_T1, _addcarry_u64, _mm_prefetch, _subborrow_u64};

cpufeatures::new!(adx_features, "adx", "bmi2");
cpufeatures::new!(ifma_features, "avx512f", "avx512ifma");

/// Proof that the processor has ADX and BMI2.
#[derive(Clone, Copy, Debug)]
struct Adx(());

fn adx() -> Option<Adx> {
    (Backend::Adx.is_allowed() && adx_features::get()).then_some(Adx(()))
}

/// Proof that the processor and the system support AVX-512F and AVX-512 IFMA.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ifma(());

pub(crate) type DigitLanes = Ifma;

pub(crate) fn digit_lanes() -> Option<Ifma> {
    (Backend::Ifma.is_allowed() && ifma_features::get()).then_some(Ifma(()))
}

pub(super) fn backend() -> Backend {
    match (digit_lanes(), adx()) {
        (Some(_), _) => Backend::Ifma,
        (None, Some(_)) => Backend::Adx,
        (None, None) => Backend::Portable,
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

/// Starts to bring `value` into the second-level cache. Many requests for the first get dropped.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    const CACHE_LINE: usize = 64;
    let start = core::ptr::from_ref(value).cast::<i8>();
    let touch = |offset: usize| {
        // SAFETY: this module is compiled only where SSE is enabled, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(start.wrapping_add(offset)) };
    };
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
        touch(line * CACHE_LINE);
    }
    touch(size_of::<T>().saturating_sub(1));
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

//! The x86-64 kernels, each behind a token that only run-time detection can make.

mod adx;
mod ifma;
mod wide;

use core::arch::x86_64::{_MM_HINT_T0, _addcarry_u64, _mm_prefetch, _subborrow_u64};
pub(super) use wide::Wide;

cpufeatures::new!(adx_features, "adx", "bmi2");
cpufeatures::new!(ifma_features, "avx512f", "avx512ifma");

#[derive(Clone, Copy, PartialEq, PartialOrd)]
#[cfg_attr(not(feature = "std"), allow(dead_code))]
enum Ceiling {
    Portable,
    Adx,
    Ifma,
}

/// `BATCH_SUBGROUP_KERNELS` can switch kernels off, to test and time the others. It cannot add any.
fn ceiling() -> Ceiling {
    #[cfg(feature = "std")]
    {
        static CEILING: std::sync::OnceLock<Ceiling> = std::sync::OnceLock::new();
        *CEILING.get_or_init(|| match std::env::var("BATCH_SUBGROUP_KERNELS").as_deref() {
            Ok("portable") => Ceiling::Portable,
            Ok("adx") => Ceiling::Adx,
            _ => Ceiling::Ifma,
        })
    }
    #[cfg(not(feature = "std"))]
    Ceiling::Ifma
}

/// Proof that the processor has ADX and BMI2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Adx(());

impl Adx {
    pub(super) fn detect() -> Option<Self> {
        (ceiling() >= Ceiling::Adx && adx_features::get()).then_some(Self(()))
    }
}

/// Proof that the processor and the system support AVX-512F and AVX-512 IFMA.
#[derive(Clone, Copy, Debug)]
struct Ifma(());

impl Ifma {
    fn detect() -> Option<Self> {
        (ceiling() >= Ceiling::Ifma && ifma_features::get()).then_some(Self(()))
    }
}

pub(super) fn has_wide_lanes() -> bool {
    Ifma::detect().is_some()
}

/// Starts to bring `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    const CACHE_LINE: usize = 64;
    let start = core::ptr::from_ref(value).cast::<i8>();
    for offset in (0..size_of::<T>()).step_by(CACHE_LINE).chain(size_of::<T>().checked_sub(1)) {
        // SAFETY: this module is compiled only where SSE is enabled, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(offset)) };
    }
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

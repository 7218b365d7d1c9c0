//! Four lanes of doubles, with AVX2 and FMA.

use super::Fma;
use crate::arch::{Column, Doubles, MAX_WIDTH, Mask, Vectors, power, unroll};
use core::arch::{asm, x86_64::*};

impl Vectors for Fma {
    const WIDTH: usize = 4;

    with_features!("avx2,fma");
}

impl Doubles for Fma {
    type Vector = __m256d;
    type Words = __m256i;

    const FUSED: bool = true;

    instructions! {
        splat(value: f64) -> __m256d = _mm256_set1_pd(value);
        add(a: __m256d, b: __m256d) -> __m256d = _mm256_add_pd(a, b);
        sub(a: __m256d, b: __m256d) -> __m256d = _mm256_sub_pd(a, b);
        mul(a: __m256d, b: __m256d) -> __m256d = _mm256_mul_pd(a, b);
        mul_add(a: __m256d, b: __m256d, c: __m256d) -> __m256d = _mm256_fmadd_pd(a, b, c);
        sub_product(c: __m256d, a: __m256d, b: __m256d) -> __m256d = _mm256_fnmadd_pd(a, b, c);
        at_most(a: __m256d, bound: f64) -> Mask = _mm256_movemask_pd(_mm256_cmp_pd::<_CMP_LE_OQ>(
            _mm256_andnot_pd(_mm256_set1_pd(-0.0), a),
            _mm256_set1_pd(bound),
        )) as Mask;
    }

    #[inline(always)]
    fn negate(self, mask: Mask, a: __m256d) -> __m256d {
        self.xor(a, self.signs(mask))
    }

    #[inline(always)]
    fn select(self, mask: Mask, set: __m256d, unset: __m256d) -> __m256d {
        self.blend(unset, set, self.signs(mask))
    }

    #[inline(always)]
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [__m256i; N] {
        const { assert!(N.is_multiple_of(2)) };
        let mut limbs = [self.word(0); N];
        unroll!(j < N / 2, {
            let pair = |lane: usize| numbers[lane][2 * j..2 * j + 2].as_ptr().cast();
            // SAFETY: `self` proves AVX2, and each read is of one pair of limbs.
            unsafe {
                let even = _mm256_loadu2_m128i(pair(2), pair(0));
                let odd = _mm256_loadu2_m128i(pair(3), pair(1));
                limbs[2 * j] = _mm256_unpacklo_epi64(even, odd);
                limbs[2 * j + 1] = _mm256_unpackhi_epi64(even, odd);
            }
        });
        limbs
    }

    /// Bits below 2^52, under the exponent of 2^52, encode their sum with it.
    #[inline(always)]
    fn bits(self, low: __m256i, high: Option<__m256i>, shift: u32, mask: u64) -> __m256d {
        let mut bits = self.shr(low, self.word(shift.into()));
        if let Some(high) = high {
            bits = self.or(bits, self.shl(high, self.word((64 - shift).into())));
        }
        let sum = self.or(self.and(bits, self.word(mask)), self.word(power(52).to_bits()));
        self.sub(self.as_doubles(sum), self.splat(power(52)))
    }

    #[inline(always)]
    fn to_bits(self, a: __m256d) -> [u64; MAX_WIDTH] {
        // SAFETY: both are 32 plain bytes.
        let [a, b, c, d]: [u64; 4] = unsafe { core::mem::transmute(a) };
        [a, b, c, d, 0, 0, 0, 0]
    }

    /// The trait's four operations in assembly, or the compiler would postpone the last three, and
    /// spill their operands.
    #[inline(always)]
    fn add_product<const J: usize, const D: usize>(
        self,
        column: Column<__m256d>,
        a: __m256d,
        row: &[__m256d; D],
    ) -> Column<__m256d> {
        #[inline]
        #[target_feature(enable = "avx2,fma")]
        fn run<const J: usize, const D: usize>(
            old: __m256d,
            mut low: __m256d,
            a: __m256d,
            row: &[__m256d; D],
        ) -> Column<__m256d> {
            assert!(J < D);
            let high;
            // SAFETY: it reads `row[J]`, which is aligned, and no other memory.
            unsafe {
                asm!(
                    "vmovapd {high}, [{row} + {at}]",
                    "vfmadd213pd {high}, {a}, {old}",
                    "vsubpd {old}, {old}, {high}",
                    "vfmadd231pd {old}, {a}, [{row} + {at}]",
                    "vaddpd {low}, {low}, {old}",
                    high = out(ymm_reg) high,
                    old = inout(ymm_reg) old => _,
                    low = inout(ymm_reg) low,
                    a = in(ymm_reg) a,
                    row = in(reg) row,
                    at = const J * size_of::<__m256d>(),
                    options(readonly, nostack),
                );
            }
            Column { high, low }
        }
        // SAFETY: `self` proves both features.
        unsafe { run::<J, D>(column.high, column.low, a, row) }
    }
}

impl Fma {
    /// [`Doubles::splat`] at compile time.
    pub(crate) const fn constant(value: f64) -> __m256d {
        // SAFETY: both are 32 plain bytes.
        unsafe { core::mem::transmute([value; 4]) }
    }

    instructions! {
        word(word: u64) -> __m256i = _mm256_set1_epi64x(word as i64);
        and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        shl(a: __m256i, bits: __m256i) -> __m256i = _mm256_sllv_epi64(a, bits);
        shr(a: __m256i, bits: __m256i) -> __m256i = _mm256_srlv_epi64(a, bits);
        as_doubles(a: __m256i) -> __m256d = _mm256_castsi256_pd(a);
        xor(a: __m256d, b: __m256d) -> __m256d = _mm256_xor_pd(a, b);
        blend(unset: __m256d, set: __m256d, signs: __m256d) -> __m256d =
            _mm256_blendv_pd(unset, set, signs);
        signs(mask: Mask) -> __m256d = _mm256_castsi256_pd(_mm256_slli_epi64::<63>(
            _mm256_srlv_epi64(_mm256_set1_epi64x(mask.into()), _mm256_setr_epi64x(0, 1, 2, 3)),
        ));
    }
}

/// Whether this thread rounds to nearest and masks every exception, as all threads do at first.
/// The two flags on subnormal numbers may be anything, since none occurs.
pub(super) fn has_default_modes() -> bool {
    const ROUNDING: u32 = 0b11 << 13;
    const EXCEPTION_MASKS: u32 = 0b11_1111 << 7;
    let mut mxcsr = 0_u32;
    // SAFETY: every x86-64 processor has the instruction, which writes four bytes.
    unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mxcsr, options(nostack, preserves_flags)) };
    mxcsr & (ROUNDING | EXCEPTION_MASKS) == EXCEPTION_MASKS
}

/// Runs `work` with other floating-point modes, as a careless caller might.
#[cfg(test)]
pub(crate) fn with_mxcsr<R>(mxcsr: u32, work: &dyn Fn() -> R) -> R {
    let mut before = 0_u32;
    // SAFETY: both touch four bytes. Rust's own floating point expects the default modes, so
    // `work` must use none that the mode could change.
    unsafe { asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &raw mut before, in(reg) &mxcsr) };
    let result = core::hint::black_box(work)();
    // SAFETY: it restores the modes.
    unsafe { asm!("ldmxcsr [{}]", in(reg) &before) };
    result
}

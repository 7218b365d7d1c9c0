//! Eight lanes of 52-bit digits, with AVX-512 IFMA.

use super::Ifma;
use crate::arch::{Lanes, MAX_WIDTH, Mask, Vectors, unroll};
use core::arch::x86_64::*;

impl Vectors for Ifma {
    const WIDTH: usize = 8;

    with_features!("avx512f,avx512ifma");
}

impl Lanes for Ifma {
    type Vector = __m512i;

    const BITS: u32 = 52;

    instructions! {
        splat(word: u64) -> __m512i = _mm512_set1_epi64(word as i64);
        add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi64(a, b);
        sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi64(a, b);
        and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        or(a: __m512i, b: __m512i) -> __m512i = _mm512_or_si512(a, b);
        shl(a: __m512i, bits: u32) -> __m512i = _mm512_sllv_epi64(a, _mm512_set1_epi64(bits.into()));
        shr(a: __m512i, bits: u32) -> __m512i = _mm512_srlv_epi64(a, _mm512_set1_epi64(bits.into()));
        zeros(a: __m512i) -> Mask = _mm512_testn_epi64_mask(a, a);
        select(mask: Mask, set: __m512i, unset: __m512i) -> __m512i =
            _mm512_mask_blend_epi64(mask, unset, set);
        shuffle(a: __m512i, from: [u8; MAX_WIDTH]) -> __m512i = _mm512_permutexvar_epi64(
            _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(i64::from_le_bytes(from))),
            a,
        );
        add_low(sum: __m512i, a: __m512i, b: __m512i) -> __m512i = _mm512_madd52lo_epu64(sum, a, b);
        add_high(sum: __m512i, a: __m512i, b: __m512i) -> __m512i = _mm512_madd52hi_epu64(sum, a, b);
        low(word: __m512i, digit: __m512i) -> __m512i =
            _mm512_madd52lo_epu64(_mm512_setzero_si512(), word, digit);
        high(a: __m512i, b: __m512i) -> __m512i = _mm512_madd52hi_epu64(_mm512_setzero_si512(), a, b);
    }

    #[inline(always)]
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [__m512i; N] {
        let mut limbs = [self.splat(0); N];
        unroll!(block < N.div_ceil(8), {
            let (own, mut rows) = (8 * block..N.min(8 * block + 8), [self.splat(0); 8]);
            for lane in 0..8 {
                let words = &numbers[lane][own.clone()];
                // SAFETY: `self` proves AVX-512F, and the mask limits the read to `words`.
                rows[lane] = unsafe {
                    _mm512_maskz_loadu_epi64(first_words(words.len()), words.as_ptr().cast())
                };
            }
            limbs[own.clone()].copy_from_slice(&self.transpose(rows)[..own.len()]);
        });
        limbs
    }

    #[inline(always)]
    fn store<const N: usize>(
        self,
        limbs: &[__m512i; N],
        numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH],
    ) {
        unroll!(block < N.div_ceil(8), {
            let (own, mut rows) = (8 * block..N.min(8 * block + 8), [self.splat(0); 8]);
            rows[..own.len()].copy_from_slice(&limbs[own.clone()]);
            let rows = self.transpose(rows);
            for lane in 0..8 {
                let Some(number) = &mut numbers[lane] else { break };
                let words = &mut number[own.clone()];
                let mask = first_words(words.len());
                // SAFETY: `self` proves AVX-512F, and the mask limits the write to `words`.
                unsafe { _mm512_mask_storeu_epi64(words.as_mut_ptr().cast(), mask, rows[lane]) };
            }
        });
    }
}

impl Ifma {
    instructions! {
        interleave_low(a: __m512i, b: __m512i) -> __m512i =
            _mm512_permutex2var_epi64(a, _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11), b);
        interleave_high(a: __m512i, b: __m512i) -> __m512i =
            _mm512_permutex2var_epi64(a, _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15), b);
    }

    /// Transposes 8 × 8 words: three times, interleaves each row with the one four below.
    #[inline(always)]
    fn transpose(self, mut rows: [__m512i; 8]) -> [__m512i; 8] {
        for _ in 0..3 {
            let old = rows;
            for i in 0..4 {
                rows[2 * i] = self.interleave_low(old[i], old[i + 4]);
                rows[2 * i + 1] = self.interleave_high(old[i], old[i + 4]);
            }
        }
        rows
    }
}

/// The mask of the first `count` words, for 1 ≤ `count` ≤ 8.
#[inline(always)]
fn first_words(count: usize) -> Mask {
    Mask::MAX >> (8 - count)
}

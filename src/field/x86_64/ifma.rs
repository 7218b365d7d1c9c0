//! Montgomery arithmetic on eight elements at once with AVX-512 IFMA.
//!
//! An element of N 64-bit limbs becomes L digits of 52 bits, and vector j holds digit j of all
//! eight. Inputs and outputs are below p with every digit below 2^52, and 2p fits in the N limbs.
//! Inside a product a digit gathers at most 4L halves of 52 bits, far below 2^63.
//!
//! Reducing digit by digit divides by 2^(52L), where arkworks divides by 2^(64N). Shifting the
//! operands left by the difference first keeps the Montgomery form of arkworks.

use crate::field::Mask;
use core::arch::x86_64::*;

const DIGIT_BITS: usize = 52;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

pub(super) type Digits<const L: usize> = [__m512i; L];

/// Repeats `$body` for `$i` in `0..$count`, so indices are constant and digits stay in registers.
macro_rules! unroll {
    ($i:ident < $count:expr, $body:block) => {
        unroll!(@ $i, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@ $i:ident, $count:expr, $body:block, $($value:literal)*) => {{
        const { assert!($count <= 16) };
        $(if const { $value < $count } {
            let $i: usize = core::convert::identity($value);
            $body
        })*
    }};
}

/// A modulus p in 52-bit digits.
pub(super) struct WideModulus<const N: usize, const L: usize> {
    digits: [u64; L],
    minus_inverse: u64,
}

impl<const N: usize, const L: usize> WideModulus<N, L> {
    const EXCESS_BITS: usize = DIGIT_BITS * L - 64 * N;

    pub(super) const fn new(limbs: &[u64; N], minus_inverse: u64) -> Self {
        Self { digits: split(limbs), minus_inverse }
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    fn digit(&self, j: usize) -> __m512i {
        _mm512_set1_epi64(self.digits[j] as i64)
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f")]
    pub(super) fn add(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        let mut t = *a;
        for j in 0..L {
            t[j] = _mm512_add_epi64(a[j], b[j]);
        }
        self.reduce_once(t)
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f")]
    pub(super) fn sub(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        let (mut difference, mut wrapped) = (*a, *a);
        for j in 0..L {
            difference[j] = _mm512_sub_epi64(a[j], b[j]);
            wrapped[j] = _mm512_add_epi64(difference[j], self.digit(j));
        }
        first_unless_negative(difference, wrapped)
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f,avx512ifma")]
    pub(super) fn mul(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        let a = shift_left(a, Self::EXCESS_BITS);
        let mut halves = [[_mm512_setzero_si512(); L]; 2];
        let t = halves.as_flattened_mut();
        unroll!(i < L, {
            for (j, b) in b.iter().enumerate() {
                add_product(t, i + j, a[i], *b);
            }
            self.clear_digit(t, i);
        });
        self.reduce_once(halves[1])
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f,avx512ifma")]
    pub(super) fn square(&self, a: &Digits<L>) -> Digits<L> {
        let a = shift_left(a, Self::EXCESS_BITS / 2);
        let mut halves = [[_mm512_setzero_si512(); L]; 2];
        let t = halves.as_flattened_mut();
        unroll!(i < L, {
            for j in i + 1..L {
                add_product(t, i + j, a[i], a[j]);
            }
        });
        unroll!(i < L, {
            t[2 * i] = _mm512_add_epi64(t[2 * i], t[2 * i]);
            t[2 * i + 1] = _mm512_add_epi64(t[2 * i + 1], t[2 * i + 1]);
            add_product(t, 2 * i, a[i], a[i]);
        });
        unroll!(i < L, { self.clear_digit(t, i) });
        self.reduce_once(halves[1])
    }

    /// Adds the multiple of p that makes digit i zero, and moves its carry up.
    #[inline]
    #[target_feature(enable = "avx512f,avx512ifma")]
    fn clear_digit(&self, t: &mut [__m512i], i: usize) {
        let minus_inverse = _mm512_set1_epi64(self.minus_inverse as i64);
        let k = _mm512_madd52lo_epu64(_mm512_setzero_si512(), t[i], minus_inverse);
        for j in 0..L {
            add_product(t, i + j, k, self.digit(j));
        }
        t[i + 1] = _mm512_add_epi64(t[i + 1], _mm512_srli_epi64::<52>(t[i]));
    }

    /// t mod p, for 0 ≤ t < 2p with carries pending.
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn reduce_once(&self, t: Digits<L>) -> Digits<L> {
        let mut reduced = t;
        for j in 0..L {
            reduced[j] = _mm512_sub_epi64(t[j], self.digit(j));
        }
        first_unless_negative(reduced, t)
    }
}

#[inline]
#[target_feature(enable = "avx512f,avx512ifma")]
fn add_product(t: &mut [__m512i], position: usize, a: __m512i, b: __m512i) {
    t[position] = _mm512_madd52lo_epu64(t[position], a, b);
    t[position + 1] = _mm512_madd52hi_epu64(t[position + 1], a, b);
}

/// Carries both numbers, whose digits are signed, and picks in each lane.
#[inline]
#[target_feature(enable = "avx512f")]
fn first_unless_negative<const L: usize>(mut first: Digits<L>, mut second: Digits<L>) -> Digits<L> {
    for j in 1..L {
        first[j] = _mm512_add_epi64(first[j], _mm512_srai_epi64::<52>(first[j - 1]));
        second[j] = _mm512_add_epi64(second[j], _mm512_srai_epi64::<52>(second[j - 1]));
    }
    let negative = _mm512_cmplt_epi64_mask(first[L - 1], _mm512_setzero_si512());
    let mask = _mm512_set1_epi64(DIGIT_MASK as i64);
    for j in 0..L {
        first[j] = _mm512_and_si512(_mm512_mask_blend_epi64(negative, first[j], second[j]), mask);
    }
    first
}

#[inline]
#[target_feature(enable = "avx512f")]
fn left(a: __m512i, bits: usize) -> __m512i {
    _mm512_sllv_epi64(a, _mm512_set1_epi64(bits as i64))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn right(a: __m512i, bits: usize) -> __m512i {
    _mm512_srlv_epi64(a, _mm512_set1_epi64(bits as i64))
}

/// a·2^bits. Digits keep stray bits above the 52nd, which the multiplier ignores.
#[inline]
#[target_feature(enable = "avx512f")]
fn shift_left<const L: usize>(a: &Digits<L>, bits: usize) -> Digits<L> {
    let mut shifted = *a;
    shifted[0] = left(a[0], bits);
    for j in 1..L {
        shifted[j] = _mm512_or_si512(left(a[j], bits), right(a[j - 1], DIGIT_BITS - bits));
    }
    shifted
}

#[target_feature(enable = "avx512f")]
pub(super) fn zeros<const L: usize>(a: &Digits<L>) -> Mask {
    let mut any = a[0];
    for digit in &a[1..] {
        any = _mm512_or_si512(any, *digit);
    }
    _mm512_testn_epi64_mask(any, any)
}

#[target_feature(enable = "avx512f")]
pub(super) fn select<const L: usize>(mask: Mask, set: &Digits<L>, unset: &Digits<L>) -> Digits<L> {
    let mut chosen = *unset;
    for j in 0..L {
        chosen[j] = _mm512_mask_blend_epi64(mask, unset[j], set[j]);
    }
    chosen
}

const fn split<const N: usize, const L: usize>(limbs: &[u64; N]) -> [u64; L] {
    let mut digits = [0; L];
    let mut j = 0;
    while j < L {
        let (limb, bit) = (DIGIT_BITS * j / 64, DIGIT_BITS * j % 64);
        let above = if limb + 1 < N { limbs[limb + 1] } else { 0 };
        digits[j] = (((above as u128) << 64 | limbs[limb] as u128) >> bit) as u64 & DIGIT_MASK;
        j += 1;
    }
    digits
}

#[target_feature(enable = "avx512f")]
pub(super) fn splat<const N: usize, const L: usize>(limbs: &[u64; N]) -> Digits<L> {
    let mut lanes = [_mm512_setzero_si512(); L];
    for (lane, digit) in lanes.iter_mut().zip(split::<N, L>(limbs)) {
        *lane = _mm512_set1_epi64(digit as i64);
    }
    lanes
}

/// Transposes 8 × 8 words: three times, interleaves each row with the one four below.
#[inline]
#[target_feature(enable = "avx512f")]
fn transpose(mut rows: [__m512i; 8]) -> [__m512i; 8] {
    let low = _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11);
    let high = _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15);
    for _ in 0..3 {
        let old = rows;
        for i in 0..4 {
            rows[2 * i] = _mm512_permutex2var_epi64(old[i], low, old[i + 4]);
            rows[2 * i + 1] = _mm512_permutex2var_epi64(old[i], high, old[i + 4]);
        }
    }
    rows
}

/// The mask of the first `count` words, for 1 ≤ `count` ≤ 8.
fn first_words(count: usize) -> Mask {
    Mask::MAX >> (8 - count)
}

#[inline(never)]
#[target_feature(enable = "avx512f")]
pub(super) fn load<const N: usize, const L: usize>(elements: &[&[u64; N]; 8]) -> Digits<L> {
    let mut blocks = [[_mm512_setzero_si512(); 8]; 2];
    unroll!(block < N.div_ceil(8), {
        for (row, element) in blocks[block].iter_mut().zip(elements) {
            let words = &element[8 * block..N.min(8 * block + 8)];
            // SAFETY: the mask limits the read to `words`.
            *row = unsafe {
                _mm512_maskz_loadu_epi64(first_words(words.len()), words.as_ptr().cast())
            };
        }
        blocks[block] = transpose(blocks[block]);
    });
    let limbs = blocks.as_flattened();
    let mut digits = [_mm512_set1_epi64(DIGIT_MASK as i64); L];
    unroll!(j < L, {
        let (limb, bit) = (DIGIT_BITS * j / 64, DIGIT_BITS * j % 64);
        let both = _mm512_or_si512(right(limbs[limb], bit), left(limbs[limb + 1], 64 - bit));
        digits[j] = _mm512_and_si512(digits[j], both);
    });
    digits
}

#[inline(never)]
#[target_feature(enable = "avx512f")]
pub(super) fn store<const N: usize, const L: usize>(
    digits: &Digits<L>,
    elements: &mut [Option<&mut [u64; N]>; 8],
) {
    let mut blocks = [[_mm512_setzero_si512(); 8]; 2];
    let limbs = blocks.as_flattened_mut();
    unroll!(j < L, {
        let (limb, bit) = (DIGIT_BITS * j / 64, DIGIT_BITS * j % 64);
        limbs[limb] = _mm512_or_si512(limbs[limb], left(digits[j], bit));
        limbs[limb + 1] = _mm512_or_si512(limbs[limb + 1], right(digits[j], 64 - bit));
    });
    unroll!(block < N.div_ceil(8), {
        for (row, element) in transpose(blocks[block]).into_iter().zip(elements.iter_mut()) {
            let Some(element) = element else { break };
            let words = &mut element[8 * block..N.min(8 * block + 8)];
            // SAFETY: the mask limits the write to `words`.
            unsafe {
                _mm512_mask_storeu_epi64(words.as_mut_ptr().cast(), first_words(words.len()), row)
            };
        }
    });
}

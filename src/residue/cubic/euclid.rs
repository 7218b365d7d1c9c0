//! Lehmer's form of Euclid's algorithm in Z\[ω\], carrying the cubic symbol along.
//!
//! The symbol sought is always ω^e·(A/B′), with B′ the primary part of B. Subtracting any multiple
//! of B from A keeps that true, so a quotient misjudged in `f64` costs only time. A pass takes
//! about 20 bits or more off the two lengths together, and a step divides the norm by 16/7.

use super::eisenstein::{Eisenstein, Float, Long, Word};
use super::reciprocity::Mod9;

/// Operands of this length have exact remainders in `f64`.
const FLOAT_BITS: u32 = 50;
/// With lengths further apart, too little of B shows in A's top bits.
const MAX_GAP: u32 = 20;
/// How much of a long quotient one division in `f64` gets right.
const QUOTIENT_BITS: u32 = 44;
/// Below this norm a truncated divisor is mostly error. Stopping keeps the matrix below 2^26.
const MIN_TRUNCATED_NORM: f64 = (1_u64 << 52) as f64;

/// When to give up.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) passes: u32,
    pub(super) steps: u32,
}

impl Limits {
    /// No known input needs more than 11 passes or 167 steps.
    pub(super) const DEFAULT: Self = Self { passes: 20, steps: 320 };
}

/// The e in 0..3 with (x/π) = ω^e, for |x| ≤ |π|. `None` at a limit, on an overflow, or on a
/// common factor.
pub(super) fn symbol_exponent(x: Long, pi: Long, limits: Limits) -> Option<u32> {
    let (mut a, mut b) = (pi, x);
    let mut tally = Tally { a: Mod9::of(x), b: Mod9::of(pi), e: 0, steps_left: limits.steps };
    tally.swap();
    for _ in 0..limits.passes {
        if a.bit_length() < b.bit_length() {
            (a, b) = (b, a);
            tally.swap();
        }
        if a.bit_length() <= FLOAT_BITS {
            return finish(a.top(0), b.top(0), tally);
        } else if b == Long::ZERO {
            return None;
        } else if a.bit_length() > b.bit_length() + MAX_GAP {
            a = shorten(a, b, &mut tally)?;
        } else {
            (a, b) = lehmer_pass(a, b, &mut tally)?;
        }
    }
    None
}

/// A and B mod 9, and the exponent that the swaps so far have gathered.
#[derive(Clone, Copy)]
struct Tally {
    a: Mod9,
    b: Mod9,
    e: u32,
    steps_left: u32,
}

impl Tally {
    #[inline]
    fn swap(&mut self) {
        self.e += self.a.swap_exponent(self.b);
        (self.a, self.b) = (self.b, self.a);
    }

    /// Records (A, B) ← (B, A − kB), if a step is left.
    #[inline]
    fn step(&mut self, k: Word) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        self.a = self.a.sub_mul(k, self.b);
        self.swap();
        Some(())
    }
}

/// Runs to the end on operands that floats hold exactly.
fn finish(mut a: Float, mut b: Float, mut tally: Tally) -> Option<u32> {
    while b.norm() != 0.0 {
        let (k, remainder) = a.div_rem(b);
        tally.step(k)?;
        (a, b) = (b, remainder);
    }
    (a.norm() == 1.0).then_some(tally.e % 3)
}

/// Reduces A by the leading bits of its quotient by a much shorter B ≠ 0.
fn shorten(a: Long, b: Long, tally: &mut Tally) -> Option<Long> {
    let a_shift = a.bit_length() - FLOAT_BITS;
    let b_shift = b.bit_length().saturating_sub(FLOAT_BITS);
    let k_shift = (a.bit_length() - b.bit_length()).saturating_sub(QUOTIENT_BITS);
    // 2^(a_shift − b_shift − k_shift), written straight into the biased exponent.
    let scale = f64::from_bits(u64::from(1023 + a_shift - b_shift - k_shift) << 52);
    let top = a.top(a_shift);
    let (k, _) = Eisenstein(top.0 * scale, top.1 * scale).div_rem(b.top(b_shift));
    tally.a = tally.a.sub_mul(k, tally.b.shl(k_shift));
    b.mul_word(k)?.shifted_from(a, k_shift)?.narrowed()
}

/// Takes the steps that the top bits allow, then applies them to the limbs as one matrix.
fn lehmer_pass(a: Long, b: Long, tally: &mut Tally) -> Option<(Long, Long)> {
    let shift = a.bit_length() - FLOAT_BITS;
    let (mut top_a, mut top_b) = (a.top(shift), b.top(shift));
    let (zero, one): (Word, Word) = (Eisenstein(0, 0), Eisenstein(1, 0));
    let (mut row_a, mut row_b) = ([one, zero], [zero, one]);
    while top_b.norm() >= MIN_TRUNCATED_NORM {
        let (k, remainder) = top_a.div_rem(top_b);
        tally.step(k)?;
        (top_a, top_b) = (top_b, remainder);
        (row_a, row_b) = (row_b, [row_a[0].sub_mul(k, row_b[0]), row_a[1].sub_mul(k, row_b[1])]);
    }
    Some((combine([a, b], row_a)?, combine([a, b], row_b)?))
}

#[inline(always)]
fn combine([a, b]: [Long; 2], row: [Word; 2]) -> Option<Long> {
    a.mul_word(row[0])?.add(b.mul_word(row[1])?).narrowed()
}

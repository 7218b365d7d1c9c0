//! Products without FMA, on digits so short that a double holds a whole column.
//!
//! The columns are folded and cleared as in [`fused`](super::fused). The loops stay loops, because
//! V8 spills the values of unrolled ones.

use super::{Number, SignedDigits};
use crate::arch::{Doubles, MAX_DIGITS, unroll};
use core::hint::black_box;

type Columns<L> = [<L as Doubles>::Vector; 2 * MAX_DIGITS];

/// So many digits of one factor stay in registers while the other goes by.
const ROWS: usize = 4;
/// So many sums stay in registers while the folds go by.
const BAND: usize = 8;
/// Carries run through so many columns, and the runs go side by side.
const RUN: usize = 4;
/// After its run, the first column of the next has had a long carry, and is split again.
const RUN_STEPS: usize = RUN + 1;

impl<L: Doubles, const N: usize, const D: usize> SignedDigits<L, N, D> {
    /// Adds the first `rows` digits of `a`, times b, to `t`.
    #[inline(always)]
    fn add_rows(self, t: &mut [L::Vector], a: &[L::Vector], rows: usize, b: &Number<L, D>) {
        let (v, t, a) = (self.lanes, &mut t[..D + rows - 1], &a[..rows]);
        // `pending[i]` is what column j + i has been given so far.
        let mut pending = [v.splat(-0.0); ROWS];
        unroll!(j < D, {
            t[j] = v.add(v.mul_add(a[0], b[j], t[j]), pending[0]);
            unroll!(i < ROWS - 1, {
                if i + 1 < rows {
                    pending[i] = v.mul_add(a[i + 1], b[j], pending[i + 1]);
                }
            });
        });
        unroll!(i < ROWS - 1, {
            if i + 1 < rows {
                t[D + i] = v.add(t[D + i], pending[i]);
            }
        });
    }

    /// Makes digits of the first `len` columns. The next takes their last carry.
    #[inline(always)]
    fn carry_columns(self, t: &mut [L::Vector], len: usize) {
        let v = self.lanes;
        unroll!(step < RUN_STEPS, {
            unroll!(run < MAX_DIGITS / RUN, {
                let j = RUN * run + step;
                if j < len {
                    let (digit, carry) = v.split(t[j], Self::B);
                    (t[j], t[j + 1]) = (digit, v.add(t[j + 1], carry));
                }
            });
        });
    }

    /// Σ aₖ·bₖ / S mod p.
    #[inline(always)]
    pub(super) fn unfused<const K: usize>(
        self,
        a: [&Number<L, D>; K],
        b: [&Number<L, D>; K],
    ) -> Number<L, D> {
        let (v, p) = (self.lanes, &self.constants.p);
        let mut t: Columns<L> = [v.splat(0.0); _];
        let (blocks, folds) = (black_box(D / ROWS).min(D / ROWS), black_box(D - 2).min(D - 2));
        for (a, b) in a.into_iter().zip(b) {
            for block in 0..blocks {
                self.add_rows(&mut t[ROWS * block..], &a[ROWS * block..], ROWS, b);
            }
            if const { !D.is_multiple_of(ROWS) } {
                self.add_rows(&mut t[D - D % ROWS..], &a[D - D % ROWS..], D % ROWS, b);
            }
        }

        self.carry_columns(&mut t, D - 2);
        unroll!(band < D.div_ceil(BAND), {
            let (first, mut sums) = (BAND * band, [t[0]; BAND]);
            unroll!(j < BAND, { sums[j] = t[D - 2 + first + j] });
            for (&digit, fold) in t.iter().zip(&self.constants.folds).take(folds) {
                unroll!(j < BAND, {
                    if first + j < D {
                        sums[j] = v.mul_add(digit, fold[first + j], sums[j]);
                    }
                });
            }
            unroll!(j < BAND, { t[D - 2 + first + j] = sums[j] });
        });

        let q0 = self.quotient_of_long(t[D - 2]);
        let next = v.add(v.mul_add(q0, p[1], t[D - 1]), v.shift_out(q0, p[0], t[D - 2], Self::B));
        let q1 = self.quotient_of_long(next);
        t[D] = v.add(t[D], v.shift_out(q1, p[0], next, Self::B));
        let mut result = self.by_digit(
            #[inline(always)]
            |j| {
                let column = if j + 2 < D { v.mul_add(q0, p[j + 2], t[D + j]) } else { t[D + j] };
                if j + 1 < D { v.mul_add(q1, p[j + 1], column) } else { column }
            },
        );
        self.carry_columns(&mut result, D - 1);
        result
    }
}

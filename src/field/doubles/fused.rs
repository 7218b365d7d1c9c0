//! Products with FMA, which splits a product of two long digits into a high and a low part.
//!
//! The result is t/S mod p, for the product t of 2D − 1 columns. Columns 0 to D − 3 become digits,
//! and are *folded* up: digit i is dropped, and its multiple of fold i is added at column D − 2.
//! Two rounds of Montgomery's then clear columns D − 2 and D − 1. That takes as many products as D
//! rounds would, but few of them wait for another.

use super::{Number, SignedDigits};
use crate::arch::{Column, Doubles, unroll};
use core::ops::Range;

/// The longest number has eight digits.
type Columns<L> = [Column<<L as Doubles>::Vector>; 16];

impl<L: Doubles, const N: usize, const D: usize> SignedDigits<L, N, D> {
    /// Adds a·`row` from column `first` on, but only to the columns of `band`.
    #[inline(always)]
    fn add_row(
        self,
        t: &mut Columns<L>,
        band: Range<usize>,
        (first, a): (usize, L::Vector),
        row: &Number<L, D>,
    ) {
        macro_rules! digits {
            ($($j:literal)*) => {$(
                if const { $j < D } && band.start <= first + $j && first + $j < band.end {
                    t[first + $j] = self.lanes.add_product::<$j, D>(t[first + $j], a, row);
                }
            )*};
        }
        digits!(0 1 2 3 4 5 6 7);
    }

    /// The part of Σ aₖ·bₖ in the columns of `band`.
    #[inline(always)]
    fn add_products<const K: usize, const SQUARE: bool>(
        self,
        t: &mut Columns<L>,
        Range { start, end }: Range<usize>,
        [a, b]: [[&Number<L, D>; K]; 2],
    ) {
        unroll!(i < D, {
            if const { SQUARE } {
                let (a, twice) = (a[0], self.lanes.add(a[0][i], a[0][i]));
                self.add_row(t, start.max(2 * i)..end.min(2 * i + 1), (i, a[i]), a);
                self.add_row(t, start.max(2 * i + 1)..end, (i, twice), a);
            } else {
                self.add_row(t, start..end, (i, a[0][i]), b[0]);
            }
            if const { K == 2 } {
                self.add_row(t, start..end, (i, a[K - 1][i]), b[K - 1]);
            }
        });
    }

    #[inline(always)]
    fn add_folds(self, t: &mut Columns<L>, band: Range<usize>, digits: &Number<L, D>) {
        unroll!(i < D.saturating_sub(2), {
            self.add_row(t, band.clone(), (D - 2, digits[i]), &self.constants.folds[i]);
        });
    }

    /// All that has the weight of column c: its low part, and the high part of the one before.
    #[inline(always)]
    fn total(self, t: &Columns<L>, c: usize) -> L::Vector {
        self.lanes.add(t[c].low, self.lanes.overflow(t[c - 1], Self::B))
    }

    /// One round of Montgomery's: the q that clears column c. What q·p₀ leaves there moves up.
    #[inline(always)]
    fn clear(self, t: &mut Columns<L>, c: usize, long: bool) -> L::Vector {
        let (v, total) = (self.lanes, self.total(t, c));
        let q = if long { self.quotient_of_long(total) } else { self.quotient(total) };
        t[c + 1].low = v.add(t[c + 1].low, v.shift_out(q, self.constants.p[0], total, Self::B));
        q
    }

    /// Σ aₖ·bₖ / S mod p. The columns are summed in three bands, each of which fits the registers.
    #[inline(always)]
    pub(super) fn fused<const K: usize, const SQUARE: bool>(
        self,
        a: [&Number<L, D>; K],
        b: [&Number<L, D>; K],
    ) -> Number<L, D> {
        let (v, p) = (self.lanes, &self.constants.p);
        let (low, middle, high) = (0..D - 2, D - 2..D + 2, D + 2..2 * D - 1);
        let mut t = [v.column(Self::B); _];

        self.add_products::<K, SQUARE>(&mut t, low, [a, b]);
        let (mut digits, mut carry) = ([t[0].low; D], v.splat(-0.0));
        unroll!(i < D.saturating_sub(3), {
            let (digit, next) = v.split(self.total(&t, i + 1), Self::B);
            (digits[i + 1], carry) = (v.add(digit, carry), next);
        });
        t[D - 2].low = carry;

        self.add_products::<K, SQUARE>(&mut t, middle.clone(), [a, b]);
        // Two products of the longest digits leave the two longest columns no room for the folds.
        let crowded = K == 2 && Self::B == 48;
        if crowded {
            unroll!(i < 2, {
                t[D - 1 + i].low = self.total(&t, D - 1 + i);
                t[D - 2 + i].high = v.column(Self::B).high;
            });
        }
        self.add_folds(&mut t, middle.clone(), &digits);

        // Work on the high band fills the wait for each quotient.
        let q0 = self.clear(&mut t, D - 2, crowded);
        self.add_products::<K, SQUARE>(&mut t, high.clone(), [a, b]);
        self.add_row(&mut t, D - 1..middle.end, (D - 2, q0), p);
        let q1 = self.clear(&mut t, D - 1, crowded);
        self.add_folds(&mut t, high.clone(), &digits);
        self.add_row(&mut t, high.clone(), (D - 2, q0), p);
        self.add_row(&mut t, D..high.end, (D - 1, q1), p);
        self.carry(self.by_digit(
            #[inline(always)]
            |j| self.total(&t, D + j),
        ))
    }
}

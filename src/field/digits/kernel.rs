//! The instructions, in the letters of the module above.
//!
//! All digits that come in or go out are below 2^B. In between, *carries are pending*: a word holds
//! a sum of digits or of their products, and only the top one can be negative. Numbers are right
//! modulo S throughout, and each result is shown to lie in [0, S).

use super::Constants;
use crate::arch::{Lanes, MAX_WIDTH, Mask, unroll};
use crate::field::lanes::Kernel;

#[derive(Clone, Copy)]
pub(crate) struct Digits<L, const N: usize, const D: usize> {
    pub(crate) lanes: L,
    pub(crate) constants: &'static Constants<N, D>,
}

type Number<L, const D: usize> = [<L as Lanes>::Vector; D];

impl<L: Lanes, const N: usize, const D: usize> Digits<L, N, D> {
    /// e.
    const EXCESS: u32 = (L::BITS * D as u32).saturating_sub(64 * N as u32);

    /// h, the number of Montgomery's rounds that two products with a common factor share.
    const SHARED: usize = (D - 1) / 2;

    #[inline(always)]
    pub(crate) fn splat(self, digits: &[u64; D]) -> Number<L, D> {
        let mut t = [self.lanes.splat(0); D];
        for j in 0..D {
            t[j] = self.lanes.splat(digits[j]);
        }
        t
    }

    /// The lowest `bits` bits of a word.
    #[inline(always)]
    fn truncate(self, word: L::Vector, bits: u32) -> L::Vector {
        self.lanes.and(word, self.lanes.splat((1 << bits) - 1))
    }

    #[inline(always)]
    fn carry(self, mut t: Number<L, D>) -> Number<L, D> {
        for j in 0..D {
            if j + 1 < D {
                t[j + 1] = self.lanes.add(t[j + 1], self.lanes.shr(t[j], L::BITS));
            }
            t[j] = self.truncate(t[j], L::BITS);
        }
        t
    }

    /// Adds the digit k times `number` to `t`, and drops what does not fit.
    #[inline(always)]
    fn add_multiple(self, t: &mut [L::Vector], k: L::Vector, number: &Number<L, D>) {
        for j in 0..D {
            t[j] = self.lanes.add_low(t[j], k, number[j]);
            if j + 1 < t.len() {
                t[j + 1] = self.lanes.add_high(t[j + 1], k, number[j]);
            }
        }
    }

    /// Adds the multiple of p that makes the first word of `t` zero, and moves its carry up.
    #[inline(always)]
    fn clear_digit(self, t: &mut [L::Vector]) {
        let v = self.lanes;
        let k = v.low(t[0], v.splat(self.constants.minus_inverse));
        self.add_multiple(t, k, &self.splat(&self.constants.p));
        t[1] = v.add(t[1], v.shr(t[0], L::BITS));
    }

    /// a − m mod S, given S − m, and the lanes in which a < m.
    #[inline(always)]
    pub(crate) fn try_sub(self, a: &Number<L, D>, minus_m: &[u64; D]) -> (Number<L, D>, Mask) {
        let (v, mut t) = (self.lanes, *a);
        let mut carry = v.splat(0);
        for j in 0..D {
            let sum = v.add(v.add(a[j], v.splat(minus_m[j])), carry);
            (t[j], carry) = (self.truncate(sum, L::BITS), v.shr(sum, L::BITS));
        }
        (t, v.zeros(carry))
    }
}

impl<L: Lanes, const N: usize, const D: usize> Kernel<N> for Digits<L, N, D> {
    type Vectors = L;
    type Number = Number<L, D>;

    const PREPARES: bool = L::WIDTH > 1;

    #[inline(always)]
    fn vectors(self) -> L {
        self.lanes
    }

    #[inline(always)]
    fn is_within(self, a: &Number<L, D>, reduced: bool) -> bool {
        let minus_bound = if reduced { &self.constants.minus_2p } else { &self.constants.minus_7p };
        self.try_sub(a, minus_bound).1.count_ones() as usize == L::WIDTH
    }

    #[inline(always)]
    fn zero(self) -> Number<L, D> {
        self.splat(&[0; D])
    }

    /// Σ aₖ·bₖ / S mod p, which is below Σ aₖ·bₖ / S + p.
    #[inline(always)]
    fn sum_of_products<const K: usize>(
        self,
        a: [&Number<L, D>; K],
        b: [&Number<L, D>; K],
    ) -> Number<L, D> {
        let mut halves = [[self.lanes.splat(0); D]; 2];
        let t = halves.as_flattened_mut();
        unroll!(i < D, {
            self.add_multiple(&mut t[i..], a[0][i], b[0]);
            if const { K == 2 } {
                self.add_multiple(&mut t[i..], a[K - 1][i], b[K - 1]);
            }
            self.clear_digit(&mut t[i..]);
        });
        self.carry(halves[1])
    }

    /// a² / S mod p, with each cross product taken once.
    #[inline(always)]
    fn square(self, a: &Number<L, D>) -> Number<L, D> {
        let v = self.lanes;
        let mut halves = [[v.splat(0); D]; 2];
        let t = halves.as_flattened_mut();
        unroll!(i < D, {
            for j in i + 1..D {
                t[i + j] = v.add_low(t[i + j], a[i], a[j]);
                t[i + j + 1] = v.add_high(t[i + j + 1], a[i], a[j]);
            }
        });
        for i in 0..D {
            t[2 * i] = v.add_low(v.add(t[2 * i], t[2 * i]), a[i], a[i]);
            t[2 * i + 1] = v.add_high(v.add(t[2 * i + 1], t[2 * i + 1]), a[i], a[i]);
        }
        unroll!(i < D, { self.clear_digit(&mut t[i..]) });
        self.carry(halves[1])
    }

    /// a′ = a / 2^(Bh) mod p, which is below a / 2^(Bh) + p.
    #[inline(always)]
    fn prepare(self, a: &Number<L, D>) -> Number<L, D> {
        let mut halves = [*a, self.zero()];
        let t = halves.as_flattened_mut();
        unroll!(i < Self::SHARED, { self.clear_digit(&mut t[i..]) });
        self.carry(*t[Self::SHARED..].first_chunk().expect("h is below D"))
    }

    /// With b = b₀ + 2^(Bh)·b₁, the product ab/S is (a·b₁ + a′·b₀) / 2^(B(D − h)) mod p, which takes
    /// h rounds fewer. It is below ab/S + a′/2^B + p, since h < D − h; and ab/S ≤ 14p/32.
    #[inline(always)]
    fn prepared_product(self, [a, prepared]: [&Number<L, D>; 2], b: &Number<L, D>) -> Number<L, D> {
        let mut halves = [self.zero(); 2];
        let t = halves.as_flattened_mut();
        unroll!(i < D - Self::SHARED, {
            self.add_multiple(&mut t[i..], b[Self::SHARED + i], a);
            if i < Self::SHARED {
                self.add_multiple(&mut t[i..], b[i], prepared);
            }
            self.clear_digit(&mut t[i..]);
        });
        self.carry(*t[D - Self::SHARED..].first_chunk().expect("there are 2D columns"))
    }

    /// t − qp, for an estimate q of t/p that leaves it in [0, 2p). t is not negative, has fewer
    /// than 2^(B − 1) units, and its words are below 5·2^B. If its top word is negative, t ≥ p.
    ///
    /// q is never too large, since everything rounds down. It falls short of t/p by less than:
    /// 1 for its own rounding; 1/2 for that of the reciprocal; and (1 + 5/8)·u/p < 1/2 for the
    /// bits and the carries below the unit, as `unit_shift` ≥ 3 and 4u ≤ p.
    #[inline(always)]
    fn reduce(self, mut t: Number<L, D>) -> Number<L, D> {
        let (v, shift) = (self.lanes, self.constants.unit_shift);
        let units = v.add(v.shl(t[D - 1], L::BITS - shift), v.shr(t[D - 2], shift));
        let q = v.high(self.truncate(units, L::BITS), v.splat(self.constants.reciprocal));
        self.add_multiple(&mut t, q, &self.splat(&self.constants.minus_p));
        self.carry(t)
    }

    #[inline(always)]
    fn add(self, a: &Number<L, D>, b: &Number<L, D>) -> Number<L, D> {
        let mut t = *a;
        for j in 0..D {
            t[j] = self.lanes.add(a[j], b[j]);
        }
        self.reduce(t)
    }

    /// k·a for a k below 16. That is below 32p, which the constants must allow.
    #[inline(always)]
    fn times(self, a: &Number<L, D>, k: u8) -> Number<L, D> {
        let mut t = [self.lanes.splat(0); D];
        self.add_multiple(&mut t, self.lanes.splat(k.into()), a);
        self.reduce(self.carry(t))
    }

    #[inline(always)]
    fn has_times(self) -> bool {
        self.constants.reduces_32p
    }

    /// a less one or two numbers. With the offset, that lies between p and 7p.
    #[inline(always)]
    fn sub<const K: usize>(self, a: &Number<L, D>, b: [&Number<L, D>; K]) -> Number<L, D> {
        let (v, mut t) = (self.lanes, self.splat(&self.constants.offset));
        for j in 0..D {
            t[j] = v.sub(v.add(t[j], a[j]), b[0][j]);
            if const { K == 2 } {
                t[j] = v.sub(t[j], b[K - 1][j]);
            }
        }
        self.reduce(t)
    }

    /// 5p ± a − b.
    #[inline(always)]
    fn difference(self, negate: Mask, a: &Number<L, D>, b: &Number<L, D>) -> Number<L, D> {
        let (v, mut t) = (self.lanes, self.splat(&self.constants.offset));
        for j in 0..D {
            let rest = v.sub(t[j], b[j]);
            t[j] = v.select(negate, v.sub(rest, a[j]), v.add(rest, a[j]));
        }
        self.carry(t)
    }

    /// The lanes whose lowest digit is that of kp, for some k from 1 to 8.
    #[inline(always)]
    fn may_be_zero(self, a: &Number<L, D>) -> Mask {
        let v = self.lanes;
        let minus_k = v.low(a[0], v.splat(self.constants.minus_inverse));
        v.zeros(v.shr(v.sub(v.splat((1 << L::BITS) - 1), minus_k), 3))
    }

    /// The lanes that hold 0 or p.
    #[inline(always)]
    fn zeros(self, a: &Number<L, D>) -> Mask {
        let v = self.lanes;
        let (mut any, mut any_but_p) = (v.splat(0), v.splat(0));
        let p = self.splat(&self.constants.p);
        // The lowest digit nearly always decides.
        if v.zeros(a[0]) | v.zeros(v.sub(a[0], p[0])) == 0 {
            return 0;
        }
        for j in 0..D {
            (any, any_but_p) = (v.or(any, a[j]), v.or(any_but_p, v.sub(a[j], p[j])));
        }
        v.zeros(any) | v.zeros(any_but_p)
    }

    #[inline(always)]
    fn select(self, mask: Mask, set: &Number<L, D>, unset: &Number<L, D>) -> Number<L, D> {
        let mut chosen = *unset;
        for j in 0..D {
            chosen[j] = self.lanes.select(mask, set[j], unset[j]);
        }
        chosen
    }

    #[inline(always)]
    fn shuffle(self, a: &Number<L, D>, from: [u8; MAX_WIDTH]) -> Number<L, D> {
        let mut digits = *a;
        for digit in &mut digits {
            *digit = self.lanes.shuffle(*digit, from);
        }
        digits
    }

    /// 2^e times the limbs. Bits above the length of p are dropped, so any limbs keep the bounds.
    #[inline(always)]
    fn load(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> Number<L, D> {
        let v = self.lanes;
        let (mut limbs, mut t) = (v.load(numbers), [v.splat(0); D]);
        limbs[N - 1] = v.and(limbs[N - 1], v.splat(self.constants.top_limb));
        unroll!(j < D, {
            let bits = match (L::BITS * j as u32).checked_sub(Self::EXCESS) {
                None => v.shl(limbs[0], Self::EXCESS),
                Some(start) => {
                    let (limb, bit) = (start as usize / 64, start % 64);
                    let low = v.shr(limbs[limb], bit);
                    if bit + L::BITS > 64 {
                        v.or(low, v.shl(limbs[limb + 1], 64 - bit))
                    } else {
                        low
                    }
                }
            };
            t[j] = self.truncate(bits, L::BITS);
        });
        self.reduce(t)
    }

    /// Writes a / 2^e mod p, fully reduced. Adding kp for a k < 2^e makes a a multiple of 2^e
    /// below 2^(e + 1)·p, from which 2^e·p is subtracted if it fits.
    #[inline(always)]
    fn store(self, a: &Number<L, D>, numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH]) {
        let (v, mut t) = (self.lanes, *a);
        let k = self.truncate(v.low(t[0], v.splat(self.constants.minus_inverse)), Self::EXCESS);
        self.add_multiple(&mut t, k, &self.splat(&self.constants.p));
        let t = self.carry(t);
        let (less, too_small) = self.try_sub(&t, &self.constants.minus_shifted_p);
        let (t, mut limbs) = (self.select(too_small, &t, &less), [v.splat(0); N]);
        unroll!(j < D, {
            match (L::BITS * j as u32).checked_sub(Self::EXCESS) {
                None => limbs[0] = v.shr(t[0], Self::EXCESS),
                Some(start) => {
                    let (limb, bit) = (start as usize / 64, start % 64);
                    limbs[limb] = v.or(limbs[limb], v.shl(t[j], bit));
                    if bit + L::BITS > 64 {
                        limbs[limb + 1] = v.shr(t[j], 64 - bit);
                    }
                }
            }
        });
        v.store(&limbs, numbers);
    }
}

//! A [`Kernel`] on lanes of [`Doubles`], which hold signed digits.
//!
//! A number has D digits of B bits, and vector j holds digit j of every lane. With S = 2^(BD), the
//! number v stands for v/S mod p. arkworks' form is v/2^(64N), so loading shifts left by
//! e = BD − 64N bits and storing divides by 2^e. T is the top digit of p.
//!
//! | Type | Top digit, in size | Other digits | So |
//! |---|---|---|---|
//! | reduced | ≤ 7T/8 | ≤ 2^(B − 1) + 512 | −p < v < p |
//! | unreduced | twice that | twice that | −2p < v < 2p |
//!
//! The tests run this code on intervals. That shows, for every prime that [`Constants::new`] admits
//! and all operands, that each result keeps these bounds and each operation meets its contract.

#![allow(dead_code, unused_imports, unused_macros, reason = "some processors have no doubles")]

mod constants;
mod fused;
#[cfg(test)]
mod tests;
mod unfused;

use super::lanes::Kernel;
use crate::arch::{Doubles, MAX_WIDTH, Mask, Modulus, power, unroll};
pub(super) use constants::{Constants, in_every_lane};

/// B, for a field of 4 or 6 limbs: the fewest digits whose columns of products stay exact.
pub(super) const fn digit_bits(limbs: usize, fused: bool) -> i32 {
    match (fused, limbs) {
        (true, 4) => 44,
        (true, _) => 48,
        (false, _) => 24,
    }
}

/// D.
pub(super) const fn digit_count(limbs: usize, fused: bool) -> usize {
    (64 * limbs).div_ceil(digit_bits(limbs, fused) as usize)
}

/// Whether this kernel serves p. Each size takes long to compile, so it has only the common two.
pub(super) const fn fits<const N: usize>(p: &[u64; N], fused: bool) -> bool {
    matches!(N, 4 | 6) && constants::admits(p, digit_count(N, fused), digit_bits(N, fused))
}

#[derive(Clone, Copy)]
pub(crate) struct SignedDigits<L: Doubles, const N: usize, const D: usize> {
    pub(super) lanes: L,
    pub(super) constants: &'static Constants<L::Vector, D>,
    pub(super) modulus: &'static Modulus<N>,
}

type Number<L, const D: usize> = [<L as Doubles>::Vector; D];

impl<L: Doubles, const N: usize, const D: usize> SignedDigits<L, N, D> {
    const B: i32 = digit_bits(N, L::FUSED);
    /// e.
    const EXCESS: i32 = Self::B * D as i32 - 64 * N as i32;

    /// The bound on digit j of a reduced number, where p has the top digit `top`.
    fn bound(j: usize, top: u64) -> u64 {
        if j + 1 == D { 7 * top / 8 } else { (1 << (Self::B - 1)) + 512 }
    }

    #[inline(always)]
    fn by_digit(self, digit: impl Fn(usize) -> L::Vector) -> Number<L, D> {
        let mut t = [self.lanes.splat(0.0); D];
        unroll!(j < D, { t[j] = digit(j) });
        t
    }

    /// Makes all carries at once, which leaves the digits a little above 2^(B − 1).
    #[inline(always)]
    fn carry(self, mut t: Number<L, D>) -> Number<L, D> {
        let (v, mut carry) = (self.lanes, self.lanes.splat(-0.0));
        unroll!(j < D - 1, {
            let (digit, next) = v.split(t[j], Self::B);
            (t[j], carry) = (v.add(digit, carry), next);
        });
        t[D - 1] = v.add(t[D - 1], carry);
        t
    }

    /// t + kp.
    #[inline(always)]
    fn plus_multiple(self, t: &Number<L, D>, k: L::Vector) -> Number<L, D> {
        self.by_digit(
            #[inline(always)]
            |j| self.lanes.mul_add(k, self.constants.p[j], t[j]),
        )
    }

    /// The q ≡ −t/p mod 2^B with |q| ≤ 2^(B − 1), so that 2^B divides t + q·p₀.
    #[inline(always)]
    fn quotient(self, t: L::Vector) -> L::Vector {
        self.lanes.low_product(t, self.constants.minus_inverse, Self::B)
    }

    /// [`Self::quotient`] of a t that is too long for its product.
    #[inline(always)]
    fn quotient_of_long(self, t: L::Vector) -> L::Vector {
        self.quotient(self.lanes.split(t, Self::B).0)
    }
}

/// A closure that is inlined, so that it gets the caller's instructions.
macro_rules! by_digit {
    ($kernel:ident, |$j:ident| $digit:expr) => {
        $kernel.by_digit(
            #[inline(always)]
            |$j| $digit,
        )
    };
}

impl<L: Doubles, const N: usize, const D: usize> Kernel<N> for SignedDigits<L, N, D> {
    type Vectors = L;
    type Number = Number<L, D>;

    #[inline(always)]
    fn vectors(self) -> L {
        self.lanes
    }

    #[inline(always)]
    fn is_within(self, a: &Number<L, D>, reduced: bool) -> bool {
        let mut within = Mask::MAX;
        for (j, &digit) in a.iter().enumerate() {
            let bound = Self::bound(j, self.constants.top) * if reduced { 1 } else { 2 };
            within &= self.lanes.at_most(digit, bound as f64);
        }
        within.count_ones() as usize == L::WIDTH
    }

    /// 2^e times the limbs. Bits far above p are dropped, so any limbs keep the bounds.
    #[inline(always)]
    fn load(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> Number<L, D> {
        let (v, limbs) = (self.lanes, self.lanes.load(numbers));
        let top_mask = (u64::MAX >> self.constants.top.leading_zeros() << Self::EXCESS)
            | ((1 << Self::EXCESS) - 1);
        self.reduce(by_digit!(self, |j| {
            if j == 0 {
                let bits = v.bits(limbs[0], None, 0, (1 << (Self::B - Self::EXCESS)) - 1);
                return v.mul(bits, v.splat(power(Self::EXCESS)));
            }
            let start = (Self::B * j as i32 - Self::EXCESS) as u32;
            let (limb, shift) = (start as usize / 64, start % 64);
            let high = if shift + Self::B as u32 > 64 { Some(limbs[limb + 1]) } else { None };
            v.bits(limbs[limb], high, shift, if j + 1 == D { top_mask } else { (1 << Self::B) - 1 })
        }))
    }

    /// Adds kp, for the k ≡ −a/p mod 2^e that is nearest to 2^e. The sum is a multiple of 2^e
    /// between 0 and 2^(e + 1)·p. Integers do the rest: carry, shift, and subtract p if it fits.
    #[inline(always)]
    fn store(self, a: &Number<L, D>, numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH]) {
        let (v, scale) = (self.lanes, self.lanes.splat(power(Self::EXCESS)));
        let t = if Self::EXCESS == 0 {
            self.plus_multiple(a, scale)
        } else {
            let k = v.add(v.split(self.quotient(a[0]), Self::EXCESS).0, scale);
            self.carry(self.plus_multiple(a, k))
        };
        let mut digits = [[0; MAX_WIDTH]; D];
        unroll!(j < D, { digits[j] = v.integers(t[j]) });
        for (lane, number) in numbers.iter_mut().take(L::WIDTH).flatten().enumerate() {
            let (mut limbs, mut carry) = ([0; N], 0);
            unroll!(j < D, {
                let sum = digits[j][lane] + (carry >> Self::B);
                let digit = sum as u64 & ((1 << Self::B) - 1);
                carry = sum;
                match u32::try_from(Self::B * j as i32 - Self::EXCESS) {
                    Err(_) => limbs[0] = digit >> Self::EXCESS,
                    Ok(start) => {
                        let (limb, shift) = (start as usize / 64, start % 64);
                        limbs[limb] |= digit << shift;
                        if shift + Self::B as u32 > 64 {
                            limbs[limb + 1] = digit >> (64 - shift);
                        }
                    }
                }
            });
            debug_assert_eq!(carry >> Self::B, 0);
            **number = self.modulus.reduce_once(&limbs, 0);
        }
    }

    #[inline(always)]
    fn zero(self) -> Number<L, D> {
        [self.lanes.splat(0.0); D]
    }

    #[inline(always)]
    fn add(self, a: &Number<L, D>, b: &Number<L, D>) -> Number<L, D> {
        self.reduce(by_digit!(self, |j| self.lanes.add(a[j], b[j])))
    }

    #[inline(always)]
    fn sub<const K: usize>(self, a: &Number<L, D>, b: [&Number<L, D>; K]) -> Number<L, D> {
        let v = self.lanes;
        self.reduce(by_digit!(self, |j| match K {
            1 => v.sub(a[j], b[0][j]),
            _ => v.sub(v.sub(a[j], b[0][j]), b[K - 1][j]),
        }))
    }

    #[inline(always)]
    fn neg(self, a: &Number<L, D>) -> Number<L, D> {
        by_digit!(self, |j| self.lanes.negate(Mask::MAX, a[j]))
    }

    #[inline(always)]
    fn times(self, a: &Number<L, D>, k: u8) -> Number<L, D> {
        self.reduce(by_digit!(self, |j| self.lanes.mul(a[j], self.lanes.splat(k.into()))))
    }

    #[inline(always)]
    fn has_times(self) -> bool {
        true
    }

    #[inline(always)]
    fn sum_of_products<const K: usize>(
        self,
        a: [&Number<L, D>; K],
        b: [&Number<L, D>; K],
    ) -> Number<L, D> {
        if const { L::FUSED } { self.fused::<K, false>(a, b) } else { self.unfused(a, b) }
    }

    #[inline(always)]
    fn square(self, a: &Number<L, D>) -> Number<L, D> {
        if const { L::FUSED } { self.fused::<1, true>([a], [a]) } else { self.unfused([a], [a]) }
    }

    #[inline(always)]
    fn difference(self, negate: Mask, a: &Number<L, D>, b: &Number<L, D>) -> Number<L, D> {
        by_digit!(self, |j| self.lanes.sub(self.lanes.negate(negate, a[j]), b[j]))
    }

    /// The lanes whose lowest digit is that of −p, 0 or p.
    #[inline(always)]
    fn may_be_zero(self, a: &Number<L, D>) -> Mask {
        self.lanes.at_most(self.quotient(a[0]), 1.0)
    }

    /// t less the multiple of p that leaves the top digit near T/2 at most.
    #[inline(always)]
    fn reduce(self, t: Number<L, D>) -> Number<L, D> {
        let (v, p) = (self.lanes, &self.constants.p);
        let (top, q) = v.divide(t[D - 1], p[D - 1], self.constants.reciprocal);
        self.carry(by_digit!(self, |j| if j + 1 == D { top } else { v.sub_product(t[j], q, p[j]) }))
    }

    /// The only multiple of p within the bounds is 0. Its lowest digit is a multiple of 2^B and
    /// smaller than that, so it is 0, and so are the next in turn.
    #[inline(always)]
    fn zeros(self, a: &Number<L, D>) -> Mask {
        let mut zeros = self.lanes.at_most(a[0], 0.0);
        if zeros != 0 {
            unroll!(j < D - 1, { zeros &= self.lanes.at_most(a[j + 1], 0.0) });
        }
        zeros
    }

    #[inline(always)]
    fn select(self, mask: Mask, set: &Number<L, D>, unset: &Number<L, D>) -> Number<L, D> {
        by_digit!(self, |j| self.lanes.select(mask, set[j], unset[j]))
    }
}

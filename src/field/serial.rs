//! A prime field on 64-bit limbs, one element at a time and always fully reduced.

use super::arithmetic::always_reduced;
use super::factor::PrimeFactor;
use super::{Arithmetic, Mask, gcd};
use crate::arch::{Modulus, Multiplier};
use ark_ff::{BigInt, BigInteger, MontConfig};

/// A prime p, with the powers of R = 2^(64N) that its Montgomery form needs.
#[derive(Debug)]
pub(crate) struct Prime<const N: usize> {
    pub(super) modulus: Modulus<N>,
    pub(super) r: [u64; N],
    pub(super) r_squared: [u64; N],
}

impl<const N: usize> Prime<N> {
    pub(super) const fn of<P: MontConfig<N>>() -> Self {
        let modulus = Modulus { limbs: P::MODULUS.0, minus_inverse: P::INV };
        Self { modulus, r: P::R.0, r_squared: P::R2.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Serial<const N: usize> {
    pub(super) prime: &'static Prime<N>,
    multiplier: Multiplier,
}

impl<const N: usize> Serial<N> {
    pub(super) fn new(prime: &'static Prime<N>) -> Self {
        Self { prime, multiplier: Multiplier::best_for(&prime.modulus) }
    }

    /// The integer that `a` stands for.
    pub(super) fn integer(&self, a: &[u64; N]) -> [u64; N] {
        self.mul(a, &BigInt::<N>::one().0)
    }

    /// a^(p − 2), for where the GCD does not apply or gives up.
    #[cold]
    pub(super) fn invert_by_power(&self, a: &[u64; N]) -> [u64; N] {
        let mut exponent = BigInt(self.prime.modulus.limbs);
        exponent.sub_with_borrow(&2_u8.into());
        (0..64 * N).rev().fold(self.one(), |power, bit| {
            let square = self.square(&power);
            if exponent.get_bit(bit) { self.mul(&square, a) } else { square }
        })
    }
}

impl<const N: usize> Arithmetic for Serial<N> {
    type Element = [u64; N];
    type Lanes = [u64; N];
    type Factor = PrimeFactor<[u64; N]>;

    const WIDTH: usize = 1;

    always_reduced!();

    #[inline(always)]
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &[u64; N] + Copy) -> [u64; N] {
        *part(&items[0])
    }

    #[inline(always)]
    fn store<T>(
        &self,
        lanes: &[u64; N],
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut [u64; N] + Copy,
    ) {
        *part(&mut items[0]) = *lanes;
    }

    #[inline]
    fn as_integers(&self, a: &[u64; N]) -> [u64; N] {
        self.mul(a, &self.prime.r_squared)
    }

    #[inline]
    fn zero(&self) -> [u64; N] {
        [0; N]
    }

    #[inline]
    fn one(&self) -> [u64; N] {
        self.prime.r
    }

    #[inline]
    fn add(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.prime.modulus.add(a, b)
    }

    #[inline]
    fn sub(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.prime.modulus.sub(a, b)
    }

    #[inline]
    fn mul(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.multiplier.mul(a, b, &self.prime.modulus)
    }

    #[inline]
    fn square(&self, a: &[u64; N]) -> [u64; N] {
        self.multiplier.square(a, &self.prime.modulus)
    }

    #[inline(always)]
    fn shares_reductions(&self) -> bool {
        self.multiplier.shares_reductions(&self.prime.modulus)
    }

    #[inline]
    fn sum_of_products(&self, a: [&[u64; N]; 2], b: [&[u64; N]; 2]) -> [u64; N] {
        self.multiplier.sum_of_products(&[*a[0], *a[1]], &[*b[0], *b[1]], &self.prime.modulus)
    }

    fn invert(&self, a: &[u64; N]) -> Option<[u64; N]> {
        let Prime { modulus: p, r_squared, .. } = self.prime;
        if self.zeros(a) != 0 || !p.exceeds(a) {
            return None;
        }
        // The limbs hold aR, so R²/(aR) is the Montgomery form of 1/a.
        let by_gcd =
            || gcd::divide(&BigInt(*r_squared), &BigInt(*a), &BigInt(p.limbs), p.minus_inverse);
        let fast = (p.spare_bits() >= 1).then(by_gcd).flatten();
        Some(fast.map_or_else(|| self.invert_by_power(a), |inverse| inverse.0))
    }

    #[inline]
    fn zeros(&self, a: &[u64; N]) -> Mask {
        (a.iter().fold(0, |any, limb| any | limb) == 0).into()
    }

    #[inline]
    fn select(&self, mask: Mask, set: &[u64; N], unset: &[u64; N]) -> [u64; N] {
        *core::hint::select_unpredictable(mask & 1 == 1, set, unset)
    }

    #[inline]
    fn negate(&self, mask: Mask, a: &[u64; N]) -> [u64; N] {
        self.select(mask & !self.zeros(a), &self.prime.modulus.minus(a), a)
    }

    fn factor(&self, constant: &[u64; N]) -> Self::Factor {
        PrimeFactor::new(self, constant)
    }

    #[inline]
    fn add_scaled(&self, sum: &mut [u64; N], a: &[u64; N], factor: &Self::Factor) {
        factor.add_to(self, sum, a);
    }
}

//! From a digest to scalars and points, as version 0.4 of the crate `rand` drew them for Zcash.

use crate::decode::BatchPairing;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup, PrimeGroup};
use ark_ff::{BigInteger, BitIteratorBE, Field, PrimeField};
use rand_chacha::ChaCha20Rng;
use rand_core::{RngCore, SeedableRng};

/// A pairing whose points can be drawn.
pub(crate) trait Engine: BatchPairing<G1Affine: Lift, G2Affine: Lift> {}
impl<E: BatchPairing<G1Affine: Lift, G2Affine: Lift>> Engine for E {}

pub(crate) trait Lift: AffineRepr {
    fn lift(x: Self::BaseField, larger_y: bool) -> Option<Self>;
}

impl<C: SWCurveConfig> Lift for Affine<C> {
    fn lift(x: C::BaseField, larger_y: bool) -> Option<Self> {
        Self::get_point_from_x_unchecked(x, larger_y)
    }
}

pub(crate) struct Stream(ChaCha20Rng);

impl Stream {
    /// Takes the first 32 bytes, as big-endian words.
    pub(crate) fn new(digest: &[u8]) -> Self {
        Self(ChaCha20Rng::from_seed(core::array::from_fn(|i| digest[i ^ 3])))
    }

    pub(crate) fn element<F: PrimeField>(&mut self) -> F {
        let bits = 64 * F::BigInt::NUM_LIMBS as u32;
        loop {
            let mut value = F::BigInt::default();
            for limb in value.as_mut() {
                *limb = u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32());
            }
            value.as_mut()[F::BigInt::NUM_LIMBS - 1] &= u64::MAX >> (bits - F::MODULUS_BIT_SIZE);
            if let Some(montgomery_form) = F::from_bigint(value) {
                return montgomery_form / F::from(2_u8).pow([u64::from(bits)]);
            }
        }
    }

    pub(crate) fn point<P: Lift>(&mut self) -> P {
        loop {
            let coefficients = (0..P::BaseField::extension_degree()).map(|_| self.element());
            let x = P::BaseField::from_base_prime_field_elems(coefficients);
            let larger_y = self.0.next_u32() & 1 == 1;
            if let Some(point) = x.and_then(|x| P::lift(x, larger_y)) {
                // Bit by bit: the quicker ways assume a member, or give another multiple.
                let cofactor = BitIteratorBE::new(P::Config::COFACTOR);
                return point.into_group().mul_bits_be(cofactor).into_affine();
            }
        }
    }
}

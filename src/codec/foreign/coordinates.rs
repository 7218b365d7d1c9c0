//! The layouts that need arithmetic, or the limbs of a field.

use crate::error::Reason;
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{
    AdditiveGroup, BigInt, BigInteger, Field, Fp, Fp2, Fp2Config, MontBackend, MontConfig,
    PrimeField, Zero,
};
use ark_serialize::CanonicalDeserialize;

/// A field whose elements can be copied from their limbs.
pub(crate) trait FromLimbs: Field {
    /// `None` unless each coefficient is below the modulus.
    fn from_limbs(bytes: &[u8]) -> Option<Self>;
}

impl<P: MontConfig<N>, const N: usize> FromLimbs for Fp<MontBackend<P, N>, N> {
    #[inline]
    fn from_limbs(bytes: &[u8]) -> Option<Self> {
        let limbs = BigInt(bytes.as_chunks().0.first_chunk::<N>()?.map(u64::from_le_bytes));
        (limbs < P::MODULUS).then(|| Self::new_unchecked(limbs))
    }
}

impl<P: Fp2Config<Fp: FromLimbs>> FromLimbs for Fp2<P> {
    #[inline]
    fn from_limbs(bytes: &[u8]) -> Option<Self> {
        let (c0, c1) = bytes.split_at(bytes.len() / 2);
        Some(Self::new(P::Fp::from_limbs(c0)?, P::Fp::from_limbs(c1)?))
    }
}

/// With `ZeroFlag = ()`, arkworks too takes (0, 0) for the identity.
#[inline]
pub(crate) fn montgomery<C: SWCurveConfig<ZeroFlag = (), BaseField: FromLimbs>>(
    point: &[u8],
) -> Result<Affine<C>, Reason> {
    let (x, y) = point.split_at(point.len() / 2);
    let coordinates = FromLimbs::from_limbs(x).zip(FromLimbs::from_limbs(y));
    coordinates.map(|(x, y)| Affine::new_unchecked(x, y)).ok_or(Reason::OutOfRange)
}

/// The canonical forms are (x, y, 1) and (0, 1, 0).
pub(crate) fn jacobian<C: SWCurveConfig>(point: &[u8], strict: bool) -> Result<Affine<C>, Reason> {
    let [x, y, z] = <[C::BaseField; 3]>::deserialize_uncompressed_unchecked(point)
        .map_err(|_| Reason::OutOfRange)?;
    let (zero, one) = (C::BaseField::ZERO, C::BaseField::ONE);
    if strict && (z != one || x.is_zero() && y.is_zero()) && [x, y, z] != [zero, one, zero] {
        return Err(Reason::NonCanonical);
    }
    Ok(z.inverse().map_or(Affine::identity(), |inverse| {
        let squared = inverse.square();
        Affine::new_unchecked(x * squared, y * squared * inverse)
    }))
}

/// Whichever of ±`point` has a y whose lowest coefficient is `odd`.
pub(crate) fn with_parity<C: SWCurveConfig>(point: Affine<C>, odd: bool) -> Affine<C> {
    let lowest = point.y().and_then(|y| y.to_base_prime_field_elements().next());
    if lowest.is_some_and(|c| c.into_bigint().is_odd() != odd) { -point } else { point }
}

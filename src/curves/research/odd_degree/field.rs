//! Extensions of odd prime degree as fields of arkworks, which has only degrees 2 and 3.

use super::polynomials::Trinomial;
use alloc::vec::Vec;
use ark_ff::{AdditiveGroup, Field, LegendreSymbol, One, PrimeField, Zero};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize,
    CanonicalSerializeWithFlags, Compress, EmptyFlags, Flags, Read, SerializationError, Valid,
    Validate, Write,
};
use ark_std::rand::Rng;
use ark_std::rand::distributions::{Distribution, Standard};
use core::{cmp::Ordering, fmt};

/// A prime field with a chosen extension of degree K.
pub(crate) trait Extends<const K: usize>: PrimeField {
    fn trinomial() -> &'static Trinomial<Self, K>;
}

/// F\[w\] modulo a trinomial of degree K. Its order and its bytes follow the extension fields of
/// arkworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(unnameable_types, reason = "each curve names its own, such as `Fq13`")]
pub struct OddExtension<F, const K: usize>(pub(super) [F; K]);

impl<F: Extends<K>, const K: usize> OddExtension<F, K> {
    pub(crate) const fn new(coefficients: [F; K]) -> Self {
        Self(coefficients)
    }

    pub(crate) const fn constant(value: F) -> Self {
        let mut coefficients = [F::ZERO; K];
        coefficients[0] = value;
        Self(coefficients)
    }

    /// The norm over `self`.
    pub(crate) fn other_conjugates(&self) -> Self {
        Self(F::trinomial().conjugates(&self.0, 1))
    }
}

impl<F: Extends<K>, const K: usize> Default for OddExtension<F, K> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<F: Extends<K>, const K: usize> core::ops::Neg for OddExtension<F, K> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<F: Extends<K>, const K: usize> Zero for OddExtension<F, K> {
    fn zero() -> Self {
        Self::ZERO
    }
    fn is_zero(&self) -> bool {
        self.0.iter().all(F::is_zero)
    }
}

impl<F: Extends<K>, const K: usize> One for OddExtension<F, K> {
    fn one() -> Self {
        Self::ONE
    }
}

impl<F: Extends<K>, const K: usize> AdditiveGroup for OddExtension<F, K> {
    type Scalar = Self;
    const ZERO: Self = Self::constant(F::ZERO);
}

impl<F: Extends<K>, const K: usize> Field for OddExtension<F, K> {
    type BasePrimeField = F;
    const SQRT_PRECOMP: Option<ark_ff::SqrtPrecomputation<Self>> = None;
    const ONE: Self = Self::constant(F::ONE);
    const NEG_ONE: Self = Self::constant(F::NEG_ONE);

    fn extension_degree() -> u64 {
        K as u64
    }
    fn to_base_prime_field_elements(&self) -> impl Iterator<Item = F> {
        self.0.into_iter()
    }
    fn from_base_prime_field_elems(all: impl IntoIterator<Item = F>) -> Option<Self> {
        Vec::from_iter(all.into_iter().take(K + 1)).try_into().ok().map(Self)
    }
    fn from_base_prime_field(value: F) -> Self {
        Self::constant(value)
    }
    fn from_random_bytes_with_flags<G: Flags>(bytes: &[u8]) -> Option<(Self, G)> {
        let (mut all, each) = ([F::ZERO; K], bytes.len() / K);
        for (i, coefficient) in all[..K - 1].iter_mut().enumerate() {
            *coefficient = F::from_random_bytes(&bytes[i * each..][..each])?;
        }
        let flags;
        (all[K - 1], flags) = F::from_random_bytes_with_flags(&bytes[(K - 1) * each..])?;
        Some((Self(all), flags))
    }
    fn legendre(&self) -> LegendreSymbol {
        F::trinomial().norm(&self.0).0.legendre()
    }
    /// With y = x^(q + q³ + … + q^(k−2)) and s = y^((q + 1)/2), the norm is xs².
    fn sqrt(&self) -> Option<Self> {
        let root_of_norm = F::trinomial().norm(&self.0).0.sqrt()?;
        let y = Self(F::trinomial().conjugates(&self.0, 2));
        let s = y.pow(F::MODULUS_MINUS_ONE_DIV_TWO) * y;
        Some(s.inverse().unwrap_or_default().mul_by_base_prime_field(&root_of_norm))
    }
    fn square(&self) -> Self {
        *self * self
    }
    fn square_in_place(&mut self) -> &mut Self {
        *self = self.square();
        self
    }
    fn inverse(&self) -> Option<Self> {
        let (norm, others) = F::trinomial().norm(&self.0);
        Some(Self(others).mul_by_base_prime_field(&norm.inverse()?))
    }
    fn inverse_in_place(&mut self) -> Option<&mut Self> {
        *self = self.inverse()?;
        Some(self)
    }
    fn frobenius_map_in_place(&mut self, power: usize) {
        self.0 = F::trinomial().frobenius(&self.0, power);
    }
    fn mul_by_base_prime_field(&self, factor: &F) -> Self {
        Self(self.0.map(|coefficient| coefficient * factor))
    }
}

impl<F: Extends<K>, const K: usize> Ord for OddExtension<F, K> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<F: Extends<K>, const K: usize> PartialOrd for OddExtension<F, K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<F: Extends<K>, const K: usize> fmt::Display for OddExtension<F, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        (1..K).try_for_each(|i| write!(f, " + {} * w^{i}", self.0[i]))
    }
}

impl<F: Extends<K>, const K: usize> zeroize::Zeroize for OddExtension<F, K> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl<F: Extends<K>, const K: usize> Distribution<OddExtension<F, K>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> OddExtension<F, K> {
        OddExtension(core::array::from_fn(|_| F::rand(rng)))
    }
}

impl<F: Extends<K>, const K: usize> CanonicalSerialize for OddExtension<F, K> {
    fn serialize_with_mode<W: Write>(
        &self,
        writer: W,
        _: Compress,
    ) -> Result<(), SerializationError> {
        self.serialize_with_flags(writer, EmptyFlags)
    }
    fn serialized_size(&self, _: Compress) -> usize {
        self.serialized_size_with_flags::<EmptyFlags>()
    }
}

impl<F: Extends<K>, const K: usize> Valid for OddExtension<F, K> {
    fn check(&self) -> Result<(), SerializationError> {
        Ok(())
    }
}

impl<F: Extends<K>, const K: usize> CanonicalDeserialize for OddExtension<F, K> {
    fn deserialize_with_mode<R: Read>(
        reader: R,
        _: Compress,
        _: Validate,
    ) -> Result<Self, SerializationError> {
        Self::deserialize_with_flags(reader).map(|(value, EmptyFlags)| value)
    }
}

impl<F: Extends<K>, const K: usize> CanonicalSerializeWithFlags for OddExtension<F, K> {
    fn serialize_with_flags<W: Write, G: Flags>(
        &self,
        mut writer: W,
        flags: G,
    ) -> Result<(), SerializationError> {
        self.0[..K - 1].iter().try_for_each(|c| c.serialize_compressed(&mut writer))?;
        self.0[K - 1].serialize_with_flags(writer, flags)
    }
    fn serialized_size_with_flags<G: Flags>(&self) -> usize {
        (K - 1) * F::ZERO.compressed_size() + F::ZERO.serialized_size_with_flags::<G>()
    }
}

impl<F: Extends<K>, const K: usize> CanonicalDeserializeWithFlags for OddExtension<F, K> {
    fn deserialize_with_flags<R: Read, G: Flags>(
        mut reader: R,
    ) -> Result<(Self, G), SerializationError> {
        let mut all = [F::ZERO; K];
        for coefficient in &mut all[..K - 1] {
            *coefficient = F::deserialize_compressed(&mut reader)?;
        }
        let flags;
        (all[K - 1], flags) = F::deserialize_with_flags(reader)?;
        Ok((Self(all), flags))
    }
}

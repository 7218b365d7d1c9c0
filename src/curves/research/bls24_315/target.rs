//! GT of BLS24-315. arkworks has no BLS24 pairing, and so no `PairingOutput` for it.

use super::{Fq24, SEED};
use crate::batch::HasProfile;
use crate::curves::family::bls;
use crate::group::product::Multiplicative;
use crate::group::{Summand, describe};
use crate::profile::TargetFacts;
use crate::{Checkable, Element, Profile, is_member};
use alloc::{borrow::Cow, vec::Vec};
use ark_ff::{Field, One};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
};

/// A value of [`Fq24`] that is meant to lie in GT.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, CanonicalSerialize)]
pub struct Gt(pub Fq24);

impl Element for Gt {}

impl Checkable for Gt {}

impl HasProfile for Gt {
    fn profile() -> Profile<Self> {
        let relation = bls::frobenius_is_seed(SEED);
        Profile::by_frobenius::<Fq24>(TargetFacts { least_prime: 65537, relation })
    }
}

crate::decode::stored_as!([] Gt, Self, Cow::Borrowed);

impl Summand for Gt {
    const IS_POINT: bool = false;

    fn identity() -> Self {
        Self(Fq24::ONE)
    }
    fn is_identity(&self) -> bool {
        self.0.is_one()
    }
    fn describe_group(out: &mut Vec<u8>) {
        describe::<Fq24, super::Fr>(b'T', &[], out);
    }
}

impl Multiplicative<Fq24> for Gt {
    fn value(&self) -> &Fq24 {
        &self.0
    }
    fn from_value(value: Fq24) -> Self {
        Self(value)
    }
    fn inverted(&self) -> Self {
        Self(self.0.frobenius_map(12))
    }
}

impl Valid for Gt {
    fn check(&self) -> Result<(), SerializationError> {
        is_member(self).then_some(()).ok_or(SerializationError::InvalidData)
    }
}

impl CanonicalDeserialize for Gt {
    fn deserialize_with_mode<R: Read>(
        reader: R,
        compress: Compress,
        validate: Validate,
    ) -> Result<Self, SerializationError> {
        let value = Self(Fq24::deserialize_with_mode(reader, compress, validate)?);
        if validate == Validate::Yes { value.check().map(|()| value) } else { Ok(value) }
    }
}

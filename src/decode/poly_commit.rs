//! The KZG10 types of `ark-poly-commit`.

use super::BatchPairing;
use super::{Decode, Decoder, LoadError, Points, Visitor};
use crate::batch::{Internal, is_member};
use crate::error::Reason;
use crate::impl_decode;
use alloc::{borrow::Cow, vec::Vec};
use ark_poly_commit::kzg10::{Commitment, Powers, Proof, UniversalParams, VerifierKey};
use ark_serialize::CanonicalSerialize;

/// Checks the point first, because preparing a non-member can panic.
fn prepare<E: BatchPairing>(
    decoder: &mut Decoder<'_>,
    name: &str,
    point: E::G2Affine,
) -> Result<E::G2Prepared, LoadError> {
    decoder.validate(name, &point).map(|()| point.into())
}

/// A verifier reads only the prepared point. Those have no `==`, so their bytes are compared.
fn is_prepared<E: BatchPairing>(
    name: &str,
    prepared: &E::G2Prepared,
    point: E::G2Affine,
) -> Result<(), LoadError> {
    let bytes = |prepared: &E::G2Prepared| {
        let mut bytes = Vec::new();
        prepared.serialize_uncompressed(&mut bytes).expect("a vector has room");
        bytes
    };
    // At a level set for tests, a non-member may have passed its batch.
    let agree = is_member(&point) && bytes(prepared) == bytes(&point.into());
    agree.then_some(()).ok_or_else(|| LoadError::from(Reason::Inconsistent).in_field(name))
}

/// `prepared_h` and `prepared_beta_h` must be what preparing `h` and `beta_h` gives.
impl<E: BatchPairing> Points for UniversalParams<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("powers_of_g", &self.powers_of_g);
        visitor.field("powers_of_gamma_g", &self.powers_of_gamma_g);
        visitor.field("h", &self.h);
        visitor.field("beta_h", &self.beta_h);
        visitor.field("neg_powers_of_h", &self.neg_powers_of_h);
        visitor.condition(|| is_prepared::<E>("prepared_h", &self.prepared_h, self.h));
        visitor
            .condition(|| is_prepared::<E>("prepared_beta_h", &self.prepared_beta_h, self.beta_h));
    }
}

impl<E: BatchPairing> Decode for UniversalParams<E> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        let powers_of_g = decoder.field("powers_of_g")?;
        let powers_of_gamma_g = decoder.field("powers_of_gamma_g")?;
        let (h, beta_h) = (decoder.field("h")?, decoder.field("beta_h")?);
        Ok(Self {
            powers_of_g,
            powers_of_gamma_g,
            h,
            beta_h,
            neg_powers_of_h: decoder.field("neg_powers_of_h")?,
            prepared_h: prepare::<E>(decoder, "h", h)?,
            prepared_beta_h: prepare::<E>(decoder, "beta_h", beta_h)?,
        })
    }
    fn has_only_decoded_elements(_: Internal) -> bool {
        true
    }
}

/// `prepared_h` and `prepared_beta_h` must be what preparing `h` and `beta_h` gives.
impl<E: BatchPairing> Points for VerifierKey<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("g", &self.g);
        visitor.field("gamma_g", &self.gamma_g);
        visitor.field("h", &self.h);
        visitor.field("beta_h", &self.beta_h);
        visitor.condition(|| is_prepared::<E>("prepared_h", &self.prepared_h, self.h));
        visitor
            .condition(|| is_prepared::<E>("prepared_beta_h", &self.prepared_beta_h, self.beta_h));
    }
}

impl<E: BatchPairing> Decode for VerifierKey<E> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        let (g, gamma_g) = (decoder.field("g")?, decoder.field("gamma_g")?);
        let (h, beta_h) = (decoder.field("h")?, decoder.field("beta_h")?);
        Ok(Self {
            g,
            gamma_g,
            h,
            beta_h,
            prepared_h: prepare::<E>(decoder, "h", h)?,
            prepared_beta_h: prepare::<E>(decoder, "beta_h", beta_h)?,
        })
    }
}

impl<E: BatchPairing> Points for Powers<'_, E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("powers_of_g", &self.powers_of_g);
        visitor.field("powers_of_gamma_g", &self.powers_of_gamma_g);
    }
}

impl<E: BatchPairing> Decode for Powers<'_, E> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            powers_of_g: Cow::Owned(decoder.field("powers_of_g")?),
            powers_of_gamma_g: Cow::Owned(decoder.field("powers_of_gamma_g")?),
        })
    }
    fn has_only_decoded_elements(_: Internal) -> bool {
        true
    }
}

impl<E: BatchPairing> Points for Commitment<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("0", &self.0);
    }
}

impl<E: BatchPairing> Decode for Commitment<E> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        decoder.field("0").map(Self)
    }
}

impl_decode!([E: BatchPairing] Proof<E> { w, random_v });

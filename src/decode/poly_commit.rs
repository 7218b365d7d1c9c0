//! The KZG10 types of `ark-poly-commit`.

use super::BatchPairing;
use super::{Decode, Decoder, LoadError, Points, Visitor};
use crate::impl_decode;
use alloc::borrow::Cow;
use ark_poly_commit::kzg10::{Commitment, Powers, Proof, UniversalParams, VerifierKey};

/// Checks the point first, because preparing a non-member can panic.
fn prepare<E: BatchPairing>(
    decoder: &mut Decoder<'_>,
    name: &str,
    point: E::G2Affine,
) -> Result<E::G2Prepared, LoadError> {
    decoder.validate(name, &point).map(|()| point.into())
}

/// [`validate`](crate::validate) does not look at `prepared_h` and `prepared_beta_h`, so they
/// cannot be trusted afterwards. Recompute them from `h` and `beta_h`, as decoding does.
impl<E: BatchPairing> Points for UniversalParams<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("powers_of_g", &self.powers_of_g);
        visitor.field("powers_of_gamma_g", &self.powers_of_gamma_g);
        visitor.field("h", &self.h);
        visitor.field("beta_h", &self.beta_h);
        visitor.field("neg_powers_of_h", &self.neg_powers_of_h);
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
}

/// [`validate`](crate::validate) does not look at `prepared_h` and `prepared_beta_h`, so they
/// cannot be trusted afterwards. Recompute them from `h` and `beta_h`, as decoding does.
impl<E: BatchPairing> Points for VerifierKey<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.field("g", &self.g);
        visitor.field("gamma_g", &self.gamma_g);
        visitor.field("h", &self.h);
        visitor.field("beta_h", &self.beta_h);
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

//! The keys and proofs of `ark-groth16`.
//!
//! `PreparedVerifyingKey` is not accepted, since only recomputing its prepared fields could
//! check them. Load the key and prepare it:
//!
//! ```
//! # use ark_groth16::{PreparedVerifyingKey, VerifyingKey};
//! # use batch_subgroup::{BatchPairing, LoadError, deserialize_compressed};
//! fn load<E: BatchPairing>(bytes: &[u8]) -> Result<PreparedVerifyingKey<E>, LoadError> {
//!     deserialize_compressed::<VerifyingKey<E>>(bytes).map(Into::into)
//! }
//! ```
//!
//! ```compile_fail
//! # use ark_groth16::PreparedVerifyingKey;
//! # use batch_subgroup::{BatchPairing, LoadError, deserialize_compressed};
//! fn load<E: BatchPairing>(bytes: &[u8]) -> Result<PreparedVerifyingKey<E>, LoadError> {
//!     deserialize_compressed::<PreparedVerifyingKey<E>>(bytes)
//! }
//! ```

use super::{BatchPairing, Decode, Decoder, LoadError, Points, Visitor};
use crate::batch::Internal;
use crate::error::Reason;
use crate::impl_decode;
use alloc::vec::Vec;
use ark_groth16::{Proof, ProvingKey, VerifyingKey};

impl_decode!([E: BatchPairing] Proof<E> { a, b, c });

/// `gamma_abc_g1` must not be empty, or the verifier of arkworks would panic.
impl<E: BatchPairing> Points for VerifyingKey<E> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        let Self { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 } = self;
        visitor.field("alpha_g1", alpha_g1);
        visitor.field("beta_g2", beta_g2);
        visitor.field("gamma_g2", gamma_g2);
        visitor.field("delta_g2", delta_g2);
        visitor.field("gamma_abc_g1", gamma_abc_g1);
        visitor.condition(|| match gamma_abc_g1[..] {
            [] => Err(LoadError::from(Reason::Empty).in_field("gamma_abc_g1")),
            _ => Ok(()),
        });
    }
}

impl<E: BatchPairing> Decode for VerifyingKey<E> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            alpha_g1: decoder.field("alpha_g1")?,
            beta_g2: decoder.field("beta_g2")?,
            gamma_g2: decoder.field("gamma_g2")?,
            delta_g2: decoder.field("delta_g2")?,
            gamma_abc_g1: decoder.field("gamma_abc_g1")?,
        })
    }
}

/// [`impl_decode!`], which cannot also vouch for the elements, since any crate may call it.
macro_rules! proving_key {
    ($($field:ident),*) => {
        impl<E: BatchPairing> Points for ProvingKey<E> {
            fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
                $(visitor.field(stringify!($field), &self.$field);)*
            }
        }

        impl<E: BatchPairing> Decode for ProvingKey<E> {
            fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
                Ok(Self { $($field: decoder.field(stringify!($field))?),* })
            }
            fn has_only_decoded_elements(_: Internal) -> bool {
                true
            }
            fn load(decoder: &mut Decoder<'_>, _: Internal) -> Result<Self, LoadError> {
                load_key(decoder)
            }
        }
    };
}
proving_key!(vk, beta_g1, delta_g1, a_query, b_g1_query, b_g2_query, h_query, l_query);

/// G2 is complete when two lists of G1 are still to come, so it is checked while they are read.
fn load_key<E: BatchPairing>(decoder: &mut Decoder<'_>) -> Result<ProvingKey<E>, LoadError> {
    let mut key = ProvingKey {
        vk: decoder.field("vk")?,
        beta_g1: decoder.field("beta_g1")?,
        delta_g1: decoder.field("delta_g1")?,
        a_query: decoder.field("a_query")?,
        b_g1_query: decoder.field("b_g1_query")?,
        b_g2_query: decoder.field("b_g2_query")?,
        h_query: Vec::new(),
        l_query: Vec::new(),
    };
    (key.h_query, key.l_query) = decoder
        .check_group_while::<E::G2Affine, _, _>(&key, |decoder| {
            Ok((decoder.field("h_query")?, decoder.field("l_query")?))
        })?;
    // Not "all but G2": a pairing may have one type for both groups.
    decoder.finish_with_group::<E::G1Affine, _>(&key).map(|()| key)
}

//! Bytes to elements, many at a time, with no check beyond what decoding needs.
//!
//! A codec accepts the same bytes as the curve's `CanonicalDeserialize` without validation, and
//! gives the same values. That is the twin of the fast ones, and serves every curve that lacks one.

pub(crate) mod edwards;
pub(crate) mod weierstrass;

use crate::error::Reason;
use alloc::vec::Vec;
use ark_serialize::{CanonicalDeserialize, Compress, SerializationError, Validate};

pub(crate) trait Codec<T>: Send + Sync {
    /// Decodes each `size` bytes as one element.
    fn decode(&self, bytes: &[u8], size: usize) -> Vec<Result<T, Reason>>;
}

pub(crate) struct Arkworks(pub(crate) Compress);

impl<T: CanonicalDeserialize> Codec<T> for Arkworks {
    fn decode(&self, bytes: &[u8], size: usize) -> Vec<Result<T, Reason>> {
        let one = |bytes| {
            T::deserialize_with_mode(bytes, self.0, Validate::No)
                .map_err(|error| reason(&error, Reason::Malformed))
        };
        bytes.chunks_exact(size).map(one).collect()
    }
}

/// arkworks has one error for most faults; the caller knows which it can be.
fn reason(error: &SerializationError, invalid_data: Reason) -> Reason {
    if matches!(error, SerializationError::UnexpectedFlags) {
        Reason::BadFlags
    } else {
        invalid_data
    }
}

/// Whichever of ±`root` is the larger one, or the smaller one.
fn signed<F: ark_ff::Field>(root: F, larger: bool) -> F {
    if (root > -root) == larger { root } else { -root }
}

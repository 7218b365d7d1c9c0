//! Bytes to elements, many at a time, with no check beyond what decoding needs.
//!
//! A codec accepts the same bytes as the curve's `CanonicalDeserialize` without validation, and
//! gives the same values. That is the twin of the fast ones, and serves every curve that lacks one.
//! The codecs for files of other programs are strict: they refuse what no writer gives.

#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "each curve names one"))]
pub(crate) mod edwards;
mod layouts;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "each curve names one"))]
pub(crate) mod weierstrass;

use crate::error::{Invalid, Reason};
use alloc::vec::Vec;
use ark_serialize::{CanonicalDeserialize, Compress, SerializationError, Validate};
#[cfg(feature = "formats")]
pub(crate) use layouts::Layout;

pub(crate) trait Codec<T>: Send + Sync {
    /// Decodes `size` bytes into each of `elements`, and leaves those alone that it cannot.
    fn decode(&self, bytes: &[u8], size: usize, elements: &mut [T]) -> Report;
}

pub(crate) struct Report {
    /// What could not be decoded, by index.
    pub(crate) invalid: Vec<Invalid>,
    /// Whether all that was decoded has been found to be in the ambient group.
    pub(crate) are_ambient: bool,
}

impl Report {
    /// Of consecutive blocks of `block_len` elements.
    pub(crate) fn joined(reports: Vec<Self>, block_len: usize) -> Self {
        let mut all = Self { invalid: Vec::new(), are_ambient: true };
        for (block, report) in reports.into_iter().enumerate() {
            let moved = |own: Invalid| Invalid { index: block * block_len + own.index, ..own };
            all.invalid.extend(report.invalid.into_iter().map(moved));
            all.are_ambient &= report.are_ambient;
        }
        all
    }

    /// Writes each outcome to its place.
    fn of<T>(
        outcomes: impl Iterator<Item = Result<T, Reason>>,
        elements: &mut [T],
        are_ambient: bool,
    ) -> Self {
        let mut invalid = Vec::new();
        for (index, (element, outcome)) in elements.iter_mut().zip(outcomes).enumerate() {
            match outcome {
                Ok(decoded) => *element = decoded,
                Err(reason) => invalid.push(Invalid { index, reason }),
            }
        }
        Self { invalid, are_ambient }
    }
}

pub(crate) struct ByArkworks(pub(crate) Compress);

impl<T: CanonicalDeserialize> Codec<T> for ByArkworks {
    fn decode(&self, bytes: &[u8], size: usize, elements: &mut [T]) -> Report {
        let one = |bytes| {
            T::deserialize_with_mode(bytes, self.0, Validate::No)
                .map_err(|error| reason(&error, Reason::Malformed))
        };
        Report::of(bytes.chunks_exact(size).map(one), elements, false)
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

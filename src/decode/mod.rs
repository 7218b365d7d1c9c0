//! From bytes to checked values.

mod containers;
mod decoder;
mod elements;
mod error;
#[cfg(feature = "groth16")]
mod groth16;
mod identity;
mod macros;
mod points;
#[cfg(feature = "poly-commit")]
mod poly_commit;
mod sequence;
mod traits;
mod validate;

use crate::batch::{Checker, Internal};
use ark_serialize::{Compress, Read};
use core::sync::atomic::AtomicBool;
pub use decoder::Decoder;
#[cfg(feature = "research-curves")]
pub(crate) use elements::stored_as;
pub use elements::{BatchPairing, Element};
pub use error::LoadError;
#[cfg(feature = "formats")]
pub(crate) use points::decode_unchecked;
pub use points::{Decoded, Encoding, decode_each, decode_points};
pub use traits::{Decode, Points, Visitor};

/// Reads what arkworks' `serialize_uncompressed` wrote, and checks every element in it.
///
/// It replaces `T::deserialize_uncompressed(reader)`, gives an equal value, and reads nothing past
/// it. All elements of one group form one batch, at 128 bits. Give it a buffered reader.
///
/// # Errors
///
/// Where a fault is and why, as in `h_query[431]: not in the subgroup`.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G1Affine;
/// use ark_ec::AffineRepr;
/// use ark_serialize::CanonicalSerialize;
///
/// let mut bytes = Vec::new();
/// vec![G1Affine::generator(); 100].serialize_uncompressed(&mut bytes)?;
/// let points: Vec<G1Affine> = batch_subgroup::deserialize_uncompressed(&bytes[..])?;
/// assert_eq!(points.len(), 100);
///
/// bytes[8 + 96 * 7 + 95] ^= 1;
/// let error = batch_subgroup::deserialize_uncompressed::<Vec<G1Affine>>(&bytes[..]).unwrap_err();
/// assert_eq!(error.to_string(), "[7]: not on the curve");
/// # Ok::<(), ark_serialize::SerializationError>(())
/// ```
pub fn deserialize_uncompressed<T: Decode>(reader: impl Read) -> Result<T, LoadError> {
    Checker::new().deserialize_uncompressed(reader)
}

/// Like [`deserialize_uncompressed`], for what `serialize_compressed` wrote.
///
/// # Errors
///
/// Where a fault is and why.
pub fn deserialize_compressed<T: Decode>(reader: impl Read) -> Result<T, LoadError> {
    Checker::new().deserialize_compressed(reader)
}

/// Checks every element in a value that is already in memory, in one batch for each group.
///
/// # Errors
///
/// Where a bad element is and why, as in `powers_of_g[70312]: not in the subgroup`.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine, G2Affine};
/// use ark_ec::AffineRepr;
///
/// let mut setup = (vec![G1Affine::generator(); 100], G2Affine::generator());
/// assert!(batch_subgroup::validate(&setup).is_ok());
///
/// setup.0[7].y += Fq::from(1);
/// let error = batch_subgroup::validate(&setup).unwrap_err();
/// assert_eq!((error.path(), error.reason()), ("0[7]", batch_subgroup::Reason::NotOnCurve));
/// ```
pub fn validate<T: Points + ?Sized>(value: &T) -> Result<(), LoadError> {
    Checker::new().validate(value)
}

impl Checker {
    /// [`deserialize_uncompressed`] with this checker's level and coins.
    ///
    /// # Errors
    ///
    /// Where a fault is and why.
    pub fn deserialize_uncompressed<T: Decode>(
        &mut self,
        mut reader: impl Read,
    ) -> Result<T, LoadError> {
        self.deserialize(&mut reader, Compress::No)
    }

    /// [`deserialize_compressed`] with this checker's level and coins.
    ///
    /// # Errors
    ///
    /// Where a fault is and why.
    pub fn deserialize_compressed<T: Decode>(
        &mut self,
        mut reader: impl Read,
    ) -> Result<T, LoadError> {
        self.deserialize(&mut reader, Compress::Yes)
    }

    /// [`validate`] with this checker's level and coins.
    ///
    /// # Errors
    ///
    /// Where a bad element is and why.
    pub fn validate<T: Points + ?Sized>(&mut self, value: &T) -> Result<(), LoadError> {
        validate::validate(self, value, false)
    }

    fn deserialize<T: Decode>(
        &mut self,
        reader: &mut dyn Read,
        compress: Compress,
    ) -> Result<T, LoadError> {
        T::load(&mut Decoder::new(reader, compress, self, &AtomicBool::new(false)), Internal)
    }
}

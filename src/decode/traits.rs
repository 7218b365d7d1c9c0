//! What a type must say of itself to be validated and decoded.

use super::{Decoder, Element, LoadError};
use crate::batch::Internal;
use alloc::{borrow::Cow, vec::Vec};
use ark_serialize::CanonicalDeserialize;
use core::fmt::Debug;

/// A value whose group elements can be listed, which is what [`validate`](crate::validate) needs.
///
/// For a struct, use [`impl_decode!`](crate::impl_decode), which cannot forget a field.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not list its points",
    note = "for your own struct, call `batch_subgroup::impl_decode!`",
    note = "for a struct of another crate, pass a tuple of references to its fields",
    note = "for a key of ark-groth16 or ark-poly-commit, turn on the feature `groth16` or `poly-commit`"
)]
pub trait Points {
    /// Shows `visitor` every part of the value that may hold an element, the same at every call.
    /// **A part that is left out is not checked.**
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>);

    /// Lets elements hand over a whole slice.
    #[doc(hidden)]
    fn visit_slice<'a>(items: &'a [Self], visitor: &mut impl Visitor<'a>, _: Internal)
    where
        Self: Sized,
    {
        items.iter().enumerate().for_each(|(index, item)| visitor.item(&index, item));
    }
}

/// Is shown the parts of a value by [`Points::visit`]. The trait is sealed.
pub trait Visitor<'a>: Gather<'a> {
    /// A part that errors call `.name`.
    fn field<T: Points + ?Sized>(&mut self, name: &str, value: &'a T);
    /// A part that errors call `[key]`.
    fn item<T: Points + ?Sized>(&mut self, key: &dyn Debug, value: &'a T);
}

/// The part of [`Visitor`] that other crates can neither implement nor call.
pub(crate) trait Gather<'a>: Sized {
    /// Elements of a sequence if `indexed`, or else one by itself.
    fn elements<T: Element>(&mut self, elements: impl FnOnce() -> Cow<'a, [T]>, indexed: bool);

    /// Something other than membership that must hold. It is tested once all elements have passed.
    fn condition(&mut self, _test: impl FnOnce() -> Result<(), LoadError>) {}
}

/// A value that [`deserialize_uncompressed`](crate::deserialize_uncompressed) and
/// [`deserialize_compressed`](crate::deserialize_compressed) can read.
///
/// For a struct, use [`impl_decode!`](crate::impl_decode).
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G1Affine;
/// use batch_subgroup::{Decode, Decoder, LoadError, Points, Visitor};
///
/// #[derive(Debug, ark_serialize::CanonicalDeserialize)]
/// struct Commitment(G1Affine);
///
/// impl Points for Commitment {
///     fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
///         visitor.field("point", &self.0);
///     }
/// }
///
/// impl Decode for Commitment {
///     fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
///         decoder.field("point").map(Self)
///     }
/// }
///
/// let error = batch_subgroup::deserialize_compressed::<Commitment>(&[0; 48][..]).unwrap_err();
/// assert_eq!(error.to_string(), "point: invalid flag bits");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read by batch-subgroup",
    note = "for your own struct, call `batch_subgroup::impl_decode!`",
    note = "for a struct of another crate, read a tuple of its fields' types, in their order",
    note = "for a key of ark-groth16 or ark-poly-commit, turn on the feature `groth16` or `poly-commit`"
)]
pub trait Decode: Points + CanonicalDeserialize {
    /// Reads the value. The caller then checks all that [`Points::visit`] shows, so an
    /// implementation that drops an element, or computes with one, must first pass it to
    /// [`Decoder::validate`].
    ///
    /// The default is arkworks' decoding without validation. It is slower than reading each field
    /// with [`Decoder::field`], and takes the identity in any form that arkworks 0.6 does.
    ///
    /// # Errors
    ///
    /// Where the bytes are wrong and why.
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        decoder.by_arkworks()
    }

    /// Whether every element that [`Points::visit`] shows is one that the decoder gave, unchanged.
    /// Then the curve equation, if tested while decoding, need not be tested again.
    #[doc(hidden)]
    #[must_use]
    fn has_only_decoded_elements(_: Internal) -> bool {
        false
    }

    /// Reads the value and checks it, where it is the whole of a deserialization.
    #[doc(hidden)]
    fn load(decoder: &mut Decoder<'_>, _: Internal) -> Result<Self, LoadError> {
        let value = Self::decode(decoder)?;
        decoder.validate_decoded(&value).map(|()| value)
    }

    /// Lets elements be decompressed together.
    #[doc(hidden)]
    fn decode_many(
        decoder: &mut Decoder<'_>,
        count: usize,
        _: Internal,
    ) -> Result<Vec<Self>, LoadError> {
        let mut items = Vec::new();
        decoder.repeat(count, |decoder, index| {
            items.push(Self::decode(decoder).map_err(|error| error.at(&index))?);
            Ok(())
        })?;
        Ok(items)
    }
}

//! Byte strings that are just elements, one after another.

use super::{Element, LoadError, identity};
use crate::batch::Checker;
use crate::codec::{Codec, Report};
use crate::error::{Invalid, Reason};
use crate::parallel;
use alloc::vec::Vec;
use ark_serialize::Compress;

pub(super) const ELEMENTS_PER_JOB: usize = 512;

/// How bare elements are written, and which of arkworks' liberties to refuse.
///
/// The identity must always have its infinity flag and nothing else, since other loaders read
/// zeros without the flag as a point off the curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Encoding {
    compressed: bool,
    reject_identity: bool,
    strict: bool,
}

impl Encoding {
    /// That of the curve's `serialize_compressed`.
    pub const fn compressed() -> Self {
        Self { compressed: true, reject_identity: false, strict: false }
    }

    /// That of the curve's `serialize_uncompressed`.
    pub const fn uncompressed() -> Self {
        Self { compressed: false, ..Self::compressed() }
    }

    /// Refuses the identity.
    pub const fn reject_identity(self) -> Self {
        Self { reject_identity: true, ..self }
    }

    /// Refuses all bytes that arkworks reads but would not write, such as a stray sign bit. Every
    /// version of arkworks reads the same point from those. An uncompressed point may still leave
    /// its redundant sign bit clear, as Aleo's files and older writers do.
    pub const fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// The bytes of one element.
    #[must_use]
    pub fn size<T: Element>(self) -> usize {
        T::identity().serialized_size(self.mode())
    }

    fn mode(self) -> Compress {
        if self.compressed { Compress::Yes } else { Compress::No }
    }

    fn admit<T: Element>(
        self,
        element: T,
        bytes: &[u8],
        scratch: &mut Vec<u8>,
    ) -> Result<T, Reason> {
        if self.strict {
            scratch.clear();
            element
                .serialize_with_mode(&mut *scratch, self.mode())
                .map_err(|_| Reason::NonCanonical)?;
            // Where this bit is not a redundant sign, clearing it changes the value.
            if let (Some(written), Some(read), false) =
                (scratch.last_mut(), bytes.last(), self.compressed)
            {
                *written &= read | 0x7f;
            }
            if scratch != bytes {
                return Err(Reason::NonCanonical);
            }
        }
        if self.reject_identity && element.is_identity() {
            Err(Reason::Identity)
        } else {
            Ok(element)
        }
    }
}

/// What [`decode_each`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<T> {
    /// One for each element of the input, with the identity in the place of each invalid one.
    pub elements: Vec<T>,
    /// The invalid ones, by index.
    pub invalid: Vec<Invalid>,
}

/// Decodes and checks elements that follow one another with no length before them.
///
/// Since it takes bytes, it also serves programs on other versions of arkworks.
///
/// # Errors
///
/// The index of an invalid element and why. Leftover bytes are an element that is cut short.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G1Affine;
/// use batch_subgroup::{Encoding, decode_points};
///
/// let mut identity = [0; 48];
/// identity[0] = 0xc0;
/// assert!(decode_points::<G1Affine>(&identity, Encoding::compressed()).is_ok());
/// let error = decode_points::<G1Affine>(&identity, Encoding::compressed().reject_identity());
/// assert_eq!(error.unwrap_err().to_string(), "[0]: the identity");
/// ```
pub fn decode_points<T: Element>(bytes: &[u8], encoding: Encoding) -> Result<Vec<T>, LoadError> {
    Checker::new().decode_points(bytes, encoding)
}

/// Like [`decode_points`], but goes on past invalid elements and names them all.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G1Affine;
/// use batch_subgroup::{Encoding, decode_each};
///
/// let mut bytes = [0; 3 * 48];
/// (bytes[0], bytes[96]) = (0xc0, 0xc0);
/// let decoded = decode_each::<G1Affine>(&bytes, Encoding::compressed());
/// assert_eq!((decoded.elements.len(), decoded.invalid.len()), (3, 1));
/// assert_eq!(decoded.invalid[0].to_string(), "[1]: invalid flag bits");
/// ```
#[must_use]
pub fn decode_each<T: Element>(bytes: &[u8], encoding: Encoding) -> Decoded<T> {
    Checker::new().decode_each(bytes, encoding)
}

impl Checker {
    /// [`decode_points`] with this checker's level and coins.
    ///
    /// # Errors
    ///
    /// The index of an invalid element and why.
    pub fn decode_points<T: Element>(
        &mut self,
        bytes: &[u8],
        encoding: Encoding,
    ) -> Result<Vec<T>, LoadError> {
        let (elements, report) = decode_by(&*identity::codec(encoding.mode()), bytes, encoding);
        let check = || self.first_invalid(&T::profile().list(&[&elements]), report.are_ambient);
        match report.invalid.first().copied().or_else(check) {
            Some(Invalid { index, reason }) => Err(LoadError::from(reason).at(&index)),
            None => Ok(elements),
        }
    }

    /// [`decode_each`] with this checker's level and coins.
    #[must_use]
    pub fn decode_each<T: Element>(&mut self, bytes: &[u8], encoding: Encoding) -> Decoded<T> {
        let (elements, report) =
            decode_by(&*identity::codec::<T>(encoding.mode()), bytes, encoding);
        let mut decoded = Decoded { elements, invalid: report.invalid };
        for invalid in self.find_invalid(&decoded.elements) {
            decoded.elements[invalid.index] = T::identity();
            decoded.invalid.push(invalid);
        }
        decoded.invalid.sort_unstable_by_key(|invalid| invalid.index);
        decoded
    }
}

/// With no test of membership, and the identity in any form that arkworks reads.
#[cfg(feature = "formats")]
pub(crate) fn decode_unchecked<T: Element>(bytes: &[u8], encoding: Encoding) -> (Vec<T>, Report) {
    decode_by(&*T::profile().codec(encoding.mode()), bytes, encoding)
}

/// The identity stands in for each invalid element.
fn decode_by<T: Element>(
    codec: &dyn Codec<T>,
    bytes: &[u8],
    encoding: Encoding,
) -> (Vec<T>, Report) {
    let size = encoding.size::<T>();
    let mut elements = Vec::new();
    parallel::resize(&mut elements, bytes.len().div_ceil(size), T::identity());
    let admitting = Admitting { codec, encoding };
    let mut report = decode_blocks(&admitting, bytes, size, &mut elements[..bytes.len() / size]);
    if !bytes.len().is_multiple_of(size) {
        report.invalid.push(Invalid { index: bytes.len() / size, reason: Reason::Truncated });
    }
    (elements, report)
}

/// A codec that also refuses what an [`Encoding`] does.
struct Admitting<'a, T> {
    codec: &'a dyn Codec<T>,
    encoding: Encoding,
}

impl<T: Element> Codec<T> for Admitting<'_, T> {
    fn decode(&self, bytes: &[u8], size: usize, elements: &mut [T]) -> Report {
        let mut report = self.codec.decode(bytes, size, elements);
        if !self.encoding.strict && !self.encoding.reject_identity {
            return report;
        }
        let mut undecoded = core::mem::take(&mut report.invalid).into_iter().peekable();
        let mut scratch = Vec::new();
        for (index, (element, bytes)) in elements.iter_mut().zip(bytes.chunks(size)).enumerate() {
            if let Some(invalid) = undecoded.next_if(|invalid| invalid.index == index) {
                report.invalid.push(invalid);
            } else if let Err(reason) = self.encoding.admit(*element, bytes, &mut scratch) {
                *element = T::identity();
                report.invalid.push(Invalid { index, reason });
            }
        }
        report
    }
}

/// [`Codec::decode`], shared among the threads.
pub(super) fn decode_blocks<T: Element>(
    codec: &dyn Codec<T>,
    bytes: &[u8],
    size: usize,
    elements: &mut [T],
) -> Report {
    let jobs = bytes.chunks(size * ELEMENTS_PER_JOB).zip(elements.chunks_mut(ELEMENTS_PER_JOB));
    let reports = parallel::map(jobs, |(bytes, elements)| codec.decode(bytes, size, elements));
    Report::joined(reports, ELEMENTS_PER_JOB)
}

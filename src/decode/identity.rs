//! The identity must be written as arkworks writes it.
//!
//! arkworks 0.6 also reads it from zeros without the infinity flag, where 0.5 and bellman read
//! (0, 0), a point off the curve. And it reads it from any point whose flag is set, so that one
//! flipped bit would drop a point from a key unnoticed.

use super::Element;
use crate::codec::{Codec, Report};
use crate::error::{Invalid, Reason};
use alloc::{boxed::Box, vec, vec::Vec};
use ark_serialize::Compress;

/// The codec of `T`, which refuses any other bytes for the identity.
pub(super) fn codec<T: Element>(compress: Compress) -> Box<dyn Codec<T>> {
    let mut written = Vec::new();
    T::identity().serialize_with_mode(&mut written, compress).expect("a vector has room");
    let mut forms = vec![written.clone()];
    if compress == Compress::No {
        // arkworks 0.3 and Aleo set the flag on (0, 1), which every version reads as the identity.
        let start_of_y = written.len() / 2;
        written[start_of_y] = 1;
        forms.push(written);
    }
    Box::new(KnownForms { codec: T::profile().codec(compress), forms })
}

struct KnownForms<T> {
    codec: Box<dyn Codec<T>>,
    forms: Vec<Vec<u8>>,
}

impl<T: Element> Codec<T> for KnownForms<T> {
    fn decode(&self, bytes: &[u8], size: usize, elements: &mut [T]) -> Report {
        let mut report = self.codec.decode(bytes, size, elements);
        for (index, (element, bytes)) in elements.iter().zip(bytes.chunks(size)).enumerate() {
            if element.is_identity() && self.forms.iter().all(|form| form != bytes) {
                report.invalid.push(Invalid { index, reason: Reason::NonCanonical });
            }
        }
        // The identity also stands in for what the codec refused, whose own reason comes first.
        report.invalid.sort_by_key(|invalid| invalid.index);
        report.invalid.dedup_by_key(|invalid| invalid.index);
        report
    }
}

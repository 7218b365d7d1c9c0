//! The state of one deserialization. Memory grows only with the bytes that really arrive.

use super::points::decode_blocks;
use super::{Decode, Element, LoadError, Points, identity};
use crate::batch::Checker;
use crate::codec::Codec;
use crate::error::Reason;
use crate::parallel;
use alloc::{boxed::Box, vec, vec::Vec};
use ark_serialize::{CanonicalDeserialize, Compress, Read, SerializationError, Validate};
use ark_std::io;
use core::any::Any;
use core::fmt;

/// arkworks refuses longer sequences too.
const MAX_LEN: u64 = (1 << 31) - 1;
/// Items that take no bytes could otherwise be claimed by the billion.
const MAX_EMPTY_ITEMS: usize = 1 << 16;
/// A recursive type could otherwise be nested until the stack overflows.
const MAX_DEPTH: usize = 64;
const ELEMENTS_PER_READ: usize = 4096;

/// The input of [`Decode::decode`].
pub struct Decoder<'a> {
    input: Counted<'a>,
    compress: Compress,
    checker: &'a mut Checker,
    /// A `Box<dyn Codec<T>>` for each group met so far, since their tables take time to make.
    codecs: Vec<Box<dyn Any>>,
    depth: usize,
    empty_items: usize,
    all_were_ambient: bool,
}

struct Counted<'a> {
    reader: &'a mut dyn Read,
    position: u64,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&len| self.position += len as u64)
    }
}

impl<'a> Decoder<'a> {
    pub(super) fn new(
        reader: &'a mut dyn Read,
        compress: Compress,
        checker: &'a mut Checker,
    ) -> Self {
        Self {
            input: Counted { reader, position: 0 },
            compress,
            checker,
            codecs: Vec::new(),
            depth: 0,
            empty_items: 0,
            all_were_ambient: true,
        }
    }

    /// Whether the codecs have found every element so far to be in its ambient group.
    pub(super) fn all_were_ambient(&self) -> bool {
        self.all_were_ambient
    }

    /// Reads the next field of a struct.
    ///
    /// # Errors
    ///
    /// The field's fault, with `name` in its path.
    pub fn field<T: Decode>(&mut self, name: &str) -> Result<T, LoadError> {
        self.nested(T::decode).map_err(|error| error.in_field(name))
    }

    /// Checks a field at once, so that it is safe to compute with.
    ///
    /// # Errors
    ///
    /// The field's fault, with `name` in its path.
    pub fn validate<T: Points + ?Sized>(&mut self, name: &str, value: &T) -> Result<(), LoadError> {
        self.validate_now(value).map_err(|error| error.in_field(name))
    }

    pub(super) fn validate_now<T: Points + ?Sized>(&mut self, value: &T) -> Result<(), LoadError> {
        self.checker.validate(value)
    }

    pub(super) fn by_arkworks<T: CanonicalDeserialize>(&mut self) -> Result<T, LoadError> {
        Ok(T::deserialize_with_mode(&mut self.input, self.compress, Validate::No)?)
    }

    /// The length before a sequence or a map.
    pub(super) fn length(&mut self) -> Result<usize, LoadError> {
        let len = Some(self.by_arkworks::<u64>()?).filter(|&len| len <= MAX_LEN);
        len.and_then(|len| len.try_into().ok()).ok_or(Reason::TooLarge.into())
    }

    pub(super) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        if self.depth == MAX_DEPTH {
            return Err(Reason::TooLarge.into());
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    pub(super) fn repeat(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self, usize) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        (0..count).try_for_each(|index| {
            let start = self.input.position;
            self.nested(|decoder| read(decoder, index))?;
            self.empty_items += usize::from(self.input.position == start);
            if self.empty_items > MAX_EMPTY_ITEMS { Err(Reason::TooLarge.into()) } else { Ok(()) }
        })
    }

    /// Reads `count` elements, or says which of them is at fault.
    pub(crate) fn elements<T: Element>(
        &mut self,
        count: usize,
    ) -> Result<Vec<T>, (usize, LoadError)> {
        let size = T::identity().serialized_size(self.compress);
        let mut buffer = vec![0; size * count.min(ELEMENTS_PER_READ * parallel::threads())];
        let mut elements = Vec::new();
        while elements.len() < count {
            let wanted = (buffer.len() / size).min(count - elements.len()) * size;
            let start = self.input.position;
            let outcome = self.input.read_exact(&mut buffer[..wanted]);
            let arrived = (self.input.position - start) as usize;
            let done = elements.len();
            elements.resize(done + arrived / size, T::identity());
            let report =
                decode_blocks(self.codec(), &buffer[..arrived], size, &mut elements[done..]);
            if let Some(invalid) = report.invalid.first() {
                return Err((done + invalid.index, invalid.reason.into()));
            }
            self.all_were_ambient &= report.are_ambient;
            outcome.map_err(|io| (elements.len(), SerializationError::IoError(io).into()))?;
        }
        Ok(elements)
    }

    fn codec<T: Element>(&mut self) -> &dyn Codec<T> {
        if !self.codecs.iter().any(|codec| codec.is::<Box<dyn Codec<T>>>()) {
            self.codecs.push(Box::new(identity::codec::<T>(self.compress)));
        }
        let mut found =
            self.codecs.iter().filter_map(|codec| codec.downcast_ref::<Box<dyn Codec<T>>>());
        found.next().expect("it was just added").as_ref()
    }
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("position", &self.input.position).finish_non_exhaustive()
    }
}

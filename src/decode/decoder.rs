//! The state of one deserialization. Memory grows only with the bytes that really arrive.

use super::sequence::{self, Counted};
use super::{Decode, Element, LoadError, Points, identity, validate};
use crate::batch::{Checker, Internal};
use crate::codec::Codec;
use crate::error::Reason;
use crate::parallel;
use alloc::{boxed::Box, vec::Vec};
use ark_serialize::{CanonicalDeserialize, Compress, Read, Validate};
use core::any::Any;
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};

/// arkworks refuses longer sequences too.
const MAX_LEN: u64 = (1 << 31) - 1;
/// Items that take no bytes could otherwise be claimed by the billion.
const MAX_EMPTY_ITEMS: usize = 1 << 16;
/// A recursive type could otherwise be nested until the stack overflows.
const MAX_DEPTH: usize = 64;

/// The input of [`Decode::decode`].
pub struct Decoder<'a> {
    input: Counted<'a>,
    compress: Compress,
    checker: &'a mut Checker,
    /// A `Box<dyn Codec<T>>` for each group met so far, since their tables take time to make.
    codecs: Vec<Box<dyn Any>>,
    depth: usize,
    empty_items: usize,
    /// Whether the codecs have found every element so far to be in its ambient group.
    all_were_ambient: bool,
    /// Set while a check has the pool. Work sent there would wait for it, so decoding stays here.
    is_checking: &'a AtomicBool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(
        reader: &'a mut dyn Read,
        compress: Compress,
        checker: &'a mut Checker,
        is_checking: &'a AtomicBool,
    ) -> Self {
        Self {
            input: Counted { reader, position: 0 },
            compress,
            checker,
            codecs: Vec::new(),
            depth: 0,
            empty_items: 0,
            all_were_ambient: true,
            is_checking,
        }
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

    /// Checks the value that was just read.
    pub(super) fn validate_decoded<T: Decode>(&mut self, value: &T) -> Result<(), LoadError> {
        let is_ambient = self.all_were_ambient && T::has_only_decoded_elements(Internal);
        validate::validate(self.checker, value, is_ambient)
    }

    /// Checks the elements of type `T` in `value` on the pool, while this thread runs `read`. They
    /// must be as this decoder gave them.
    #[cfg(feature = "groth16")]
    pub(super) fn check_group_while<T: Element, V: Points + Sync, R>(
        &mut self,
        value: &V,
        read: impl FnOnce(&mut Self) -> Result<R, LoadError>,
    ) -> Result<R, LoadError> {
        let mut checker = Checker { settings: self.checker.settings.fork() };
        let (is_ambient, is_checking) = (self.all_were_ambient, self.is_checking);
        is_checking.store(true, Ordering::Relaxed);
        let check = || {
            let verdict = validate::group::<T, V>(&mut checker, value, is_ambient);
            is_checking.store(false, Ordering::Relaxed);
            verdict
        };
        let (rest, verdict) = parallel::alongside(|| read(self), check);
        verdict.and(rest)
    }

    /// Checks the elements of type `T` in the value that was just read, and its conditions. All its
    /// other groups must have passed.
    #[cfg(feature = "groth16")]
    pub(super) fn finish_with_group<T: Element, V: Decode>(
        &mut self,
        value: &V,
    ) -> Result<(), LoadError> {
        let is_ambient = self.all_were_ambient && V::has_only_decoded_elements(Internal);
        validate::group::<T, V>(self.checker, value, is_ambient)?;
        validate::conditions(value)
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
        let codec = codec_among::<T>(&mut self.codecs, self.compress);
        let threads =
            || if self.is_checking.load(Ordering::Relaxed) { 1 } else { parallel::threads() };
        let (elements, are_ambient) =
            sequence::read(&mut self.input, codec, (count, size), &threads)?;
        self.all_were_ambient &= are_ambient;
        Ok(elements)
    }
}

fn codec_among<T: Element>(codecs: &mut Vec<Box<dyn Any>>, compress: Compress) -> &dyn Codec<T> {
    if !codecs.iter().any(|codec| codec.is::<Box<dyn Codec<T>>>()) {
        codecs.push(Box::new(identity::codec::<T>(compress)));
    }
    let mut found = codecs.iter().filter_map(|codec| codec.downcast_ref::<Box<dyn Codec<T>>>());
    found.next().expect("it was just added").as_ref()
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("position", &self.input.position).finish_non_exhaustive()
    }
}

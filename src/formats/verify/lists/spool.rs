//! Values that must wait for a later part of the file: in memory if few, else in a temporary file.

use crate::formats::error::{Error, ErrorKind, Result};
use crate::formats::input::spooled_file;
use alloc::{format, vec, vec::Vec};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use core::{fmt::Display, marker::PhantomData};
use std::io::{Read, Seek, Write};
use tempfile::SpooledTempFile;

const VALUES_AT_ONCE: usize = 1 << 14;

/// All is written before any is read.
pub(crate) struct Spool<T> {
    file: SpooledTempFile,
    written: usize,
    read: usize,
    values: PhantomData<T>,
}

impl<T: CanonicalSerialize + CanonicalDeserialize + Default> Spool<T> {
    pub(crate) fn new() -> Self {
        let file = spooled_file();
        Self { file, written: 0, read: 0, values: PhantomData }
    }

    pub(crate) fn len(&self) -> usize {
        self.written
    }

    pub(crate) fn write(&mut self, values: &[T]) -> Result<()> {
        let mut bytes = Vec::new();
        values
            .iter()
            .try_for_each(|value| value.serialize_uncompressed(&mut bytes))
            .map_err(failed)?;
        self.written += values.len();
        self.file.write_all(&bytes).map_err(failed)
    }

    /// The next `count` values, or all that are left.
    pub(crate) fn read(&mut self, count: usize) -> Result<Vec<T>> {
        if self.read == 0 {
            self.file.rewind().map_err(failed)?;
        }
        let (count, size) = (count.min(self.written - self.read), T::default().uncompressed_size());
        let mut bytes = vec![0; count * size];
        self.file.read_exact(&mut bytes).map_err(failed)?;
        self.read += count;
        let value = |bytes| T::deserialize_uncompressed_unchecked(bytes).map_err(failed);
        bytes.chunks_exact(size).map(value).collect()
    }

    /// All values, from the first.
    pub(crate) fn replay(&mut self, mut take: impl FnMut(&[T]) -> Result<()>) -> Result<()> {
        self.read = 0;
        while self.read < self.written {
            take(&self.read(VALUES_AT_ONCE)?)?;
        }
        Ok(())
    }
}

fn failed(error: impl Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot use a temporary file: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_spills_to_a_file_comes_back_whole() {
        let (values, mut spool, mut back) =
            (Vec::from_iter(0..600_000_u64), Spool::new(), Vec::new());
        values.chunks(7001).for_each(|piece| spool.write(piece).unwrap());
        assert!(spool.file.is_rolled());
        spool
            .replay(|piece| {
                back.extend_from_slice(piece);
                Ok(())
            })
            .unwrap();
        assert_eq!(back, values);
    }
}

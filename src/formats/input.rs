//! Reads a file from start to end in blocks, which it hashes on the way.

use super::digests::Digest;
use super::error::{Error, ErrorKind, Result, refuse};
use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::ops::Range;
use sha2::{Digest as _, Sha256};
use std::io::{self, Read, Seek, SeekFrom, Write};
use tempfile::SpooledTempFile;

/// Most formats are told from the first block.
pub(crate) const BLOCK_BYTES: usize = 1 << 18;
/// No real section is longer, so a larger claim is refused even in a pipe.
const MAX_CLAIM: u64 = 1 << 46;

pub(crate) trait ReadSeek: Read + Seek {}
impl<R: Read + Seek> ReadSeek for R {}

enum Source<'a> {
    Stream(&'a mut dyn Read),
    Seekable(&'a mut dyn ReadSeek),
}

pub(crate) struct Input<'a> {
    source: Source<'a>,
    /// Each sees every byte once, in order.
    digests: Vec<Digest>,
    block: Arc<Vec<u8>>,
    used: usize,
    /// For bytes that lie across two blocks.
    joined: Vec<u8>,
    /// What was taken from a pipe to look past the block, and the part of it that is still to come.
    ahead: Option<(SpooledTempFile, Range<u64>)>,
    offset: u64,
    /// Where the file or the current section ends, if known, and which of them it is.
    end: Option<(u64, &'static str)>,
}

/// Bytes of a pipe that were passed over, to be read later.
pub(crate) struct Aside {
    offset: u64,
    pub(crate) len: u64,
    copy: SpooledTempFile,
}

/// Reads some part of a file.
pub(crate) type Reading<'r> = &'r mut dyn FnMut(&mut Input<'_>) -> Result<()>;

impl<'a> Input<'a> {
    /// An input of unknown length, which can be read only once.
    pub(crate) fn of_stream(reader: &'a mut dyn Read) -> Self {
        Self::new(Source::Stream(reader), 0, None)
    }

    /// The file starts where the reader stands.
    pub(crate) fn of_seekable(reader: &'a mut dyn ReadSeek) -> Result<Self> {
        let (start, end) = (reader.stream_position()?, reader.seek(SeekFrom::End(0))?);
        reader.seek(SeekFrom::Start(start))?;
        Ok(Self::new(Source::Seekable(reader), 0, Some((end.saturating_sub(start), "file"))))
    }

    fn new(source: Source<'a>, offset: u64, end: Option<(u64, &'static str)>) -> Self {
        let (digests, block, joined) = Default::default();
        Self { source, digests, block, used: 0, joined, ahead: None, offset, end }
    }

    /// Hashes all that is read. It must come before any byte is consumed.
    pub(crate) fn hash(&mut self, new: fn(bool) -> Digest) {
        let mut digest = new(self.block.len() == BLOCK_BYTES);
        digest.update(&self.block);
        self.digests.push(digest);
    }

    /// The hashes, in the order in which they were begun.
    pub(crate) fn into_digests(self) -> impl Iterator<Item = String> + use<> {
        self.digests.into_iter().map(Digest::finish)
    }

    pub(crate) fn offset(&self) -> u64 {
        self.offset
    }

    pub(crate) fn is_seekable(&self) -> bool {
        matches!(self.source, Source::Seekable(_))
    }

    /// The bytes left in the file or the section, if known.
    pub(crate) fn remaining(&self) -> Option<u64> {
        self.end.map(|(end, _)| end.saturating_sub(self.offset))
    }

    /// Some of the next bytes, without consuming them: a whole block at the start, later perhaps
    /// just one, and none only at the end.
    pub(crate) fn peek(&mut self) -> Result<&[u8]> {
        Ok(self.fill()?)
    }

    /// The `len` bytes that start `skip` bytes from here, or fewer at the end. It consumes nothing, so
    /// what it passes over in a pipe is copied, if need be to a temporary file.
    pub(crate) fn look(&mut self, skip: u64, len: usize) -> Result<Vec<u8>> {
        let left = self.remaining().unwrap_or(MAX_CLAIM).saturating_sub(skip);
        let (len, at_hand) = (left.min(len as u64), self.fill()?);
        let near = at_hand.get(skip.min(at_hand.len() as u64) as usize..).unwrap_or_default();
        let mut bytes = near[..near.len().min(len as usize)].to_vec();
        let (beyond, missing) =
            (skip.saturating_sub(at_hand.len() as u64), len - bytes.len() as u64);
        match &mut self.source {
            _ if missing == 0 || self.block.len() < BLOCK_BYTES => {}
            Source::Seekable(reader) => {
                let position = reader.stream_position()?;
                reader.seek(SeekFrom::Start(position + beyond))?;
                reader.take(missing).read_to_end(&mut bytes)?;
                reader.seek(SeekFrom::Start(position))?;
            }
            Source::Stream(reader) => {
                let (copy, left) = self.ahead.get_or_insert_with(|| (spooled_file(), 0..0));
                let more = (left.start + beyond + missing).saturating_sub(left.end);
                copy.seek(SeekFrom::End(0))?;
                left.end += io::copy(&mut reader.take(more), copy).map_err(no_temporary_file)?;
                copy.seek(SeekFrom::Start(left.end.min(left.start + beyond)))?;
                copy.take(missing).read_to_end(&mut bytes)?;
            }
        }
        Ok(bytes)
    }

    fn fill(&mut self) -> io::Result<&[u8]> {
        if self.used == self.block.len() {
            let source: &mut dyn Read = match &mut self.source {
                Source::Stream(reader) => reader,
                Source::Seekable(reader) => reader,
            };
            // A hash may still hold the last block.
            let mut block = Arc::into_inner(core::mem::take(&mut self.block)).unwrap_or_default();
            block.clear();
            block.reserve_exact(BLOCK_BYTES);
            self.used = 0;
            if let Some((mut copy, mut left)) = self.ahead.take() {
                copy.seek(SeekFrom::Start(left.start))?;
                left.start += (&mut copy).take(BLOCK_BYTES as u64).read_to_end(&mut block)? as u64;
                self.ahead = (!left.is_empty()).then_some((copy, left));
            }
            source.take((BLOCK_BYTES - block.len()) as u64).read_to_end(&mut block)?;
            self.block = Arc::new(block);
            self.digests.iter_mut().for_each(|digest| digest.update(&self.block));
        }
        Ok(&self.block[self.used..])
    }

    /// At most `len` bytes of the block.
    fn advance(&mut self, len: u64) -> io::Result<&[u8]> {
        let len = len.min(self.fill()?.len() as u64);
        let start = self.used;
        self.used += len as usize;
        self.offset += len;
        Ok(&self.block[start..self.used])
    }

    /// Refuses `count` items of `size` bytes at once if they cannot be there. Returns their bytes.
    pub(crate) fn claim(&self, count: u64, size: u64, what: &str) -> Result<u64> {
        let (len, at) = (u128::from(count) * u128::from(size), self.offset);
        match self.end {
            Some((end, whole)) if u128::from(at) + len > end.into() => refuse!(
                Truncated,
                "cut short: {what} needs {len} bytes from byte {at}, but the {whole} ends at byte {end}"
            ),
            _ if len > MAX_CLAIM.into() => {
                refuse!(TooLarge, "{what} claims {len} bytes at byte {at}, more than any real file")
            }
            _ => Ok(len as u64),
        }
    }

    /// Sends the next `len` bytes to `out`, or all that are left. Returns how many there were.
    fn copy_up_to(&mut self, len: u64, out: &mut dyn Write) -> Result<u64> {
        let start = self.offset;
        while self.offset - start < len {
            match self.advance(len - (self.offset - start))? {
                [] => break,
                bytes => out.write_all(bytes).map_err(no_temporary_file)?,
            }
        }
        Ok(self.offset - start)
    }

    fn copy(&mut self, len: u64, what: &str, out: &mut dyn Write) -> Result<()> {
        self.claim(len, 1, what)?;
        if self.copy_up_to(len, out)? < len {
            refuse!(Truncated, "cut short: the input ends at byte {}, inside {what}", self.offset);
        }
        Ok(())
    }

    /// The next `len` bytes, which the caller has bounded.
    pub(crate) fn next(&mut self, len: usize, what: &str) -> Result<&[u8]> {
        self.claim(len as u64, 1, what)?;
        if len <= self.fill()?.len() {
            return Ok(self.advance(len as u64)?);
        }
        let mut joined = Vec::new();
        self.copy(len as u64, what, &mut joined)?;
        self.joined = joined;
        Ok(&self.joined)
    }

    /// As many items of `size` bytes as the block holds: at least one, and at most `count`.
    pub(crate) fn items(&mut self, count: u64, size: usize, what: &str) -> Result<&[u8]> {
        let at_hand = (self.fill()?.len() / size).max(1);
        self.next(count.min(at_hand as u64) as usize * size, what)
    }

    /// At most `len` bytes; fewer only at the end.
    pub(crate) fn up_to(&mut self, len: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_up_to(len, &mut bytes).map(|_| bytes)
    }

    pub(crate) fn skip(&mut self, len: u64, what: &str) -> Result<()> {
        self.claim(len, 1, what)?;
        let beyond = len.saturating_sub((self.block.len() - self.used) as u64);
        match &mut self.source {
            Source::Seekable(reader) if beyond > 0 && self.digests.is_empty() => {
                reader.seek(SeekFrom::Current(beyond as i64))?;
                (self.used, self.offset) = (self.block.len(), self.offset + len);
                Ok(())
            }
            _ => self.copy(len, what, &mut io::sink()),
        }
    }

    pub(crate) fn skip_to_end(&mut self) -> Result<()> {
        self.copy_up_to(u64::MAX, &mut io::sink()).map(drop)
    }

    pub(crate) fn bytes<const N: usize>(&mut self, what: &str) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.copy(N as u64, what, &mut &mut bytes[..]).map(|()| bytes)
    }

    pub(crate) fn u32_le(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u32::from_le_bytes).map(u64::from)
    }

    pub(crate) fn u64_le(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u64::from_le_bytes)
    }

    pub(crate) fn u32_be(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u32::from_be_bytes).map(u64::from)
    }

    pub(crate) fn u64_be(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u64::from_be_bytes)
    }

    /// Runs `read` on the next `len` bytes, all of which it must consume.
    pub(crate) fn section(&mut self, len: u64, what: &str, read: Reading<'_>) -> Result<()> {
        let end = self.offset + self.claim(len, 1, what)?;
        let outer = self.end.replace((end, "section"));
        read(self)?;
        self.end = outer;
        match end - self.offset {
            0 => Ok(()),
            extra => {
                refuse!(Malformed, "{what} has {extra} bytes too many, from byte {}", self.offset)
            }
        }
    }

    /// Copies the next `len` bytes, if need be to a temporary file.
    pub(crate) fn set_aside(&mut self, len: u64, what: &str) -> Result<Aside> {
        let (offset, mut copy) = (self.offset, spooled_file());
        self.copy(len, what, &mut copy).map(|()| Aside { offset, len, copy })
    }

    /// Runs `read` on the `len` bytes from `offset` of a seekable input, and returns their SHA-256.
    /// What it finds there counts only once [`Self::digest`] has met the same bytes in their turn.
    pub(crate) fn look_ahead(
        &mut self,
        offset: u64,
        len: u64,
        read: Reading<'_>,
    ) -> Result<String> {
        let here = self.offset + (self.block.len() - self.used) as u64;
        let Source::Seekable(reader) = &mut self.source else { refuse!(Io, "a pipe cannot seek") };
        let position = reader.stream_position()?;
        reader.seek(SeekFrom::Start(position - here + offset))?;
        let mut part = reader.take(len);
        let mut input = Input::new(Source::Stream(&mut part), offset, Some((offset + len, "file")));
        input.hash(Digest::new::<Sha256>);
        let outcome = read(&mut input).map(|()| input.into_digests().collect());
        reader.seek(SeekFrom::Start(position))?;
        outcome
    }

    /// The SHA-256 of the next `len` bytes.
    pub(crate) fn digest(&mut self, len: u64, what: &str) -> Result<String> {
        let (mut hasher, end) = (Sha256::new(), self.offset + self.claim(len, 1, what)?);
        while self.offset < end {
            hasher.update(self.items(end - self.offset, 1, what)?);
        }
        Ok(hex::encode(hasher.finalize()))
    }

    /// Runs `read` on the rest, whose length it is told. A pipe goes to a temporary file first,
    /// but no more than one byte past `limit`.
    pub(crate) fn measured(
        &mut self,
        limit: u64,
        read: &mut dyn FnMut(&mut Input<'_>, u64) -> Result<()>,
    ) -> Result<()> {
        if let Some(len) = self.remaining() {
            return read(self, len);
        }
        let (offset, mut file) = (self.offset, spooled_file());
        let len = self.copy_up_to(limit + 1, &mut file)?;
        Aside { offset, len, copy: file }.revisit(&mut |input| read(input, len))
    }
}

impl Aside {
    pub(crate) fn revisit(mut self, read: Reading<'_>) -> Result<()> {
        let end = Some((self.offset + self.len, "file"));
        self.copy.rewind()?;
        read(&mut Input::new(Source::Seekable(&mut self.copy), self.offset, end))
    }
}

/// It stays in memory while it is short, and always in a browser, which has no files.
pub(crate) fn spooled_file() -> SpooledTempFile {
    SpooledTempFile::new(if super::IS_BROWSER { usize::MAX } else { 4 << 20 })
}

fn no_temporary_file(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot write a temporary file: {error}"))
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.advance(buffer.len() as u64)?.read(buffer)
    }
}

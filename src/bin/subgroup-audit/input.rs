//! Reads a file once from start to end, hashing it and showing progress on the way.

use crate::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sha2::{Digest, Sha256};
use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const BUFFER_BYTES: usize = 1 << 13;
/// No real section is longer, so a larger claim is refused even in a pipe.
const MAX_CLAIM: u64 = 1 << 46;

struct Tap {
    source: Box<dyn Read>,
    hasher: Sha256,
    bar: ProgressBar,
}

impl Read for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Fills the buffer, so that the start of a pipe can be recognised like that of a file.
        let mut filled = 0;
        while filled < buffer.len() {
            match self.source.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(len) => filled += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.hasher.update(&buffer[..filled]);
        self.bar.inc(filled as u64);
        Ok(filled)
    }
}

pub struct Input {
    reader: BufReader<Tap>,
    offset: u64,
    /// Where the file or the current section ends, if known, and which of them it is.
    end: Option<(u64, &'static str)>,
    /// Set for a regular file, which can be opened again.
    path: Option<PathBuf>,
}

fn unreadable(error: io::Error) -> String {
    format!("cannot read it: {error}")
}

/// indicatif draws on standard error, and only if that is a terminal.
fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::of_stream(io::stdin()));
        }
        let file = File::open(path).map_err(|error| format!("cannot open it: {error}"))?;
        let Some(len) = file.metadata().ok().filter(Metadata::is_file).map(|about| about.len())
        else {
            return Ok(Self::of_stream(file));
        };
        let bar = styled(ProgressBar::new(len), "{wide_bar} {bytes} of {total_bytes}, {eta} left");
        Ok(Self {
            end: Some((len, "file")),
            path: Some(path.into()),
            ..Self::new(Box::new(file), bar)
        })
    }

    /// An input of unknown length, which can be read only once.
    pub fn of_stream(source: impl Read + 'static) -> Self {
        let bar = styled(ProgressBar::new_spinner(), "{spinner} {bytes}, {bytes_per_sec}");
        Self::new(Box::new(source), bar)
    }

    fn new(source: Box<dyn Read>, bar: ProgressBar) -> Self {
        let reader =
            BufReader::with_capacity(BUFFER_BYTES, Tap { source, hasher: Sha256::new(), bar });
        Self { reader, offset: 0, end: None, path: None }
    }

    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The bytes left in the file or the section, if known.
    pub fn remaining(&self) -> Option<u64> {
        self.end.map(|(end, _)| end.saturating_sub(self.offset))
    }

    /// Some of the next bytes, without consuming them: 8 KiB at the start, later perhaps just one.
    pub fn peek(&mut self) -> Result<&[u8]> {
        self.reader.fill_buf().map_err(unreadable)
    }

    /// Refuses `count` items of `size` bytes at once if they cannot be there. Returns their bytes.
    pub fn claim(&self, count: u64, size: u64, what: &str) -> Result<u64> {
        let (len, at) = (u128::from(count) * u128::from(size), self.offset);
        match self.end {
            Some((end, whole)) if u128::from(at) + len > end.into() => Err(format!(
                "cut short: {what} needs {len} bytes from byte {at}, but the {whole} ends at byte {end}"
            )),
            _ if len > MAX_CLAIM.into() => {
                Err(format!("{what} claims {len} bytes at byte {at}, more than any real file"))
            }
            _ => Ok(len as u64),
        }
    }

    /// Sends the next `len` bytes to `sink`.
    fn copy(&mut self, len: u64, what: &str, sink: &mut impl io::Write) -> Result<()> {
        self.claim(len, 1, what)?;
        let copied = io::copy(&mut self.reader.by_ref().take(len), sink).map_err(unreadable)?;
        self.offset += copied;
        self.expect(copied, len, what)
    }

    /// Like [`Self::copy`], but long reads go straight into the buffer.
    pub fn append(&mut self, len: u64, what: &str, buffer: &mut Vec<u8>) -> Result<()> {
        self.claim(len, 1, what)?;
        let copied = self.by_ref().take(len).read_to_end(buffer).map_err(unreadable)?;
        self.expect(copied as u64, len, what)
    }

    fn expect(&self, copied: u64, len: u64, what: &str) -> Result<()> {
        if copied < len {
            Err(format!("cut short: the input ends at byte {}, inside {what}", self.offset))
        } else {
            Ok(())
        }
    }

    pub fn skip(&mut self, len: u64, what: &str) -> Result<()> {
        self.copy(len, what, &mut io::sink())
    }

    pub fn bytes<const N: usize>(&mut self, what: &str) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.copy(N as u64, what, &mut &mut bytes[..]).map(|()| bytes)
    }

    pub fn u32_le(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u32::from_le_bytes).map(u64::from)
    }

    pub fn u64_le(&mut self, what: &str) -> Result<u64> {
        self.bytes(what).map(u64::from_le_bytes)
    }

    /// At most `len` bytes; fewer only at the end.
    pub fn up_to(&mut self, len: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.offset +=
            self.reader.by_ref().take(len).read_to_end(&mut bytes).map_err(unreadable)? as u64;
        Ok(bytes)
    }

    /// Up to and including the next line feed, but at most `limit` bytes.
    pub fn line(&mut self, limit: usize) -> Result<Vec<u8>> {
        let mut line = Vec::new();
        self.offset += self
            .reader
            .by_ref()
            .take(limit as u64)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)? as u64;
        Ok(line)
    }

    pub fn skip_to_end(&mut self) -> Result<()> {
        io::copy(self, &mut io::sink()).map(drop).map_err(unreadable)
    }

    /// Runs `read` on the next `len` bytes, all of which it must consume.
    pub fn section<T>(
        &mut self,
        len: u64,
        what: &str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let end = self.offset + self.claim(len, 1, what)?;
        let outer = self.end.replace((end, "section"));
        let value = read(self)?;
        self.end = outer;
        match end - self.offset {
            0 => Ok(value),
            extra => Err(format!("{what} has {extra} bytes too many, from byte {}", self.offset)),
        }
    }

    /// Passes over `len` bytes, and returns a way to read them later. From a pipe they go to a
    /// temporary file.
    pub fn set_aside(&mut self, len: u64, what: &str) -> Result<Self> {
        let offset = self.offset;
        let (mut file, start) = match &self.path {
            Some(path) => (File::open(path).map_err(unreadable)?, offset),
            None => (
                tempfile::tempfile()
                    .map_err(|error| format!("cannot make a temporary file: {error}"))?,
                0,
            ),
        };
        if self.path.is_some() {
            self.skip(len, what)?
        } else {
            self.copy(len, what, &mut file)?
        }
        file.seek(SeekFrom::Start(start)).map_err(unreadable)?;
        Ok(Self { offset, ..Self::new(Box::new(file.take(len)), ProgressBar::hidden()) })
    }

    /// Of all that was read.
    pub fn sha256(self) -> String {
        hex::encode(self.reader.into_inner().hasher.finalize())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&len| self.offset += len as u64)
    }
}

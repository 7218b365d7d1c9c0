//! The files of a run, and the order in which to read them.

use super::kept::{Kept, Needs};
use super::{File, Progress};
use crate::coins::{Coins, Key};
use crate::formats::audit;
use crate::formats::input::Input;
use crate::formats::options::Options;
use crate::formats::part::Groth16;
use crate::formats::report::Report;
use alloc::string::{String, ToString};
use alloc::{boxed::Box, format, vec::Vec};
use core::fmt;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

/// One file for [`audit_together`](super::audit_together). It is read once.
pub struct Source<'a> {
    /// Escaped.
    name: String,
    content: Content<'a>,
}

enum Content<'a> {
    Path(PathBuf),
    Stream(Box<dyn Read + 'a>),
}

impl<'a> Source<'a> {
    /// A file or a named pipe. If it does not open, its report says so.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self {
            name: path.to_string_lossy().escape_debug().to_string(),
            content: Content::Path(path),
        }
    }

    /// Any other bytes, with the name by which the reports of the other files call them.
    pub fn stream(name: &str, reader: impl Read + 'a) -> Self {
        Self { name: name.escape_debug().to_string(), content: Content::Stream(Box::new(reader)) }
    }

    /// Its first bytes, or `None` for a pipe, which may hold anything.
    fn magic(&self) -> Option<[u8; 4]> {
        let (Content::Path(path), mut magic) = (&self.content, [0; 4]) else { return None };
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return None;
        }
        // Reading it in earnest will report the error.
        _ = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic));
        Some(magic)
    }

    fn audit(
        self,
        options: &Options,
        kept: &mut Kept,
        show: &dyn Fn(Progress<'_>),
    ) -> io::Result<Report> {
        let task = &format!("reading {}", self.name);
        let mut run = |input| audit::run(input, options, Coins::from_system(), Some(kept));
        let reader = match self.content {
            Content::Stream(reader) => reader,
            Content::Path(path) => {
                let reader = std::fs::File::open(path)?;
                if let Some(about) = reader.metadata().ok().filter(|about| about.is_file()) {
                    let progress = Progress { task, done: 0, total: Some(about.len()) };
                    let mut reader = Watched { reader, progress, show };
                    return Ok(Input::of_seekable(&mut reader).map_or_else(Report::failed, run));
                }
                Box::new(reader)
            }
        };
        let progress = Progress { task, done: 0, total: None };
        let mut reader = Watched { reader, progress, show };
        Ok(run(Input::of_stream(&mut reader)))
    }
}

impl fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Checks each file by itself. The ptaus come last, so that only the powers that some key needs are
/// kept. A first look at a file decides only that: it has no bearing on a verdict.
pub(super) fn read_all(
    sources: Vec<Source<'_>>,
    options: &Options,
    fold: Option<Key>,
    show: &dyn Fn(Progress<'_>),
) -> Vec<File> {
    let magics = Vec::from_iter(sources.iter().map(Source::magic));
    let count = |magic| magics.iter().filter(|&&own| own == magic).count();
    let pipes = count(None);
    let [lacks_key, lacks_ptau, lacks_circuit] =
        [b"zkey", b"ptau", b"r1cs"].map(|&magic| usize::from(count(Some(magic)) == 0));

    let mut sources = Vec::from_iter(sources.into_iter().enumerate());
    sources.sort_by_key(|(index, _)| magics[*index] == Some(*b"ptau"));
    let (mut files, mut most_rows) = (Vec::new(), 0);
    for (index, source) in sources {
        let is_pipe = magics[index].is_none();
        // Each other pipe may be one of the files that are lacking.
        let may_have =
            |lacking| !options.is_points_only() && lacking + usize::from(is_pipe) <= pipes;
        let [key, ptau, circuit, both] =
            [lacks_key, lacks_ptau, lacks_circuit, lacks_ptau + lacks_circuit].map(may_have);
        let may_be_key = |magic: &Option<_>| magic.is_none_or(|magic| magic == *b"zkey");
        let is_early = is_pipe && key && magics[index + 1..].iter().any(may_be_key);
        let rows = if is_early { u64::MAX } else { most_rows };
        let mut kept = Kept::new(Needs { key, ptau, circuit, both, rows, fold });
        let name = source.name.clone();
        let report = source.audit(options, &mut kept, show).unwrap_or_else(Report::from);
        kept.close();
        if ptau {
            most_rows = most_rows.max(kept.number(Groth16::Rows).unwrap_or(0));
        }
        files.push((index, File { name, report, kept }));
    }
    files.sort_by_key(|(index, _)| *index);
    files.into_iter().map(|(_, file)| file).collect()
}

/// A reader that tells how far it is.
struct Watched<'a, R> {
    reader: R,
    progress: Progress<'a>,
    show: &'a dyn Fn(Progress<'_>),
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.show)(self.progress);
        self.reader.read(buffer).inspect(|&len| self.progress.done += len as u64)
    }
}

impl<R: Seek> Seek for Watched<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to).inspect(|&position| self.progress.done = position)
    }
}

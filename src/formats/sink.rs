//! What a parser tells of a file.
//!
//! `format` comes first, and `curve` before any part. Nothing is checked yet, and **a parser may
//! still fail after any call**. An error from the sink ends the parse.

use super::curves::{Curve, Group};
use super::error::{Error, Result};
use super::options::Format;
use super::part::Part;
use crate::codec::Layout;
use crate::error::Reason;
use alloc::string::String;

/// The points of one group under one name. Sections are numbered from 0 as they are announced.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) part: Part,
    /// In JSON it is a path, whose text from the file is escaped.
    pub(crate) name: String,
    pub(crate) group: Group,
    /// How many points the file announces. A seekable input does have that many bytes.
    pub(crate) count: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) offset: u64,
    /// Counted from 1, in text files.
    pub(crate) line: Option<u64>,
}

#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub(crate) trait Sink {
    fn format(&mut self, format: Format) {}

    /// Which form of the format it is, such as "PLONK", as soon as that is known.
    fn variant(&mut self, name: &'static str) {}

    fn curve(&mut self, curve: Curve) -> Result<()>;

    /// Returns how many of its first points the sink wants: [`ALL`], as a rule. It may get more.
    fn section(&mut self, heading: Heading) -> Result<u64>;

    /// The next points of a section: one or more, whole. The first is at `place`.
    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()>;

    /// The next point of a section, in a text, is misspelled.
    fn misfit(&mut self, section: usize, place: Place, reason: Reason) -> Result<()>;

    /// The next entry of a section was left empty, as a signature may be.
    fn gap(&mut self, section: usize) {}

    /// A count, a size or a type that the file states; or 0, for a part that is only a mark.
    fn number(&mut self, part: Part, value: u64) {}

    /// Hashes, scalars and the like. Up to 1 KiB comes at once, even if empty; a longer list comes
    /// in several calls, each of whole items.
    fn data(&mut self, part: Part, name: &'static str, bytes: &[u8]) {}

    /// Bytes that the format says are no points. All `data` is listed here too.
    fn skipped(&mut self, what: &'static str, offset: u64, bytes: u64) {}

    /// Bytes that the format does not explain, and in which no point is suspected.
    fn unread(&mut self, what: String, offset: u64, bytes: u64) {}

    /// The parser could go on, but the file can no longer be called valid.
    fn doubt(&mut self, why: Error) -> Result<()> {
        Err(why)
    }
}

pub(crate) const ALL: u64 = u64::MAX;

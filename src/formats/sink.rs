//! What a parser tells of a file. The auditor and the loaders are sinks.
//!
//! `format` comes first, and `curve` before any section. The rest comes in the order of the file,
//! unless the sink asks for another. Nothing is checked yet, and **a parser may still fail after any
//! call**. An error from the sink ends the parse.

use super::curves::{Curve, Group};
use super::error::{Error, Result};
use super::options::Format;
use crate::codec::foreign::Layout;
use alloc::string::String;

/// What the points of a section are in a sound setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Any members.
    Any,
    /// None is the identity. That holds for all the roles below too.
    Finite,
    /// The generator, times 1, τ, τ², ...
    Powers,
    /// Some other point, times 1, τ, τ², ...
    ScaledPowers,
    /// The generator times τ.
    Tau,
    /// Groth16's γ in G2.
    Gamma,
    /// Groth16's δ in G2.
    Delta,
}

/// The points of one group under one name. Sections are numbered from 0 as they are announced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading<'a> {
    /// In JSON it is a path, whose text from the file is escaped.
    pub(crate) name: &'a str,
    pub(crate) group: Group,
    pub(crate) role: Role,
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
    fn format(&mut self, format: Format) -> Result<()> {
        Ok(())
    }

    /// Which form of the format it is, such as "PLONK", as soon as that is known.
    fn variant(&mut self, name: &'static str) -> Result<()> {
        Ok(())
    }

    fn curve(&mut self, curve: Curve) -> Result<()>;

    /// The sections of a snarkjs file to read right after its header, in this order. Those that
    /// stand before them wait: they are read again, or from a pipe go through a temporary file.
    fn order(&self) -> &'static [u64] {
        &[]
    }

    /// Returns how many of its first points the sink wants: [`ALL`], as a rule. It may get more.
    fn section(&mut self, heading: Heading<'_>) -> Result<u64>;

    /// The next points of a section: one or more, whole. The first is at `place`.
    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()>;

    /// The next point of a section, in a text, has the wrong length.
    fn misfit(&mut self, section: usize, place: Place) -> Result<()>;

    /// The next entry of a section was left empty, as a signature may be.
    fn gap(&mut self, section: usize) {}

    /// A count, a size or a type that the file states.
    fn number(&mut self, name: &'static str, value: u64) -> Result<()> {
        Ok(())
    }

    /// Hashes, scalars and the like. Up to 1 KiB comes at once, even if empty; a longer list comes
    /// in several calls, each of whole items.
    fn data(&mut self, name: &'static str, bytes: &[u8]) -> Result<()> {
        Ok(())
    }

    /// A contribution, or in JSON a setup or sub-transcript, is complete.
    fn end_record(&mut self) -> Result<()> {
        Ok(())
    }

    /// Bytes that the format says are no points. All `data` is listed here too.
    fn skipped(&mut self, what: &'static str, offset: u64, bytes: u64) {}

    /// Bytes that the format does not explain, and in which no point is suspected.
    fn unread(&mut self, what: String, offset: u64, bytes: u64) -> Result<()> {
        Ok(())
    }

    /// The parser could go on, but the file can no longer be called valid.
    fn doubt(&mut self, why: Error) -> Result<()> {
        Err(why)
    }

    /// Something that is allowed, and that an honest writer does not do.
    fn warn(&mut self, warning: String) {}
}

pub(crate) const ALL: u64 = u64::MAX;

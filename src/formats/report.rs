//! What was found in one file.

use super::curves::{Curve, Group};
use super::error::Error;
use super::options::{Format, Options};
use crate::error::Reason;
use alloc::{string::String, vec::Vec};
use core::time::Duration;

/// The judgement of a file. As a number, it is the exit status of the command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Whoever loads the file gets only points that were checked, and all are valid.
    Valid = 0,
    /// A point is invalid, the setup is not well formed, or a strict audit has an objection.
    Invalid = 1,
    /// The file could not be checked; [`Report::error`] says why.
    #[default]
    Unchecked = 2,
}

/// What [`audit`](super::audit()) found. After an error, it covers only what was read.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "only its verdict says whether the file is valid"]
pub struct Report {
    /// One invalid point settles it, even if the rest could not be checked.
    pub verdict: Verdict,
    /// Why the file, or a part of it, could not be checked.
    pub error: Option<Error>,
    /// Other options, under which the first points are valid.
    pub suggestion: Option<Options>,
    /// The format, given or recognised.
    pub format: Option<Format>,
    /// Which form of the format it is, such as `PLONK`.
    pub variant: Option<&'static str>,
    /// The curve, given or named by the file.
    pub curve: Option<Curve>,
    /// In hexadecimal; missing if the file was not read to its end.
    pub sha256: Option<String>,
    /// The same for BLAKE2b-512, if it was asked for.
    pub blake2b: Option<String>,
    /// In the order in which they were read.
    pub sections: Vec<Section>,
    /// The invalid points, by offset.
    pub faults: Vec<Fault>,
    /// Whether every point was checked, and every fault kept.
    pub all_faults_listed: bool,
    /// Signs of a broken setup, each a sentence.
    pub warnings: Vec<String>,
    /// What the format says is no point: hashes, scalars, comments. One entry for each kind, with
    /// its first offset and all its bytes.
    pub skipped: Vec<Span>,
    /// What the format does not explain.
    pub not_understood: Vec<Span>,
    /// Present if [`Options::setup`] asked for it.
    #[cfg(feature = "setup")]
    pub setup: Option<super::setup::SetupReport>,
    /// The level, or `None` for exact tests.
    pub security_bits: Option<u32>,
    /// The time spent reading, hashing and decoding, and verifying the setup.
    pub decoding: Duration,
    /// The time spent on the curve equation and on membership.
    pub checking: Duration,
}

/// The points of one group under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Text from the file is escaped in it.
    pub name: String,
    /// Their group.
    pub group: Group,
    /// How many there are, with the identities.
    pub points: u64,
    /// How many are the identity.
    pub identities: u64,
}

/// An invalid point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// An index into [`Report::sections`].
    pub section: usize,
    /// Its position in that section, from 0.
    pub index: u64,
    /// Its first byte. Text is counted as UTF-8.
    pub offset: u64,
    /// Its line in a text, from 1.
    pub line: Option<u64>,
    /// What is wrong with it.
    pub reason: Reason,
}

/// Bytes in which no point was checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// What they are.
    pub what: String,
    /// Where they start.
    pub offset: u64,
    /// How many there are.
    pub bytes: u64,
}

impl Report {
    /// The points of all sections, with the identities.
    #[must_use]
    pub fn points(&self) -> u64 {
        self.sections.iter().map(|section| section.points).sum()
    }

    /// The identities of all sections.
    #[must_use]
    pub fn identities(&self) -> u64 {
        self.sections.iter().map(|section| section.identities).sum()
    }
}

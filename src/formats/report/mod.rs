//! What was found in one file.

mod json;
mod setup;

use super::curves::{Curve, Group};
use super::error::Error;
use super::options::{Format, Options};
use crate::error::Reason;
use alloc::{format, string::String, vec::Vec};
use core::time::Duration;
pub(crate) use setup::{ALPHA, BETA, DELTA, Fields, TAU};
pub use setup::{Beacon, Contribution, SetupReport};

/// The judgement of a file. As a number, it is the exit status of the command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every test that the file allows has passed. [`Report::headline`] says what that covers.
    Valid = 0,
    /// A point is invalid, the setup is ill formed, a secret is public, or a strict audit objects.
    Invalid = 1,
    /// We could not tell, or another loader could read other points. [`Report::error`] says why.
    #[default]
    Unchecked = 2,
}

/// What [`audit`](super::audit()) found. After an error, it covers only what was read.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "only its verdict says whether the file is valid"]
pub struct Report {
    /// One flaw settles it, even if the rest could not be checked.
    pub verdict: Verdict,
    /// Why the file, or a part of it, could not be checked.
    pub error: Option<Error>,
    /// Other options, under which the first points are valid.
    pub suggestion: Option<Options>,
    /// The format, given or recognised.
    pub format: Option<Format>,
    /// Whether the format was inferred from the file, for want of [`Options::format`].
    pub is_inferred: bool,
    /// Which form of the format it is, such as `PLONK`.
    pub variant: Option<&'static str>,
    /// The curve, given or found in the file.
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
    /// Sentences that do not change the verdict. Under [`Options::points_only`] they name the flaws
    /// of a setup that show at a glance.
    pub warnings: Vec<String>,
    /// What the format says is no point: hashes, scalars, comments. One entry for each kind, with
    /// its first offset and all its bytes.
    pub skipped: Vec<Span>,
    /// What the format does not explain.
    pub not_understood: Vec<Span>,
    /// Present unless [`Options::points_only`] is set.
    pub setup: Option<SetupReport>,
    /// The level, or `None` for exact tests.
    pub security_bits: Option<u32>,
    /// The time spent reading, hashing and decoding, and verifying the setup. Zero in a browser.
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

/// The report of a file that does not open.
impl From<std::io::Error> for Report {
    fn from(error: std::io::Error) -> Self {
        let why = format!("cannot open it: {error}");
        Self::failed(Error::from(error).reworded(|_| why))
    }
}

impl Report {
    pub(crate) fn failed(error: Error) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    pub(crate) fn failures(&self) -> &[String] {
        self.setup.as_ref().map_or(&[], |setup| &setup.failures)
    }

    /// Sets the verdict from all else.
    pub(crate) fn judge(&mut self, options: &Options) {
        let objects =
            options.strict && !(self.warnings.is_empty() && self.not_understood.is_empty());
        self.verdict = match (self.faults.is_empty() && self.failures().is_empty(), &self.error) {
            (false, _) => Verdict::Invalid,
            (true, Some(_)) => Verdict::Unchecked,
            (true, None) if objects => Verdict::Invalid,
            (true, None) => Verdict::Valid,
        };
    }

    /// One line: the verdict and what it covers, or the worst flaw.
    #[must_use]
    pub fn headline(&self) -> String {
        let fault = self.faults.first().map(|fault| self.describe(fault));
        match (self.verdict, fault.as_ref().or(self.failures().first()), &self.setup) {
            (Verdict::Valid, _, Some(setup)) => format!("valid: {}", setup.summary),
            (Verdict::Valid, ..) if self.warnings.is_empty() => {
                "valid: its points, and nothing else".into()
            }
            (Verdict::Valid, ..) => "valid, with warnings: its points, and nothing else".into(),
            (Verdict::Invalid, Some(flaw), _) => format!("INVALID: {flaw}"),
            (Verdict::Invalid, None, _) => "INVALID under --strict".into(),
            _ => self
                .error
                .as_ref()
                .map_or("COULD NOT CHECK".into(), |why| format!("COULD NOT CHECK: {why}")),
        }
    }

    /// One of this report's faults, as in `B2[3] at byte 2904: not in the subgroup`.
    #[must_use]
    pub fn describe(&self, fault: &Fault) -> String {
        let place =
            fault.line.map_or(format!("byte {}", fault.offset), |line| format!("line {line}"));
        let section = self.sections.get(fault.section).map_or("", |section| &section.name);
        format!("{section}[{}] at {place}: {}", fault.index, fault.reason)
    }

    /// The format with its variant, as in `zkey (Groth16)`.
    #[must_use]
    pub fn format_name(&self) -> Option<String> {
        let name = self.format?.name();
        Some(self.variant.map_or(name.into(), |variant| format!("{name} ({variant})")))
    }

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

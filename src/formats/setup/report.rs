//! What the verification of a setup found.

use alloc::{string::String, vec::Vec};

const MAX_FAILURES: usize = 100;

/// What [`Options::setup`](crate::formats::Options::setup) adds to a report.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupReport {
    /// Why the setup is not well formed: up to 100 sentences.
    pub failures: Vec<String>,
    /// What was tested, whether it held or not.
    pub checked: Vec<String>,
    /// What a valid verdict does not show.
    pub not_checked: Vec<String>,
    /// From the oldest. Those of Ethereum's transcript, which have no hash, are left out.
    pub contributions: Vec<Contribution>,
}

/// One step of a ceremony.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contribution {
    /// As in the file, and **not escaped**. No hash covers it.
    pub name: Option<String>,
    /// The BLAKE2b-512 that its participant published, in hexadecimal; `None` if the record is too
    /// damaged to give one.
    pub hash: Option<String>,
    /// Where its secrets come from, if they are public.
    pub beacon: Option<Beacon>,
}

/// A public random value, and the delay that was put on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beacon {
    /// The value.
    pub value: Vec<u8>,
    /// It is hashed 2^`exponent` times.
    pub exponent: u8,
}

impl SetupReport {
    pub(super) fn fail(&mut self, why: impl Into<String>) {
        if self.failures.len() < MAX_FAILURES {
            add(&mut self.failures, why.into());
        }
    }

    pub(super) fn require(&mut self, holds: bool, otherwise: impl Into<String>) {
        if !holds {
            self.fail(otherwise);
        }
    }

    pub(super) fn covers(&mut self, what: &str) {
        add(&mut self.checked, what.into());
    }

    pub(super) fn omits(&mut self, what: &str) {
        add(&mut self.not_checked, what.into());
    }
}

fn add(sentences: &mut Vec<String>, sentence: String) {
    if !sentences.contains(&sentence) {
        sentences.push(sentence);
    }
}

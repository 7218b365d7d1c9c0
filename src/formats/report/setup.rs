//! What the verification of a setup found.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

const MAX_FAILURES: usize = 100;

/// The values of a verifying key, or those that name a ceremony, in a form that all formats share.
pub(crate) type Fields = BTreeMap<String, Vec<String>>;
pub(crate) const ALPHA: &str = "alpha";
pub(crate) const BETA: &str = "beta";
pub(crate) const DELTA: &str = "delta";
pub(crate) const TAU: &str = "tau";

/// What the tests beyond single points found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupReport {
    /// What a valid verdict covers, as the end of a sentence.
    pub summary: String,
    /// Why the file is not to be trusted, the worst first: up to 100 sentences.
    pub failures: Vec<String>,
    /// What was tested, whether it held or not.
    pub checked: Vec<String>,
    /// What a valid verdict does not show.
    pub not_checked: Vec<String>,
    /// From the oldest. Those of Ethereum's transcript, which have no hash, are left out.
    pub contributions: Vec<Contribution>,
    /// What to run next.
    pub next_steps: Vec<String>,
    /// The hash that a Groth16 ceremony starts from, in hexadecimal, **as the key states it**.
    pub circuit_hash: Option<String>,
    /// α·g1 of a Groth16 key or of a ptau: x and y, in decimal.
    pub alpha: Option<Vec<String>>,
    /// β·g2 of the same: the coefficients of x and then of y, each from the lowest.
    pub beta: Option<Vec<String>>,
    /// δ·g2 of a Groth16 key, likewise.
    pub delta: Option<Vec<String>>,
    /// `hermez` or `ethereum-kzg`, if the file has the points of that public ceremony.
    pub ceremony: Option<&'static str>,
    /// A sentence that names that ceremony, or says that it is none that we know.
    pub origin: Option<String>,
    pub(crate) fields: Fields,
    /// So many of the first failures say that a secret is public. The others, that it is ill formed.
    pub(crate) public_secrets: usize,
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
    /// Notes that the file is ill formed.
    pub(crate) fn fail(&mut self, why: impl Into<String>) {
        if self.failures.len() - self.public_secrets < MAX_FAILURES / 2 {
            add(&mut self.failures, why.into());
        }
    }

    /// Notes that anyone can find a secret.
    pub(crate) fn expose(&mut self, why: impl Into<String>) {
        let why = why.into();
        if self.public_secrets < MAX_FAILURES / 2 && !self.failures.contains(&why) {
            self.failures.insert(self.public_secrets, why);
            self.public_secrets += 1;
        }
    }

    /// Whether each failure, if there is any, says only that a secret is public.
    pub(crate) fn is_well_formed(&self) -> bool {
        self.failures.len() == self.public_secrets
    }

    pub(crate) fn forgive_public_secrets(&mut self) {
        self.failures.drain(..core::mem::take(&mut self.public_secrets));
    }

    pub(crate) fn require(&mut self, holds: bool, otherwise: impl Into<String>) {
        if !holds {
            self.fail(otherwise);
        }
    }

    /// Notes a test that has run, and how it ended.
    pub(crate) fn test(&mut self, what: &str, holds: bool, otherwise: impl Into<String>) {
        self.covers(what);
        self.require(holds, otherwise);
    }

    pub(crate) fn covers(&mut self, what: impl Into<String>) {
        add(&mut self.checked, what.into());
    }

    pub(crate) fn omits(&mut self, what: impl Into<String>) {
        if self.not_checked.len() < MAX_FAILURES {
            add(&mut self.not_checked, what.into());
        }
    }

    pub(crate) fn suggest(&mut self, step: &str) {
        add(&mut self.next_steps, step.into());
    }

    pub(crate) fn summarise(&mut self, summary: &str) {
        self.summary = summary.into();
    }
}

fn add(sentences: &mut Vec<String>, sentence: String) {
    if !sentences.contains(&sentence) {
        sentences.push(sentence);
    }
}

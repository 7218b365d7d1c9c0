//! What was found in one file.

use crate::options::Group;
use batch_subgroup::Reason;

/// Its value is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Valid = 0,
    Invalid = 1,
    Unchecked = 2,
}

#[derive(Default)]
pub struct Report {
    pub file: String,
    pub format: Option<String>,
    pub curve: Option<&'static str>,
    /// Missing if the file was not read to its end.
    pub sha256: Option<String>,
    pub sections: Vec<Section>,
    pub faults: Vec<Fault>,
    /// Points after a batch with a fault were counted but not checked.
    pub stopped_early: bool,
    pub not_understood: Vec<Span>,
    pub error: Option<String>,
    pub seconds: f64,
}

/// The points of one group under one name. Text from the file is already escaped in `name`.
pub struct Section {
    pub name: String,
    pub group: Group,
    pub points: u64,
    pub identities: u64,
    /// Entries that were left empty. They have an index but are not points.
    pub gaps: u64,
}

pub struct Fault {
    pub section: usize,
    pub index: u64,
    pub place: Place,
    pub reason: Reason,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub offset: u64,
    /// Counted from 1, in text files.
    pub line: Option<u64>,
}

pub struct Span {
    pub what: String,
    pub offset: u64,
    pub bytes: u64,
}

impl Report {
    /// One invalid point settles it, even if the rest could not be checked.
    pub fn verdict(&self) -> Verdict {
        match (self.faults.is_empty(), &self.error) {
            (false, _) => Verdict::Invalid,
            (true, Some(_)) => Verdict::Unchecked,
            (true, None) => Verdict::Valid,
        }
    }

    pub fn points(&self) -> u64 {
        self.sections.iter().map(|section| section.points).sum()
    }

    pub fn identities(&self) -> u64 {
        self.sections.iter().map(|section| section.identities).sum()
    }
}

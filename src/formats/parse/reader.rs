//! What each format provides: a parser, and a rule that tells the format from a file's structure.

use super::parser::Parser;
use super::probe::Probe;
use crate::formats::error::Result;
use crate::formats::input::Input;

pub(super) struct Reader {
    /// Reads to the end of the format.
    pub(super) read: fn(&mut Input<'_>, &mut Parser<'_>) -> Result<()>,
    pub(super) needs: Needs,
    pub(super) rule: Rule,
}

/// What the parser takes from the options. Each includes those before it. A rule is tried with every
/// value of these, so what the caller leaves out is found.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Needs {
    Nothing,
    Curve,
    Compression,
    Group,
}

/// It must say yes only where chance would not. `None` is no.
pub(super) type Test = fn(&mut Probe<'_, '_>) -> Option<bool>;

pub(super) enum Rule {
    /// The format has no structure.
    None,
    /// The first block has a magic number, or the words of the format.
    Named(fn(&[u8]) -> bool),
    /// Numbers and points stand where the format has them.
    Starts(Test),
    /// The formats of one `family` start alike. If a file starts like several, each `goes_on` from
    /// where its `starts` stopped.
    Shares { family: Family, starts: Test, goes_on: Test },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    ArkworksKey,
    ArkworksVector,
    BigEndianKey,
    CountedPowers,
    GnarkPlonk,
}

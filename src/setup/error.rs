//! Why a setup was refused.

use crate::error::{Invalid, Reason};
use core::fmt;

/// Why a setup was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Error {
    /// The list that failed.
    pub part: Part,
    /// The position of the wrong point, where the test learns it.
    pub index: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

/// One of the lists that a check was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The powers in G1.
    G1,
    /// The powers in G2.
    G2,
    /// The powers of a Lagrange check.
    Powers,
    /// The block of a Lagrange check.
    Block,
}

/// What is wrong with a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A point is invalid by itself.
    Invalid(Reason),
    /// A point is not τ times the one before.
    NotNextPower,
    /// There are fewer than two powers, or fewer than the block has points.
    TooShort,
    /// The block is not the Lagrange form of the powers, for this root of unity.
    NotLagrange,
    /// The block's size is not a power of two, or not the order of the root.
    BadDomain,
    /// τ is 1 or −1, so everyone knows it.
    PublicSecret,
}

impl Error {
    pub(super) fn new(part: Part, fault: Fault) -> Self {
        Self { part, index: None, fault }
    }

    pub(super) fn invalid(part: Part, Invalid { index, reason }: Invalid) -> Self {
        Self { part, index: Some(index), fault: Fault::Invalid(reason) }
    }

    /// The same, in a list with `before` more points at its start.
    pub(super) fn after(self, before: usize) -> Self {
        Self { index: self.index.and_then(|index| index.checked_add(before)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.part {
            Part::G1 => "g1",
            Part::G2 => "g2",
            Part::Powers => "powers",
            Part::Block => "block",
        })?;
        if let Some(index) = self.index {
            write!(f, "[{index}]")?;
        }
        write!(f, ": {}", self.fault)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Invalid(reason) => return reason.fmt(f),
            Self::NotNextPower => "not the next power",
            Self::PublicSecret => "tau is 1 or -1, so everyone knows it",
            Self::TooShort => "too few points",
            Self::NotLagrange => "not the Lagrange form of the powers",
            Self::BadDomain => "its size is not a power of two, or not the order of the root",
        })
    }
}

impl core::error::Error for Error {}

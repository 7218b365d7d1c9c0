//! Why a batch was refused.

use core::fmt;

/// Why [`check`](crate::check) refused a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A point does not satisfy the curve equation, or a coordinate is not below the modulus.
    NotOnCurve {
        /// The position of the first such point.
        index: usize,
    },
    /// An element of GT is zero or outside the cyclotomic subgroup, or a coefficient is not below
    /// the modulus.
    NotCyclotomic {
        /// The position of the first such element.
        index: usize,
    },
    /// Some element lies outside the subgroup. A batch test does not learn which.
    NotInSubgroup,
}

impl Error {
    /// The position of the offending element, where the test learns it.
    #[must_use]
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::NotOnCurve { index } | Self::NotCyclotomic { index } => Some(index),
            Self::NotInSubgroup => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotOnCurve { index } => write!(f, "point {index} is not on the curve"),
            Self::NotCyclotomic { index } => write!(f, "element {index} is not cyclotomic"),
            Self::NotInSubgroup => f.write_str("an element is not in the subgroup"),
        }
    }
}

impl core::error::Error for Error {}

/// Why one element or value is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The point does not satisfy the curve equation, or no point has its coordinate.
    NotOnCurve,
    /// The element of GT is zero, or outside the cyclotomic subgroup.
    NotCyclotomic,
    /// The element is outside the subgroup of prime order.
    NotInSubgroup,
    /// It is the identity, and the caller asked to refuse that.
    Identity,
    /// A coordinate is not below the modulus.
    OutOfRange,
    /// The flag bits contradict each other, the mode or the other bytes.
    BadFlags,
    /// It decodes, but not from its canonical bytes. For the identity that is always refused, and
    /// for other elements if the caller asks.
    NonCanonical,
    /// The decoding of arkworks refused it, and does not say why.
    Malformed,
    /// The input ends inside it.
    Truncated,
    /// A length, or the depth of nesting, is past its limit.
    TooLarge,
    /// The reader failed.
    Io,
    /// A field that is computed from another, such as `prepared_h`, does not match it.
    Inconsistent,
    /// A list that no valid key leaves empty is empty.
    Empty,
    /// Its bytes are all zero, without the flag that its format gives to the identity. Some loaders
    /// take that for the pair (0, 0), which is off the curve.
    UnflaggedZeros,
    /// The points are valid, but they do not make up a setup or a key.
    IllFormed,
    /// Anyone can find a secret of the setup, and so forge proofs.
    PublicSecret,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOnCurve => "not on the curve",
            Self::NotCyclotomic => "not cyclotomic",
            Self::NotInSubgroup => "not in the subgroup",
            Self::Identity => "the identity",
            Self::OutOfRange => "a coordinate is not below the modulus",
            Self::BadFlags => "invalid flag bits",
            Self::NonCanonical => "not the canonical encoding",
            Self::Malformed => "not a valid encoding",
            Self::Truncated => "the input ends too soon",
            Self::TooLarge => "too long or too deeply nested",
            Self::Io => "could not be read",
            Self::Inconsistent => "does not match the field that it is computed from",
            Self::Empty => "must not be empty",
            Self::UnflaggedZeros => "zeros without the flag of infinity",
            Self::IllFormed => "the setup is not well formed",
            Self::PublicSecret => "the secret of the setup is public",
        })
    }
}

/// One invalid element of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Invalid {
    /// Its position.
    pub index: usize,
    /// What is wrong with it.
    pub reason: Reason,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]: {}", self.index, self.reason)
    }
}

impl core::error::Error for Invalid {}

/// A stage met something that members never give. Such a rejection is always right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rejected;

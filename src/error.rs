//! Why a batch was refused.

use core::fmt;

/// Why [`check`](crate::check) refused a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A point does not satisfy the curve equation.
    NotOnCurve {
        /// The position of the first such point.
        index: usize,
    },
    /// An element of GT is zero, or outside the cyclotomic subgroup.
    NotCyclotomic {
        /// The position of the first such element.
        index: usize,
    },
    /// Some element lies outside the subgroup. A batch test does not learn which.
    NotInSubgroup,
}

impl Error {
    /// The position of the offending element, where the test learns it.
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

/// A stage met something that members never give. Such a rejection is always right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rejected;

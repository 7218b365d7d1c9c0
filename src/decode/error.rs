//! A fault with its place.

use crate::error::Reason;
use alloc::{format, string::String};
use ark_serialize::SerializationError;
use ark_std::io;
use core::fmt;

/// Where a value is wrong and why. It displays as `h_query[431]: not in the subgroup`.
///
/// `?` converts it into arkworks' [`SerializationError`], which has no room for the place.
#[derive(Debug)]
pub struct LoadError {
    path: String,
    index: Option<usize>,
    reason: Reason,
    /// Says more than the reason, and is shown in its place.
    explanation: Option<String>,
    io: Option<io::Error>,
}

impl LoadError {
    /// The fields and indices that lead to the fault. It is empty for the value itself.
    #[must_use]
    pub fn path(&self) -> &str {
        self.path.trim_start_matches('.')
    }

    /// The last index in the path: 431 for `h_query[431]`, and for `proofs[431].a`. The key of a map
    /// counts if it is a number.
    #[must_use]
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// What is wrong there.
    #[must_use]
    pub fn reason(&self) -> Reason {
        self.reason
    }

    #[cfg(feature = "formats")]
    pub(crate) fn explained(self, explanation: String) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    pub(crate) fn in_field(self, name: &str) -> Self {
        Self { path: format!(".{name}{}", self.path), ..self }
    }

    pub(crate) fn at(self, key: &dyn fmt::Debug) -> Self {
        let key = format!("{key:?}");
        Self {
            index: self.index.or(key.parse().ok()),
            path: format!("[{key}]{}", self.path),
            ..self
        }
    }
}

impl From<Reason> for LoadError {
    fn from(reason: Reason) -> Self {
        Self { path: String::new(), index: None, reason, explanation: None, io: None }
    }
}

impl From<SerializationError> for LoadError {
    fn from(error: SerializationError) -> Self {
        match error {
            SerializationError::IoError(io) if io.kind() == io::ErrorKind::UnexpectedEof => {
                Reason::Truncated.into()
            }
            SerializationError::IoError(io) => Self { io: Some(io), ..Reason::Io.into() },
            SerializationError::NotEnoughSpace => Reason::TooLarge.into(),
            SerializationError::UnexpectedFlags => Reason::BadFlags.into(),
            SerializationError::InvalidData => Reason::Malformed.into(),
        }
    }
}

impl From<LoadError> for SerializationError {
    fn from(error: LoadError) -> Self {
        match (error.io, error.reason) {
            (Some(io), _) => Self::IoError(io),
            (_, Reason::Truncated) => Self::IoError(io::ErrorKind::UnexpectedEof.into()),
            (_, Reason::TooLarge) => Self::NotEnoughSpace,
            (_, Reason::BadFlags) => Self::UnexpectedFlags,
            _ => Self::InvalidData,
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path())?;
        }
        match &self.explanation {
            Some(explanation) => f.write_str(explanation)?,
            None => write!(f, "{}", self.reason)?,
        }
        self.io.as_ref().map_or(Ok(()), |io| write!(f, ": {io}"))
    }
}

impl core::error::Error for LoadError {}

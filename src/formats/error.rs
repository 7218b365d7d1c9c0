//! Why a file could not be read.

use crate::decode::LoadError;
use crate::error::Reason;
use alloc::{format, string::String};
use ark_serialize::SerializationError;
use core::fmt;
use std::io;

pub(crate) type Result<T> = core::result::Result<T, Error>;

/// Why a file could not be checked. Its text says where, and escapes what it quotes from the file.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    io: Option<io::Error>,
    /// The points before it were certainly framed rightly, so their faults count.
    pub(crate) points_stand: bool,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader, or a temporary file, failed.
    Io,
    /// The file ends before its contents do.
    Truncated,
    /// It breaks a rule of its format, or holds no point.
    Malformed,
    /// It is past a limit.
    TooLarge,
    /// A part that was not understood may hold points.
    Unread,
    /// The structure of the file does not tell its format, and the options do not either.
    NeedsFormat,
    /// The same for its curve.
    NeedsCurve,
    /// The same for its group.
    NeedsGroup,
    /// It fits two formats, or two versions of one, whose readers get different points.
    Ambiguous,
    /// The options do not fit the file, or each other.
    WrongOptions,
    /// A setup was to be verified, and the file holds none.
    NoSetup,
    /// Verifying its setup takes more hashing than the options allow.
    OverBudget,
    /// A file that it must be compared with is missing, or does not allow that.
    NotCompared,
}

impl Error {
    /// What kind of fault it is.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), io: None, points_stand: false }
    }

    /// The same error with other words around its text.
    pub(crate) fn reworded(self, text: impl FnOnce(&str) -> String) -> Self {
        Self { message: text(&self.message), ..self }
    }

    pub(crate) fn with_points_standing(self, points_stand: bool) -> Self {
        Self { points_stand, ..self }
    }
}

/// Returns an [`Error`] of the given kind, with a formatted text.
macro_rules! refuse {
    ($kind:ident, $($text:tt)+) => {
        return Err($crate::formats::Error::new(
            $crate::formats::ErrorKind::$kind,
            alloc::format!($($text)+),
        ))
    };
}
pub(crate) use refuse;

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot read it: {error}");
        Self { io: Some(error), ..Self::new(ErrorKind::Io, message) }
    }
}

impl From<Error> for LoadError {
    fn from(error: Error) -> Self {
        let reason = match (error.io, error.kind) {
            (Some(io), _) => return SerializationError::IoError(io).into(),
            (_, ErrorKind::Io) => Reason::Io,
            (_, ErrorKind::Truncated) => Reason::Truncated,
            (_, ErrorKind::TooLarge) => Reason::TooLarge,
            _ => Reason::Malformed,
        };
        Self::from(reason).explained(error.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Error {}

//! A file that has been checked by itself, and the part that it can play in a comparison.

use super::kept::Kept;
use super::pair::{Miss, Outcome};
use crate::formats::error::{ErrorKind, Result, refuse};
use crate::formats::options::Format;
use crate::formats::part::Circuit;
use crate::formats::report::{Report, SetupReport};
use alloc::string::String;

pub(super) struct File {
    /// Escaped.
    pub(super) name: String,
    pub(super) report: Report,
    pub(super) kept: Kept,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Circuit,
    Ptau,
    /// A zkey.
    Key,
    /// The zkey that the others are to extend.
    Predecessor,
    JsonKey,
    Contract,
    Other,
}

impl File {
    pub(super) fn role(&self) -> Role {
        match (self.report.format, self.report.variant) {
            (Some(Format::R1cs), _) => Role::Circuit,
            (Some(Format::Ptau), _) => Role::Ptau,
            (Some(Format::Zkey), _) => Role::Key,
            (Some(Format::SnarkjsJson), Some(kind)) if kind.ends_with("key") => Role::JsonKey,
            (Some(Format::Solidity), _) => Role::Contract,
            _ => Role::Other,
        }
    }

    pub(super) fn is_plonk(&self) -> bool {
        self.report.setup.as_ref().is_some_and(|setup| setup.fields.contains_key("power"))
    }

    pub(super) fn setup(&self) -> Result<&SetupReport> {
        let Some(setup) = &self.report.setup else { refuse!(WrongOptions, "it was not verified") };
        Ok(setup)
    }

    /// Passes if its own check went to the end, and found all that a comparison relies on. A key
    /// may have a public secret, as one without contributions has, and still belong.
    pub(super) fn standing(&self) -> Outcome {
        let (Report { faults, error, setup, .. }, role) = (&self.report, self.role());
        let is_flawed = |setup: &SetupReport| match role {
            Role::Ptau => !setup.failures.is_empty(),
            _ => !setup.is_well_formed(),
        };
        let is_whole = match role {
            Role::Circuit => {
                error.as_ref().is_some_and(|error| error.kind() == ErrorKind::NotCompared)
                    && self.kept.number(Circuit::End).is_ok()
            }
            _ => error.is_none(),
        };
        if !faults.is_empty() || setup.as_ref().is_some_and(is_flawed) {
            Err(Miss::Differs("that file is invalid".into()))
        } else if !is_whole || setup.is_none() {
            Err(Miss::CannotTell("that file could not be checked".into()))
        } else {
            Ok(())
        }
    }
}

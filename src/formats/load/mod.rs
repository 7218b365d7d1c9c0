//! Readers that return only what they have verified.

pub mod insecure;
mod kzg;
#[cfg(feature = "groth16")]
mod matrices;
mod ptau;
mod shelves;
#[cfg(feature = "groth16")]
mod zkey;

use super::error::{Error, ErrorKind};
use super::event::Consumer;
use super::input::Input;
use super::options::{Format, Options};
use super::report::SetupReport;
use super::stage::{self, Wanted};
use super::{Curve, Group, parse};
use crate::decode::LoadError;
use crate::error::Reason;
use alloc::{boxed::Box, format, vec::Vec};
use ark_ec::pairing::Pairing;
use core::any::Any;
pub use kzg::{KzgSetup, read_kzg_setup};
pub use ptau::{Powers, read_ptau};
use shelves::Shelves;
#[cfg(feature = "groth16")]
pub use zkey::{Zkey, read_zkey};

/// What a reader does with a setup whose secret is public.
#[derive(Clone, Copy, PartialEq)]
enum PublicSecret {
    Refuse,
    Accept,
}

/// The curve of snarkjs that `E` is on.
fn curve_of<E: Pairing>() -> Result<Curve, LoadError> {
    let holds = |curve: Curve, group| -> Box<dyn Any> { curve.list(group) };
    let found = [Curve::Bn254, Curve::Bls12_381].into_iter().find(|&curve| {
        holds(curve, Group::G1).is::<Vec<E::G1Affine>>()
            && holds(curve, Group::G2).is::<Vec<E::G2Affine>>()
    });
    Ok(found.ok_or_else(|| {
        Error::new(ErrorKind::WrongOptions, "snarkjs files are on bn254 or bls12-381")
    })?)
}

/// The wanted points of a whole file, on the curve but not yet checked for membership.
fn read(
    mut input: Input<'_>,
    (format, curve): (Option<Format>, Curve),
    wanted: Wanted<'_>,
    consumers: &mut [&mut dyn Consumer],
) -> Result<Shelves, LoadError> {
    let (wrapping, mut shelves) = (parse::wrapping(input.peek()?), Shelves::default());
    if let Some(format) = format {
        parse::recognise::refuse_second_format(&mut input, format)?;
    }
    let options = Options { format, curve: Some(curve), ..Options::default() };
    let outcome = stage::run(&mut input, &options, wanted, &mut shelves, consumers);
    if let Some(error) = outcome.parsed.err().or(outcome.report.error) {
        return Err(wrapping.map_or(error, |what| Error::new(ErrorKind::Malformed, what)).into());
    }
    shelves.first_fault()?;
    outcome.consumed.into_iter().collect::<Result<(), _>>()?;
    Ok(shelves)
}

/// `reader` is the name of the function that was called.
fn judge(report: SetupReport, secret: PublicSecret, reader: &str) -> Result<(), LoadError> {
    match report.failures.split_at(report.public_secrets) {
        (_, [why, ..]) => Err(LoadError::from(Reason::IllFormed).explained(why.clone())),
        ([why, ..], _) if secret == PublicSecret::Refuse => Err(LoadError::from(
            Reason::PublicSecret,
        )
        .explained(format!("{why}; to load it in a test, call formats::insecure::{reader}"))),
        _ => Ok(()),
    }
}

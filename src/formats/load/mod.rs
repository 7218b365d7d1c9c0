//! Readers that return checked points.

mod loader;
#[cfg(feature = "groth16")]
mod zkey;

use super::error::{Error, ErrorKind, refuse};
use super::input::Input;
use super::options::{Format, Options};
use super::parse;
use super::sink::{ALL, Heading, Sink};
use crate::decode::LoadError;
use alloc::vec::Vec;
use ark_bls12_381::{Bls12_381, G1Affine, G2Affine};
use ark_ec::pairing::Pairing;
use loader::Loader;
use std::io::{Read, Seek};
#[cfg(feature = "groth16")]
pub use zkey::{Zkey, read_zkey};

/// The first powers of a secret τ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Powers<E: Pairing> {
    /// The generator of G1, times 1, τ, τ², ...
    pub g1: Vec<E::G1Affine>,
    /// The same in G2.
    pub g2: Vec<E::G2Affine>,
}

/// Reads the first `g1` powers in G1, and the first `g2` in G2, of a snarkjs `.ptau` on BN254 or
/// BLS12-381, and checks their membership at 128 bits. It seeks past all other points.
///
/// # Errors
///
/// An invalid point, as in `tauG1[431]: not on the curve`; a file on another curve, with too few
/// powers, or cut short.
pub fn read_ptau<E: Pairing>(
    mut reader: impl Read + Seek,
    g1: usize,
    g2: usize,
) -> Result<Powers<E>, LoadError> {
    let wanted = |Heading { name, count, .. }: Heading<'_>| {
        let (wanted, count) = match name {
            "tauG1" => (g1 as u64, count.unwrap_or(0)),
            "tauG2" => (g2 as u64, count.unwrap_or(0)),
            _ => return Ok(0),
        };
        if wanted > count {
            refuse!(Truncated, "{name} has {count} powers, fewer than the {wanted} asked for");
        }
        Ok(wanted)
    };
    let mut loader = Loader::new::<E>(&wanted);
    read(Input::of_seekable(&mut reader)?, Some(Format::Ptau), &mut loader)?;
    let mut points = loader.check()?;
    Ok(Powers { g1: points.take(&["tauG1"]), g2: points.take(&["tauG2"]) })
}

/// Ethereum's KZG setup. Files from before EIP-7594 leave one of the lists in G1 empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KzgSetup {
    /// The Lagrange basis in the file's order, which is not bit-reversed.
    pub g1_lagrange: Vec<G1Affine>,
    /// The powers in G1.
    pub g1_monomial: Vec<G1Affine>,
    /// The powers in G2.
    pub g2_monomial: Vec<G2Affine>,
}

/// Reads Ethereum's KZG setup, as `trusted_setup.txt` or in JSON, and checks the membership of
/// every point at 128 bits.
///
/// # Errors
///
/// An invalid point, as in `g1_lagrange[431]: not in the subgroup`; a false count; another format.
pub fn read_kzg_setup(mut reader: impl Read) -> Result<KzgSetup, LoadError> {
    const LISTS: [[&str; 2]; 3] = [
        ["g1_lagrange", "setup_G1_lagrange"],
        ["g1_monomial", "setup_G1"],
        ["g2_monomial", "setup_G2"],
    ];
    let wanted = |heading: Heading<'_>| {
        if !LISTS.as_flattened().contains(&heading.name) {
            refuse!(Malformed, "{} is no part of Ethereum's KZG setup", heading.name);
        }
        Ok(ALL)
    };
    let mut loader = Loader::new::<Bls12_381>(&wanted);
    read(Input::of_stream(&mut reader), None, &mut loader)?;
    let mut points = loader.check()?;
    Ok(KzgSetup {
        g1_lagrange: points.take(&LISTS[0]),
        g1_monomial: points.take(&LISTS[1]),
        g2_monomial: points.take(&LISTS[2]),
    })
}

fn read(mut input: Input<'_>, format: Option<Format>, sink: &mut dyn Sink) -> Result<(), Error> {
    let wrapping = parse::wrapping(input.peek()?);
    parse::file(&mut input, &Options { format, ..Options::default() }, sink)
        .map_err(|error| wrapping.map_or(error, |what| Error::new(ErrorKind::Malformed, what)))
}

//! Readers for tests, which accept a setup whose secret is public.
//!
//! **Anyone can forge proofs under such a setup.** Points must still be valid, and the setup well
//! formed.

use super::{KzgSetup, Powers, PublicSecret};
use crate::decode::LoadError;
use ark_ec::pairing::Pairing;
use std::io::{Read, Seek};

/// [`read_zkey`](crate::formats::read_zkey), also for a key without a secret contribution.
///
/// # Errors
///
/// The same, but for [`Reason::PublicSecret`](crate::Reason::PublicSecret).
#[cfg(feature = "groth16")]
pub fn read_zkey<E: Pairing>(mut reader: impl Read + Seek) -> Result<super::Zkey<E>, LoadError> {
    super::zkey::read(&mut reader, PublicSecret::Accept)
}

/// [`read_ptau`](crate::formats::read_ptau), also for a tau that anyone can find.
///
/// # Errors
///
/// The same, but for [`Reason::PublicSecret`](crate::Reason::PublicSecret).
pub fn read_ptau<E: Pairing>(
    mut reader: impl Read + Seek,
    g1: usize,
    g2: usize,
) -> Result<Powers<E>, LoadError> {
    super::ptau::read(&mut reader, [g1, g2], PublicSecret::Accept)
}

/// [`read_kzg_setup`](crate::formats::read_kzg_setup), also for a tau that anyone can find.
///
/// # Errors
///
/// The same, but for [`Reason::PublicSecret`](crate::Reason::PublicSecret).
pub fn read_kzg_setup(mut reader: impl Read) -> Result<KzgSetup, LoadError> {
    super::kzg::read(&mut reader, PublicSecret::Accept)
}

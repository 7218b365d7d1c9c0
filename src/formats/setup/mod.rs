//! Verifies that the points of a file make up a well-formed setup.
//!
//! This runs beside the audit of the points, on the same bytes, and **relies on it for membership**.
//! So it must survive any points, and its findings count only if the audit has none. A wrong file
//! passes only if one test that it should fail misses, so the errors of the tests do not add.

mod first_challenge;

mod checks;
mod report;
mod work;

mod lists;
mod ratios;
mod snarkjs;

mod challenge;
mod ethereum;
mod groth16;
mod plonk;
mod ptau;
mod srs;

mod verifier;

mod both;

pub(crate) use both::Both;
pub use report::{Beacon, Contribution, SetupReport};
pub(crate) use verifier::Verifier;

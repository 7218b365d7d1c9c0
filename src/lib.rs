//! Checks very many untrusted elliptic-curve points for subgroup membership at once, on arkworks 0.6.
//!
//! Members always pass, and a point off the curve never does. Any other batch passes with
//! probability at most 2^−128, whoever chose it. The time depends on the points, so they must be
//! public. Nobody outside the project has audited the code or its proofs.
//!
//! ```
//! use ark_bls12_381::G1Affine;
//! use ark_ec::AffineRepr;
//!
//! batch_subgroup::check(&vec![G1Affine::generator(); 10_000])?;
//! # Ok::<(), batch_subgroup::Error>(())
//! ```
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | check a list of points, or one | [`check`], [`find_invalid`], [`is_member`] | |
//! | load what arkworks wrote | [`deserialize_uncompressed`], [`deserialize_compressed`] | for keys, `groth16` or `poly-commit` |
//! | check a struct in memory | [`validate`], [`impl_decode!`] | |
//! | load a `.zkey`, a `.ptau` or Ethereum's setup | the module `formats` | `formats` |
//! | check powers and Lagrange blocks | the module `setup` | `setup` |
//! | choose the level or the coins, or stream | [`Checker`] | |
//! | add a curve | [`BatchSubgroupCheck`] | |
//! | use all cores | nothing more | `parallel` |
//!
//! BLS12-381 and BLS12-377 are on by default, and each other curve has a feature, such as `bn254`.
//! The manual and the proofs are in the package's folder `docs`.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![deny(unsafe_code)]
#![warn(unnameable_types, unreachable_pub)]
#![allow(
    private_bounds,
    private_interfaces,
    reason = "private supertraits and arguments are how the public traits are sealed"
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// Each module imports only from those above it, which a test enforces. docs/code.md is the map.
mod error;

mod parallel;

mod coins;

mod arch;

mod bounds;

mod field;

mod plan;

pub mod residue;

mod group;

mod exact;

mod tate;

mod codec;

mod engine;

mod profile;

mod batch;

mod decode;

pub mod curves;

#[cfg(feature = "setup")]
pub mod setup;

#[cfg(feature = "formats")]
pub mod formats;

#[cfg(test)]
mod testing;

#[cfg(all(doctest, feature = "formats", feature = "groth16"))]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "formats", feature = "getrandom", feature = "groth16"))]
#[doc = include_str!("../docs/proving.md")]
struct Proving;

pub use batch::{BatchSubgroupCheck, Checkable, Checker, Stream, check, find_invalid, is_member};
pub use decode::{
    BatchPairing, Decode, Decoded, Decoder, Element, Encoding, LoadError, Points, Visitor,
    decode_each, decode_points, deserialize_compressed, deserialize_uncompressed, validate,
};
pub use error::{Error, Invalid, Reason};
pub use plan::{Method, Plan};
pub use profile::Profile;

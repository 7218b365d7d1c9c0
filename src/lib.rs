#![doc = include_str!("../README.md")]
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

pub use batch::{BatchSubgroupCheck, Checkable, Checker, Stream, check, find_invalid, is_member};
pub use decode::{
    BatchPairing, Decode, Decoded, Decoder, Element, Encoding, LoadError, Points, Visitor,
    decode_each, decode_points, deserialize_compressed, deserialize_uncompressed, validate,
};
pub use error::{Error, Invalid, Reason};
pub use plan::{Method, Plan};
pub use profile::Profile;

#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]
#![warn(unnameable_types, unreachable_pub)]
#![allow(
    private_bounds,
    private_interfaces,
    reason = "private supertraits and arguments are how the public traits are sealed"
)]
// Each curve uses only part of the engine, so dead code shows only with all of them.
#![cfg_attr(
    not(all(feature = "all-curves", feature = "research-curves")),
    allow(dead_code, unused_imports, unused_macros)
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// Each paragraph imports only from itself and those above it. docs/code.md is the map.
mod coins;
mod error;
mod parallel;
mod parts;

mod field;

mod plan;
pub mod residue;

mod group;

mod aggregate;
mod codec;
mod exact;

mod tate;

mod profile;

// Algorithm 1 of the paper, and every other plan, runs here.
mod pipeline;

mod deterministic;
mod policy;
mod values;

mod locate;

mod batch;
mod decode;
mod element;
mod stream;

pub mod curves;

#[cfg(test)]
mod testing;

pub use batch::{Checker, check, find_invalid, is_member};
pub use decode::{
    Decode, Decoded, Decoder, Encoding, LoadError, Points, Visitor, decode_each, decode_points,
    deserialize_compressed, deserialize_uncompressed, validate,
};
pub use element::{BatchPairing, BatchSubgroupCheck, Element};
pub use error::{Error, Invalid, Reason};
pub use plan::{Method, Plan};
pub use profile::Profile;
pub use stream::Stream;

#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// Each layer imports only from those above it.
mod coins;
mod error;
mod parallel;
mod parts;

mod field;

mod plan;

pub mod residue;

mod group;

mod aggregate;

mod exact;
#[allow(dead_code, reason = "only some curves have filters")]
mod tate;

mod codec;

mod profile;

mod pipeline;

#[allow(dead_code, reason = "only some curves are decided by the Tate pairing")]
mod values;

mod deterministic;
mod policy;

mod locate;

mod batch;
mod element;
mod stream;

pub mod curves;
mod decode;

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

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

mod profile;

mod pipeline;

#[allow(dead_code, reason = "only some curves are decided by the Tate pairing")]
mod values;

mod batch;
mod element;

pub mod curves;

#[cfg(test)]
mod testing;

pub use batch::{Checker, check, is_member};
pub use element::{BatchPairing, BatchSubgroupCheck, Element};
pub use error::Error;
pub use plan::{Method, Plan};
pub use profile::Profile;

//! Real files from public projects. They are not part of this repository, so these tests are
//! ignored by default; docs/testing.md says where the files come from.

mod conformance;
mod constantine;
mod edwards;
#[cfg(feature = "groth16")]
mod keys;
mod setups;

mod folder;

use folder::{path, read};

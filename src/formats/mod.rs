//! Setup, ceremony and key files: readers that check every point, and the report of
//! `subgroup-audit` as a call.
//!
//! | To | Call |
//! |---|---|
//! | load a circom key | `read_zkey`, with the feature `groth16` |
//! | prove with it | `read_wtns`, then `Zkey::prove` |
//! | load the first powers of a `.ptau` | [`read_ptau`] |
//! | load Ethereum's KZG setup | [`read_kzg_setup`] |
//! | check a file that another program will load | [`audit`], [`audit_seekable`] |

// A parser knows a layout and nothing else: it drives a `Sink`. Each paragraph imports only from
// those above it.
mod digests;
mod error;
mod points;

mod curves;
mod input;

mod options;

mod sink;

mod parse;
#[cfg(feature = "setup")]
mod setup;

mod report;

mod audit;
mod load;

#[cfg(feature = "groth16")]
mod prove;

pub use audit::{audit, audit_seekable};
pub use curves::{Curve, Group};
pub use error::{Error, ErrorKind};
pub use load::{KzgSetup, Powers, read_kzg_setup, read_ptau};
#[cfg(feature = "groth16")]
pub use load::{Zkey, read_zkey};
pub use options::{Format, Options, PointEncoding};
#[cfg(feature = "groth16")]
pub use prove::{CircomProof, ProveError, SnarkjsReduction, Witness, read_wtns, zkey_curve};
pub use report::{Fault, Report, Section, Span, Verdict};
#[cfg(feature = "setup")]
pub use setup::{Beacon, Contribution, SetupReport};

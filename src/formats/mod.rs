//! Setup, ceremony and key files: readers that check all that they return, and the report of
//! `subgroup-audit` as a call.
//!
//! | To | Call |
//! |---|---|
//! | load a circom key | `read_zkey`, with the feature `groth16` |
//! | prove with it | `read_wtns`, then `Zkey::prove` |
//! | load the first powers of a `.ptau` | [`read_ptau`] |
//! | load Ethereum's KZG setup | [`read_kzg_setup`] |
//! | check a file that another program will load | [`audit`], [`audit_seekable`] |
//! | do that in a browser | [`audit_with_rng`] |
//! | check that a circuit, a ptau, a key and its verifiers belong together | [`audit_together`] |
//! | load a setup whose secret is public, in a test | the module [`insecure`] |

// A parser knows a layout and nothing else: it drives a `Sink`. The stage decodes what it finds, for
// a verifier or a loader. Each paragraph imports only from those above it.
mod digests;
mod error;
mod part;
mod points;

mod curves;
mod input;
mod table;

mod options;

mod report;
mod sink;

mod event;
mod parse;

mod stage;
mod verify;

mod audit;
mod load;

mod compare;

#[cfg(feature = "groth16")]
mod prove;

pub use audit::{audit, audit_seekable, audit_with_rng};
pub use compare::{Files, Progress, Source, audit_together};
pub use curves::{Curve, Group};
pub use error::{Error, ErrorKind};
pub use load::{KzgSetup, Powers, insecure, read_kzg_setup, read_ptau};
#[cfg(feature = "groth16")]
pub use load::{Zkey, read_zkey};
pub use options::{Format, Options, PointEncoding};
#[cfg(feature = "groth16")]
pub use prove::{CircomProof, ProveError, SnarkjsReduction, Witness, read_wtns, zkey_curve};
pub use report::{Beacon, Contribution, Fault, Report, Section, SetupReport, Span, Verdict};

/// There the standard library has no clock and no files.
const IS_BROWSER: bool = cfg!(all(target_family = "wasm", target_os = "unknown"));

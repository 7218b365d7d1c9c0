//! Tests of the public API. They are one binary, so that each group is compiled once.

mod checker;
mod containers;
mod deterministic;
mod encodings;
mod families;
mod hostile;
mod kernel_attack;
mod kernels;
#[cfg(any(feature = "groth16", feature = "poly-commit"))]
mod keys;
mod locate;
mod outer_curves;
#[cfg(any(
    feature = "bls12-376-strong",
    feature = "bls12-377-strong",
    feature = "research-curves"
))]
mod pairings;
mod properties;
mod public;
mod stream;
mod support;
mod toy_curves;
mod unknown_curves;
mod unreduced;
mod vectors;

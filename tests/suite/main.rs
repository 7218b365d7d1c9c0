//! Tests of the public API. They are one binary, so that each group is compiled once.

mod checker;
mod hostile;
mod public;
mod support;
mod toy_curves;
mod vectors;

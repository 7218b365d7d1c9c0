//! The supported curves, one feature each.

#[macro_use]
#[allow(dead_code, unused_macros, reason = "which families are used depends on the features")]
mod family;

#[cfg(test)]
mod tests;

#[cfg(feature = "bls12-376-strong")]
pub mod bls12_376_strong;
#[cfg(feature = "bls12-377")]
mod bls12_377;
#[cfg(feature = "bls12-377-strong")]
pub mod bls12_377_strong;
#[cfg(feature = "bls12-381")]
mod bls12_381;

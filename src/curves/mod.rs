//! The supported curves, one feature each.

#[allow(dead_code, reason = "which families are used depends on the features")]
mod family;

#[cfg(test)]
mod tests;

#[cfg(feature = "bls12-377")]
mod bls12_377;
#[cfg(feature = "bls12-381")]
mod bls12_381;

//! Dai, He, Koshelev, Peng and Yang, "Revisiting subgroup membership testing on pairing-friendly
//! curves via the Tate pairing", step by step on the counting field.
//!
//! The library has its own, rearranged loop, which this one does not measure.

mod exponent;
mod membership;
mod steps;
pub mod tables;
#[cfg(test)]
mod tests;

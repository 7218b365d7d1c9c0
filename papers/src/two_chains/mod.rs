//! El Housni and Guillevic, "Families of SNARK-friendly 2-chains of elliptic curves".

pub mod costs;
mod exponent;
mod lines;
mod loops;
mod miller;
pub mod outer;
mod pairing;
pub mod searches;
mod seeds;
mod short_list;
#[cfg(test)]
mod tests;

#[cfg(feature = "timings")]
pub use {loops::Loop, short_list::Name};

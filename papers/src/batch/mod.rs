//! Koshelev, El Housni and Fotiadis, "Batch subgroup membership testing on pairing-friendly
//! curves". Its algorithm is in the library.

pub mod embedded;
pub mod inspect;
pub mod search;
#[cfg(test)]
mod tests;

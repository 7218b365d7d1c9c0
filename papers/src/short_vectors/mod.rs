//! Dai, Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2 and GT on
//! pairing-friendly curves".

pub mod command;
mod find;
mod notation;
pub mod tables;
#[cfg(test)]
mod tests;

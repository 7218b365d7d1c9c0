//! The other curves of the papers, behind the feature `research-curves`.

pub(super) mod odd_degree;

pub mod bls12_379;
pub mod bls12_380;
pub mod bls12_383;
pub mod bls12_446;
pub mod bls12_461;
pub mod bls12_461_gt_strong;
pub mod bls24_315;
pub mod bls24_509;
pub mod bls48_575;
pub mod bn446;
pub mod bw13_310;
pub mod bw19_286;
pub mod bw6_633;
pub mod bw6_672;
pub mod bw6_764;
pub mod cp12_630;
pub mod cp8_632;
pub mod kss16_330;
pub mod kss18_348;
mod tate_data;

pub use crate::tate::two_pairings::{TateCurve, TateTest};

//! What the curves of one family share: formulas in the seed z, and macros that define a curve.

#[macro_use]
mod field;
#[macro_use]
pub(super) mod tower;
#[macro_use]
mod sextic_tower;
#[macro_use]
mod weierstrass;
#[macro_use]
mod cycle;
#[macro_use]
mod glv;
#[macro_use]
mod pairing;
#[macro_use]
mod g1_only;
#[macro_use]
pub(super) mod target_group;
#[macro_use]
mod profiles;
#[macro_use]
pub(super) mod bls12_pairing;
#[macro_use]
pub(super) mod bn_pairing;
#[macro_use]
pub(super) mod bw6_pairing;

pub(super) mod bls;
pub(super) mod bn;
pub(super) mod const_field;
pub(super) mod short_vectors;
pub(super) mod two_chain;

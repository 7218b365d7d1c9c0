//! What the curves of one family share: formulas in the seed z, generic pairings, and macros.
//!
//! A macro is used only to declare a curve's own types, or to turn its strings into constants. It
//! is given every name that it needs.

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
pub(super) mod glv;
#[macro_use]
pub(super) mod target_group;
#[macro_use]
mod profiles;

pub(super) mod bls;
pub(super) mod bls12_pairing;
pub(super) mod bn;
pub(super) mod bw6_pairing;
pub(super) mod const_field;
pub(super) mod pairing;
pub(super) mod short_vectors;
pub(super) mod two_chain;

//! What gnark stores beside its points, and its verifier trusts.

pub(super) mod lines;
pub(super) mod plonk;

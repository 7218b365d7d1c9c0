//! What the curves of one family share, as formulas in the seed z.

pub(super) mod bls;

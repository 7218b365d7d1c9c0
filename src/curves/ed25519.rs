//! Ed25519, from `ark-ed25519`.
//!
//! Its cofactor 8 does not divide q − 1, so no Tate pairing over F_q decides it. It sums points.

use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed25519::{EdwardsAffine, EdwardsConfig};

impl BatchSubgroupCheck for EdwardsConfig {
    fn edwards() -> Profile<EdwardsAffine> {
        Profile::tuned_edwards().encoded(codec::edwards::default)
    }
}

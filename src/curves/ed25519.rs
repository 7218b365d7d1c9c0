//! Ed25519, from `ark-ed25519`.
//!
//! Its cofactor 8 does not divide q − 1, so no Tate pairing over F_q decides it. A batch sums
//! points, and the exact test takes a square root before its pairing.

use crate::field::Tuned;
use crate::tate::halving::Halving;
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed25519::{EdwardsAffine, EdwardsConfig, Fq};

const HALVING: Halving<Fq> = Halving {
    e: element!("486664"),
    kappa: element!("0xf26edf460a006bbd27b08dc03fc4f7ec5a1d3d14b7d1a82cc6e04aaff457e06"),
    slope: element!("0x6be4f497f9a9c2afc21fa77ad7f4a6ef635a11c7284a9363e9a248ef9c884413"),
};

impl BatchSubgroupCheck for EdwardsConfig {
    fn edwards() -> Profile<EdwardsAffine> {
        Profile::edwards_by::<Tuned>(HALVING.test()).encoded(codec::edwards::default)
    }
}

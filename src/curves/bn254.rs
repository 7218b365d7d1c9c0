//! BN254, from `ark-bn254`.

use super::family::bn;
use crate::profile::{Psi, TargetFacts};
use crate::{Profile, codec};
use ark_bn254::{Bn254, Fq2, g1, g2};

/// The seed is 0x44e992b44a6909f1. These two take 16 additions, where it takes 23.
const SEED_FACTORS: &[i128] = &[4466434575397, 1111773];
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0x2fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d",
        "0x16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba2"
    ]),
    y: element!([
        "0x63cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a",
        "0x7c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3"
    ]),
};

profiles! {
    g1::Config => Profile::tuned_weierstrass().encoded(codec::weierstrass::default),
    g2::Config => Profile::by_psi(PSI, bn::short_vector(SEED_FACTORS)).encoded(codec::weierstrass::default),
    Bn254 => TargetFacts { least_prime: 65537, relation: bn::short_vector(SEED_FACTORS) },
}

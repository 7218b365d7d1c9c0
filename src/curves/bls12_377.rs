//! BLS12-377, from `ark-bls12-377`.

use super::family::bls;
use crate::profile::{Psi, TargetFacts};
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_bls12_377::{Fq, Fq2, G1Affine, G2Affine, g1, g2};
use ark_ff::MontFp;

const SEED: i128 = 0x8508c00000000001;
/// The cube root of unity whose map has the eigenvalue −z² on G1.
const ROOT: Fq = MontFp!(
    "0x1ae3a4617c510eabc8756ba8f8c524eb8882a75cc9bc8e359064ee822fb5bffd1e945779fffffffffffffffffffffff"
);
const PSI: Psi<Fq2> = Psi {
    x: Fq2::new(
        MontFp!(
            "0x9b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002"
        ),
        MontFp!("0x0"),
    ),
    y: Fq2::new(
        MontFp!(
            "0x1680a40796537cac0c534db1a79beb1400398f50ad1dec1bce649cf436b0f6299588459bff27d8e6e76d5ecf1391c63"
        ),
        MontFp!("0x0"),
    ),
};

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::by_cube_root(ROOT, bls::g1(SEED, 12)).encoded(codec::weierstrass::default)
    }

    fn edwards() -> Profile<g1::G1TEAffine> {
        Profile::tuned_edwards().encoded(codec::edwards::default)
    }

    target_profile!(
        ark_bls12_377::Bls12_377,
        TargetFacts { least_prime: 73, relation: bls::frobenius_is_seed(SEED) }
    );
}

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)).encoded(codec::weierstrass::default)
    }
}

//! BLS12-381, from `ark-bls12-381`.

use super::family::bls;
use crate::residue::Bls12BaseField;
use crate::{BatchSubgroupCheck, Profile};
use ark_bls12_381::{Fq, Fq2, G1Affine, G2Affine, g1, g2};
use ark_ff::MontFp;

const SEED: i128 = -0xd201000000010000;
/// The cube root of unity whose map has the eigenvalue −z² on G1.
const ROOT: Fq =
    MontFp!("0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe");
const PSI: [Fq2; 2] = [
    Fq2::new(
        MontFp!("0x0"),
        MontFp!(
            "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"
        ),
    ),
    Fq2::new(
        MontFp!(
            "0x135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2"
        ),
        MontFp!(
            "0x6af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09"
        ),
    ),
];

impl Bls12BaseField for Fq {
    const SEED: i128 = SEED;
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::glv(ROOT, bls::g1(SEED, 12))
    }
}

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        Profile::psi(PSI, bls::frobenius_is_seed(SEED))
    }
}

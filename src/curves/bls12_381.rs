//! BLS12-381, from `ark-bls12-381`.

use super::family::bls;
use crate::profile::{Psi, Removes, TargetFacts};
use crate::residue::Bls12BaseField;
use crate::tate::{ResidueTest, TatePairing};
use crate::{Profile, codec};
use ark_bls12_381::{Fq, Fq2, G1Affine, g1, g2};
use ark_ff::MontFp;

const SEED: i128 = -0xd201000000010000;
/// The cube root of unity whose map has the eigenvalue −z² on G1.
const ROOT: Fq =
    MontFp!("0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe");
const PSI: Psi<Fq2> = Psi {
    x: Fq2::new(
        MontFp!("0x0"),
        MontFp!(
            "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"
        ),
    ),
    y: Fq2::new(
        MontFp!(
            "0x135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2"
        ),
        MontFp!(
            "0x6af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09"
        ),
    ),
};

/// A point of order 3, then a basis of E\[11\].
const TORSION: &[TatePairing<g1::Config>] = &[
    TatePairing::new(ResidueTest::CUBES, MontFp!("0"), MontFp!("2")),
    TatePairing::new(
        ResidueTest::of_order(11),
        MontFp!(
            "0x1943537a80404c4d28321218a29a27e7b08045acd2260948d154ffd077b4ffff9e1d6fb01a327aa8f0f9e47fced10113"
        ),
        MontFp!(
            "0xf1d24bb14bb1565f9e9901f2e88e9b12f04a48649df74fc3c5f1459b46f2d2518029101facf8b359c7e5fef42888613"
        ),
    ),
    TatePairing::new(
        ResidueTest::of_order(11),
        MontFp!(
            "0x62a13aecd982c7cb3d4c7ba9a9e8a08f31793d95b46bb44d4ca82823368ee834fc7b140dd171fb641b07df5edbf7b29"
        ),
        MontFp!(
            "0xae3ed2f24c4d1345132179714c2c3263572a6fea9a59dc32ad1be474241c8ff06a96efcb68474ca1d80a010bd772498"
        ),
    ),
];

impl Bls12BaseField for Fq {
    const SEED: i128 = SEED;
}

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12))
        .filter(&TORSION[..1], Removes { primes: &[3], leaving_none_below: 11 })
        .eisenstein(|p| G1Affine::new_unchecked(p.x * ROOT, p.y))
        .filter(TORSION, Removes { primes: &[3, 11], leaving_none_below: 10177 })
        .encoded(codec::weierstrass::zcash),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)).encoded(codec::weierstrass::zcash),
    ark_bls12_381::Bls12_381 => TargetFacts { least_prime: 4513, relation: bls::frobenius_is_seed(SEED) },
}

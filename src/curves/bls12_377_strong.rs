//! BLS12-377-strong, of Koshelev, El Housni and Fotiadis, with its embedded 2-cycle.
//!
//! The cofactor of G1 is 12 times the square of a 61-bit prime, and that of G2 is prime.

use super::family::{bls, bls12_pairing, const_field::mul};
use crate::profile::{Psi, Removes, TargetFacts};
use crate::residue::Bls12BaseField;
use crate::tate::{ResidueTest, TatePairing};
use crate::{Profile, codec};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = -0x816163471f000001;
/// The cube root of unity whose map has the eigenvalue −z² on G1.
const ROOT: Fq =
    element!("0x870d76a811013f9396f03f95453a8a0c92a4e558e16bcab753d66eda98ea1406767b1f207000004");
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0",
        "0x870d76a811013f9396f03f95453a8a0c92a4e558e16bcab753d66eda98ea1406767b1f207000004",
    ]),
    y: element!([
        "0xf02ac7877cbe177464683650e9a5344c9561581288c99486bb4d0626a2a722b4d8ed29b9fda0f50c7f88cc5ccc92fb",
        "0xf02ac7877cbe177464683650e9a5344c9561581288c99486bb4d0626a2a722b4d8ed29b9fda0f50c7f88cc5ccc92fb",
    ]),
};

/// A basis of E\[2\], then a point of order 3.
const TORSION: &[TatePairing<g1::Config>] = &[
    TatePairing::new(ResidueTest::of_order(2), element!("-1"), element!("0")),
    TatePairing::new(
        ResidueTest::of_order(2),
        element!(
            "0x870d76a811013f9396f03f95453a8a0c92a4e558e16bcab753d66eda98ea1406767b1f207000005"
        ),
        element!("0"),
    ),
    TatePairing::new(ResidueTest::CUBES, element!("0"), element!("1")),
];

impl Bls12BaseField for Fq {
    const SEED: i128 = SEED;
}

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12))
        .filter(TORSION, Removes { primes: &[2, 3], leaving_none_below: 1553806976791259819 })
        .encoded(codec::weierstrass::default),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)).encoded(codec::weierstrass::default),
    Bls12_377Strong => TargetFacts { least_prime: 65537, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "2",
    modulus: "218861136708759775188891310613836036746411077822301829017847726998907212403809134642653598827630925269793361275563",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "13",
    modulus: "7554283343211607082028855435917288596682775933503216046513251104476408840193",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["1", "1"],
    gamma: [
        "0xc44d74156757ffc3388d8ae11e8b8b7432f281a829998b4327b7ab9d15f0583b0570abb3ce44d2d4e501c07031fd2f",
        "0xa7b8bd574485e5ecd74dbad94bd017d41b42437b4e24bd435dd5e5082c7e012369ca94252b029f6188d2bf9778ad7c",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x143e060665c81ead92328433e0075d4d1e0e2978f52fc6d031888dda8c0f2e500273702c6f2726abd042694cb63aab7",
    y: "0x809b68aeb0ab2e86146ef46bed814a41ab4375c2baf0e10b40589db3ec436391dc2ac9e9be0e3a3e9cb46e738b7658",
    cofactor: "0x15cbc3b35a8bdbea13c22f097eaaaaac",
    cofactor_inverse: "0x10b392a66821715a9b84a12f37ec3046f34a2c79b7897ca3e0f072e383fffffe",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: [
        "0xb60318b655eef2d807eda2dd352dd1a4271a6291bbdf244342c6c852a1372caf379d9fec7ca3b91b36ea4003d55556",
        "0xb60318b655eef2d807eda2dd352dd1a4271a6291bbdf244342c6c852a1372caf379d9fec7ca3b91b36ea4003d55555",
    ],
    x: [
        "0xe8170a7a52af616e0627051eb73cd3f3bd38a00417e0cd9dd1a72f638bae28a3b58b4cb5227eb77333a07475eeb2db",
        "0x1619f2c5a9309a50196d18bf899c6a8284e355220af4089cf33fdb599d9c42e395d2994162943cee472a19eb6ca0e9f",
    ],
    y: [
        "0x11283a4c171d3690d404c6f6f483bd90d0dfd67686a0fb452ecf3058e1d0f12e5520fee95bbf7204b35948d1a4305dc",
        "0x2e72c1092d703995b197d04a53439acdd7e65e5c4ec06e3ac7401832090d6f0bd0020ac3d6bb2c8343858f79d8bf43",
    ],
    cofactor: "0x1efe413edc00e025f67d539e62fc0031f5322bad4d374f3256b8b7332bf25750fb2e13ddee088732811788a888f1ccb89d970adb038fa2a3c5c316278e38e5",
    cofactor_inverse: "0x571b1ecb235550a0891d4554b5f87284d2ffb081e7f0bc5aed778e201646b7f",
}

/// The optimal ate pairing on BLS12-377-strong.
pub type Bls12_377Strong = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::D;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}

bls12_glv!(g1::Config, seed: SEED, root: ROOT);
bls12_glv!(g2::Config, seed: SEED, root: Fq2::new(mul(ROOT, ROOT), element!("0")));

embedded_cycle! {
    base: Fr, FrConfig,
    order: {
        limbs: 4, generator: "5",
        modulus: "7554283343211607082028855435917288596508945172782202033204403423099597357057",
    },
    embedded: { b: "13", x: "1", y: "0x4590fa5b0d3c31b758d5f203639b444a72ceae8d20e9d089e86718d4c373236" },
    dual: { b: "5", x: "1", y: "0x2e76e0a8fa887b6f3b91b47b3e34a416f3c7f4ae61845d1ff878f688254944b" },
}

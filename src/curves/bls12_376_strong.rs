//! BLS12-376-strong, of Koshelev, El Housni and Fotiadis, with its embedded 2-cycle.
//!
//! The cofactor of G1 is 12 times the square of a 61-bit prime, and that of G2 is prime.

use super::family::{bls, bls12_pairing, const_field::mul};
use crate::profile::{Psi, Removes, TargetFacts};
use crate::residue::Bls12BaseField;
use crate::tate::{ResidueTest, TatePairing};
use crate::{Profile, codec};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = -0x78383f2600000001;
/// The cube root of unity whose map has the eigenvalue −z² on G1.
const ROOT: Fq =
    element!("0x5d8c8306c5e2da178f682fb2c2734eefbec3352b46f8f231cd3ba4e9779d4bfbd7e2ab600000004");
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0xb9749fbbaadf046f3df90f5d21f18d59e981dc15113c8d2771d38e9683d54ec67315cde9bae9e39aaf9c96b53fc243",
        "0x7258f7ec9c51efa823963d5075f588c2cfee4d439fe2ee6416baa9ea202e808fe4b69f44e94bd10b31703efc2e6d90",
    ]),
    y: element!([
        "0x6d385e2d9a7bf880a126c500aed98399bad0fe9c88674881f6434411e3b243a22d4fe845a0bb7ae4b462d7d52730d0",
        "0xfdc2a366786aca3d189d054ca107c114733139db8c57e5ae800ca80d794b1b1bc819e26b28b9249eaa26d005c490b",
    ]),
};

/// A basis of E\[2\], then a point of order 3.
const TORSION: &[TatePairing<g1::Config>] = &[
    TatePairing::new(ResidueTest::of_order(2), element!("-1"), element!("0")),
    TatePairing::new(
        ResidueTest::of_order(2),
        element!(
            "0x5d8c8306c5e2da178f682fb2c2734eefbec3352b46f8f231cd3ba4e9779d4bfbd7e2ab600000005"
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
        .filter(TORSION, Removes { primes: &[2, 3], leaving_none_below: 1443790552614742699 })
        .encoded(codec::weierstrass::default),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)).encoded(codec::weierstrass::default),
    Bls12_376Strong => TargetFacts { least_prime: 13, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "2",
    modulus: "140867699351615776088493462935449241402760112440026171451958373705062396495480106722266751768707708604082545142443",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "7",
    modulus: "5631470122511379517272145165437617506925656647120516793001660731363795402753",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["2", "1"],
    gamma: [
        "0x3087bcb989805b209120bd6f00e2645617192544b73dd37e90b016d7f6525b682d92874ca07b83e6cc9ca53e4a1f21",
        "0xc23633bb427c92f4944a8ea3deb05bbe1f0874638bfd3b62337cdbfe25fa3c846d36e25003579f945f8df364223f9b",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x660214b095561b5ae5e2eb073120960389f07782ba52048ba29ee222039e2da1b827431b2a461d8e860039d751a3f7",
    y: "0x57ef583c7ecd0b991a573b9baec9e3b7a12cefd887bc32b09d35a7937a488e90779657af955a2b77298907239b95fb",
    cofactor: "0x12d197da70113de1f5a05432aaaaaaac",
    cofactor_inverse: "0xc734c9428876f02e52071aa172f145d8ef65fb6ddfabf961f1f0367fffffffe",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["2", "1"],
    x: [
        "0x30370cf356b80aae7bda73ca59338f4425b3afee6341831ebfa3fe81ff6e7b9d34dc40ce546683bb1c625c44188609",
        "0x75e0b9ebc9bd600226ae40fcdb22d083d029761f4d2fe692794a3458fa88d93f34588e06d634e0415ca6639e197882",
    ],
    y: [
        "0xfe3a7383ee868687961def1b2cadb3682b9a2b9b8c794dc3b34432d94cf9c069691599693bb2c4e14e8b5a3994a6f",
        "0x3e32c7d0391424986e1a67f7832f3289f28a578bd8fa6cb7acdf7d594cd8e953f84930f739f8f84d909be329316d41",
    ],
    cofactor: "0x11393bf9c1ef526067716be032f2717c8c3fa4fba35a1e78507a75bb0b80632638edeef1e7a5ceb3320242eb22141c626414e704f178d1e7cb6f20e38e38e5",
    cofactor_inverse: "0x630d849ab7d54e6e9cfb308b2a1f754b3bed1aa7e6d52f1a1b2071383893182",
}

/// The optimal ate pairing on BLS12-376-strong.
pub type Bls12_376Strong = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::M;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}

bls12_glv!(g1::Config, seed: SEED, root: ROOT);
bls12_glv!(g2::Config, seed: SEED, root: Fq2::new(mul(ROOT, ROOT), element!("0")));

embedded_cycle! {
    base: Fr, FrConfig,
    order: {
        limbs: 4, generator: "10",
        modulus: "5631470122511379517272145165437617506775570403613506737416388388324435296257",
    },
    embedded: { b: "7", x: "1", y: "0x16f07657fc2922c0daa7a211e7dd86c0e4ffde7a399fb08d3c92ee98c002493" },
    dual: { b: "5", x: "1", y: "0x21fe5bfc3edfe176f1882f8c9bbe647f02699f06e52e20d2e406e6af8eac1dd" },
}

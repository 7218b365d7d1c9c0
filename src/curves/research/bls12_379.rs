//! BLS12-379, of El Housni and Guillevic.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = 0x9b04000000000001;
const ROOT: Fq = element!(
    "0x434e417092cfe74f3751d815cbed5d7a087059734ac54ffed0dbce7a53fffffc16c1a9fffffffffffffffffffffffff"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0x1727c57f160ec59deb5856aa687891f443dcc9c3c9723373f4da34f178bab37332cd76d78530e21edd54bac9bea954f",
        "0x592a5f6beb4d96aef2ab9a83e0e990b975264152ef824dc309277cfb082bb8fde01e24976abf34122b1960ee401cce"
    ]),
    y: element!([
        "0x1558a678c6735c3971f9900ca2058b07dced38dcf79c9ad0347aa194a707a44a3a939c1770527bfcb383ac60a666942",
        "0x1558a678c6735c3971f9900ca2058b07dced38dcf79c9ad0347aa194a707a44a3a939c1770527bfcb383ac60a666942"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_379 => TargetFacts { least_prime: 13, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "10",
    modulus: "647455824720115791999401948377863964948475498868568187799869012112522291430466516542182303552703940519176779595777",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "13",
    modulus: "15567573732069904898445906795858855143537221806202697669674256244108007833601",
}

tower! {
    base: Fq,
    beta: "-5",
    xi: ["5", "1"],
    gamma: [
        "0x152bbddfa7836d8cd85efe5d0af3c4f8da092bcf36ff5d32365eddd1e7ee1e752f50671592d92fa94ab099d8afd4c0f",
        "0x2b17478044edb335e6804db3308a8e782a96f7cbff03a6f23c27380c05f33f0db0e87a57c7f311ca1b48a944b94a79f",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x36719af4ed7fe376c933402946ad9605f74617b5c0b4206bf56d99655e74afbad2523d6b89b413485b62b1b3c0d6cdc",
    y: "0x34f5e9aac8250c79ce886023afc1ec8ad2fb59a913a0d26e0532a2fba128644992e875c0d67e446093fb6772f364eba",
    cofactor: "0x1f49f2b0000000000000000000000000",
    cofactor_inverse: "0x15508b7b661800007b332b9500000000ae647fffffffffffd",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: [
        "0x38168bddcfad40c3194ffaf3526c8cf17cd68b4a48748801f93c528974000001a12f4e800000000812e000000000001",
        "0x1d2a71b0c826e43c7dcd6e03a5bd90f8741da49744658e676d1f5e1e84000000d8efa3b33333333765f99999999999a",
    ],
    x: [
        "0x307568e02305325f134c10857186fa707a86d27b8d0e301d55966f5183ee2f288c18aa276c648accaccef1d9b49b11d",
        "0x974da0211d52efba575eed68b914b3c06c059c015d8b23d0bde1c662409c6d3f126a0dca0648e7081702689d0efb7e",
    ],
    y: [
        "0x24051b7e2df23178aeb95bc4c055a2a34b3330da4f338f8b383c11b3a6306c2cde4b7446f1651ca4f9380866d86b48e",
        "0x27e9eb2cbcebeab7ff4208604e7ef3d5778d23640e52d1cdf4596554a34a2d1df6669de09b8bca7a622a16a106ff6f",
    ],
    cofactor: "0x839eb0b8a8a72792da3071ad7183b10db694f4b9f5a818397b6e563dd48e8fcbd2fe22ee71390025e48630b58000005dddd810000000000000000000000001",
    cofactor_inverse: "0x6d8737884a3129604b16bf50e13180b714a633f8ed9cfe9caac821f1db39fd4",
}

/// The optimal ate pairing.
pub type Bls12_379 = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::D;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}

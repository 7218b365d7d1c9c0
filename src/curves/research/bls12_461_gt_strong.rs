//! The GT-strong BLS12-461, as used by Koshelev, El Housni and Fotiadis.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = -0x2080ffffffd7ffc00020;
const ROOT: Fq = element!(
    "0x2299a2d955d34ad8b9cbbced7371873b60350bc5709a93a11a37a363aa052d2ba8ee57607dc9a4f29c71c4a9f02717fde"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0",
        "0x2299a2d955d34ad8b9cbbced7371873b60350bc5709a93a11a37a363aa052d2ba8ee57607dc9a4f29c71c4a9f02717fde"
    ]),
    y: element!([
        "0xec42f08c05f8f08e581736dcfd82743df774d8d6d0d0b65ba1efc384ec0e899f3e6e32ec4a22e7b6d96fa040383615158905b4ff12cd8f727f2",
        "0xec42f08c05f8f08e581736dcfd82743df774d8d6d0d0b65ba1efc384ec0e899f3e6e32ec4a22e7b6d96fa040383615158905b4ff12cd8f727f2"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_461GtStrong => TargetFacts { least_prime: 65537, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 8, generator: "2",
    modulus: "4359635820955017864304567988811248818471609963049181477371460507234735513036879348459253407435266212758650866502407132787091750568703186251",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "11",
    modulus: "555112463124660525123515559384444941458790587046049195802908300774868291312010954613298560001",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["1", "1"],
    gamma: [
        "0xcc8f833db16945e9625068e05e87dd2069ba9340f87afe016ec5593a8608b91258405537a44e3315c05d8a64ddf32eff4b936a6c1434ef3ea8d",
        "0xaa51bed5b701a7fdfa126f9b892407c2a362593eea9653ffbefd1bc557beb49f669f5c901b6012f94df4cdcc00ed6682b1e01001c2172766abe",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "-2",
    x: "0xbf4fd1bcdf84840b084599cdd0c8bf39ed563491ca620c498f27c56306ed8947307975a78f4413b240e3a523ed685f39762e540fb8d4d4d4bd7",
    y: "0x14ee852a6a7312e0d14af43b3207ba4ef0f5fe25c700e7e74768d1ad379a3c2f716aeb412161b1d1bd1a52dea54e59a2d59089e1d268791c9179",
    cofactor: "0x1602b005551f28a952d77d606aaac8ffa80016b",
    cofactor_inverse: "0x1108288941ae29a926cec6a95eda12251b0f9883323196a4653e08f4e3b7d129174aa1de8d08bb",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["-1", "1"],
    x: [
        "0x1008b51b7d5560d7a20568027014413d6427e0d44610737da6c7d6965c21167493e8a216c00a264877e57dcc9cacde3947885398fbbac043483f",
        "0x125ed5037488ff2857c9dba21344725027b142c699307eab68089071fb67e4bf8c5f845c49f3625115e841fd6076f38b4e1c0eeb13a8dcfc6d21",
    ],
    y: [
        "0x91cd7f03413679d214523dae51cdffa2f58cdf4593cb2844b588d779ea46234ff7f5e86ff7661dcbba3f6d9c97976e79ae585c4045138dff5f1",
        "0x92c89d884503ce2e5f9be2d017eca1c64f47d26dcf3ec76400019a72daf41830afb3afcceec8175e8be9a9ca70498807c0316aa566565b381e",
    ],
    cofactor: "0x203b4b32db9a0f34e3c16f6c41c6c54757ec8b0b7222275f3f1394486e2e3843da88b11a5a9141f652cbd1b85de5d9cdb1a0e03211ae8a679ff8597010776f1a5a63056aad5bb476822a86c565",
    cofactor_inverse: "0x242247db104b4e7c14236af21b0af49dbc8575dbeee7e2f61f35e71657aef1feb96c2285ab4d3",
}

/// The optimal ate pairing.
pub type Bls12_461GtStrong = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::D;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}

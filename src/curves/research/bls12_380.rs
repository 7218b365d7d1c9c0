//! BLS12-380, which has an embedded curve of j-invariant 0.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = 0xb504f33499580000;
const ROOT: Fq = element!(
    "0xaaaaaaae30cb2d5b07ccc76e5021deb431c6b5a118f2b48bacb4e8d0446d8f9ca0bef08d3343c1d98b1444621caaaa9"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0x5075af820c141a116c2a1f2c64cd3d07bbed6acc67234f5dc4da14bb098fe9d7ed6878f401fb40023bc90c09c41e5e9",
        "0x999ddc87c3545d2a09ec5ddd80b082bb74ad5e4d461df4cdde7077d4694b20187bd4ee6eca3db372f4b61d39fa7bc60"
    ]),
    y: element!([
        "0x9dd62dede09ee68953e43e1ab042fbe9bb3e375030b05ba992b0217bb64e2a9f3178ad01e13679aae821728932c4800",
        "0x842d346d404658e043eb91bab691c6cc1647e07a4f86779135b0d0584aa9cb78b198ca38f0e3dbb602da356a89f82aa"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_380 => TargetFacts { least_prime: 541, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "3",
    modulus: "1641750260203637492823830375335042399019086924602652348962554408046585330494504909108833674138996541775328631237291",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "17",
    modulus: "28948022333080314141042631673672031409552249400668409757322770660183433543681",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["3", "1"],
    gamma: [
        "0x99ff76f3d0eab306a83eed21c3df555615ad78cb44afdf1a8b601aa55bab1c737444e5e997a20154a1e8c7b6f92ffe3",
        "0x24a6998e4edc062029f79107394f29071dc4deaeb69582264fd620b84618ec987bdd02127a87a57250357efa5d43d15",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "-3",
    x: "0x265681058f696d1f5530e68b07dab25351964e3629559a1d6b4d2289cab0ddaf86a631eebd08e785a8f5853e079db01",
    y: "0x1c50899e339c8a765f0c5e1929c7b1bd5cbd255f594faaadae74c6ce5b55b16345f445465df97a3bf6743c55862be8a",
    cofactor: "0x2aaaaaaaf5d80ae36f30229cef1aaaab",
    cofactor_inverse: "0x21f0ed9a188e1a4ec5782e94d36de42d9ccb1378467effffa",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: [
        "0x9999999cc583a8d47916ebdcceff3a9fb2c07275378b2c56c777cf727ae9eac6ffaaf4f5b6d63494d1b15c2facd9999",
        "0x77777779eef49fc1b3839b0112c682edfcce91e96416e998d407da3c987d0bf01c2fa21471c30c73bf89f25df837778",
    ],
    x: [
        "0x7f9dc7d51346b19148f5760c6bd19dd6a9bc480e43b79dd21b70f1ebee5acbd6a6cb8ee793addf888a90eac82dcdd3e",
        "0x6b291ab2f5c3356fd1b20603ed96d5b110f7f3fda2c3aa55ef09e0adc9cdc4320d86bc590715ee4822f1dc027e229c5",
    ],
    y: [
        "0x71feb830c43a80dd50b45149f5604c8abe717fca378dc12f5a4c60bb90747ed679b949eeda471e31e436646c31fd7e4",
        "0x2c184ba20f8555ccc706156196f18b1bc768f81e21a7c754b4c02470b06d3f120f124775a0740e94c93683a3b2e05b3",
    ],
    cofactor: "0x1c71c71d3a401d0bdb3f2b19000b63a084846a492458c258438652ea89cb482f516a7bace1ab07c542d7681804878b25a04fc6aad62ca765ad5aa05112e38e5",
    cofactor_inverse: "0x39a2a6e5eba231399e8500720429fe0c342ecfe62e565d6f822ae0169e480b52",
}

/// The optimal ate pairing.
pub type Bls12_380 = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::D;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}

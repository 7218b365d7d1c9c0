//! BLS24-315, of El Housni and Guillevic: G1, G2 and GT, without a pairing.

mod tower;

pub use tower::{Fq2, Fq2Config, Fq4, Fq4Config, Fq8, Fq8Config, Fq24, Fq24Config};

use crate::curves::family::{bls, target_group::conjugate};
use crate::profile::{Psi, TargetFacts};
use crate::{BatchSubgroupCheck, Profile};

const SEED: i128 = -0xbfcfffff;
const ROOT: Fq =
    element!("0x130dab75e66410d74163012df52170eb98f15488f36333295b4150f8208fee00bfcffffe");

pub(super) fn by_endomorphism() -> Profile<G1Affine> {
    Profile::by_cube_root(ROOT, bls::g1(SEED, 24))
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 5, generator: "13",
    modulus: "39705142709513438335025689890408969744933502416914749335064285505637884093126342347073617133569",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "7",
    modulus: "11502027791375260645628074404575422495959608200132055716665986169834464870401",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x41a0a424393988da1b2b117076ef6e4f54b344cc46dde3c983603a832cb638dbf4b721710866097",
    y: "0x2e6f83c55deff20227ecdf0db2bb2ebb5d72c8a29010871d3cce9059e83dfb96f2922d5da4e4e5f",
    cofactor: "0x2fe8030000000000",
    cofactor_inverse: "0x196deac0b35923e6a3403df09087ddb30ddebb3740f0b3a7f4976eac14ffffef",
    bls_seed: super::SEED,
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        super::tate_data::profile()
    }
}

const PSI: Psi<Fq4> = Psi {
    x: element!([
        ["0x216de4d3bac0119aefe88febc1499c6344e0e113a8d3a59af52af8b21dfbe6c2105abce40a4d358", "0"],
        ["0", "0"]
    ]),
    y: element!([
        ["0x1970a012939d18f6f263d8d2c1194df0182510ccc40ccfada207e627311f30104740a749fd73ad7", "0"],
        ["0", "0"]
    ]),
};

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        Profile::by_psi(PSI, bls::frobenius_is_seed(SEED))
    }
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq4, scalar: Fr, zero_flag: (),
    a: [["0", "0"], ["0", "0"]],
    b: [
        ["0", "0"],
        ["0", "0xbb6b62e0d9aad15bafe3ee23ebbfcc49a7a9dcb688f071453fd497bdf5d476875ec56258a4ec4f"],
    ],
    x: [
        ["0x12dc7d760035ad92e5411a09c9aee5c9afe26277e4cda18fd652d08590ab18ea7959c0281b3b16", "0x38bf6166d738f87e4a7c7c90ee4c43810d81ef699d75880baa2491417adbca2a09b49659721ef14"],
        ["0x3f78aa48f15bb7299d28baa054fffbf876801afb12b1741339e4cbe4234d47e1426002c2d67cb87", "0x23db8e61cd5d40ba4ef1c4a65d939d85b016cb6c558c0401e556ca8458c05dcc467af9c601bc04b"],
    ],
    y: [
        ["0x49d133eb32f8d0149aece56aa3ead0217918f3bf4a9778df71a8563495e3aa97aeb635f7a2e3010", "0x9aef3e453d268b03c680c3598bfeb67ee3f7fa7e824b8dd66dc875334a62a017da75af243c0496"],
        ["0x166d572f1bc8c36e0596eb7e2b6f540c5600d76fd2784764be70ed7f8dab3abc2c85271c76e0edc", "0x1d3468b461aecf64325b754fcf6cb49b6f218b5cc21b8f725165b5487bf8633a91e916fed036e83"],
    ],
    cofactor: "0x142a76791a4ecf9c5e2d1e9744e1a3d20ecd4e893c629f9a3e8f21811c01446602b3ec97c88db0069213228615137a0dded7e599b628469c774cb87cd287bf73a8d2cc439ffffe00fe2b41efdc3698dd4b373acdeee183eb09e6f58e9055cd34eace3e7e701215b52c02797e31a2c6fe9ac0018b940adf101e0000000001",
    cofactor_inverse: "0xa118f76fa627e07dd75d56fb21652ed28332f1a8cb62400d5cfc71a476ea5a9",
}

target_group! {
    Fq24,
    scalar: Fr,
    inverse: conjugate,
    profile: Profile::by_frobenius::<Fq24>(TargetFacts {
        least_prime: 65537,
        relation: bls::frobenius_is_seed(SEED),
    }),
}

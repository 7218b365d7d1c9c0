//! KSS18-348: G1, G2 and GT, without a pairing.

mod tower;

pub use tower::{Fq3, Fq3Config, Fq6, Fq6Config, Fq18, Fq18Config};

use crate::curves::family::{short_vectors, target_group::conjugate};
use crate::profile::{Psi, TargetFacts};
use crate::{BatchSubgroupCheck, Profile};

const SEED: i128 = 0x1000003ffe02;
const ROOT: Fq = element!(
    "0xc30c4923d187894a65c9d32229ebca04e8a4e5619e40e39b105b26411f070d0a8aabe92abe16fe8f88ae194"
);

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "15",
    modulus: "436857712374078395930663005758751404993683215851180272141288915412463557148414426055585387504617177597711",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 4, generator: "7",
    modulus: "86422207708313935047910808484838084148459808739125020171668853409353524599001",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "3",
    x: "0x9f94ffab2dc6f711ed815130e30ea937fd3e75634f085c5f84d3c5ad8ebb03ade90fea0a21153e0d6b91ca0",
    y: "0x125eaef1e6619b8f2c50c57b75f042623ed715ebf77032f5e7c9894653f009ec4156555c8f96cd16d41b56e",
    cofactor: "0x105555d7fbf4dfefcfaadb57",
    cofactor_inverse: "0x2d381ac68f1e04e7cf45d0620fb753dc506745f28274a6f06eb53b870fd54548",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::by_cube_root(ROOT, short_vectors::kss18(SEED))
    }
}

const PSI: Psi<Fq3> = Psi {
    x: element!([
        "0",
        "0",
        "0xb6dece7a6d81d857b3e4921285a1be27ab72d6cba23980054a0bf04246105d7d354ba12ecff62c376e643f9"
    ]),
    y: element!([
        "0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57b",
        "0",
        "0"
    ]),
};

source_group! {
    g2, G2Affine, G2Projective, base: Fq3, scalar: Fr, zero_flag: (),
    a: ["0", "0", "0"],
    b: ["0", "0", "0x1bdd2f051df05090e3de8f7ea93dfbeddeec6749fa1c90154643608789758e72a5f1b8579ace8c8d7156594"],
    x: [
        "0x510453f266fe805da6d185d378131a253aca916db8d5bb3a0267eb209301473c25c53cd6268ce2e33c62a0b",
        "0x27559aa3c99f96f670680b605c38941152c256b917c5fcde634bf99376c2526e967fa9cfbf84638ba9c98d5",
        "0x1a689938298d6ea98a7132bb52f6bda3033306792e59275e0903398a18b02bfc3343c19cd385501f6a49219",
    ],
    y: [
        "0x7d4179501e63c9917933302f9977eb3ed00241c0ce1e108ea8df000ead9b10c828eff99e019d66154e109ea",
        "0x3b098ed715de7cb532a1efb79ae1b480d083c0916caf3430ab14b7ce2d4db61a123ecf64087dabfab3ab8da",
        "0xc0eee8b495ee7fbee130625f3217e8f90cd23fd49ea0c09a5dcbcc530b9e1e5df520319f5e373d8d1af8ef7",
    ],
    cofactor: "0x97b45096665e76e7ba3cacee6b0b13dedd0e65b2c1c0847eadc0958a7a14c1a9de3ceacbb8adc41acace99122e595fbed8495f73066deccba858181c216ce6a8d97da25355c8773e8ffd205b45b657ae94bd52f365df6ce90be0e6b93c315207b6bff",
    cofactor_inverse: "0x9b676efb04ededf02eb7fc0f7c1e3177e7db27e009b47fa11b640eedec311e44",
}

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        Profile::by_psi(PSI, short_vectors::kss18_frobenius(SEED))
    }
}

target_group! {
    Fq18,
    scalar: Fr,
    inverse: conjugate,
    profile: Profile::by_frobenius::<Fq18>(TargetFacts {
        least_prime: 307,
        relation: short_vectors::kss18_frobenius(SEED),
    }),
}

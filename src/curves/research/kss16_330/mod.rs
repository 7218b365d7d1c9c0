//! KSS16-330: G1, G2 and GT, without a pairing.

mod tower;

pub use tower::{Fq2, Fq2Config, Fq4, Fq4Config, Fq8, Fq8Config, Fq16, Fq16Config};

use crate::curves::family::short_vectors;
use crate::profile::{Psi, TargetFacts};
use crate::{BatchSubgroupCheck, Profile};

const SEED: i128 = -0x3f87007ff;
const ROOT: Fq = element!(
    "0x28e46d9a3e26874872bd1d744ed7a9828415086cd11c2aeeb99daa3f463918c1849d951edbff2d3c89e"
);

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "2",
    modulus: "2122170134488686779110065285098201491111139371181796340240007185175870367019142886063847799313988109",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "5",
    modulus: "116761301224263254651584680126233146650036552005811763865557438646482064264113",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: bool,
    a: "1",
    b: "0",
    x: "0x2f1cda420dbf54124d329f73546765cee15f73ef6c514b9860bb32906d55780eb1be2f78339186b2dca",
    y: "0x2a73b374edc9f0646640f6a4c777ea69f5ca38af51a5482ad0351b4667c4a049f5563575ea01b97b393",
    cofactor: "0x3d948c5f514f23831f4",
    cofactor_inverse: "0x89a2bac3cf65f68fe1f91ece86b6975c984894185032c3285f7ad71cbe367f75",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::by_fourth_root(ROOT, short_vectors::kss16(SEED))
    }
}

const PSI: Psi<Fq4> = Psi {
    x: element!([
        [
            "0",
            "0x337e770e1845597260624660d6ffe97b7fbc6ebb71c7413f3e8d43793cbd5342547b895edb9023c6156"
        ],
        ["0", "0"]
    ]),
    y: element!([
        ["0", "0"],
        [
            "0x2b3d86053ddaa4e3d036b9af088a90d78afbc48c94cac31c9896fbe488900f15873cf39338eb63d3f3f",
            "0"
        ]
    ]),
};

source_group! {
    g2, G2Affine, G2Projective, base: Fq4, scalar: Fr, zero_flag: bool,
    a: [["0", "0"], ["0", "0x1f0c4040f93215ce2703b7a6af9414ba3db1ea8509392bc7e1be6e5999a0c6e1922cbecf6d908d27d07"]],
    b: [["0", "0"], ["0", "0"]],
    x: [
        ["0xa897f947c62474294719c90a6ac0ad07823d6bac9a097911412fcef0ebfe5210441c5523dc6c29ec1b", "0x1b48f4090b4ca753b4fc022098022cdcf029c9d14170a695adb2bf8a9d8bb45b7bbe1f7be35b62b1f78"],
        ["0x29a3d4e9d71d831f22f9df06063cad9b1305ab15be759a6431e1bc289aa1e623d6e2ea0d1dae6f52245", "0x1ebdaf1a9c63de3b5785eefe398e3dcc5e8da3046e43b0e5514f0c5e61d7bdd9cb8292a89e88419352a"],
    ],
    y: [
        ["0xcb7428843daaef04212b120bd20020a80e6c9b7b2bded41a6330224218cbd4f275694aaa8198450951", "0x2206c1bdcec41da8e0f707dea913dcf5f86dd32d400fce22bdd982a4ac33847bf58486e7e66c627e977"],
        ["0x2b1b24e3b7002f17ff104b917b418cb05868e4697fd7ffddc9596ae6c1fbf44db1f40f88e9206a52979", "0x2d21ac35715f405df4e6f2c9b0dd66e604e6aed76e9bf4ab50e72365892b678af8b6768088b4584753d"],
    ],
    cofactor: "0xe0fb374bfc54d4bb918d7baf96556b6d03ee57ba04c757a41cd8a2a224c3be3ce15d214bb5b181d6a777c1a942c91c5043321c716d71758975843dccb0678d4602887bb3a2e8688a2e1baf0240a37d614bf18c3c522192a8b501b895ab83acc1c73e23e9bd0fc6378b6edb72d28b2f6bdc89d37c403e7de2c0f814c76b274f79636aa2c062",
    cofactor_inverse: "0xb6c4e0f9e909494382d062fa42d14eca44337dc25c13cc44d30df06517b7043b",
}

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        Profile::by_psi(PSI, short_vectors::kss16_frobenius(SEED))
    }
}

target_group! {
    Fq16,
    scalar: Fr,
    inverse: |g| Fq16::new(g.c0, -g.c1),
    profile: Profile::by_frobenius::<Fq16>(TargetFacts {
        least_prime: 2,
        relation: short_vectors::kss16_frobenius(SEED),
    }),
}

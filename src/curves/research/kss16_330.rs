//! G1 of KSS16-330.

use crate::Profile;
use crate::curves::family::short_vectors;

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

g1_only! {
    profile: Profile::by_fourth_root(ROOT, short_vectors::kss16(SEED)),
    zero_flag: bool,
    a: "1",
    b: "0",
    x: "0x2f1cda420dbf54124d329f73546765cee15f73ef6c514b9860bb32906d55780eb1be2f78339186b2dca",
    y: "0x2a73b374edc9f0646640f6a4c777ea69f5ca38af51a5482ad0351b4667c4a049f5563575ea01b97b393",
    cofactor: "0x3d948c5f514f23831f4",
    cofactor_inverse: "0x89a2bac3cf65f68fe1f91ece86b6975c984894185032c3285f7ad71cbe367f75",
}

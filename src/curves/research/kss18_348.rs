//! G1 of KSS18-348.

use crate::Profile;
use crate::curves::family::short_vectors;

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

g1_only! {
    profile: Profile::by_cube_root(ROOT, short_vectors::kss18(SEED)),
    zero_flag: (),
    a: "0",
    b: "3",
    x: "0x9f94ffab2dc6f711ed815130e30ea937fd3e75634f085c5f84d3c5ad8ebb03ade90fea0a21153e0d6b91ca0",
    y: "0x125eaef1e6619b8f2c50c57b75f042623ed715ebf77032f5e7c9894653f009ec4156555c8f96cd16d41b56e",
    cofactor: "0x105555d7fbf4dfefcfaadb57",
    cofactor_inverse: "0x2d381ac68f1e04e7cf45d0620fb753dc506745f28274a6f06eb53b870fd54548",
}

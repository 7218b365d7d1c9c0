//! G1 of CP12-630.

use crate::curves::family::short_vectors;
use crate::{BatchSubgroupCheck, Profile};

const VECTOR: [&str; 2] =
    ["1426bca46ad1127796f2287be05ff4007fdfffff", "-1426bca46ad1127796f2287be05ff3ffc0100001"];
const ROOT: Fq = element!(
    "0x1fe5b09cbc22b97fcd53f10aed4c86d6837f940431393f1c6f0720b57c7c05f10dacce7248c9090c821129e936d7f08f845f76e474f433c79a65b8a0c9a09e2b38e92c02331f6888e74b02132ddfa2"
);

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 10, generator: "2",
    modulus: "3051419880277549463028394134640424407246430673737829314299227067248794978471559656364950093961597192559863692077895220004675644029074644582320927117351034593395903743673931406599558763201691",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "13",
    modulus: "39705142709513438335025689890408969744933502416914749335064285505637884093126342347073617133569",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "-1",
    x: "0x214ff0968aede830b4ec72a90f4a4617bb93d46869d5607dce99133f6f44d6bc73dabfc3a2ed966569ff012bbed11b5ae1729daa06f11907f22f0dc286cf2441a2e23d44d32451172fb32e21f43cf1",
    y: "0x19936bfb6e1b4821ff65659cbee50e78d3ea5404674ca5bc08257b00412f66061c576415d2372fea57f2290e230f051864918c98686047f885deeefac197c86384199dac801d41c2edae3ce7bafae3",
    cofactor: "0x935f5e43f8e0a275a5e27da22291f1a858ad9db15c88a0396fbb4c6c34818d089c3417b1f007144",
    cofactor_inverse: "0x46765f939d85ff5511f69b10330e87177423ecc8ff1352988e302b9a67957603a66f1f65efde384",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::by_cube_root(ROOT, short_vectors::listed(VECTOR))
    }
}

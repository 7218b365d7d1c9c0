//! G1 of BLS24-509.

use crate::curves::family::bls;
use crate::{BatchSubgroupCheck, Profile};

const SEED: i128 = -0x800000ffff801;
const ROOT: Fq = element!(
    "0x800008fffbc8bfb95c10064573d512e7608eb809f8837210349069202fc5b46ce35e046a9e458e94683bc19e53f7c63f39dedd94e1dd77d3808"
);

pub(super) fn by_endomorphism() -> Profile<G1Affine> {
    Profile::by_cube_root(ROOT, bls::g1(SEED, 24))
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 8, generator: "2",
    modulus: "1117318659431823073025636112714290574287578746665891511499955392105017110575797004141301693204826524521038882935620747403220713415070534542877391675445931",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 7, generator: "11",
    modulus: "661056599217803307416979259129202170418127684497598259050418817435227475023902005302150447222742727792149508033234329395201",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x118f08cec4c82dcaa9c240b50ec60aaff53da181abb24f4f1bb96c09c696da1ffb1794746cf9a0582e5ed2ecb5689c3d57a6140ee29d099619c455279c82e2d3",
    y: "0xcea0e5bab9b794e3fe69de519830f7c54910fb4adc8f9970f16b3ef58022e04c46291387b5a1b217bea00c067dbaaa4e76f6bd8ba3edc2cd87e7e04d683e515",
    cofactor: "0x155555aaaa805fffaac0154aac",
    cofactor_inverse: "0x100000ffff86f7f91b91967b68b7039a4da04aa9bb1a514334f29df7df1c3fea9d6098fbadd83bdc6aaf0f5cdd142bea3c09ffb",
    bls_seed: super::SEED,
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        super::tate_data::profile()
    }
}

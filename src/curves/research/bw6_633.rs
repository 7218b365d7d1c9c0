//! BW6-633, the outer curve of El Housni and Guillevic over BLS24-315.

use crate::Profile;
use crate::curves::family::bw6_pairing;
use crate::curves::family::two_chain::{GLV, GT_TRACE_0, relation};
use crate::profile::TargetFacts;
use ark_ec::bw6::{BW6, TwistType};
use ark_ff::ark_ff_macros::to_sign_and_limbs;

const SEED: i128 = -0xbfcfffff;
/// The cube roots of unity whose maps have one eigenvalue on G1 and on G2.
const G1_ROOT: Fq = element!(
    "0x3ae0a5bf44ef27340179bf3c1b1d57bfae1f8ba310fd8743c24a07d811f3b8d9abeaa1653f0e462703b0da08e15133e1856a302131162f7bee2f30da626a15980dd9c8e5109d60f3a3f1f25d03333e"
);
const G2_ROOT: Fq = element!(
    "0xeb829701ae703cc8189d8fc5bc0d5de94eb93bba68d5400a972c9301a9e676a7a6bc1f959f964a91d6ee847b142b159c891e20cc8c8dd85bc79f49ddd7580fa528c20a2c3759dbe3a524f7e86cccce"
);

profiles! {
    g1::Config => Profile::by_cube_root(G1_ROOT, relation(SEED, 4, GLV)),
    g2::Config => Profile::by_cube_root(G2_ROOT, relation(SEED, 4, GLV)),
    BW6_633 => TargetFacts { least_prime: 73, relation: relation(SEED, 4, GT_TRACE_0) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 10, generator: "2",
    modulus: "20494478644167774678813387386538961497669590920908778075528754551012016751717791778743535050360001387419576570244406805463255765034468441182772056330021723098661967429339971741066259394985997",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "13",
    modulus: "39705142709513438335025689890408969744933502416914749335064285505637884093126342347073617133569",
}

sextic_tower! {
    base: Fq,
    xi: "2",
    gamma: "0x3ae0a5bf44ef27340179bf3c1b1d57bfae1f8ba310fd8743c24a07d811f3b8d9abeaa1653f0e462703b0da08e15133e1856a302131162f7bee2f30da626a15980dd9c8e5109d60f3a3f1f25d03333f",
    half_odd_part: "0x30a97087e8b529c82e409e89f359ee32eb6e5a779bf8772b0deae884784faf83968c0807d4a2ab3080e20d500b10f82ca1baf18389823900ec88f44f24943eeb3658c15b487b104a22777675256de0689da9a6fa17e14461f3ab82ee6016ed0f3855a2a2d47cc43d9e1bfdf16c899ad927868bf52140066a625aa9826b287191f887d282e9fcc2270e71d2bc9db30da34576b89b827ef6a67fbdfa76399a496802bb8ad57a693099d57f5f899ec76682c0a82fe02e04442c156b6dbccd26923ec1e681bcce5dc6613ccad9b0633312ebbf8cdeb18f220f0917788716d347c9196dee99cc9563312f1ef09a0112",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "4",
    x: "0xca5adae39135d62ef818bf5e9d9ba26d78402f5862e3b454a8631c1b3ee1e2acf02833c70f864dc562ac104e271a0e3651cf3680473e49a0bfe8fd4a974dbd401c1baf955862ccbc702e9be23e8007",
    y: "0x4ad25aef78defa0901b20f415b59b018d6f97584bff7f11eab0c05f1a29fbe6dfd38931b87cfc4ea9ef9bb67d620c4c5e1c834db3bf144fbeb364bc91ef89e8dcfbdae111856eaf201017f21a12e3a",
    cofactor: "0x3ddcf222feafdfb929d07457e986eba85ef08adcf439cdacc35623dffc1785bbcc886ef403000015",
    cofactor_inverse: "0x3e841042c09428245062b11141b87c19a8fadf5bc65432a0c6e358f7064b779350b0f0b06c85cfb",
    root: super::G1_ROOT,
    // A unit times the vector of Table 4 of the paper, carried over to BLS24.
    clearing: [
        "-0x1936b97c27cbe35967d3059f642700021",
        "-0x311e6bd0ba47b9383ccfe7bd62fbe080000000012",
    ],
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "8",
    x: "0xc432be3b1c5d5f604eb5cc501edabe8855c22a1ee1160b38249ecf4b2335a9993dcbb2621c6368f8bca245aea4b4dbf0d8dc1c83e9e230be990b1fbd18097b3e8f7c6a999b54130091b3148ce465a1",
    y: "0x11dc681bdb222532926bd315d2c72e5ada38c5b71eafa66e7974e3b69639a13596fa15c53b7c4e93fbb590a61577d8c4ac1fe37356c4a93c241a90777d18fcae5a9fe0a5a2ab686ac36b90d0a5ff5fb",
    cofactor: "0x3ddcf222feafdfb929d07457e986eba85ef08adcf439cdacc35623dffc1785bbcc886ef403000010",
    cofactor_inverse: "0x1dd1e56eb05729ec986f981be11f7575702dea0dfd2bee7f02553fc84f70b92b684ccb6d9a99f17",
    root: super::G2_ROOT,
    // Frobenius minus 1, divided by the vector of the membership test.
    clearing: [
        "0x284d794884f3069514f17973414fd5fec0500004",
        "0x8d0f287e9b0862eb07ac43dea32f9a007fe00000",
    ],
}

/// The optimal ate pairing on BW6-633.
pub type BW6_633 = BW6<Config>;
/// The parameters of the pairing.
pub type Config = bw6_pairing::Config<g1::Config>;

impl bw6_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const D: u32 = 4;
    const TRACE: u8 = 0;
    const H_T: i64 = -7;
    const H_Y: i64 = -1;
    const TWIST: TwistType = TwistType::M;
    const GT_COFACTOR: &[u64] = &to_sign_and_limbs!("0x4723b9343d4c0de0d7252c009c6fb5790097608b0602e4aa1912044cb37699ceda5b6c8800f1b32f81f802469f331b93d450a19e735e80b838db2b8429307f4b8aaceac3df5006175d3668f445ebeb2bd19504a08cd9f0773482058287e4d9d5234af43c4b0f7cb1ce067067d039d6181aff566a80009d").1;
    type G2 = g2::Config;
    type Fq6 = Fq6Config;
}

//! BW6-672, the outer curve of El Housni and Guillevic over BLS24-315.

use crate::Profile;
use crate::curves::family::bw6_pairing;
use crate::curves::family::two_chain::{GLV, GT_TRACE_3, relation};
use crate::profile::TargetFacts;
use ark_ec::bw6::{BW6, TwistType};
use ark_ff::ark_ff_macros::to_sign_and_limbs;

const SEED: i128 = -0xbfcfffff;
/// The cube roots of unity whose maps have one eigenvalue on G1 and on G2.
const G1_ROOT: Fq = element!(
    "0x27706e2307bc34bc56c9050bd566a9d55d4bbaf7539e896c1686a50fca50b41d81a2292fdeb7970e5276c42ffecc7d9dc79fef3f48965f04dfde409257dabc87ab3197bf58859c05ab70f14323327fc6d9e4fe65"
);
const G2_ROOT: Fq = element!(
    "0x5f1ad10857876a74f902fc79ad2952508b71c04093b095dda85889b760438ee0afbf9b4b9d217829aadc419e7e4505fda88060583094f72d9c80852a3167bfc833cd273e8b8a0247d01d2b553854b55ca8b801a1"
);

profiles! {
    g1::Config => Profile::by_cube_root(G1_ROOT, relation(SEED, 4, GLV)),
    g2::Config => Profile::by_cube_root(G2_ROOT, relation(SEED, 4, GLV)),
    BW6_672 => TargetFacts { least_prime: 13, relation: relation(SEED, 4, GT_TRACE_3) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 11, generator: "3",
    modulus: "10298672283669831003294162666372200112722413308864335408449041451781560030635870917520584453632890853794509234527426523862901218215709508411167619988692340017052754441213777163725504913151409615827435527",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "13",
    modulus: "39705142709513438335025689890408969744933502416914749335064285505637884093126342347073617133569",
}

sextic_tower! {
    base: Fq,
    xi: "3",
    gamma: "0x27706e2307bc34bc56c9050bd566a9d55d4bbaf7539e896c1686a50fca50b41d81a2292fdeb7970e5276c42ffecc7d9dc79fef3f48965f04dfde409257dabc87ab3197bf58859c05ab70f14323327fc6d9e4fe66",
    half_odd_part: "0x94a70ea50003721a16ba2a8fabf90090de05f092903c643bbbb2baff3b39b2bacf78736c9b1f2628a0949048d166641cd5fa69a3bf689d3b603830eec3fda6835744219758a30c16e823777c33d31c841440138416fb2780335e62a3b9d57446de8e085d24b8199b2db564262d42eaad796dfbe3ba83c8b5682fbf7a93593a05f40de40c040e8802e7608afe54cc80c1aa1dffea9e194c473a7529a08877f1af1b67b1d2520a3b874a97eabf96c88a8654aceb6531346169468dfa9ad7e50f00e5ae571132803df7a3207753188d7681e39377aaba889ae3491b220a38ab8133ecc872ca1b2bd01da98d20d5f74ed710511ba4add17bb584009c055",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "-4",
    x: "0x7379e221d47fd6fcb52f4dd316cae710d43f06d0b23c0467df96dbde64692a791068ee30bc7ac3df0e049b336a08d95b1f776ae0dc9db8b2273d277084b547bcbb01d035d8ae81ee087413d5ac5c1db5571db1da",
    y: "0x5bd98d9ce85f774094c26238b1c016a079dfad8882d29b27ef1be37dcf6c5b78f4eab51ce4db9ad3dd2863f59ef8816647e7ccd3a6e55ee40e363b26e76895eecae3a246a9222a7d901bf9f8ff3a8ab6a06ded4a",
    cofactor: "0x1c45f4dd621ef2d2fcb3679c8afb11d42058dea9eb323f6e7241a76a6cde4520a8e3cee167742c8cb8012f000d",
    cofactor_inverse: "0x3b5d683680f8703a4f8e9716d82cafee6b7a5a04c179e6ddd6655ceae31d64b7a589be49cb73b24",
    root: super::G1_ROOT,
    // A unit times the vector of Table 4 of the paper, carried over to BLS24.
    clearing: [
        "0xc4aac5cfd5396716410746225e6a9ff48ffe4",
        "-0x1672e2ab8fdfa9066a7464081dbb3fd3c64717e55f0fea10014",
    ],
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "0x2cd9150e75168a65c5440081d62ffeb74d947e67f7c50a6dea4a64ed0e316baa1075ec2929485a67ff1bac9a29b08133d00ac5327db91cbb7eca41e98316296ff4ff94ff4c0534c47e84b432c92d11b680df0001",
    x: "0x59adf671686cc9db62931006134a93418243240ef5fb77c96e359beb2b278ecdf4443e23d9ff2deaf9544b43107ccad653d67c9cbc81bac4c72f75036c93079afe6809f658ed3fa27bedc5e4e86ef26f24e15df5",
    y: "0x3850a019bacbe1876b762d7059ff11f077e6f27382c261869d52565de2667661ebdd080d31928eab1025ce6fdd5e62ef5c44d470a80132ca7080fa16bf31d31b0cf738e355f0b9ce110fa35fe9a02de0dc17053e",
    cofactor: "0x1c45f4dd621ef2d2fcb3679c8afb11d42058dea9eb323f6e7241a76a6cde4520a8e3cee167742c8cb801560009",
    cofactor_inverse: "0x4527e2e8b45a77e31a5b1e693551f3942b7f7981fc4132d507866a8ad78ffc409f9930103e6fefa",
    root: super::G2_ROOT,
    // A unit times the vector of Table 4 of the paper, carried over to BLS24.
    clearing: [
        "-0x1672e2ab8fdfa9066a7464081dbb3fd40d81364849afe10fff4",
        "0xc4aac5cfd53967164078d1e59895600de0018",
    ],
}

/// The optimal ate pairing on BW6-672.
pub type BW6_672 = BW6<Config>;
/// The parameters of the pairing.
pub type Config = bw6_pairing::Config<g1::Config>;

impl bw6_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const D: u32 = 4;
    const TRACE: u8 = 3;
    const H_T: i64 = 5111800;
    const H_Y: i64 = 0;
    const TWIST: TwistType = TwistType::D;
    const GT_COFACTOR: &[u64] = &to_sign_and_limbs!("0xedbff21d71883ff846d7a471b874a27cf63c2e38d43df9e90fc3071c7105271423fd3e974d69b867558b998a90aa1cd9399eec4aaca17ebb2ad6a1dff12cc379876d6f291c9d0cca08d0d0b37383564343ec09c1118830ff0373b14053a11aaf7143dc18dcb958467c3f8405ad17ec5d547254166806ed0af449cea86d9e9002b").1;
    type G2 = g2::Config;
    type Fq6 = Fq6Config;
}

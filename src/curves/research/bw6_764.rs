//! BW6-764, the outer curve of El Housni and Guillevic over BLS12-379.

use crate::Profile;
use crate::curves::family::bw6_pairing;
use crate::curves::family::two_chain::{GLV, GT_TRACE_3, relation};
use crate::profile::TargetFacts;
use ark_ec::bw6::{BW6, TwistType};
use ark_ff::ark_ff_macros::to_sign_and_limbs;

const SEED: i128 = 0x9b04000000000001;
/// The cube roots of unity whose maps have one eigenvalue on G1 and on G2.
const G1_ROOT: Fq = element!(
    "0x1fd01b5dd6f4083d4879e365312a71d540b85d1f2eea309125a1bb4bbed8273bf5722f8f0cfa860ae8a95df276824155ebd326c8d05c458154a824595e01cd2ddb40bd7b2f5ef1e5808d5d3186d2d42f06f17f1e1e1e204e56ed2d2d2d2d2e9"
);
const G2_ROOT: Fq = element!(
    "0x9475d50b4072d11cd32d539791a9a8087066e91aac8dc46da14ccc87f5f900ce9ad55735ec815ad8088131530133e6dfec7cd1ad051b4edcf8e3607e119d2cbe6c8171a9cc94c200bba1b5fbdd2d3156d694f1e1e1e1ea713012d2d2d2d2d9b"
);

profiles! {
    g1::Config => Profile::by_cube_root(G1_ROOT, relation(SEED, 2, GLV)),
    g2::Config => Profile::by_cube_root(G2_ROOT, relation(SEED, 2, GLV)),
    BW6_764 => TargetFacts { least_prime: 19, relation: relation(SEED, 2, GT_TRACE_3) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 12, generator: "2",
    modulus: "68329444329132864467197568511618182454014420331056460436975631002437675229068809106541898992803088028958632075576179474454705413190143815496594695210093719775938505552919338551925737771092989947112892199011722292890815739205779589",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 6, generator: "10",
    modulus: "647455824720115791999401948377863964948475498868568187799869012112522291430466516542182303552703940519176779595777",
}

sextic_tower! {
    base: Fq,
    xi: "2",
    gamma: "0x9475d50b4072d11cd32d539791a9a8087066e91aac8dc46da14ccc87f5f900ce9ad55735ec815ad8088131530133e6dfec7cd1ad051b4edcf8e3607e119d2cbe6c8171a9cc94c200bba1b5fbdd2d3156d694f1e1e1e1ea713012d2d2d2d2d9c",
    half_odd_part: "0xb2ca46a818f4d101cd1330149d26682004ed370e964a4396e1aa257405eb6e9e1021fcc618a81742eef5947f050f9080c5e3424e158828998ed205669397f65b60adb6ec018a01ccacd022e261bf5011fbb99c6118b64b3935c46ef4c605c699cc1fd3d376bdaf8f913fb27654c9f96ff91ca6179c54d5d205b9ad1c8839a410ddd18bdebbae63a9e3a79df74a62fd43a919c3a85e8e6ef0959997d79f8e5ba8d269c7ea4202ae3707c0de88c2f12454cc02665e32f1d0bb3daa1384804e96a8f1086cb65c6ced7d5be69db666ee1705e04918290ff53e3927668a76e2d74e3304123b166caa1641063a5629ac7a7ec725465115ae56b56892c5c9ab9ef2ad18cecf0a330b33a3775511d4f7736be48bf016001168088b1a000000047cbf",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x21f4c5e85c14a2c1ebc72a4340dce61dd59793a93835c14e39afcb77fdc78f396f4bf0364522d3fb09b750b17058c84840ce215fd98aa5aeb6cc62e229906ffce1875339366ad8c8a0b41004311cc551e8358b81713816b7d5dec2c129b8099",
    y: "0x433c83dfbedc3d185b4f243ae671548e5c0bccfb40556b0cc0426ad92d4131227e14a9e9619a0bc7d33548ce2ed968c9353a62a6dece1410dbc7a59e943d661a5f537f7d5a48850f4d7e23d8cd42001fdb5d4a00b4a38d48a2f5787d545a214",
    cofactor: "0x2adad3aaad7a604836364d7cb416f109e975f93d545c65015af46cadfddc00010416b15700000005c0a6000000000009c",
    cofactor_inverse: "0x3cd29d106fd8fbaaa60bc1cda322c7a34b0dc886ff87797c453b9a7a64ba83a189f3d52840e4b06e39ead89176323f2",
    root: super::G1_ROOT,
    // A unit times the vector of Table 4 of the paper.
    clearing: [
        "-0x63bbb591000000062b38c00000000013e",
        "0x2430c2298558c0006e5dd70acfffffffffffffffffffffff4c",
    ],
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "2",
    x: "0x1f5f0226d5ad94197d08d5e82a1803e3cda8fa0a42c3eaeb0c96199928311422eef9e86e038f2a622189d53b8c5852c86add33e251e43ca9bb60acb60c475ae82089e650bb2304ffa1fceb96e6f34f44eff7734b9cba34c0dd735bc7b053e25",
    y: "0x51272a12231d32386f2c7c60b266098653f8a83d4e36c69de671f3b1e7b009d4d4cd70dd27b92d0e0f4473ef314c1ba7fb151adfe4f92260acb0a949fb8da2a06f9f3987653b81571e9e3b986978a2194d8dced39621857dc0fee0872995d5c",
    cofactor: "0x2adad3aaad7a604836364d7cb416f109e975f93d545c65015af46cadfddc00010416b15700000005c0a6000000000008b",
    cofactor_inverse: "0x3201520fc39506d7adef0a105523a0a5ec5d54306af1fd63b8463ccbd3449c62d773ce39b1b9285307de012ab440a9f",
    root: super::G2_ROOT,
    // A unit times the vector of Table 4 of the paper.
    clearing: [
        "0x63bbb590fffffff9d4c73fffffffffed3",
        "0x2430c2298558c00074999263dfffffffffffffffffffffff6e",
    ],
}

/// The optimal ate pairing on BW6-764.
pub type BW6_764 = BW6<Config>;
/// The parameters of the pairing.
pub type Config = bw6_pairing::Config<g1::Config>;

impl bw6_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const D: u32 = 2;
    const TRACE: u8 = 3;
    const H_T: i64 = -25;
    const H_Y: i64 = 3;
    const TWIST: TwistType = TwistType::M;
    const GT_COFACTOR: &[u64] = &to_sign_and_limbs!("0x1e2d920dcd1681e9d99c424dd5bdac1f977b3994313a9507c314c91d758dd047016648dad15ed1acacd7b6b564379e25d044f0680b58a5c48164861d566721892ae4de045c346b6958e85ca9c6178e13f875f37de3cedea33e5509d526ac6e51c70a5af68045c44ebca8badeba4658105e4b22ed6903d94040b359f8f8c073f76212e1b00000887ce29c000000004495").1;
    type G2 = g2::Config;
    type Fq6 = Fq6Config;
}

//! BW6-761, from `ark-bw6-761`.

use super::family::two_chain::{GLV, GT_TRACE_3, relation};
use crate::profile::TargetFacts;
use crate::{Profile, codec};
use ark_bw6_761::{BW6_761, Fq, g1, g2};

const SEED: i128 = 0x8508c00000000001;
/// The cube roots of unity whose maps have one eigenvalue on G1 and on G2.
const G1_ROOT: Fq = element!(
    "0x531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a"
);
const G2_ROOT: Fq = element!(
    "0xcfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000060"
);

profiles! {
    g1::Config => Profile::by_cube_root(G1_ROOT, relation(SEED, 2, GLV)).encoded(codec::weierstrass::default),
    g2::Config => Profile::by_cube_root(G2_ROOT, relation(SEED, 2, GLV)).encoded(codec::weierstrass::default),
    BW6_761 => TargetFacts { least_prime: 37, relation: relation(SEED, 2, GT_TRACE_3) },
}

//! BW6-767, from `ark-bw6-767`.

use super::family::two_chain::{GLV, GT_TRACE_0, relation};
use crate::profile::TargetFacts;
use crate::{Profile, codec};
use ark_bw6_767::{BW6_767, Fq, g1, g2};

const SEED: i128 = -0xd201000000010000;
/// The cube roots of unity whose maps have one eigenvalue on G1 and on G2.
const G1_ROOT: Fq = element!(
    "0x4a7108dc56f65caaa3748933617f8fb542e1d6e9ef88f166a011051b5f65b0b728456c117f8e93508e38b5b4682991ce3dae358b1b36f832f0bb174392eb6c806d9cd8a33550dbe01e63601ff328f27c5a594f723162ca74e40326ccf309a81a"
);
const G2_ROOT: Fq = element!(
    "0x771b41608b23c7794b115723886a2df808bed1f9c66dcdb90e7cc73e27e4b623e18d74f38e36d2caf9cec03fda2570c9e7eab35195b74e60d53e17e33528b590f1f38e4d008b27c130fbfe0a419624bdfdf611c4016f444849383e1d40b90cc"
);

profiles! {
    g1::Config => Profile::by_cube_root(G1_ROOT, relation(SEED, 2, GLV)).encoded(codec::weierstrass::default),
    g2::Config => Profile::by_cube_root(G2_ROOT, relation(SEED, 2, GLV)).encoded(codec::weierstrass::default),
    BW6_767 => TargetFacts { least_prime: 13, relation: relation(SEED, 2, GT_TRACE_0) },
}

//! CP6-782, from `ark-cp6-782`.

use super::family::two_chain::{GT_TRACE_0, relation};
use crate::profile::{Psi, TargetFacts};
use crate::{Profile, codec};
use ark_cp6_782::{CP6_782, Fq3, g1, g2};

const SEED: i128 = 0x8508c00000000001;
const PSI: Psi<Fq3> = Psi {
    x: element!([
        "0x32347a73ebd101ad2924eb7986cc18026463f8ddb4d5a00b1845ea0632f4edf2ad7070861f92ff0d99aaa91fb9a67f22e6d825e1125b4657a0239a842a6b3238f54c6b169d73720d228adfac02652213ab0ad1b83d921c9175c00f5522a24816b5ab",
        "0x0",
        "0x0"
    ]),
    y: element!([
        "0x3848c4d2263babf8941fe959283d8f526663bc5d176b746af0266a7223ee72023d07830c728d80f9d78bab3596c8617c579252a3fb77c79c13201ad533049cfe6a399c2f764a12c4024bee135c065f4d26b7545d85c16dfd424adace79b57b942ae8",
        "0x0",
        "0x0"
    ]),
};
/// (2A + z − 1, 1 − A). The vector of GT would accept points of order 2 and 5 here.
const G2_VECTOR: [[i8; 3]; 2] = [[2, 1, -1], [-1, 0, 1]];

profiles! {
    g1::Config => Profile::tuned_weierstrass().encoded(codec::weierstrass::default),
    g2::Config => Profile::by_psi(PSI, relation(SEED, 2, G2_VECTOR)),
    CP6_782 => TargetFacts { least_prime: 65537, relation: relation(SEED, 2, GT_TRACE_0) },
}

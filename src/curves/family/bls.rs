//! BLS curves of embedding degree k = 12, 24 or 48, with r = z^(k/3) − z^(k/6) + 1.
//!
//! The tests are those of Bowe (ePrint 2019/814) and Scott (ePrint 2021/1130), in the form of
//! Table 4 of Dai, Lin, Zhao and Zhou.

use crate::exact::Relation;
use ark_ec::scalar_mul::double_and_add_affine;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use num_bigint::BigInt;

/// z^(k/6)·P + φ(P) = O. This map has degree r, so its kernel is G1 and nothing more.
pub(crate) fn g1(seed: i128, embedding_degree: u32) -> Relation {
    let z = BigInt::from(seed);
    let power = (2..embedding_degree / 6).fold(Relation::new([seed]), |sum, _| sum.then(&z, [0]));
    power.then(&z, [0, 1])
}

/// z·Q − ψ(Q) = O on G2, and likewise with Frobenius on GT.
pub(crate) fn frobenius_is_seed(seed: i128) -> Relation {
    Relation::new([seed, -1])
}

/// |z − 1|·P is a member, since the cofactor (z − 1)²/3 has rank 2
/// (El Housni and Guillevic, Corollary 1).
pub(crate) fn clear_g1_cofactor<C: SWCurveConfig>(point: &Affine<C>, seed: i128) -> Affine<C> {
    let exponent = seed.abs_diff(1);
    double_and_add_affine(point, [exponent as u64, (exponent >> 64) as u64]).into()
}

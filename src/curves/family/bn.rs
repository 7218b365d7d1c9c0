//! BN curves. G1 is the whole curve.

use crate::exact::Relation;

/// The short vector (z + 1, z, z, −2z) of Dai, Lin, Zhao and Zhou, for G2 and GT, where z is the
/// product of `factors`.
pub(crate) fn short_vector(factors: &[i128]) -> Relation {
    let (last, others) = factors.split_last().expect("the seed has a factor");
    let scaled = |sum: Relation, factor: &i128| sum.then(&(*factor).into(), [0]);
    others.iter().fold(Relation::new([1, 1, 1, -2]), scaled).then(&(*last).into(), [1])
}

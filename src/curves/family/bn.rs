//! BN curves. G1 is the whole curve.

use crate::exact::Relation;

/// The short vector (z + 1, z, z, −2z) of Dai, Lin, Zhao and Zhou, for G2 and GT.
pub(crate) fn short_vector(seed: i128) -> Relation {
    Relation::new([1, 1, 1, -2]).then(&seed.into(), [1])
}

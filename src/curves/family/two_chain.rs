//! Outer curves over a BLS12 or BLS24 curve with seed z: the BW6 family and CP6-782.
//!
//! Their short vectors are combinations of A = (z − 1)(z^d − 2)/3, z and 1, where d is 2 over BLS12
//! and 4 over BLS24. They have norm r. The vectors printed by El Housni and Guillevic have norm 3r,
//! and accept points of order 3.

use crate::exact::Relation;
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::AdditiveGroup;
use ark_ff::biginteger::arithmetic::find_naf;

/// The coefficients of A, z and 1.
type Entry = [i8; 3];

/// (A − 1, −A − z), for G1 and G2 of every BW6 curve.
pub(crate) const GLV: [Entry; 2] = [[1, 0, -1], [-1, -1, 0]];
/// (A + z, A − 1), for GT where the trace, reduced modulo r and then z, is 3.
pub(crate) const GT_TRACE_3: [Entry; 2] = [[1, 1, 0], [1, 0, -1]];
/// (A − 1, A + z), for GT where it is 0.
pub(crate) const GT_TRACE_0: [Entry; 2] = [[1, 0, -1], [1, 1, 0]];

/// With u = (z − 1)/3, the entry αA + βz + γ is u·(α·z^d − 2α + 3β) + β + γ.
pub(crate) fn relation(seed: i128, d: u32, vector: [Entry; 2]) -> Relation {
    let (z, u) = (seed.into(), ((seed - 1) / 3).into());
    let start = Relation::new(vector.map(|[alpha, _, _]| alpha));
    (1..d)
        .fold(start, |sum, _| sum.then(&z, [0]))
        .then(&z, vector.map(|[alpha, beta, _]| 3 * beta - 2 * alpha))
        .then(&u, vector.map(|[_, beta, gamma]| beta + gamma))
}

/// l₀·P + l₁·φ(P), each l given as whether it is positive and its limbs. The ladder is our own
/// because P is outside the subgroup, so nothing may be reduced modulo r.
pub(crate) fn clear_cofactor<C: SWCurveConfig>(
    point: &Affine<C>,
    root: C::BaseField,
    vector: [(bool, &[u64]); 2],
) -> Affine<C> {
    let Some((x, y)) = point.xy() else { return *point };
    let images = [*point, Affine::new_unchecked(root * x, y)];
    // The spare limb takes the carry of the non-adjacent form.
    let forms = vector.map(|(positive, limbs)| (positive, find_naf(&[limbs, &[0]].concat())));
    let mut sum = Projective::<C>::ZERO;
    for bit in (0..forms[0].1.len().max(forms[1].1.len())).rev() {
        sum.double_in_place();
        for (image, (positive, form)) in images.iter().zip(&forms) {
            if let Some(&digit @ (1 | -1)) = form.get(bit) {
                sum += if (digit > 0) == *positive { *image } else { -*image };
            }
        }
    }
    sum.into_affine()
}

//! Many claims that two pairs have one ratio, tested by one product of pairings.

use super::coins::weights;
use crate::coins::Coins;
use alloc::{vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup, pairing::Pairing};
use ark_ff::Zero;

/// ([a, b], [c, d]) claims that none is the identity, and that e(a, d) = e(b, c).
pub(crate) type Claim<E> = ([<E as Pairing>::G1Affine; 2], [<E as Pairing>::G2Affine; 2]);

/// For a few claims on members. True ones pass, and others with probability at most 2^-128.
pub(crate) fn all_hold<E: Pairing>(claims: &[Claim<E>], coins: &mut Coins) -> bool {
    // The terms of one point of G2 share a Miller loop.
    let (mut left, mut right): (Vec<E::G1>, Vec<E::G2Affine>) = (vec![], vec![]);
    for (&([a, b], [c, d]), weight) in
        claims.iter().zip(weights::<E::ScalarField>(claims.len(), coins))
    {
        if a.is_zero() || b.is_zero() || c.is_zero() || d.is_zero() {
            return false;
        }
        for (p, q) in [(a * weight, d), (-(b * weight), c)] {
            if let Some(place) = right.iter().position(|&other| other == q) {
                left[place] += p;
            } else {
                left.push(p);
                right.push(q);
            }
        }
    }
    let product = E::multi_miller_loop(E::G1::normalize_batch(&left), right);
    E::final_exponentiation(product).is_some_and(|value| value.is_zero())
}

#[cfg(all(test, feature = "bn254"))]
mod tests {
    use super::*;
    use crate::setup::same_ratio;
    use crate::testing::coins;
    use ark_bn254::{Bn254, Fr, G1Affine, G2Affine};

    fn claim(g1: [i8; 2], g2: [i8; 2]) -> Claim<Bn254> {
        (
            g1.map(|k| (G1Affine::generator() * Fr::from(k)).into()),
            g2.map(|k| (G2Affine::generator() * Fr::from(k)).into()),
        )
    }

    fn pass(claims: &[Claim<Bn254>]) -> bool {
        let verdict = all_hold::<Bn254>(claims, &mut coins(1));
        assert_eq!(verdict, claims.iter().all(|&(g1, g2)| same_ratio::<Bn254>(g1, g2)));
        verdict
    }

    #[test]
    fn every_point_of_every_ratio_counts() {
        let numbers = [[1, 2, 3, 6], [5, 10, 3, 6], [1, 2, 6, 12], [7, 7, 3, 3], [2, 6, 4, 12]];
        let claims = |numbers: [[i8; 4]; 5]| numbers.map(|[a, b, c, d]| claim([a, b], [c, d]));
        assert!(pass(&claims(numbers)) && pass(&[]));
        for place in 0..20 {
            let mut wrong = numbers;
            wrong[place / 4][place % 4] += 1;
            assert!(!pass(&claims(wrong)), "{wrong:?}");
        }
    }

    #[test]
    fn errors_of_two_ratios_do_not_cancel() {
        assert!(!pass(&[claim([1, 3], [1, 2]), claim([1, 1], [1, 2])]));
        assert!(!pass(&[claim([1, 2], [1, 3]), claim([2, 1], [3, 1])]));
    }

    #[test]
    fn identities_have_no_ratio_although_their_pairings_agree() {
        for (g1, g2) in [([0, 0], [1, 2]), ([1, 2], [0, 0]), ([0, 1], [0, 1]), ([1, 0], [1, 0])] {
            assert!(!pass(&[claim([1, 2], [1, 2]), claim(g1, g2)]));
        }
    }
}

//! The test of Ed25519 by halving, against the multiplication by r.

use crate::support::{checker, is_killed_by_r, members};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ed25519::{EdwardsAffine, Fq, Fr};
use ark_ff::PrimeField;
use batch_subgroup::{Method, is_member};

#[test]
fn each_of_the_eight_cosets_gets_its_verdict_alone_and_in_lanes() {
    let generator_of_torsion = (2..)
        .filter_map(|y| EdwardsAffine::get_point_from_y_unchecked(Fq::from(y), true))
        .map(|point| point.mul_bigint(Fr::MODULUS).into_affine())
        .find(|point| !point.mul_bigint([4]).into_affine().is_zero())
        .unwrap();
    let bases = [members::<EdwardsAffine>(40), vec![EdwardsAffine::zero()]].concat();
    let coset = |base: EdwardsAffine| {
        (0..8).map(move |i| (generator_of_torsion.mul_bigint([i]) + base).into_affine())
    };
    // Rotated, so that each lane sees each coset.
    let mut points = Vec::new();
    for (i, base) in bases.into_iter().enumerate() {
        points.extend(coset(base).cycle().skip(i % 8).take(8));
    }
    let outside = Vec::from_iter((0..points.len()).filter(|&i| !is_killed_by_r(&points[i])));
    assert_eq!(outside.len(), 7 * 41);
    assert!(points.iter().enumerate().all(|(i, point)| is_member(point) != outside.contains(&i)));
    let found = checker(0).method(Method::Exact).find_invalid(&points);
    assert_eq!(Vec::from_iter(found.iter().map(|invalid| invalid.index)), outside);
}

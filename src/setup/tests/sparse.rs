use crate::setup::sparse::{Term, add_terms};
use alloc::{vec, vec::Vec};
use ark_bls12_381::{Fr, G1Affine, G1Projective};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field, PrimeField, UniformRand};
use ark_std::rand::Rng;

#[test]
fn sparse_sums_match_one_multiplication_for_each_term() {
    let rng = &mut ark_std::test_rng();
    let [p, q, s] = [(); 3].map(|()| G1Affine::rand(rng));
    let points = [p, -p, p, (p + p).into_affine(), G1Affine::zero(), q, s];
    let (half, long) = (Fr::from(Fr::MODULUS_MINUS_ONE_DIV_TWO), Fr::rand(rng));
    let sizes =
        [Fr::ZERO, Fr::ONE, 2.into(), 15.into(), 17.into(), Fr::from(2).pow([200]), half, long];
    for (sums, len) in [(1, 0), (1, 1), (1, 40), (5, 60), (200, 300)] {
        let terms = Vec::from_iter((0..len).map(|_| {
            let size = sizes.get(rng.gen_range(0..10)).copied().unwrap_or_else(|| Fr::rand(rng));
            let scalar = if rng.r#gen() { size } else { -size }.into_bigint();
            Term::<Fr> { sum: rng.gen_range(0..sums), point: rng.gen_range(0..7), scalar }
        }));
        let mut found = vec![q; sums as usize];
        let mut expected = vec![q.into_group(); sums as usize];
        for term in &terms {
            expected[term.sum as usize] += points[term.point as usize].mul_bigint(term.scalar);
        }
        add_terms(&mut found, &points, &terms).unwrap();
        assert_eq!(found, G1Projective::normalize_batch(&expected), "{len} terms");
    }
}

use crate::setup::quotient::Coset;
use crate::setup::root_of_unity;
use alloc::vec::Vec;
use ark_bls12_381::{Fr, G1Affine, G1Projective};
use ark_ff::{Field, UniformRand};

#[test]
fn the_sum_of_moments_matches_their_definition() {
    let rng = &mut ark_std::test_rng();
    let points = Vec::from_iter((0..4).map(|_| G1Affine::rand(rng)));
    let (g, coset) = (root_of_unity::<Fr>(5, 8).unwrap(), Coset::new(4).unwrap());
    // The second ρ is the inverse of a node, where the closed form divides by zero.
    for (rho, count) in [(Fr::rand(rng), 4), (Fr::rand(rng), 3), (g.pow([5]), 4), (g.pow([5]), 3)] {
        let weight = |j: u64| (0..count).map(|i| (rho * g.pow([2 * j + 1])).pow([i])).sum::<Fr>();
        let expected: G1Projective = (0..).zip(&points).map(|(j, &p)| p * weight(j)).sum();
        let part = |points, start| coset.moments((points, start), rho, count == 4).unwrap();
        assert_eq!(part(&points[..1], 0) + part(&points[1..], 1), expected * Fr::from(-2));
    }
}

/// The scalars come a block at a time.
#[test]
fn a_long_list_has_the_sums_of_its_parts() {
    let (points, rho) = (super::doublings::<G1Affine>(2500), Fr::from(super::TAU));
    let coset = Coset::new(4096).unwrap();
    type Sum<'a> = &'a dyn Fn(&[G1Affine], usize) -> Option<G1Projective>;
    let sums: [Sum<'_>; 2] =
        [&|points, start| coset.moments((points, start), rho, false), &|points, start| {
            crate::setup::wires::evaluate(points, start, rho)
        }];
    for sum in sums {
        let parts = sum(&points[..1200], 7).unwrap() + sum(&points[1200..], 1207).unwrap();
        assert_eq!(sum(&points, 7), Some(parts));
    }
}

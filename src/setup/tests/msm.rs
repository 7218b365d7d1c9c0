use super::super::msm::{Scalars, weighted_sums};
use super::super::{coins, msm};
use super::*;
use crate::batch::HasProfile;
use crate::coins::Coins;
use alloc::vec;
use ark_bls12_381::{Fr, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, UniformRand};

fn matches_the_plain_sum<T: Point<ScalarField = Fr>>(lens: &[usize]) {
    let rng = &mut rng(1);
    for &len in lens {
        // The logarithms repeat and cancel, and the scalars have their extremes.
        let mut draw = |i: usize, period: usize| match i % period {
            1 => -Fr::ONE,
            2 => Fr::ZERO,
            3 => Fr::ONE,
            _ => Fr::rand(rng),
        };
        let (logs, scalars): (Vec<_>, Vec<_>) = (0..len).map(|i| (draw(i, 5), draw(i, 7))).unzip();
        let sum: Fr = logs.iter().zip(&scalars).map(|(log, scalar)| *log * scalar).sum();
        assert_eq!(msm(&multiples::<T>(&logs), &scalars), Some(T::generator() * sum), "{len}");
    }
}

#[test]
fn the_msm_matches_the_plain_sum() {
    matches_the_plain_sum::<G1Affine>(&[0, 1, 2, 3, 9, 40, 150, 700, 5000]);
    matches_the_plain_sum::<G2Affine>(&[1, 100]);
}

#[test]
fn the_msm_refuses_a_point_off_the_curve_and_stops_at_the_shorter_list() {
    let points = [G1Affine::generator(), off_curve()];
    assert_eq!(msm(&points, &[Fr::ONE; 2]), None);
    assert_eq!(msm(&points, &[Fr::ONE]), Some(points[0].into()));
    assert_eq!(msm(&points[..1], &[Fr::ONE; 2]), Some(points[0].into()));
}

#[test]
fn every_bit_of_a_short_scalar_counts_in_every_block() {
    let (generator, law) = (G1Affine::generator(), G1Affine::profile().law);
    for (bits, len) in [(1, 5), (2, 50), (63, 9), (64, 300), (12, (1 << 18) + 3)] {
        let scalar = |i: usize| (i as u64).wrapping_mul(TAU) >> (64 - bits) | 1 << (bits - 1);
        let sums = weighted_sums(&law, [&vec![generator; len]], &mut |range| Scalars {
            limbs: range.map(scalar).collect(),
            bits,
        });
        let sum: Fr = (0..len).map(|i| Fr::from(scalar(i))).sum();
        assert_eq!(sums, Ok([generator * sum]), "{bits}");
    }
}

#[test]
fn coefficients_fill_their_bits_and_no_more() {
    let coins = &mut Coins::new([1; 32]);
    for (bits, all) in [(1, [1, 0, 0]), (64, [!0, 0, 0]), (129, [!0, !0, 1])] {
        let (mut ones, mut zeros, mut limbs) = ([0; 3], [0; 3], [0; 3]);
        for _ in 0..64 {
            coins::fill(&mut limbs, bits, coins);
            (0..3).for_each(|i| (ones[i], zeros[i]) = (ones[i] | limbs[i], zeros[i] | !limbs[i]));
        }
        assert_eq!((ones, zeros), (all, [!0; 3]));
    }
}

use super::super::msm::{Scalars, weighted_sum};
use super::super::table::Table;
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
fn the_msm_refuses_a_point_off_the_curve_and_lists_of_different_lengths() {
    let points = [G1Affine::generator(), off_curve()];
    assert_eq!(msm(&points, &[Fr::ONE; 2]), None);
    assert_eq!(msm(&points[..1], &[Fr::ONE]), Some(points[0].into()));
    assert_eq!(msm(&[points[0]; 2], &[Fr::ONE]), None);
    assert_eq!(msm(&points[..1], &[Fr::ONE; 2]), None);
}

#[test]
fn every_bit_of_a_short_scalar_counts_in_every_block() {
    let (generator, law) = (G1Affine::generator(), G1Affine::profile().law);
    for (bits, len) in [(1, 5), (2, 50), (63, 9), (64, 300), (12, (1 << 18) + 3)] {
        let scalar = |i: usize| (i as u64).wrapping_mul(TAU) >> (64 - bits) | 1 << (bits - 1);
        let points = vec![generator; len];
        let sums = weighted_sum(&law, Table::side_by_side(&points, 1), &mut |range| Scalars {
            limbs: range.map(scalar).collect(),
            bits,
        });
        let sum: Fr = (0..len).map(|i| Fr::from(scalar(i))).sum();
        assert_eq!(sums, Ok(vec![generator * sum]), "{bits}");
    }
}

#[test]
fn rows_are_summed_column_by_column_and_hold_every_pair() {
    let (points, law) = (powers_of::<G1Affine>(TAU, 23), G1Affine::profile().law);
    for (len, width) in [(2, 2), (23, 2), (5, 5), (6, 5), (21, 5), (23, 5), (23, 9)] {
        let rows = Table::overlapping(&points[..len], width);
        let mut plain = Vec::from_iter(points[..len].windows(width).step_by(width - 1));
        plain.extend(((len - 1) % (width - 1) > 0).then(|| &points[len - width..len]));
        assert!(plain.iter().enumerate().all(|(i, row)| rows.part(i..i + 1).points == *row));

        let scalar = |i: usize| 1000 * i as u64 + 7;
        let column = |c| plain.iter().enumerate().map(move |(i, row)| row[c] * Fr::from(scalar(i)));
        let sum = weighted_sum(&law, rows, &mut |range| Scalars {
            limbs: range.map(scalar).collect(),
            bits: 20,
        });
        assert_eq!(sum, Ok((0..width).map(|c: usize| column(c).sum()).collect()), "{len} {width}");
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

use super::super::lagrange::Domain;
use super::super::{Block, Lagrange, check_lagrange, root_of_unity};
use super::*;
use crate::Reason::{NotInSubgroup, NotOnCurve};
use crate::plan::Method;
use alloc::vec;
use ark_bls12_381::Fr;
use ark_ec::AffineRepr;
use ark_ff::FftField;

fn root(size: usize) -> Fr {
    root_of_unity(5, size).unwrap()
}

fn nodes(size: usize, shift: u64) -> Vec<Fr> {
    (0..size as u64).map(|j| root(size).pow([j]) * Fr::from(shift)).collect()
}

/// Lagrange's polynomials at τ, by their definition.
fn block_on(nodes: &[Fr]) -> Vec<G1Affine> {
    let value = |x: &Fr| {
        let others = || nodes.iter().filter(|y| *y != x);
        others().map(|y| Fr::from(TAU) - y).product::<Fr>()
            / others().map(|y| *x - y).product::<Fr>()
    };
    multiples(&Vec::from_iter(nodes.iter().map(value)))
}

fn block(size: usize) -> Vec<G1Affine> {
    block_on(&nodes(size, 1))
}

#[test]
fn a_block_passes_only_with_its_own_root_and_order() {
    let (powers, wrong) = (powers_of(TAU, 20), Err(Error::new(Part::Block, Fault::NotLagrange)));
    for mut checker in [seeded(1), Checker::deterministic(), seeded(1).method(Method::Exact)] {
        for size in [1, 2, 16] {
            let mut block = block(size);
            assert_eq!(checker.check_lagrange(&powers, &block, root(size)), Ok(()));
            block[size - 1] = -block[size - 1];
            assert_eq!(checker.check_lagrange(&powers, &block, root(size)), wrong);
        }
        let mut block = block(16);
        assert_eq!(checker.check_lagrange(&powers, &block, root_of_unity(7, 16).unwrap()), wrong);
        block.swap(3, 12);
        assert_eq!(checker.check_lagrange(&powers, &block, root(16)), wrong);
    }
}

#[test]
fn bad_arguments_and_bad_points_are_named() {
    let (mut powers, mut block) = (powers_of(TAU, 8), block(8));
    let bad_domain = Err(Error::new(Part::Block, Fault::BadDomain));
    for (size, root) in [(0, Fr::ONE), (6, root(8)), (8, root(4)), (8, root(16)), (1, 0.into())] {
        assert_eq!(check_lagrange(&powers, &block[..size], root), bad_domain);
    }
    let too_short = Err(Error::new(Part::Powers, Fault::TooShort));
    assert_eq!(check_lagrange(&powers[..7], &block, root(8)), too_short);
    block[0] = plus(block[0], order_3());
    let verdict = check_lagrange(&powers, &block, root(8));
    assert_eq!(verdict, at(Part::Block, 0, Fault::Invalid(NotInSubgroup)));
    powers[7] = off_curve();
    let verdict = check_lagrange(&powers, &block, root(8));
    assert_eq!(verdict, at(Part::Powers, 7, Fault::Invalid(NotOnCurve)));
}

#[test]
fn roots_of_unity_are_those_of_arkworks_for_its_generator() {
    assert_eq!(root_of_unity(7, 1 << 20), Fr::get_root_of_unity(1 << 20));
    for (generator, size) in [(7, 0), (7, 3), (4, 8), (0, 1)] {
        assert_eq!(root_of_unity::<Fr>(generator, size), None);
    }
}

#[test]
fn the_weights_are_geometric_sums_even_at_a_pole() {
    let (domain, nodes) =
        (Domain::split(8, root(4), 25.into()), [nodes(4, 1), nodes(4, 25)].concat());
    for rho in [Fr::from(3), root(4), Fr::ONE / nodes[6]] {
        let sums =
            Vec::from_iter(nodes.iter().map(|x| (0..8).map(|i| (rho * x).pow([i])).sum::<Fr>()));
        for range in [0..8, 1..3, 3..6, 5..8] {
            assert_eq!(domain.unwrap().weights(rho, range.clone()), sums[range]);
        }
    }
    assert!(Domain::split(8, root(4), root(4)).is_err());
}

/// Blocks of 1 to 16 points, in pieces that straddle them.
fn streamed(powers: &[G1Affine], blocks: &[G1Affine], len: usize) -> Vec<Block<G1Affine>> {
    let mut stream = Lagrange::new(&mut seeded(1), len).unwrap();
    stream.buffer_len = 3;
    (0..5).for_each(|log| stream.expect_block(1 << log, root(1 << log)).unwrap());
    blocks.chunks(5).for_each(|piece| stream.blocks(piece));
    powers.chunks(7).for_each(|piece| stream.powers(piece));
    stream.finish()
}

#[test]
fn a_stream_judges_each_block_by_itself() {
    let (powers, blocks) = (powers_of::<G1Affine>(TAU, 20), [1, 2, 4, 8, 16].map(block).concat());
    let differ = |logs: &[usize]| {
        Vec::from_iter(
            (0..5).map(|log| if logs.contains(&log) { Block::Differs } else { Block::Matches }),
        )
    };
    assert_eq!(streamed(&powers, &blocks, 16), differ(&[]));
    assert_eq!(streamed(&powers, &blocks, 1000), differ(&[]));
    for (index, point) in [(0, off_curve()), (2, powers[0]), (7, powers[0]), (30, powers[0])] {
        let mut blocks = blocks.clone();
        blocks[index] = point;
        assert_eq!(streamed(&powers, &blocks, 16), differ(&[(index + 1).ilog2() as usize]));
    }
    assert_eq!(streamed(&powers, &blocks[..30], 16), differ(&[4]));
    assert_eq!(streamed(&powers, &[&blocks[..], &powers[..1]].concat(), 16), differ(&[4]));
    assert_eq!(streamed(&powers[..14], &blocks, 16), differ(&[4]));
    assert_eq!(streamed(&[&powers[..4], &powers[5..]].concat(), &blocks, 16), differ(&[3, 4]));
}

#[test]
fn a_top_block_implies_the_missing_power() {
    let (powers, mut blocks) =
        (powers_of::<G1Affine>(TAU, 16), [1, 2, 4, 8, 16].map(block).concat());
    let top = |blocks: &[G1Affine]| streamed(&powers[..15], blocks, 15)[4];
    assert_eq!(top(&blocks), Block::IfNextPowerIs(powers[15]));
    // The block of the same powers, with the identity for the last.
    for (point, node) in blocks[15..].iter_mut().zip(nodes(16, 1)) {
        *point = (*point - powers[15] * (node / Fr::from(16))).into();
    }
    assert_eq!(top(&blocks), Block::IfNextPowerIs(G1Affine::zero()));
    blocks.swap(20, 21);
    assert!(matches!(top(&blocks), Block::IfNextPowerIs(x) if !x.is_zero() && x != powers[15]));
}

#[test]
fn a_split_block_passes_with_its_shift() {
    let block = block_on(&[nodes(4, 1), nodes(4, 25)].concat());
    let mut stream = Lagrange::new(&mut seeded(1), 8).unwrap();
    stream.powers(&powers_of::<G1Affine>(TAU, 8));
    for shift in [25, 5] {
        stream.expect_split_block(8, root(4), shift.into()).unwrap();
        stream.blocks(&block);
    }
    assert_eq!(stream.finish(), vec![Block::Matches, Block::Differs]);
}

#[test]
fn a_stream_needs_secret_coins_that_meet_the_level() {
    let high = seeded(1).security_bits(223);
    for mut checker in [Checker::deterministic(), seeded(1).method(Method::Exact), high] {
        assert!(Lagrange::<G1Affine>::new(&mut checker, 1 << 31).is_none());
    }
}

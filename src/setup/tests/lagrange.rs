use super::super::lagrange::Domain;
use super::super::{Lagrange, Ratio, check_lagrange, root_of_unity};
use super::*;
use crate::Reason::{NotInSubgroup, NotOnCurve};
use crate::plan::Method;
use alloc::{boxed::Box, vec};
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

#[test]
fn a_long_piece_of_a_block_has_the_weights_of_its_place() {
    let (domain, rho) = (Domain::new(8192, root(8192)).unwrap(), Fr::from(3));
    let sum: Fr = domain.weights(rho, 3000..8000).into_iter().sum();
    let g = G1Affine::generator();
    assert_eq!(domain.sum(rho, 3000, &vec![g; 5000]), Some(g * sum));
}

fn tau() -> Ratio<G1Affine> {
    Ratio { part: Part::G1, test: Box::new(|[a, b]| a * Fr::from(TAU) == b), context: vec![] }
}

/// Which of the blocks of 1 to 16 points fail, in pieces that straddle them.
fn failing(blocks: &[G1Affine], first: G1Affine, padded: Option<G1Affine>) -> Vec<usize> {
    let mut stream = Lagrange::new(&mut seeded(1), 16).unwrap();
    stream.buffer_len = 3;
    (0..5).for_each(|log| stream.expect(1 << log, root(1 << log)).unwrap());
    blocks.chunks(5).for_each(|piece| stream.extend(piece));
    let verdicts = stream.finish(&tau(), first, padded);
    assert_eq!(verdicts.len(), 5);
    (0..5).filter(|&log| !verdicts[log]).collect()
}

/// The block of the same powers, with the identity for the last.
fn padded(nodes: &[Fr]) -> Vec<G1Affine> {
    let top = powers_of::<G1Affine>(TAU, nodes.len())[nodes.len() - 1];
    let leading = |x: &Fr| nodes.iter().filter(|y| *y != x).map(|y| *x - y).product::<Fr>();
    let points = block_on(nodes).into_iter().zip(nodes);
    points.map(|(point, x)| (point - top * leading(x).inverse().unwrap()).into()).collect()
}

#[test]
fn a_stream_judges_each_block_by_itself() {
    let (g, blocks) = (G1Affine::generator(), [1, 2, 4, 8, 16].map(block).concat());
    assert_eq!(failing(&blocks, g, None), [0; 0]);
    for (index, point) in [(0, off_curve()), (0, -g), (2, g), (7, g), (30, g)] {
        let mut blocks = blocks.clone();
        blocks[index] = point;
        assert_eq!(failing(&blocks, g, None), [(index + 1).ilog2() as usize]);
    }
    assert_eq!(failing(&blocks[..30], g, None), [4]);
    assert_eq!(failing(&[&blocks[..], &[g]].concat(), g, None), [4]);
    assert_eq!(failing(&blocks, -g, None), [0, 1, 2, 3, 4]);
    assert_eq!(failing(&Vec::from_iter(blocks.iter().map(|&point| -point)), -g, None), [0; 0]);
}

#[test]
fn a_block_that_is_wrong_in_one_power_alone_fails() {
    let (g, blocks) = (G1Affine::generator(), [1, 2, 4, 8, 16].map(block).concat());
    for power in 0..8 {
        let mut blocks = blocks.clone();
        for (point, x) in blocks[7..].iter_mut().zip(nodes(8, 1)) {
            *point = (*point + g * x.pow([8 - power])).into();
        }
        assert_eq!(failing(&blocks, g, None), [3], "{power}");
    }
}

#[test]
fn errors_of_two_blocks_do_not_cancel() {
    // Alone, each changes its equation by (ρ − 1) times the error.
    let (g, mut stream) = (G1Affine::generator(), Lagrange::new(&mut seeded(1), 1).unwrap());
    (0..2).for_each(|_| stream.expect(1, Fr::ONE).unwrap());
    stream.extend(&multiples(&[3, -1].map(Fr::from)));
    assert_eq!(stream.finish(&tau(), g, None), [false; 2]);
}

#[test]
fn only_a_top_block_that_lacks_a_power_may_be_padded() {
    let (powers, lower) = (powers_of::<G1Affine>(TAU, 16), [1, 2, 4, 8].map(block).concat());
    let top = |top: &[G1Affine], last| failing(&[&lower, top].concat(), powers[0], last);
    let mut short = padded(&nodes(16, 1));
    assert_eq!(top(&block(16), Some(powers[14])), [0; 0]);
    assert_eq!(top(&short, Some(powers[14])), [0; 0]);
    assert_eq!(top(&short, None), [4]);
    assert_eq!(top(&short, Some(powers[15])), [4]);
    assert_eq!(top(&short[..15], Some(powers[14])), [4]);
    short.swap(5, 6);
    assert_eq!(top(&short, Some(powers[14])), [4]);
}

#[test]
fn a_split_block_passes_with_its_shift() {
    let (powers, block) = (powers_of(TAU, 7), padded(&[nodes(4, 1), nodes(4, 25)].concat()));
    for shift in [25, 5] {
        let mut stream = Lagrange::new(&mut seeded(1), 8).unwrap();
        stream.expect_split(8, root(4), shift.into()).unwrap();
        stream.extend(&block);
        assert_eq!(stream.finish(&tau(), powers[0], Some(powers[6])), [shift == 25]);
    }
}

#[test]
fn a_stream_needs_secret_coins_that_meet_the_level() {
    let high = seeded(1).security_bits(223);
    for mut checker in [Checker::deterministic(), seeded(1).method(Method::Exact), high] {
        assert!(Lagrange::<G1Affine>::new(&mut checker, 1 << 31).is_none());
    }
    let at = |bits| Lagrange::<G1Affine>::new(&mut seeded(1).security_bits(bits), 1 << 31);
    assert!(at(221).is_some() && at(222).is_none());
}

#[test]
fn a_domain_has_a_power_of_two_of_distinct_nodes() {
    let mut exponent = num_bigint::BigUint::from(-Fr::ONE);
    exponent /= 3_u8;
    assert!(Domain::new(3, Fr::GENERATOR.pow(exponent.to_u64_digits())).is_err());
    assert!(Domain::split(8, root(4), 25.into()).is_ok());
    for (size, shift) in [(9, 25.into()), (8, 0.into()), (8, root(4))] {
        assert!(Domain::split(size, root(4), shift).is_err());
    }
}

#[test]
fn without_coins_a_block_is_transformed() {
    let mut checker = seeded(1);
    checker.settings.source = crate::engine::CoinSource::Missing;
    assert_eq!(checker.check_lagrange(&powers_of(TAU, 4), &block(4), root(4)), Ok(()));
}

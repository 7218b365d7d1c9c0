use super::super::{check_powers, same_ratio};
use super::*;
use crate::Reason::{Identity, NotInSubgroup, NotOnCurve};
use crate::decode::BatchPairing;
use crate::engine::CoinSource;
use crate::plan::Method;
use Fault::{Invalid, NotNextPower};
use ark_bls12_381::{Bls12_381, G2Affine};
use ark_ec::AffineRepr;

fn check(g1: &[G1Affine], g2: &[G2Affine]) -> Result<(), Error> {
    seeded(1).check_powers::<Bls12_381>(g1, g2)
}

fn with<T: Copy>(points: &[T], changes: &[(usize, T)]) -> Vec<T> {
    let mut points = points.to_vec();
    changes.iter().for_each(|&(index, point)| points[index] = point);
    points
}

#[test]
fn powers_pass_at_any_length_from_two() {
    for tau in [2, TAU] {
        let (g1, g2) = (powers_of(tau, 300), powers_of(tau, 40));
        for (in_g1, in_g2) in [(2, 2), (3, 2), (2, 3), (300, 40)] {
            assert_eq!(check_powers::<Bls12_381>(&g1[..in_g1], &g2[..in_g2]), Ok(()));
        }
        assert_eq!(check(&g1[..1], &g2), Err(Error::new(Part::G1, Fault::TooShort)));
        assert_eq!(check(&g1, &[]), Err(Error::new(Part::G2, Fault::TooShort)));
    }
}

#[test]
fn tau_is_not_1_or_minus_1() {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    for (g1, g2) in [([p, p], [q, q]), ([p, -p], [q, -q])] {
        assert_eq!(check(&g1, &g2), at(Part::G1, 1, Fault::PublicSecret));
        let streamed = seeded(1).stream_powers::<Bls12_381>(g1, g2).map(drop);
        assert_eq!(streamed, at(Part::G1, 1, Fault::PublicSecret));
    }
}

#[test]
fn each_fault_is_named_at_its_first_place() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 12), powers_of::<G2Affine>(TAU, 5));
    for index in [0, 1, 2, 7, 11] {
        let hidden = plus(g1[index], order_3());
        for (point, reason) in
            [(hidden, NotInSubgroup), (off_curve(), NotOnCurve), (G1Affine::zero(), Identity)]
        {
            let verdict = check(&with(&g1, &[(index, point)]), &g2);
            assert_eq!(verdict, at(Part::G1, index, Invalid(reason)));
        }
        let negated = with(&g1, &[(index, -g1[index])]);
        assert_eq!(check(&negated, &g2), at(Part::G1, index.max(1), NotNextPower));
    }
    let two_faults = with(&g1, &[(4, g1[5]), (9, off_curve())]);
    assert_eq!(check(&two_faults, &g2), at(Part::G1, 4, NotNextPower));

    let outside = (1..).find_map(|x| G2Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    for index in [0, 1, 2, 4] {
        for (point, reason) in [(outside, NotInSubgroup), (G2Affine::zero(), Identity)] {
            let verdict = check(&g1, &with(&g2, &[(index, point)]));
            assert_eq!(verdict, at(Part::G2, index, Invalid(reason)));
        }
    }
    assert_eq!(check(&g1, &with(&g2, &[(4, g2[3])])), at(Part::G2, 4, NotNextPower));
    assert_eq!(check(&g1[..2], &powers_of(TAU + 1, 2)), at(Part::G1, 1, NotNextPower));
    assert_eq!(check(&powers_of(0, 9), &powers_of(0, 2)), at(Part::G1, 1, Invalid(Identity)));
}

fn long_lists<E: BatchPairing>(error: E::G1Affine, fault: Fault) {
    let (g1, g2) = (doublings::<E::G1Affine>(60_000), doublings::<E::G2Affine>(12_000));
    assert_eq!(seeded(2).check_powers::<E>(&g1, &g2), Ok(()));
    // These errors cancel in a plain sum.
    let changes = [(777, plus(g1[777], error)), (20_000, (g1[20_000] - error).into())];
    assert_eq!(seeded(3).check_powers::<E>(&with(&g1, &changes), &g2), at(Part::G1, 777, fault));
    let swapped = with(&g2, &[(9000, g2[9001]), (9001, g2[9000])]);
    assert_eq!(seeded(4).check_powers::<E>(&g1[..2], &swapped), at(Part::G2, 9000, NotNextPower));
}

#[test]
fn cancelling_errors_in_long_lists_are_found() {
    long_lists::<Bls12_381>(G1Affine::generator(), NotNextPower);
    long_lists::<Bls12_381>(order_3(), Invalid(NotInSubgroup));
}

#[test]
#[cfg(feature = "bls12-377")]
fn an_even_cofactor_hides_nothing() {
    let order_2 = ark_bls12_377::G1Affine::new_unchecked((-1).into(), 0.into());
    long_lists::<ark_bls12_377::Bls12_377>(order_2, Invalid(NotInSubgroup));
}

#[test]
#[cfg(feature = "bn254")]
fn a_cofactor_of_one_spares_no_ratio() {
    long_lists::<ark_bn254::Bn254>(ark_bn254::G1Affine::generator(), NotNextPower);
}

#[test]
fn a_pairing_is_blind_to_the_cofactor_but_same_ratio_is_not() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 3), powers_of::<G2Affine>(TAU, 2));
    let (hidden, g2) = ([g1[0], plus(g1[1], order_3())], [g2[0], g2[1]]);
    assert!(super::super::ratio::pairings_agree::<Bls12_381>(hidden, g2));
    assert!(same_ratio::<Bls12_381>([g1[1], g1[2]], g2));
    for wrong in [hidden, [g1[0], g1[2]], [G1Affine::zero(); 2], [off_curve(); 2]] {
        assert!(!same_ratio::<Bls12_381>(wrong, g2));
    }
    assert!(!same_ratio::<Bls12_381>([g1[0], g1[1]], [G2Affine::zero(); 2]));
}

#[test]
fn every_source_of_coins_and_every_method_gives_the_same_verdicts() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 6), powers_of::<G2Affine>(TAU, 4));
    let mut without_coins = seeded(1);
    without_coins.settings.source = CoinSource::Missing;
    let methods = [Method::Exact, Method::TwoStep].map(|method| seeded(1).method(method));
    let levels = [223, 224, u32::MAX].map(|bits| seeded(1).security_bits(bits));
    let sources = [without_coins, Checker::deterministic()];
    for mut checker in sources.into_iter().chain(methods).chain(levels) {
        let mut check = |g1: &[_], g2: &[_]| checker.check_powers::<Bls12_381>(g1, g2);
        assert_eq!(check(&g1, &g2), Ok(()));
        assert_eq!(check(&with(&g1, &[(5, g1[0])]), &g2), at(Part::G1, 5, NotNextPower));
        assert_eq!(check(&g1, &with(&g2, &[(3, g2[0])])), at(Part::G2, 3, NotNextPower));
        let hidden = with(&g1, &[(3, plus(g1[3], order_3()))]);
        assert_eq!(check(&hidden, &g2), at(Part::G1, 3, Invalid(NotInSubgroup)));
    }
}

#[test]
fn when_the_system_fails_the_level_is_that_of_hashed_coins() {
    crate::coins::tests::SYSTEM_FAILS.set(true);
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 30), powers_of::<G2Affine>(TAU, 2));
    for index in 15..30 {
        let mut checker = Checker::new().insecure_test_level(1);
        let verdict =
            checker.check_powers::<Bls12_381>(&with(&g1[..=index], &[(index, g1[0])]), &g2);
        assert_eq!(verdict, at(Part::G1, index, NotNextPower));
    }
}

#[test]
fn a_stream_has_no_gap_between_chunks_and_keeps_its_error() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 11), powers_of::<G2Affine>(TAU, 6));
    let streamed = |g1: &[G1Affine], g2: &[G2Affine], chunk_len: usize| {
        let mut checker = seeded(1);
        let stream = checker.stream_powers::<Bls12_381>([g1[0], g1[1]], [g2[0], g2[1]]);
        let mut stream = stream.unwrap().chunk_len(chunk_len);
        let mut verdicts = Vec::from_iter(g1[2..].chunks(3).map(|piece| stream.extend_g1(piece)));
        verdicts.extend([stream.extend_g2(&g2[2..]), stream.finish()]);
        assert!(verdicts.windows(2).all(|pair| pair[0].is_ok() || pair[0] == pair[1]));
        verdicts.pop().unwrap()
    };
    for chunk_len in [0, 4, usize::MAX] {
        assert_eq!(streamed(&g1, &g2, chunk_len), Ok(()));
        // The list starts afresh at `index`, so that one pair alone is bad.
        for index in 2..11 {
            let broken = [&g1[..index], &g1[..11 - index]].concat();
            assert_eq!(streamed(&broken, &g2, chunk_len), at(Part::G1, index, NotNextPower));
        }
        let broken = [&g2[..4], &g2[..2]].concat();
        assert_eq!(streamed(&g1, &broken, chunk_len), at(Part::G2, 4, NotNextPower));
    }
}

#[test]
fn an_error_in_an_early_chunk_outlives_the_good_points_after_it() {
    use super::super::{Powers, ratio_in_g1};
    let (mut g1, g2) = (powers_of::<G1Affine>(TAU, 9), powers_of::<G2Affine>(TAU, 2));
    g1[0] = g1[1];
    let (ratio, checker) = (ratio_in_g1::<Bls12_381>([g2[0], g2[1]]).unwrap(), &mut seeded(1));
    let mut powers = Powers::new(ratio).chunk_len(4);
    assert_eq!(powers.extend(checker, &g1), at(Part::G1, 1, NotNextPower));
    assert_eq!(powers.finish(checker), at(Part::G1, 1, NotNextPower));
}

#[test]
fn the_identity_is_the_same_scalar_only_as_the_identity() {
    use super::super::same_scalar;
    let (p, q) =
        ([G1Affine::zero(), G1Affine::generator()], [G2Affine::zero(), G2Affine::generator()]);
    for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        assert_eq!(same_scalar::<Bls12_381>(p[i], q[j]), i == j);
    }
}

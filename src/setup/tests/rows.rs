use super::super::table::Table;
use super::super::{Powers, Ratio, coins, ratio_in_g1, rows};
use super::*;
use crate::batch::HasProfile;
use crate::bounds::{Certified, Cofactor, probability::of_bits};
use crate::coins::Coins;
use crate::plan::Method;
use crate::profile::Profile;
use alloc::{boxed::Box, vec};
use ark_bls12_381::{Bls12_381, G2Affine};
use ark_ec::AffineRepr;

/// Like a pairing, it does not see a part of order 3.
fn doubling() -> Ratio<G1Affine> {
    let test = |[a, b]: [G1Affine; 2]| {
        let difference = a + a - b;
        difference + difference == -difference
    };
    Ratio { part: Part::G1, test: Box::new(test), context: vec![] }
}

fn misses(bits: u32, trials: usize, points: &[G1Affine]) -> usize {
    let (mut checker, profile) = (seeded(7).insecure_test_level(bits), G1Affine::profile());
    let mut passes = || rows::check(&mut checker.settings, &profile, &doubling(), points).is_ok();
    (0..trials).filter(|_| passes()).count()
}

#[test]
fn at_a_low_level_the_ratio_round_misses_as_often_as_proved() {
    // One bad pair hides only behind the coefficient 0, which is one of 2^(bits + 1).
    let mut points = doublings::<G1Affine>(6);
    assert_eq!(misses(1, 20, &points), 20);
    points[5] = points[0];
    let (at_1, at_3) = (misses(1, 1600, &points), misses(3, 1600, &points));
    std::println!("of 1600: {at_1} at 1 bit, {at_3} at 3 bits");
    assert!((330..470).contains(&at_1) && (60..140).contains(&at_3), "{at_1} {at_3}");
}

#[test]
fn at_a_low_level_a_long_list_passes_no_more_often_than_allowed() {
    let clean = doublings::<G1Affine>(3000);
    for error in [G1Affine::generator(), order_3()] {
        let mut points = clean.clone();
        (points[70], points[2000]) = (plus(points[70], error), plus(points[2000], -error));
        let misses = misses(2, 200, &points);
        std::println!("of 200: {misses} at 2 bits");
        assert!(misses <= 50, "{misses}");
    }
}

#[test]
fn at_a_low_level_both_rounds_on_wide_rows_miss_as_often_as_proved() {
    // One bad pair hides behind a coefficient 0 in either round, each one of 2^(bits + 2).
    let mut points = doublings::<G1Affine>(257);
    assert_eq!((rows::width_for(points.len()), misses(1, 5, &points)), (5, 5));
    points[256] = points[0];
    let misses = misses(1, 1600, &points);
    assert!((310..440).contains(&misses), "{misses}");
}

#[test]
fn one_bad_pair_is_found_in_any_column_and_in_the_last_row() {
    let clean = doublings::<G1Affine>(260);
    for index in (1..10).chain(254..260) {
        assert_eq!(
            misses(128, 1, &[&clean[..index], &clean[..260 - index]].concat()),
            0,
            "{index}"
        );
    }
}

#[test]
fn compression_keeps_good_rows_good_and_bad_rows_bad() {
    let (profile, mut points) = (G1Affine::profile(), doublings::<G1Affine>(80_000));
    let chain = rows::plan(&profile, Table::overlapping(&points, 3), 129, Method::Auto);
    assert!(!chain.stages().is_empty() && chain.error() <= of_bits(129));
    let coins = &mut Coins::new([3; 32]);
    let mut all_good = |points: &[G1Affine]| {
        let sums = rows::compress(&profile, &chain, Table::overlapping(points, 3), coins);
        let sums = sums.unwrap().unwrap();
        assert!(sums.len() < 3 * points.len() / 4);
        sums.chunks(3).all(|row| row[0] + row[0] == row[1] && row[1] + row[1] == row[2])
    };
    assert!(all_good(&points));
    for index in [0, 79_999] {
        points[index] = -points[index];
        assert!(!all_good(&points));
        points[index] = -points[index];
    }
}

#[test]
fn a_part_of_order_3_with_the_right_ratio_is_refused() {
    // Every pair has the ratio 2, so only the membership of the sums can refuse these.
    for len in [3, 500, 80_000] {
        let mut points = doublings::<G1Affine>(len);
        assert_eq!(misses(128, 1, &points), 1);
        let parts = [order_3(), -order_3()].into_iter().cycle();
        points =
            CurveGroup::normalize_batch(&Vec::from_iter(parts.zip(points).map(|(t, p)| p + t)));
        assert_eq!(misses(128, 1, &points), 0);
    }
}

#[test]
fn a_list_longer_than_its_chain_has_no_gap_between_chunks() {
    let (profile, clean) = (G1Affine::profile(), doublings::<G1Affine>(80_002));
    let chain = rows::plan(&profile, Table::overlapping(&clean[..40_001], 3), 129, Method::Auto);
    assert_eq!(chain.chunk_len(), 20_000);
    let passes = |points: &[G1Affine]| {
        let (settings, coins) = (&mut seeded(1).settings, &mut Coins::new([1; 32]));
        rows::run(
            settings,
            &profile,
            &doubling(),
            Table::overlapping(points, 3),
            (&chain, 129),
            coins,
        )
        .is_ok()
    };
    assert!(passes(&clean));
    // The list starts afresh at `index`, so that one pair alone is bad.
    for index in [40_000, 40_001, 80_000, 80_001] {
        assert!(!passes(&[&clean[..index], &clean[..80_002 - index]].concat()), "{index}");
    }
}

#[test]
fn signs_need_a_quotient_of_odd_order() {
    let least = |cofactor, r_is_odd| rows::quotient(cofactor, r_is_odd).cofactor;
    assert_eq!(least(Cofactor::NoPrimeBelow(2), true), Cofactor::NoPrimeBelow(2));
    assert_eq!(least(Cofactor::NoPrimeBelow(13), false), Cofactor::NoPrimeBelow(2));
    assert_eq!(least(Cofactor::NoPrimeBelow(13), true), Cofactor::NoPrimeBelow(3));
    assert_eq!(least(Cofactor::One, true), Cofactor::NoPrimeBelow(3));
}

#[test]
fn with_an_untrusted_cofactor_every_point_has_an_exact_test() {
    let mut profile: Profile<G1Affine> = G1Affine::profile();
    profile.facts.cofactor = Cofactor::Untrusted;
    let profile = profile.with_exact_test(|point| *point != G1Affine::generator());
    let (settings, points) = (&mut seeded(1).settings, doublings::<G1Affine>(40_000));
    assert!(rows::check(settings, &profile, &doubling(), &points[1..]).is_ok());
    assert!(rows::check(settings, &profile, &doubling(), &points).is_err());
}

#[test]
fn hashed_coins_depend_on_the_list_and_on_the_ratio() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 4), powers_of::<G2Affine>(TAU, 3));
    let key = |points: &[G1Affine], ends: [usize; 2]| {
        let ratio = ratio_in_g1::<Bls12_381>(ends.map(|i| g2[i])).unwrap();
        let (settings, profile) = (&mut Checker::deterministic().settings, G1Affine::profile());
        let coins =
            coins::draw(settings, &profile.list(&[points]), &Certified::exact(), &ratio.context);
        coins.unwrap().words(4)
    };
    assert_eq!(key(&g1, [0, 1]), key(&g1, [0, 1]));
    for other in [key(&g1[..3], [0, 1]), key(&g1, [0, 2]), key(&g1, [2, 1])] {
        assert_ne!(key(&g1, [0, 1]), other);
    }
}

#[test]
fn a_single_list_may_start_anywhere_and_have_any_length() {
    let (g1, g2) = (powers_of::<G1Affine>(TAU, 9), powers_of::<G2Affine>(TAU, 2));
    let check = |points: &[G1Affine]| {
        let (mut powers, checker) =
            (Powers::new(ratio_in_g1::<Bls12_381>([g2[0], g2[1]])?), &mut seeded(1));
        powers.extend(checker, points)?;
        powers.finish(checker)
    };
    (5..=9).for_each(|start| assert_eq!(check(&g1[start..]), Ok(())));
    let identity = Fault::Invalid(crate::Reason::Identity);
    assert_eq!(check(&[G1Affine::zero(); 5]), at(Part::G1, 0, identity));
}

use super::*;
use crate::exact::Test;
use crate::field::Speed;
use crate::group::AddPairs;
use crate::plan::Method;
use crate::policy::Source;
use crate::testing::{Toy, coins};
use alloc::vec;

/// Any two errors cancel, which is the worst case for the search.
type Bit = Toy<2>;
const BAD: Bit = Toy(1, 0);
const OUTSIDE: Bit = Toy(0, 1);

fn add_inside(left: &mut [Bit], right: &[Bit], subtract: &[bool]) -> Result<(), Rejected> {
    assert!(!left.contains(&OUTSIDE) && !right.contains(&OUTSIDE));
    Bit::add_pairs(left, right, subtract)
}

fn profile(add_pairs: AddPairs<Bit>) -> Profile<Bit> {
    let exact = Test::new(Speed::on_one_lane(1e5), |all: &[Bit]| {
        assert!(all.iter().all(|element| element.1 == 0));
        all.iter().map(Bit::is_identity).collect()
    });
    let first_outside = |all: &[Bit]| all.iter().position(|element| *element == OUTSIDE);
    Profile::new(first_outside, add_pairs, Speed::on_one_lane(100.0), Some(2), exact)
}

fn policy(seed: u64) -> Policy {
    Policy { source: Source::Seeded(coins(seed).into()), bits: 40, method: Method::Auto }
}

fn batch(bad_every: usize) -> (Vec<Bit>, Vec<Invalid>) {
    let (mut batch, mut invalid) = (vec![Bit::identity(); 20_000], Vec::new());
    for index in (0..batch.len()).step_by(bad_every) {
        let (element, reason) = if index % 7 == 1 {
            (OUTSIDE, Reason::NotOnCurve)
        } else {
            (BAD, Reason::NotInSubgroup)
        };
        batch[index] = element;
        invalid.push(Invalid { index, reason });
    }
    (batch, invalid)
}

#[test]
fn what_the_search_loses_is_caught_by_checks_at_rising_levels() {
    let (profile, (batch, invalid)) = (profile(add_inside), batch(100));
    let mut levels = Vec::new();
    let found = all_by(&mut policy(0), &profile, &batch, |policy, rest, attempt| {
        levels.push(policy.level(attempt));
        assert!(
            policy.plan(&profile, parts::len(rest), attempt).error_bits()
                >= f64::from(40 + attempt)
        );
        policy.check(&profile, rest, attempt)
    });
    assert_eq!(found, invalid);
    assert!(levels.len() > 2, "the first search must lose something");
    assert!(levels.iter().copied().eq((41..).take(levels.len())));
}

#[test]
fn failing_additions_and_endless_rejections_end_in_exact_tests() {
    for bad_every in [1, 3, 40, 1000] {
        let (batch, invalid) = batch(bad_every);
        assert_eq!(all(&mut policy(1), &profile(|_, _, _| Err(Rejected)), &batch), invalid);
        assert_eq!(
            all_by(&mut policy(1), &profile(add_inside), &batch, |_, _, _| Err(Rejected)),
            invalid
        );
    }
}

#[test]
fn a_rejection_always_names_a_bad_element() {
    for bad in [&[][..], &[0], &[19_999], &[5, 6], &Vec::from_iter(100..9000)] {
        let mut batch = vec![Bit::identity(); 20_000];
        bad.iter().for_each(|&index| batch[index] = BAD);
        let sliced: Vec<_> = batch.chunks(3).flat_map(|part| [part, &[]]).collect();
        let named = any(&mut policy(2), &profile(add_inside), &sliced);
        assert!(named.map_or(bad.is_empty(), |invalid| bad.contains(&invalid.index)));
    }
}

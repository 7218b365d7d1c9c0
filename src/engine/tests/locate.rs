use crate::engine::locate::{all, all_by, any};
use crate::engine::{CoinSource, Settings};
use crate::error::{Invalid, Reason, Rejected};
use crate::group::Summand;
use crate::plan::Method;
use crate::testing::{Toy, coins};
use alloc::{vec, vec::Vec};

/// Any two errors cancel, which is the worst case for the search.
type Bit = Toy<2>;
const BAD: Bit = Toy(1, 0);

fn settings(seed: u64) -> Settings {
    Settings { source: CoinSource::Seeded(coins(seed).into()), bits: 40, method: Method::Auto }
}

fn batch(bad_every: usize) -> (Vec<Bit>, Vec<Invalid>) {
    let (mut batch, mut invalid) = (vec![Bit::identity(); 20_000], Vec::new());
    for index in (0..batch.len()).step_by(bad_every) {
        let (element, reason) = if index % 7 == 1 {
            (Bit::OUTSIDE, Reason::NotOnCurve)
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
    let (profile, (batch, invalid)) = (Bit::profile(2), batch(100));
    let mut levels = Vec::new();
    let found =
        all_by(&mut settings(0), &profile.list(&[&batch]), &mut |settings, rest, attempt| {
            levels.push(settings.level(attempt));
            assert!(
                settings.plan(rest, rest.len(), attempt).error_bits() >= f64::from(40 + attempt)
            );
            settings.check(rest, attempt)
        });
    assert_eq!(found, invalid);
    assert!(levels.len() > 2, "the first search must lose something");
    assert!(levels.iter().copied().eq((41..).take(levels.len())));
}

#[test]
fn failing_additions_and_endless_rejections_end_in_exact_tests() {
    for bad_every in [1, 3, 40, 1000] {
        let (batch, invalid) = batch(bad_every);
        let (sound, mut failing) = (Bit::profile(2), Bit::profile(2));
        failing.law.sums = |_, _| Err(Rejected);
        assert_eq!(all(&mut settings(1), &failing.list(&[&batch])), invalid);
        let list = sound.list(&[&batch]);
        assert_eq!(all_by(&mut settings(1), &list, &mut |_, _, _| Err(Rejected)), invalid);
    }
}

#[test]
fn a_rejection_always_names_a_bad_element() {
    for bad in [&[][..], &[0], &[19_999], &[5, 6], &Vec::from_iter(100..9000)] {
        let mut batch = vec![Bit::identity(); 20_000];
        bad.iter().for_each(|&index| batch[index] = BAD);
        let sliced: Vec<_> = batch.chunks(3).flat_map(|part| [part, &[]]).collect();
        let named = any(&mut settings(2), &Bit::profile(2).list(&sliced));
        assert!(named.map_or(bad.is_empty(), |invalid| bad.contains(&invalid.index)));
    }
}

#[test]
fn indices_count_from_the_start_in_every_chunk_of_the_search() {
    let (profile, mut batch) = (Bit::profile(2), vec![Bit::identity(); (1 << 21) + 77]);
    let bad = [(1 << 20) + 3, (1 << 21) + 76];
    bad.iter().for_each(|&index| batch[index] = BAD);
    let list = profile.list(&[&batch]);
    assert!(all(&mut settings(3), &list).iter().map(|invalid| invalid.index).eq(bad));
    assert!(bad.contains(&any(&mut settings(3), &list).unwrap().index));
}

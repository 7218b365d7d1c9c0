//! Whole plans on toy groups, where each stage can be replayed by hand.

use super::passes::plain_sums;
use crate::bounds::{FilterFacts, Stage};
use crate::engine::pipeline::{EQUATION_BLOCK, first_outside, run};
use crate::engine::{List, compression, rounds};
use crate::exact::Test;
use crate::group::Summand;
use crate::plan::{Method, Work};
use crate::testing::{Wide, coins, on_each_pool};
use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

type Log = Arc<Mutex<Vec<Wide>>>;

/// Passes everything, and records what it saw.
fn spy(log: &Log, muls: f64) -> Test<Wide> {
    let log = log.clone();
    Test::new(Work::in_lanes(muls), move |elements| {
        log.lock().unwrap().extend(elements);
        vec![true; elements.len()]
    })
}

fn sorted(mut elements: Vec<Wide>) -> Vec<Wide> {
    elements.sort_by_key(|element| (element.0, element.1));
    elements
}

#[test]
fn every_stage_of_every_chunk_gets_all_its_inputs_and_fresh_coins() {
    let (filtered, tested) = (Log::default(), Log::default());
    let filter = FilterFacts { primes: &[3], least_prime: 101, inert: false };
    let mut profile = Wide::profile(3).with_filter(spy(&filtered, 20.0), filter);
    profile.exact = spy(&tested, 5000.0);
    let chain = profile.list(&[]).plan(40_000, 128, Method::Auto).chain;
    assert!(matches!(
        chain.stages(),
        [Stage::Compress(_), Stage::Compress(_), .., Stage::Filter { .. }, Stage::Rounds(_)]
    ));
    // Two equal chunks, so that a repeated stream would give repeated sums, and a short one.
    let chunk = Wide::random(40_000, 1);
    let batch = [&chunk[..], &chunk[..], &chunk[..39_000]];

    let (mut replay, mut expected_filtered, mut expected_tested) =
        (coins(2), Vec::new(), Vec::new());
    for chunk in batch {
        let mut list = chunk.to_vec();
        for stage in chain.stages() {
            match stage {
                Stage::Compress(stage) => {
                    list = plain_sums(&list, &compression::draw(stage, list.len(), &mut replay))
                }
                Stage::Rounds(stage) => {
                    let sums = rounds::sums(stage, &profile.list(&[&list]), &mut replay).unwrap();
                    list = Wide::read(&*sums);
                }
                Stage::Values(_) => unreachable!(),
                Stage::Filter { .. } => expected_filtered.extend(&list),
            }
        }
        expected_tested.extend(list);
    }
    let (expected_filtered, expected_tested) = (sorted(expected_filtered), sorted(expected_tested));
    assert!(expected_tested.windows(2).all(|pair| pair[0] != pair[1]));
    on_each_pool(|| {
        assert_eq!(run(&chain, &profile.list(&batch), &mut coins(2)), Ok(()));
        assert_eq!(sorted(core::mem::take(&mut filtered.lock().unwrap())), expected_filtered);
        assert_eq!(sorted(core::mem::take(&mut tested.lock().unwrap())), expected_tested);
    });
}

#[test]
fn the_first_value_outside_is_found_in_any_block_of_any_part() {
    let profile = Wide::profile(2);
    let first = |parts: &[&[Wide]]| first_outside(&profile.list(parts)).map(|fault| fault.index);
    let mut all = vec![Wide::identity(); 3 * EQUATION_BLOCK];
    assert_eq!(first(&[&all]), None);
    for index in [all.len() - 1, EQUATION_BLOCK + 5, 5, 4, 0] {
        all[index] = Wide::OUTSIDE;
        on_each_pool(|| assert_eq!(first(&[&all[..5], &all[5..]]), Some(index)));
    }
}

#[test]
fn large_batches_take_two_to_three_additions_each() {
    static ADDITIONS: AtomicUsize = AtomicUsize::new(0);
    let elements = Wide::random(1 << 22, 3);
    for (prime, len, most) in [(3, 1 << 20, 2.7), (3, 1 << 22, 2.3), (2, 1 << 22, 2.5)] {
        let mut profile = Wide::profile(prime);
        profile.exact = spy(&Log::default(), 1000.0);
        profile.law.sums = |elements, buckets| {
            let occupied = buckets.starts.windows(2).filter(|ends| ends[0] < ends[1]).count();
            ADDITIONS.fetch_add(buckets.entries.len() - occupied, Ordering::Relaxed);
            Wide::sums(elements, buckets)
        };
        let list = profile.list(&[&elements[..len]]);
        assert_eq!(run(&list.plan(len, 128, Method::Auto).chain, &list, &mut coins(3)), Ok(()));
        let each = ADDITIONS.swap(0, Ordering::Relaxed) as f64 / len as f64;
        assert!(2.0 < each && each < most, "{each}");
    }
}

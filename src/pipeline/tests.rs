//! Whole plans on toy groups, where each stage can be replayed by hand.

use super::*;
use crate::field::Speed;
use crate::plan::{FilterShape, Method};
use crate::testing::{Toy, coins, on_each_pool};
use std::sync::{Arc, Mutex};

type Wide = Toy<1_000_000_007>;
type Log = Arc<Mutex<Vec<Wide>>>;

/// Passes everything, and records what it saw.
fn spy(log: &Log, speed: Speed) -> Test<Wide> {
    let log = log.clone();
    Test::new(speed, move |elements| {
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
    let (filtered, tested, speed) = (Log::default(), Log::default(), Speed::on_one_lane(1000.0));
    let filter = FilterShape { primes: &[3], least_prime: 101, inert: false, speed };
    let exact = spy(&tested, Speed::on_one_lane(50_000.0));
    let mut profile =
        Profile::new(|_| None, Wide::add_pairs, Speed::on_one_lane(150.0), Some(3), exact);
    profile.filters.push((spy(&filtered, speed), filter));
    let plan = Plan::new(&profile.shape(), 40_000, 128, Method::Auto);
    assert!(matches!(
        plan.stages[..],
        [Stage::Compress(_), Stage::Compress(_), .., Stage::Filter { .. }, Stage::Rounds(_)]
    ));
    // Two equal chunks, so that a repeated stream would give repeated sums, and a short one.
    let chunk = Wide::random(40_000, 1);
    let batch = [&chunk[..], &chunk[..], &chunk[..39_000]];

    let (mut replay, mut expected_filtered, mut expected_tested) =
        (coins(2), Vec::new(), Vec::new());
    for chunk in batch {
        let mut list = chunk.to_vec();
        for stage in &plan.stages {
            match stage {
                Stage::Compress(stage) => {
                    list = bucket_sums(
                        Wide::add_pairs,
                        &compression::draw(stage, &[&list], &mut replay),
                    )
                    .unwrap()
                    .concat()
                }
                Stage::Rounds(stage) => {
                    list =
                        rounds::sums(Wide::add_pairs, None, stage, &[&list], &mut replay).unwrap()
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
        assert_eq!(run(&profile, &plan, &batch, &mut coins(2)), Ok(()));
        assert_eq!(sorted(core::mem::take(&mut filtered.lock().unwrap())), expected_filtered);
        assert_eq!(sorted(core::mem::take(&mut tested.lock().unwrap())), expected_tested);
    });
}

#[test]
fn the_first_value_outside_is_found_in_any_block_of_any_part() {
    let (outside, speed) = (Toy(0, 1), Speed::on_one_lane(1.0));
    let find = |block: &[Wide]| block.iter().position(|element| element.1 == 1);
    let profile = Profile::new(find, Wide::add_pairs, speed, Some(2), spy(&Log::default(), speed));
    let mut all = vec![Wide::identity(); 3 * EQUATION_BLOCK];
    assert_eq!(first_outside(&profile, &[&all]), None);
    for index in [all.len() - 1, EQUATION_BLOCK + 5, 5, 4, 0] {
        all[index] = outside;
        on_each_pool(|| assert_eq!(first_outside(&profile, &[&all[..5], &all[5..]]), Some(index)));
    }
}

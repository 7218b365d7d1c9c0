//! Narrows a list of indices down to a few suspects, and tests those exactly.
//!
//! A bucket whose sum is bad holds a bad element. Bad elements that cancel in a bucket are lost, so
//! nothing here shows that an element is clean, except its exact test.
//!
//! A pass costs one addition for each suspect and one exact test for each bucket.

use crate::coins::Coins;
use crate::engine::compression::scatter;
use crate::engine::passes::Pass;
use crate::engine::{List, TestId, pipeline};
use crate::error::Rejected;
use crate::parallel;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Suspects to a bucket, pass by pass.
const BUCKET_LENS: [usize; 5] = [256, 64, 24, 10, 5];
/// Fewer buckets would not fill the lanes.
const MIN_BUCKETS: usize = 8;
/// A pass with many more buckets than this is first tried on this many.
const TRIAL_BUCKETS: usize = 48;

/// Keeps those of `suspects` that are likely bad. All of them, if sums do not help.
pub(super) fn narrow(list: &dyn List<'_>, suspects: &mut Vec<usize>, coins: &mut Coins) {
    for bucket_len in BUCKET_LENS {
        // An incomplete addition law can fail, and does not say on which elements.
        if narrow_once(list, suspects, bucket_len, coins).is_err() {
            break;
        }
    }
}

fn narrow_once(
    list: &dyn List<'_>,
    suspects: &mut Vec<usize>,
    bucket_len: usize,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    let buckets = suspects.len() / bucket_len;
    if buckets < MIN_BUCKETS {
        return Ok(());
    }
    if buckets > 4 * TRIAL_BUCKETS {
        let sample: Vec<_> = suspects.iter().copied().step_by(buckets / TRIAL_BUCKETS).collect();
        if in_bad_buckets(list, &sample, sample.len() / bucket_len, coins)?.is_none() {
            return Ok(());
        }
    }
    if let Some(fewer) = in_bad_buckets(list, suspects, buckets, coins)? {
        *suspects = fewer;
    }
    Ok(())
}

/// The suspects that land in bad buckets. `None` if those are so many that the others hide a good
/// part of the errors, which cancel there.
fn in_bad_buckets(
    list: &dyn List<'_>,
    suspects: &[usize],
    buckets: usize,
    coins: &mut Coins,
) -> Result<Option<Vec<usize>>, Rejected> {
    let (drawn, mut slots) = (scatter(suspects.len(), buckets, false, coins), vec![0; list.len()]);
    suspects.iter().zip(&drawn).for_each(|(&index, &slot)| slots[index] = slot);
    let sums = list.sums_of(vec![Pass { start: 0, slots, buckets }])?;
    let test = |mut block: Range<usize>| sums.verdicts(TestId::Exact, &mut block);
    let clean = parallel::map(pipeline::test_blocks(buckets), test).concat();
    let kept = suspects.iter().zip(drawn).filter(|(_, slot)| !clean[*slot as usize - 1]);
    let are_few = clean.iter().filter(|clean| !**clean).count() <= buckets / 3;
    Ok(are_few.then(|| kept.map(|(&index, _)| index).collect()))
}

/// Those of `indices` that fail the exact test.
pub(super) fn failures(list: &dyn List<'_>, indices: &[usize]) -> Vec<usize> {
    let blocks = pipeline::test_blocks(indices.len());
    parallel::map(blocks, |block| test(list, &indices[block])).concat()
}

pub(super) fn first_failure(list: &dyn List<'_>, indices: &[usize]) -> Option<usize> {
    let blocks = pipeline::test_blocks(indices.len());
    parallel::find_first(&blocks, |block| test(list, &indices[block.clone()]).first().copied())
}

fn test(list: &dyn List<'_>, indices: &[usize]) -> Vec<usize> {
    let verdicts = list.verdicts(TestId::Exact, &mut indices.iter().copied());
    indices.iter().zip(verdicts).filter(|(_, passed)| !passed).map(|(&index, _)| index).collect()
}

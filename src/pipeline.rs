//! Runs a plan: a chain of stages, each of which keeps members members, and a bad list bad except
//! with the probability that the plan allows for.
//!
//! Algorithm 1 of the paper is the plan `[Filter, Rounds]`, which `plan::search::two_step` makes
//! and [`run_stages`] runs:
//!
//! 1. Reject any point that fails the Tate filter (`tate`).
//! 2. Form n sums with random coefficients below m (`aggregate::rounds`), and test each (`exact`).

use crate::aggregate::buckets::bucket_sums;
use crate::aggregate::{compression, rounds};
use crate::coins::Coins;
use crate::error::Rejected;
use crate::exact::Test;
use crate::group::Summand;
use crate::parallel;
use crate::parts::{self, Parts};
use crate::plan::{Plan, Stage};
use crate::profile::Profile;
use alloc::{vec, vec::Vec};

/// Elements for one job of the curve equation, and for one job of a slower test.
pub(crate) const EQUATION_BLOCK: usize = 2048;
const TEST_BLOCK: usize = 256;

/// The first value outside the ambient group. No later stage could refuse it: the addition formulas
/// never read b, so they work just as well on a point of another curve.
pub(crate) fn first_outside<T: Summand>(
    profile: &Profile<T>,
    batch: &Parts<'_, T>,
) -> Option<usize> {
    let blocks: Vec<_> = parts::blocks(batch, EQUATION_BLOCK).collect();
    parallel::find_first(&blocks, |(start, block)| Some(start + (profile.first_outside)(block)?))
}

/// Checks elements of the ambient group for membership.
pub(crate) fn run<T: Summand>(
    profile: &Profile<T>,
    plan: &Plan,
    batch: &Parts<'_, T>,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    let chunks = parts::chunks(batch, plan.chunk_len);
    chunks.iter().try_for_each(|chunk| run_stages(profile, &plan.stages, chunk, coins))
}

pub(crate) fn run_stages<T: Summand>(
    profile: &Profile<T>,
    stages: &[Stage],
    elements: &Parts<'_, T>,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    let Some((stage, later)) = stages.split_first() else {
        return check_exactly(profile, elements);
    };
    let sums = match stage {
        Stage::Values(_) => {
            return profile
                .substitute
                .as_ref()
                .expect("the plan is for this profile")
                .run(later, elements, coins);
        }
        Stage::Compress(shape) => {
            bucket_sums(profile.add_pairs, &compression::draw(shape, elements, coins))?
        }
        Stage::Rounds(shape) => {
            vec![rounds::sums(profile.add_pairs, profile.rotation, shape, elements, coins)?]
        }
        Stage::Filter { index, .. } => {
            all_pass(&profile.filters[*index].0, elements)?;
            return run_stages(profile, later, elements, coins);
        }
    };
    run_stages(profile, later, &parts::borrowed(&sums), coins)
}

/// Tests each element of the ambient group by itself.
pub(crate) fn check_exactly<T: Summand>(
    profile: &Profile<T>,
    elements: &Parts<'_, T>,
) -> Result<(), Rejected> {
    if profile.least_prime.is_none() { Ok(()) } else { all_pass(&profile.exact, elements) }
}

fn all_pass<T: Summand>(test: &Test<T>, elements: &Parts<'_, T>) -> Result<(), Rejected> {
    let failed =
        |(_, block): &(usize, &[T])| test.verdicts(block).contains(&false).then_some(Rejected);
    parallel::find_first(&test_blocks(elements), failed).map_or(Ok(()), Err)
}

/// Blocks of whole lanes, enough of them for every thread.
pub(crate) fn test_blocks<'a, T>(elements: &Parts<'a, T>) -> Vec<(usize, &'a [T])> {
    let size = match parts::len(elements) {
        0..=8 => 8,
        len => len.div_ceil(parallel::threads()).next_multiple_of(8).min(TEST_BLOCK),
    };
    parts::blocks(elements, size).collect()
}

#[cfg(test)]
mod tests;

//! Runs a certified chain of stages, each of which keeps members members, and a bad list bad except
//! with the probability that the chain allows for.
//!
//! Algorithm 1 of Koshelev, El Housni and Fotiadis is the chain `[Filter, Rounds]`:
//!
//! 1. Reject any point that fails the Tate filter (`tate`).
//! 2. Form n sums with random coefficients below m (`rounds`), and test each (`exact`).

use super::list::blocks;
use super::{List, Sums, TestId, compression, rounds};
use crate::bounds::{Certified, Stage};
use crate::coins::Coins;
use crate::error::{Invalid, Rejected};
use crate::parallel;
use alloc::vec::Vec;
use core::ops::Range;

/// Elements for one job of the curve equation, and for one job of a slower test.
pub(super) const EQUATION_BLOCK: usize = 2048;
const TEST_BLOCK: usize = 256;

/// The first value outside the ambient group. No later stage could refuse it: the addition formulas
/// never read b, so they work just as well on a point of another curve.
pub(crate) fn first_outside(list: &dyn List<'_>) -> Option<Invalid> {
    let blocks = blocks(list.len(), EQUATION_BLOCK);
    parallel::find_first(&blocks, |block| outside_in(list, block.clone()).first().copied())
}

pub(super) fn all_outside(list: &dyn List<'_>) -> Vec<Invalid> {
    parallel::map(blocks(list.len(), EQUATION_BLOCK), |block| outside_in(list, block)).concat()
}

fn outside_in(list: &dyn List<'_>, block: Range<usize>) -> Vec<Invalid> {
    let mut faults = list.faults(block.clone());
    faults.iter_mut().for_each(|fault| fault.index += block.start);
    faults
}

/// Checks elements of the ambient group for membership, in chunks. A wrong acceptance needs the
/// chunk with a given bad element to pass, so the errors of chunks do not add.
pub(crate) fn run(
    chain: &Certified,
    list: &dyn List<'_>,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    for chunk in blocks(list.len(), chain.chunk_len()) {
        let (chunk, mut sums) = (list.window(chunk, None), None::<Sums<'_>>);
        for stage in chain.stages() {
            sums = apply(stage, sums.as_deref().unwrap_or(&*chunk), coins)?.or(sums);
        }
        check_exactly(sums.as_deref().unwrap_or(&*chunk))?;
    }
    Ok(())
}

/// The list after `stage`, unless it is the same.
pub(super) fn apply<'g>(
    stage: &Stage,
    list: &dyn List<'g>,
    coins: &mut Coins,
) -> Result<Option<Sums<'g>>, Rejected> {
    match stage {
        Stage::Values(_) => list.miller_values().map(Some),
        Stage::Compress(stage) => {
            let mut wave = compression::wave(stage, list.len(), coins);
            wave.skip_identities(list);
            list.sums_of(wave).map(Some)
        }
        Stage::Rounds(rounds) => rounds::sums(rounds, list, coins).map(Some),
        Stage::Filter { index, .. } => all_pass(TestId::Filter(*index), list).map(|()| None),
    }
}

/// Tests each element of the ambient group by itself.
pub(crate) fn check_exactly(list: &dyn List<'_>) -> Result<(), Rejected> {
    if list.has_cofactor_one() { Ok(()) } else { all_pass(TestId::Exact, list) }
}

fn all_pass(test: TestId, list: &dyn List<'_>) -> Result<(), Rejected> {
    let failed = |block: &Range<usize>| {
        list.verdicts(test, &mut block.clone()).contains(&false).then_some(Rejected)
    };
    parallel::find_first(&test_blocks(list.len()), failed).map_or(Ok(()), Err)
}

/// Blocks of whole lanes, enough of them for every thread.
pub(super) fn test_blocks(len: usize) -> Vec<Range<usize>> {
    let size = match len {
        0..=8 => 8,
        _ => len.div_ceil(parallel::threads()).next_multiple_of(8).min(TEST_BLOCK),
    };
    blocks(len, size)
}

//! Names the invalid elements: never a member, and all of them but with probability 2^−bits.
//!
//! An index is reported only after its own exact test, so the search for suspects may be weak.
//! The list counts as complete only when everything else has passed a full check on fresh coins, or
//! exact tests. Attempt i runs at bits + i, so the errors of all attempts sum to less than 2^−bits.
//!
//! A clean batch costs one check, and a few bad elements two checks and an addition per element.
//! Many cost little more than exact tests.

mod search;
#[cfg(test)]
mod tests;

use crate::error::{Invalid, Reason, Rejected};
use crate::group::Summand;
use crate::parts::{self, Parts};
use crate::policy::Policy;
use crate::profile::Profile;
use crate::{parallel, pipeline};
use alloc::vec::Vec;
use search::Search;

/// After this many, the tests are exact.
const MAX_ATTEMPTS: u32 = 8;
/// The search takes its coins under a number that no check has.
const SEARCH_ATTEMPT: u32 = u32::MAX;
/// Slices that are shorter on average would slow the engine down.
const MIN_RUN: usize = 16;

/// Every invalid element, by index.
pub(crate) fn all<T: Summand>(
    policy: &mut Policy,
    profile: &Profile<T>,
    elements: &[T],
) -> Vec<Invalid> {
    all_by(policy, profile, elements, |policy, rest, attempt| policy.check(profile, rest, attempt))
}

fn all_by<T: Summand>(
    policy: &mut Policy,
    profile: &Profile<T>,
    elements: &[T],
    mut check: impl FnMut(&mut Policy, &Parts<'_, T>, u32) -> Result<(), Rejected>,
) -> Vec<Invalid> {
    let mut found = all_outside(profile, elements);
    if profile.least_prime.is_none() {
        return found;
    }
    let batch = [elements];
    let search = Search::new(profile, &batch);
    // Those in the ambient group that have had no exact test. Only they enter the search's sums.
    let mut open: Vec<usize> = (0..elements.len()).collect();
    remove(&mut open, found.iter().map(|invalid| invalid.index));
    let mut coins = None;
    for attempt in 1..=MAX_ATTEMPTS {
        if open.is_empty() || found.len() > elements.len() / MIN_RUN {
            break;
        }
        if policy.plan(profile, elements.len() - found.len(), attempt).stages.is_empty() {
            break;
        }
        if check(policy, &without(elements, &found), attempt).is_ok() {
            return found;
        }
        coins = coins.or_else(|| policy.coins(&batch, SEARCH_ATTEMPT));
        let Some(coins) = &mut coins else { break };
        let suspects = search.suspects(&open, coins);
        add(&mut found, search.failures(&suspects));
        remove(&mut open, suspects);
    }
    add(&mut found, search.failures(&open));
    found
}

/// The first value outside the ambient group, or else some element outside the subgroup.
pub(crate) fn any<T: Summand>(
    policy: &mut Policy,
    profile: &Profile<T>,
    batch: &Parts<'_, T>,
) -> Option<Invalid> {
    if let Some(index) = pipeline::first_outside(profile, batch) {
        return Some(outside::<T>(index));
    }
    policy.check(profile, batch, 0).err()?;
    let (search, all) = (Search::new(profile, batch), Vec::from_iter(0..parts::len(batch)));
    let is_exact = policy.plan(profile, all.len(), 0).stages.is_empty();
    let coins = if is_exact { None } else { policy.coins(batch, SEARCH_ATTEMPT) };
    let quick = coins.and_then(|mut coins| {
        (0..MAX_ATTEMPTS).find_map(|_| search.first_failure(&search.suspects(&all, &mut coins)))
    });
    // Only a wrong exact test leaves no index. The rejection stands even then.
    let index = quick.or_else(|| search.first_failure(&all)).unwrap_or(0);
    Some(Invalid { index, reason: Reason::NotInSubgroup })
}

fn outside<T: Summand>(index: usize) -> Invalid {
    Invalid { index, reason: if T::IS_POINT { Reason::NotOnCurve } else { Reason::NotCyclotomic } }
}

fn all_outside<T: Summand>(profile: &Profile<T>, elements: &[T]) -> Vec<Invalid> {
    let in_block = |(start, block): (usize, &[T])| {
        let (mut found, mut next) = (Vec::new(), 0);
        while let Some(offset) = (profile.first_outside)(&block[next..]) {
            found.push(outside::<T>(start + next + offset));
            next += offset + 1;
        }
        found
    };
    parallel::map(parts::blocks(&[elements], pipeline::EQUATION_BLOCK), in_block).concat()
}

/// The runs of elements between those in `found`, which is sorted.
fn without<'a, T>(elements: &'a [T], found: &[Invalid]) -> Vec<&'a [T]> {
    let indices = found.iter().map(|invalid| invalid.index);
    let starts = [0].into_iter().chain(indices.clone().map(|index| index + 1));
    let runs =
        starts.zip(indices.chain([elements.len()])).map(|(start, end)| &elements[start..end]);
    runs.filter(|run| !run.is_empty()).collect()
}

fn add(found: &mut Vec<Invalid>, failures: Vec<usize>) {
    found
        .extend(failures.into_iter().map(|index| Invalid { index, reason: Reason::NotInSubgroup }));
    found.sort_by_key(|invalid| invalid.index);
}

/// `gone` is a subsequence of `indices`.
fn remove(indices: &mut Vec<usize>, gone: impl IntoIterator<Item = usize>) {
    let mut gone = gone.into_iter().peekable();
    indices.retain(|index| gone.next_if_eq(index).is_none());
}

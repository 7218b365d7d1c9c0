//! Names the invalid elements: never a member, and all of them but with probability 2^−bits.
//!
//! An index is reported only after its own exact test, so the search for suspects may be weak.
//! The list counts as complete only when everything else has passed a full check on fresh coins, or
//! exact tests. Attempt i runs at bits + i, so the errors of all attempts sum to less than 2^−bits.
//!
//! A clean batch costs one check, and a few bad elements two checks and an addition per element.
//! The cost rises with their share, to little more than that of exact tests.

mod search;

use super::list::blocks;
use super::{List, Settings, pipeline};
use crate::bounds::Certified;
use crate::error::{Invalid, Reason, Rejected};
use crate::group::Marks;
use alloc::vec::Vec;
use core::ops::Range;

/// After this many, the tests are exact.
const MAX_ATTEMPTS: u32 = 8;
/// The search takes its coins under a number that no check has.
const SEARCH_ATTEMPT: u32 = u32::MAX;
/// It looks at this many elements at a time, which bounds the memory.
const SEARCH_CHUNK: usize = 1 << 20;

/// Every invalid element, by index.
pub(crate) fn all(settings: &mut Settings, list: &dyn List<'_>) -> Vec<Invalid> {
    all_by(settings, list, &mut |settings, rest, attempt| settings.check(rest, attempt))
}

type Check<'a> = dyn FnMut(&mut Settings, &dyn List<'_>, u32) -> Result<(), Rejected> + 'a;

pub(super) fn all_by(
    settings: &mut Settings,
    list: &dyn List<'_>,
    check: &mut Check<'_>,
) -> Vec<Invalid> {
    let (mut found, len) = (pipeline::all_outside(list), list.len());
    if list.has_cofactor_one() {
        return found;
    }
    // Those that are outside the ambient group, or have had their exact test. They enter no sum.
    let mut settled = Marks::none(len);
    found.iter().for_each(|invalid| settled.insert(invalid.index));
    let mut coins = None;
    for attempt in 1.. {
        let sums_help = attempt <= MAX_ATTEMPTS
            && !settings.plan(list, len - settled.len(), attempt).is_exact();
        if sums_help {
            let rest = list.window(0..len, (settled.len() > 0).then_some(&settled));
            if check(settings, &*rest, attempt).is_ok() {
                break;
            }
            coins = coins.or_else(|| settings.coins(&*rest, &Certified::exact(), SEARCH_ATTEMPT));
        }
        for chunk in blocks(len, SEARCH_CHUNK) {
            let window = list.window(chunk.clone(), None);
            let mut suspects = open_in(&chunk, &settled);
            if let (true, Some(coins)) = (sums_help, &mut coins) {
                search::narrow(&*window, &mut suspects, coins);
            }
            let failures = search::failures(&*window, &suspects);
            found.extend(failures.into_iter().map(|index| not_a_member(chunk.start + index)));
            suspects.into_iter().for_each(|index| settled.insert(chunk.start + index));
        }
        if !sums_help {
            break;
        }
    }
    found.sort_by_key(|invalid| invalid.index);
    found
}

fn open_in(chunk: &Range<usize>, settled: &Marks) -> Vec<usize> {
    (0..chunk.len()).filter(|index| !settled.contains(chunk.start + index)).collect()
}

/// Checks elements of the ambient group, and names one that is not a member if that fails.
pub(crate) fn any(settings: &mut Settings, list: &dyn List<'_>) -> Option<Invalid> {
    settings.check(list, 0).err()?;
    let is_exact = settings.plan(list, list.len(), 0).is_exact();
    let mut coins =
        if is_exact { None } else { settings.coins(list, &Certified::exact(), SEARCH_ATTEMPT) };
    let first_failure = |attempt: u32| {
        blocks(list.len(), SEARCH_CHUNK).into_iter().find_map(|chunk| {
            let window = list.window(chunk.clone(), None);
            let mut suspects = Vec::from_iter(0..chunk.len());
            if let (true, Some(coins)) = (attempt < MAX_ATTEMPTS, &mut coins) {
                search::narrow(&*window, &mut suspects, coins);
            }
            Some(chunk.start + search::first_failure(&*window, &suspects)?)
        })
    };
    // Only a wrong exact test leaves no index. The rejection stands even then.
    Some(not_a_member((0..=MAX_ATTEMPTS).find_map(first_failure).unwrap_or(0)))
}

fn not_a_member(index: usize) -> Invalid {
    Invalid { index, reason: Reason::NotInSubgroup }
}

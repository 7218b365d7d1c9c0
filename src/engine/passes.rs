//! The one way in which a long list is summed: each element goes, with a sign, into a bucket.
//!
//! Threads own disjoint runs of buckets, so a single pass can use any number of them.

use super::List;
use super::list::blocks;
use crate::group::{Buckets, Entry};
use crate::parallel;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Below this many slots, a thread costs more in inversions than it saves.
const SLOTS_PER_THREAD: usize = 1024;
/// The threads together list about this many at a time, which bounds the memory.
const SLOTS_AT_ONCE: usize = 1 << 22;
/// A list is searched for the identity if a probe at one of this many places finds it.
const PROBES: usize = 32;
const SEARCH_BLOCK: usize = 1 << 14;

/// Where an element goes: s > 0 adds it to bucket s − 1, −s subtracts it there, 0 leaves it out.
pub(crate) type Slot = i32;

/// One trip over some consecutive elements, into buckets of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pass {
    /// The element that has the first slot.
    pub(crate) start: usize,
    pub(crate) slots: Vec<Slot>,
    pub(crate) buckets: usize,
}

/// Cuts the buckets of all passes, numbered in a row, into runs of about equal work.
pub(crate) fn runs(passes: &[Pass]) -> Vec<Range<usize>> {
    let slots: usize = passes.iter().map(|pass| pass.slots.len()).sum();
    let threads = parallel::threads().min(slots / SLOTS_PER_THREAD).max(1);
    let shares = threads * slots.div_ceil(SLOTS_AT_ONCE).max(1);
    // Share i starts i/shares of the way through the passes, which are about equally heavy.
    let start = |share: usize| {
        let (whole, part) = (share * passes.len() / shares, share * passes.len() % shares);
        let before: usize = passes[..whole].iter().map(|pass| pass.buckets).sum();
        before + passes.get(whole).map_or(0, |pass| pass.buckets * part / shares)
    };
    (0..shares).map(|share| start(share)..start(share + 1)).collect()
}

/// The elements of each bucket in `run`, by a counting sort.
pub(crate) fn list(passes: &[Pass], run: Range<usize>) -> Buckets {
    let (mut listed, mut first_bucket) = (Buckets::new(), 0);
    for pass in passes {
        let own = first_bucket.max(run.start)..(first_bucket + pass.buckets).min(run.end);
        if !own.is_empty() {
            list_pass(pass, own.start - first_bucket..own.end - first_bucket, &mut listed);
        }
        first_bucket += pass.buckets;
    }
    listed
}

fn list_pass(pass: &Pass, own: Range<usize>, listed: &mut Buckets) {
    // All other slots go to one more bucket, since a branch would be unpredictable.
    let (lowest, others) = (own.start as u32 + 1, own.len() as u32);
    let bucket = |slot: Slot| slot.unsigned_abs().wrapping_sub(lowest).min(others) as usize;
    let mut places = vec![0_u32; own.len() + 1];
    pass.slots.iter().for_each(|&slot| places[bucket(slot)] += 1);
    let mut end = listed.entries.len() as u32;
    for place in &mut places {
        end += core::mem::replace(place, end);
    }
    listed.starts.extend_from_slice(&places[1..]);
    let spare = places[own.len()] as usize;
    listed.entries.resize(spare + 1, Entry::default());
    for (index, &slot) in (pass.start..).zip(&pass.slots) {
        let place = &mut places[bucket(slot)];
        listed.entries[spare.min(*place as usize)] = Entry::new(index, slot < 0);
        *place += 1;
    }
    listed.entries.pop();
}

/// Leaves the identity out of passes over all of `list`, if it seems common there. In a proving
/// key it often is. No sum changes.
pub(crate) fn skip_identities(list: &dyn List<'_>, passes: &mut [Pass]) {
    let len = list.len();
    let mut probes = (0..PROBES.min(len)).map(|probe| (probe * len / PROBES + probe) % len);
    if !probes.any(|index| list.identities(index..index + 1) == [true]) {
        return;
    }
    let mut slots: Vec<_> =
        passes.iter_mut().map(|pass| pass.slots.chunks_mut(SEARCH_BLOCK)).collect();
    let jobs = blocks(len, SEARCH_BLOCK)
        .into_iter()
        .map(|block| (block, slots.iter_mut().flat_map(Iterator::next).collect::<Vec<_>>()));
    parallel::map(jobs, |(block, slots)| {
        let identities = list.identities(block);
        for slots in slots {
            slots.iter_mut().zip(&identities).for_each(|(slot, &skip)| *slot *= Slot::from(!skip));
        }
    });
}

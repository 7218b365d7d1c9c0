//! The one way in which elements are summed: each goes, with a sign, into a numbered bucket.
//!
//! Threads own disjoint runs of buckets, so a single pass can use any number of them.

use super::accumulator::Accumulator;
use crate::error::Rejected;
use crate::field::prefetch;
use crate::group::{AddPairs, Summand};
use crate::{parallel, parts};
use alloc::vec::Vec;
use core::ops::Range;

/// Below this many deposits, a thread costs more in inversions than it saves.
const DEPOSITS_PER_THREAD: usize = 512;
/// How many slots are sifted at a time for those of one thread.
const SIFT_LEN: usize = 1024;
/// How many deposits ahead memory is requested.
const LOOK_AHEAD: usize = 12;

/// Where an element goes: s > 0 adds it to bucket s − 1, −s subtracts it there, 0 leaves it out.
pub(crate) type Slot = i32;

/// One trip over some elements, into buckets of its own.
pub(crate) struct Pass<'a, T> {
    pub(crate) elements: Vec<&'a [T]>,
    /// One for each element.
    pub(crate) slots: Vec<Slot>,
    pub(crate) buckets: usize,
}

/// The sums of all buckets, pass after pass, in one part for each thread.
pub(crate) fn bucket_sums<T: Summand>(
    add_pairs: AddPairs<T>,
    passes: &[Pass<'_, T>],
) -> Result<Vec<Vec<T>>, Rejected> {
    let deposits: usize = passes.iter().map(|pass| pass.slots.len()).sum();
    let shares = match deposits / DEPOSITS_PER_THREAD {
        0 | 1 => 1,
        most => most.min(parallel::threads()),
    };
    // Share i starts i/shares of the way through the passes, which are about equally heavy.
    let start = |share: usize| {
        let (whole, part) = (share * passes.len() / shares, share * passes.len() % shares);
        let before: usize = passes[..whole].iter().map(|pass| pass.buckets).sum();
        before + passes.get(whole).map_or(0, |pass| pass.buckets * part / shares)
    };
    let runs = (0..shares).map(|share| start(share)..start(share + 1));
    parallel::map(runs, |run| sum_run(add_pairs, passes, run, deposits)).into_iter().collect()
}

/// [`bucket_sums`] in one vector.
pub(crate) fn joined_bucket_sums<T: Summand>(
    add_pairs: AddPairs<T>,
    passes: &[Pass<'_, T>],
) -> Result<Vec<T>, Rejected> {
    let mut parts = bucket_sums(add_pairs, passes)?;
    Ok(if parts.len() == 1 { parts.remove(0) } else { parts.concat() })
}

/// The sums of the buckets in `run`, which numbers the buckets of all passes in a row.
fn sum_run<T: Summand>(
    add_pairs: AddPairs<T>,
    passes: &[Pass<'_, T>],
    run: Range<usize>,
    deposits: usize,
) -> Result<Vec<T>, Rejected> {
    let mut accumulator = Accumulator::new(add_pairs, run.len(), deposits);
    let mut sifted = [(0_u32, 0_u32); SIFT_LEN];
    let mut first_bucket = 0;
    for pass in passes {
        assert_eq!(parts::len(&pass.elements), pass.slots.len(), "every element needs a slot");
        let own = first_bucket.max(run.start)..(first_bucket + pass.buckets).min(run.end);
        if !own.is_empty() {
            let (lowest, offset) =
                ((own.start - first_bucket + 1) as u32, (own.start - run.start) as u32);
            for (start, block) in parts::blocks(&pass.elements, SIFT_LEN) {
                let slots = &pass.slots[start..start + block.len()];
                // Without a branch, which would be unpredictable.
                let mut count = 0;
                for (i, slot) in slots.iter().enumerate() {
                    let bucket = slot.unsigned_abs().wrapping_sub(lowest);
                    sifted[count] = (i as u32, bucket.wrapping_add(offset));
                    count += usize::from((bucket as usize) < own.len());
                }
                let sifted = &sifted[..count];
                for (k, &(i, bucket)) in sifted.iter().enumerate() {
                    if let Some(&(i, bucket)) = sifted.get(k + LOOK_AHEAD) {
                        prefetch(&block[i as usize]);
                        accumulator.prefetch(bucket);
                    }
                    accumulator.deposit(bucket, &block[i as usize], slots[i as usize] < 0)?;
                }
            }
        }
        first_bucket += pass.buckets;
    }
    accumulator.finish()
}

/// Σ weight·vector, element by element, for vectors of one length, by double-and-add.
pub(crate) fn weighted_sum<T: Summand>(
    add_pairs: AddPairs<T>,
    terms: &[(u32, &[T])],
) -> Result<Vec<T>, Rejected> {
    let len = terms[0].1.len();
    let bits = terms.iter().fold(1, |all, (weight, _)| all | weight).ilog2() + 1;
    let mut sum = Vec::new();
    for bit in (0..bits).rev() {
        let mut elements = alloc::vec![&sum[..], &sum[..]];
        elements
            .extend(terms.iter().filter(|(weight, _)| weight >> bit & 1 == 1).map(|term| term.1));
        let slots = elements.iter().flat_map(|vector| 1..=vector.len() as Slot).collect();
        sum = joined_bucket_sums(add_pairs, &[Pass { elements, slots, buckets: len }])?;
    }
    Ok(sum)
}

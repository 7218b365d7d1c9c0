//! Narrows a list of indices down to a few suspects, and tests those exactly.
//!
//! A bucket whose sum is bad holds a bad element. Bad elements that cancel in a bucket are lost, so
//! nothing here shows that an element is clean, except its exact test.
//!
//! A pass costs one addition for each suspect and one exact test for each bucket.

use crate::aggregate::buckets::{Pass, bucket_sums};
use crate::aggregate::compression::scatter;
use crate::coins::Coins;
use crate::error::Rejected;
use crate::group::Summand;
use crate::parts::{self, Parts};
use crate::profile::Profile;
use crate::{parallel, pipeline};
use alloc::{vec, vec::Vec};

/// Suspects to a bucket, pass by pass.
const BUCKET_LENS: [usize; 3] = [256, 32, 6];
/// At least one set of lanes, and bounded memory.
const MIN_BUCKETS: usize = 8;
const MAX_BUCKETS: usize = 1 << 20;
/// This many suspects are tested to estimate how many are bad.
const SAMPLE_LEN: usize = 32;

pub(super) struct Search<'a, T> {
    profile: &'a Profile<T>,
    batch: &'a Parts<'a, T>,
    /// The parts that are not empty, each with the index of its first element.
    parts: Vec<(usize, &'a [T])>,
}

impl<'a, T: Summand> Search<'a, T> {
    pub(super) fn new(profile: &'a Profile<T>, batch: &'a Parts<'a, T>) -> Self {
        Self { profile, batch, parts: parts::blocks(batch, usize::MAX).collect() }
    }

    /// A subsequence of `open` that likely holds its bad elements. All of it, if sums do not help.
    pub(super) fn suspects(&self, open: &[usize], coins: &mut Coins) -> Vec<usize> {
        let mut suspects = open.to_vec();
        for bucket_len in BUCKET_LENS {
            if suspects.len() <= 2 * SAMPLE_LEN || self.is_dense(&suspects, coins) {
                break;
            }
            // An incomplete addition law can fail, and does not say on which elements.
            if self.narrow(&mut suspects, bucket_len, coins).is_err() {
                break;
            }
        }
        suspects
    }

    /// Those of `indices` that fail the exact test.
    pub(super) fn failures(&self, indices: &[usize]) -> Vec<usize> {
        parallel::map(pipeline::test_blocks(&[indices]), |(_, block)| self.test(block)).concat()
    }

    pub(super) fn first_failure(&self, indices: &[usize]) -> Option<usize> {
        let blocks = pipeline::test_blocks(&[indices]);
        parallel::find_first(&blocks, |(_, block)| self.test(block).first().copied())
    }

    /// Gathers one block, so that scattered elements still fill the lanes.
    fn test(&self, indices: &[usize]) -> Vec<usize> {
        let element = |&index: &usize| {
            let (start, part) = self.parts[self.parts.partition_point(|part| part.0 <= index) - 1];
            part[index - start]
        };
        let verdicts = self.profile.exact.verdicts(&Vec::from_iter(indices.iter().map(element)));
        indices.iter().zip(verdicts).filter(|(_, passed)| !passed).map(|(&i, _)| i).collect()
    }

    fn is_dense(&self, suspects: &[usize], coins: &mut Coins) -> bool {
        let bound = i32::try_from(suspects.len()).unwrap_or(i32::MAX) as u32;
        let places = coins.uniform_values(SAMPLE_LEN, bound, |place| place as i32);
        let sample: Vec<_> = places.iter().map(|&place| suspects[place as usize]).collect();
        self.failures(&sample).len() >= SAMPLE_LEN / 8
    }

    /// Keeps the suspects that land in bad buckets.
    fn narrow(
        &self,
        suspects: &mut Vec<usize>,
        bucket_len: usize,
        coins: &mut Coins,
    ) -> Result<(), Rejected> {
        let buckets = (suspects.len() / bucket_len).clamp(MIN_BUCKETS, MAX_BUCKETS);
        // Slot 0 leaves an element out.
        let mut slots = vec![0; parts::len(self.batch)];
        for (&index, slot) in suspects.iter().zip(scatter(suspects.len(), buckets, false, coins)) {
            slots[index] = slot;
        }
        let passes = [Pass { elements: self.batch.to_vec(), slots, buckets }];
        let sums = bucket_sums(self.profile.add_pairs, &passes)?;
        let blocks = pipeline::test_blocks(&parts::borrowed(&sums));
        let clean = parallel::map(blocks, |(_, block)| self.profile.exact.verdicts(block)).concat();
        // With more bad buckets than this, many of the others hide errors that cancel.
        if clean.iter().filter(|clean| !**clean).count() <= buckets / 3 {
            suspects.retain(|&index| !clean[passes[0].slots[index] as usize - 1]);
        }
        Ok(())
    }
}

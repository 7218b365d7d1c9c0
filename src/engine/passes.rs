//! The one way in which a long list is summed: each element goes, with a sign, into a bucket.

use crate::group::{Buckets, Entry};
use crate::parallel::{DEAL_BLOCK, Deal};
use alloc::{vec, vec::Vec};
use core::ops::Range;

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

impl Pass {
    /// Deals each slot onto the pile of the part that has its bucket. The parts follow one another
    /// from 0, and cover all buckets.
    pub(super) fn deal(&self, parts: &[Range<usize>]) -> Deal {
        // The slot 0 has a last pile of its own, which nobody takes.
        let mut piles = vec![u16::try_from(parts.len()).expect("there are fewer threads")];
        (0..).zip(parts).for_each(|(pile, part)| piles.resize(part.end + 1, pile));
        Deal::new(self.slots.chunks(DEAL_BLOCK), parts.len() + 1, |slots| {
            slots.iter().map(|slot| piles[slot.unsigned_abs() as usize]).collect()
        })
    }

    /// Appends the buckets in `own`, by a counting sort. `positions` include all of their slots.
    pub(super) fn list(
        &self,
        positions: impl Iterator<Item = usize> + Clone,
        own: Range<usize>,
        listed: &mut Buckets,
    ) {
        // All other slots go to one more bucket, since a branch would be unpredictable.
        let (lowest, others) = (own.start as u32 + 1, own.len() as u32);
        let bucket = |slot: Slot| slot.unsigned_abs().wrapping_sub(lowest).min(others) as usize;
        let (slots, mut places) = (&self.slots[..], vec![0_u32; own.len() + 1]);
        positions.clone().for_each(|position| places[bucket(slots[position])] += 1);
        let mut end = listed.entries.len() as u32;
        for place in &mut places {
            end += core::mem::replace(place, end);
        }
        listed.starts.extend_from_slice(&places[1..]);
        let spare = places[own.len()] as usize;
        listed.entries.resize(spare + 1, Entry::default());
        let (start, entries) = (self.start, &mut listed.entries[..]);
        positions.for_each(|position| {
            let slot = slots[position];
            let place = &mut places[bucket(slot)];
            entries[spare.min(*place as usize)] = Entry::new(start + position, slot < 0);
            *place += 1;
        });
        listed.entries.pop();
    }
}

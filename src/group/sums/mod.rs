//! Bucket sums for every group and every processor.
//!
//! A *tile* of about a thousand buckets stays in lanes. At each *step* every one of them takes one
//! more element, and all those additions share one inversion. Only the new elements are loaded, and
//! no two additions conflict.

mod feed;
mod schedule;

use super::{Buckets, Elements, Entry, Summand};
use crate::arch::prefetch;
use crate::error::Rejected;
use crate::field::Mask;
use alloc::{vec, vec::Vec};
pub(super) use feed::Feed;
use feed::Source;
use schedule::{Home, Schedule};

/// A tile should stay in the second-level cache, beside the elements that arrive.
const TILE_BYTES: usize = 400 << 10;
/// Inversions cost little enough at this many buckets, and too much at that few.
const MAX_TILE: usize = 2048;
const MIN_TILE: usize = 64;

/// A group law on `WIDTH` sums side by side.
pub(super) trait Adder {
    /// An element as it is stored.
    type Row: Copy;
    /// `WIDTH` sums, and room to add to them.
    type Slot;

    const WIDTH: usize;

    fn identity(&self) -> Self::Row;
    fn blank(&self) -> Self::Slot;
    /// Makes the slot hold sums of one element each.
    fn start(&self, slot: &mut Self::Slot, rows: &[Self::Row], negate: Mask);
    /// Adds what `feed` gives to each slot in turn.
    fn step(
        &self,
        slots: &mut [Self::Slot],
        feed: &mut Feed<'_, Self::Row>,
    ) -> Result<(), Rejected>;
    fn finish(&self, slot: &Self::Slot, rows: &mut [Self::Row]);
}

/// Gives the sum of each bucket that is not empty to its last argument.
pub(super) type RowSums<'a, Row> =
    dyn Fn(&dyn Source<Row>, &Buckets, &mut dyn FnMut(usize, &Row)) -> Result<(), Rejected> + 'a;

/// [`RowSums`] on `adder`.
#[allow(clippy::type_complexity, reason = "an alias cannot name an `impl Fn`")]
pub(super) fn on<A: Adder>(
    adder: A,
) -> impl Fn(&dyn Source<A::Row>, &Buckets, &mut dyn FnMut(usize, &A::Row)) -> Result<(), Rejected>
{
    move |source, buckets, put| row_sums(&adder, source, buckets, put)
}

/// The sum of each bucket. `row` writes an element in place, which saves a copy, and is told
/// whether it is to be subtracted.
pub(super) fn of_elements<T: Summand, Row>(
    elements: &Elements<'_, T>,
    buckets: &Buckets,
    (row, element): (impl Fn(&T, bool, &mut Row), impl Fn(&Row) -> T),
    row_sums: &RowSums<'_, Row>,
) -> Result<Vec<T>, Rejected> {
    let mut sums = vec![T::identity(); buckets.len()];
    row_sums(&(elements, row), buckets, &mut |bucket, row| sums[bucket] = element(row))?;
    Ok(sums)
}

impl<T: Summand, Row, F: Fn(&T, bool, &mut Row)> Source<Row> for (&Elements<'_, T>, F) {
    fn gather(&self, entries: &[Entry], rows: &mut [Row]) {
        self.0.for_each(entries, |i, element| {
            self.1(element, entries[i].is_negative(), &mut rows[i])
        });
    }

    fn prefetch(&self, entries: &[Entry]) {
        self.0.for_each(entries, |_, element| prefetch(element));
    }
}

/// The sums of pieces, which are never subtracted.
impl<Row: Copy> Source<Row> for Vec<Row> {
    fn gather(&self, entries: &[Entry], rows: &mut [Row]) {
        rows.iter_mut().zip(entries).for_each(|(row, entry)| *row = self[entry.index()]);
    }

    fn prefetch(&self, _: &[Entry]) {}
}

fn row_sums<A: Adder>(
    adder: &A,
    source: &dyn Source<A::Row>,
    buckets: &Buckets,
    put: &mut dyn FnMut(usize, &A::Row),
) -> Result<(), Rejected> {
    let capacity = (TILE_BYTES / size_of::<A::Slot>() * A::WIDTH).clamp(MIN_TILE, MAX_TILE);
    let (schedule, identity) = (Schedule::new(buckets, capacity), adder.identity());
    let mut partial_sums = vec![identity; schedule.joins.entries.len()];
    let (mut slots, mut rows) = (Vec::new(), vec![identity; A::WIDTH]);
    let mut feed = Feed::new(source, identity, schedule.steps(buckets));
    while let Some(step) = feed.advance() {
        let in_use = step.pieces.len().div_ceil(A::WIDTH);
        if step.is_first {
            slots.resize_with(slots.len().max(in_use), || adder.blank());
            for slot in &mut slots[..in_use] {
                let (rows, negate) = feed.take(A::WIDTH);
                adder.start(slot, rows, negate);
            }
        } else {
            adder.step(&mut slots[..in_use], &mut feed)?;
        }
        for lane in step.unfinished..step.pieces.len() {
            if lane == step.unfinished || lane % A::WIDTH == 0 {
                adder.finish(&slots[lane / A::WIDTH], &mut rows);
            }
            match step.pieces[lane].home() {
                Home::Bucket(bucket) => put(bucket, &rows[lane % A::WIDTH]),
                Home::Partial(index) => partial_sums[index] = rows[lane % A::WIDTH],
            }
        }
    }
    if partial_sums.is_empty() {
        return Ok(());
    }
    drop((slots, feed));
    row_sums(adder, &partial_sums, &schedule.joins, &mut |join, row| put(schedule.cut[join], row))
}

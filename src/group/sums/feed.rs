//! Brings the elements of each step to the lanes, and asks early for those of the next.

use super::schedule::{Step, Steps};
use crate::field::Mask;
use crate::group::Entry;
use alloc::{vec, vec::Vec};

/// Rows are copied this many at a time, which is a multiple of every width.
const GATHER_LEN: usize = 32;

/// A list of elements, seen as rows.
pub(in crate::group) trait Source<Row> {
    fn gather(&self, entries: &[Entry], rows: &mut [Row]);
    fn prefetch(&self, entries: &[Entry]);
}

pub(in crate::group) struct Feed<'a, Row> {
    source: &'a dyn Source<Row>,
    identity: Row,
    rows: Vec<Row>,
    entries: Vec<Entry>,
    taken: usize,
    steps: Steps<'a>,
    next_step: Option<Step<'a>>,
    next_entries: Vec<Entry>,
    prefetched: usize,
}

impl<'a, Row: Copy> Feed<'a, Row> {
    pub(super) fn new(source: &'a dyn Source<Row>, identity: Row, mut steps: Steps<'a>) -> Self {
        let (rows, entries, mut next_entries) =
            (vec![identity; GATHER_LEN], Vec::new(), Vec::new());
        let next_step = steps.next(&mut next_entries);
        Self {
            source,
            identity,
            rows,
            entries,
            taken: 0,
            steps,
            next_step,
            next_entries,
            prefetched: 0,
        }
    }

    /// Moves on to the next step.
    pub(super) fn advance(&mut self) -> Option<Step<'a>> {
        self.prefetch(self.next_entries.len());
        core::mem::swap(&mut self.entries, &mut self.next_entries);
        (self.taken, self.prefetched) = (0, 0);
        core::mem::replace(&mut self.next_step, self.steps.next(&mut self.next_entries))
    }

    /// The next `width` rows of this step, and the lanes to subtract. Past the last is the identity.
    #[inline(always)]
    pub(in crate::group) fn take(&mut self, width: usize) -> (&[Row], Mask) {
        let place = self.taken % GATHER_LEN;
        if place == 0 {
            self.gather();
        }
        let own = self.entries[self.taken..].iter().take(width).enumerate();
        let negate = own.fold(0, |mask, (lane, e)| mask | Mask::from(e.is_negative()) << lane);
        self.taken += width;
        (&self.rows[place..place + width], negate)
    }

    fn gather(&mut self) {
        let entries = &self.entries[self.taken..self.entries.len().min(self.taken + GATHER_LEN)];
        let (rows, spare) = self.rows.split_at_mut(entries.len());
        self.source.gather(entries, rows);
        spare.fill(self.identity);
    }

    /// Asks for `count` more elements of the next step.
    #[inline]
    pub(in crate::group) fn prefetch(&mut self, count: usize) {
        let end = self.next_entries.len().min(self.prefetched + count);
        self.source.prefetch(&self.next_entries[self.prefetched..end]);
        self.prefetched = end;
    }
}

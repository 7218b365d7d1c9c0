//! Brings the elements of each step to the lanes.

use super::schedule::{Step, Steps};
use crate::field::Mask;
use crate::group::Entry;
use alloc::{vec, vec::Vec};

/// Rows are copied this many at a time, a multiple of every width, while the next are prefetched.
/// A prefetch stalls until its page is found, and many find theirs side by side: in 400 MB, one at
/// a time costs 100 ns each, and this many 25 ns.
const BURST_LEN: usize = 32;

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
}

impl<'a, Row: Copy> Feed<'a, Row> {
    pub(super) fn new(source: &'a dyn Source<Row>, identity: Row, mut steps: Steps<'a>) -> Self {
        let (rows, entries, mut next_entries) = (vec![identity; BURST_LEN], Vec::new(), Vec::new());
        let next_step = steps.next(&mut next_entries);
        Self { source, identity, rows, entries, taken: 0, steps, next_step, next_entries }
    }

    /// Moves on to the next step.
    pub(super) fn advance(&mut self) -> Option<Step<'a>> {
        core::mem::swap(&mut self.entries, &mut self.next_entries);
        self.taken = 0;
        core::mem::replace(&mut self.next_step, self.steps.next(&mut self.next_entries))
    }

    /// The next `width` rows of this step, and the lanes to subtract. Past the last is the identity.
    #[inline(always)]
    pub(in crate::group) fn take(&mut self, width: usize) -> (&[Row], Mask) {
        let place = self.taken % BURST_LEN;
        if place == 0 {
            self.gather();
        }
        let own = self.entries[self.taken..].iter().take(width).enumerate();
        let negate = own.fold(0, |mask, (lane, e)| mask | Mask::from(e.is_negative()) << lane);
        self.taken += width;
        (&self.rows[place..place + width], negate)
    }

    fn gather(&mut self) {
        let (now, later) = first_burst(&self.entries[self.taken..]);
        let (rows, spare) = self.rows.split_at_mut(now.len());
        self.source.gather(now, rows);
        spare.fill(self.identity);
        self.source
            .prefetch(first_burst(if later.is_empty() { &self.next_entries } else { later }).0);
    }
}

fn first_burst(entries: &[Entry]) -> (&[Entry], &[Entry]) {
    entries.split_at(BURST_LEN.min(entries.len()))
}

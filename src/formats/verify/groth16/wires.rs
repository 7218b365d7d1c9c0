//! A set of wires, whose memory grows with its members and not with their numbers.

use alloc::{boxed::Box, vec::Vec};

const PAGE_WORDS: usize = 128;
const PAGE_WIRES: u64 = 64 * PAGE_WORDS as u64;

/// Wires are below 2^32, so the table of pages takes at most 4 MiB.
#[derive(Default)]
pub(super) struct WireSet(Vec<Option<Box<[u64; PAGE_WORDS]>>>);

impl WireSet {
    pub(super) fn insert(&mut self, wire: u64) {
        let page = (wire / PAGE_WIRES) as usize;
        if self.0.len() <= page {
            self.0.resize(page + 1, None);
        }
        let page = self.0[page].get_or_insert_with(|| Box::new([0; PAGE_WORDS]));
        page[(wire % PAGE_WIRES / 64) as usize] |= 1 << (wire % 64);
    }

    /// Wires 64·`index` and up, one bit each.
    pub(super) fn word(&self, index: u64) -> u64 {
        let page = self.0.get((index / PAGE_WORDS as u64) as usize).and_then(Option::as_ref);
        page.map_or(0, |page| page[index as usize % PAGE_WORDS])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_was_inserted_and_nothing_else() {
        let (wires, mut set) = ([0, 63, 64, 8191, 8192, 30_001], WireSet::default());
        wires.into_iter().rev().for_each(|wire| set.insert(wire));
        let members = (0..50_000).filter(|wire| set.word(wire / 64) >> (wire % 64) & 1 == 1);
        assert!(members.eq(wires));
    }
}

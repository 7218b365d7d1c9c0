//! The order of the additions. It has no bearing on the sums.
//!
//! Buckets are sorted by falling length, so that those of a tile end together, and the ones still
//! open come first. A long bucket would keep a nearly empty tile going, so it is cut into pieces,
//! whose sums are added afterwards in the same way.

use crate::group::{Buckets, Entry};
use alloc::{vec, vec::Vec};

/// Some consecutive entries of one bucket.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    start: u32,
    len: u32,
    /// A bucket, or the complement of the index of a partial sum.
    home: i32,
}

/// Where the sum of a piece goes.
pub(super) enum Home {
    Bucket(usize),
    Partial(usize),
}

impl Piece {
    #[inline]
    pub(super) fn home(&self) -> Home {
        usize::try_from(self.home).map_or(Home::Partial(!self.home as usize), Home::Bucket)
    }
}

pub(super) struct Schedule {
    pieces: Vec<Piece>,
    tile_len: usize,
    /// The buckets that were cut, and for each its partial sums.
    pub(super) cut: Vec<usize>,
    pub(super) joins: Buckets,
}

impl Schedule {
    /// For tiles of at most `capacity` pieces.
    pub(super) fn new(buckets: &Buckets, capacity: usize) -> Self {
        let longest = buckets.entries.len().div_ceil(capacity).max(2) as u32;
        let (mut unsorted, mut cut, mut joins) = (Vec::new(), Vec::new(), Buckets::new());
        unsorted.reserve(buckets.len());
        for (bucket, ends) in buckets.starts.windows(2).enumerate() {
            let (start, len) = (ends[0], ends[1] - ends[0]);
            if len > longest {
                let (count, first) = (len.div_ceil(longest), joins.entries.len());
                let (short, longer) = (len / count, len % count);
                unsorted.extend((0..count).map(|i| Piece {
                    start: start + i * short + i.min(longer),
                    len: short + u32::from(i < longer),
                    home: !((first as u32 + i) as i32),
                }));
                joins.push_sum(first..first + count as usize);
                cut.push(bucket);
            } else if len > 0 {
                unsorted.push(Piece { start, len, home: bucket as i32 });
            }
        }
        let tiles = unsorted.len().div_ceil(capacity).max(1);
        let tile_len = unsorted.len().div_ceil(tiles).next_multiple_of(8).max(8);
        Self { pieces: by_falling_length(&unsorted, longest), tile_len, cut, joins }
    }

    pub(super) fn steps<'a>(&'a self, buckets: &'a Buckets) -> Steps<'a> {
        Steps {
            entries: &buckets.entries,
            tile: &[],
            later: self.pieces.chunks(self.tile_len),
            done: 0,
        }
    }
}

/// A counting sort.
fn by_falling_length(pieces: &[Piece], longest: u32) -> Vec<Piece> {
    let mut places = vec![0; longest as usize + 1];
    pieces.iter().for_each(|piece| places[piece.len as usize] += 1);
    places.iter_mut().rev().fold(0, |before, place| before + core::mem::replace(place, before));
    let mut sorted = vec![Piece::default(); pieces.len()];
    for piece in pieces {
        let place: &mut usize = &mut places[piece.len as usize];
        sorted[*place] = *piece;
        *place += 1;
    }
    sorted
}

/// The pieces of one tile that each take one more entry.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) pieces: &'a [Piece],
    pub(super) is_first: bool,
    /// How many of them have entries left after it.
    pub(super) unfinished: usize,
}

pub(super) struct Steps<'a> {
    entries: &'a [Entry],
    /// The open pieces of the current tile, each of which has had `done` entries.
    tile: &'a [Piece],
    later: core::slice::Chunks<'a, Piece>,
    done: u32,
}

impl<'a> Steps<'a> {
    /// The next step, whose entries replace those in `entries`.
    pub(super) fn next(&mut self, entries: &mut Vec<Entry>) -> Option<Step<'a>> {
        entries.clear();
        if self.tile.is_empty() {
            (self.tile, self.done) = (self.later.next()?, 0);
        }
        let (pieces, done) = (self.tile, self.done);
        entries.extend(pieces.iter().map(|piece| self.entries[(piece.start + done) as usize]));
        let unfinished = pieces.partition_point(|piece| piece.len > done + 1);
        (self.tile, self.done) = (&pieces[..unfinished], done + 1);
        Some(Step { pieces, is_first: done == 0, unfinished })
    }
}

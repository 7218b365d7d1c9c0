//! Lists of signed elements, each of which is to be summed.

use alloc::{vec, vec::Vec};

/// An element of a list, by its index, and whether it is subtracted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Entry(u32);

impl Entry {
    #[inline(always)]
    pub(crate) fn new(index: usize, negative: bool) -> Self {
        debug_assert!(index < 1 << 31);
        Self((index as u32) << 1 | u32::from(negative))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline(always)]
    pub(crate) fn is_negative(self) -> bool {
        self.0 & 1 == 1
    }
}

/// An element may occur in any number of buckets, any number of times.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Buckets {
    /// Bucket b has the entries from `starts[b]` to `starts[b + 1]`.
    pub(crate) starts: Vec<u32>,
    pub(crate) entries: Vec<Entry>,
}

impl Buckets {
    pub(crate) fn new() -> Self {
        Self { starts: vec![0], entries: Vec::new() }
    }

    pub(crate) fn push(&mut self, bucket: impl IntoIterator<Item = Entry>) {
        self.entries.extend(bucket);
        self.starts.push(self.entries.len() as u32);
    }

    /// Adds a bucket in which nothing is subtracted.
    pub(crate) fn push_sum(&mut self, indices: impl IntoIterator<Item = usize>) {
        self.push(indices.into_iter().map(|index| Entry::new(index, false)));
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }
}

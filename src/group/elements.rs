//! A list made of several slices, so that many vectors can be checked together without a copy.

use super::{Entry, Summand};
use alloc::{borrow::Cow, vec, vec::Vec};
use core::ops::{Deref, Range};

/// A set of indices.
pub(crate) struct Marks(Vec<u64>);

impl Marks {
    pub(crate) fn none(len: usize) -> Self {
        Self(vec![0; len.div_ceil(64)])
    }

    pub(crate) fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// `Cow`, without the bound on `T` that would reach every `Profile<T>`.
enum Part<'a, T> {
    Borrowed(&'a [T]),
    Owned(Vec<T>),
}

impl<T> Deref for Part<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Borrowed(part) => part,
            Self::Owned(part) => part,
        }
    }
}

/// Elements that read as the identity. Those appended later are never among them.
#[derive(Clone, Copy)]
struct Blanked<'a> {
    marks: &'a Marks,
    /// The mark of element 0, and the first that belongs to no element.
    start: usize,
    end: usize,
}

impl Blanked<'_> {
    #[inline]
    fn contains(self, index: usize) -> bool {
        self.start + index < self.end && self.marks.contains(self.start + index)
    }
}

pub(crate) struct Elements<'a, T> {
    parts: Vec<Part<'a, T>>,
    /// The index after each part.
    ends: Vec<usize>,
    blanked: Option<Blanked<'a>>,
    identity: T,
}

impl<'a, T: Summand> Elements<'a, T> {
    pub(crate) fn new(parts: &[&'a [T]]) -> Self {
        let (own, ends) = (Vec::new(), Vec::new());
        let mut all = Self { parts: own, ends, blanked: None, identity: T::identity() };
        for part in parts {
            all.push(Part::Borrowed(part));
        }
        all
    }

    pub(crate) fn append(&mut self, part: Vec<T>) {
        self.push(Part::Owned(part));
    }

    fn push(&mut self, part: Part<'a, T>) {
        if !part.is_empty() {
            self.ends.push(self.len() + part.len());
            self.parts.push(part);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The part that holds `index`, and the place in it.
    #[inline(always)]
    fn locate(&self, index: usize) -> (usize, usize) {
        let part = self.ends.partition_point(|&end| end <= index);
        (part, index + self.parts[part].len() - self.ends[part])
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &T {
        if self.blanked.is_some_and(|blanked| blanked.contains(index)) {
            return &self.identity;
        }
        let (part, place) = self.locate(index);
        &self.parts[part][place]
    }

    /// Shows `visit` the element of each entry, with its position among them.
    #[inline(always)]
    pub(super) fn for_each(&self, entries: &[Entry], mut visit: impl FnMut(usize, &T)) {
        let only = match (&self.parts[..], self.blanked) {
            ([only], None) => Some(&only[..]),
            _ => None,
        };
        for (i, entry) in entries.iter().enumerate() {
            visit(i, only.map_or_else(|| self.get(entry.index()), |all| &all[entry.index()]));
        }
    }

    /// The elements in `range`, side by side.
    pub(crate) fn block(&self, range: Range<usize>) -> Cow<'_, [T]> {
        if !range.is_empty() && self.blanked.is_none() {
            let (part, place) = self.locate(range.start);
            if let Some(slice) = self.parts[part].get(place..place + range.len()) {
                return Cow::Borrowed(slice);
            }
        }
        let mut copy = Vec::with_capacity(range.len());
        for index in range {
            copy.push(*self.get(index));
        }
        Cow::Owned(copy)
    }

    /// The elements in `range`, of which `blanked` read as the identity.
    pub(crate) fn window<'w>(
        &'w self,
        range: Range<usize>,
        blanked: Option<&'w Marks>,
    ) -> Elements<'w, T> {
        assert!(blanked.is_none() || self.blanked.is_none(), "one set of marks at a time");
        let (mut window, mut next) = (Elements::new(&[]), range.start);
        while next < range.end {
            let (part, place) = self.locate(next);
            let len = self.ends[part].min(range.end) - next;
            window.push(Part::Borrowed(&self.parts[part][place..place + len]));
            next += len;
        }
        let whole = blanked.map(|marks| Blanked { marks, start: 0, end: self.len() });
        window.blanked = whole.or(self.blanked).map(|Blanked { marks, start, end }| Blanked {
            marks,
            start: start + range.start,
            end: end.min(start + range.end),
        });
        window
    }
}

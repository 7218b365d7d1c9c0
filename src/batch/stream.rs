//! Checks a sequence of any length in bounded memory, chunk by chunk.
//!
//! A wrong acceptance needs the first bad chunk to pass, and its coins are drawn once it is full.
//! So the errors of chunks do not add. It costs one check for each chunk, and a copy.

use super::{Checkable, Checker};
use crate::error::Error;
use alloc::vec::Vec;
use core::fmt;

/// About 2^20 points of a 384-bit curve.
const DEFAULT_CHUNK_BYTES: usize = 96 << 20;

/// A check of elements that arrive over time. See [`Checker::stream`].
///
/// **The elements are valid only once [`finish`](Self::finish) returns `Ok`.** An error comes from
/// the first chunk that fails, and every later call repeats it. Its index counts from the start of
/// the stream.
#[must_use = "the last elements are checked only by `finish`"]
pub struct Stream<'a, T> {
    checker: &'a mut Checker,
    waiting: Vec<T>,
    chunk_len: usize,
    pushed: usize,
    checked: usize,
    verdict: Result<(), Error>,
}

impl<'a, T: Checkable> Stream<'a, T> {
    pub(crate) fn new(checker: &'a mut Checker) -> Self {
        let chunk_len = (DEFAULT_CHUNK_BYTES / size_of::<T>().max(1)).max(1);
        Self { checker, waiting: Vec::new(), chunk_len, pushed: 0, checked: 0, verdict: Ok(()) }
    }

    /// Holds at most `len` elements at a time, and at least one. Longer chunks cost less for each
    /// element. The default fills 96 MiB, which is allocated only as elements arrive.
    pub fn chunk_len(self, len: usize) -> Self {
        Self { chunk_len: len.max(1), ..self }
    }

    /// Adds an element, and checks the chunk if that fills it.
    ///
    /// # Errors
    ///
    /// That of the first chunk to fail. `Ok` says nothing of this element.
    pub fn push(&mut self, element: T) -> Result<(), Error> {
        self.extend_from_slice(&[element])
    }

    /// Adds elements, and checks each chunk that they fill.
    ///
    /// # Errors
    ///
    /// As for [`push`](Self::push).
    pub fn extend_from_slice(&mut self, mut elements: &[T]) -> Result<(), Error> {
        while self.verdict.is_ok() && !elements.is_empty() {
            let room = self.chunk_len.saturating_sub(self.waiting.len());
            let (taken, rest) = elements.split_at(room.min(elements.len()));
            let needed = self.waiting.len() + taken.len();
            if needed > self.waiting.capacity() {
                // Doubles, but never past the chunk.
                let capacity = needed.saturating_mul(2).min(self.chunk_len);
                self.waiting.reserve_exact(capacity - self.waiting.len());
            }
            self.waiting.extend_from_slice(taken);
            self.pushed = self.pushed.saturating_add(taken.len());
            if needed >= self.chunk_len {
                self.check_waiting();
            }
            elements = rest;
        }
        self.verdict
    }

    /// Checks the elements that are left, and gives the verdict on the whole stream.
    ///
    /// # Errors
    ///
    /// That of the first chunk to fail, even if an earlier call has returned it.
    pub fn finish(mut self) -> Result<(), Error> {
        if self.verdict.is_ok() {
            self.check_waiting();
        }
        self.verdict
    }

    /// How many elements it has taken. It takes none after an error.
    #[must_use]
    pub fn pushed(&self) -> usize {
        self.pushed
    }

    /// How many elements, from the start, have passed their check.
    #[must_use]
    pub fn checked(&self) -> usize {
        self.checked
    }

    fn check_waiting(&mut self) {
        self.verdict = self.checker.check(&self.waiting).map_err(|error| {
            error.index().map_or(error, |index| T::outside(self.checked.saturating_add(index)))
        });
        if self.verdict.is_ok() {
            self.checked = self.pushed;
        }
        self.waiting.clear();
    }
}

impl<T> fmt::Debug for Stream<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream")
            .field("pushed", &self.pushed)
            .field("checked", &self.checked)
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}

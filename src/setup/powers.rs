//! One list of powers, whole or in pieces, and the first wrong point in it.

use super::ratio::{Ratio, flaw};
use super::{Error, Fault, Point, rows};
use crate::batch::Checker;
use crate::engine::pipeline;
use crate::error::Invalid;
use alloc::vec::Vec;

/// About 2^20 points of a 384-bit curve.
const DEFAULT_CHUNK_BYTES: usize = 96 << 20;

/// A check that points are members, not the identity, and each τ times the one before.
pub(crate) struct Powers<T> {
    ratio: Ratio<T>,
    /// It starts with the last point of the chunk before, so that no pair is left out.
    waiting: Vec<T>,
    before_waiting: usize,
    chunk_len: usize,
    verdict: Result<(), Error>,
}

impl<T: Point> Powers<T> {
    pub(crate) fn new(ratio: Ratio<T>) -> Self {
        let chunk_len = DEFAULT_CHUNK_BYTES / size_of::<T>();
        Self { ratio, waiting: Vec::new(), before_waiting: 0, chunk_len, verdict: Ok(()) }
    }

    pub(super) fn chunk_len(self, len: usize) -> Self {
        Self { chunk_len: len.max(2), ..self }
    }

    /// Adds points, and checks each chunk that they fill. Every later call repeats an error.
    pub(crate) fn extend(&mut self, checker: &mut Checker, mut points: &[T]) -> Result<(), Error> {
        while self.verdict.is_ok() && !points.is_empty() {
            if top_up(&mut self.waiting, self.chunk_len, &mut points) {
                self.check_waiting(checker);
            }
        }
        self.verdict
    }

    /// Checks the points that are left, and gives the verdict on all.
    pub(crate) fn finish(mut self, checker: &mut Checker) -> Result<(), Error> {
        if self.verdict.is_ok() {
            self.check_waiting(checker);
        }
        self.verdict
    }

    fn check_waiting(&mut self, checker: &mut Checker) {
        let verdict = self.check(checker, &self.waiting);
        self.verdict = verdict.map_err(|error| error.after(self.before_waiting));
        let done = self.waiting.len().saturating_sub(1);
        self.waiting.drain(..done);
        self.before_waiting = self.before_waiting.saturating_add(done);
    }

    /// Checks a whole list in place.
    pub(crate) fn check(&self, checker: &mut Checker, points: &[T]) -> Result<(), Error> {
        // As τ ≠ 0, no later power is the identity unless the first is.
        if let Some(reason) = points.first().and_then(flaw) {
            return Err(Error::invalid(self.ratio.part, Invalid { index: 0, reason }));
        }
        let profile = T::profile();
        let outside = pipeline::first_outside(&profile.list(&[points]));
        let on_curve = &points[..outside.map_or(points.len(), |fault| fault.index)];
        let mut passes = |points: &[T]| {
            rows::check(&mut checker.settings, &profile, &self.ratio, points).is_ok()
        };
        if passes(on_curve) {
            return outside.map_or(Ok(()), |fault| Err(Error::invalid(self.ratio.part, fault)));
        }
        // Bisection costs about one more check. Only an exact test may name a point.
        let (mut right, mut wrong) = (0, on_curve.len() - 1);
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            if passes(&points[right..=middle]) { right = middle } else { wrong = middle }
        }
        if let Some(reason) = flaw(&points[wrong]) {
            return Err(Error::invalid(self.ratio.part, Invalid { index: wrong, reason }));
        }
        let index = (!passes(&points[right..=wrong])).then_some(wrong);
        Err(Error { part: self.ratio.part, index, fault: Fault::NotNextPower })
    }
}

/// Moves points to `buffer` until it has `len`, and says whether it has. It grows only as they come.
pub(super) fn top_up<T: Copy>(buffer: &mut Vec<T>, len: usize, points: &mut &[T]) -> bool {
    let (taken, rest) = points.split_at(len.saturating_sub(buffer.len()).min(points.len()));
    let needed = buffer.len() + taken.len();
    if needed > buffer.capacity() {
        buffer.reserve_exact(needed.saturating_mul(2).min(len) - buffer.len());
    }
    buffer.extend_from_slice(taken);
    *points = rest;
    needed >= len
}

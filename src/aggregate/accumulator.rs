//! Adds elements into buckets, with hundreds of additions sharing one call of the group law.
//!
//! When an element meets an occupied bucket, the occupant leaves it and the two join a queue. Their
//! sum later enters the bucket like any other element. So no two queued additions conflict,
//! however the elements are spread.

use crate::error::Rejected;
use crate::field::prefetch;
use crate::group::{AddPairs, Summand};
use alloc::{vec, vec::Vec};

/// The queue and the law's scratch space should stay in the second-level cache.
const QUEUE_BYTES: usize = 72 << 10;

/// Signs ride along beside the elements, because negating costs more than subtracting.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Empty,
    Holding { negative: bool },
}

pub(super) struct Accumulator<T> {
    add_pairs: AddPairs<T>,
    held: Vec<T>,
    states: Vec<State>,
    left: Vec<T>,
    right: Vec<T>,
    subtract: Vec<bool>,
    /// The bucket and the sign of each queued sum.
    homes: Vec<(u32, bool)>,
}

impl<T: Summand> Accumulator<T> {
    const QUEUE_LEN: usize = (QUEUE_BYTES / size_of::<T>()).next_multiple_of(8).saturating_add(8);

    pub(super) fn new(add_pairs: AddPairs<T>, buckets: usize, deposits: usize) -> Self {
        let capacity = Self::QUEUE_LEN.min(deposits);
        Self {
            add_pairs,
            held: vec![T::identity(); buckets],
            states: vec![State::Empty; buckets],
            left: Vec::with_capacity(capacity),
            right: Vec::with_capacity(capacity),
            subtract: Vec::with_capacity(capacity),
            homes: Vec::with_capacity(capacity),
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, bucket: u32) {
        prefetch(&self.held[bucket as usize]);
    }

    #[inline]
    pub(super) fn deposit(
        &mut self,
        bucket: u32,
        element: &T,
        negative: bool,
    ) -> Result<(), Rejected> {
        if element.is_identity() {
            return Ok(());
        }
        if self.hold_or_pair(bucket, element, negative) {
            self.left.push(*element);
            self.homes.push((bucket, negative));
            while self.left.len() >= Self::QUEUE_LEN {
                self.flush()?;
            }
        }
        Ok(())
    }

    /// Leaves the element in its bucket, or else queues the occupant and returns true.
    #[inline]
    fn hold_or_pair(&mut self, bucket: u32, element: &T, negative: bool) -> bool {
        let (held, state) = (&mut self.held[bucket as usize], &mut self.states[bucket as usize]);
        match *state {
            State::Empty => (*held, *state) = (*element, State::Holding { negative }),
            State::Holding { negative: held_negative } => {
                self.right.push(*held);
                self.subtract.push(held_negative != negative);
                *state = State::Empty;
            }
        }
        *state == State::Empty
    }

    /// Adds the queued pairs and deposits their sums, which queues fewer pairs or empties buckets.
    fn flush(&mut self) -> Result<(), Rejected> {
        (self.add_pairs)(&mut self.left, &self.right, &self.subtract)?;
        self.right.clear();
        self.subtract.clear();
        let mut queued = 0;
        for i in 0..self.left.len() {
            let (sum, (bucket, negative)) = (self.left[i], self.homes[i]);
            if !sum.is_identity() && self.hold_or_pair(bucket, &sum, negative) {
                (self.left[queued], self.homes[queued]) = (sum, (bucket, negative));
                queued += 1;
            }
        }
        self.left.truncate(queued);
        self.homes.truncate(queued);
        Ok(())
    }

    /// The sum of each bucket.
    pub(super) fn finish(mut self) -> Result<Vec<T>, Rejected> {
        while !self.left.is_empty() {
            self.flush()?;
        }
        for (held, state) in self.held.iter_mut().zip(&self.states) {
            match state {
                State::Empty => *held = T::identity(),
                State::Holding { negative: true } => *held = held.negated(),
                State::Holding { negative: false } => {}
            }
        }
        Ok(self.held)
    }
}

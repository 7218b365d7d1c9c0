//! Reads a sequence of elements. The reader stays on the calling thread, which fills one buffer
//! while the pool decodes the one before.

use super::points::{ELEMENTS_PER_JOB, decode_blocks};
use super::{Element, LoadError};
use crate::codec::Codec;
use crate::parallel;
use alloc::vec::Vec;
use ark_serialize::{Read, SerializationError};
use ark_std::io;

/// A buffer grows to this much for each thread, so that waking the threads costs little.
const BYTES_PER_THREAD: usize = 512 << 10;
/// The vector has room for at most this many times the elements that have arrived. Growing may copy
/// it, and all copies together are then a seventh of its length.
const GROWTH: usize = 8;

/// A reader, and how many bytes it has given.
pub(super) struct Counted<'a> {
    pub(super) reader: &'a mut dyn Read,
    pub(super) position: u64,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&len| self.position += len as u64)
    }
}

impl Counted<'_> {
    /// Leaves `len` bytes in `buffer`, or those that came before an error.
    fn refill(&mut self, buffer: &mut Vec<u8>, len: usize) -> io::Result<()> {
        let start = self.position;
        buffer.resize(len, 0);
        let outcome = self.read_exact(buffer);
        buffer.truncate((self.position - start) as usize);
        outcome
    }
}

/// `count` elements of `size` bytes, and whether the codec found them all in the ambient group. Or
/// else the first fault, with its index. `threads` says how many are free at the moment.
pub(super) fn read<T: Element>(
    input: &mut Counted<'_>,
    codec: &dyn Codec<T>,
    (count, size): (usize, usize),
    threads: &dyn Fn() -> usize,
) -> Result<(Vec<T>, bool), (usize, LoadError)> {
    let (mut elements, mut are_ambient) = (Vec::new(), true);
    let (mut bytes, mut next_bytes) = (Vec::new(), Vec::new());
    let mut outcome = input.refill(&mut bytes, count.min(ELEMENTS_PER_JOB) * size);
    loop {
        let (done, arrived) = (elements.len(), bytes.len() / size);
        let left = if outcome.is_ok() { count - done - arrived } else { 0 };
        let longest = match threads() {
            1 => ELEMENTS_PER_JOB,
            threads => (threads * BYTES_PER_THREAD / size).max(threads * ELEMENTS_PER_JOB),
        };
        let mut read = || input.refill(&mut next_bytes, left.min(longest).min(2 * arrived) * size);
        let mut decode = || {
            make_room(&mut elements, done + arrived, count);
            parallel::resize(&mut elements, done + arrived, T::identity());
            decode_blocks(codec, &bytes, size, &mut elements[done..])
        };
        let (next_outcome, report) = match arrived > ELEMENTS_PER_JOB {
            true => parallel::alongside(read, decode),
            false => {
                let report = decode();
                (if report.invalid.is_empty() { read() } else { Ok(()) }, report)
            }
        };
        if let Some(invalid) = report.invalid.first() {
            return Err((done + invalid.index, invalid.reason.into()));
        }
        are_ambient &= report.are_ambient;
        outcome.map_err(|io| (elements.len(), SerializationError::IoError(io).into()))?;
        if left == 0 {
            return Ok((elements, are_ambient));
        }
        outcome = next_outcome;
        core::mem::swap(&mut bytes, &mut next_bytes);
    }
}

/// Grows in steps that end at `claimed` exactly.
fn make_room<T>(elements: &mut Vec<T>, needed: usize, claimed: usize) {
    let mut capacity = claimed;
    while capacity / GROWTH >= needed.max(1) {
        capacity /= GROWTH;
    }
    // If that is refused, the vector grows by itself, in smaller steps.
    _ = elements.try_reserve_exact(capacity - elements.len());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_follows_what_has_arrived_and_not_what_is_claimed() {
        for (needed, claimed) in [(1, 1 << 20), (1000, 1 << 20), (1000, 7999), (1000, 1000)] {
            let mut elements = Vec::<u8>::new();
            make_room(&mut elements, needed, claimed);
            assert!((needed..GROWTH * needed).contains(&elements.capacity()));
        }
    }
}

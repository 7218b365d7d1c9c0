//! A batch is a list of slices, so that many vectors can be checked together without a copy.

use alloc::vec::Vec;

pub(crate) type Parts<'a, T> = [&'a [T]];

pub(crate) fn len<T>(parts: &Parts<'_, T>) -> usize {
    parts.iter().map(|part| part.len()).sum()
}

/// Slices of at most `size` elements, each with the position of its first element in the batch.
pub(crate) fn blocks<'a, T>(
    parts: &Parts<'a, T>,
    size: usize,
) -> impl Iterator<Item = (usize, &'a [T])> {
    parts.iter().flat_map(move |part| part.chunks(size)).scan(0, |next, block| {
        *next += block.len();
        Some((*next - block.len(), block))
    })
}

/// Cuts the batch into batches of `size` elements; the last may have fewer.
pub(crate) fn chunks<'a, T>(parts: &Parts<'a, T>, size: usize) -> Vec<Vec<&'a [T]>> {
    let mut chunks: Vec<Vec<&[T]>> = Vec::new();
    let mut room = 0;
    for mut part in parts.iter().copied() {
        while !part.is_empty() {
            if room == 0 {
                chunks.push(Vec::new());
                room = size;
            }
            let (taken, rest) = part.split_at(room.min(part.len()));
            chunks.last_mut().expect("one was just pushed").push(taken);
            room -= taken.len();
            part = rest;
        }
    }
    chunks
}

pub(crate) fn borrowed<T>(parts: &[Vec<T>]) -> Vec<&[T]> {
    parts.iter().map(Vec::as_slice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_and_blocks_keep_every_element_once_and_in_order() {
        let all: Vec<usize> = (0..23).collect();
        let parts = [&all[..0], &all[..5], &all[5..6], &all[6..6], &all[6..]];
        for size in 1..30 {
            let joined: Vec<_> = chunks(&parts, size).iter().map(|chunk| chunk.concat()).collect();
            assert_eq!(joined, all.chunks(size).collect::<Vec<_>>());
            assert!(blocks(&parts, size).all(|(start, block)| block[0] == start));
            assert_eq!(blocks(&parts, size).flat_map(|(_, b)| b).copied().collect::<Vec<_>>(), all);
        }
    }
}

//! Coins without a generator: the key is a hash of everything that the verdict depends on.
//!
//! With SHA-256 as a random oracle, each new batch gets an independent key, so a sender who tries Q
//! batches offline succeeds with probability at most Q·2^−level. Hence the floor on the level.
//! The encoding is injective: each field has a fixed width or follows its length.
//!
//! It costs one pass of SHA-256 over the coordinates, in leaves that threads share.

use crate::coins::Key;
use crate::group::Summand;
use crate::parallel;
use crate::parts::{self, Parts};
use crate::plan::Method;
use alloc::vec::Vec;
use sha2::{Digest, Sha256};

pub(crate) const MIN_BITS: u32 = 128;

const ROOT_TAG: &[u8] = b"batch-subgroup/coins/v1/root";
const LEAF_TAG: &[u8] = b"batch-subgroup/coins/v1/leaf";
/// Fixed, so that the key depends neither on the threads nor on how the batch is sliced.
const LEAF_LEN: usize = 1024;

pub(crate) fn key<T: Summand>(
    batch: &Parts<'_, T>,
    level: u32,
    method: Method,
    attempt: u32,
) -> Key {
    let mut group = Vec::new();
    T::describe_group(&mut group);
    let method = match method {
        Method::Auto => 0,
        Method::Exact => 1,
        Method::TwoStep => 2,
    };
    let mut root = Sha256::new_with_prefix(ROOT_TAG);
    root.update((group.len() as u64).to_le_bytes());
    root.update(group);
    for number in [level.into(), method, attempt.into(), parts::len(batch) as u64] {
        root.update(number.to_le_bytes());
    }
    for digest in parallel::map(parts::chunks(batch, LEAF_LEN), |elements| leaf(&elements)) {
        root.update(digest);
    }
    root.finalize().into()
}

fn leaf<T: Summand>(elements: &Parts<'_, T>) -> [u8; 32] {
    let mut bytes = LEAF_TAG.to_vec();
    elements.iter().copied().flatten().for_each(|element| element.write_coordinates(&mut bytes));
    Sha256::digest(bytes).into()
}

#[cfg(test)]
mod tests;

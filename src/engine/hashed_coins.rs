//! Coins without a generator: the key is a hash of everything that the verdict depends on.
//!
//! With SHA-256 as a random oracle, each new batch gets an independent key, so a sender who tries Q
//! batches offline succeeds with probability at most Q·2^−level. Hence the floor on the level.
//! The encoding is injective: each field has a fixed width or follows its length.
//!
//! It costs one pass of SHA-256 over the coordinates, in leaves that threads share.

use super::List;
use super::list::blocks;
use crate::bounds::{Certified, Coefficients, Evaluation, Stage};
use crate::coins::Key;
use crate::parallel;
use crate::plan::Method;
use alloc::vec::Vec;
use sha2::{Digest, Sha256};

pub(crate) const MIN_BITS: u32 = 128;

const ROOT_TAG: &[u8] = b"batch-subgroup/coins/v2/root";
const LEAF_TAG: &[u8] = b"batch-subgroup/coins/v2/leaf";
/// Fixed, so that the key depends neither on the threads nor on how the batch is sliced.
pub(super) const LEAF_LEN: usize = 1024;

/// The chain is hashed too: it differs between processors, and a sender who could try one key on
/// several chains would get several tries for one hash.
pub(crate) fn key(
    list: &dyn List<'_>,
    chain: &Certified,
    level: u32,
    method: Method,
    attempt: u32,
) -> Key {
    let mut group = Vec::new();
    list.describe_group(&mut group);
    let method = match method {
        Method::Auto => 0,
        Method::Exact => 1,
        Method::TwoStep => 2,
    };
    let mut root = Sha256::new_with_prefix(ROOT_TAG);
    root.update((group.len() as u64).to_le_bytes());
    root.update(group);
    let stages = chain.stages();
    let settings = [level as usize, method, attempt as usize, chain.chunk_len(), stages.len()];
    for number in settings.into_iter().chain(stages.iter().flat_map(numbers)).chain([list.len()]) {
        root.update((number as u64).to_le_bytes());
    }
    let leaf = |block| -> [u8; 32] {
        let mut bytes = LEAF_TAG.to_vec();
        list.write(block, &mut bytes);
        Sha256::digest(bytes).into()
    };
    parallel::map(blocks(list.len(), LEAF_LEN), leaf).iter().for_each(|leaf| root.update(leaf));
    root.finalize().into()
}

fn numbers(stage: &Stage) -> [usize; 7] {
    match *stage {
        Stage::Values(each) => [0, each, 0, 0, 0, 0, 0],
        Stage::Filter { index, .. } => [1, index, 0, 0, 0, 0, 0],
        Stage::Compress(c) => {
            [2, c.len, c.graph.girth, c.graph.q as usize, c.scatters, c.buckets, c.signed.into()]
        }
        Stage::Rounds(r) => {
            let rotates = usize::from(r.coefficients == Coefficients::Eisenstein);
            let by_table = usize::from(r.evaluation == Evaluation::Straus);
            [3, r.count, r.digits.base() as usize, r.length, rotates, by_table, r.passes()]
        }
    }
}

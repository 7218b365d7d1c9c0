//! Deals the indices of a list onto piles, on all threads. Whoever takes a pile afterwards reads
//! only its own indices.

use alloc::{vec, vec::Vec};

/// An index within a block takes 16 bits.
pub(crate) const DEAL_BLOCK: usize = 1 << 14;

pub(crate) struct Deal(Vec<Block>);

struct Block {
    /// Pile p has the offsets from `starts[p]` to `starts[p + 1]`.
    starts: Vec<u16>,
    offsets: Vec<u16>,
}

impl Deal {
    /// `piles_of` gives the pile of each index in a block. All but the last have [`DEAL_BLOCK`].
    pub(crate) fn new<B: Send, P: Copy + Into<usize>>(
        blocks: impl IntoIterator<Item = B>,
        piles: usize,
        piles_of: impl Fn(B) -> Vec<P> + Sync,
    ) -> Self {
        Self(super::map(blocks, |block| Block::sorted(&piles_of(block), piles)))
    }

    pub(crate) fn len_of(&self, pile: usize) -> usize {
        self.0.iter().map(|block| block.pile(pile).len()).sum()
    }

    /// In rising order.
    pub(crate) fn pile(&self, pile: usize) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().enumerate().flat_map(move |(number, block)| {
            block.pile(pile).iter().map(move |&offset| number * DEAL_BLOCK + usize::from(offset))
        })
    }
}

impl Block {
    /// A counting sort.
    fn sorted<P: Copy + Into<usize>>(chosen: &[P], piles: usize) -> Self {
        assert!(chosen.len() <= DEAL_BLOCK, "the offsets would reach into the next block");
        let (mut starts, mut offsets) = (vec![0_u16; piles + 1], vec![0; chosen.len()]);
        let next = &mut starts[1..];
        chosen.iter().for_each(|&pile| next[pile.into()] += 1);
        next.iter_mut().fold(0, |before, place| before + core::mem::replace(place, before));
        for (offset, &pile) in (0..).zip(chosen) {
            let place = &mut next[pile.into()];
            offsets[usize::from(*place)] = offset;
            *place += 1;
        }
        Self { starts, offsets }
    }

    fn pile(&self, pile: usize) -> &[u16] {
        &self.offsets[self.starts[pile].into()..self.starts[pile + 1].into()]
    }
}

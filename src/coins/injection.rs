//! A uniform injection of elements into places, drawn on all threads: a uniform set of places, and
//! a uniform order in which the elements fill them.
//!
//! Each of the two draws treats all places, or all elements, alike. So it is as likely to give one
//! outcome as any other.

use super::{Coins, DRAWS_PER_FORK, Uniform};
use crate::parallel::{self, DEAL_BLOCK, Deal};
use alloc::{vec, vec::Vec};
use rand_core::RngCore;

/// Piles of about this length are shuffled in the cache.
const PILE_LEN: usize = 1 << 14;
/// One byte chooses among this many.
const MAX_PILES: usize = 256;

/// 4 times the index of an element, plus two uniform bits.
pub(crate) type Tenant = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Injection {
    /// Bit i of word w says whether place 64w + i has an element.
    pub(crate) taken: Vec<u64>,
    /// Those elements, from the lowest place up.
    pub(crate) tenants: Vec<Tenant>,
}

impl Coins {
    pub(crate) fn injection(&mut self, count: usize, places: usize) -> Injection {
        assert!(count <= places && places < 1 << 29, "there is room, and every draw fits a word");
        let piles = count.div_ceil(PILE_LEN).next_power_of_two().min(MAX_PILES);
        Injection { taken: self.subset(count, places), tenants: self.order(count, piles) }
    }

    /// Takes each place by itself, with about the right probability. Then it adds or removes
    /// uniform places, which are few, until exactly `count` are taken.
    pub(super) fn subset(&mut self, count: usize, places: usize) -> Vec<u64> {
        let threshold = (256 * count as u64 / places as u64).min(255) as u8;
        let mut taken = vec![0; places.div_ceil(64)];
        let blocks = taken.chunks_mut(DRAWS_PER_FORK / 64).map(|block| (block, self.fork()));
        parallel::map(blocks, |(block, mut coins)| {
            block.fill_with(|| coins.bytes_below(threshold))
        });
        let surplus_bits = 64 * taken.len() - places;
        *taken.last_mut().expect("there is a place") &= u64::MAX >> surplus_bits;

        let mut size: usize = taken.iter().map(|word| word.count_ones() as usize).sum();
        let range = Uniform::below(places as u32);
        while size != count {
            let place = self.draw(range) as usize;
            let (word, bit) = (&mut taken[place / 64], 1 << (place % 64));
            let is_taken = *word & bit != 0;
            if is_taken == (size > count) {
                *word ^= bit;
                size = if is_taken { size - 1 } else { size + 1 };
            }
        }
        taken
    }

    /// Which of 64 uniform bytes are below `threshold`. Each word drawn is one bit of all of them,
    /// from the lowest up.
    fn bytes_below(&mut self, threshold: u8) -> u64 {
        (0..8).fold(0, |below, bit| {
            let zeros = !self.0.next_u64();
            if threshold >> bit & 1 == 1 { zeros | below } else { zeros & below }
        })
    }

    /// The method of Rao and Sandelius: deal each element onto a uniform pile, shuffle each pile,
    /// and lay the piles end to end. `piles` is a power of two.
    pub(super) fn order(&mut self, count: usize, piles: usize) -> Vec<Tenant> {
        let blocks = (0..count).step_by(DEAL_BLOCK).map(|start| (start, self.fork()));
        let deal = Deal::new(blocks, piles, |(start, mut coins)| {
            let mut bytes = vec![0; DEAL_BLOCK.min(count - start)];
            coins.0.fill_bytes(&mut bytes);
            bytes.iter_mut().for_each(|byte| *byte &= (piles - 1) as u8);
            bytes
        });
        let mut tenants = vec![0; count];
        let shares = parallel::split(&mut tenants, (0..piles).map(|pile| deal.len_of(pile)));
        let jobs = shares.into_iter().enumerate().map(|share| (share, self.fork()));
        parallel::map(jobs, |((pile, share), coins)| coins.shuffle(deal.pile(pile), share));
        tenants
    }

    /// Fisher–Yates from the inside out: each element takes a uniform position among those so far,
    /// whose tenant moves to the end.
    fn shuffle(mut self, elements: impl Iterator<Item = usize>, share: &mut [Tenant]) {
        elements.enumerate().for_each(|(end, element)| {
            let value = self.below(4 * (end as u32 + 1));
            let position = value as usize / 4;
            share[end] = share[position];
            share[position] = 4 * element as Tenant + value % 4;
        });
    }
}

//! Lagrange blocks of several sizes against one list of powers, as they arrive.
//!
//! All share one ρ, so their sums over the powers are prefixes of one sum. ρ is drawn before the
//! points come, so it must be secret, and nothing that depends on it is told before the end.

use super::lagrange::{Domain, one_test_suffices, power_sum};
use super::powers::top_up;
use super::{Error, Point, coins};
use crate::batch::Checker;
use crate::bounds::Certified;
use crate::engine::CoinSource;
use alloc::vec::Vec;
use ark_ff::{AdditiveGroup, Field};
use core::mem::take;

const BUFFER_BYTES: usize = 24 << 20;

/// The verdict on one block. It holds only if the block and the powers are members.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Block<T> {
    Matches,
    Differs,
    /// One power was missing. The block matches if that is this point, which the caller must
    /// confirm by other means. For a wrong block it depends on ρ.
    IfNextPowerIs(T),
}

/// A sum over the first `count` points of a list, or `None` once it is spoilt.
#[derive(Clone, Copy)]
struct Partial<G> {
    count: usize,
    sum: Option<G>,
}

impl<G: AdditiveGroup> Partial<G> {
    const EMPTY: Self = Self { count: 0, sum: Some(G::ZERO) };

    fn and(self, count: usize, sum: Option<G>) -> Self {
        Self { count: self.count + count, sum: self.sum.zip(sum).map(|(a, b)| a + b) }
    }
}

/// A block's nodes, and the sum over as much of it as has come.
type Announced<F, G> = (Domain<F>, Partial<G>);

pub(crate) struct Lagrange<T: Point> {
    rho: T::ScalarField,
    pub(super) buffer_len: usize,
    most_powers: usize,
    waiting_powers: Vec<T>,
    powers: Partial<T::Group>,
    /// The sums over 1, 2, 4, … powers.
    prefixes: Vec<Option<T::Group>>,
    blocks: Vec<Announced<T::ScalarField, T::Group>>,
    complete_blocks: usize,
    waiting_block: Vec<T>,
}

impl<T: Point> Lagrange<T> {
    /// For the first `len` powers. `None` without secret coins, or if they cannot meet the level.
    pub(crate) fn new(checker: &mut Checker, len: usize) -> Option<Self> {
        let settings = &mut checker.settings;
        if matches!(settings.source, CoinSource::Hashed)
            || !one_test_suffices::<T::ScalarField>(settings, len)
        {
            return None;
        }
        let mut coins = coins::draw(settings, &T::profile().list(&[]), &Certified::exact(), &[])?;
        Some(Self {
            rho: coins::unit(&mut coins),
            buffer_len: BUFFER_BYTES / size_of::<T>(),
            most_powers: len,
            waiting_powers: Vec::new(),
            powers: Partial::EMPTY,
            prefixes: Vec::new(),
            blocks: Vec::new(),
            complete_blocks: 0,
            waiting_block: Vec::new(),
        })
    }

    /// Adds the next powers.
    pub(crate) fn powers(&mut self, mut points: &[T]) {
        while !points.is_empty() && self.powers.count < self.most_powers {
            let prefix = (self.powers.count + 1).checked_next_power_of_two().unwrap_or(usize::MAX);
            let wanted = (prefix.min(self.most_powers) - self.powers.count).min(self.buffer_len);
            if top_up(&mut self.waiting_powers, wanted, &mut points) {
                self.sum_powers();
            }
        }
    }

    fn sum_powers(&mut self) {
        let points = take(&mut self.waiting_powers);
        let sum = power_sum(self.rho, self.powers.count, &points);
        self.powers = self.powers.and(points.len(), sum);
        if self.powers.count.is_power_of_two() && !points.is_empty() {
            self.prefixes.push(self.powers.sum);
        }
    }

    /// Announces a block on the powers of `root`, to follow those announced before.
    pub(crate) fn expect_block(&mut self, size: usize, root: T::ScalarField) -> Result<(), Error> {
        self.blocks.push((Domain::new(size, root)?, Partial::EMPTY));
        Ok(())
    }

    /// Announces a block whose first half is on the powers of `root`, and its second on `shift`
    /// times those.
    pub(crate) fn expect_split_block(
        &mut self,
        size: usize,
        root: T::ScalarField,
        shift: T::ScalarField,
    ) -> Result<(), Error> {
        self.blocks.push((Domain::split(size, root, shift)?, Partial::EMPTY));
        Ok(())
    }

    /// Adds the next points of the announced blocks. Any beyond them spoil the last.
    pub(crate) fn blocks(&mut self, mut points: &[T]) {
        while !points.is_empty() {
            let Some((domain, block)) = self.blocks.get_mut(self.complete_blocks) else {
                if let Some((_, last)) = self.blocks.last_mut() {
                    last.sum = None;
                }
                return;
            };
            let wanted = (domain.size - block.count).min(self.buffer_len);
            if top_up(&mut self.waiting_block, wanted, &mut points) {
                let sum = domain.sum(self.rho, block.count, &take(&mut self.waiting_block));
                *block = block.and(wanted, sum);
                self.complete_blocks += usize::from(block.count == domain.size);
            }
        }
    }

    /// The verdict on each announced block.
    pub(crate) fn finish(mut self) -> Vec<Block<T>> {
        self.sum_powers();
        let verdict = |size: usize, block: Partial<T::Group>| {
            let sum = block.sum.filter(|_| block.count == size)?;
            if self.powers.count == size - 1 {
                let weight = self.rho.pow([size as u64 - 1]).inverse()?;
                return Some(Block::IfNextPowerIs(((sum - self.powers.sum?) * weight).into()));
            }
            (sum == (*self.prefixes.get(size.ilog2() as usize)?)?).then_some(Block::Matches)
        };
        let verdicts = self.blocks.iter().map(|(domain, block)| verdict(domain.size, *block));
        verdicts.map(|verdict| verdict.unwrap_or(Block::Differs)).collect()
    }
}

//! Lagrange blocks as they arrive, tested against τ. That takes one sum a block, and no powers.
//!
//! A block L on m nodes xⱼ is right if Uᵢ = Σⱼ xⱼⁱ·Lⱼ is τⁱ·P for each i below m. Its sum
//! B = Σ eⱼLⱼ is Σ ρⁱUᵢ, so
//!
//! (τρ − 1)·B + P = (P − U₀) + Σ ρⁱ·(τUᵢ₋₁ − Uᵢ) + ρ^m·τUₘ₋₁.
//!
//! Claim: the block is right exactly when that equals ρ^m·(P + m(τ − 1)·L₀) as a polynomial in ρ.
//! Proof: the terms below ρ^m vanish only for a right block, and then m·L₀ = Σ Uᵢ gives the last.
//!
//! ρ is drawn before the points come, so it must be secret, and nothing that depends on it is told
//! before the end. A verdict holds only if the points are members.

use super::lagrange::{Domain, one_test_suffices};
use super::powers::top_up;
use super::{Error, Point, Ratio, coins, msm};
use crate::batch::Checker;
use crate::bounds::Certified;
use crate::coins::Coins;
use crate::engine::CoinSource;
use alloc::{vec, vec::Vec};
use ark_ec::CurveGroup;
use ark_ff::{AdditiveGroup, Field};

const BUFFER_BYTES: usize = 24 << 20;

struct Block<T: Point> {
    domain: Domain<T::ScalarField>,
    first: T,
    count: usize,
    /// Over the first `count` points, or `None` once it is spoilt.
    sum: Option<T::Group>,
}

/// The claim that τ·Σ aP = Σ bP, over its terms (P, [a, b]).
type Equation<T> = Vec<(T, [<T as ark_ec::AffineRepr>::ScalarField; 2])>;

pub(crate) struct Lagrange<T: Point> {
    rho: T::ScalarField,
    coins: Coins,
    pub(super) buffer_len: usize,
    blocks: Vec<Block<T>>,
    complete_blocks: usize,
    waiting: Vec<T>,
}

impl<T: Point> Lagrange<T> {
    /// For blocks of at most `size` points. `None` without secret coins that meet the level.
    pub(crate) fn new(checker: &mut Checker, size: usize) -> Option<Self> {
        let settings = &mut checker.settings;
        if matches!(settings.source, CoinSource::Hashed)
            || !one_test_suffices::<T::ScalarField>(settings, size)
        {
            return None;
        }
        let mut coins = coins::draw(settings, &T::profile().list(&[]), &Certified::exact(), &[])?;
        let (rho, buffer_len) = (coins::unit(&mut coins), BUFFER_BYTES / size_of::<T>());
        Some(Self { rho, coins, buffer_len, blocks: vec![], complete_blocks: 0, waiting: vec![] })
    }

    /// Announces a block on the powers of `root`, to follow those announced before.
    pub(crate) fn expect(&mut self, size: usize, root: T::ScalarField) -> Result<(), Error> {
        Domain::new(size, root).map(|domain| self.announce(domain))
    }

    /// Announces a block whose first half is on the powers of `root`, and its second on `shift`
    /// times those. It can pass only as a padded block.
    pub(crate) fn expect_split(
        &mut self,
        size: usize,
        root: T::ScalarField,
        shift: T::ScalarField,
    ) -> Result<(), Error> {
        Domain::split(size, root, shift).map(|domain| self.announce(domain))
    }

    fn announce(&mut self, domain: Domain<T::ScalarField>) {
        self.blocks.push(Block { domain, first: T::zero(), count: 0, sum: Some(T::Group::ZERO) });
    }

    /// Adds the next points of the announced blocks. Any beyond them spoil the last.
    pub(crate) fn extend(&mut self, mut points: &[T]) {
        while !points.is_empty() {
            let Some(block) = self.blocks.get_mut(self.complete_blocks) else {
                self.blocks.last_mut().into_iter().for_each(|last| last.sum = None);
                return;
            };
            let wanted = (block.domain.size - block.count).min(self.buffer_len);
            if top_up(&mut self.waiting, wanted, &mut points) {
                if block.count == 0 {
                    block.first = self.waiting[0];
                }
                let sum = block.domain.sum(self.rho, block.count, &self.waiting);
                block.sum = block.sum.zip(sum).map(|(before, sum)| before + sum);
                block.count += wanted;
                self.waiting.clear();
                self.complete_blocks += usize::from(block.count == block.domain.size);
            }
        }
        if self.complete_blocks == self.blocks.len() {
            self.waiting = Vec::new();
        }
    }

    /// Whether each block belongs to `first` times the powers of τ.
    ///
    /// Given τ^(m − 2)·`first`, the last block may also be *padded*: its last power is the identity.
    pub(crate) fn finish(mut self, ratio: &Ratio<T>, first: T, padded: Option<T>) -> Vec<bool> {
        let (rho, one, zero) = (self.rho, T::ScalarField::ONE, T::ScalarField::ZERO);
        // τρ·B = B − P, and then the terms of the top power.
        let equation = |block: &Block<T>, top: [(T, [T::ScalarField; 2]); 2]| {
            let sum = block.sum.filter(|_| block.count == block.domain.size)?.into_affine();
            Some([[(sum, [rho, one]), (first, [zero, -one])], top].concat())
        };
        let whole = |block: &Block<T>| {
            let size = block.domain.size as u64;
            let (power, scale) = (rho.pow([size]), T::ScalarField::from(size));
            equation(block, [(block.first, [-power * scale; 2]), (first, [zero, power])])
        };
        let is_padded = self.blocks.last().zip(padded).is_some_and(|(block, last)| {
            let power = rho.pow([block.domain.size as u64 - 1]);
            equation(block, [(last, [-power, zero]), (first, [zero; 2])])
                .is_some_and(|equation| holds(ratio, &equation))
        });
        let others = &self.blocks[..self.blocks.len() - usize::from(is_padded)];
        let equations = Vec::from_iter(others.iter().map(whole));

        // One pairing serves for all, and only a failure needs more.
        let mut all = Vec::new();
        for equation in equations.iter().flatten() {
            let weight: T::ScalarField = coins::unit(&mut self.coins);
            all.extend(equation.iter().map(|&(point, both)| (point, both.map(|k| k * weight))));
        }
        let all_hold = holds(ratio, &all);
        let verdicts = equations.iter().map(|equation| {
            equation.as_ref().is_some_and(|equation| all_hold || holds(ratio, equation))
        });
        verdicts.chain(is_padded.then_some(true)).collect()
    }
}

fn holds<T: Point>(ratio: &Ratio<T>, equation: &Equation<T>) -> bool {
    let points = Vec::from_iter(equation.iter().map(|term| term.0));
    let side = |i: usize| msm(&points, &Vec::from_iter(equation.iter().map(|term| term.1[i])));
    side(0).zip(side(1)).is_some_and(|(a, b)| ratio.holds([a.into(), b.into()]))
}

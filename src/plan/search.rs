//! The search for the cheapest chain, and the fixed one of Koshelev, El Housni and Fotiadis.

use super::{Costs, MAX_STAGE_BYTES, Route, cheapest};
use crate::bounds::{Coefficients, Compression, FilterFacts, Rounds, Stage};
use alloc::{vec, vec::Vec};

pub(super) struct Search<'a> {
    pub(super) filters: &'a [FilterFacts],
    pub(super) costs: &'a Costs,
    /// No prime below this divides the cofactor.
    pub(super) prime: u64,
}

impl Search<'_> {
    /// Their Algorithm 1: the strongest filter on every element, then n = ⌈μ / log₂ m⌉ rounds with
    /// m = 2^⌊log₂ p⌋.
    pub(super) fn two_step(&self, len: usize, bits: u32) -> Vec<Stage> {
        let filter = self.filters.len().checked_sub(1).map(|index| self.filter_stage(index));
        let prime = self.filters.last().map_or(self.prime, |filter| filter.least_prime);
        let options = Rounds::over_powers_of_two(prime, bits);
        let (_, rounds) = cheapest(options.map(|rounds| rounds.tuned(self.costs, len)))
            .expect("base 2 is always possible");
        filter.into_iter().chain([Stage::Rounds(rounds)]).collect()
    }

    /// Compresses for as long as that pays, and then runs rounds.
    pub(super) fn fastest(&self, len: usize, bits: u32) -> Route {
        let (costs, mut best) = (self.costs, self.without_compression(len, bits));
        // No element of odd order is its own negative.
        let options = Compression::options(len, self.prime > 2, bits + 1)
            .filter(|stage| stage.output_len() * costs.element_bytes <= MAX_STAGE_BYTES);
        let outlook = |stage: Compression| {
            (costs.of_compression(&stage) + costs.roughly(stage.output_len(), bits), stage)
        };
        if let Some((_, stage)) = cheapest(options.map(outlook)) {
            let rest = self.fastest(stage.output_len(), bits + 1);
            keep_cheaper(&mut best, costs.of_compression(&stage), Stage::Compress(stage), rest);
        }
        best
    }

    fn without_compression(&self, len: usize, bits: u32) -> Route {
        let mut best = self.filtered(len, bits);
        if len <= Rounds::fewest(self.prime, bits) {
            return best;
        }
        let tuned = |bits| {
            Rounds::over_integers(self.prime, bits).map(|rounds| rounds.tuned(self.costs, len))
        };
        for (cost, rounds) in tuned(bits) {
            keep_cheaper(&mut best, cost, Stage::Rounds(rounds), self.exact(rounds.count));
        }
        if !self.filters.is_empty() {
            let (cost, rounds) = cheapest(tuned(bits + 1)).expect("base 2 is always possible");
            let rest = self.filtered(rounds.count, bits + 1);
            keep_cheaper(&mut best, cost, Stage::Rounds(rounds), rest);
        }
        best
    }

    fn exact(&self, len: usize) -> Route {
        (self.costs.exact.for_count(len), Vec::new())
    }

    fn filter_stage(&self, index: usize) -> Stage {
        Stage::Filter { index, primes: self.filters[index].primes }
    }

    /// Exact tests, or a filter followed by the rounds that it allows.
    fn filtered(&self, len: usize, bits: u32) -> Route {
        let mut best = self.exact(len);
        for (index, filter) in self.filters.iter().enumerate() {
            let (prime, filter_cost) =
                (filter.least_prime, self.costs.filters[index].for_count(len));
            let values = if filter.inert { prime * prime } else { prime };
            if filter_cost + self.exact(Rounds::fewest(values, bits)).0 >= best.0 {
                continue;
            }
            let eisenstein =
                filter.inert.then(|| Rounds::new(Coefficients::Eisenstein, prime as u32, 2, bits));
            for rounds in Rounds::over_integers(prime, bits).chain(eisenstein) {
                let (cost, rounds) = rounds.tuned(self.costs, len);
                let rest = (cost + self.exact(rounds.count).0, vec![Stage::Rounds(rounds)]);
                keep_cheaper(&mut best, filter_cost, self.filter_stage(index), rest);
            }
        }
        best
    }
}

/// Takes `first`, then `rest`, if that beats `best`.
fn keep_cheaper(best: &mut Route, first_cost: f64, first: Stage, rest: Route) {
    if first_cost + rest.0 < best.0 {
        *best = (first_cost + rest.0, [first].into_iter().chain(rest.1).collect());
    }
}

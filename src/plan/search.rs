//! The search for the cheapest chain, and the paper's fixed one.

use super::cost::rough_cost;
use super::{Coefficients, Compression, Rounds, Shape, Stage, cheapest};
use alloc::{vec, vec::Vec};

/// Nanoseconds, and the stages before the exact tests.
type Route = (f64, Vec<Stage>);

/// The paper's Algorithm 1: the strongest filter on every element, then n = ⌈μ / log₂ m⌉ rounds
/// with m = 2^⌊log₂ p⌋.
pub(super) fn two_step(shape: &Shape, prime: u64, len: usize, bits: u32) -> Vec<Stage> {
    let filter = shape.filters.len().checked_sub(1).map(|index| filter_stage(shape, index));
    let prime = shape.filters.last().map_or(prime, |filter| filter.least_prime);
    let options = Rounds::over_powers_of_two(prime, bits).map(|rounds| rounds.tuned(shape, len));
    let (_, rounds) = cheapest(options).expect("base 2 is always possible");
    filter.into_iter().chain([Stage::Rounds(rounds)]).collect()
}

/// Compresses for as long as that pays, and then runs rounds.
pub(super) fn fastest(shape: &Shape, prime: u64, len: usize, bits: u32) -> Route {
    let mut best = without_compression(shape, prime, len, bits);
    // No element of odd order is its own negative.
    let signed = prime > 2;
    let outlook = |stage: Compression| {
        (stage.cost(shape) + rough_cost(shape, stage.output_len(), bits), stage)
    };
    if let Some((_, stage)) = cheapest(Compression::options(len, signed, bits + 1).map(outlook)) {
        let rest = fastest(shape, prime, stage.output_len(), bits + 1);
        keep_cheaper(&mut best, stage.cost(shape), Stage::Compress(stage), rest);
    }
    best
}

fn without_compression(shape: &Shape, prime: u64, len: usize, bits: u32) -> Route {
    let mut best = filtered(shape, len, bits);
    let too_few_to_gain = len <= Rounds::fewest(prime, bits);
    for rounds in Rounds::over_integers(prime, bits).take_while(|_| !too_few_to_gain) {
        let (cost, rounds) = rounds.tuned(shape, len);
        keep_cheaper(&mut best, cost, Stage::Rounds(rounds), exact(shape, rounds.count));
    }
    if !too_few_to_gain && !shape.filters.is_empty() {
        let options = Rounds::over_integers(prime, bits + 1).map(|rounds| rounds.tuned(shape, len));
        let (cost, rounds) = cheapest(options).expect("base 2 is always possible");
        keep_cheaper(
            &mut best,
            cost,
            Stage::Rounds(rounds),
            filtered(shape, rounds.count, bits + 1),
        );
    }
    best
}

fn exact(shape: &Shape, len: usize) -> Route {
    (shape.exact.for_count(len), Vec::new())
}

fn filter_stage(shape: &Shape, index: usize) -> Stage {
    Stage::Filter { index, primes: shape.filters[index].primes }
}

/// Exact tests, or a filter followed by the rounds that it allows.
fn filtered(shape: &Shape, len: usize, bits: u32) -> Route {
    let mut best = exact(shape, len);
    for (index, filter) in shape.filters.iter().enumerate() {
        let (prime, filter_cost) = (filter.least_prime, filter.speed.for_count(len));
        let values = if filter.inert { prime * prime } else { prime };
        if filter_cost + shape.exact.for_count(Rounds::fewest(values, bits)) >= best.0 {
            continue;
        }
        let eisenstein =
            filter.inert.then(|| Rounds::new(Coefficients::Eisenstein, prime as u32, 2, bits));
        for rounds in Rounds::over_integers(prime, bits).chain(eisenstein) {
            let (cost, rounds) = rounds.tuned(shape, len);
            let rest = (cost + shape.exact.for_count(rounds.count), vec![Stage::Rounds(rounds)]);
            keep_cheaper(&mut best, filter_cost, filter_stage(shape, index), rest);
        }
    }
    best
}

/// Takes `first`, then `rest`, if that beats `best`.
fn keep_cheaper(best: &mut Route, first_cost: f64, first: Stage, rest: Route) {
    if first_cost + rest.0 < best.0 {
        *best = (first_cost + rest.0, [first].into_iter().chain(rest.1).collect());
    }
}

//! The search for the cheapest chain.

use super::{Rounds, Shape, Stage, cheapest};
use alloc::{vec, vec::Vec};

/// Nanoseconds, and the stages before the exact tests.
type Route = (f64, Vec<Stage>);

pub(super) fn fastest(shape: &Shape, prime: u64, len: usize, bits: u32) -> Route {
    let exact = (shape.exact.for_count(len), Vec::new());
    let rounds =
        Rounds::over_integers(prime, bits).filter(|rounds| rounds.count < len).map(|rounds| {
            let (cost, rounds) = rounds.tuned(shape, len);
            (cost + shape.exact.for_count(rounds.count), vec![Stage::Rounds(rounds)])
        });
    cheapest([exact].into_iter().chain(rounds)).expect("exact tests are always possible")
}

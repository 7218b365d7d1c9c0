//! Looks for the cheapest chain of stages that meets a level. **Nothing here is trusted**: a chain
//! runs only if `bounds::certify` admits it, so a wrong estimate can only cost time.
//!
//! Each stage that is followed by another takes half of the error that is left.

pub(crate) mod costs;
mod display;
mod options;
mod search;
#[cfg(test)]
mod tests;

use crate::bounds::{self, Certified, Cofactor, Facts, Graph, MAX_BITS, MAX_CHUNK, Stage};
use alloc::vec::Vec;
pub(crate) use costs::{Costs, Work};

/// The most that the output of a stage may take. With the slots and lists of a whole chunk, that
/// keeps a check below 100 MiB.
const MAX_STAGE_BYTES: usize = 42 << 20;

/// Which algorithm a [`Checker`](crate::Checker) runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Whatever is fastest for the group, the number of elements and the level.
    #[default]
    Auto,
    /// An exact test of each element. It draws no coins and never errs.
    Exact,
    /// Algorithm 1 of Koshelev, El Housni and Fotiadis as printed: a Tate filter on every element,
    /// then rounds with m = 2^⌊log₂ p⌋. Where the group has no filter, the rounds alone.
    TwoStep,
}

/// What a [`Checker`](crate::Checker) does with a batch of some size.
///
/// Its `Display` is for people. The text, like the plan, may change with the release and with the
/// processor.
#[derive(Clone, Debug)]
pub struct Plan {
    len: usize,
    pub(crate) chain: Certified,
}

impl Plan {
    pub(crate) fn new(facts: &Facts, costs: &Costs, len: usize, bits: u32, method: Method) -> Self {
        let prime = match facts.cofactor {
            Cofactor::NoPrimeBelow(prime) if method != Method::Exact => prime,
            _ => return Self::exact(len),
        };
        if bits > MAX_BITS || len == 0 {
            return Self::exact(len);
        }
        let each = facts.values_per_element.unwrap_or(1);
        let chunk_len = len.div_ceil(len.div_ceil(longest_chunk(facts, costs) / each));
        let search = search::Search { filters: &facts.filters, costs, prime };
        let mut stages = match method {
            Method::TwoStep => search.two_step(each * chunk_len, bits),
            _ => search.fastest(each * chunk_len, bits).1,
        };
        if facts.values_per_element.is_some() && !stages.is_empty() {
            stages.insert(0, Stage::Values(each));
        }
        let chain = bounds::certify(facts, chunk_len, stages, bits);
        debug_assert!(chain.is_some(), "the search proposes only sound chains");
        Self { len, chain: chain.unwrap_or_else(Certified::exact) }
    }

    fn exact(len: usize) -> Self {
        Self { len, chain: Certified::exact() }
    }

    /// A batch with a bad element passes with probability at most 2^−`error_bits`. It is infinite
    /// for exact tests.
    #[must_use]
    pub fn error_bits(&self) -> f64 {
        bounds::probability::to_bits(self.chain.error())
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.chain.stages().is_empty()
    }
}

/// Longer batches are cut into chunks, which bounds the memory.
fn longest_chunk(facts: &Facts, costs: &Costs) -> usize {
    let most_sums = MAX_STAGE_BYTES / costs.element_bytes;
    let fitting = Graph::all().filter(|graph| 2 * graph.side() <= most_sums * 7 / 8);
    // A full graph is slow to fill, and has a weak bound.
    let on_a_graph = fitting.map(|graph| graph.edges() / 8 * 7).max().unwrap_or(0);
    let longest = if facts.values_per_element.is_some() { most_sums } else { on_a_graph };
    longest.clamp(1 << 12, MAX_CHUNK)
}

/// The option with the least cost; the first of them on a tie.
fn cheapest<T>(options: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Nanoseconds, and the stages before the exact tests.
type Route = (f64, Vec<Stage>);

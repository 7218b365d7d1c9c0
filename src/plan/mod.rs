//! Chooses the cheapest chain of stages whose errors add up to at most 2^−bits.
//!
//! Errors come from proven bounds and costs from rough estimates. A wrong estimate can only pick a
//! slower chain. Each stage that is followed by another takes half of the error that is left.

pub(crate) mod bounds;
mod compression;
mod cost;
mod display;
mod graph;
pub(crate) mod probability;
mod rounds;
mod search;
#[cfg(test)]
mod tests;

use crate::field::Speed;
use alloc::vec::Vec;
pub(crate) use compression::Compression;
#[cfg(test)]
pub(crate) use graph::Graph;
pub(crate) use rounds::{Coefficients, Digits, Evaluation, Rounds};

/// Longer batches are cut into chunks, which bounds the memory. A wrong acceptance needs the chunk
/// with a given bad element to pass, so the errors of chunks do not add.
pub(crate) const MAX_CHUNK: usize = 1 << 22;

/// Above this level, the tests are exact.
pub(crate) const MAX_BITS: u32 = 256;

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

/// What the planner knows of a group.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    /// No prime below this divides the cofactor. `None` if the cofactor is 1.
    pub(crate) least_prime: Option<u64>,
    pub(crate) add_ns: f64,
    /// The fixed cost of a batch of additions.
    pub(crate) inversion_ns: f64,
    pub(crate) exact: Speed,
    pub(crate) filters: Vec<FilterShape>,
    /// If set, the rest describes Miller values, of which each element has this many.
    pub(crate) values_per_element: Option<usize>,
}

/// What the planner knows of a test that members pass and some bad elements fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FilterShape {
    /// The primes that it removes.
    pub(crate) primes: &'static [u32],
    /// No prime below this divides the order of the class of an element that passes.
    pub(crate) least_prime: u64,
    /// Whether coefficients a + bω are sound after it.
    pub(crate) inert: bool,
    pub(crate) speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// Replaces each element by this many Miller values.
    Values(usize),
    Compress(Compression),
    Rounds(Rounds),
    /// Sees every input of the rounds that follow it.
    Filter {
        index: usize,
        primes: &'static [u32],
    },
}

impl Stage {
    fn error(&self) -> f64 {
        match self {
            Self::Compress(stage) => stage.error(),
            Self::Rounds(rounds) => rounds.error(),
            Self::Values(_) | Self::Filter { .. } => 0.0,
        }
    }

    fn output_len(&self, len: usize) -> usize {
        match self {
            Self::Compress(stage) => stage.output_len(),
            Self::Rounds(rounds) => rounds.count,
            Self::Filter { .. } => len,
            Self::Values(each) => each * len,
        }
    }
}

/// What a [`Checker`](crate::Checker) does with a batch of some size.
///
/// Its `Display` is for people. The text, like the plan, may change with the release and with the
/// processor.
#[derive(Clone, Debug)]
pub struct Plan {
    len: usize,
    pub(crate) chunk_len: usize,
    /// What each chunk goes through before the exact tests.
    pub(crate) stages: Vec<Stage>,
}

impl Plan {
    pub(crate) fn new(shape: &Shape, len: usize, bits: u32, method: Method) -> Self {
        let each = shape.values_per_element.unwrap_or(1);
        let chunk_len = len.div_ceil(len.div_ceil(MAX_CHUNK / each).max(1)).max(1);
        let mut stages = match (shape.least_prime, method) {
            (None, _) | (_, Method::Exact) => Vec::new(),
            _ if bits > MAX_BITS || len == 0 => Vec::new(),
            (Some(prime), Method::TwoStep) => {
                search::two_step(shape, prime, each * chunk_len, bits)
            }
            (Some(prime), Method::Auto) => search::fastest(shape, prime, each * chunk_len, bits).1,
        };
        if shape.values_per_element.is_some() && !stages.is_empty() {
            stages.insert(0, Stage::Values(each));
        }
        Self { len, chunk_len, stages }
    }

    /// A batch with a bad element passes with probability at most 2^−`error_bits`. It is infinite
    /// for exact tests.
    #[must_use]
    pub fn error_bits(&self) -> f64 {
        probability::to_bits(self.error())
    }

    fn error(&self) -> f64 {
        self.stages.iter().rev().map(Stage::error).fold(0.0, probability::sum_up)
    }
}

/// The option with the least cost; the first of them on a tie.
fn cheapest<T>(options: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
}

//! All that is proved: the stages, their errors, and [`certify`], which alone can admit a plan.
//!
//! Nothing here knows a cost. docs/soundness.md has the proofs, with the same letters.

mod certify;
mod compression;
pub(crate) mod formulas;
mod graph;
pub(crate) mod probability;
mod rounds;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
pub(crate) use certify::{Certified, certify};
pub(crate) use compression::Compression;
pub(crate) use graph::Graph;
pub(crate) use rounds::{Coefficients, Digits, Evaluation, Rounds};

/// Above this level, the tests are exact. The key of the coins has 256 bits, and one batch can lie
/// in the kernels of up to 2^22 keys at once.
pub(crate) const MAX_BITS: u32 = 224;

/// The most elements that one run of the stages may take.
pub(crate) const MAX_CHUNK: usize = 1 << 22;

/// What soundness may assume of a group.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Facts {
    pub(crate) cofactor: Cofactor,
    /// From the weakest to the strongest.
    pub(crate) filters: Vec<FilterFacts>,
    /// If set, the rest describes Miller values, of which each element has this many.
    pub(crate) values_per_element: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cofactor {
    /// Every element of the ambient group is a member.
    One,
    /// No smaller prime divides it.
    NoPrimeBelow(u64),
    /// Sums prove nothing, and only exact tests may run.
    Untrusted,
}

/// What is known of a test that members pass and some bad elements fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FilterFacts {
    /// The primes that it removes.
    pub(crate) primes: &'static [u32],
    /// No prime below this divides the order of the class of an element that passes.
    pub(crate) least_prime: u64,
    /// Whether coefficients a + bω are sound after it.
    pub(crate) inert: bool,
}

/// Maps a list to a list, or rejects it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// Replaces each element by this many Miller values.
    Values(usize),
    Compress(Compression),
    Rounds(Rounds),
    /// Sees every input of the stages that follow it.
    Filter {
        index: usize,
        primes: &'static [u32],
    },
}

impl Stage {
    pub(crate) fn output_len(&self, len: usize) -> usize {
        match self {
            Self::Compress(stage) => stage.output_len(),
            Self::Rounds(rounds) => rounds.count,
            Self::Filter { .. } => len,
            Self::Values(each) => each.saturating_mul(len),
        }
    }
}

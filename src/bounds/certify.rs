//! Checks a chain of stages against the hypotheses of the proofs, whoever proposed it.
//!
//! It walks the chain with what is known of the current list: its length, and a number p below
//! which no non-zero class has its order. The errors of the stages add.

use super::graph::is_prime;
use super::probability::{of_bits, sum_up};
use super::{Coefficients, Cofactor, Compression, Facts, MAX_BITS, MAX_CHUNK, Rounds, Stage};
use alloc::vec::Vec;

/// A chain that meets its level. The pipeline runs nothing else.
#[derive(Clone, Debug)]
pub(crate) struct Certified {
    chunk_len: usize,
    stages: Vec<Stage>,
    error: f64,
}

impl Certified {
    /// Exact tests alone, which never err.
    pub(crate) fn exact() -> Self {
        Self { chunk_len: MAX_CHUNK, stages: Vec::new(), error: 0.0 }
    }

    /// The most elements that the stages may be given at a time.
    pub(crate) fn chunk_len(&self) -> usize {
        self.chunk_len
    }

    /// What each chunk goes through before the exact tests.
    pub(crate) fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// At least the chance that a bad chunk passes.
    pub(crate) fn error(&self) -> f64 {
        self.error
    }
}

/// The chain, if it passes a bad list of at most `chunk_len` elements with probability at most
/// 2^−`bits`.
pub(crate) fn certify(
    facts: &Facts,
    chunk_len: usize,
    stages: Vec<Stage>,
    bits: u32,
) -> Option<Certified> {
    if stages.is_empty() {
        return Some(Certified::exact());
    }
    let Cofactor::NoPrimeBelow(mut p) = facts.cofactor else { return None };
    let starts_with_values = matches!(stages[0], Stage::Values(_));
    if bits > MAX_BITS || starts_with_values != facts.values_per_element.is_some() {
        return None;
    }
    let (mut len, mut inert, mut errors) = (chunk_len, false, Vec::new());
    for (position, stage) in stages.iter().enumerate() {
        if !(1..=MAX_CHUNK).contains(&len) {
            return None;
        }
        match stage {
            Stage::Values(each) if position == 0 && facts.values_per_element == Some(*each) => {}
            Stage::Compress(stage) if compression_applies(stage, len, p) => {
                errors.push(stage.error());
            }
            Stage::Rounds(rounds) if rounds_apply(rounds, p, inert) => errors.push(rounds.error()),
            Stage::Filter { index, .. } => {
                let filter = facts.filters.get(*index)?;
                (p, inert) = (filter.least_prime, filter.inert);
            }
            _ => return None,
        }
        len = stage.output_len(len);
    }
    // The smallest first, so that halves of halves add up exactly.
    let error = errors.into_iter().rev().fold(0.0, sum_up);
    (error <= of_bits(bits)).then_some(Certified { chunk_len, stages, error })
}

fn compression_applies(stage: &Compression, len: usize, p: u64) -> bool {
    let least_buckets = usize::from(stage.scatters > 0);
    stage.graph.is_valid()
        && len <= stage.len
        && stage.len <= stage.graph.edges()
        && stage.scatters <= Compression::MAX_SCATTERS
        && (least_buckets..=MAX_CHUNK).contains(&stage.buckets)
        // An element of order 2 is its own negative.
        && (!stage.signed || p > 2)
}

fn rounds_apply(rounds: &Rounds, p: u64, inert: bool) -> bool {
    let base = u64::from(rounds.digits.base());
    rounds.is_well_formed()
        && match rounds.coefficients {
            Coefficients::Integers => {
                base.checked_pow(rounds.length as u32).is_some_and(|m| m <= p)
            }
            Coefficients::Eisenstein => {
                inert
                    && base == p
                    && p % 3 == 2
                    && is_prime(rounds.digits.base())
                    && rounds.length == 2
            }
        }
}

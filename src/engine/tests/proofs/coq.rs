//! Values in the syntax of proofs/Statement.v.

use crate::bounds::{Cofactor, Compression, Facts, Rounds, Stage, certify};
use std::{format, string::String, string::ToString, vec::Vec};

pub(super) const HEADER: &str = "\
(* Written by the tests in src/engine/tests/proofs. Do not edit. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement.
";

pub(super) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "[::]".into() } else { format!("[:: {}]", items.join("; ")) }
}

/// A named list, with an item to a line.
pub(super) fn definition(name: &str, items: &[String]) -> String {
    format!("\nDefinition {name} := [::\n  {}].\n", items.join(";\n  "))
}

pub(super) fn stage(stage: &Stage) -> String {
    match *stage {
        Stage::Compress(Compression { len, graph, scatters, buckets, signed }) => {
            format!("Compress {len} {} {} {scatters} {buckets} {signed}", graph.girth, graph.q)
        }
        Stage::Rounds(Rounds { count, digits, length, coefficients, evaluation: _ }) => {
            format!("Rounds {count} {} {length} {coefficients:?}", digits.base())
        }
        Stage::Filter { index, .. } => format!("Filter {index}"),
        Stage::Values(_) => panic!("Miller values can only come first"),
    }
}

/// The arguments of `certify`.
#[derive(Clone)]
pub(super) struct Chain {
    pub(super) facts: Facts,
    pub(super) chunk_len: usize,
    pub(super) stages: Vec<Stage>,
}

impl Chain {
    pub(super) fn meets(&self, bits: u32) -> bool {
        certify(&self.facts, self.chunk_len, self.stages.clone(), bits).is_some()
    }

    /// The highest level that it meets.
    pub(super) fn level(&self) -> u32 {
        (1..).take_while(|&bits| self.meets(bits)).last().expect("it is sound")
    }

    pub(super) fn at(&self, bits: u32) -> String {
        let Cofactor::NoPrimeBelow(prime) = self.facts.cofactor else {
            panic!("no stage runs on such a group")
        };
        let filters = self.facts.filters.iter();
        let filters = list(filters.map(|f| format!("FilterFacts {} {}", f.least_prime, f.inert)));
        let (values, stages) = match &self.stages[..] {
            [Stage::Values(each), stages @ ..] => (*each, stages),
            stages => (1, stages),
        };
        let (chunk_len, stages) = (self.chunk_len, list(stages.iter().map(stage)));
        format!("(Facts {prime} {filters}, Plan {chunk_len} {values} {stages}, {bits})")
    }
}

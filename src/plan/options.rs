//! The stages that the search chooses among.

use super::{Costs, cheapest};
use crate::bounds::probability::of_bits;
use crate::bounds::{Coefficients, Compression, Digits, Evaluation, Graph, Rounds, formulas};

/// An emptier graph has too many buckets to pay.
const MAX_EDGES_PER_ELEMENT: usize = 16;
/// Larger bases gain nothing over more digits.
const MAX_BASE: u32 = 31;
/// The buckets of all passes of some rounds are kept at once.
const MAX_BUCKET_BYTES: usize = 3 << 20;
/// Straus's table grows with the batch, so it is for short ones.
const MAX_STRAUS_LEN: usize = 1024;

impl Compression {
    /// The stages that reach `bits` and halve the list, each with the fewest buckets that do.
    pub(super) fn options(len: usize, signed: bool, bits: u32) -> impl Iterator<Item = Self> {
        let fits = move |graph: &Graph| {
            4 * graph.side() < len && (len..=MAX_EDGES_PER_ELEMENT * len).contains(&graph.edges())
        };
        Graph::all().filter(fits).flat_map(move |graph| {
            let graph_error = formulas::graph(graph, len, signed);
            let reaches = move |stage: &Self| stage.error_given(graph_error) <= of_bits(bits);
            let alone = Self { len, graph, scatters: 0, buckets: 0, signed };
            let passes = if reaches(&alone) { 0..=0 } else { 1..=Self::MAX_SCATTERS };
            passes.filter_map(move |scatters| {
                let room = (len / 2 - 2 * graph.side()).checked_div(scatters).unwrap_or(0);
                let mut enough = Some(Self { scatters, buckets: room, ..alone })
                    .filter(|s| (scatters == 0 || room > 0) && reaches(s))?;
                let mut too_few = 0;
                // To within 3%.
                while enough.buckets - too_few > 1 + enough.buckets / 32 {
                    let middle = Self { buckets: too_few.midpoint(enough.buckets), ..enough };
                    if reaches(&middle) { enough = middle } else { too_few = middle.buckets }
                }
                Some(enough)
            })
        })
    }
}

impl Rounds {
    /// The fewest rounds that reach `bits` with at most `length` digits each.
    pub(super) fn new(coefficients: Coefficients, base: u32, length: usize, bits: u32) -> Self {
        let rows = Digits(base).needed_for(bits);
        let count = rows.div_ceil(length);
        let length =
            if coefficients == Coefficients::Integers { rows.div_ceil(count) } else { length };
        Self { count, digits: Digits(base), length, coefficients, evaluation: Evaluation::Straus }
    }

    /// The same sums, evaluated in the cheapest way, and its cost.
    pub(super) fn tuned(self, costs: &Costs, len: usize) -> (f64, Self) {
        let room = (4 * len).min(MAX_BUCKET_BYTES / costs.element_bytes);
        let widths = (1..).take_while(|&width| width == 1 || self.digits.greatest(width) <= room);
        let pippenger = widths
            .map(|width| Evaluation::Pippenger { passes: self.rows().div_ceil(width as usize) });
        let straus =
            (self.digits.greatest(1) > 1 && len <= MAX_STRAUS_LEN).then_some(Evaluation::Straus);
        let options = pippenger.chain(straus).map(|evaluation| Self { evaluation, ..self });
        cheapest(options.map(|rounds| (costs.of_rounds(&rounds, len), rounds))).expect("width 1")
    }

    /// For each base, the fewest rounds with at most `values` coefficients that reach `bits`.
    pub(super) fn over_integers(values: u64, bits: u32) -> impl Iterator<Item = Self> {
        let bases = [2].into_iter().chain((3..=MAX_BASE).step_by(2));
        bases.filter(move |&base| u64::from(base) <= values).map(move |base| {
            Self::new(Coefficients::Integers, base, values.ilog(base.into()) as usize, bits)
        })
    }

    /// The paper's rounds, with m = 2^⌊log₂ `prime`⌋, for each base of which m is a power.
    pub(super) fn over_powers_of_two(prime: u64, bits: u32) -> impl Iterator<Item = Self> {
        let log_m = prime.ilog2();
        (1..=MAX_BASE.ilog2()).filter(move |log| log_m.is_multiple_of(*log)).map(move |log| {
            let length = (log_m / log) as usize;
            Self { length, ..Self::new(Coefficients::Integers, 1 << log, length, bits) }
        })
    }
}

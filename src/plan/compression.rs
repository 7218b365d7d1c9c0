//! The shape of a stage of compression, its error, and the shapes that reach a level.

use super::bounds;
use super::graph::Graph;
use super::probability::of_bits;

const MAX_SCATTERS: usize = 7;
/// An emptier graph has too many buckets to pay.
const MAX_EDGES_PER_ELEMENT: usize = 16;

/// A graph and some scatter passes over the same elements.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Compression {
    /// The most elements that it may be given.
    pub(crate) len: usize,
    pub(crate) graph: Graph,
    pub(crate) scatters: usize,
    /// The buckets of each scatter pass.
    pub(crate) buckets: usize,
    /// Whether elements get random signs, which needs an odd cofactor.
    pub(crate) signed: bool,
}

impl Compression {
    pub(crate) fn output_len(&self) -> usize {
        2 * self.graph.side() + self.scatters * self.buckets
    }

    pub(crate) fn error(&self) -> f64 {
        self.error_given(bounds::graph(self.graph, self.len, self.signed))
    }

    /// The graph misses only with at least g bad elements, so each pass earns R_g(B).
    fn error_given(&self, graph_error: f64) -> f64 {
        if self.scatters == 0 {
            return graph_error;
        }
        let pass = bounds::scatter(self.graph.girth, self.buckets, self.signed);
        (0..self.scatters).fold(graph_error, |error, _| (error * pass).next_up())
    }

    /// The stages that reach `bits` and halve the list, each with the fewest buckets that do.
    pub(super) fn options(len: usize, signed: bool, bits: u32) -> impl Iterator<Item = Self> {
        let fits = move |graph: &Graph| {
            4 * graph.side() < len && (len..=MAX_EDGES_PER_ELEMENT * len).contains(&graph.edges())
        };
        Graph::all().filter(fits).flat_map(move |graph| {
            let graph_error = bounds::graph(graph, len, signed);
            let reaches = move |stage: &Self| stage.error_given(graph_error) <= of_bits(bits);
            let alone = Self { len, graph, scatters: 0, buckets: 0, signed };
            let passes = if reaches(&alone) { 0..=0 } else { 1..=MAX_SCATTERS };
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

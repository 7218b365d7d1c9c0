//! A stage of compression, and its error.

use super::{Graph, formulas};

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
    pub(crate) const MAX_SCATTERS: usize = 7;

    pub(crate) fn output_len(&self) -> usize {
        2 * self.graph.side() + self.scatters * self.buckets
    }

    pub(crate) fn error(&self) -> f64 {
        self.error_given(formulas::graph(self.graph, self.len, self.signed))
    }

    /// The graph misses only with at least g bad elements, so each pass earns R_g(B).
    pub(crate) fn error_given(&self, graph_error: f64) -> f64 {
        if self.scatters == 0 {
            return graph_error;
        }
        let pass = formulas::scatter(self.graph.girth, self.buckets, self.signed);
        (0..self.scatters).fold(graph_error, |error, _| (error * pass).next_up())
    }
}

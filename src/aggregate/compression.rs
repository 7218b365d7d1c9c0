//! Compression: about two additions per element, where rounds need seven or more.
//!
//! Each element gets its own uniformly random edge of a graph without short cycles, and is added to
//! the bucket at either end. A bucket with exactly one bad element is bad, so bad elements can hide
//! only if their edges contain a cycle. Scatter passes, which send each element to an independent
//! bucket, make up the rest of the level. docs/soundness.md has the proof.
//!
//! The girth-8 graph for this purpose is due to Commonware.

use super::buckets::{Pass, Slot};
use crate::coins::{Coins, DRAWS_PER_FORK};
use crate::parallel;
use crate::parts::{self, Parts};
use crate::plan::Compression;
use alloc::{vec, vec::Vec};

/// Draws the stage's passes: the left ends, the right ends, then the scatter passes.
pub(crate) fn draw<'a, T>(
    stage: &Compression,
    elements: &Parts<'a, T>,
    coins: &mut Coins,
) -> Vec<Pass<'a, T>> {
    let len = parts::len(elements);
    assert!(len <= stage.len, "the bound holds for at most this many elements");
    let edges = coins.injection(len, stage.graph.edges() as u32);
    let on_graph = on_edges(stage, &edges, coins).map(|slots| (slots, stage.graph.side()));
    drop(edges);
    let scattered = (0..stage.scatters)
        .map(|_| (scatter(len, stage.buckets, stage.signed, coins), stage.buckets));
    let passes = on_graph.into_iter().chain(scattered);
    passes.map(|(slots, buckets)| Pass { elements: elements.to_vec(), slots, buckets }).collect()
}

/// The slots at the two ends of each edge. Each end has a sign of its own.
pub(super) fn on_edges(stage: &Compression, edges: &[u32], coins: &mut Coins) -> [Vec<Slot>; 2] {
    let mut signs =
        || if stage.signed { scatter(edges.len(), 1, true, coins) } else { vec![1; edges.len()] };
    let (mut left, mut right, ends) = (signs(), signs(), stage.graph.ends());
    let blocks = edges
        .chunks(DRAWS_PER_FORK)
        .zip(left.chunks_mut(DRAWS_PER_FORK))
        .zip(right.chunks_mut(DRAWS_PER_FORK));
    parallel::map(blocks, |((edges, left), right)| {
        for ((&edge, left), right) in edges.iter().zip(left).zip(right) {
            let [left_vertex, right_vertex] = ends(edge);
            *left *= left_vertex as Slot + 1;
            *right *= right_vertex as Slot + 1;
        }
    });
    [left, right]
}

/// For each of `len` elements a uniform bucket, with a uniform sign if `signed`.
pub(crate) fn scatter(len: usize, buckets: usize, signed: bool, coins: &mut Coins) -> Vec<Slot> {
    let sign_bits = u32::from(signed);
    coins.uniform_values(len, (buckets as u32) << sign_bits, |value| {
        ((value >> sign_bits) as Slot + 1) * (1 - 2 * (value & sign_bits) as Slot)
    })
}

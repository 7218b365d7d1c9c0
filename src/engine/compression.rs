//! Compression: about two additions per element, where rounds need seven or more.
//!
//! Each element gets its own uniformly random edge of a graph without short cycles, and is added to
//! the bucket at either end. A bucket with exactly one bad element is bad, so bad elements can hide
//! only if their edges contain a cycle. Scatter passes, which send each element to an independent
//! bucket, make up the rest of the level. docs/soundness.md has the proof.
//!
//! The girth-8 graph for this purpose is due to Commonware.

use super::passes::{Pass, Slot};
use crate::bounds::Compression;
use crate::coins::{Coins, DRAWS_PER_FORK};
use crate::parallel;
use alloc::{vec, vec::Vec};

/// Draws the passes over `len` elements: the left ends, the right ends, then the scatter passes.
pub(crate) fn draw(stage: &Compression, len: usize, coins: &mut Coins) -> Vec<Pass> {
    assert!(len <= stage.len, "the bound holds for at most this many elements");
    let edges = coins.injection(len, stage.graph.edges() as u32);
    let on_graph = on_edges(stage, &edges, coins).map(|slots| (slots, stage.graph.side()));
    drop(edges);
    let scattered = (0..stage.scatters)
        .map(|_| (scatter(len, stage.buckets, stage.signed, coins), stage.buckets));
    let passes = on_graph.into_iter().chain(scattered);
    passes.map(|(slots, buckets)| Pass { start: 0, slots, buckets }).collect()
}

/// The slots at the two ends of each edge. Each end has a sign of its own.
pub(super) fn on_edges(stage: &Compression, edges: &[u32], coins: &mut Coins) -> [Vec<Slot>; 2] {
    let words = edges.len().div_ceil(32);
    let flips = [(); 2].map(|()| if stage.signed { coins.words(words) } else { vec![0; words] });
    let (mut left, mut right, ends) =
        (vec![0; edges.len()], vec![0; edges.len()], stage.graph.ends());
    let blocks = left.chunks_mut(DRAWS_PER_FORK).zip(right.chunks_mut(DRAWS_PER_FORK));
    parallel::map(blocks.enumerate(), |(block, (left, right))| {
        for (i, (left, right)) in (block * DRAWS_PER_FORK..).zip(left.iter_mut().zip(right)) {
            let vertices = ends(edges[i]);
            let slot = |end: usize| signed_slot(vertices[end], flips[end][i / 32] >> (i % 32) & 1);
            (*left, *right) = (slot(0), slot(1));
        }
    });
    [left, right]
}

#[inline]
fn signed_slot(bucket: u32, flip: u32) -> Slot {
    (bucket as Slot + 1) * (1 - 2 * flip as Slot)
}

/// For each of `len` elements a uniform bucket, with a uniform sign if `signed`.
pub(crate) fn scatter(len: usize, buckets: usize, signed: bool, coins: &mut Coins) -> Vec<Slot> {
    let sign_bits = u32::from(signed);
    coins.uniform_values(len, (buckets as u32) << sign_bits, |value| {
        signed_slot(value >> sign_bits, value & sign_bits)
    })
}

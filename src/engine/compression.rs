//! Compression: about two additions per element, where rounds need seven or more.
//!
//! Each element gets its own uniformly random edge of a graph without short cycles, and is added to
//! the bucket at either end. A bucket with exactly one bad element is bad, so bad elements can hide
//! only if their edges contain a cycle. Scatter passes, which send each element to an independent
//! bucket, make up the rest of the level. docs/soundness.md has the proof.
//!
//! The girth-8 graph for this purpose is due to Commonware.

use super::Wave;
use super::on_graph::OnGraph;
use super::passes::{Pass, Slot};
use crate::bounds::Compression;
use crate::coins::Coins;
use alloc::vec::Vec;

/// Draws the passes over `len` elements: the left ends, the right ends, then the scatter passes.
pub(crate) fn wave(stage: &Compression, len: usize, coins: &mut Coins) -> Wave {
    assert!(len <= stage.len, "the bound holds for at most this many elements");
    let injection = coins.injection(len, stage.graph.edges());
    let on_graph = Some(OnGraph::new(stage.graph, stage.signed, injection));
    let pass = |_| {
        let slots = scatter(len, stage.buckets, stage.signed, coins);
        Pass { start: 0, slots, buckets: stage.buckets }
    };
    Wave { on_graph, passes: (0..stage.scatters).map(pass).collect() }
}

/// The same passes, with those of the graph written out as slots.
#[cfg(test)]
pub(super) fn draw(stage: &Compression, len: usize, coins: &mut Coins) -> Vec<Pass> {
    let Wave { on_graph, passes } = wave(stage, len, coins);
    let ends = on_graph.iter().flat_map(|on_graph| [(on_graph, 0), (on_graph, 1)]);
    let mut all = crate::parallel::map(ends, |(on_graph, end)| {
        let (mut slots, buckets) = (alloc::vec![0; len], stage.graph.side());
        for vertices in super::list::blocks(buckets, 1 << 10) {
            let mut listed = crate::group::Buckets::new();
            on_graph.list(end, vertices.clone(), &mut listed);
            for (vertex, ends) in vertices.zip(listed.starts.windows(2)) {
                for entry in &listed.entries[ends[0] as usize..ends[1] as usize] {
                    slots[entry.index()] = signed_slot(vertex as u32, entry.is_negative().into());
                }
            }
        }
        Pass { start: 0, slots, buckets }
    });
    all.extend(passes);
    all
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

//! Passes that are summed together. Their buckets are numbered in a row and cut into runs, and a
//! thread lists and sums one run at a time. So a single pass can use any number of threads.

use super::List;
use super::list::blocks;
use super::on_graph::{LEFT_OUT, OnGraph};
use super::passes::{Pass, Slot};
use crate::group::Buckets;
use crate::parallel::{self, Deal};
use alloc::vec::Vec;
use core::ops::Range;

/// Below this many slots, a thread costs more in inversions than it saves.
const SLOTS_PER_THREAD: usize = 1024;
/// The threads together list about this many at a time, which bounds the memory.
const SLOTS_AT_ONCE: usize = 1 << 22;
/// A graph costs nothing to cut. Runs this short reuse the memory of the last one, still cached.
const SLOTS_PER_GRAPH_RUN: usize = 1 << 18;
/// A pass in more parts than this is dealt out first, so that no part need scan it.
const MAX_SCANS: usize = 2;
/// A list is searched for the identity if a probe at one of this many places finds it.
const PROBES: usize = 32;
const SEARCH_BLOCK: usize = 1 << 14;

pub(crate) struct Wave {
    /// Its two passes come first.
    pub(super) on_graph: Option<OnGraph>,
    pub(crate) passes: Vec<Pass>,
}

impl From<Vec<Pass>> for Wave {
    fn from(passes: Vec<Pass>) -> Self {
        Self { on_graph: None, passes }
    }
}

impl Wave {
    /// Cuts the buckets into runs of about equal work.
    pub(crate) fn runs(&self) -> Runs<'_> {
        let ends =
            self.on_graph.iter().flat_map(|on| [(on.graph.side(), on.injection.tenants.len()); 2]);
        let others = self.passes.iter().map(|pass| (pass.buckets, pass.slots.len()));
        let (sizes, slots): (Vec<usize>, Vec<usize>) = ends.chain(others).unzip();
        let longest = if self.on_graph.is_some() { SLOTS_PER_GRAPH_RUN } else { usize::MAX };
        let ranges = cut(&sizes, slots.iter().sum(), longest);

        let mut first = self.on_graph.as_ref().map_or(0, |on| 2 * on.graph.side());
        let deal = |pass: &Pass| {
            let parts =
                Vec::from_iter(ranges.iter().filter_map(|run| part(run, first, pass.buckets)));
            first += pass.buckets;
            (parts.len() > MAX_SCANS).then(|| (pass.deal(&parts), parts))
        };
        Runs { wave: self, deals: self.passes.iter().map(deal).collect(), ranges }
    }

    /// Leaves the identity out, if it seems common in `list`. In a proving key it often is. No sum
    /// changes. Every pass must go over the whole list.
    pub(crate) fn skip_identities(&mut self, list: &dyn List<'_>) {
        let len = list.len();
        let mut probes = (0..PROBES.min(len)).map(|probe| (probe * len / PROBES + probe) % len);
        if !probes.any(|index| list.identities(index..index + 1) == [true]) {
            return;
        }
        let identities = parallel::map(blocks(len, SEARCH_BLOCK), |block| list.identities(block));
        let of_passes = self.passes.iter_mut().map(|pass| pass.slots.chunks_mut(SEARCH_BLOCK));
        parallel::map(of_passes.flat_map(|slots| slots.zip(&identities)), |(slots, identities)| {
            slots.iter_mut().zip(identities).for_each(|(slot, &skip)| *slot *= Slot::from(!skip));
        });
        let of_graph =
            self.on_graph.iter_mut().flat_map(|on| on.injection.tenants.chunks_mut(SEARCH_BLOCK));
        parallel::map(of_graph, |tenants| {
            for tenant in tenants {
                let index = *tenant as usize / 4;
                *tenant |=
                    LEFT_OUT * u32::from(identities[index / SEARCH_BLOCK][index % SEARCH_BLOCK]);
            }
        });
    }
}

/// A wave that is ready to be shared among the threads.
pub(crate) struct Runs<'a> {
    wave: &'a Wave,
    /// For each pass that many runs share: a pile for each part, and the buckets of those parts.
    deals: Vec<Option<(Deal, Vec<Range<usize>>)>>,
    /// The buckets of each run. There is at least one, and they follow one another from 0.
    pub(crate) ranges: Vec<Range<usize>>,
}

impl Runs<'_> {
    /// The elements of each bucket in one of the `ranges`.
    pub(crate) fn list(&self, run: &Range<usize>) -> Buckets {
        let (mut listed, mut first) = (Buckets::new(), 0);
        if let Some(on_graph) = &self.wave.on_graph {
            let side = on_graph.graph.side();
            for end in 0..2 {
                if let Some(vertices) = part(run, end * side, side) {
                    on_graph.list(end, vertices, &mut listed);
                }
            }
            first = 2 * side;
        }
        for (pass, deal) in self.wave.passes.iter().zip(&self.deals) {
            match (part(run, first, pass.buckets), deal) {
                (None, _) => {}
                (Some(own), None) => pass.list(0..pass.slots.len(), own, &mut listed),
                (Some(own), Some((deal, parts))) => {
                    let pile = parts.partition_point(|part| part.end <= own.start);
                    pass.list(deal.pile(pile), own, &mut listed);
                }
            }
            first += pass.buckets;
        }
        listed
    }
}

/// Runs for passes with `sizes` buckets and `slots` in all, each of about `longest` slots at most.
fn cut(sizes: &[usize], slots: usize, longest: usize) -> Vec<Range<usize>> {
    let threads = threads_for(slots);
    let shares =
        threads * slots.div_ceil(SLOTS_AT_ONCE.min(longest.saturating_mul(threads))).max(1);
    // Share i starts i/shares of the way through the passes, which are about equally heavy.
    let start = |share: usize| {
        let (whole, part) = (share * sizes.len() / shares, share * sizes.len() % shares);
        sizes[..whole].iter().sum::<usize>()
            + sizes.get(whole).map_or(0, |size| size * part / shares)
    };
    (0..shares).map(|share| start(share)..start(share + 1)).collect()
}

/// How many threads it pays to give `slots` additions to.
pub(crate) fn threads_for(slots: usize) -> usize {
    parallel::threads().min(slots / SLOTS_PER_THREAD).max(1)
}

/// What `run` has of the `len` buckets from `first` on, counted from there.
fn part(run: &Range<usize>, first: usize, len: usize) -> Option<Range<usize>> {
    let own = run.start.saturating_sub(first)..run.end.saturating_sub(first).min(len);
    (!own.is_empty()).then_some(own)
}

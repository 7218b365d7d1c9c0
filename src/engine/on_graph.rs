//! Elements on the edges of a graph. The edges at a vertex follow from its coordinates, so its
//! bucket is read off the injection, and nothing is sorted.

use crate::arch::prefetch;
use crate::bounds::Graph;
use crate::coins::{Injection, Tenant};
use crate::group::{Buckets, Entry};
use alloc::{vec, vec::Vec};
use core::mem::replace;
use core::ops::Range;

/// In the place of a tenant, it leaves that element out of both sums.
pub(super) const LEFT_OUT: Tenant = Tenant::MAX;
const TENANTS_PER_LINE: usize = 64 / size_of::<Tenant>();

/// Two passes: to the left end of each element's edge, which is end 0, and to the right end.
pub(crate) struct OnGraph {
    pub(super) graph: Graph,
    /// Whether the two bits of a tenant negate it at end 0 and at end 1.
    signed: bool,
    /// Its places are the edges.
    pub(super) injection: Injection,
    /// For each word of `injection.taken`, how many edges are taken before it.
    before: Vec<u32>,
}

impl OnGraph {
    pub(super) fn new(graph: Graph, signed: bool, injection: Injection) -> Self {
        let running =
            |total: &mut u32, word: &u64| Some(replace(total, *total + word.count_ones()));
        let before = injection.taken.iter().scan(0, running).collect();
        Self { graph, signed, injection, before }
    }

    /// Appends the buckets of some vertices at one end.
    pub(super) fn list(&self, end: usize, vertices: Range<usize>, listed: &mut Buckets) {
        let (q, sign_bit) = (self.graph.q as usize, Tenant::from(self.signed) << end);
        // Each vertex of a row has room for its q edges.
        let (mut entries, mut strips) = (vec![Entry::default(); q * q], Vec::with_capacity(q));
        for row in vertices.start / q..vertices.end.div_ceil(q) {
            // The strips lie far apart, so all are fetched before the first is read.
            strips.clear();
            strips.extend(
                self.graph.strips(end, row).map(|(start, shift)| (self.strip(start), shift)),
            );

            let mut next: [usize; Graph::MAX_DEGREE] = core::array::from_fn(|last| last * q);
            for &((mut taken, tenants), shift) in &strips {
                for &tenant in tenants {
                    let offset = taken.trailing_zeros() as usize;
                    taken &= taken - 1;
                    // (offset − shift) mod q. Branches would be unpredictable in this loop.
                    let last = offset.wrapping_sub(shift).min(offset + q - shift);
                    entries[next[last]] = Entry::new(tenant as usize / 4, tenant & sign_bit != 0);
                    next[last] += usize::from(tenant != LEFT_OUT);
                }
            }
            for last in (0..q).filter(|last| vertices.contains(&(row * q + last))) {
                listed.push(entries[last * q..next[last]].iter().copied());
            }
        }
    }

    /// Which of the q edges from `start` on are taken, and their tenants.
    #[inline]
    fn strip(&self, start: usize) -> (u128, &[Tenant]) {
        let Injection { taken, tenants } = &self.injection;
        let (first, skipped) = (start / 64, start % 64);
        let word = |i: usize| u128::from(taken.get(first + i).copied().unwrap_or(0));
        let own = (word(0) >> skipped | (word(1) | word(2) << 64) << (64 - skipped))
            & ((1 << self.graph.q) - 1);
        let rank = self.before[first] + (taken[first] & !(u64::MAX << skipped)).count_ones();
        let tenants = &tenants[rank as usize..][..own.count_ones() as usize];
        tenants.iter().step_by(TENANTS_PER_LINE).chain(tenants.last()).for_each(prefetch);
        (own, tenants)
    }
}

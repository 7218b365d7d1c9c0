//! The store of an audit: it gathers points into batches as large as the memory allows, and checks
//! each. A batch's memory is used again, since fresh pages would cost as much as the reading.

use super::clock::Stopwatch;
use crate::batch::Checker;
use crate::error::{Invalid, Reason};
use crate::formats::curves::{Curve, Group};
use crate::formats::options::Options;
use crate::formats::part::Part;
use crate::formats::points::{Decoded, PointList};
use crate::formats::report::Fault;
use crate::formats::sink::Heading;
use crate::formats::stage::{Lane, Runs, Store};
use crate::plan::Method;
use alloc::{boxed::Box, vec::Vec};
use core::{ops::Range, time::Duration};

/// What a check of a large batch, the input's blocks and the program take besides the points.
const OTHER_BYTES: usize = 112 << 20;
const LEAST_BATCH_BYTES: usize = 1 << 20;
/// Without `all_faults`: how many are kept, and after how many non-members the search stops.
const MAX_FAULTS: usize = 10_000;
const ENOUGH_NON_MEMBERS: usize = 32;
/// Exact tests of so many points take a moment.
const SEARCH_LEN: usize = 512;
const SEARCH_PARTS: usize = 16;

struct Batch {
    list: Box<dyn PointList>,
    runs: Runs,
    /// The most points that the list has held.
    high_water: usize,
}

impl Batch {
    fn new(curve: Curve, group: usize) -> Self {
        Self { list: curve.list(Group::ALL[group]), runs: Runs::default(), high_water: 0 }
    }

    fn memory(&self, points: usize) -> usize {
        points * self.list.stride() + self.runs.memory()
    }
}

/// What the batches have shown.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) faults: Vec<Fault>,
    /// Whether some points were not checked, or their faults not kept.
    pub(super) is_cut: bool,
    /// `None` for exact tests.
    pub(super) level: Option<u32>,
    pub(super) checking: Duration,
}

pub(super) struct Batches<'a> {
    options: &'a Options,
    checker: Checker,
    curve: Option<Curve>,
    batches: Vec<Batch>,
    /// Whether there was a fault when a batch was last checked.
    has_failed: bool,
    findings: Findings,
}

impl<'a> Batches<'a> {
    pub(super) fn new(options: &'a Options, checker: Checker) -> Self {
        let findings = Findings { level: options.level(false), ..Findings::default() };
        Self { options, checker, curve: None, batches: Vec::new(), has_failed: false, findings }
    }

    /// For the points. A small batch needs about twice as much again for its check.
    fn limit(&self) -> usize {
        let memory = self.options.memory;
        memory.saturating_sub(OTHER_BYTES).max(memory / 3).max(LEAST_BATCH_BYTES)
    }

    fn check(&mut self, group: usize) {
        let (watch, Batch { list, runs, .. }) = (Stopwatch::start(), &mut self.batches[group]);
        let (checker, all, mut found) = (&mut self.checker, 0..list.len(), Vec::new());
        if !list.are_members(all.clone(), checker) {
            if !self.options.all_faults {
                self.findings.is_cut |= !search(&**list, all.clone(), checker, &mut found);
            }
            if found.is_empty() {
                found = list.non_members(all, checker);
            }
        }
        self.findings.faults.extend(found.into_iter().map(|invalid| runs.fault(invalid)));
        self.findings.checking += watch.elapsed();
        self.has_failed = !self.findings.faults.is_empty();
        list.clear();
        runs.clear();
    }

    /// Checks the points that are left, unless they may have been misread.
    pub(super) fn finish(mut self, points_stand: bool) -> Findings {
        if !points_stand {
            return Findings { faults: Vec::new(), is_cut: true, ..self.findings };
        }
        (0..self.batches.len()).for_each(|group| self.check(group));
        let Findings { faults, is_cut, .. } = &mut self.findings;
        faults.sort_by_key(|fault| fault.offset);
        if !self.options.all_faults && faults.len() > MAX_FAULTS {
            faults.truncate(MAX_FAULTS);
            *is_cut = true;
        }
        self.findings
    }
}

/// Adds the first non-members of a range that a check has refused, and says whether they are all.
/// It costs about as much if all points are bad as if one is.
fn search(
    list: &dyn PointList,
    range: Range<usize>,
    checker: &mut Checker,
    found: &mut Vec<Invalid>,
) -> bool {
    if range.len() <= SEARCH_LEN {
        let moved = |bad: Invalid| Invalid { index: range.start + bad.index, ..bad };
        found.extend(list.non_members(range.clone(), checker).into_iter().map(moved));
        return true;
    }
    let len = range.len().div_ceil(SEARCH_PARTS).max(SEARCH_LEN);
    range.clone().step_by(len).map(|start| start..range.end.min(start + len)).all(|part| {
        found.len() < ENOUGH_NON_MEMBERS
            && (list.are_members(part.clone(), checker) || search(list, part, checker, found))
    })
}

impl Store for Batches<'_> {
    fn shelf(_: usize, group: Group) -> usize {
        group as usize
    }

    fn curve(&mut self, curve: Curve) {
        self.batches = (0..curve.groups().len()).map(|group| Batch::new(curve, group)).collect();
        self.curve = Some(curve);
    }

    fn section(&mut self, heading: &Heading) {
        self.findings.level = self.options.level(heading.part == Part::Bare);
        let checker = core::mem::take(&mut self.checker);
        self.checker = match self.findings.level {
            Some(bits) => checker.security_bits(bits),
            None => checker.method(Method::Exact),
        };
    }

    /// Checks what is in the way of the new points, and frees the memory of a group that has none.
    fn admit(&mut self, lanes: &[Lane]) -> bool {
        let Some(curve) = self.curve else { return true };
        let more =
            |group| lanes.iter().filter(|lane| lane.shelf == group).map(|lane| lane.len).sum();
        let needed = |(group, batch): (usize, &Batch)| match more(group) {
            0 => batch.memory(batch.high_water),
            more => batch.memory(batch.list.len() + more),
        };
        let is_full =
            |own: &Self| own.batches.iter().enumerate().map(needed).sum::<usize>() > own.limit();
        for is_idle in [true, false] {
            for group in 0..self.batches.len() {
                if (more(group) == 0) == is_idle && is_full(self) {
                    self.check(group);
                    if is_idle {
                        self.batches[group] = Batch::new(curve, group);
                    }
                }
            }
        }
        let is_settled = self.has_failed || self.findings.faults.len() > MAX_FAULTS;
        let goes_on = self.options.all_faults || !is_settled;
        self.findings.is_cut |= !goes_on;
        goes_on
    }

    fn list(&self, group: usize) -> &dyn PointList {
        &*self.batches[group].list
    }

    fn list_mut(&mut self, group: usize) -> &mut dyn PointList {
        &mut *self.batches[group].list
    }

    fn decoded(&mut self, lane: &Lane, start: usize, Decoded { invalid, identities }: &Decoded) {
        let refused = if self.options.reject_identity { &identities[..] } else { &[] };
        let refused = refused.iter().map(|&index| Invalid { index, reason: Reason::Identity });
        let faults = invalid.iter().copied().chain(refused).map(|bad| lane.runs.fault(bad));
        self.findings.faults.extend(faults);
        let batch = &mut self.batches[lane.shelf];
        batch.runs.append(&lane.runs, start);
        batch.high_water = batch.high_water.max(batch.list.len());
    }

    fn misfit(&mut self, fault: Fault) {
        self.findings.faults.push(fault);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;
    use ark_bls12_381::G1Affine;
    use ark_ec::AffineRepr;

    fn of_order_3() -> G1Affine {
        G1Affine::new_unchecked(0.into(), 2.into())
    }

    #[test]
    fn a_refusal_outlives_a_search_that_misses() {
        let mut points = alloc::vec![G1Affine::generator(); 100];
        points[7] = of_order_3();
        for seed in 0..200 {
            let mut checker = Checker::from_rng(&mut rng(seed)).insecure_test_level(1);
            assert_eq!(points.non_members(0..100, &mut checker)[0].index, 7, "{seed}");
        }
    }

    #[test]
    fn the_search_stops_at_the_first_few_of_many_non_members() {
        let mut points = alloc::vec![G1Affine::generator(); 20_000];
        points[9000..].fill(of_order_3());
        let (mut found, mut checker) = (Vec::new(), Checker::from_rng(&mut rng(1)));
        assert!(!search(&points, 0..20_000, &mut checker, &mut found));
        assert!((ENOUGH_NON_MEMBERS..=2 * SEARCH_LEN).contains(&found.len()));
        assert!(found.iter().map(|bad| bad.index).eq(9000..9000 + found.len()));
    }
}

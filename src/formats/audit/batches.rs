//! Gathers points into batches as large as the memory allows, and checks each.
//!
//! Bytes wait in a small stage until there are enough to decode on all threads. The batch's memory
//! is used again, since fresh pages would cost as much as the reading.

use super::warnings::Firsts;
use crate::batch::Checker;
use crate::codec::foreign::Layout;
use crate::error::{Invalid, Reason};
use crate::formats::curves::{Curve, Group};
use crate::formats::options::Options;
use crate::formats::points::List;
use crate::formats::report::Fault;
use crate::formats::sink::Place;
use crate::parallel;
use alloc::{boxed::Box, vec::Vec};
use core::time::Duration;
use std::time::Instant;

const STAGE_BYTES_PER_THREAD: usize = 1 << 17;
/// What a check of a large batch, the input's blocks and the program take besides the points: 97 to
/// 106 MiB on the `command` benchmark, for batches of 100 to 230 MiB.
const OTHER_BYTES: usize = 112 << 20;
const LEAST_BATCH_BYTES: usize = 1 << 20;

/// Points that follow one another in the file.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) section: usize,
    pub(super) index: u64,
    pub(super) place: Place,
}

/// Each run with the position of its first point, and the bytes of a point.
#[derive(Default)]
struct Runs(Vec<(usize, usize, Run)>);

impl Runs {
    fn fault(&self, Invalid { index: position, reason }: Invalid) -> Fault {
        let (first, size, run) = self.0[self.0.partition_point(|run| run.0 <= position) - 1];
        let (ahead, Place { offset, line }) = ((position - first) as u64, run.place);
        let (section, index) = (run.section, run.index + ahead);
        Fault { section, index, offset: offset + ahead * size as u64, line, reason }
    }
}

struct Stage {
    group: Group,
    layout: Layout,
    size: usize,
    bytes: Vec<u8>,
    runs: Runs,
}

struct Batch {
    list: Box<dyn List>,
    runs: Runs,
    /// The most points that the list has held.
    high_water: usize,
}

impl Batch {
    fn memory(&self, points: usize) -> usize {
        points * self.list.stride() + size_of_val(&self.runs.0[..])
    }
}

/// What the batches have shown.
#[derive(Default)]
pub(super) struct Findings {
    /// Those of points whose batch is checked.
    pub(super) faults: Vec<Fault>,
    /// The number of points in checked batches.
    pub(super) checked: u64,
    /// For each section.
    pub(super) identities: Vec<u64>,
    pub(super) firsts: Firsts,
    pub(super) checking: Duration,
}

pub(super) struct Batches<'a> {
    options: &'a Options,
    checker: Checker,
    curve: Curve,
    stages: Vec<Stage>,
    batches: Vec<Batch>,
    /// Found in decoding. They count only with their batch: until then, an error may show that the
    /// bytes were never points.
    pending: Vec<Fault>,
    pub(super) findings: Findings,
}

impl<'a> Batches<'a> {
    pub(super) fn new(options: &'a Options, curve: Curve) -> Self {
        let batches = (0..curve.groups().len()).map(|group| empty(curve, Group::ALL[group]));
        let (checker, (stages, pending, findings)) = (options.checker(), Default::default());
        Self { options, checker, curve, stages, batches: batches.collect(), pending, findings }
    }

    /// For the points. A small batch needs about twice as much again for its check.
    fn limit(&self) -> usize {
        let memory = self.options.memory;
        memory.saturating_sub(OTHER_BYTES).max(memory / 3).max(LEAST_BATCH_BYTES)
    }

    /// Takes points of `size` bytes.
    pub(super) fn push(
        &mut self,
        group: Group,
        layout: Layout,
        size: usize,
        bytes: &[u8],
        run: Run,
    ) {
        let found = self.stages.iter().position(|s| (s.group, s.layout) == (group, layout));
        let at = found.unwrap_or_else(|| {
            let (bytes, runs) = Default::default();
            self.stages.push(Stage { group, layout, size, bytes, runs });
            self.stages.len() - 1
        });
        let stage = &mut self.stages[at];
        stage.runs.0.push((stage.bytes.len() / size, size, run));
        stage.bytes.extend_from_slice(bytes);
        if stage.bytes.len()
            >= (STAGE_BYTES_PER_THREAD * parallel::threads()).min(self.limit() / 16)
        {
            self.decode(at);
        }
    }

    /// Takes a point that has no bytes to decode.
    pub(super) fn push_fault(&mut self, Run { section, index, place }: Run, reason: Reason) {
        self.pending.push(Fault { section, index, offset: place.offset, line: place.line, reason });
        self.findings.checked += 1;
        if size_of_val(&self.pending[..]) >= self.limit() / 4 {
            self.finish();
        }
    }

    fn decode(&mut self, at: usize) {
        let group = self.stages[at].group as usize;
        self.make_room(group, self.stages[at].bytes.len() / self.stages[at].size);
        let (Stage { layout, size, bytes, runs, .. }, batch) =
            (&mut self.stages[at], &mut self.batches[group]);
        let start = batch.list.len();
        let invalid = batch.list.decode(*layout, self.options.strict, bytes);
        let decoded =
            |&position: &usize| invalid.binary_search_by_key(&position, |bad| bad.index).is_err();

        for index in batch.list.identities(start).into_iter().filter(decoded) {
            let fault = runs.fault(Invalid { index, reason: Reason::Identity });
            let identities = &mut self.findings.identities;
            identities.resize(identities.len().max(fault.section + 1), 0);
            identities[fault.section] += 1;
            self.pending.extend(self.options.reject_identity.then_some(fault));
        }
        let ends = runs.0.iter().skip(1).map(|run| run.0).chain([bytes.len() / *size]);
        for (&(first, _, run), end) in runs.0.iter().zip(ends) {
            for (index, position) in (run.index..2).zip(first..end) {
                let point = batch.list.coordinates(start + position);
                self.findings.firsts.extend(point.map(|point| ((run.section, index), point)));
            }
        }
        self.pending.extend(invalid.iter().map(|&invalid| runs.fault(invalid)));
        batch.runs.0.extend(runs.0.drain(..).map(|(first, size, run)| (start + first, size, run)));
        batch.high_water = batch.high_water.max(batch.list.len());
        bytes.clear();
    }

    /// Checks what is in the way of `more` points of a group, and frees the other group's memory.
    fn make_room(&mut self, group: usize, more: usize) {
        let (limit, pending) = (self.limit(), 2 * size_of_val(&self.pending[..]));
        let batch = &self.batches[group];
        let needed = batch.memory(batch.list.len() + more) + pending;
        for other in (0..self.batches.len()).filter(|&other| other != group) {
            if needed + self.batches[other].memory(self.batches[other].high_water) > limit {
                self.check(other);
                self.batches[other] = empty(self.curve, Group::ALL[other]);
            }
        }
        if needed > limit {
            self.check(group);
            self.findings.faults.append(&mut self.pending);
        }
    }

    fn check(&mut self, group: usize) {
        let (start, Batch { list, runs, .. }) = (Instant::now(), &mut self.batches[group]);
        if list.len() > 0 {
            let invalid = list.find_invalid(&mut self.checker);
            self.findings.faults.extend(invalid.into_iter().map(|invalid| runs.fault(invalid)));
        }
        self.findings.checked += list.len() as u64;
        self.findings.checking += start.elapsed();
        list.clear();
        runs.0.clear();
    }

    /// Checks all points so far.
    pub(super) fn finish(&mut self) {
        (0..self.stages.len()).for_each(|at| self.decode(at));
        (0..self.batches.len()).for_each(|group| self.check(group));
        self.findings.faults.append(&mut self.pending);
    }
}

fn empty(curve: Curve, group: Group) -> Batch {
    Batch { list: curve.list(group), runs: Runs::default(), high_water: 0 }
}

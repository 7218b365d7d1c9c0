//! Gathers the points that a format finds into large batches, and checks one batch while the next
//! is being read.

use crate::Result;
use crate::curves::{Codecs, Curve};
use crate::input::Input;
use crate::layouts::{Codec, Findings};
use crate::options::{Group, Options};
use crate::report::{Fault, Place, Report, Section, Span};
use batch_subgroup::{Encoding, Reason};
use std::thread::JoinHandle;

/// Of decoded points. Up to three times this is in memory at once, besides what the check uses.
const BATCH_BYTES: usize = 96 << 20;
/// Of sections and of spans, which a JSON file could otherwise multiply.
const MAX_ENTRIES: usize = 10_000;

/// Points that follow one another in the file.
struct Run {
    /// The position of the first in the batch.
    position: usize,
    section: usize,
    index: u64,
    place: Place,
}

#[derive(Default)]
struct Batch {
    bytes: Vec<u8>,
    runs: Vec<Run>,
}

type Checked = (Vec<Run>, Findings);

pub struct Audit<'a> {
    pub options: &'a Options,
    report: Report,
    codecs: Codecs,
    encoding: Encoding,
    /// For G1 and G2.
    filling: [Batch; 2],
    checking: Option<JoinHandle<Vec<Checked>>>,
}

impl<'a> Audit<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            report: Report::default(),
            codecs: &[],
            encoding: Encoding::uncompressed(),
            filling: Default::default(),
            checking: None,
        }
    }

    pub fn set_format(&mut self, name: String) {
        self.report.format = Some(name);
    }

    /// Must come before any point.
    pub fn set_curve(
        &mut self,
        curve: &'static Curve,
        codecs: Codecs,
        compressed: bool,
    ) -> Result<()> {
        self.report.curve = Some(curve.name);
        self.codecs = codecs;
        self.encoding = if compressed { Encoding::compressed() } else { Encoding::uncompressed() };
        match self.options.curve {
            Some(given) if given.name != curve.name => {
                Err(format!("the file is on {}, but --curve says {}", curve.name, given.name))
            }
            _ => Ok(()),
        }
    }

    /// The bytes of one point.
    pub fn size(&self, group: Group) -> usize {
        (self.codecs[group as usize].size)(self.encoding)
    }

    pub fn section(&mut self, name: &str, group: Group) -> Result<usize> {
        if group as usize >= self.codecs.len() {
            return Err(format!("{} has no G2", self.report.curve.unwrap_or("the curve")));
        }
        if self.report.sections.len() == MAX_ENTRIES {
            return Err(format!("more than {MAX_ENTRIES} sections"));
        }
        self.report.sections.push(Section {
            name: name.into(),
            group,
            points: 0,
            identities: 0,
            gaps: 0,
        });
        Ok(self.report.sections.len() - 1)
    }

    /// Reads a whole section of `count` points.
    pub fn read_section(
        &mut self,
        input: &mut Input,
        name: &str,
        group: Group,
        count: u64,
    ) -> Result<()> {
        let section = self.section(name, group)?;
        self.read_points(input, section, count)
    }

    /// Reads `count` more points of a section.
    pub fn read_points(&mut self, input: &mut Input, section: usize, mut count: u64) -> Result<()> {
        const POINTS_PER_READ: u64 = 1 << 14;
        let Section { name, group, .. } = &self.report.sections[section];
        let (name, group, size) = (name.clone(), *group, self.size(*group) as u64);
        input.claim(count, size, &name)?;
        while count > 0 {
            let now = count.min(POINTS_PER_READ);
            self.start_run(section, now, Place { offset: input.offset(), line: None });
            input.append(now * size, &name, &mut self.filling[group as usize].bytes)?;
            self.flush_if_full();
            count -= now;
        }
        Ok(())
    }

    /// Adds `count` points that are already in memory. Bytes of any other length are one invalid
    /// point.
    pub fn push(&mut self, section: usize, bytes: &[u8], count: usize, place: Place) {
        let group = self.report.sections[section].group;
        if bytes.len() == count * self.size(group) {
            self.start_run(section, count as u64, place);
            self.filling[group as usize].bytes.extend_from_slice(bytes);
            self.flush_if_full();
        } else {
            let Section { points, gaps, .. } = &mut self.report.sections[section];
            let index = *points + *gaps;
            *points += 1;
            self.fault(Fault { section, index, place, reason: Reason::Malformed });
        }
    }

    pub fn leave_gap(&mut self, section: usize) {
        self.report.sections[section].gaps += 1;
    }

    fn fault(&mut self, fault: Fault) {
        if self.options.all || self.report.faults.len() < MAX_ENTRIES {
            self.report.faults.push(fault);
        }
    }

    fn start_run(&mut self, section: usize, count: u64, place: Place) {
        let size = self.size(self.report.sections[section].group);
        let Section { group, points, gaps, .. } = &mut self.report.sections[section];
        let batch = &mut self.filling[*group as usize];
        batch.runs.push(Run {
            position: batch.bytes.len() / size,
            section,
            index: *points + *gaps,
            place,
        });
        *points += count;
    }

    pub fn not_understood(&mut self, what: String, offset: u64, bytes: u64) -> Result<()> {
        self.report.not_understood.push(Span { what, offset, bytes });
        if self.report.not_understood.len() > MAX_ENTRIES {
            Err(format!("more than {MAX_ENTRIES} parts that are not understood"))
        } else {
            Ok(())
        }
    }

    /// Lets the check go on, but the file can no longer be called valid.
    pub fn incomplete(&mut self, why: String) {
        self.report.error.get_or_insert(why);
    }

    fn flush_if_full(&mut self) {
        let growth = if self.encoding == Encoding::compressed() { 2 } else { 1 };
        let memory =
            |batch: &Batch| growth * batch.bytes.len() + size_of::<Run>() * batch.runs.len();
        if self.filling.iter().map(memory).sum::<usize>() >= BATCH_BYTES {
            self.flush();
        }
    }

    /// Starts the check of all points so far.
    pub fn flush(&mut self) {
        self.wait();
        let batches = std::mem::take(&mut self.filling);
        let settled = !self.options.all
            && self.report.faults.iter().any(|fault| fault.reason != Reason::Malformed);
        if settled {
            self.report.stopped_early |= batches.iter().any(|batch| !batch.bytes.is_empty());
            return;
        }
        let (codecs, encoding, mut checker) = (self.codecs, self.encoding, self.options.checker());
        self.checking = Some(std::thread::spawn(move || {
            let check = |(Batch { bytes, runs }, codec): (Batch, &Codec)| {
                // On the pool, so that its threads are the only busy ones.
                (runs, rayon::scope(|_| (codec.check)(&mut checker, bytes, encoding)))
            };
            batches.into_iter().zip(codecs).map(check).collect()
        }));
        if rayon::current_num_threads() == 1 {
            self.wait();
        }
    }

    /// Records the check that is running, if any.
    pub fn wait(&mut self) {
        let results =
            self.checking.take().map(|thread| thread.join().expect("a check does not panic"));
        for (group, (runs, findings)) in
            [Group::G1, Group::G2].into_iter().zip(results.into_iter().flatten())
        {
            self.record(&runs, self.size(group) as u64, findings);
        }
    }

    fn record(&mut self, runs: &[Run], size: u64, Findings { mut invalid, identities }: Findings) {
        let run_of =
            |position: usize| &runs[runs.partition_point(|run| run.position <= position) - 1];
        for &position in &identities {
            self.report.sections[run_of(position).section].identities += 1;
        }
        if self.options.reject_identity {
            invalid.extend(identities.into_iter().map(|position| (position, Reason::Identity)));
        }
        invalid.sort_unstable_by_key(|(position, _)| *position);
        for (position, reason) in invalid {
            let run = run_of(position);
            let ahead = (position - run.position) as u64;
            let place = Place { offset: run.place.offset + ahead * size, ..run.place };
            self.fault(Fault { section: run.section, index: run.index + ahead, place, reason });
        }
    }

    /// Points that were never flushed are dropped: after an error, they may have been misread.
    pub fn into_report(mut self) -> Report {
        self.wait();
        self.report.faults.sort_by_key(|fault| fault.place.offset);
        self.report
    }
}

//! The sink that checks every point, and keeps the books of the report.

use super::batches::{Batches, Run};
use super::warnings;
use crate::codec::foreign::{Layout, Shape};
use crate::error::Reason;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, Result, refuse};
use crate::formats::options::{Format, Options};
use crate::formats::report::{Report, Section, Span};
use crate::formats::sink::{ALL, Heading, Place, Role, Sink};
use alloc::{string::String, vec::Vec};

/// Of spans, which a JSON file could otherwise multiply.
const MAX_SPANS: usize = 10_000;

pub(super) struct Auditor<'a> {
    options: &'a Options,
    report: Report,
    shapes: Vec<Shape>,
    /// For each section: its role, and the index of its next entry.
    roles: Vec<Role>,
    next: Vec<u64>,
    batches: Option<Batches<'a>>,
}

impl<'a> Auditor<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        let (report, shapes, roles, next) = Default::default();
        Self { options, report, shapes, roles, next, batches: None }
    }

    /// Counts `count` more points. Returns where they go, unless a fault has settled the matter.
    fn run(&mut self, section: usize, count: u64, place: Place) -> Option<(&mut Batches<'a>, Run)> {
        let run = Run { section, index: self.next[section], place };
        self.next[section] += count;
        self.report.sections[section].points += count;
        let batches = self.batches.as_mut()?;
        (self.options.all_faults || batches.findings.faults.is_empty()).then_some((batches, run))
    }

    /// The report, and the number of points that were checked. After an error, points that wait for
    /// their batch are dropped, since they may have been misread.
    pub(super) fn finish(self, outcome: Result<()>) -> (Report, u64) {
        let Self { mut report, roles, batches, .. } = self;
        let (is_whole, mut checked) = (outcome.is_ok(), 0);
        let points_stand = outcome.as_ref().err().is_none_or(|error| error.points_stand);
        if let Some((mut batches, curve)) = batches.zip(report.curve) {
            if points_stand {
                batches.finish();
            }
            let findings = batches.findings;
            for (section, identities) in report.sections.iter_mut().zip(findings.identities) {
                section.identities = identities;
            }
            if is_whole {
                let found = warnings::of_points(curve, &report.sections, &roles, &findings.firsts);
                report.warnings.splice(..0, found);
            }
            (report.faults, report.checking) = (findings.faults, findings.checking);
            checked = findings.checked;
        }
        report.faults.sort_by_key(|fault| fault.offset);
        report.error = outcome.err().or(report.error);
        report.all_faults_listed = report.error.is_none() && checked == report.points();
        (report, checked)
    }
}

impl Sink for Auditor<'_> {
    fn format(&mut self, format: Format) -> Result<()> {
        self.report.format = Some(format);
        Ok(())
    }

    fn variant(&mut self, name: &'static str) -> Result<()> {
        self.report.variant = Some(name);
        Ok(())
    }

    fn curve(&mut self, curve: Curve) -> Result<()> {
        (self.report.curve, self.shapes) = (Some(curve), curve.shapes());
        self.batches = Some(Batches::new(self.options, curve));
        Ok(())
    }

    fn section(&mut self, Heading { name, group, role, .. }: Heading<'_>) -> Result<u64> {
        self.report.sections.push(Section { name: name.into(), group, points: 0, identities: 0 });
        self.roles.push(role);
        self.next.push(0);
        Ok(ALL)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()> {
        let group = self.report.sections[section].group;
        let size = self.shapes[group as usize].size(layout);
        if let Some((batches, run)) = self.run(section, (bytes.len() / size) as u64, place) {
            batches.push(group, layout, size, bytes, run);
        }
        Ok(())
    }

    fn misfit(&mut self, section: usize, place: Place) -> Result<()> {
        if let Some((batches, run)) = self.run(section, 1, place) {
            batches.push_fault(run, Reason::Malformed);
        }
        Ok(())
    }

    fn gap(&mut self, section: usize) {
        self.next[section] += 1;
    }

    fn number(&mut self, name: &'static str, value: u64) -> Result<()> {
        if (name, value) == ("contributions", 0) {
            self.warn(warnings::NO_CONTRIBUTION.into());
        }
        Ok(())
    }

    fn skipped(&mut self, what: &'static str, offset: u64, bytes: u64) {
        match self.report.skipped.iter_mut().find(|span| span.what == what) {
            Some(span) => span.bytes += bytes,
            None if bytes == 0 => {}
            None => self.report.skipped.push(Span { what: what.into(), offset, bytes }),
        }
    }

    fn unread(&mut self, what: String, offset: u64, bytes: u64) -> Result<()> {
        if self.report.not_understood.len() == MAX_SPANS {
            refuse!(TooLarge, "more than {MAX_SPANS} parts that are not understood");
        }
        self.report.not_understood.push(Span { what, offset, bytes });
        Ok(())
    }

    fn doubt(&mut self, why: Error) -> Result<()> {
        self.report.error.get_or_insert(why);
        Ok(())
    }

    fn warn(&mut self, warning: String) {
        self.report.warnings.push(warning);
    }
}

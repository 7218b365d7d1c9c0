//! The sink that tells the verifier all that it tells the audit of the points.

use super::verifier::Verifier;
use crate::codec::foreign::Layout;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, Result, refuse};
use crate::formats::options::Format;
use crate::formats::sink::{Heading, Place, Sink};
use alloc::string::String;

/// The audit must want all points.
pub(crate) struct Both<'b, 'a>(pub(crate) &'b mut Verifier<'a>, pub(crate) &'b mut dyn Sink);

impl Sink for Both<'_, '_> {
    fn format(&mut self, format: Format) -> Result<()> {
        self.0.format = Some(format);
        self.1.format(format)
    }

    fn variant(&mut self, name: &'static str) -> Result<()> {
        self.0.variant = Some(name);
        self.0.run.iter_mut().for_each(|run| run.checks.variant(name));
        self.1.variant(name)
    }

    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.0.run = self.0.start(curve);
        self.1.curve(curve)
    }

    fn order(&self) -> &'static [u64] {
        self.0.run.as_ref().map_or(&[], |run| run.checks.order())
    }

    fn section(&mut self, heading: Heading<'_>) -> Result<u64> {
        self.0.then(|run| {
            run.sections.push((heading.name.into(), heading.group, heading.role));
            run.checks.section(heading.name, heading.count, &mut run.cx)
        });
        self.1.section(heading)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()> {
        self.0.step(|run| run.push(section, layout, bytes));
        self.1.points(section, layout, bytes, place)
    }

    fn misfit(&mut self, section: usize, place: Place) -> Result<()> {
        self.0.step(|_| refuse!(Malformed, "a point has the wrong length"));
        self.1.misfit(section, place)
    }

    fn gap(&mut self, section: usize) {
        self.0.then(|run| {
            run.checks.gap(&run.sections[section].0);
            Ok(())
        });
        self.1.gap(section);
    }

    fn number(&mut self, name: &'static str, value: u64) -> Result<()> {
        self.0.then(|run| run.checks.number(name, value, &run.cx));
        self.1.number(name, value)
    }

    fn data(&mut self, name: &'static str, bytes: &[u8]) -> Result<()> {
        self.0.then(|run| run.checks.data(name, bytes, &mut run.cx));
        self.1.data(name, bytes)
    }

    fn end_record(&mut self) -> Result<()> {
        self.0.then(|run| run.checks.end_record(&mut run.cx));
        self.1.end_record()
    }

    fn skipped(&mut self, what: &'static str, offset: u64, bytes: u64) {
        self.1.skipped(what, offset, bytes);
    }

    fn unread(&mut self, what: String, offset: u64, bytes: u64) -> Result<()> {
        self.1.unread(what, offset, bytes)
    }

    fn doubt(&mut self, why: Error) -> Result<()> {
        self.1.doubt(why)
    }

    fn warn(&mut self, warning: String) {
        self.1.warn(warning);
    }
}

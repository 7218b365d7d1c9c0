//! The parser's side of the stage: it keeps the books of the report, and fills chunks.

use super::Wanted;
use super::chunk::{Chunk, Item, Run};
use super::conveyor::Send;
use crate::codec::Layout;
use crate::error::Reason;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Error, Result};
use crate::formats::options::{Format, Options};
use crate::formats::part::Part;
use crate::formats::points::Shape;
use crate::formats::report::{Fault, Report, Section, Span};
use crate::formats::sink::{Heading, Place, Sink};
use crate::parallel;
use alloc::{string::String, vec::Vec};

const CHUNK_BYTES_PER_THREAD: usize = 1 << 19;
const MAX_CHUNK_BYTES: usize = 8 << 20;
/// A JSON file could otherwise multiply them. The last one stands for all the rest.
const MAX_SPANS: usize = 100;
/// So many show whether the options fit a file.
pub(crate) const FIRST_POINTS: usize = 32;

pub(crate) type RawPoint = (Group, Layout, Vec<u8>);

pub(super) struct Ledger<'a> {
    wanted: Wanted<'a>,
    shelf: fn(usize, Group) -> usize,
    send: Send<'a, Chunk>,
    keeps_data: bool,
    chunk_bytes: usize,
    chunk: Chunk,
    report: Report,
    shapes: Vec<Shape>,
    /// For each section, the index of its next entry.
    next: Vec<u64>,
    first_points: Vec<RawPoint>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(
        options: &Options,
        wanted: Wanted<'a>,
        shelf: fn(usize, Group) -> usize,
        send: Send<'a, Chunk>,
    ) -> Self {
        let most = MAX_CHUNK_BYTES.min(options.memory / 32);
        let chunk_bytes = most.min(CHUNK_BYTES_PER_THREAD * parallel::threads());
        let (chunk, report, shapes, next, first_points) = Default::default();
        let keeps_data = !options.is_points_only();
        Self {
            wanted,
            shelf,
            send,
            keeps_data,
            chunk_bytes,
            chunk,
            report,
            shapes,
            next,
            first_points,
        }
    }

    pub(super) fn finish(mut self) -> (Report, Vec<RawPoint>) {
        (self.send)(&mut self.chunk);
        (self.report, self.first_points)
    }

    fn push(&mut self, item: Item) {
        self.chunk.items.push(item);
        self.send_if_full();
    }

    fn send_if_full(&mut self) {
        // Whole points fill a block of the input only nearly.
        if self.chunk.memory() >= self.chunk_bytes / 8 * 7 {
            (self.send)(&mut self.chunk);
        }
    }

    /// Counts `len` more points, and returns the index of the first.
    fn count(&mut self, section: usize, len: u64) -> u64 {
        self.report.sections[section].points += len;
        self.next[section] += len;
        self.next[section] - len
    }
}

impl Sink for Ledger<'_> {
    fn format(&mut self, format: Format) {
        self.report.format = Some(format);
    }

    fn variant(&mut self, name: &'static str) {
        self.report.variant = Some(name);
    }

    fn curve(&mut self, curve: Curve) -> Result<()> {
        (self.report.curve, self.shapes) = (Some(curve), curve.shapes());
        self.push(Item::Curve(curve));
        Ok(())
    }

    fn section(&mut self, heading: Heading) -> Result<u64> {
        let (wanted, name, group) = ((self.wanted)(&heading)?, heading.name.clone(), heading.group);
        self.report.sections.push(Section { name, group, points: 0, identities: 0 });
        self.next.push(0);
        let count = heading.count.map(|count| count.min(wanted));
        self.push(Item::Section(Heading { count, ..heading }));
        Ok(wanted)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()> {
        let group = self.report.sections[section].group;
        let size = self.shapes[group as usize].size(layout);
        let first = bytes.chunks(size).take(FIRST_POINTS - self.first_points.len());
        self.first_points.extend(first.map(|point| (group, layout, point.into())));
        let index = self.count(section, (bytes.len() / size) as u64);
        let run = Run { position: 0, size, section, index, place };
        self.chunk.push_points((self.shelf)(section, group), layout, bytes, run);
        self.send_if_full();
        Ok(())
    }

    fn misfit(
        &mut self,
        section: usize,
        Place { offset, line }: Place,
        reason: Reason,
    ) -> Result<()> {
        let index = self.count(section, 1);
        self.push(Item::Misfit(Fault { section, index, offset, line, reason }));
        Ok(())
    }

    fn gap(&mut self, section: usize) {
        self.next[section] += 1;
        self.push(Item::Gap { section });
    }

    fn number(&mut self, part: Part, value: u64) {
        self.push(Item::Number(part, value));
    }

    fn data(&mut self, part: Part, name: &'static str, bytes: &[u8]) {
        if self.keeps_data {
            let start = self.chunk.data.len();
            self.chunk.data.extend_from_slice(bytes);
            self.push(Item::Data(part, name, start..start + bytes.len()));
        }
    }

    fn skipped(&mut self, what: &'static str, offset: u64, bytes: u64) {
        match self.report.skipped.iter_mut().find(|span| span.what == what) {
            Some(span) => span.bytes += bytes,
            None if bytes == 0 => {}
            None => self.report.skipped.push(Span { what: what.into(), offset, bytes }),
        }
    }

    fn unread(&mut self, what: String, offset: u64, bytes: u64) {
        match self.report.not_understood.get_mut(MAX_SPANS - 1) {
            Some(last) => (last.what, last.bytes) = ("further parts".into(), last.bytes + bytes),
            None => self.report.not_understood.push(Span { what, offset, bytes }),
        }
    }

    fn doubt(&mut self, why: Error) -> Result<()> {
        self.report.error.get_or_insert(why);
        Ok(())
    }
}

//! What all parsers share: the curve, the layout, and reading that tells the sink.

use crate::codec::Layout;
use crate::error::Reason;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::{Options, PointEncoding};
use crate::formats::part::{Part, Record};
use crate::formats::points::Shape;
use crate::formats::sink::{Heading, Place, Sink};
use alloc::{string::String, vec::Vec};

/// A JSON file could otherwise multiply them.
const MAX_SECTIONS: usize = 10_000;

/// The name, the group and the part of a section.
pub(super) type Named<'a, P> = (&'a str, Group, P);

struct Open {
    name: String,
    group: Group,
    /// Points that the sink still wants.
    wanted: u64,
}

pub(super) struct Parser<'a> {
    pub(super) options: &'a Options,
    pub(super) sink: &'a mut dyn Sink,
    /// Of the points that come next.
    pub(super) layout: Layout,
    shapes: Vec<Shape>,
    sections: Vec<Open>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(options: &'a Options, sink: &'a mut dyn Sink) -> Self {
        Self { options, sink, layout: Layout::Montgomery, shapes: Vec::new(), sections: Vec::new() }
    }

    /// Must come before any section.
    pub(super) fn set_curve(&mut self, curve: Curve, layout: Layout) -> Result<()> {
        (self.shapes, self.layout) = (curve.shapes(), layout);
        self.sink.curve(curve)?;
        if let Some(given) = self.options.curve.filter(|&given| given != curve) {
            refuse!(WrongOptions, "the file is on {}, not on {}", curve.name(), given.name());
        }
        if !curve.has_pairing() && !matches!(layout, Layout::Arkworks { .. }) {
            refuse!(WrongOptions, "{} is read only in the encoding of arkworks", curve.name());
        }
        Ok(())
    }

    pub(super) fn given_curve(&self) -> Result<Curve> {
        let Some(curve) = self.options.curve else {
            refuse!(NeedsCurve, "this file does not name its curve");
        };
        Ok(curve)
    }

    /// Takes the curve and the layout from the options.
    pub(super) fn use_options(&mut self) -> Result<()> {
        let curve = self.given_curve()?;
        let layout = match (self.options.encoding, self.options.compressed) {
            (PointEncoding::Arkworks, compressed) => curve.native(compressed),
            (PointEncoding::Gnark, compressed) => Layout::Gnark { compressed },
            (PointEncoding::Montgomery, false) => Layout::Montgomery,
            (PointEncoding::Aztec, false) => Layout::Aztec,
            (encoding, true) => {
                refuse!(
                    WrongOptions,
                    "points in the encoding {} are never compressed",
                    encoding.name()
                )
            }
        };
        self.set_curve(curve, layout)
    }

    /// The section of a format that holds points of one group, and the bytes of each.
    pub(super) fn only_section(&mut self) -> Result<(usize, usize)> {
        self.use_options()?;
        let Some(group) = self.options.group.or((self.shapes.len() == 1).then_some(Group::G1))
        else {
            refuse!(NeedsGroup, "this file does not name its group");
        };
        Ok((self.section(("points", group, Part::Bare), None)?, self.size(group)))
    }

    pub(super) fn shape(&self, group: Group) -> Shape {
        self.shapes[group as usize]
    }

    /// The bytes of one point.
    pub(super) fn size(&self, group: Group) -> usize {
        self.shape(group).size(self.layout)
    }

    fn require(&self, group: Group) -> Result<()> {
        if group as usize >= self.shapes.len() {
            refuse!(WrongOptions, "{} has no G2", self.given_curve()?.name());
        }
        Ok(())
    }

    pub(super) fn section(
        &mut self,
        named: Named<'_, impl Into<Part>>,
        count: Option<u64>,
    ) -> Result<usize> {
        let (name, group, part) = named;
        self.require(group)?;
        if self.sections.len() == MAX_SECTIONS {
            refuse!(TooLarge, "more than {MAX_SECTIONS} sections");
        }
        let wanted =
            self.sink.section(Heading { part: part.into(), name: name.into(), group, count })?;
        self.sections.push(Open { name: name.into(), group, wanted });
        Ok(self.sections.len() - 1)
    }

    /// Reads a whole section of `count` points.
    pub(super) fn list(
        &mut self,
        input: &mut Input<'_>,
        named: Named<'_, impl Into<Part>>,
        count: u64,
    ) -> Result<()> {
        self.require(named.1)?;
        input.claim(count, self.size(named.1) as u64, named.0)?;
        let section = self.section(named, Some(count))?;
        self.points(input, section, count)
    }

    /// Single points, each a section of its own.
    pub(super) fn singles(
        &mut self,
        input: &mut Input<'_>,
        parts: &[Named<'_, impl Into<Part> + Copy>],
    ) -> Result<()> {
        parts.iter().try_for_each(|&part| self.list(input, part, 1))
    }

    /// Reads `count` more points of a section.
    pub(super) fn points(&mut self, input: &mut Input<'_>, id: usize, count: u64) -> Result<()> {
        let size = self.size(self.sections[id].group);
        let Open { name, wanted, .. } = &mut self.sections[id];
        input.claim(count, size as u64, name)?;
        let taken = count.min(*wanted);
        *wanted -= taken;
        let mut left = taken;
        while left > 0 {
            let place = Place { offset: input.offset(), line: None };
            let bytes = input.items(left, size, name)?;
            left -= (bytes.len() / size) as u64;
            self.sink.points(id, self.layout, bytes, place)?;
        }
        input.skip((count - taken) * size as u64, name)
    }

    /// A point from a text, which may have any length.
    pub(super) fn spelled(&mut self, id: usize, bytes: &[u8], place: Place) -> Result<()> {
        if bytes.len() == self.size(self.sections[id].group) {
            self.sink.points(id, self.layout, bytes, place)
        } else {
            self.sink.misfit(id, place, Reason::Malformed)
        }
    }

    /// Reads a little-endian 32-bit number.
    pub(super) fn number(
        &mut self,
        input: &mut Input<'_>,
        (part, name): (impl Into<Part>, &str),
    ) -> Result<u64> {
        input.u32_le(name).inspect(|&value| self.sink.number(part.into(), value))
    }

    /// Says what the layout shows, and no number or byte of the file.
    pub(super) fn mark(&mut self, part: impl Into<Part>) {
        self.sink.number(part.into(), 0);
    }

    /// Passes over bytes that are no points, and that no verifier takes.
    pub(super) fn skip(
        &mut self,
        input: &mut Input<'_>,
        name: &'static str,
        count: u64,
        size: u64,
    ) -> Result<()> {
        let len = input.claim(count, size, name)?;
        self.sink.skipped(name, input.offset(), len);
        input.skip(len, name)
    }

    /// Reads a few bytes that are no point.
    pub(super) fn field(
        &mut self,
        input: &mut Input<'_>,
        (part, name): (impl Into<Part>, &'static str),
        len: usize,
    ) -> Result<()> {
        let offset = input.offset();
        self.sink.data(part.into(), name, input.next(len, name)?);
        self.sink.skipped(name, offset, len as u64);
        Ok(())
    }

    /// Reads `count` items of `size` bytes that are no points.
    pub(super) fn data(
        &mut self,
        input: &mut Input<'_>,
        (part, name): (impl Into<Part> + Copy, &'static str),
        mut count: u64,
        size: usize,
    ) -> Result<()> {
        let (offset, len) = (input.offset(), input.claim(count, size as u64, name)?);
        if len <= 1024 {
            return self.field(input, (part, name), len as usize);
        }
        while count > 0 {
            let bytes = input.items(count, size, name)?;
            count -= (bytes.len() / size) as u64;
            self.sink.data(part.into(), name, bytes);
        }
        self.sink.skipped(name, offset, len);
        Ok(())
    }

    /// Reads `count` contributions, each of points in the groups of `shape` and then a tail.
    pub(super) fn contributions(
        &mut self,
        input: &mut Input<'_>,
        count: u64,
        shape: &[Group],
        tail: fn(&mut Input<'_>, &mut Parser<'_>) -> Result<()>,
    ) -> Result<()> {
        self.sink.number(Record::Count.into(), count);
        let sections = [
            self.section(("contributions.g1", Group::G1, Record::G1), None)?,
            self.section(("contributions.g2", Group::G2, Record::G2), None)?,
        ];
        let size = shape.iter().map(|&group| self.size(group) as u64).sum();
        input.claim(count, size, "the list of contributions")?;
        (0..count).try_for_each(|_| {
            shape.iter().try_for_each(|&group| self.points(input, sections[group as usize], 1))?;
            tail(input, self)?;
            self.mark(Record::End);
            Ok(())
        })
    }
}

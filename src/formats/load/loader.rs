//! The sink that keeps the points, and checks each section.

use crate::batch::Checker;
use crate::codec::foreign::Layout;
use crate::decode::LoadError;
use crate::error::{Invalid, Reason};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Result, refuse};
use crate::formats::points::List;
use crate::formats::sink::{Heading, Place, Sink};
use alloc::{boxed::Box, string::String, vec::Vec};
use ark_ec::pairing::Pairing;
use core::any::Any;

struct Section {
    name: String,
    list: Box<dyn List>,
    /// Points of a text come one by one, and are decompressed together.
    waiting: Option<(Layout, Vec<u8>)>,
    fault: Option<Invalid>,
}

impl Section {
    fn decode(&mut self, layout: Layout, bytes: &[u8]) {
        let start = self.list.len();
        let first = self.list.decode(layout, false, bytes).first().copied();
        self.fault = self.fault.or(first.map(|bad| Invalid { index: start + bad.index, ..bad }));
    }

    fn catch_up(&mut self) {
        if let Some((layout, bytes)) = self.waiting.take() {
            self.decode(layout, &bytes);
        }
    }
}

pub(super) struct Loader<'a> {
    /// `None` if no file is on the curve that the caller asks for.
    curve: Option<Curve>,
    /// How many points to keep of a section.
    wanted: &'a dyn Fn(Heading<'_>) -> Result<u64>,
    sections: Vec<Section>,
}

impl<'a> Loader<'a> {
    pub(super) fn new<E: Pairing>(wanted: &'a dyn Fn(Heading<'_>) -> Result<u64>) -> Self {
        let holds = |curve: Curve, group| -> Box<dyn Any> { curve.list(group) };
        let curve = [Curve::Bn254, Curve::Bls12_381].into_iter().find(|&curve| {
            holds(curve, Group::G1).is::<Vec<E::G1Affine>>()
                && holds(curve, Group::G2).is::<Vec<E::G2Affine>>()
        });
        Self { curve, wanted, sections: Vec::new() }
    }

    pub(super) fn check(mut self) -> core::result::Result<Checked, LoadError> {
        let mut checker = Checker::new();
        for section in &mut self.sections {
            section.catch_up();
            if let Some(bad) = section.fault.or_else(|| section.list.any_invalid(&mut checker)) {
                return Err(LoadError::from(bad.reason).at(&bad.index).in_field(&section.name));
            }
        }
        Ok(Checked(self.sections))
    }
}

/// Sections whose points are all valid.
pub(super) struct Checked(Vec<Section>);

impl Checked {
    /// The section with one of these names, or no points.
    pub(super) fn take<P: 'static>(&mut self, names: &[&str]) -> Vec<P> {
        let Some(at) = self.0.iter().position(|section| names.contains(&&section.name[..])) else {
            return Vec::new();
        };
        let list: Box<dyn Any> = self.0.remove(at).list;
        *list.downcast().expect("the curve is that of the caller, and the name tells the group")
    }
}

impl Sink for Loader<'_> {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        if self.curve != Some(curve) {
            refuse!(WrongOptions, "the file is on {}, not on the curve asked for", curve.name());
        }
        Ok(())
    }

    fn section(&mut self, heading: Heading<'_>) -> Result<u64> {
        let wanted = (self.wanted)(heading)?;
        let mut list = self.curve.expect("it comes first").list(heading.group);
        // Only seekable inputs announce a count, and they do have that many bytes.
        list.reserve(usize::try_from(heading.count.unwrap_or(0).min(wanted)).unwrap_or(0));
        self.sections.push(Section { name: heading.name.into(), list, waiting: None, fault: None });
        Ok(wanted)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], _: Place) -> Result<()> {
        let section = &mut self.sections[section];
        if layout.is_compressed() {
            section.waiting.get_or_insert((layout, Vec::new())).1.extend_from_slice(bytes);
        } else {
            section.decode(layout, bytes);
        }
        Ok(())
    }

    fn misfit(&mut self, section: usize, _: Place) -> Result<()> {
        let section = &mut self.sections[section];
        if section.fault.is_none() {
            section.catch_up();
            section
                .fault
                .get_or_insert(Invalid { index: section.list.len(), reason: Reason::Malformed });
        }
        Ok(())
    }
}

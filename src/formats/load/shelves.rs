//! The store of a reader: it keeps the points of each section.

use crate::batch::Checker;
use crate::decode::LoadError;
use crate::error::{Invalid, Reason};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::Result;
use crate::formats::event::{Block, Consumer, Event, Value};
use crate::formats::part::Part;
use crate::formats::points::{Decoded, PointList};
use crate::formats::report::Fault;
use crate::formats::sink::Heading;
use crate::formats::stage::{Lane, Store};
use alloc::{boxed::Box, vec::Vec};
use core::any::Any;

struct Shelf {
    heading: Heading,
    list: Box<dyn PointList>,
    /// The first, which is all that a verifier needs to refuse it.
    identity: Option<u64>,
}

#[derive(Default)]
pub(super) struct Shelves {
    curve: Option<Curve>,
    shelves: Vec<Shelf>,
    fault: Option<Fault>,
}

impl Shelves {
    fn error(&self, section: usize, index: u64, reason: Reason) -> LoadError {
        LoadError::from(reason).at(&index).in_field(&self.shelves[section].heading.name)
    }

    /// Of those that decoding has found.
    pub(super) fn first_fault(&self) -> core::result::Result<(), LoadError> {
        self.fault.map_or(Ok(()), |fault| Err(self.error(fault.section, fault.index, fault.reason)))
    }

    /// Checks the membership of all sections but those that the caller has `proved`.
    pub(super) fn check(&self, proved: &[Part]) -> core::result::Result<(), LoadError> {
        let mut open = self
            .shelves
            .iter()
            .enumerate()
            .filter(|(_, shelf)| !proved.contains(&shelf.heading.part));
        let found = open.find_map(|(section, shelf)| {
            Some((section, shelf.list.any_non_member(&mut Checker::new())?))
        });
        found.map_or(Ok(()), |(section, Invalid { index, reason })| {
            Err(self.error(section, index as u64, reason))
        })
    }

    /// The points of a part, or none if the file has no such section.
    pub(super) fn points<P: 'static>(&self, part: impl Into<Part>) -> &[P] {
        let part = part.into();
        self.shelves.iter().find(|shelf| shelf.heading.part == part).map_or(&[], |shelf| {
            (&*shelf.list as &dyn Any).downcast_ref::<Vec<P>>().expect("the part tells the group")
        })
    }

    /// The same, for good.
    pub(super) fn take<P: 'static>(&mut self, part: impl Into<Part>) -> Vec<P> {
        let part = part.into();
        self.shelves.iter().position(|shelf| shelf.heading.part == part).map_or(Vec::new(), |at| {
            *(self.shelves.remove(at).list as Box<dyn Any>)
                .downcast()
                .expect("the part tells the group")
        })
    }

    /// Shows all points to a consumer whose coins could be drawn only now.
    pub(super) fn replay(&self, consumer: &mut dyn Consumer) -> Result<()> {
        self.curve.map_or(Ok(()), |curve| consumer.curve(curve))?;
        for (section, Shelf { heading, list, identity }) in self.shelves.iter().enumerate() {
            consumer.section(heading)?;
            let (count, range, identities) = (heading.count, 0..list.len(), identity.as_slice());
            if !range.is_empty() {
                let block = Block { section, index: 0, count, identities, list: &**list, range };
                consumer.take(&Event {
                    part: heading.part,
                    name: &heading.name,
                    value: Value::Points(block),
                })?;
            }
        }
        Ok(())
    }
}

impl Store for Shelves {
    fn shelf(section: usize, _: Group) -> usize {
        section
    }

    fn curve(&mut self, curve: Curve) {
        self.curve = Some(curve);
    }

    fn section(&mut self, heading: &Heading) {
        let mut list = self.curve.expect("it comes first").list(heading.group);
        // Only seekable inputs announce a count, and they do have that many bytes.
        list.reserve(usize::try_from(heading.count.unwrap_or(0)).unwrap_or(0));
        self.shelves.push(Shelf { heading: heading.clone(), list, identity: None });
    }

    fn admit(&mut self, _: &[Lane]) -> bool {
        self.fault.is_none()
    }

    fn list(&self, section: usize) -> &dyn PointList {
        &*self.shelves[section].list
    }

    fn list_mut(&mut self, section: usize) -> &mut dyn PointList {
        &mut *self.shelves[section].list
    }

    fn decoded(&mut self, lane: &Lane, start: usize, decoded: &Decoded) {
        decoded.invalid.first().into_iter().for_each(|&bad| self.misfit(lane.runs.fault(bad)));
        let identity = &mut self.shelves[lane.shelf].identity;
        *identity = identity.or(decoded.identities.first().map(|at| (start + at) as u64));
    }

    fn misfit(&mut self, fault: Fault) {
        self.fault = self.fault.into_iter().chain([fault]).min_by_key(|fault| fault.offset);
    }
}

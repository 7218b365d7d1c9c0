//! The other side of the stage: it decodes each chunk into the store, and shows it to the consumers.

use super::chunk::{Chunk, Item, Lane, Run};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::Result;
use crate::formats::event::{Block, Consumer, Event, Value};
use crate::formats::points::{Decoded, PointList};
use crate::formats::report::Fault;
use crate::formats::sink::Heading;
use alloc::vec::Vec;

/// Holds decoded points until their membership is checked, in lists that it calls shelves.
pub(crate) trait Store: Send {
    fn shelf(section: usize, group: Group) -> usize
    where
        Self: Sized;

    fn curve(&mut self, curve: Curve);
    fn section(&mut self, heading: &Heading);
    /// Prepares for these points, or says that faults have settled the matter.
    fn admit(&mut self, lanes: &[Lane]) -> bool;
    fn list(&mut self, shelf: usize) -> &mut dyn PointList;
    /// The lane is now on its shelf, from `start` on.
    fn decoded(&mut self, lane: &Lane, start: usize, decoded: &Decoded);
    /// A point that had no bytes to decode.
    fn misfit(&mut self, fault: Fault);
}

pub(super) struct Worker<'a, 'c> {
    store: &'a mut dyn Store,
    consumers: &'a mut [&'c mut dyn Consumer],
    consumed: Vec<Result<()>>,
    has_fault: bool,
    headings: Vec<Heading>,
    identities: Vec<u64>,
}

impl<'a, 'c> Worker<'a, 'c> {
    pub(super) fn new(store: &'a mut dyn Store, consumers: &'a mut [&'c mut dyn Consumer]) -> Self {
        let consumed = consumers.iter().map(|_| Ok(())).collect();
        let (has_fault, headings, identities) = Default::default();
        Self { store, consumers, consumed, has_fault, headings, identities }
    }

    /// The identities of each section, and the first error of each consumer.
    pub(super) fn finish(self) -> (Vec<u64>, Vec<Result<()>>) {
        (self.identities, self.consumed)
    }

    pub(super) fn process(&mut self, chunk: &mut Chunk) {
        for item in &chunk.items {
            match item {
                Item::Curve(curve) => self.store.curve(*curve),
                Item::Section(heading) => {
                    self.store.section(heading);
                    self.headings.push(heading.clone());
                    self.identities.push(0);
                }
                _ => {}
            }
        }
        if self.store.admit(&chunk.lanes) {
            let lanes = Vec::from_iter(chunk.lanes.iter().map(|lane| self.decode(lane)));
            chunk.items.iter().for_each(|item| self.show(item, chunk, &lanes));
        }
        chunk.clear();
    }

    /// Returns where on its shelf the lane starts, and where its identities are.
    fn decode(&mut self, lane: &Lane) -> (usize, Vec<usize>) {
        let list = self.store.list(lane.shelf);
        let (start, decoded) = (list.len(), list.decode(lane.layout, &lane.bytes));
        self.store.decoded(lane, start, &decoded);
        self.has_fault |= !decoded.invalid.is_empty();
        (start, decoded.identities)
    }

    fn show(&mut self, item: &Item, chunk: &Chunk, lanes: &[(usize, Vec<usize>)]) {
        let Self { store, consumers, consumed, has_fault, headings, .. } = self;
        let mut tell = |call: &dyn Fn(&mut dyn Consumer) -> Result<()>| {
            for (consumer, outcome) in consumers.iter_mut().zip(consumed.iter_mut()) {
                if outcome.is_ok() && !*has_fault {
                    *outcome = call(*consumer);
                }
            }
        };
        let mut send = |part, name, value| {
            let event = Event { part, name, value };
            tell(&|consumer| consumer.take(&event));
        };
        match *item {
            Item::Curve(curve) => tell(&|consumer| consumer.curve(curve)),
            Item::Section(ref heading) => tell(&|consumer| consumer.section(heading)),
            Item::Number(part, number) => send(part, "", Value::Number(number)),
            Item::Data(part, name, ref at) => {
                send(part, name, Value::Bytes(&chunk.data[at.clone()]))
            }
            Item::Gap { section } => {
                send(headings[section].part, &headings[section].name, Value::Gap)
            }
            Item::Misfit(fault) => {
                store.misfit(fault);
                *has_fault = true;
            }
            Item::Points { lane, run: Run { position, section, index, .. }, len } => {
                let ((start, all), Heading { part, name, count, .. }) =
                    (&lanes[lane], &headings[section]);
                let own =
                    all[all.partition_point(|&at| at < position)..].iter().map(|at| at - position);
                let identities =
                    &Vec::from_iter(own.take_while(|&at| at < len).map(|at| index + at as u64));
                self.identities[section] += identities.len() as u64;
                let (list, first) = (&*store.list(chunk.lanes[lane].shelf), start + position);
                let (count, range) = (*count, first..first + len);
                send(
                    *part,
                    name,
                    Value::Points(Block { section, index, count, identities, list, range }),
                );
            }
        }
    }
}

//! The other side of the stage: it decodes each chunk into the store, and shows it to the consumers.

use super::chunk::{Chunk, Item, Lane, Run};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::Result;
use crate::formats::event::{Block, Consumer, Event, Value};
use crate::formats::points::{Decoded, PointList};
use crate::formats::report::Fault;
use crate::formats::sink::Heading;
use crate::parallel;
use alloc::vec::Vec;

/// Holds decoded points until their membership is checked, in lists that it calls shelves.
pub(crate) trait Store: Send + Sync {
    fn shelf(section: usize, group: Group) -> usize
    where
        Self: Sized;

    fn curve(&mut self, curve: Curve);
    fn section(&mut self, heading: &Heading);
    /// Prepares for these points, or says that faults have settled the matter.
    fn admit(&mut self, lanes: &[Lane]) -> bool;
    fn list(&self, shelf: usize) -> &dyn PointList;
    fn list_mut(&mut self, shelf: usize) -> &mut dyn PointList;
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
            for item in &chunk.items {
                if let Item::Misfit(fault) = item {
                    self.store.misfit(*fault);
                    self.has_fault = true;
                }
            }
            let shown = Shown { chunk, lanes, store: self.store, headings: &self.headings };
            let consumers = self.consumers.iter_mut().zip(&mut self.consumed);
            let open = consumers.filter(|(_, outcome)| outcome.is_ok() && !self.has_fault);
            parallel::map(open, |(consumer, outcome)| {
                *outcome = chunk.items.iter().try_for_each(|item| shown.tell(item, *consumer));
            });
        }
        chunk.clear();
    }

    fn decode(&mut self, lane: &Lane) -> Shelved {
        let list = self.store.list_mut(lane.shelf);
        let (start, decoded) = (list.len(), list.decode(lane.layout, &lane.bytes));
        self.store.decoded(lane, start, &decoded);
        self.has_fault |= !decoded.invalid.is_empty();
        let index = |&position: &usize| {
            let run = lane.runs.around(position);
            self.identities[run.section] += 1;
            run.index + (position - run.position) as u64
        };
        Shelved {
            start,
            indices: decoded.identities.iter().map(index).collect(),
            positions: decoded.identities,
        }
    }
}

/// A lane that was decoded.
struct Shelved {
    /// On its shelf.
    start: usize,
    /// Of its identities: in the lane, and in their sections.
    positions: Vec<usize>,
    indices: Vec<u64>,
}

/// A decoded chunk, which all consumers look at together.
struct Shown<'a> {
    chunk: &'a Chunk,
    lanes: Vec<Shelved>,
    store: &'a dyn Store,
    headings: &'a [Heading],
}

impl Shown<'_> {
    fn tell(&self, item: &Item, consumer: &mut dyn Consumer) -> Result<()> {
        let of = |section: usize, value| {
            (self.headings[section].part, &self.headings[section].name[..], value)
        };
        let (part, name, value) = match *item {
            Item::Curve(curve) => return consumer.curve(curve),
            Item::Section(ref heading) => return consumer.section(heading),
            Item::Misfit(_) => unreachable!("no chunk with a fault is shown"),
            Item::Number(part, number) => (part, "", Value::Number(number)),
            Item::Data(part, name, ref at) => {
                (part, name, Value::Bytes(&self.chunk.data[at.clone()]))
            }
            Item::Gap { section } => of(section, Value::Gap),
            Item::Points { lane, run: Run { position, section, index, .. }, len } => {
                let Shelved { start, positions, indices } = &self.lanes[lane];
                let [from, to] =
                    [position, position + len].map(|end| positions.partition_point(|&at| at < end));
                let (list, count) =
                    (self.store.list(self.chunk.lanes[lane].shelf), self.headings[section].count);
                let (identities, range) =
                    (&indices[from..to], start + position..start + position + len);
                of(section, Value::Points(Block { section, index, count, identities, list, range }))
            }
        };
        consumer.take(&Event { part, name, value })
    }
}

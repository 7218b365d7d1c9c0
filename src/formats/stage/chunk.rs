//! Some of a file, parsed but not decoded.

use crate::codec::Layout;
use crate::error::Invalid;
use crate::formats::curves::Curve;
use crate::formats::part::Part;
use crate::formats::report::Fault;
use crate::formats::sink::{Heading, Place};
use alloc::vec::Vec;
use core::ops::Range;

/// Points that follow one another in the file.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// Of the first, in its lane or list.
    pub(super) position: usize,
    /// The bytes of each.
    pub(super) size: usize,
    pub(super) section: usize,
    pub(super) index: u64,
    pub(super) place: Place,
}

/// Where in the file each point of a lane or a list is.
#[derive(Default)]
pub(crate) struct Runs(pub(super) Vec<Run>);

impl Runs {
    pub(super) fn around(&self, position: usize) -> Run {
        self.0[self.0.partition_point(|run| run.position <= position) - 1]
    }

    pub(crate) fn fault(&self, Invalid { index: position, reason }: Invalid) -> Fault {
        let run = self.around(position);
        let (ahead, Place { offset, line }) = ((position - run.position) as u64, run.place);
        let (section, index) = (run.section, run.index + ahead);
        Fault { section, index, offset: offset + ahead * run.size as u64, line, reason }
    }

    /// Those of a lane that was decoded to a list from `start` on.
    pub(crate) fn append(&mut self, lane: &Self, start: usize) {
        self.0.extend(lane.0.iter().map(|&run| Run { position: start + run.position, ..run }));
    }

    pub(crate) fn memory(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

/// Points of one layout that go to one list of the store, and so are decoded together.
pub(crate) struct Lane {
    pub(crate) shelf: usize,
    pub(crate) len: usize,
    pub(crate) runs: Runs,
    pub(super) layout: Layout,
    pub(super) bytes: Vec<u8>,
}

pub(super) enum Item {
    Curve(Curve),
    Section(Heading),
    Points { lane: usize, run: Run, len: usize },
    Misfit(Fault),
    Gap { section: usize },
    Number(Part, u64),
    Data(Part, &'static str, Range<usize>),
}

#[derive(Default)]
pub(super) struct Chunk {
    pub(super) items: Vec<Item>,
    pub(super) lanes: Vec<Lane>,
    pub(super) data: Vec<u8>,
    /// The memory of earlier lanes, since fresh pages would cost as much as the reading.
    spare: Vec<Vec<u8>>,
}

impl Chunk {
    pub(super) fn memory(&self) -> usize {
        let points: usize = self.lanes.iter().map(|lane| lane.bytes.len()).sum();
        points + self.data.len() + size_of_val(&self.items[..])
    }

    /// The position of `run` is set here.
    pub(super) fn push_points(&mut self, shelf: usize, layout: Layout, bytes: &[u8], run: Run) {
        let found = self.lanes.iter().position(|lane| (lane.shelf, lane.layout) == (shelf, layout));
        let at = found.unwrap_or_else(|| {
            let bytes = self.spare.pop().unwrap_or_default();
            self.lanes.push(Lane { shelf, len: 0, runs: Runs::default(), layout, bytes });
            self.lanes.len() - 1
        });
        let (lane, len) = (&mut self.lanes[at], bytes.len() / run.size);
        let run = Run { position: lane.len, ..run };
        lane.runs.0.push(run);
        lane.bytes.extend_from_slice(bytes);
        lane.len += len;
        self.items.push(Item::Points { lane: at, run, len });
    }

    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.data.clear();
        self.spare.extend(self.lanes.drain(..).map(|lane| lane.bytes));
        self.spare.iter_mut().for_each(Vec::clear);
    }
}

//! The one way through a file: parse it, decode each point once, and hand on what was decoded.
//!
//! The parser fills chunks on the caller's thread. Meanwhile the other threads decode the chunks
//! before, into a [`Store`], which sees to membership, and show them to the consumers.

mod chunk;
mod conveyor;
mod ledger;
mod worker;

use super::error::Result;
use super::event::Consumer;
use super::input::Input;
use super::options::Options;
use super::parse;
use super::report::Report;
use super::sink::Heading;
use alloc::vec::Vec;
pub(crate) use chunk::{Lane, Runs};
use ledger::Ledger;
pub(crate) use ledger::{FIRST_POINTS, RawPoint};
pub(crate) use worker::Store;
use worker::Worker;

/// How many of its first points to read of a section.
pub(crate) type Wanted<'a> = &'a dyn Fn(&Heading) -> Result<u64>;

#[must_use]
pub(crate) struct Outcome {
    /// Its format, curve, sections and spans, and as `error` the first doubt.
    pub(crate) report: Report,
    pub(crate) parsed: Result<()>,
    /// For each consumer.
    pub(crate) consumed: Vec<Result<()>>,
    /// Up to [`FIRST_POINTS`], as the file has them.
    pub(crate) first_points: Vec<RawPoint>,
}

/// Only the parser decides where the reading stops, so no outcome depends on the threads.
pub(crate) fn run<S: Store>(
    input: &mut Input<'_>,
    options: &Options,
    wanted: Wanted<'_>,
    store: &mut S,
    consumers: &mut [&mut dyn Consumer],
) -> Outcome {
    let mut worker = Worker::new(store, consumers);
    let (parsed, mut report, first_points) =
        conveyor::run(&mut |chunk| worker.process(chunk), |send| {
            let mut ledger = Ledger::new(options, wanted, S::shelf, send);
            let parsed = parse::file(input, options, &mut ledger);
            let (report, first_points) = ledger.finish();
            (parsed, report, first_points)
        });
    let (identities, consumed) = worker.finish();
    for (section, identities) in report.sections.iter_mut().zip(identities) {
        section.identities = identities;
    }
    Outcome { report, parsed, consumed, first_points }
}

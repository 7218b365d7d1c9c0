//! Damages each part of each sample in turn, after decoding, so that every point stays a member.

use super::*;
use crate::formats::curves::{Curve, with_pairing};
use crate::formats::event::{Block, Event, Value};
use crate::formats::points::{Point, PointList};
use crate::formats::report::SetupReport;
use crate::formats::sink::Heading;
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec};
use ark_ec::pairing::Pairing;

/// Hands all on to a verification, and changes the event with the number `target`.
struct Damage {
    verification: Verification,
    curve: Option<Curve>,
    target: usize,
    events: usize,
    /// The last event with points or bytes under each name.
    last: BTreeMap<String, usize>,
}

fn moved<P: Point>(event: &Event<'_>) -> Option<Box<dyn PointList>> {
    let mut points = event.points::<P>().ok()?.to_vec();
    let last = points.last_mut()?;
    *last = (*last + P::generator()).into();
    Some(Box::new(points))
}

impl Consumer for Damage {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.curve = Some(curve);
        self.verification.curve(curve)
    }

    fn section(&mut self, heading: &Heading) -> Result<()> {
        self.verification.section(heading)
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        self.events += 1;
        if matches!(event.value, Value::Points(_) | Value::Bytes([_, ..])) {
            self.last.insert(event.name.into(), self.events);
        }
        let (list, mut bytes);
        let value = match &event.value {
            Value::Points(block) if self.events == self.target => {
                list = with_pairing!(self.curve.unwrap(), E => {
                    moved::<<E as Pairing>::G1Affine>(event).or(moved::<<E as Pairing>::G2Affine>(event))
                }).flatten().unwrap();
                Value::Points(Block { list: &*list, range: 0..list.len(), ..*block })
            }
            Value::Bytes(own) if self.events == self.target => {
                bytes = own.to_vec();
                bytes[own.len().saturating_sub(30)] ^= 1;
                Value::Bytes(&bytes)
            }
            _ => return self.verification.take(event),
        };
        self.verification.take(&Event { value, ..*event })
    }
}

/// The report of the damaged file if it passes, and the events to damage.
fn verify(file: &[u8], target: usize) -> (Option<SetupReport>, BTreeMap<String, usize>) {
    let verification = verification();
    let mut damage = Damage { verification, curve: None, target, events: 0, last: BTreeMap::new() };
    let consumed = feed(file, &mut damage);
    let (report, verified) = damage.verification.finish(Some(consumed));
    (Some(report).filter(|report| verified.is_ok() && report.failures.is_empty()), damage.last)
}

#[test]
fn damage_to_any_part_fails_unless_the_report_names_that_part_as_untested() {
    let paths =
        Vec::from_iter(std::fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap().path()));
    let swept = crate::parallel::map(&paths, |path| {
        let file = std::fs::read(path).unwrap();
        let (Some(report), parts) = verify(&file, 0) else { return vec![] };
        let lists =
            report.not_checked.iter().filter_map(|what| what.strip_prefix("the values of: "));
        let untested = Vec::from_iter(lists.flat_map(|list| list.split(", ")));
        let tested = parts.into_iter().filter(|(name, _)| !untested.contains(&&name[..]));
        tested
            .map(|(name, event)| (format!("{path:?}: {name}"), verify(&file, event).0.is_some()))
            .collect()
    });
    let swept = swept.concat();
    let ignored = Vec::from_iter(swept.iter().filter(|(_, passes)| *passes).map(|(part, _)| part));
    assert!(swept.len() >= 100 && ignored.is_empty(), "of {}: {ignored:#?}", swept.len());
}

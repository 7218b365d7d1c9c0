//! The records of contributions, kept until all points are known to be members.

use crate::decode::BatchPairing;
use crate::formats::error::{Result, refuse};
use crate::formats::event::Event;
use crate::formats::part::{Part, Record as Field};
use crate::formats::report::{Beacon, Contribution};
use crate::formats::verify::Context;
use crate::formats::verify::budget::Hash;
use crate::formats::verify::context::needed;
use crate::setup::secrets::Multiples;
use alloc::{format, string::String, vec::Vec};

/// Each takes up to 3 KiB.
const MAX_RECORDS: u64 = 1 << 16;
pub(crate) const NO_CONTRIBUTION: &str =
    "there is no contribution: this is the start of a ceremony, and everyone knows its secrets";

pub(crate) struct Record<E: BatchPairing> {
    pub(crate) g1: Vec<E::G1Affine>,
    pub(crate) g2: Vec<E::G2Affine>,
    pub(crate) hash_state: Vec<u8>,
    /// The next challenge in phase 1, and the transcript in phase 2.
    pub(crate) hash: Hash,
    kind: u64,
    parameters: Vec<u8>,
}

type Labels = (Option<String>, Option<Beacon>);

impl<E: BatchPairing> Record<E> {
    fn new() -> Self {
        let (g1, g2, hash_state, parameters) = Default::default();
        Self { g1, g2, hash_state, hash: [0; 64], kind: 0, parameters }
    }

    /// Its name and its beacon.
    fn labels(&self) -> core::result::Result<Labels, String> {
        match (self.kind, parameters(&self.parameters)) {
            (_, None) => Err("its parameters are malformed".into()),
            (1, Some((_, None))) => Err("it is a beacon without a value or an exponent".into()),
            (0, Some((_, Some(_)))) => {
                Err("it has a beacon's value, but not a beacon's type".into())
            }
            (0 | 1, Some(labels)) => Ok(labels),
            (kind, _) => Err(format!("its type {kind} is unknown")),
        }
    }

    /// Adds it to the report. Returns the last digest of its beacon, if it has one within budget.
    pub(crate) fn list(&self, hash: Option<Hash>, cx: &mut Context) -> Option<[u8; 32]> {
        let (name, beacon) = self.labels().unwrap_or_default();
        let digest = beacon.as_ref().and_then(|beacon| cx.budget.beacon(beacon));
        if digest.is_some() {
            cx.report.covers("each beacon gives its contribution's key");
        }
        cx.report.contributions.push(Contribution { name, hash: hash.map(hex::encode), beacon });
        digest
    }
}

/// Optional entries, by rising tag: 1 a name, 2 an exponent, 3 a beacon's value.
fn parameters(mut bytes: &[u8]) -> Option<Labels> {
    let mut entries = [None; 3];
    for (tag, entry) in (1..).zip(&mut entries) {
        if let Some(mut rest) = bytes.strip_prefix(&[tag]) {
            let len = if tag == 2 { 1 } else { *rest.split_off_first()? };
            *entry = Some(rest.split_off(..usize::from(len))?);
            bytes = rest;
        }
    }
    let [name, exponent, value] = entries;
    let beacon =
        value.zip(exponent).map(|(value, e)| Beacon { value: value.into(), exponent: e[0] });
    bytes.is_empty().then(|| (name.map(|name| String::from_utf8_lossy(name).into()), beacon))
}

pub(crate) struct Records<E: BatchPairing> {
    pub(crate) all: Vec<Record<E>>,
    stated: Option<u64>,
    open: Record<E>,
}

impl<E: BatchPairing> Records<E> {
    pub(crate) fn new() -> Self {
        Self { all: Vec::new(), stated: None, open: Record::new() }
    }

    pub(crate) fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let (Part::Record(field), open) = (event.part, &mut self.open) else {
            return Err(event.stray());
        };
        match field {
            Field::Count => match event.number()? {
                count @ ..=MAX_RECORDS => self.stated = Some(count),
                count => refuse!(TooLarge, "{count} contributions; the limit is {MAX_RECORDS}"),
            },
            Field::G1 => open.g1.extend_from_slice(event.points()?),
            Field::G2 => open.g2.extend_from_slice(event.points()?),
            Field::Hash => open.hash = event.array()?,
            Field::Type => open.kind = event.number()?,
            // Of the first, only the last record's can be tested; the second has a name.
            Field::HashState | Field::Parameters => {
                let own = if field == Field::HashState {
                    &mut open.hash_state
                } else {
                    &mut open.parameters
                };
                *own = event.bytes()?.into();
                cx.leave(event);
            }
            Field::End => {
                open.g1.shrink_to_fit();
                open.g2.shrink_to_fit();
                self.all.push(core::mem::replace(open, Record::new()));
            }
        }
        Ok(())
    }

    /// As in "3 contributions".
    pub(crate) fn counted(&self) -> String {
        format!("{} contribution{}", self.all.len(), if self.all.len() == 1 { "" } else { "s" })
    }

    /// Tests all that needs no pairing. `keys` gives a pair s, x·s for each secret x of a record, and
    /// `command` adds a contribution.
    pub(crate) fn conclude(
        &self,
        command: &str,
        keys: impl Fn(&Record<E>) -> &[E::G1Affine],
        cx: &mut Context,
    ) -> Result<()> {
        needed(self.stated.filter(|&count| count == self.all.len() as u64), Field::Count)?;
        let is_hidden = |pair: &[E::G1Affine]| Multiples::of(pair[0]).find(pair[1]).is_none();
        let private = || self.all.iter().filter(|record| record.kind != 1);
        let flaw = if self.all.is_empty() {
            Some(NO_CONTRIBUTION)
        } else if private().next().is_none() {
            Some("every contribution is a beacon, so anyone can work out its secrets")
        } else if !private().any(|record| keys(record).chunks_exact(2).all(is_hidden)) {
            Some(
                "every contribution is a beacon or has a small secret, so anyone can find them all",
            )
        } else {
            None
        };
        if let Some(flaw) = flaw {
            cx.report.expose(flaw);
            cx.report
                .suggest(&format!("{command}, with entropy that you keep secret and then destroy"));
        }
        cx.report.covers("some contribution is neither a beacon nor a small number");
        for (number, record) in (1..).zip(&self.all) {
            record
                .labels()
                .err()
                .into_iter()
                .for_each(|why| cx.report.fail(format!("contribution {number}: {why}")));
        }
        cx.report.omits("who contributed, and that one of them destroyed a secret: compare the published hashes");
        cx.report.omits(if self.all.last().is_some_and(|last| last.kind == 1) {
            "where a beacon's value came from, and that nobody could foresee it"
        } else {
            "that the last participant did not bias the result: no beacon follows"
        });
        Ok(())
    }
}

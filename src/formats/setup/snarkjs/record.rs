//! The records of contributions, kept until all points are known to be members.

use crate::formats::error::{Result, refuse};
use crate::formats::setup::checks::{Context, Points};
use crate::formats::setup::report::{Beacon, Contribution};
use crate::formats::setup::work::Hash;
use alloc::{format, string::String, vec::Vec};
use ark_ec::pairing::Pairing;

/// Each takes up to 3 KiB.
const MAX_RECORDS: u64 = 1 << 16;

pub(crate) struct Record<E: Pairing> {
    pub(crate) g1: Vec<E::G1Affine>,
    pub(crate) g2: Vec<E::G2Affine>,
    pub(crate) hash_state: Vec<u8>,
    /// The next challenge in phase 1, and the transcript in phase 2.
    pub(crate) hash: Hash,
    kind: u64,
    parameters: Vec<u8>,
}

impl<E: Pairing> Record<E> {
    fn new() -> Self {
        let (g1, g2, hash_state, parameters) = Default::default();
        Self { g1, g2, hash_state, hash: [0; 64], kind: 0, parameters }
    }

    /// Adds it to the report. Returns the last digest of its beacon, if it has one within budget.
    pub(crate) fn list(&self, hash: Option<Hash>, cx: &mut Context) -> Option<[u8; 32]> {
        let number = cx.report.contributions.len() + 1;
        let mut fail = |why: &str| cx.report.fail(format!("contribution {number}: {why}"));
        let (name, beacon) = parameters(&self.parameters).unwrap_or_else(|| {
            fail("its parameters are malformed");
            (None, None)
        });
        match self.kind {
            1 if beacon.is_none() => fail("it is a beacon without a value or an exponent"),
            0 | 1 => {}
            kind => fail(&format!("its type {kind} is unknown")),
        }
        let beacon = beacon.filter(|_| self.kind == 1);
        let digest = beacon.as_ref().and_then(|beacon| cx.budget.beacon(beacon));
        if digest.is_some() {
            cx.report.covers("each beacon gives its contribution's key");
        }
        if beacon.is_some() {
            cx.report.omits("where a beacon's value came from, and that nobody could foresee it");
        }
        cx.report.omits("who contributed: no hash covers a name, so compare the published hashes");
        cx.report.contributions.push(Contribution { name, hash: hash.map(hex::encode), beacon });
        digest
    }
}

/// Optional entries, by rising tag: 1 a name, 2 an exponent, 3 a beacon's value.
fn parameters(mut bytes: &[u8]) -> Option<(Option<String>, Option<Beacon>)> {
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

pub(crate) struct Records<E: Pairing> {
    pub(crate) all: Vec<Record<E>>,
    open: Record<E>,
}

impl<E: Pairing> Records<E> {
    pub(crate) fn new() -> Self {
        Self { all: Vec::new(), open: Record::new() }
    }

    pub(crate) fn points(&mut self, points: Points<'_>) {
        self.open.g1.extend_from_slice(points.of());
        self.open.g2.extend_from_slice(points.of());
    }

    pub(crate) fn number(&mut self, name: &str, value: u64) -> Result<()> {
        match name {
            "a contribution's type" => self.open.kind = value,
            "contributions" if value > MAX_RECORDS => {
                refuse!(TooLarge, "{value} contributions; the limit is {MAX_RECORDS}")
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn data(&mut self, name: &str, bytes: &[u8]) {
        match name {
            "a contribution's hash state" => self.open.hash_state = bytes.into(),
            "a contribution's hash" => self.open.hash.copy_from_slice(bytes),
            "a contribution's parameters" => self.open.parameters = bytes.into(),
            _ => {}
        }
    }

    pub(crate) fn end(&mut self) {
        self.open.g1.shrink_to_fit();
        self.open.g2.shrink_to_fit();
        self.all.push(core::mem::replace(&mut self.open, Record::new()));
    }

    /// Says what the list lacks, once each record is listed.
    pub(crate) fn conclude(&self, cx: &mut Context) {
        let why = "there is no contribution, so everyone knows the secrets";
        cx.report.require(!self.all.is_empty(), why);
        if self.all.last().is_some_and(|last| last.kind != 1) {
            cx.report.omits("that the last participant did not bias the result: no beacon follows");
        }
    }
}

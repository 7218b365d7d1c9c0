//! A .ptau. Its contributions lead from the generators to some τ, α and β; its lists are the powers
//! of those, and its Lagrange sections belong to its lists.

mod hashes;
mod prepared;

use super::checks::{Checks, Context, Points, Weights};
use super::first_challenge::FirstChallenge;
use super::lists::PowerLists;
use super::snarkjs::{Engine, Key, Record, Records, State, resume, uncompressed};
use super::work::Hash;
use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::parallel;
use alloc::{format, vec::Vec};
use ark_ec::AffineRepr;
use hashes::Hashes;
use prepared::Prepared;

pub(super) struct Ptau<E: Engine> {
    curve: Curve,
    /// The file has at least this many bytes.
    length: u64,
    power: u64,
    ceremony_power: u64,
    records: Records<E>,
    /// Its hash replaces it once that is asked for.
    pending: Option<FirstChallenge>,
    first_challenge: Option<Hash>,
    powers: PowerLists<E>,
    beta_g2: Option<E::G2Affine>,
    hashes: Option<Hashes>,
    prepared: Prepared<E>,
}

impl<E: Engine> Ptau<E> {
    pub(super) fn new(curve: Curve, length: u64) -> Self {
        Self {
            curve,
            length,
            power: 0,
            ceremony_power: 0,
            records: Records::new(),
            pending: None,
            first_challenge: None,
            powers: PowerLists::new(),
            beta_g2: None,
            hashes: None,
            prepared: Prepared::new(),
        }
    }

    /// What record `index` answers, or `None` past the budget.
    fn challenge(&mut self, index: usize, cx: &mut Context) -> Option<Hash> {
        if let Some(previous) = index.checked_sub(1) {
            return Some(self.records.all[previous].hash);
        }
        if let Some(pending) = self.pending.take() {
            self.first_challenge = cx.budget.first_challenge(self.curve, pending, self.length);
        }
        self.first_challenge
    }

    fn begin_challenge(&mut self, cx: &Context) {
        let g1 = uncompressed(&[E::G1Affine::generator()]);
        let g2 = uncompressed(&[E::G2Affine::generator()]);
        let pending = self.pending.insert(FirstChallenge::new([g1, g2], self.ceremony_power));
        cx.budget.foresee(self.curve, pending, self.length);
    }

    /// Takes what the lists are tested against from the last record.
    fn begin_lists(&mut self, cx: &mut Context) {
        let Some(last) = self.records.all.last() else { return };
        self.powers.g1.tau = Some([E::G1Affine::generator(), last.g1[0]]);
        self.powers.g2.tau = Some([E::G2Affine::generator(), last.g2[0]]);
        if self.power == self.ceremony_power
            && let Some(response) = response_hash(last)
            && let Some(challenge) = self.challenge(self.records.all.len() - 1, cx)
        {
            self.hashes = Some(Hashes::new(&challenge, &response));
        }
    }

    fn verify_contributions(&mut self, cx: &mut Context) {
        let mut steps = Vec::new();
        for index in 0..self.records.all.len() {
            let (challenge, record) = (self.challenge(index, cx), &self.records.all[index]);
            let hash = response_hash(record);
            let why = format!("contribution {}: its hash state is impossible", index + 1);
            cx.report.require(hash.is_some(), why);
            steps.push((index, challenge, record.list(hash, cx), Weights::new(&mut cx.coins)));
        }
        let records = &self.records.all;
        let faults = parallel::map(steps, |(index, challenge, beacon, weights)| {
            let before =
                index.checked_sub(1).map_or(State::initial(), |i| State::after(&records[i]));
            let (key, states) = (Key::of(&records[index]), [before, State::after(&records[index])]);
            let mut faults =
                challenge.map_or(Vec::new(), |hash| key.faults(&hash, Some(states), weights));
            if beacon.is_some_and(|digest| !key.is_drawn_from(&digest)) {
                faults.push("its key does not come from its beacon".into());
            }
            faults
        });
        for (number, faults) in (1..).zip(faults) {
            faults.iter().for_each(|why| cx.report.fail(format!("contribution {number}: {why}")));
        }
        self.records.conclude(cx);
    }

    fn verify_ends(&self, last: &Record<E>, cx: &mut Context) {
        let PowerLists { g1, g2 } = &self.powers;
        let State { g1: [tau, alpha, beta], g2: [tau_g2, _, beta_g2] } = State::after(last);
        for (name, agrees) in [
            ("tauG1[1]", g1.first("tauG1").get(1).is_none_or(|&point| point == tau)),
            ("tauG2[1]", g2.first("tauG2").get(1).is_none_or(|&point| Some(point) == tau_g2)),
            ("alphaTauG1[0]", g1.first("alphaTauG1").starts_with(&[alpha])),
            ("betaTauG1[0]", g1.first("betaTauG1").starts_with(&[beta])),
            ("betaG2", self.beta_g2 == beta_g2),
        ] {
            cx.report.require(agrees, format!("{name} is not that of the last contribution"));
        }
        for (name, point) in [("alpha", alpha), ("beta", beta)] {
            let is_known = point.x() == E::G1Affine::generator().x();
            cx.report.require(!is_known, format!("{name} is 1 or -1, so everyone knows it"));
        }
        cx.report.covers("tau, alpha and beta are those of the last contribution");
    }
}

fn response_hash<E: Engine>(record: &Record<E>) -> Option<Hash> {
    resume(&record.hash_state, &Key::of(record).bytes())
}

impl<E: Engine> Checks for Ptau<E> {
    /// The hashes need the lists in order, after the records.
    fn order(&self) -> &'static [u64] {
        &[7, 2, 3, 4, 5, 6]
    }

    fn section(&mut self, name: &str, count: Option<u64>, cx: &mut Context) -> Result<()> {
        if name == "tauG1" {
            self.begin_lists(cx);
        }
        self.prepared.section(name, count, self.power, cx)
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        if name.starts_with("contributions") {
            self.records.points(points);
            return Ok(());
        }
        if self.records.all.is_empty() {
            return Ok(());
        }
        if name.starts_with("lagrange") {
            self.prepared.points(name, points);
            return Ok(());
        }
        if let Some(hashes) = &mut self.hashes {
            hashes.update::<E::G1Affine>(points.of());
            hashes.update::<E::G2Affine>(points.of());
        }
        if name == "betaG2" {
            self.beta_g2 = points.of().first().copied();
            return Ok(());
        }
        self.powers.push(name, points, cx)
    }

    fn number(&mut self, name: &'static str, value: u64, cx: &Context) -> Result<()> {
        match name {
            "power" => self.power = value,
            "ceremonyPower" => {
                self.ceremony_power = value;
                self.begin_challenge(cx);
            }
            _ => self.records.number(name, value)?,
        }
        Ok(())
    }

    fn data(&mut self, name: &'static str, bytes: &[u8], _: &mut Context) -> Result<()> {
        self.records.data(name, bytes);
        Ok(())
    }

    fn end_record(&mut self, _: &mut Context) -> Result<()> {
        self.records.end();
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        // A pipe has now shown its lists.
        let lists = self.pending.as_ref().map_or(0, |first| first.bytes_per_power() << self.power);
        self.length = self.length.max(lists as u64);
        cx.report.require(self.power <= self.ceremony_power, "power is above ceremonyPower");
        self.verify_contributions(cx);
        let Some(last) = self.records.all.last() else { return Ok(()) };
        cx.report.covers("each contribution proves its secrets, and builds on the one before");
        self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        self.verify_ends(last, cx);
        match self.hashes.take() {
            Some(hashes) => hashes.verify(&Key::of(last).bytes(), &last.hash, cx),
            None => cx
                .report
                .omits("the last contribution's hashes, which cover the whole ceremony's points"),
        }
        if self.records.all.len() > 1 {
            cx.report
                .omits("the hashes of earlier contributions, which cover files that are not here");
        }
        self.prepared.finish(&self.powers, cx);
        Ok(())
    }
}

//! A .ptau. Its contributions lead from the generators to some τ, α and β; its lists are the powers
//! of those, and its Lagrange sections belong to its lists.

mod hashes;
mod prepared;

use super::budget::Hash;
use super::context::needed;
use super::first_challenge::FirstChallenge;
use super::lists::{PowerLists, report_secret};
use super::snarkjs::{Engine, Key, Record, Records, State, resume, uncompressed};
use super::{Context, Verifier};
use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Part, Ptau, Record as Field, Series};
use crate::formats::sink::Heading;
use crate::parallel;
use alloc::{boxed::Box, format, vec::Vec};
use ark_ec::AffineRepr;
use hashes::Hashes;
use prepared::Prepared;

pub(super) struct File<E: Engine> {
    curve: Curve,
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

impl<E: Engine> File<E> {
    pub(super) fn new(curve: Curve) -> Self {
        let (power, ceremony_power, pending, first_challenge, beta_g2, hashes) = Default::default();
        let (records, powers, prepared) = (Records::new(), PowerLists::new(), Prepared::new());
        Self {
            curve,
            power,
            ceremony_power,
            records,
            pending,
            first_challenge,
            powers,
            beta_g2,
            hashes,
            prepared,
        }
    }

    /// What record `index` answers, or `None` past the budget.
    fn challenge(&mut self, index: usize, cx: &mut Context) -> Option<Hash> {
        if let Some(previous) = index.checked_sub(1) {
            return Some(self.records.all[previous].hash);
        }
        if let Some(pending) = self.pending.take() {
            self.first_challenge = cx.budget.first_challenge(self.curve, pending, self.power);
        }
        self.first_challenge
    }

    /// Takes what the lists are tested against from the last record. The parser has seen by now that
    /// the file is as long as its power says.
    fn begin_lists(&mut self, cx: &mut Context) -> Result<()> {
        cx.needs(&[Field::G1])?;
        let Some(last) = self.records.all.last() else { return Ok(()) };
        let (g1, g2) = (E::G1Affine::generator(), E::G2Affine::generator());
        (self.powers.g1.tau, self.powers.g2.tau) = (Some([g1, last.g1[0]]), Some([g2, last.g2[0]]));
        let first =
            FirstChallenge::new([uncompressed(&[g1]), uncompressed(&[g2])], self.ceremony_power);
        cx.budget.foresee(self.curve, self.pending.insert(first), self.power);
        if self.power == self.ceremony_power
            && let Some(response) = response_hash(last)
            && let Some(challenge) = self.challenge(self.records.all.len() - 1, cx)
        {
            self.hashes = Some(Hashes::new(&challenge, &response));
        }
        Ok(())
    }

    fn hashed<'a, P: AffineRepr>(&mut self, event: &Event<'a>) -> Result<(Part, &'a str, &'a [P])> {
        let piece = event.piece()?;
        self.hashes.iter_mut().for_each(|hashes| hashes.update(piece.2));
        Ok(piece)
    }

    fn verify_contributions(&mut self, cx: &mut Context) -> Result<()> {
        self.records.conclude("snarkjs powersoftau contribute", |record| Key::of(record).g1, cx)?;
        let mut steps = Vec::new();
        for index in 0..self.records.all.len() {
            let (challenge, record) = (self.challenge(index, cx), &self.records.all[index]);
            let hash = response_hash(record);
            let why = format!("contribution {}: its hash state is impossible", index + 1);
            cx.report.require(hash.is_some(), why);
            steps.push((index, challenge, record.list(hash, cx), cx.coins()?.fork()));
        }
        let records = &self.records.all;
        let faults = parallel::map(steps, |(index, challenge, beacon, mut coins)| {
            let before =
                index.checked_sub(1).map_or(State::initial(), |i| State::after(&records[i]));
            let (key, states) = (Key::of(&records[index]), [before, State::after(&records[index])]);
            let mut faults =
                challenge.map_or(Vec::new(), |hash| key.faults(&hash, Some(states), &mut coins));
            if beacon.is_some_and(|digest| !key.is_drawn_from(&digest)) {
                faults.push("its key does not come from its beacon".into());
            }
            faults
        });
        for (number, faults) in (1..).zip(faults) {
            faults.iter().for_each(|why| cx.report.fail(format!("contribution {number}: {why}")));
        }
        cx.report.covers("each contribution proves its secrets, and builds on the one before");
        Ok(())
    }

    fn verify_ends(&self, last: &Record<E>, cx: &mut Context) -> Result<()> {
        let PowerLists { g1, g2 } = &self.powers;
        let State { g1: [tau, alpha, beta], g2: [tau_g2, _, beta_g2] } = State::after(last);
        let [of_tau, of_tau_g2, of_alpha, of_beta] =
            [Series::TauG1, Series::TauG2, Series::Alpha, Series::Beta].map(Ptau::Powers);
        for (name, agrees) in [
            ("tauG1[1]", g1.first(of_tau)?.get(1).is_none_or(|&point| point == tau)),
            ("tauG2[1]", g2.first(of_tau_g2)?.get(1).is_none_or(|&point| Some(point) == tau_g2)),
            ("alphaTauG1[0]", g1.first(of_alpha)?[0] == alpha),
            ("betaTauG1[0]", g1.first(of_beta)?[0] == beta),
            ("betaG2", Some(needed(self.beta_g2, Ptau::BetaG2)?) == beta_g2),
        ] {
            let why = format!("{name} is not that of the last contribution");
            cx.report.test("tau, alpha and beta are those of the last contribution", agrees, why);
        }
        for (name, point) in [("alpha", alpha), ("beta", beta)] {
            report_secret(name, [E::G1Affine::generator(), point], cx);
        }
        Ok(())
    }
}

fn response_hash<E: Engine>(record: &Record<E>) -> Option<Hash> {
    resume(&record.hash_state, &Key::of(record).bytes())
}

impl<E: Engine> Verifier for File<E> {
    fn section(&mut self, heading: &Heading, cx: &mut Context) -> Result<()> {
        match heading.part {
            Part::Ptau(Ptau::Powers(Series::TauG1)) => self.begin_lists(cx),
            Part::Ptau(Ptau::Lagrange(series)) => {
                self.prepared.section(series, heading, self.power, cx)
            }
            _ => Ok(()),
        }
    }

    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let Part::Ptau(part) = event.part else { return self.records.take(event, cx) };
        match part {
            Ptau::Power => self.power = event.number()?,
            Ptau::CeremonyPower => self.ceremony_power = event.number()?,
            // Such a file fails whatever it holds.
            _ if self.records.all.is_empty() => {}
            Ptau::Powers(Series::TauG2) => {
                self.hashed(event).and_then(|piece| self.powers.push_g2(piece, cx))?
            }
            Ptau::Powers(_) => {
                self.hashed(event).and_then(|piece| self.powers.push_g1(piece, cx))?
            }
            Ptau::BetaG2 => self.beta_g2 = self.hashed(event)?.2.first().copied(),
            Ptau::Lagrange(series) => self.prepared.points(series, event)?,
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        cx.report.require(self.power <= self.ceremony_power, "power is above ceremonyPower");
        self.verify_contributions(cx)?;
        let Some(last) = self.records.all.last() else { return Ok(()) };
        cx.has_setup = self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        self.verify_ends(last, cx)?;
        match self.hashes.take() {
            Some(hashes) => hashes.verify(&Key::of(last).bytes(), &last.hash, cx),
            None => cx.report.omits(
                "the values of: a contribution's hash, in the last record, since the file is truncated",
            ),
        }
        if self.records.all.len() > 1 {
            cx.report
                .omits("the hashes of earlier contributions, which cover files that are not here");
        }
        cx.report.summarise(&format!("its points, its powers and {}", self.records.counted()));
        self.prepared.finish(&self.powers, cx)
    }
}

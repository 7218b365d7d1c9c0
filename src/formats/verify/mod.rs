//! Verifies that the parts of a file make up a sound setup or key.
//!
//! This runs beside the check of the points, on the same decoded points, and **relies on it for
//! membership**. So it must survive any points of the curve, and its findings count only if that
//! check passes. A wrong file passes only if one test that it should fail misses, so the errors of
//! the tests do not add.

mod first_challenge;

mod budget;
mod context;

pub(super) mod lists;
pub(super) mod snarkjs;

mod ceremonies;
mod identity;

mod challenge;
mod ethereum;
mod glance;
mod gnark;
mod groth16;
mod kzg;
mod plonk;
mod ptau;

use super::curves::{Curve, with_pairing};
use super::error::{Result, refuse};
use super::event::{Consumer, Event, Value};
use super::options::Options;
use super::part::Part;
use super::report::SetupReport;
use super::sink::Heading;
use crate::coins::Coins;
use alloc::{boxed::Box, format, vec::Vec};
pub(crate) use context::{Context, Depth, THE_VALUES, checker_from};
#[cfg(feature = "groth16")]
pub(crate) use groth16::B_DIFFERS;
pub(crate) use groth16::{Entry, IN_THE_TEXT, NOT_COMPARED, ONLY_DELTA};
pub(crate) use identity::Identity;
use snarkjs::Engine;

/// The tests of one kind of file on one curve. A flaw goes into the report, and an error means that
/// the tests could not be completed.
trait Verifier: Send {
    fn section(&mut self, _: &Heading, _: &mut Context) -> Result<()> {
        Ok(())
    }

    /// It names every part of its kind, and hands those to [`Context::leave`] that no test fixes.
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()>;

    /// The whole file was parsed, and all its points are members. It fails if a part is missing.
    fn finish(self: Box<Self>, cx: &mut Context) -> Result<()>;
}

/// How much of a section has come.
struct Tally {
    heading: Heading,
    points: u64,
    /// Where a sound file has none.
    identities: u64,
}

/// Chooses the verifier by the first part, and applies the rules that all kinds share.
pub(crate) struct Verification {
    cx: Context,
    demands_setup: bool,
    curve: Option<Curve>,
    verifier: Option<Box<dyn Verifier>>,
    tallies: Vec<Tally>,
}

impl Verification {
    pub(crate) fn new(options: &Options, depth: Depth, coins: Option<Coins>) -> Self {
        let (cx, demands_setup) = (Context::new(options, depth, coins), options.setup);
        Self { cx, demands_setup, curve: None, verifier: None, tallies: Vec::new() }
    }

    fn verifier(&mut self, part: Part) -> Result<(&mut dyn Verifier, &mut Context)> {
        let verifier = match (self.verifier.take(), self.curve) {
            (Some(verifier), _) => Some(verifier),
            _ if matches!(part, Part::Bare | Part::Proof | Part::Circuit(_)) => {
                Some(Box::new(Unrelated) as _)
            }
            (None, curve) => curve.and_then(|curve| {
                with_pairing!(curve, E => verifier_of::<E>(part, curve, self.cx.depth)).flatten()
            }),
        };
        let Some(verifier) = verifier else {
            refuse!(WrongOptions, "this needs a curve with a pairing")
        };
        Ok((&mut **self.verifier.insert(verifier), &mut self.cx))
    }

    /// The report, and whether it is complete. `consumed` is how this consumer ended, or `None`
    /// unless the whole file was parsed and all its points are members.
    pub(crate) fn finish(mut self, consumed: Option<Result<()>>) -> (SetupReport, Result<()>) {
        let outcome = consumed.map(|consumed| consumed.and_then(|()| self.conclude()));
        let mut report =
            if outcome.is_some() { self.cx.into_report() } else { SetupReport::default() };
        if !matches!(outcome, Some(Ok(()))) {
            report.checked.clear();
            report.omits("the setup as a whole: its verification could not be completed");
        }
        (report, outcome.unwrap_or(Ok(())))
    }

    fn conclude(&mut self) -> Result<()> {
        for Tally { heading: Heading { name, count, .. }, points, identities } in &self.tallies {
            if count.is_some_and(|count| count != *points) {
                refuse!(Truncated, "only {points} points of {name} came to be verified");
            }
            let why = format!(
                "{name} has the point at infinity, {identities} in all, where a sound file has none"
            );
            self.cx.report.require(*identities == 0, why);
        }
        let Some(verifier) = self.verifier.take() else {
            refuse!(Malformed, "the file holds no points")
        };
        verifier.finish(&mut self.cx)?;
        self.cx.budget.settle()?;
        if self.demands_setup && !self.cx.has_setup && self.cx.report.failures.is_empty() {
            refuse!(
                NoSetup,
                "there is no setup to verify: the file has no powers that can be tested, and records no ceremony"
            );
        }
        Ok(())
    }
}

impl Consumer for Verification {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.curve = Some(curve);
        Ok(())
    }

    fn section(&mut self, heading: &Heading) -> Result<()> {
        self.tallies.push(Tally { heading: heading.clone(), points: 0, identities: 0 });
        let (verifier, cx) = self.verifier(heading.part)?;
        cx.announce(heading.part);
        verifier.section(heading, cx)
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        if let Value::Points(block) = &event.value {
            let (tally, from) = (&mut self.tallies[block.section], event.part.finite_from());
            tally.points += block.range.len() as u64;
            tally.identities += block.identities.iter().filter(|&&at| at >= from).count() as u64;
        }
        let (verifier, cx) = self.verifier(event.part)?;
        verifier.take(event, cx)
    }
}

fn verifier_of<E: Engine>(part: Part, curve: Curve, depth: Depth) -> Option<Box<dyn Verifier>> {
    Some(match part {
        _ if depth == Depth::Glance => Box::new(glance::Glance::<E>::new()),
        Part::Groth16(_) => Box::new(groth16::Key::<E>::new()),
        Part::Kzg(_) => Box::new(kzg::Setup::<E>::new(curve)),
        Part::GnarkPlonk(_) => Box::new(gnark::plonk::Key::<E>::new(curve)),
        Part::Challenge(_) => Box::new(challenge::File::<E>::new()),
        Part::Ethereum(_) => Box::<ethereum::File>::default(),
        // Only snarkjs writes these.
        Part::Plonk(_) | Part::Ptau(_) if curve == Curve::Bn254 => {
            of_snarkjs::<ark_bn254::Bn254>(part, curve)
        }
        Part::Plonk(_) | Part::Ptau(_) => of_snarkjs::<ark_bls12_381::Bls12_381>(part, curve),
        Part::Bare | Part::Proof | Part::Record(_) | Part::Circuit(_) => return None,
    })
}

fn of_snarkjs<E: Engine>(part: Part, curve: Curve) -> Box<dyn Verifier> {
    match part {
        Part::Ptau(_) => Box::new(ptau::File::<E>::new(curve)),
        _ => Box::new(plonk::Key::<E>::new(curve)),
    }
}

/// Points that nothing in the file ties together.
struct Unrelated;

impl Verifier for Unrelated {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        match event.part {
            Part::Bare => cx.report.summarise("every point; the file says nothing more about them"),
            Part::Proof => {
                cx.report.summarise("the points of a proof; the proof itself was not verified")
            }
            Part::Circuit(_) => return Ok(()),
            _ => return Err(event.stray()),
        }
        cx.leave(event);
        Ok(())
    }

    fn finish(self: Box<Self>, _: &mut Context) -> Result<()> {
        Ok(())
    }
}

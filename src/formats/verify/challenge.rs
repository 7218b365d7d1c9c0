//! The challenge and response files of a powers-of-tau ceremony, each by itself.

use super::budget::Hash;
use super::context::needed;
use super::lists::{PowerLists, report_secret};
use super::snarkjs::{Engine, Key};
use super::{Context, Verifier};
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Challenge, Part, Series};
use crate::setup::same_scalar;
use alloc::{boxed::Box, format, vec::Vec};
use ark_ec::AffineRepr;

pub(super) struct File<E: Engine> {
    powers: PowerLists<E>,
    beta_g2: Option<E::G2Affine>,
    previous: Option<Hash>,
    /// Only a response has one.
    key: (Vec<E::G1Affine>, Vec<E::G2Affine>),
    is_zcash: bool,
}

impl<E: Engine> File<E> {
    pub(super) fn new() -> Self {
        let (beta_g2, previous, key, is_zcash) = Default::default();
        Self { powers: PowerLists::new(), beta_g2, previous, key, is_zcash }
    }
}

impl<E: Engine> Verifier for File<E> {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let Part::Challenge(part) = event.part else { return Err(event.stray()) };
        match part {
            Challenge::Previous => self.previous = Some(event.array()?),
            Challenge::OfZcash => self.is_zcash = true,
            Challenge::Powers(Series::TauG2) => self.powers.push_g2(event.piece()?, cx)?,
            Challenge::Powers(_) => self.powers.push_g1(event.piece()?, cx)?,
            Challenge::BetaG2 => self.beta_g2 = Some(event.point()?),
            Challenge::KeyG1 => self.key.0.extend_from_slice(event.points()?),
            Challenge::KeyG2 => self.key.1.extend_from_slice(event.points()?),
        }
        if part == Challenge::Previous
            || self.is_zcash && matches!(part, Challenge::KeyG1 | Challenge::KeyG2)
        {
            cx.leave(event);
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        cx.needs(&[Series::TauG1, Series::TauG2].map(Challenge::Powers))?;
        cx.has_setup = self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        let first = |series| self.powers.g1.first(Challenge::Powers(series)).map(|first| first[0]);
        let (alpha, beta) = (first(Series::Alpha)?, first(Series::Beta)?);
        let agree = same_scalar::<E>(beta, needed(self.beta_g2, Challenge::BetaG2)?);
        cx.report.test(
            "beta is the same in both groups",
            agree,
            "betaG2 and betaTauG1 have different betas",
        );
        for (name, point) in [("alpha", alpha), ("beta", beta)] {
            report_secret(name, [E::G1Affine::generator(), point], cx);
        }

        let (g1, g2) = &self.key;
        if self.is_zcash {
            cx.report.omits("the proofs of knowledge in a response of Zcash's ceremony");
        } else if cx.has(Challenge::KeyG1) {
            cx.needs(&[Challenge::KeyG2])?;
            let previous = needed(self.previous, Challenge::Previous)?;
            for fault in (Key::<E> { g1, g2 }).faults(&previous, None, cx.coins()?) {
                cx.report.fail(format!("the response: {fault}"));
            }
            cx.report
                .covers("the proofs of knowledge, for the challenge whose hash the file states");
        }
        cx.report.omits("that it follows from the file before it, or from any contribution");
        cx.report.summarise("its points and powers, but not the ceremony before it");
        Ok(())
    }
}

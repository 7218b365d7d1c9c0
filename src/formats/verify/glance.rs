//! The flaws that show in the first points of a list. They are the warnings of `points_only`.

use super::snarkjs::NO_CONTRIBUTION;
use super::{Context, Verifier};
use crate::decode::BatchPairing;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Challenge, Ethereum, Groth16, Kzg, Part, Plonk, Ptau, Record, Series};
use crate::setup::groth16::Secrets;
use crate::setup::secrets::sign_between;
use alloc::{boxed::Box, format};
use ark_ec::AffineRepr;

pub(super) struct Glance<E: BatchPairing> {
    /// What does not come stays the identity, which shows no flaw.
    key: Secrets<E>,
    /// Of the last list of powers in each group.
    firsts: (E::G1Affine, E::G2Affine),
}

impl<E: BatchPairing> Glance<E> {
    pub(super) fn new() -> Self {
        let (g1, g2) = (AffineRepr::zero(), AffineRepr::zero());
        Self { key: Secrets { alpha: g1, beta: g2, gamma: None, delta: g2 }, firsts: (g1, g2) }
    }
}

/// `is_scaled` if the list may start anywhere.
fn powers<P: AffineRepr>(
    event: &Event<'_>,
    first: &mut P,
    is_scaled: bool,
    cx: &mut Context,
) -> Result<()> {
    let name = event.name;
    for (index, &point) in (event.block()?.index..2).zip(event.points::<P>()?) {
        if index == 1 {
            tau(name, [*first, point], cx);
        } else {
            *first = point;
            let starts = is_scaled || point.is_zero() || point == P::generator();
            cx.report.require(starts, format!("{name} does not start with the generator"));
        }
    }
    Ok(())
}

fn tau<P: AffineRepr>(name: &str, [p, tau_p]: [P; 2], cx: &mut Context) {
    if let Some(sign) = sign_between(p, tau_p) {
        cx.report.expose(format!("tau = {sign} in {name}: the secret is known"));
    }
}

impl<E: BatchPairing> Verifier for Glance<E> {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let (g1, g2) = &mut self.firsts;
        match event.part {
            Part::Groth16(Groth16::Alpha) => self.key.alpha = event.point()?,
            Part::Groth16(Groth16::BetaG2) => self.key.beta = event.point()?,
            Part::Groth16(Groth16::Gamma) => self.key.gamma = Some(event.point()?),
            Part::Groth16(Groth16::DeltaG2) => self.key.delta = event.point()?,
            Part::Record(Record::Count) if event.number()? == 0 => {
                cx.report.expose(NO_CONTRIBUTION)
            }
            Part::Ptau(Ptau::Powers(series)) | Part::Challenge(Challenge::Powers(series)) => {
                match series {
                    Series::TauG2 => powers(event, g2, false, cx)?,
                    _ => powers(event, g1, series != Series::TauG1, cx)?,
                }
            }
            Part::Plonk(Plonk::Powers)
            | Part::Kzg(Kzg::Powers | Kzg::G1)
            | Part::Ethereum(Ethereum::PowersG1) => {
                powers(event, g1, false, cx)?;
            }
            Part::Kzg(Kzg::G2) | Part::Ethereum(Ethereum::PowersG2) => {
                powers(event, g2, false, cx)?
            }
            Part::Kzg(Kzg::ScaledG1 | Kzg::PowersOrBlock) => powers(event, g1, true, cx)?,
            Part::Kzg(Kzg::ScaledG2) => powers(event, g2, true, cx)?,
            Part::Plonk(Plonk::TauG2) | Part::Kzg(Kzg::TauG2 | Kzg::GivenTau) => {
                tau(event.name, [E::G2Affine::generator(), event.point()?], cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(self: Box<Self>, cx: &mut Context) -> Result<()> {
        self.key.evident_flaws().into_iter().for_each(|why| cx.report.expose(why));
        Ok(())
    }
}

//! The KZG setups of halo2, gnark and arkworks.

use super::context::needed;
use super::lists::PowerLists;
use super::{Context, Verifier};
use crate::decode::BatchPairing;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Kzg, Part};
use crate::setup::{Lagrange, root_of_unity};
use alloc::boxed::Box;
use ark_ec::AffineRepr;
use ark_ff::FftField;

/// halo2 takes its roots of unity from this. gnark's are those of arkworks.
const HALO2_GENERATOR: u64 = 7;

pub(super) struct Setup<E: BatchPairing> {
    powers: PowerLists<E>,
    /// With its part.
    block: Option<(Kzg, Lagrange<E::G1Affine>)>,
    g2: Option<E::G2Affine>,
}

impl<E: BatchPairing> Setup<E> {
    pub(super) fn new() -> Self {
        Self { powers: PowerLists::new(), block: None, g2: None }
    }

    /// A list that is a Lagrange block if `root` gives one for its size and its first point.
    fn block_or_powers(
        &mut self,
        (part, event): (Kzg, &Event<'_>),
        root: impl Fn(u64, E::G1Affine) -> Option<E::ScalarField>,
        cx: &mut Context,
    ) -> Result<()> {
        let (points, size) = (event.points()?, needed(event.block()?.count, part)?);
        if event.block()?.index == 0
            && let Some(root) = root(size, points[0])
        {
            let mut test = cx.lagrange(size)?;
            self.block = test.expect(size as usize, root).is_ok().then_some((part, test));
        }
        match &mut self.block {
            Some((own, test)) if *own == part => test.extend(points),
            _ if part == Kzg::Halo2Block => return Err(event.stray()),
            _ => self.powers.push_g1(event.piece()?, cx)?,
        }
        Ok(())
    }
}

impl<E: BatchPairing> Verifier for Setup<E> {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let Part::Kzg(part) = event.part else { return Err(event.stray()) };
        let g1 = E::G1Affine::generator();
        match part {
            Kzg::Powers | Kzg::ScaledG1 => self.powers.push_g1(event.piece()?, cx)?,
            Kzg::ScaledG2 => self.powers.push_g2(event.piece()?, cx)?,
            Kzg::Halo2Block => {
                self.block_or_powers(
                    (part, event),
                    |size, _| root_of_unity(HALO2_GENERATOR, size as usize),
                    cx,
                )?;
            }
            Kzg::PowersOrBlock => {
                let root = |size: u64, first| {
                    (size.is_power_of_two() && first != g1)
                        .then(|| FftField::get_root_of_unity(size))?
                };
                self.block_or_powers((part, event), root, cx)?;
            }
            Kzg::G1 => {
                cx.report.require(event.point::<E::G1Affine>()? == g1, "g1 is not the generator")
            }
            Kzg::G2 => self.g2 = Some(event.point()?),
            Kzg::TauG2 => self.powers.g2.tau = Some([needed(self.g2, Kzg::G2)?, event.point()?]),
            Kzg::Lines => cx.leave(event),
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        cx.has_setup = self.powers.finish(cx)?;
        if cx.has(Kzg::ScaledG1) {
            cx.needs(&[Kzg::ScaledG2])?;
            cx.report.omits("the first point of each list: arkworks may draw it at random");
        } else {
            cx.needs(&[Kzg::TauG2])?;
            self.powers.require_generators(cx);
        }
        if let Some((part, test)) = self.block.take() {
            let why = match part {
                Kzg::Halo2Block => "g_lagrange is not the Lagrange block of the powers",
                _ => "powers_g1 neither starts with the generator, nor is a Lagrange block",
            };
            cx.report.test(
                "the Lagrange block is that of the secret in G2",
                self.powers.has_basis(test),
                why,
            );
            cx.has_setup = true;
        }
        conclude_without_ceremony(cx);
        Ok(())
    }
}

pub(super) fn conclude_without_ceremony(cx: &mut Context) {
    cx.report.omits("where the powers came from, and who knows tau: the file records no ceremony");
    cx.report.summarise(if cx.has_setup {
        "its points and powers; it records no ceremony"
    } else {
        "its points; the file has too little to test that they are powers"
    });
}

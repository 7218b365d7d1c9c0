//! The KZG setups of halo2, gnark and arkworks.

use super::context::needed;
use super::gnark::lines::{self, Storage};
use super::lists::{PowerLists, report_secret};
use super::{Context, Verifier};
use crate::decode::BatchPairing;
use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Kzg, Part};
use crate::setup::{Lagrange, msm, root_of_unity};
use alloc::{boxed::Box, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{FftField, Field};
use core::iter::successors;

/// halo2 takes its roots of unity from this. gnark's are those of arkworks.
const HALO2_GENERATOR: u64 = 7;
const NEITHER: &str = "powers_g1 neither starts with the generator, nor is a Lagrange block";

pub(super) struct Setup<E: BatchPairing> {
    powers: PowerLists<E>,
    /// With its part.
    block: Option<(Kzg, Lagrange<E::G1Affine>)>,
    g2: Option<E::G2Affine>,
    curve: Curve,
    lines: Option<(Storage, Vec<u8>)>,
    /// Of a block on the powers of w that has no G2 beside it: Σ Lⱼ and Σ wʲLⱼ, its first two powers.
    lone_sums: Option<[E::G1; 2]>,
    has_no_g2: bool,
}

impl<E: BatchPairing> Setup<E> {
    pub(super) fn new(curve: Curve) -> Self {
        let (block, g2, lines, lone_sums, has_no_g2) = Default::default();
        Self { powers: PowerLists::new(), block, g2, curve, lines, lone_sums, has_no_g2 }
    }

    fn lone_block(&mut self, event: &Event<'_>) -> Result<()> {
        let (points, block) = (event.points::<E::G1Affine>()?, event.block()?);
        let root = needed(block.count.and_then(E::ScalarField::get_root_of_unity), Kzg::LoneBlock)?;
        let nodes = successors(Some(root.pow([block.index])), |node| Some(root * node));
        let [first, second] = self.lone_sums.get_or_insert_default();
        *first += points.iter().sum::<E::G1>();
        *second += msm(points, &Vec::from_iter(nodes.take(points.len()))).unwrap_or_default();
        Ok(())
    }

    fn verify_lines(&self, cx: &mut Context) -> Result<()> {
        let Some((storage, stored)) = &self.lines else { return Ok(()) };
        let points = needed(self.powers.g2.tau, Kzg::TauG2)?;
        cx.report.test(
            "the precomputed pairing lines are those of the two points in G2",
            lines::are_of(stored, points, self.curve, *storage),
            "the precomputed pairing lines are not those of g2 and tau_g2: gnark verifies with the \
             lines, so it may accept false proofs",
        );
        Ok(())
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
            _ if part != Kzg::PowersOrBlock => {
                cx.report.fail("the size of the Lagrange block is not that of any domain");
            }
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
            Kzg::GnarkBlock => {
                let root = |size: u64, _| FftField::get_root_of_unity(size);
                self.block_or_powers((part, event), root, cx)?;
            }
            Kzg::LoneBlock => self.lone_block(event)?,
            Kzg::NoVerifyingKey => {
                self.has_no_g2 = true;
                cx.report.omits("the values of: powers_g1");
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
            Kzg::GivenTau => self.powers.g2.tau = Some([E::G2Affine::generator(), event.point()?]),
            Kzg::Lines | Kzg::PlonkLines => {
                let storage = if part == Kzg::Lines { Storage::KzgKey } else { Storage::PlonkKey };
                self.lines.get_or_insert((storage, Vec::new())).1.extend(event.bytes()?);
            }
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        cx.has_setup = self.powers.finish(cx)?;
        if cx.has(Kzg::ScaledG1) {
            cx.needs(&[Kzg::ScaledG2])?;
            cx.report.omits("the first point of each list: arkworks may draw it at random");
        } else {
            needed((self.has_no_g2 || self.powers.g2.tau.is_some()).then_some(()), Kzg::TauG2)?;
            self.powers.require_generators(cx);
        }
        self.verify_lines(cx)?;
        if let Some(sums) = self.lone_sums {
            let [first, second] = sums.map(CurveGroup::into_affine);
            let is_block = first == E::G1Affine::generator() && !second.is_zero();
            cx.report.test("the Lagrange block adds up to the generator", is_block, NEITHER);
            report_secret("tau", [first, second], cx);
            cx.report.omits("that powers_g1 is a Lagrange block: the file has no tau in G2");
        }
        if cx.has(Kzg::GivenTau) {
            cx.report.omits("the points of the second file other than tau");
        }
        if let Some((part, test)) = self.block.take() {
            let why = match part {
                Kzg::Halo2Block => "g_lagrange is not the Lagrange block of the powers",
                Kzg::GnarkBlock => "lagrange_g1 is not the Lagrange block of the powers",
                _ => NEITHER,
            };
            cx.report.test(
                "the Lagrange block is that of the secret in G2",
                self.powers.has_basis(test),
                why,
            );
            cx.has_setup = true;
        }
        conclude_without_ceremony(cx);
        if ![Kzg::Powers, Kzg::PowersOrBlock, Kzg::LoneBlock, Kzg::ScaledG1]
            .map(|part| cx.has(part))
            .contains(&true)
        {
            if self.lines.is_none() {
                cx.report.omits("the values of: tau_g2");
            }
            cx.report.summarise("a verifying key by itself; it came without its powers");
        }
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

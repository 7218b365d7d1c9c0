//! The KZG setups of halo2, gnark and arkworks.

use super::checks::{Checks, Context, Points};
use super::lists::PowerLists;
use crate::decode::BatchPairing;
use crate::formats::error::{Result, refuse};
use crate::formats::options::Format;
use crate::setup::{Lagrange, root_of_unity};
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ff::FftField;

/// halo2 takes its roots of unity from this. gnark's are those of arkworks.
const HALO2_GENERATOR: u64 = 7;

pub(super) struct Srs<E: BatchPairing> {
    format: Format,
    /// The length of the section that has had no points yet.
    announced: Option<u64>,
    powers: PowerLists<E>,
    basis: Option<Lagrange<E::G1Affine>>,
    g2: Vec<E::G2Affine>,
}

impl<E: BatchPairing> Srs<E> {
    pub(super) fn new(format: Format) -> Self {
        Self { format, announced: None, powers: PowerLists::new(), basis: None, g2: Vec::new() }
    }

    /// The root of unity, if a section of `size` that starts with `points` is a Lagrange block.
    fn root(&self, name: &str, size: u64, points: &[E::G1Affine]) -> Option<E::ScalarField> {
        match (self.format, name) {
            (Format::Halo2, "g_lagrange") => root_of_unity(HALO2_GENERATOR, size as usize),
            // gnark writes a block as it writes powers.
            (Format::GnarkSrs, "powers_g1")
                if size.is_power_of_two() && points[0] != E::G1Affine::generator() =>
            {
                E::ScalarField::get_root_of_unity(size)
            }
            _ => None,
        }
    }
}

impl<E: BatchPairing> Checks for Srs<E> {
    fn section(&mut self, name: &str, count: Option<u64>, _: &mut Context) -> Result<()> {
        if count == Some(0) {
            refuse!(NoSetup, "there is no setup to verify: {name} is empty");
        }
        self.announced = count;
        Ok(())
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        if let Some(size) = self.announced.take()
            && let Some(root) = self.root(name, size, points.of())
        {
            let mut basis = cx.lagrange(size)?;
            self.basis = basis.expect(size as usize, root).is_ok().then_some(basis);
        }
        match (name, &mut self.basis) {
            ("g2" | "s_g2" | "tau_g2", _) => {
                self.g2.extend_from_slice(points.of());
                self.powers.g2.tau = self.g2[..].try_into().ok();
            }
            ("g1", _) => {
                let is_generator = points.of::<E::G1Affine>() == [E::G1Affine::generator()];
                cx.report.require(is_generator, "g1 is not the generator");
            }
            (_, Some(basis)) => basis.extend(points.of()),
            (_, None) => self.powers.push(name, points, cx)?,
        }
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        self.powers.finish(cx)?;
        if self.format == Format::ArkSrs {
            cx.report.omits("the first point of each list: arkworks may draw it at random");
        } else {
            self.powers.require_generators(cx);
        }
        if let Some(basis) = self.basis.take() {
            let why = match self.format {
                Format::Halo2 => "g_lagrange is not the Lagrange block of the powers",
                _ => "powers_g1 neither starts with the generator, nor is a Lagrange block",
            };
            cx.report.require(self.powers.has_basis(basis), why);
            cx.report.covers("the Lagrange block is that of the secret in G2");
        }
        if self.format == Format::GnarkSrs {
            cx.report.omits("the precomputed pairing lines, with which gnark verifies");
        }
        cx.report.omits("where the powers came from: the file records no ceremony");
        Ok(())
    }
}

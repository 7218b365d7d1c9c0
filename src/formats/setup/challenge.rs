//! The challenge and response files of a powers-of-tau ceremony, each by itself.

use super::checks::{Checks, Context, Points, Weights};
use super::lists::PowerLists;
use super::snarkjs::{Engine, Key};
use super::work::Hash;
use crate::formats::error::Result;
use crate::setup::same_ratio;
use alloc::{format, vec::Vec};
use ark_ec::AffineRepr;

pub(super) struct Challenge<E: Engine> {
    powers: PowerLists<E>,
    beta_g2: Vec<E::G2Affine>,
    previous: Hash,
    /// Only a response has one.
    key: (Vec<E::G1Affine>, Vec<E::G2Affine>),
    is_zcash: bool,
}

impl<E: Engine> Challenge<E> {
    pub(super) fn new() -> Self {
        let (beta_g2, key) = Default::default();
        Self { powers: PowerLists::new(), beta_g2, previous: [0; 64], key, is_zcash: false }
    }
}

impl<E: Engine> Checks for Challenge<E> {
    fn variant(&mut self, _: &'static str) {
        self.is_zcash = true;
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        match name {
            "betaG2" => self.beta_g2.extend_from_slice(points.of()),
            "publicKey.g1" => self.key.0.extend_from_slice(points.of()),
            "publicKey.g2" => self.key.1.extend_from_slice(points.of()),
            _ => self.powers.push(name, points, cx)?,
        }
        Ok(())
    }

    fn data(&mut self, _: &'static str, bytes: &[u8], _: &mut Context) -> Result<()> {
        self.previous.copy_from_slice(bytes);
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        let (g1, g2) = (E::G1Affine::generator(), E::G2Affine::generator());
        let [alpha, beta] = ["alphaTauG1", "betaTauG1"].map(|name| self.powers.g1.first(name)[0]);
        let agree = same_ratio::<E>([g1, beta], [g2, self.beta_g2[0]]);
        cx.report.require(agree, "betaG2 and betaTauG1 have different betas");
        cx.report.covers("beta is the same in both groups");
        for (name, point) in [("alpha", alpha), ("beta", beta)] {
            cx.report
                .require(point.x() != g1.x(), format!("{name} is 1 or -1, so everyone knows it"));
        }

        let (g1, g2) = &self.key;
        if self.is_zcash {
            cx.report.omits("the proofs of knowledge in a response of Zcash's ceremony");
        } else if !g1.is_empty() {
            let weights = Weights::new(&mut cx.coins);
            for fault in (Key::<E> { g1, g2 }).faults(&self.previous, None, weights) {
                cx.report.fail(format!("the response: {fault}"));
            }
            cx.report
                .covers("the proofs of knowledge, for the challenge whose hash the file states");
        }
        cx.report.omits("that it follows from the file before it, or from any contribution");
        Ok(())
    }
}

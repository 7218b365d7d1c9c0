//! A Groth16 key by itself, of snarkjs or of bellman: its contributions lead from 1 to its δ.

use super::checks::{Checks, Context, Points, Weights};
use super::lists::Sum;
use super::snarkjs::{Engine, Record, Records, Stream, uncompressed};
use crate::formats::error::{Result, refuse};
use crate::parallel;
use crate::setup::same_ratio;
use alloc::{format, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use blake2::{Blake2b512, Digest};

pub(super) struct Groth16<E: Engine> {
    /// α, β and δ.
    g1: Vec<E::G1Affine>,
    /// β, γ and δ.
    g2: Vec<E::G2Affine>,
    /// The B query in each group, under the same weights.
    b: (Sum<E::G1Affine>, Sum<E::G2Affine>),
    b_lengths: [usize; 2],
    weights: [Weights; 2],
    /// Has absorbed the circuit's hash, if there is one.
    transcript: Option<Blake2b512>,
    records: Records<E>,
}

impl<E: Engine> Groth16<E> {
    pub(super) fn new(cx: &mut Context) -> Self {
        let (g1, g2, b_lengths, transcript) = Default::default();
        let (b, weights) = ((Sum::new(), Sum::new()), Weights::twins(&mut cx.coins));
        Self { g1, g2, b, b_lengths, weights, transcript, records: Records::new() }
    }

    /// Returns δ in G1 as they leave it.
    fn verify_contributions(&self, mut seen: Blake2b512, cx: &mut Context) -> E::G1Affine {
        let (mut delta, mut steps) = (E::G1Affine::generator(), Vec::new());
        for (number, record) in (1..).zip(&self.records.all) {
            let transcript = seen.clone().chain_update(uncompressed(&record.g1[1..])).finalize();
            let why = format!("contribution {number}: its hash is not that of what came before");
            cx.report.require(transcript[..] == record.hash, why);
            let bytes =
                [&uncompressed(&record.g1), &uncompressed(&record.g2), &record.hash[..]].concat();
            seen.update(&bytes);
            steps.push((delta, record, record.list(Some(Blake2b512::digest(&bytes).into()), cx)));
            delta = record.g1[0];
        }
        let faults = parallel::map(steps, |(before, record, beacon)| fault(before, record, beacon));
        for (number, why) in (1..).zip(faults) {
            why.into_iter().for_each(|why| cx.report.fail(format!("contribution {number}: {why}")));
        }
        self.records.conclude(cx);
        cx.report.covers("each contribution proves its secret, and builds on the one before");
        delta
    }
}

fn fault<E: Engine>(
    before: E::G1Affine,
    record: &Record<E>,
    beacon: Option<[u8; 32]>,
) -> Option<&'static str> {
    let (after, in_g1) = (record.g1[0], [record.g1[1], record.g1[2]]);
    let in_g2 = [Stream::new(&record.hash).point(), record.g2[0]];
    let is_drawn = |digest: [u8; 32]| {
        let mut stream = Stream::new(&digest);
        let (secret, s): (E::ScalarField, E::G1Affine) = (stream.element(), stream.point());
        in_g1 == [s, (s * secret).into_affine()]
    };
    let tests = [
        (same_ratio::<E>(in_g1, in_g2), "its proof of knowledge is wrong"),
        (same_ratio::<E>([before, after], in_g2), "its delta does not follow from the one before"),
        (before.x() != after.x(), "its secret is 1 or -1"),
        (beacon.is_none_or(is_drawn), "its key does not come from its beacon"),
    ];
    tests.into_iter().find(|(holds, _)| !holds).map(|(_, why)| why)
}

impl<E: Engine> Checks for Groth16<E> {
    fn points(&mut self, name: &str, points: Points<'_>, _: &mut Context) -> Result<()> {
        let len = points.0.len();
        match name {
            "alpha_g1" | "beta_g1" | "delta_g1" => self.g1.extend_from_slice(points.of()),
            "beta_g2" | "gamma_g2" | "delta_g2" => self.g2.extend_from_slice(points.of()),
            "B1" | "b_g1" => {
                self.b_lengths[0] += len;
                self.b.0.add(points.of(), &self.weights[0].next(len))?;
            }
            "B2" | "b_g2" => {
                self.b_lengths[1] += len;
                self.b.1.add(points.of(), &self.weights[1].next(len))?;
            }
            "contributions.g1" | "contributions.g2" => self.records.points(points),
            _ => {}
        }
        Ok(())
    }

    fn number(&mut self, name: &'static str, value: u64, _: &Context) -> Result<()> {
        self.records.number(name, value)
    }

    fn data(&mut self, name: &'static str, bytes: &[u8], _: &mut Context) -> Result<()> {
        if name == "the circuit's hash" {
            self.transcript = Some(Blake2b512::new_with_prefix(bytes));
        }
        self.records.data(name, bytes);
        Ok(())
    }

    fn end_record(&mut self, _: &mut Context) -> Result<()> {
        self.records.end();
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        let (Some(transcript), &[_, beta_g1, delta_g1], &[beta_g2, gamma, delta_g2]) =
            (self.transcript.take(), &self.g1[..], &self.g2[..])
        else {
            refuse!(NoSetup, "there is no setup to verify: the key records no ceremony");
        };
        let delta = self.verify_contributions(transcript, cx);
        let (g1, g2) = (E::G1Affine::generator(), E::G2Affine::generator());
        let agree = |p: E::G1Affine, q: E::G2Affine| same_ratio::<E>([g1, p], [g2, q]);
        let (b1, b2) = (self.b.0.total()?, self.b.1.total()?);
        let b_agrees = b1.is_zero() && b2.is_zero() || agree(b1, b2);
        for (holds, why) in [
            (delta == delta_g1, "delta_g1 is not that of the last contribution"),
            (agree(delta_g1, delta_g2), "delta_g1 and delta_g2 have different deltas"),
            (agree(beta_g1, beta_g2), "beta_g1 and beta_g2 have different betas"),
            (gamma == g2, "gamma_g2 is not the generator"),
            (gamma.x() != delta_g2.x(), "delta is gamma or -gamma, so anyone can forge proofs"),
            (
                b_agrees && self.b_lengths[0] == self.b_lengths[1],
                "the B query differs between G1 and G2",
            ),
        ] {
            cx.report.require(holds, why);
        }
        cx.report.covers("delta is that of the last contribution, and gamma is 1");
        cx.report.covers("beta, delta and the B query are the same in both groups");
        cx.report.omits(
            "the circuit and the powers of tau: nothing here ties the key's queries to them",
        );
        Ok(())
    }
}

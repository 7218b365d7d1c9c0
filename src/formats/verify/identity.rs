//! The few values that tell one key or ceremony from another, whichever format holds them.

use super::ceremonies;
use super::snarkjs::uncompressed;
use crate::decode::BatchPairing;
use crate::formats::curves::{Curve, with_pairing};
use crate::formats::error::Result;
use crate::formats::event::{Consumer, Event};
use crate::formats::part::{
    Challenge, Constant, Ethereum, Groth16, Kzg, Part, Plonk, Ptau, Series,
};
use crate::formats::report::{ALPHA, BETA, DELTA, Fields, SetupReport, TAU};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::{Field, PrimeField};
use sha2::{Digest, Sha256};

/// In the order of a proving key's header.
const COMMITMENTS: [&str; 8] = ["Qm", "Ql", "Qr", "Qo", "Qc", "S1", "S2", "S3"];

#[derive(Default)]
pub(crate) struct Identity {
    curve: Option<Curve>,
    fields: Fields,
    inputs: Option<Sha256>,
    circuit_hash: Option<String>,
    /// Whether a list in G2 starts elsewhere than at the generator, and so does not show τ·g2.
    is_scaled: bool,
}

/// The coefficients of x and then of y, each from the lowest.
fn decimal<P: AffineRepr>(point: &P) -> Vec<String> {
    let (x, y) = point.xy().unwrap_or_default();
    let coefficients = x.to_base_prime_field_elements().chain(y.to_base_prime_field_elements());
    coefficients.map(|value| value.into_bigint().to_string()).collect()
}

impl Identity {
    /// The first value stays: a transcript holds several setups.
    fn set(&mut self, name: &str, value: Vec<String>) {
        self.fields.entry(name.into()).or_insert(value);
    }

    /// Notes the point of a section with this index, if the event has it.
    fn point<P: AffineRepr>(&mut self, name: &str, index: u64, event: &Event<'_>) -> Result<()> {
        let (at, points) = (index.checked_sub(event.block()?.index), event.points::<P>()?);
        if let Some(point) = at.and_then(|at| points.get(at as usize)) {
            self.set(name, decimal(point));
        }
        Ok(())
    }

    fn take_on<E: BatchPairing>(&mut self, event: &Event<'_>) -> Result<()> {
        use {Challenge as C, Groth16 as G, Ptau as P, Series as S};
        let (in_g1, in_g2) = (Self::point::<E::G1Affine>, Self::point::<E::G2Affine>);
        match event.part {
            Part::Groth16(G::Alpha)
            | Part::Ptau(P::Powers(S::Alpha))
            | Part::Challenge(C::Powers(S::Alpha)) => in_g1(self, ALPHA, 0, event)?,
            Part::Groth16(G::BetaG2) | Part::Ptau(P::BetaG2) | Part::Challenge(C::BetaG2) => {
                in_g2(self, BETA, 0, event)?;
            }
            Part::Groth16(G::Gamma) => in_g2(self, "gamma", 0, event)?,
            Part::Groth16(G::DeltaG2) => in_g2(self, DELTA, 0, event)?,
            Part::Groth16(G::Inputs) => {
                let bytes = uncompressed(event.points::<E::G1Affine>()?);
                self.inputs.get_or_insert_default().update(bytes);
            }
            Part::Groth16(G::CircuitHash | G::TrailerHash) => {
                self.circuit_hash = Some(hex::encode(event.bytes()?));
            }
            Part::Plonk(part) => self.take_plonk::<E>(part, event)?,
            Part::Kzg(Kzg::TauG2 | Kzg::GivenTau) => in_g2(self, TAU, 0, event)?,
            Part::Ptau(P::Powers(S::TauG2))
            | Part::Challenge(C::Powers(S::TauG2))
            | Part::Kzg(Kzg::ScaledG2 | Kzg::G2)
            | Part::Ethereum(Ethereum::PowersG2) => {
                let first = event.points::<E::G2Affine>()?[0];
                self.is_scaled |= event.block()?.index == 0 && first != AffineRepr::generator();
                in_g2(self, TAU, 1, event)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn take_plonk<E: BatchPairing>(&mut self, part: Plonk, event: &Event<'_>) -> Result<()> {
        let mut number =
            |name| event.number().map(|number| self.set(name, vec![number.to_string()]));
        match part {
            Plonk::IsFflonk => number("the protocol")?,
            Plonk::Rows => number("power")?,
            Plonk::PublicSignals => number("nPublic")?,
            // The power fixes it, and a proving key does not state it.
            Plonk::Constant(Constant::W) => {}
            Plonk::Constant(which) | Plonk::StoredConstant(which) => {
                let bits = if part == Plonk::Constant(which) { 0 } else { 256 };
                let stated = E::ScalarField::from_le_bytes_mod_order(event.bytes()?);
                let value = (stated / E::ScalarField::from(2_u8).pow([bits])).into_bigint();
                self.set(&format!("{which:?}").to_lowercase(), vec![value.to_string()]);
            }
            Plonk::Commitments => (0..)
                .zip(COMMITMENTS)
                .try_for_each(|(index, name)| self.point::<E::G1Affine>(name, index, event))?,
            Plonk::Selector | Plonk::Permutation | Plonk::C0 => {
                self.point::<E::G1Affine>(event.name, 0, event)?;
            }
            Plonk::TauG2 => self.point::<E::G2Affine>(TAU, 0, event)?,
            Plonk::Powers
            | Plonk::Polynomial(_)
            | Plonk::Basis
            | Plonk::C0Coefficients
            | Plonk::Wiring => {}
        }
        Ok(())
    }

    /// For a file that was verified to its end.
    pub(crate) fn finish(mut self, report: &mut SetupReport) {
        if let Some(inputs) = self.inputs.take() {
            self.set("IC", vec![hex::encode(inputs.finalize())]);
        }
        if self.is_scaled {
            self.fields.remove(TAU);
        }
        [report.alpha, report.beta, report.delta] =
            [ALPHA, BETA, DELTA].map(|name| self.fields.get(name).cloned());
        (report.circuit_hash, report.fields) = (self.circuit_hash, self.fields);
        ceremonies::name(report);
    }
}

impl Consumer for Identity {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.curve = Some(curve);
        Ok(())
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        let taken =
            self.curve.and_then(|curve| with_pairing!(curve, E => self.take_on::<E>(event)));
        taken.unwrap_or(Ok(()))
    }
}

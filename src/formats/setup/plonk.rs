//! A PLONK or FFLONK key: its powers, and the commitments in its header.
//!
//! A commitment is Σ coefficient_i · power_i. PLONK's eight are tested as one, under secret weights.
//! FFLONK has one, to C0, whose coefficients are those of eight polynomials in turn.

use super::checks::{Checks, Context, Points, Weights};
use super::lists::{PowerLists, Spool, Sum};
use crate::decode::BatchPairing;
use crate::formats::error::Result;
use alloc::{format, vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, Zero};
use ark_serialize::CanonicalDeserialize;

const SCALAR_BYTES: usize = 32;
/// In the order of the commitments.
const PLONK: [&str; 8] = ["Qm", "Ql", "Qr", "Qo", "Qc", "S1", "S2", "S3"];
/// In the order in which C0 takes them.
const FFLONK: [&str; 8] = ["QL", "QR", "QO", "QM", "QC", "S1", "S2", "S3"];

pub(super) struct Plonk<E: BatchPairing> {
    is_fflonk: bool,
    domain: u64,
    commitments: Vec<E::G1Affine>,
    /// For each polynomial, its coefficients. Its values follow them in the file.
    polynomials: [Spool<E::ScalarField>; 8],
    c0: Spool<E::ScalarField>,
    weights: Vec<E::ScalarField>,
    sum: Sum<E::G1Affine>,
    powers: PowerLists<E>,
}

impl<E: BatchPairing> Plonk<E> {
    pub(super) fn new(is_fflonk: bool, cx: &mut Context) -> Self {
        Self {
            is_fflonk,
            domain: 0,
            commitments: Vec::new(),
            polynomials: core::array::from_fn(|_| Spool::new()),
            c0: Spool::new(),
            weights: Weights::new(&mut cx.coins).next(if is_fflonk { 1 } else { 8 }),
            sum: Sum::new(),
            powers: PowerLists::new(),
        }
    }

    /// The next coefficients of the weighted sum of what is committed to.
    fn coefficients(&mut self, count: usize) -> Result<Vec<E::ScalarField>> {
        if self.is_fflonk {
            return Ok(self.c0.read(count)?.iter().map(|&c| c * self.weights[0]).collect());
        }
        let mut sums = vec![E::ScalarField::zero(); count];
        for (spool, weight) in self.polynomials.iter_mut().zip(&self.weights) {
            sums.iter_mut().zip(spool.read(count)?).for_each(|(sum, c)| *sum += c * weight);
        }
        Ok(sums)
    }

    fn take_c0(&mut self, scalars: &[E::ScalarField], cx: &mut Context) -> Result<()> {
        for (j, spool) in self.polynomials.iter_mut().enumerate() {
            let own = scalars.iter().skip((8 + j - self.c0.len() % 8) % 8).step_by(8);
            let agrees = spool.read(own.len())?.iter().eq(own);
            cx.report.require(agrees, format!("C0 does not hold the polynomial {}", FFLONK[j]));
        }
        cx.report.covers("C0 is made of the key's eight polynomials");
        self.c0.write(scalars)
    }
}

/// As stored, which is times 2^256.
fn scalars<F: Field>(bytes: &[u8], name: &str, cx: &mut Context) -> Vec<F> {
    let scalar = |bytes| {
        <F as CanonicalDeserialize>::deserialize_uncompressed(bytes).unwrap_or_else(|_| {
            cx.report.fail(format!("a scalar is out of range in {name}"));
            F::ZERO
        })
    };
    bytes.chunks_exact(SCALAR_BYTES).map(scalar).collect()
}

impl<E: BatchPairing> Checks for Plonk<E> {
    /// The coefficients, and then the powers.
    fn order(&self) -> &'static [u64] {
        if self.is_fflonk {
            &[7, 8, 9, 10, 11, 12, 13, 14, 17, 16]
        } else {
            &[7, 8, 9, 10, 11, 12, 14]
        }
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        match name {
            "X_2" => self.powers.g2.tau = Some([E::G2Affine::generator(), points.of()[0]]),
            "powersOfTau" => {
                let coefficients = self.coefficients(points.0.len())?;
                self.sum.add(points.of(), &coefficients)?;
                self.powers.push(name, points, cx)?;
            }
            _ => self.commitments.extend_from_slice(points.of()),
        }
        Ok(())
    }

    fn number(&mut self, name: &'static str, value: u64, _: &Context) -> Result<()> {
        if name == "domainSize" {
            self.domain = value;
        }
        Ok(())
    }

    fn data(&mut self, name: &'static str, bytes: &[u8], cx: &mut Context) -> Result<()> {
        if name == "the coefficients of C0" {
            return self.take_c0(&scalars(bytes, name, cx), cx);
        }
        let names = if self.is_fflonk { FFLONK } else { PLONK };
        let short = name.strip_prefix("polynomial ");
        let Some(j) = names.iter().position(|&known| Some(known) == short) else { return Ok(()) };
        let (spool, count) = (&mut self.polynomials[j], (bytes.len() / SCALAR_BYTES) as u64);
        let wanted = (self.domain - spool.len() as u64).min(count) as usize;
        spool.write(&scalars(&bytes[..wanted * SCALAR_BYTES], name, cx))
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        let stated: E::G1 = self.commitments.iter().zip(&self.weights).map(|(&c, k)| c * k).sum();
        let as_stored = stated * E::ScalarField::from(2_u8).pow([8 * SCALAR_BYTES as u64]);
        let why = "a commitment in the header is not that of its polynomial";
        cx.report.require(as_stored.into_affine() == self.sum.total()?, why);
        cx.report.covers("the commitments in the header are those of the key's polynomials");
        cx.report.omits(
            "the circuit: the polynomials, their stored values, the wiring and the constants",
        );
        cx.report.omits("where the powers came from: the key records no ceremony");
        Ok(())
    }
}

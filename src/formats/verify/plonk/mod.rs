//! A PLONK or FFLONK key of snarkjs: its constants, its secret and, in a proving key, its powers,
//! its polynomials and their commitments.
//!
//! A commitment is Σ coefficient_i · power_i. PLONK's eight are tested as one, under secret weights.
//! FFLONK has one, to C0, whose coefficients are those of eight polynomials in turn.

mod constants;
mod values;

use super::context::needed;
use super::lists::{PowerLists, Spool, Sum};
use super::{Context, THE_VALUES, Verifier};
use crate::decode::BatchPairing;
use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::Polynomial::{self, Qc, Ql, Qm, Qo, Qr, S1, S2, S3};
use crate::formats::part::{Part, Plonk};
use crate::parallel;
use crate::setup::coins;
use alloc::{boxed::Box, format, vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField, Zero};
use constants::Constants;
use values::Values;

const SCALAR_BYTES: usize = 32;
const SCALARS_PER_JOB: usize = 1024;
const IN_C0: [Polynomial; 8] = [Ql, Qr, Qo, Qm, Qc, S1, S2, S3];

pub(super) struct Key<E: BatchPairing> {
    constants: Constants<E::ScalarField>,
    commitments: Vec<E::G1Affine>,
    /// For each polynomial, its coefficients.
    polynomials: [Spool<E::ScalarField>; 8],
    values: Option<Values<E::ScalarField>>,
    c0: Spool<E::ScalarField>,
    weights: Vec<E::ScalarField>,
    sum: Sum<E::G1Affine>,
    powers: PowerLists<E>,
}

/// A scalar is stored times this.
fn scale<F: Field>() -> F {
    F::from(2_u8).pow([8 * SCALAR_BYTES as u64])
}

/// As they are written.
fn scalars<F: PrimeField>(event: &Event<'_>, cx: &mut Context) -> Result<Vec<F>> {
    let jobs = parallel::map(event.bytes()?.chunks(SCALARS_PER_JOB * SCALAR_BYTES), |bytes| {
        Vec::from_iter(
            bytes.chunks_exact(SCALAR_BYTES).map(|bytes| F::deserialize_uncompressed(bytes).ok()),
        )
    });
    let are_reduced = jobs.iter().flatten().all(Option::is_some);
    cx.report.require(are_reduced, format!("a scalar is out of range in {}", event.name));
    Ok(jobs.into_iter().flatten().map(Option::unwrap_or_default).collect())
}

impl<E: BatchPairing> Key<E> {
    pub(super) fn new(curve: Curve) -> Self {
        Self {
            constants: Constants::new(curve),
            commitments: Vec::new(),
            polynomials: core::array::from_fn(|_| Spool::new()),
            values: None,
            c0: Spool::new(),
            weights: Vec::new(),
            sum: Sum::new(),
            powers: PowerLists::new(),
        }
    }

    /// `which` is `None` for the Lagrange basis.
    fn take_polynomial(
        &mut self,
        which: Option<Polynomial>,
        event: &Event<'_>,
        cx: &mut Context,
    ) -> Result<()> {
        let (scalars, rows) = (scalars(event, cx)?, self.constants.rows()?);
        if let Some(spool) = which.map(|which| &mut self.polynomials[which as usize]) {
            spool.write(
                &scalars[..(rows - spool.len() as u64).min(scalars.len() as u64) as usize],
            )?;
        }
        let values = match &mut self.values {
            Some(values) => values,
            none => none.insert(Values::new(rows, coins::unit(cx.coins()?))?),
        };
        values.take(&scalars, which.is_none(), event.name, &mut cx.report);
        Ok(())
    }

    fn take_c0(&mut self, scalars: &[E::ScalarField], cx: &mut Context) -> Result<()> {
        for (j, which) in IN_C0.into_iter().enumerate() {
            let own = scalars.iter().skip((8 + j - self.c0.len() % 8) % 8).step_by(8);
            let agrees = self.polynomials[which as usize].read(own.len())?.iter().eq(own);
            let why = format!("C0 does not hold the polynomial {which:?}");
            cx.report.test("C0 is made of the key's eight polynomials", agrees, why);
        }
        self.c0.write(scalars)
    }

    fn take_powers(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let (points, rows) = (event.points()?, self.constants.rows()?);
        // All coefficients have come by now. Those past the last are zero.
        let (committed, len) = match self.constants.is_fflonk()? {
            true => (core::slice::from_mut(&mut self.c0), 8 * rows),
            false => (&mut self.polynomials[..], rows),
        };
        needed(
            committed.iter().all(|spool| spool.len() as u64 == len).then_some(()),
            Plonk::C0Coefficients,
        )?;
        if self.weights.is_empty() {
            self.weights = coins::weights(committed.len(), cx.coins()?);
        }
        let mut sums = vec![E::ScalarField::zero(); points.len()];
        for (spool, weight) in committed.iter_mut().zip(&self.weights) {
            sums.iter_mut().zip(spool.read(points.len())?).for_each(|(sum, c)| *sum += c * weight);
        }
        self.sum.add(points.iter().copied().zip(sums).filter(|term| !term.1.is_zero()))?;
        self.powers.push_g1(event.piece()?, cx)
    }
}

impl<E: BatchPairing> Verifier for Key<E> {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let Part::Plonk(part) = event.part else { return Err(event.stray()) };
        match part {
            Plonk::IsFflonk => self.constants.is_fflonk = Some(event.number()? == 1),
            Plonk::Rows => self.constants.rows = Some(event.number()?),
            Plonk::PublicSignals => {}
            Plonk::Constant(which) | Plonk::StoredConstant(which) => {
                let [value] = scalars::<E::ScalarField>(event, cx)?[..] else {
                    return Err(event.stray());
                };
                let is_stored = part == Plonk::StoredConstant(which);
                self.constants
                    .set(which, if is_stored { value / scale::<E::ScalarField>() } else { value });
                if !self.constants.is_fixed(which) {
                    cx.leave(event);
                }
            }
            Plonk::Commitments | Plonk::C0 => self.commitments.extend_from_slice(event.points()?),
            Plonk::TauG2 => self.powers.g2.tau = Some([E::G2Affine::generator(), event.point()?]),
            Plonk::Powers => self.take_powers(event, cx)?,
            Plonk::Polynomial(which) => self.take_polynomial(Some(which), event, cx)?,
            Plonk::Basis => self.take_polynomial(None, event, cx)?,
            Plonk::C0Coefficients => self.take_c0(&scalars(event, cx)?, cx)?,
            Plonk::Selector | Plonk::Permutation | Plonk::Wiring => cx.leave(event),
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        cx.needs(&[Plonk::TauG2])?;
        self.constants.verify(&mut cx.report)?;
        cx.has_setup = self.powers.finish(cx)?;
        cx.report.omits("that the key belongs to any circuit");
        cx.report
            .omits("where the powers came from, and who knows tau: the key records no ceremony");
        if self.values.is_none() && !cx.has(Plonk::Powers) {
            let free = if self.constants.is_fflonk()? { "C0, X_2" } else { "X_2" };
            cx.report.omits(format!("{THE_VALUES} {free}"));
            cx.report.summarise(
                "a verifying key by itself; it came without its circuit and its ceremony",
            );
            return Ok(());
        }
        needed(
            (self.weights.len() == self.commitments.len() && cx.has_setup).then_some(()),
            Plonk::Powers,
        )?;
        self.powers.require_generators(cx);
        let stated: E::G1 = self.commitments.iter().zip(&self.weights).map(|(&c, k)| c * k).sum();
        cx.report.test(
            "the commitments in the header are those of the key's polynomials",
            (stated * scale::<E::ScalarField>()).into_affine() == self.sum.total()?,
            "a commitment in the header is not that of its polynomial",
        );
        cx.report.suggest("subgroup-audit POWERS.ptau KEY.zkey, to tie the key to its ceremony");
        cx.report.summarise("its points, powers and commitments, but it came without its circuit");
        Ok(())
    }
}

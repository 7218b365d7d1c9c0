//! A PLONK key of gnark: the constants of its domain, around a KZG setup.

use crate::decode::BatchPairing;
use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{GnarkPlonk, Kzg, Part};
use crate::formats::verify::context::needed;
use crate::formats::verify::{Context, Verifier, kzg};
use alloc::boxed::Box;
use ark_ff::{BigInteger, FftField, Field, PrimeField};

pub(in super::super) struct Key<E: BatchPairing> {
    setup: kzg::Setup<E>,
    rows: Option<u64>,
    public_inputs: Option<u64>,
    /// Of the three.
    constants: usize,
}

impl<E: BatchPairing> Key<E> {
    pub(in super::super) fn new(curve: Curve) -> Self {
        Self { setup: kzg::Setup::new(curve), rows: None, public_inputs: None, constants: 0 }
    }

    fn constant(
        &mut self,
        event: &Event<'_>,
        is_right: impl FnOnce(u64, E::ScalarField) -> bool,
        otherwise: &str,
        cx: &mut Context,
    ) -> Result<()> {
        let (rows, bytes) = (needed(self.rows, GnarkPlonk::Rows)?, event.bytes()?);
        let value = E::ScalarField::from_be_bytes_mod_order(bytes);
        let holds = value.into_bigint().to_bytes_be() == bytes && is_right(rows, value);
        cx.report.test("the constants of the domain", holds, otherwise);
        self.constants += 1;
        Ok(())
    }
}

impl<E: BatchPairing> Verifier for Key<E> {
    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let Part::GnarkPlonk(part) = event.part else { return self.setup.take(event, cx) };
        match part {
            GnarkPlonk::Rows => {
                let rows = *self.rows.insert(event.number()?);
                cx.report
                    .require(rows.is_power_of_two(), "the size of the domain is no power of two");
            }
            GnarkPlonk::SizeInverse => {
                let is_inverse = |rows, x| x * E::ScalarField::from(rows) == E::ScalarField::ONE;
                self.constant(event, is_inverse, "the inverse of the domain's size is wrong", cx)?;
            }
            GnarkPlonk::Root => {
                let is_root = |rows: u64, x| {
                    rows.is_power_of_two() && E::ScalarField::get_root_of_unity(rows) == Some(x)
                };
                let why = "the generator of the domain is not gnark's root of unity for its size";
                self.constant(event, is_root, why, cx)?;
            }
            GnarkPlonk::Shift => {
                // It generates the field's group, so the cosets of the three columns are disjoint.
                let is_shift = |_, x| x == E::ScalarField::GENERATOR;
                self.constant(event, is_shift, "the coset shift is not gnark's", cx)?;
            }
            GnarkPlonk::PublicInputs => {
                let count = *self.public_inputs.insert(event.number()?);
                let fit = count <= needed(self.rows, GnarkPlonk::Rows)?;
                cx.report.require(fit, "there are more public inputs than the domain has rows");
            }
            GnarkPlonk::CommitmentRows => {
                // They are counted from the end of the public inputs.
                let room = needed(self.rows.zip(self.public_inputs), part)?;
                let mut rows = event.bytes()?.as_chunks().0.iter();
                let fit = rows.all(|&row| u64::from_be_bytes(row) < room.0.saturating_sub(room.1));
                cx.report.require(fit, "the row of a commitment is outside the domain");
            }
            GnarkPlonk::Permutation | GnarkPlonk::Selector => cx.leave(event),
        }
        Ok(())
    }

    fn finish(self: Box<Self>, cx: &mut Context) -> Result<()> {
        needed((self.constants == 3).then_some(()), GnarkPlonk::Shift)?;
        cx.needs(&[Kzg::G1, Kzg::TauG2])?;
        Box::new(self.setup).finish(cx)?;
        cx.report.omits("that the key belongs to any circuit");
        cx.report.summarise(if cx.has(Kzg::Powers) {
            "its points, constants and powers; it came without its circuit and its ceremony"
        } else {
            "a verifying key by itself; it came without its circuit and its ceremony"
        });
        Ok(())
    }
}

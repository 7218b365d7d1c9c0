//! A circuit of any size.

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_relations::lc;

/// Squaring the secret `start` `len` times gives the public input. Each squaring is one constraint.
#[derive(Clone, Copy, Debug)]
pub struct Squarings<F> {
    pub start: F,
    pub len: usize,
}

impl<F: Field> Squarings<F> {
    pub fn public_input(&self) -> F {
        (0..self.len).fold(self.start, |value, _| value.square())
    }
}

impl<F: Field> ConstraintSynthesizer<F> for Squarings<F> {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut value = self.start;
        let mut root = cs.new_witness_variable(|| Ok(value))?;
        for step in 1..=self.len {
            value.square_in_place();
            let square = if step == self.len {
                cs.new_input_variable(|| Ok(value))?
            } else {
                cs.new_witness_variable(|| Ok(value))?
            };
            cs.enforce_r1cs_constraint(|| lc!() + root, || lc!() + root, || lc!() + square)?;
            root = square;
        }
        Ok(())
    }
}

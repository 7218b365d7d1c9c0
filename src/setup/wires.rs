//! What a circuit's rows and a ceremony's Lagrange points make of each wire s in a Groth16 key.
//!
//! With Pⱼ the Lagrange point of row j, an honest key has Aₛ = Σⱼ A[j][s]·Pⱼ, likewise Bₛ, and
//! Kₛ = Σⱼ A[j][s]·βPⱼ + B[j][s]·αPⱼ + C[j][s]·Pⱼ. The circuit hash needs each Kₛ. Of A and B it is
//! enough to know Σ ρˢ·Aₛ and Σ ρˢ·Bₛ, each of which is one sum over the rows.

use super::Point;
use super::lagrange::geometric;
use super::msm::msm_by;
use super::sparse::{Term, add_terms};
use crate::parallel;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, Field, PrimeField};

/// One entry of the matrix A, B or C, numbered from 0. Entries in one place add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coefficient<F: PrimeField> {
    pub(crate) matrix: u32,
    pub(crate) row: u32,
    pub(crate) wire: u32,
    /// Below r.
    pub(crate) value: F::BigInt,
}

pub(crate) struct Wires<P: Point> {
    weights: Vec<P::ScalarField>,
    /// Σ ρˢ·Aₛ and Σ ρˢ·Bₛ.
    pub(crate) a_and_b: [P::Group; 2],
    /// Each Kₛ.
    pub(crate) k: Vec<P>,
}

impl<P: Point> Wires<P> {
    pub(crate) fn new(count: usize, rho: P::ScalarField) -> Self {
        let weights = geometric(Field::ONE, rho, 0..count).collect();
        Self { weights, a_and_b: [P::Group::ZERO; 2], k: vec![P::zero(); count] }
    }

    /// Adds coefficients. `points` has βPⱼ, then αPⱼ, then Pⱼ, each for the same rows from
    /// `first_row` on, among them those of the coefficients. `None` only if one is no member.
    pub(crate) fn add(
        &mut self,
        coefficients: &[Coefficient<P::ScalarField>],
        first_row: u32,
        points: &[P],
    ) -> Option<()> {
        let rows = points.len() / 3;
        let by_row = parallel::map(0..2, |matrix| {
            let mut sums = vec![P::ScalarField::ZERO; rows];
            for entry in coefficients.iter().filter(|entry| entry.matrix == matrix) {
                let value = P::ScalarField::from_bigint(entry.value).expect("it is below r");
                sums[(entry.row - first_row) as usize] += value * self.weights[entry.wire as usize];
            }
            sums
        });
        for (sum, scalars) in self.a_and_b.iter_mut().zip(by_row) {
            *sum += msm_by(&points[2 * rows..], |range| scalars[range].to_vec())?;
        }
        let terms = Vec::from_iter(coefficients.iter().map(|entry| Term {
            sum: entry.wire,
            point: entry.matrix * rows as u32 + (entry.row - first_row),
            scalar: entry.value,
        }));
        add_terms(&mut self.k, points, &terms).ok()
    }
}

/// Σ ρ^(`start` + i)·`points[i]`. `None` if a point is off the curve.
pub(crate) fn evaluate<P: Point>(
    points: &[P],
    start: usize,
    rho: P::ScalarField,
) -> Option<P::Group> {
    msm_by(points, |at| geometric(Field::ONE, rho, start + at.start..start + at.end).collect())
}

//! A Lagrange block in G1, tested against τ in G2, since some files have no powers beside it.
//!
//! Claim: for a root w of order m, members L_j other than the identity are the Lagrange basis at τ,
//! times g, exactly when they sum to g and all D_j = (τ/w^j − 1)·L_j are equal. Proof: the basis has
//! D_j = (τ^m − 1)/m · g, and sums to g. Conversely, equal D_j fix the L_j up to a common factor,
//! and the sum fixes that.
//!
//! Test: with secret weights k_j, of which the last makes their sum zero, Σ k_j·D_j = 0. That is
//! τ·Σ (k_j/w^j)·L_j = Σ k_j·L_j, and it misses with probability at most 2^-128.

use super::sum::Sum;
use crate::decode::BatchPairing;
use crate::formats::error::Result;
use crate::formats::setup::checks::{Context, Weights};
use crate::setup::same_ratio;
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ff::{Field, One, Zero};

pub(crate) struct Basis<E: BatchPairing> {
    left: u64,
    weights: Weights,
    sum_of_weights: E::ScalarField,
    /// 1/w, and its power for the next point.
    step: E::ScalarField,
    twist: E::ScalarField,
    plain: E::G1,
    sums: [Sum<E::G1Affine>; 2],
}

impl<E: BatchPairing> Basis<E> {
    /// `root` has order `size`.
    pub(crate) fn new(size: u64, root: E::ScalarField, cx: &mut Context) -> Self {
        Self {
            left: size,
            weights: Weights::new(&mut cx.coins),
            sum_of_weights: Zero::zero(),
            step: root.pow([size - 1]),
            twist: One::one(),
            plain: Zero::zero(),
            sums: [Sum::new(), Sum::new()],
        }
    }

    pub(crate) fn push(&mut self, points: &[E::G1Affine]) -> Result<()> {
        let (mut weights, mut twisted) = (self.weights.next(points.len()), Vec::new());
        for (weight, point) in weights.iter_mut().zip(points) {
            self.left -= 1;
            if self.left == 0 {
                *weight = -self.sum_of_weights;
            }
            self.sum_of_weights += *weight;
            twisted.push(*weight * self.twist);
            self.twist *= self.step;
            self.plain += point;
        }
        self.sums[0].add(points, &twisted)?;
        self.sums[1].add(points, &weights)
    }

    /// Whether it is the basis for the generator, and the τ between these two.
    pub(crate) fn holds(&mut self, tau: [E::G2Affine; 2]) -> Result<bool> {
        let sums = [self.sums[0].total()?, self.sums[1].total()?];
        // A block of one point has the weight zero.
        let have_ratio = sums.iter().all(AffineRepr::is_zero) || same_ratio::<E>(sums, tau);
        Ok(self.left == 0 && self.plain == E::G1Affine::generator().into_group() && have_ratio)
    }
}

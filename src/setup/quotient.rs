//! The list H of a snarkjs key, with which a prover commits to its quotient polynomial.
//!
//! It has a point for each node xⱼ = gωʲ of a coset of the domain of size N. Its *moments* are
//! Mᵢ = (g^N − 1)·Σⱼ xⱼⁱ·Hⱼ for i below N, and they determine it. In an honest key δ·Mᵢ is
//! Zᵢ = T_(N+i) − Tᵢ, for the powers T. No prover needs the last, the *spare*.

use super::Point;
use super::lagrange::{Domain, SNARKJS_GENERATOR, geometric, root_of_unity};
use super::msm::msm_by;
use super::sparse::add_pairs;
use alloc::vec::Vec;
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::{PrimeField, Zero};

pub(crate) struct Coset<F> {
    domain: Domain<F>,
    root: F,
    shift: F,
}

impl<F: PrimeField> Coset<F> {
    /// `None` if the field has no domain of that size.
    pub(crate) fn new(size: usize) -> Option<Self> {
        let root = root_of_unity(SNARKJS_GENERATOR, size)?;
        // The field's largest domain has no root of twice its order.
        let shift = size.checked_mul(2).and_then(|order| root_of_unity(SNARKJS_GENERATOR, order));
        let shift = shift.unwrap_or(F::from(SNARKJS_GENERATOR.pow(2)));
        Some(Self { domain: Domain::new(size, root).ok()?, root, shift })
    }

    /// What the points of H from `start` on add to Σ ρⁱ·Mᵢ, over all i or over all but the spare.
    /// `None` if one is off the curve.
    pub(crate) fn moments<P: Point<ScalarField = F>>(
        &self,
        (points, start): (&[P], usize),
        rho: F,
        with_spare: bool,
    ) -> Option<P::Group> {
        let (last, base) = ([self.domain.size as u64 - 1], rho * self.shift);
        let sum = msm_by(points, |at| {
            let range = start + at.start..start + at.end;
            let mut weights = self.domain.weights(base, range.clone());
            if !with_spare {
                let spares = geometric(base.pow(last), self.root.pow(last), range);
                weights.iter_mut().zip(spares).for_each(|(weight, spare)| *weight -= spare);
            }
            weights
        });
        Some(sum? * (self.shift.pow([self.domain.size as u64]) - F::ONE))
    }
}

/// Each Zᵢ, from T_(N+i) and Tᵢ. `None` only if one is no member.
pub(crate) fn differences<P: Point>(high: &[P], low: &[P]) -> Option<Vec<P>> {
    add_pairs(high, low, true).ok()
}

/// The values of δ times the spare that snarkjs writes. Any other can give a prover a point that
/// lets it forge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spare {
    /// T_(2N−1) − T_(N−1).
    Whole,
    /// −T_(N−1), from powers that were prepared at the size N, and so lack T_(2N−1).
    Padded,
    /// The identity, after the key went through bellman's format.
    Wiped,
}

/// The two sides of the test of H at one ρ.
pub(crate) struct Quotient<E: Pairing> {
    /// Σ ρⁱ·Mᵢ over all i.
    pub(crate) moments: E::G1,
    /// Σ ρⁱ·Zᵢ over all i but N − 1.
    pub(crate) differences: E::G1,
    /// ρ^(N−1)·T_(N−1) and ρ^(N−1)·T_(2N−2).
    pub(crate) last_powers: [E::G1; 2],
}

impl<E: Pairing> Quotient<E> {
    /// The spare with which the sides agree, if any.
    pub(crate) fn spare(&self, delta: E::G2Affine, tau: E::G2Affine) -> Option<Spare> {
        let ([middle, last], none) = (self.last_powers, E::G1::zero());
        let choices = [
            (Spare::Whole, middle, last),
            (Spare::Padded, middle, none),
            (Spare::Wiped, none, none),
        ];
        let holds = |&(_, low, high): &(Spare, E::G1, E::G1)| {
            let one = E::G2Affine::generator();
            pairings_cancel::<E>(&[
                (-self.moments, delta),
                (self.differences - low, one),
                (high, tau),
            ])
        };
        choices.into_iter().find(holds).map(|choice| choice.0)
    }
}

/// Whether the product of the pairings is 1, for members.
pub(crate) fn pairings_cancel<E: Pairing>(pairs: &[(E::G1, E::G2Affine)]) -> bool {
    let finite = pairs.iter().copied().filter(|(p, q)| !p.is_zero() && !q.is_zero());
    let (g1, g2): (Vec<_>, Vec<_>) = finite.unzip();
    E::final_exponentiation(E::multi_miller_loop(g1, g2)).is_some_and(|product| product.is_zero())
}

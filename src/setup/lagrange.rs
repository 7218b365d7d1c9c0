//! A block L on the nodes xⱼ belongs to the powers T if Tᵢ = Σⱼ xⱼⁱ·Lⱼ for each i below its size m.
//!
//! The test is Σ ρⁱTᵢ = Σ eⱼLⱼ for a random ρ, with eⱼ = Σᵢ (ρxⱼ)ⁱ. For members, the difference is a
//! polynomial in ρ of degree below m, so a wrong block passes with probability at most m/r.

use super::msm::msm_by;
use super::{Error, Fault, Part, Point, coins};
use crate::batch::Checker;
use crate::bounds::Certified;
use crate::engine::Settings;
use alloc::{vec, vec::Vec};
use ark_ec::{CurveGroup, PrimeGroup};
use ark_ff::{BigInteger, Field, PrimeField, batch_inversion};
use core::iter::successors;
use core::ops::Range;

/// snarkjs takes its roots of unity from the least non-residue, which is this on both its curves.
pub(crate) const SNARKJS_GENERATOR: u64 = 5;

/// The nodes rootʲ for j below `order`, and then, if `size` is twice that, shift·rootʲ.
#[derive(Clone, Copy)]
pub(crate) struct Domain<F> {
    pub(crate) size: usize,
    order: usize,
    root: F,
    shift: F,
}

impl<F: PrimeField> Domain<F> {
    pub(crate) fn new(size: usize, root: F) -> Result<Self, Error> {
        let domain = Self { size, order: size, root, shift: F::ONE };
        has_order(root, size).then_some(domain).ok_or(Error::new(Part::Block, Fault::BadDomain))
    }

    pub(super) fn split(size: usize, root: F, shift: F) -> Result<Self, Error> {
        let half = Self::new(size / 2, root)?;
        let are_distinct = !shift.is_zero() && !shift.pow([half.size as u64]).is_one();
        let domain =
            (size.is_multiple_of(2) && are_distinct).then_some(Self { size, shift, ..half });
        domain.ok_or(Error::new(Part::Block, Fault::BadDomain))
    }

    /// eⱼ for each j in `range`: ((ρxⱼ)^m − 1)/(ρxⱼ − 1), or m where ρxⱼ = 1.
    pub(crate) fn weights(&self, rho: F, range: Range<usize>) -> Vec<F> {
        let cut = self.order.clamp(range.start, range.end);
        let mut all = Vec::with_capacity(range.len());
        for (range, factor) in [(range.start..cut, rho), (cut..range.end, rho * self.shift)] {
            let numerator = factor.pow([self.size as u64]) - F::ONE;
            let mut inverses =
                Vec::from_iter(geometric(factor, self.root, range).map(|x| x - F::ONE));
            // It leaves zeros as they are.
            batch_inversion(&mut inverses);
            all.extend(inverses.into_iter().map(|inverse| {
                if inverse.is_zero() { F::from(self.size as u64) } else { numerator * inverse }
            }));
        }
        all
    }

    /// Σ eⱼLⱼ over the points of the block from `start` on. `None` if one is off the curve.
    pub(super) fn sum<T: Point<ScalarField = F>>(
        &self,
        rho: F,
        start: usize,
        points: &[T],
    ) -> Option<T::Group> {
        msm_by(points, |range| self.weights(rho, start + range.start..start + range.end))
    }
}

/// factor·stepⁱ for each i in `range`.
pub(super) fn geometric<F: Field>(
    factor: F,
    step: F,
    range: Range<usize>,
) -> impl Iterator<Item = F> {
    let first = factor * step.pow([range.start as u64]);
    successors(Some(first), move |term| Some(*term * step)).take(range.len())
}

/// Whether `size` is a power of two, and the order of `root`.
pub(crate) fn has_order<F: Field>(root: F, size: usize) -> bool {
    size.is_power_of_two()
        && root.pow([size as u64]).is_one()
        && (size == 1 || !root.pow([size as u64 / 2]).is_one())
}

/// generator^((r − 1)/size), if `size` is a power of two and its order.
pub(crate) fn root_of_unity<F: PrimeField>(generator: u64, size: usize) -> Option<F> {
    let mut exponent = F::MODULUS;
    exponent.sub_with_borrow(&1_u8.into());
    let root = F::from(generator).pow(exponent >> size.checked_ilog2()?);
    has_order(root, size).then_some(root)
}

/// Whether one ρ meets the level for blocks of at most `size` points.
pub(super) fn one_test_suffices<F: PrimeField>(settings: &Settings, size: usize) -> bool {
    let size_bits = usize::BITS - size.leading_zeros();
    coins::level(settings).is_some_and(|level| level + size_bits < F::MODULUS_BIT_SIZE)
}

pub(super) fn check<T: Point>(
    checker: &mut Checker,
    powers: &[T],
    block: &[T],
    root: T::ScalarField,
) -> Result<(), Error> {
    let domain = Domain::new(block.len(), root)?;
    let powers = powers.get(..block.len()).ok_or(Error::new(Part::Powers, Fault::TooShort))?;
    let profile = T::profile();
    let both = profile.list(&[powers, block]);
    if let Some(mut invalid) = checker.first_invalid(&both, false) {
        let part = if invalid.index < powers.len() { Part::Powers } else { Part::Block };
        invalid.index %= powers.len();
        return Err(Error::invalid(part, invalid));
    }
    let context = [&b"lagrange"[..], &root.into_bigint().to_bytes_le()].concat();
    let matches = loop {
        if !one_test_suffices::<T::ScalarField>(&checker.settings, block.len()) {
            break T::Group::normalize_batch(&transform(block, root)) == powers;
        }
        // After `None` the source has changed, and perhaps the level with it.
        if let Some(mut coins) =
            coins::draw(&mut checker.settings, &both, &Certified::exact(), &context)
        {
            let rho = coins::unit(&mut coins);
            let expected = msm_by(powers, |range| geometric(Field::ONE, rho, range).collect());
            break expected.is_some() && expected == domain.sum(rho, 0, block);
        }
    };
    if matches { Ok(()) } else { Err(Error::new(Part::Block, Fault::NotLagrange)) }
}

/// Σⱼ rootⁱʲ·`points[j]` for each i, by Cooley and Tukey's method.
fn transform<T: Point>(points: &[T], root: T::ScalarField) -> Vec<T::Group> {
    if let [only] = points {
        return vec![only.into_group()];
    }
    let [even, odd] = [0, 1].map(|first| {
        transform(&Vec::from_iter(points[first..].iter().step_by(2).copied()), root.square())
    });
    let (mut low, mut high) = (even.clone(), even);
    for (i, twiddle) in geometric(Field::ONE, root, 0..odd.len()).enumerate() {
        let term = odd[i].mul_bigint(twiddle.into_bigint());
        low[i] += term;
        high[i] -= term;
    }
    [low, high].concat()
}

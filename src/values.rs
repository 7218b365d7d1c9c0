//! Groups whose membership the Tate pairing decides alone.
//!
//! The pairing is a homomorphism, so each point can be replaced by its Miller values, and the same
//! pipeline run in F_q^* with the n-th powers as members. An addition is then one multiplication,
//! and an exact test one residue symbol. A point's values stay separate elements: their product
//! could be an n-th power when neither is.

use crate::coins::Coins;
use crate::error::Rejected;
use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, Kernels, Tuned, TunedField, has_lane, on_best_kernels};
use crate::group::Summand;
use crate::group::product::Unit;
use crate::parts::{self, Parts};
use crate::plan::{Shape, Stage};
use crate::profile::{Profile, Substitute, products};
use crate::tate::{self, MillerValues, Powers, TatePairing, TwoPart};
use crate::{parallel, pipeline};
use alloc::{boxed::Box, vec::Vec};
use ark_ec::{short_weierstrass as sw, twisted_edwards as te};
use ark_ff::PrimeField;

const POINTS_PER_JOB: usize = 4096;

impl<C: te::TECurveConfig<BaseField: PrimeField + TunedField>> Profile<te::Affine<C>> {
    pub(crate) fn edwards_by_tate(two_part: TwoPart<C::BaseField>) -> Self {
        let mut profile = Self::edwards_by::<Tuned>(tate::test(two_part));
        profile.substitute = Some(Box::new(Values(two_part)));
        profile
    }
}

impl<C: sw::SWCurveConfig<BaseField: PrimeField + TunedField>> Profile<sw::Affine<C>> {
    /// The points have one order, a power of 2, and generate all of the cofactor.
    pub(crate) fn weierstrass_by_tate(pairings: &'static [TatePairing<C>]) -> Self {
        let mut profile = Self::weierstrass_by::<Tuned>(tate::test(pairings));
        profile.substitute = Some(Box::new(Values(pairings)));
        profile
    }
}

struct Values<M>(M);

impl<T: Summand, M: MillerValues<T>> Substitute<T> for Values<M> {
    fn shape(&self) -> Shape {
        Shape { values_per_element: Some(self.0.count()), ..units(self.0.powers(0)).shape() }
    }

    fn run(
        &self,
        stages: &[Stage],
        points: &Parts<'_, T>,
        coins: &mut Coins,
    ) -> Result<(), Rejected> {
        let values = parallel::map(parts::blocks(points, POINTS_PER_JOB), |(_, block)| {
            on_best_kernels!(Tuned as Kernels<M::Field>, block.len(), |f| values(f, self.0, block))
        });
        let values: Vec<_> = values.into_iter().collect::<Result<_, _>>()?;
        pipeline::run_stages(&units(self.0.powers(0)), stages, &parts::borrowed(&values), coins)
    }
}

/// F_q^*, with the n-th powers as its members.
fn units<F: PrimeField + TunedField>(powers: Powers<F>) -> Profile<Unit<F>> {
    fn on<F: PrimeField + TunedField, A: Arithmetic<Field = F>>(
        f: &A,
        powers: Powers<F>,
        units: &[Unit<F>],
    ) -> Vec<bool> {
        let residues = powers.prepare(f);
        verdicts_by_lane(units, A::WIDTH, |units| {
            residues(&f.load(units, |unit| &unit.0), units.len())
        })
    }
    let exact = Test::new(powers.speed(), move |units| {
        on_best_kernels!(Tuned as Kernels<F>, units.len(), |f| on(f, powers, units))
    });
    products::<_, Tuned>(2, exact)
}

/// The identity has the value 1. Any other point with the value 0 has small order, and rejects.
fn values<T: Summand, M: MillerValues<T>, A: Arithmetic<Field = M::Field>>(
    f: &A,
    miller: M,
    points: &[T],
) -> Result<Vec<Unit<M::Field>>, Rejected> {
    let mut values = alloc::vec![Unit::identity(); miller.count() * points.len()];
    for (which, values) in values.chunks_mut(points.len()).enumerate() {
        let function = miller.function(f, which);
        for (points, values) in points.chunks(A::WIDTH).zip(values.chunks_mut(A::WIDTH)) {
            let lanes = function(points);
            f.store(&lanes, values, |unit| &mut unit.0);
            let zeros = f.zeros(&lanes);
            for (lane, (point, value)) in points.iter().zip(values).enumerate() {
                if point.is_identity() {
                    *value = Unit::identity();
                } else if has_lane(zeros, lane) {
                    return Err(Rejected);
                }
            }
        }
    }
    Ok(values)
}

#[cfg(test)]
mod tests;

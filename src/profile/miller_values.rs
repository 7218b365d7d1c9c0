//! Groups whose membership the Tate pairing decides alone.
//!
//! The pairing is a homomorphism, so each point can be replaced by its Miller values, and the same
//! pipeline run in F_q^* with the n-th powers as members. An addition is then one multiplication,
//! and an exact test one residue symbol. A point's values stay separate elements: their product
//! could be an n-th power when neither is.

use super::Profile;
use crate::arch::Backend;
use crate::bounds::{Cofactor, Facts};
use crate::engine::Sums;
use crate::error::Rejected;
use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, HasKernels, MAX_WIDTH, Stored, Tuned, has_lane, on_best_kernels};
use crate::group::product::{self, MillerValue};
use crate::group::{Elements, Summand};
use crate::parallel;
use crate::plan::Costs;
use crate::tate::{self, MillerValues, ResidueTest, TatePairing, TwoPart};
use alloc::{boxed::Box, vec, vec::Vec};
use ark_ec::{short_weierstrass as sw, twisted_edwards as te};
use ark_ff::{Field, PrimeField};

const POINTS_PER_JOB: usize = 4096;

/// The way from the points T to their values.
pub(super) trait ToValues<T>: Send + Sync {
    /// Those of the values.
    fn facts_and_costs(&self, backend: Backend) -> (Facts, Costs);
    fn of<'g>(&'g self, points: &Elements<'_, T>) -> Result<Sums<'g>, Rejected>;
}

impl<C: te::TECurveConfig<BaseField: PrimeField + HasKernels>> Profile<te::Affine<C>> {
    pub(crate) fn edwards_by_tate(two_part: TwoPart<C::BaseField>) -> Self {
        Self::edwards_by::<Tuned>(tate::test(two_part)).with_values(two_part)
    }
}

impl<C: sw::SWCurveConfig<BaseField: PrimeField + HasKernels>> Profile<sw::Affine<C>> {
    /// The points have one order, a power of 2, and generate all of the cofactor.
    pub(crate) fn weierstrass_by_tate(pairings: &'static [TatePairing<C>]) -> Self {
        Self::weierstrass_by::<Tuned>(tate::test(pairings)).with_values(pairings)
    }
}

impl<T: Summand> Profile<T> {
    fn with_values<M: MillerValues<T>>(self, miller: M) -> Self {
        let values = Values { miller, profile: units(miller.powers(0)) };
        Self { miller_values: Some(Box::new(values)), ..self }
    }
}

struct Values<M, F> {
    miller: M,
    profile: Profile<MillerValue<F>>,
}

impl<T: Summand, M: MillerValues<T>> ToValues<T> for Values<M, M::Field> {
    fn facts_and_costs(&self, backend: Backend) -> (Facts, Costs) {
        let (facts, costs) = self.profile.facts_and_costs(backend);
        (Facts { values_per_element: Some(self.miller.count()), ..facts }, costs)
    }

    fn of<'g>(&'g self, points: &Elements<'_, T>) -> Result<Sums<'g>, Rejected> {
        let each = self.miller.count();
        let mut all = vec![MillerValue::identity(); each * points.len()];
        let jobs = all.chunks_mut(each * POINTS_PER_JOB).zip((0..).step_by(POINTS_PER_JOB));
        let outcomes = parallel::map(jobs, |(out, start)| {
            let block = points.block(start..start + out.len() / each);
            on_best_kernels!(M::Field, Tuned, block.len(), |f| values(f, self.miller, &block, out))
        });
        outcomes.into_iter().collect::<Result<(), _>>()?;
        let mut list = self.profile.list(&[]);
        list.elements.append(all);
        Ok(Box::new(list))
    }
}

/// F_q^*, with the n-th powers as its members.
fn units<F: PrimeField + HasKernels>(powers: ResidueTest<F>) -> Profile<MillerValue<F>> {
    fn on<F: PrimeField + HasKernels, A: Arithmetic<Element = F::Stored>>(
        f: &A,
        powers: ResidueTest<F>,
        values: &[MillerValue<F>],
    ) -> Vec<bool> {
        let residues = powers.prepare(f);
        verdicts_by_lane(values, A::WIDTH, |values| {
            let stored = Vec::from_iter(values.iter().map(|value| value.0.stored()));
            residues(&f.load(&stored, |value| value), values.len())
        })
    }
    let exact = Test::new(powers.work(), move |values| {
        on_best_kernels!(F, Tuned, values.len(), |f| on(f, powers, values))
    });
    Profile::new(product::law::<_, F, Tuned>(), Cofactor::NoPrimeBelow(2), exact)
}

/// The identity keeps the value 1. Any other point with the value 0 has small order, and rejects.
fn values<T: Summand, M: MillerValues<T>, A: Arithmetic<Element = Stored<M::Field>>>(
    f: &A,
    miller: M,
    points: &[T],
    values: &mut [MillerValue<M::Field>],
) -> Result<(), Rejected> {
    let functions = Vec::from_iter((0..miller.count()).map(|which| miller.function(f, which)));
    let mut stored = [M::Field::ONE.stored(); MAX_WIDTH];
    for (points, values) in
        points.chunks(A::WIDTH).zip(values.chunks_mut(A::WIDTH * functions.len()))
    {
        let coordinates = M::load(f, points);
        for (function, values) in functions.iter().zip(values.chunks_mut(points.len())) {
            let lanes = function(&coordinates);
            f.store(&lanes, &mut stored, |value| value);
            let zeros = f.zeros(&lanes);
            for (lane, (point, value)) in points.iter().zip(values).enumerate() {
                match (point.is_identity(), has_lane(zeros, lane)) {
                    (true, _) => {}
                    (false, true) => return Err(Rejected),
                    (false, false) => value.0 = M::Field::from_stored(stored[lane]),
                }
            }
        }
    }
    Ok(())
}

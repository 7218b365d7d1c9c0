//! Assembles a group for the engine: its facts, its law, its tests and its encoding.

pub(crate) mod cofactor;
mod edwards;
mod full_torsion;
mod list;
#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "few curves have them"))]
mod miller_values;
#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "only pairings have one"))]
mod target;
#[cfg(test)]
mod tests;
mod weierstrass;

use crate::arch::Backend;
use crate::bounds::{Cofactor, Facts, FilterFacts};
use crate::codec::{ByArkworks, Codec};
use crate::exact::Test;
use crate::group::Law;
use crate::plan::Costs;
use alloc::{boxed::Box, vec::Vec};
use ark_ec::CurveConfig;
use ark_serialize::{CanonicalDeserialize, Compress};
use core::fmt;
use miller_values::ToValues;
#[cfg_attr(not(feature = "all-curves"), allow(unused_imports, reason = "the curves use them"))]
pub(crate) use {target::TargetFacts, weierstrass::Psi, weierstrass::Removes};

/// How to check the elements `T` of one group: its cofactor, exact test and field kernels.
///
/// The curves of this crate bring their own. For any other, see
/// [`BatchSubgroupCheck`](crate::BatchSubgroupCheck) and
/// [`Checker::check_with`](crate::Checker::check_with).
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G2Affine;
/// use ark_ec::AffineRepr;
/// use batch_subgroup::{Checker, Profile};
///
/// let profile = Profile::tuned_weierstrass()
///     .with_exact_test(G2Affine::is_in_correct_subgroup_assuming_on_curve);
/// Checker::new().check_with(&profile, &[G2Affine::generator(); 300])?;
/// # Ok::<(), batch_subgroup::Error>(())
/// ```
#[must_use]
pub struct Profile<T> {
    pub(crate) law: Law<T>,
    pub(crate) facts: Facts,
    pub(crate) exact: Test<T>,
    /// One for each of the filters in `facts`.
    pub(crate) filters: Vec<Test<T>>,
    /// (x, y) ↦ (ωx, y), where a filter allows coefficients a + bω.
    pub(crate) rotation: Option<fn(&T) -> T>,
    miller_values: Option<Box<dyn ToValues<T>>>,
    codec: Option<MakeCodec<T>>,
    /// Whether the curve's constants contradict each other.
    is_inconsistent: bool,
}

type MakeCodec<T> = fn(Compress) -> Box<dyn Codec<T>>;

impl<T: 'static> Profile<T> {
    pub(crate) fn new(law: Law<T>, cofactor: Cofactor, exact: Test<T>) -> Self {
        Self {
            law,
            facts: Facts { cofactor, filters: Vec::new(), values_per_element: None },
            exact,
            filters: Vec::new(),
            rotation: None,
            miller_values: None,
            codec: None,
            is_inconsistent: false,
        }
    }

    /// Replaces the multiplication by r with a faster test of one element.
    ///
    /// `is_member` is given elements on the curve, and must be right for every one of them. All
    /// checks with this profile are only as sound as it is. If the curve's `COFACTOR` is plainly
    /// false, elements must pass the built-in test as well.
    pub fn with_exact_test(self, is_member: fn(&T) -> bool) -> Self {
        let work = self.exact.work.replaced();
        let given = Test::new(work, move |elements| elements.iter().map(is_member).collect());
        Self { exact: if self.is_inconsistent { self.exact.and(given) } else { given }, ..self }
    }

    /// Drops every claim that rests on the cofactor of `C`. `by_order` tests r·P = O, and
    /// `by_pairing` which of those points are multiples of the generator.
    fn distrusted<C: CurveConfig>(self, by_order: Test<T>, by_pairing: fn() -> Test<T>) -> Self {
        let is_ambiguous = cofactor::may_hold_all_torsion::<C>();
        let exact = if is_ambiguous { by_order.and(by_pairing()) } else { by_order };
        Self { is_inconsistent: true, ..Self::new(self.law, Cofactor::Untrusted, exact) }
    }

    #[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "few curves have one"))]
    pub(crate) fn with_filter(mut self, test: Test<T>, facts: FilterFacts) -> Self {
        self.filters.push(test);
        self.facts.filters.push(facts);
        self
    }

    /// Names the group's encoding, which makes decoding fast.
    #[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "the curves call it"))]
    pub(crate) fn encoded(self, codec: MakeCodec<T>) -> Self {
        Self { codec: Some(codec), ..self }
    }

    pub(crate) fn codec(&self, compress: Compress) -> Box<dyn Codec<T>>
    where
        T: CanonicalDeserialize,
    {
        self.codec.map_or(Box::new(ByArkworks(compress)), |make| make(compress))
    }

    /// What the planner is told. Only the costs depend on `backend`.
    pub(crate) fn facts_and_costs(&self, backend: Backend) -> (Facts, Costs) {
        if let Some(values) = &self.miller_values {
            return values.facts_and_costs(backend);
        }
        let (sum, filters) = ((self.law.cost, size_of::<T>()), self.filters.iter().map(|f| f.work));
        let costs =
            Costs::new(backend, self.law.field, sum, self.exact.work, &Vec::from_iter(filters));
        (self.facts.clone(), costs)
    }
}

impl<T> fmt::Debug for Profile<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Profile").field("cofactor", &self.facts.cofactor).finish_non_exhaustive()
    }
}

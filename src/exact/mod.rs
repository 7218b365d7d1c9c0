//! Tests of single elements that never err.
//!
//! Each checks a relation Σ c_i·φ^i(P) = O, for an endomorphism φ, that holds on the subgroup and
//! nowhere else in the ambient group. The ladders use integers as they are, never modulo r, so they
//! are right on non-members.

mod cyclotomic;
mod edwards;
mod jacobian;
#[cfg(feature = "research-curves")]
mod norm_one;
mod relation;

use crate::field::{Mask, has_lane};
use crate::group::Summand;
use crate::plan::Work;
use alloc::{boxed::Box, vec::Vec};
pub(crate) use cyclotomic::frobenius_test;
pub(crate) use edwards::edwards_test;
pub(crate) use jacobian::weierstrass_test;
#[cfg(feature = "research-curves")]
pub(crate) use norm_one::norm_one_test;
pub(crate) use relation::Relation;

/// A test that each element passes or fails by itself.
pub(crate) struct Test<T> {
    #[allow(clippy::type_complexity)]
    verdicts: Box<dyn Fn(&[T]) -> Vec<bool> + Send + Sync>,
    pub(crate) work: Work,
    /// What it evaluates, for the proof that only members satisfy it.
    #[cfg(test)]
    pub(crate) relation: Option<Relation>,
}

impl<T> Test<T> {
    pub(crate) fn new(
        work: Work,
        verdicts: impl Fn(&[T]) -> Vec<bool> + Send + Sync + 'static,
    ) -> Self {
        Self {
            verdicts: Box::new(verdicts),
            work,
            #[cfg(test)]
            relation: None,
        }
    }

    /// A test that evaluates `relation` on the rows of the elements. One without a row fails.
    fn of_relation<Row>(
        work: Work,
        relation: Relation,
        row: impl Fn(&T) -> Option<Row> + Send + Sync + 'static,
        verdicts: impl Fn(&Relation, &[Row]) -> Vec<bool> + Send + Sync + 'static,
    ) -> Self
    where
        T: Summand,
    {
        Self {
            #[cfg(test)]
            relation: Some(relation.clone()),
            ..Self::new(work, move |elements| {
                let mut rows = Vec::with_capacity(elements.len());
                elements.iter().for_each(|element| rows.extend(row(element)));
                let mut verdicts = verdicts(&relation, &rows);
                for (i, element) in elements.iter().enumerate() {
                    if rows.len() < elements.len() && row(element).is_none() {
                        verdicts.insert(i, false);
                    }
                    verdicts[i] = verdicts[i] || element.is_identity();
                }
                verdicts
            })
        }
    }

    /// Passes the elements that pass both tests.
    pub(crate) fn and(self, other: Self) -> Self
    where
        T: 'static,
    {
        Self {
            #[cfg(test)]
            relation: self.relation.clone(),
            ..Self::new(self.work.plus(other.work), move |elements| {
                let mut verdicts = self.verdicts(elements);
                for (own, other) in verdicts.iter_mut().zip(other.verdicts(elements)) {
                    *own &= other;
                }
                verdicts
            })
        }
    }

    /// Whether each element passes. All of them lie in the ambient group.
    pub(crate) fn verdicts(&self, elements: &[T]) -> Vec<bool> {
        (self.verdicts)(elements)
    }
}

/// Runs `passing` on `width` elements at a time. The identity passes whatever its lane says.
pub(crate) fn verdicts_by_lane<T: Summand>(
    elements: &[T],
    width: usize,
    mut passing: impl FnMut(&[T]) -> Mask,
) -> Vec<bool> {
    let mut verdicts = Vec::with_capacity(elements.len());
    for lanes in elements.chunks(width) {
        let mask = passing(lanes);
        verdicts
            .extend(lanes.iter().enumerate().map(|(i, p)| has_lane(mask, i) || p.is_identity()));
    }
    verdicts
}

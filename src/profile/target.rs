//! Profiles of the target groups of pairings.

use super::Profile;
use crate::bounds::Cofactor;
use crate::exact::{Relation, Test, frobenius_test};
use crate::field::{Cyclotomic, HasKernels, Plain, Tuned};
use crate::group::product::{self, Multiplicative};
use crate::plan::{Work, costs};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{Field, One, PrimeField};
use core::any::TypeId;

/// What makes the check of one GT fast.
pub(crate) struct TargetFacts {
    /// No smaller prime divides the cofactor of GT in the cyclotomic subgroup.
    pub(crate) least_prime: u64,
    /// In Frobenius. Only members satisfy it.
    pub(crate) relation: Relation,
}

impl<T: 'static> Profile<T> {
    pub(crate) fn by_frobenius<F>(facts: TargetFacts) -> Self
    where
        T: Multiplicative<F>,
        F: HasKernels<OnLimbs: Cyclotomic, OnDigits: Cyclotomic, OnDoubles: Cyclotomic>,
    {
        let cofactor = Cofactor::NoPrimeBelow(facts.least_prime);
        Self::new(product::law::<T, F, Tuned>(), cofactor, frobenius_test::<T, F>(facts.relation))
    }
}

impl<E: Pairing> Profile<PairingOutput<E>> {
    /// Assumes nothing of the pairing.
    pub(crate) fn any_target() -> Self {
        let work = Work::in_lanes(costs::POW_MULS * f64::from(E::ScalarField::MODULUS_BIT_SIZE));
        let exact = Test::new(work, |values: &[PairingOutput<E>]| {
            values.iter().map(|g| g.0.pow(E::ScalarField::MODULUS).is_one()).collect()
        });
        Self::new(product::law::<_, E::TargetField, Plain>(), Cofactor::NoPrimeBelow(2), exact)
    }

    /// Uses the facts of the pairing `Own`, unless `E` is another one that only shares its G1.
    pub(crate) fn target_of<Own>(facts: fn() -> TargetFacts) -> Self
    where
        Own: Pairing<
            TargetField: HasKernels<
                OnLimbs: Cyclotomic,
                OnDigits: Cyclotomic,
                OnDoubles: Cyclotomic,
            >,
        >,
    {
        if TypeId::of::<E>() == TypeId::of::<Own>() {
            Self::by_frobenius::<Own::TargetField>(facts())
        } else {
            Self::any_target()
        }
    }
}

//! Profiles of the target groups of pairings.

use super::Profile;
use crate::exact::{Relation, Test, frobenius_test};
use crate::field::{Cyclotomic, Kernels, Plain, Speed, Tuned, TunedField};
use crate::group::product::{Multiplicative, add_pairs, first_not_cyclotomic};
use alloc::boxed::Box;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{Field, One, PrimeField};

impl<T: 'static> Profile<T> {
    /// Attaches the profile of GT to that of G1, where [`Profile::of_target`] looks for it.
    pub(crate) fn target<G: 'static>(self, profile: fn() -> Profile<G>) -> Self {
        Self { target: Some(Box::new(profile)), ..self }
    }

    /// The attached profile if it is for this pairing, and else one that assumes nothing.
    pub(crate) fn of_target<E: Pairing>(self) -> Profile<PairingOutput<E>> {
        match self.target.and_then(|any| any.downcast::<fn() -> Profile<PairingOutput<E>>>().ok()) {
            Some(profile) => profile(),
            None => {
                let bits = f64::from(E::ScalarField::MODULUS_BIT_SIZE);
                let exact = Test::new(
                    Speed::of::<E::TargetField, Plain>().times(1.3 * bits),
                    |values: &[PairingOutput<E>]| {
                        values.iter().map(|g| g.0.pow(E::ScalarField::MODULUS).is_one()).collect()
                    },
                );
                products::<_, Plain>(2, exact)
            }
        }
    }
}

/// Members satisfy `relation` in Frobenius, and no prime below `least_prime` divides the cofactor.
pub(crate) fn frobenius<T>(least_prime: u64, relation: Relation) -> Profile<T>
where
    T: Multiplicative<Field: TunedField<Narrow: Cyclotomic, Wide: Cyclotomic>>,
{
    products::<T, Tuned>(least_prime, frobenius_test(relation))
}

pub(crate) fn products<T: Multiplicative, K: Kernels<T::Field>>(
    least_prime: u64,
    exact: Test<T>,
) -> Profile<T> {
    let speed = Speed::of::<_, K>().times(1.3);
    let profile = Profile::new(
        first_not_cyclotomic::<T, K>,
        add_pairs::<T, K>,
        speed,
        Some(least_prime),
        exact,
    );
    Profile { inversion_adds: 2.0, ..profile }
}

//! Profiles of twisted Edwards curves.

use super::{Profile, cofactor};
use crate::exact::{Test, edwards_test};
use crate::field::{Kernels, Plain, Speed, Tuned, TunedField};
use crate::group::edwards::{ADD_MULS, add_pairs, first_off_curve};
use ark_ec::twisted_edwards::{Affine, TECurveConfig};

impl<C: TECurveConfig> Profile<Affine<C>> {
    /// A sound profile for any twisted Edwards curve whose `COFACTOR` is right, complete or not. It
    /// uses the field arithmetic of arkworks, and multiplies by r for its exact test.
    pub fn edwards() -> Self {
        Self::edwards_by::<Plain>(edwards_test::<C, Plain>())
    }

    pub(crate) fn edwards_by<K: Kernels<C::BaseField>>(exact: Test<Affine<C>>) -> Self {
        let least_prime = const { cofactor::least_prime(C::COFACTOR) };
        Self::new(
            first_off_curve::<C, K>,
            add_pairs::<C, K>,
            Speed::of::<_, K>().times(ADD_MULS),
            least_prime,
            exact,
        )
    }
}

impl<C: TECurveConfig<BaseField: TunedField>> Profile<Affine<C>> {
    /// [`Profile::edwards`] on this crate's field kernels, like [`Profile::tuned_weierstrass`].
    pub fn tuned_edwards() -> Self {
        Self::edwards_by::<Tuned>(edwards_test::<C, Tuned>())
    }
}

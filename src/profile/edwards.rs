//! Profiles of twisted Edwards curves.

use super::{Profile, cofactor, full_torsion};
use crate::exact::{Test, edwards_test};
use crate::field::{HasKernels, Plain, Tuned};
use crate::group::edwards;
use ark_ec::twisted_edwards::{Affine, TECurveConfig};

impl<C: TECurveConfig> Profile<Affine<C>> {
    /// A sound profile for any twisted Edwards curve whose `COFACTOR` is right, complete or not. It
    /// uses the field arithmetic of arkworks, and multiplies by r for its exact test.
    pub fn edwards() -> Self {
        Self::edwards_by_order::<Plain>()
    }

    fn edwards_by_order<K: 'static>() -> Self
    where
        C::BaseField: HasKernels<K>,
    {
        let profile = Self::edwards_by::<K>(edwards_test::<C, K>());
        if cofactor::is_plausible::<C>() {
            profile
        } else {
            profile.distrusted::<C>(edwards_test::<C, K>(), full_torsion::edwards_test)
        }
    }

    /// For a curve whose `COFACTOR` is known to be right.
    pub(crate) fn edwards_by<K>(exact: Test<Affine<C>>) -> Self
    where
        C::BaseField: HasKernels<K>,
    {
        Self::new(edwards::law::<C, K>(), cofactor::claimed::<C>(), exact)
    }
}

impl<C: TECurveConfig<BaseField: HasKernels>> Profile<Affine<C>> {
    /// [`Profile::edwards`] on this crate's field kernels, like [`Profile::tuned_weierstrass`].
    pub fn tuned_edwards() -> Self {
        Self::edwards_by_order::<Tuned>()
    }
}

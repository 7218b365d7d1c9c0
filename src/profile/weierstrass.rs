//! Profiles of short Weierstrass curves.

use super::{Profile, cofactor};
use crate::exact::{Relation, Test, weierstrass_test};
use crate::field::{Kernels, Plain, Speed, Tuned, TunedField};
use crate::group::weierstrass::{ADD_MULS, add_pairs, first_off_curve};
use crate::plan::FilterShape;
use crate::tate::{self, TatePairing};

use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Field, PrimeField};

impl<C: SWCurveConfig> Profile<Affine<C>> {
    /// A sound profile for any short Weierstrass curve whose `COFACTOR` is right. It uses the field
    /// arithmetic of arkworks, and multiplies by r for its exact test.
    pub fn weierstrass() -> Self {
        Self::by_order::<Plain>()
    }

    fn by_order<K: Kernels<C::BaseField>>() -> Self {
        if const { cofactor::least_prime(C::COFACTOR).is_none() } {
            // Every point of the curve is a member.
            return Self::weierstrass_by::<K>(Test::new(
                Speed::on_one_lane(0.0),
                |points| alloc::vec![true; points.len()],
            ));
        }
        Self::weierstrass_by::<K>(weierstrass_test::<C, K>(
            Relation::order::<C::ScalarField>(),
            |p| *p,
        ))
    }

    pub(crate) fn weierstrass_by<K: Kernels<C::BaseField>>(exact: Test<Affine<C>>) -> Self {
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

impl<C: SWCurveConfig<BaseField: TunedField>> Profile<Affine<C>> {
    /// [`Profile::weierstrass`] on this crate's field kernels, which is several times faster. The
    /// base field must be a Montgomery field of 4 to 13 limbs, or an extension of one.
    pub fn tuned_weierstrass() -> Self {
        Self::by_order::<Tuned>()
    }

    /// Members satisfy `relation` in φ(x, y) = (root·x, y), for a cube root of unity.
    pub(crate) fn glv(root: C::BaseField, relation: Relation) -> Self {
        let phi = move |p: &Affine<C>| Affine::new_unchecked(p.x * root, p.y);
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, phi))
    }

    /// Members satisfy `relation` in φ(x, y) = (−x, root·y), for a square root of −1.
    pub(crate) fn quartic_glv(root: C::BaseField, relation: Relation) -> Self {
        let phi = move |p: &Affine<C>| Affine::new_unchecked(-p.x, p.y * root);
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, phi))
    }

    /// Members satisfy `relation` in ψ(x, y) = (psi_x·x^q, psi_y·y^q).
    pub(crate) fn psi([psi_x, psi_y]: [C::BaseField; 2], relation: Relation) -> Self {
        let psi = move |p: &Affine<C>| {
            Affine::new_unchecked(p.x.frobenius_map(1) * psi_x, p.y.frobenius_map(1) * psi_y)
        };
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, psi))
    }
}

impl<C: SWCurveConfig<BaseField: PrimeField + TunedField>> Profile<Affine<C>> {
    /// Adds a filter whose `pairings` remove `primes` from the cofactor entirely, which leaves no
    /// prime below `least_prime`.
    pub(crate) fn filter(
        mut self,
        pairings: &'static [TatePairing<C>],
        primes: &'static [u32],
        least_prime: u64,
    ) -> Self {
        let test = tate::test(pairings);
        let shape = FilterShape { primes, least_prime, inert: false, speed: test.speed };
        self.filters.push((test, shape));
        self
    }

    /// Allows coefficients a + bω after the last filter, where ω acts by `rotation`. Its least
    /// prime p must be odd and 2 mod 3, and the next prime of the cofactor must exceed 3(p − 1)².
    pub(crate) fn eisenstein(mut self, rotation: fn(&Affine<C>) -> Affine<C>) -> Self {
        self.filters.last_mut().expect("a filter comes first").1.inert = true;
        Self { rotation: Some(rotation), ..self }
    }
}

//! Profiles of short Weierstrass curves.

use super::{Profile, cofactor, full_torsion};
use crate::bounds::{Cofactor, FilterFacts};
use crate::exact::{Relation, Test, weierstrass_test};
use crate::field::{HasKernels, Plain, Tuned};
use crate::group::weierstrass;
use crate::tate::{self, TatePairing};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Field, PrimeField};

/// The twisted Frobenius map ψ multiplies the q-th powers of a point's coordinates by these.
#[allow(dead_code, reason = "only the pairings have one")]
pub(crate) struct Psi<F> {
    pub(crate) x: F,
    pub(crate) y: F,
}

/// What a filter does to the cofactor.
pub(crate) struct Removes {
    /// It removes these entirely.
    pub(crate) primes: &'static [u32],
    /// The least prime that is left.
    pub(crate) leaving_none_below: u64,
}

impl<C: SWCurveConfig> Profile<Affine<C>> {
    /// A sound profile for any short Weierstrass curve whose `COFACTOR` is right. It uses the field
    /// arithmetic of arkworks, and multiplies by r for its exact test.
    pub fn weierstrass() -> Self {
        Self::by_order::<Plain>()
    }

    fn by_order<K: 'static>() -> Self
    where
        C::BaseField: HasKernels<K>,
    {
        let by_order = || weierstrass_test::<C, K>(Relation::order::<C::ScalarField>(), |p| *p);
        let mut profile = Self::weierstrass_by::<K>(match cofactor::claimed::<C>() {
            Cofactor::One => {
                Test::new(Default::default(), |points| alloc::vec![true; points.len()])
            }
            _ => by_order(),
        });
        // Such a curve has even order, so it cannot claim the cofactor 1 either.
        if weierstrass::hides_a_point::<C>() {
            profile = Self::new(profile.law, Cofactor::Untrusted, by_order());
        }
        if cofactor::is_plausible::<C>() {
            profile
        } else {
            profile.distrusted::<C>(by_order(), full_torsion::weierstrass_test)
        }
    }

    /// For a curve whose `COFACTOR` is known to be right, and whose identity hides no point.
    pub(crate) fn weierstrass_by<K>(exact: Test<Affine<C>>) -> Self
    where
        C::BaseField: HasKernels<K>,
    {
        Self::new(weierstrass::law::<C, K>(), cofactor::claimed::<C>(), exact)
    }
}

impl<C: SWCurveConfig<BaseField: HasKernels>> Profile<Affine<C>> {
    /// [`Profile::weierstrass`] on this crate's field kernels, which is several times faster. The
    /// base field must be a Montgomery field of 4 to 13 limbs, or an extension of one.
    pub fn tuned_weierstrass() -> Self {
        Self::by_order::<Tuned>()
    }
}

#[cfg_attr(not(feature = "research-curves"), allow(dead_code, reason = "each curve uses a few"))]
impl<C: SWCurveConfig<BaseField: HasKernels>> Profile<Affine<C>> {
    /// Members satisfy `relation` in φ(x, y) = (root·x, y), for a cube root of unity.
    pub(crate) fn by_cube_root(root: C::BaseField, relation: Relation) -> Self {
        let phi = move |p: &Affine<C>| Affine::new_unchecked(p.x * root, p.y);
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, phi))
    }

    /// Members satisfy `relation` in φ(x, y) = (−x, root·y), for a square root of −1.
    pub(crate) fn by_fourth_root(root: C::BaseField, relation: Relation) -> Self {
        let phi = move |p: &Affine<C>| Affine::new_unchecked(-p.x, p.y * root);
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, phi))
    }

    /// Members satisfy `relation` in ψ.
    pub(crate) fn by_psi(psi: Psi<C::BaseField>, relation: Relation) -> Self {
        let psi = move |p: &Affine<C>| {
            Affine::new_unchecked(p.x.frobenius_map(1) * psi.x, p.y.frobenius_map(1) * psi.y)
        };
        Self::weierstrass_by::<Tuned>(weierstrass_test::<C, Tuned>(relation, psi))
    }
}

#[cfg_attr(not(feature = "bls12-381"), allow(dead_code, reason = "few curves have a filter"))]
impl<C: SWCurveConfig<BaseField: PrimeField + HasKernels>> Profile<Affine<C>> {
    /// Adds a filter, by `pairings` that do what `facts` says.
    pub(crate) fn filter(self, pairings: &'static [TatePairing<C>], facts: Removes) -> Self {
        let Removes { primes, leaving_none_below: least_prime } = facts;
        self.with_filter(tate::test(pairings), FilterFacts { primes, least_prime, inert: false })
    }

    /// Allows coefficients a + bω after the last filter, where ω acts by `rotation`. Its least
    /// prime p must be odd and 2 mod 3, and the next prime of the cofactor must exceed 3(p − 1)².
    pub(crate) fn eisenstein(mut self, rotation: fn(&Affine<C>) -> Affine<C>) -> Self {
        self.facts.filters.last_mut().expect("a filter comes first").inert = true;
        Self { rotation: Some(rotation), ..self }
    }
}

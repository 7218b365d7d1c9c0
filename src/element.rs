//! Which types can be checked, and where each finds its profile.

use crate::decode::Decode;
use crate::group::Summand;
use crate::profile::Profile;
use ark_ec::CurveConfig;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
use ark_serialize::CanonicalSerialize;

/// A curve whose points can be checked in batches.
///
/// An empty `impl` gives a sound batch test, from the curve's `COFACTOR` alone. Override a method
/// to make it faster.
/// **The test is only as sound as `COFACTOR` is right.**
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, Fr, g1};
/// use ark_ec::CurveConfig;
/// use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
///
/// struct MyCurve;
/// // Its `CurveConfig` and `SWCurveConfig` are as usual.
/// # impl CurveConfig for MyCurve {
/// #     type BaseField = Fq;
/// #     type ScalarField = Fr;
/// #     const COFACTOR: &[u64] = g1::Config::COFACTOR;
/// #     const COFACTOR_INV: Fr = g1::Config::COFACTOR_INV;
/// # }
/// # impl SWCurveConfig for MyCurve {
/// #     type ZeroFlag = ();
/// #     const COEFF_A: Fq = g1::Config::COEFF_A;
/// #     const COEFF_B: Fq = g1::Config::COEFF_B;
/// #     const GENERATOR: Affine<Self> =
/// #         Affine::new_unchecked(g1::G1_GENERATOR_X, g1::G1_GENERATOR_Y);
/// # }
///
/// impl batch_subgroup::BatchSubgroupCheck for MyCurve {}
///
/// batch_subgroup::check(&[MyCurve::GENERATOR; 300])?;
/// # Ok::<(), batch_subgroup::Error>(())
/// ```
pub trait BatchSubgroupCheck: CurveConfig {
    /// How to check its points in short Weierstrass form.
    fn weierstrass() -> Profile<sw::Affine<Self>>
    where
        Self: SWCurveConfig,
    {
        Profile::weierstrass()
    }

    /// How to check its points in twisted Edwards form.
    fn edwards() -> Profile<te::Affine<Self>>
    where
        Self: TECurveConfig,
    {
        Profile::edwards()
    }
}

/// A pairing whose G1, G2 and GT can all be checked: the one bound that a generic prover needs.
///
/// ```
/// use batch_subgroup::{BatchPairing, Error, check};
///
/// fn check_setup<E: BatchPairing>(g1: &[E::G1Affine], g2: &[E::G2Affine]) -> Result<(), Error> {
///     check(g1)?;
///     check(g2)
/// }
/// # check_setup::<ark_bls12_381::Bls12_381>(&[], &[])?;
/// # Ok::<(), Error>(())
/// ```
pub trait BatchPairing:
    Pairing<G1Affine: Element, G2Affine: Element, G1: Decode, G2: Decode, ScalarField: Decode>
{
}

impl<E> BatchPairing for E where
    E: Pairing<G1Affine: Element, G2Affine: Element, G1: Decode, G2: Decode, ScalarField: Decode>
{
}

/// A type that [`check`](crate::check) takes: an affine point of a [`BatchSubgroupCheck`] curve,
/// or the output of a pairing whose G1 is one.
///
/// The trait is sealed, and has no methods that other crates can call:
///
/// ```compile_fail,E0624
/// fn identity<T: batch_subgroup::Element>() -> T {
///     T::identity()
/// }
/// ```
pub trait Element: Sealed + Decode + CanonicalSerialize + Copy + Send + Sync + 'static {}

/// The part of [`Element`] that other crates can neither implement nor call.
pub(crate) trait Sealed: Summand {
    /// The facts of the group.
    fn profile() -> Profile<Self>;

    /// Membership, where it is just the curve equation. That is cheaper than making a profile.
    fn is_member_of_whole_curve(&self) -> Option<bool> {
        None
    }
}

impl<C: BatchSubgroupCheck + SWCurveConfig> Element for sw::Affine<C> {}

impl<C: BatchSubgroupCheck + SWCurveConfig> Sealed for sw::Affine<C> {
    fn profile() -> Profile<Self> {
        C::weierstrass()
    }

    fn is_member_of_whole_curve(&self) -> Option<bool> {
        matches!(C::COFACTOR, [1]).then(|| self.is_on_curve())
    }
}

impl<C: BatchSubgroupCheck + TECurveConfig> Element for te::Affine<C> {}

impl<C: BatchSubgroupCheck + TECurveConfig> Sealed for te::Affine<C> {
    fn profile() -> Profile<Self> {
        C::edwards()
    }
}

impl<E: Pairing<G1Affine: Element>> Element for PairingOutput<E> {}

impl<E: Pairing<G1Affine: Element>> Sealed for PairingOutput<E> {
    fn profile() -> Profile<Self> {
        E::G1Affine::profile().of_target()
    }
}

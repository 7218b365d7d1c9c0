//! The entry points: [`check`], [`is_member`], [`Checker`], and the trait that a curve implements.

mod checkable;
mod checker;
mod stream;

use crate::error::{Error, Invalid};
use crate::profile::Profile;
use alloc::vec::Vec;
use ark_ec::CurveConfig;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
pub use checkable::Checkable;
#[cfg(any(feature = "research-curves", test))]
pub(crate) use checkable::HasProfile;
pub use checker::Checker;
pub use stream::Stream;

/// As an argument, it keeps other crates from calling or overriding a method.
pub(crate) struct Internal;

/// A curve whose points can be checked in batches.
///
/// An empty `impl` gives a sound batch test, from the curve's `COFACTOR` alone. Override a method
/// to make it faster.
/// **The test is only as sound as `COFACTOR` is right.** One that Hasse's bound rules out, or that
/// r divides, is not used: each point then gets a slow, exact test that it is a multiple of the
/// generator.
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
#[diagnostic::on_unimplemented(
    message = "the curve `{Self}` cannot be checked in batches",
    note = "for a curve of arkworks, turn on its feature of batch-subgroup, such as `bn254`",
    note = "for your own curve, write `impl batch_subgroup::BatchSubgroupCheck for {Self} {{}}`",
    note = "for a curve of another crate, call `Checker::check_with` on `Profile::weierstrass()` or `Profile::edwards()`"
)]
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

    /// How to check GT of a pairing whose G1 this is.
    #[doc(hidden)]
    fn target_profile<E: Pairing>(_: Internal) -> Profile<PairingOutput<E>> {
        Profile::any_target()
    }
}

/// Checks that every element is on its curve and in the subgroup of prime order.
///
/// Members always pass. Any other batch passes with probability at most 2^−128, whoever chose it.
/// This is [`Checker::check`] on [`Checker::new`].
///
/// # Errors
///
/// The position of the first point that is off the curve or has a coordinate that is not below the
/// modulus, or else [`Error::NotInSubgroup`].
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::{Error, check};
///
/// let mut points = vec![G1Affine::generator(); 1000];
/// assert_eq!(check(&points), Ok(()));
///
/// points[7] = G1Affine::new_unchecked(Fq::from(0), Fq::from(2)); // of order 3
/// assert_eq!(check(&points), Err(Error::NotInSubgroup));
/// ```
pub fn check<T: Checkable>(elements: &[T]) -> Result<(), Error> {
    Checker::new().check(elements)
}

/// Whether one element is on its curve and in the subgroup. The test is exact and needs no coins.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::is_member;
///
/// assert!(is_member(&G1Affine::generator()) && is_member(&G1Affine::zero()));
/// assert!(!is_member(&G1Affine::new_unchecked(Fq::from(0), Fq::from(2)))); // of order 3
/// ```
#[must_use]
pub fn is_member<T: Checkable>(element: &T) -> bool {
    if let Some(verdict) = element.is_member_of_whole_curve() {
        return verdict;
    }
    let (profile, element) = (T::profile(), core::slice::from_ref(element));
    (profile.law.faults)(element).is_empty() && profile.exact.verdicts(element) == [true]
}

/// Every invalid element with its reason, by index.
///
/// It never names a member, and omits an invalid element with probability at most 2^−128. A few bad
/// elements cost two or three checks, and many about as much as exact tests.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::find_invalid;
///
/// let mut points = vec![G1Affine::generator(); 1000];
/// points[7] = G1Affine::new_unchecked(Fq::from(0), Fq::from(2)); // of order 3
/// let invalid = find_invalid(&points);
/// assert_eq!(invalid.len(), 1);
/// assert_eq!(invalid[0].to_string(), "[7]: not in the subgroup");
/// ```
#[must_use]
pub fn find_invalid<T: Checkable>(elements: &[T]) -> Vec<Invalid> {
    Checker::new().find_invalid(elements)
}

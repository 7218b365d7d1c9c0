//! Which types can be checked, and where each finds its profile.

use super::{BatchSubgroupCheck, Internal};
use crate::field::is_reduced;
use crate::group::{Summand, weierstrass};
use crate::profile::{Profile, cofactor};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};

/// A type that [`check`](crate::check) takes: an affine point of a [`BatchSubgroupCheck`] curve,
/// or the output of a pairing whose G1 is one. Each is also an [`Element`](crate::Element).
///
/// The trait is sealed, and has no methods that other crates can call. This compiles:
///
/// ```
/// fn first<T: batch_subgroup::Checkable>(all: &[T]) -> T { all[0] }
/// ```
///
/// But not this:
///
/// ```compile_fail
/// fn first<T: batch_subgroup::Checkable>(all: &[T]) -> T { T::identity() }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an affine point or a pairing output that can be checked",
    note = "for projective points, call `batch_subgroup::validate`, or `normalize_batch` first",
    note = "for a struct or a container, call `batch_subgroup::validate`"
)]
pub trait Checkable: HasProfile + Copy + Send + Sync + 'static {}

/// The part of [`Checkable`] that other crates can neither implement nor call.
pub(crate) trait HasProfile: Summand {
    fn profile() -> Profile<Self>;

    /// The profile of GT, for a pairing with this G1.
    fn target<E: Pairing>() -> Profile<PairingOutput<E>> {
        Profile::any_target()
    }

    /// Membership, where it is just the curve equation. That is cheaper than making a profile.
    fn is_member_of_whole_curve(&self) -> Option<bool> {
        None
    }
}

impl<C: BatchSubgroupCheck + SWCurveConfig> Checkable for sw::Affine<C> {}

impl<C: BatchSubgroupCheck + SWCurveConfig> HasProfile for sw::Affine<C> {
    fn profile() -> Profile<Self> {
        C::weierstrass()
    }

    fn target<E: Pairing>() -> Profile<PairingOutput<E>> {
        C::target_profile(Internal)
    }

    fn is_member_of_whole_curve(&self) -> Option<bool> {
        let applies = cofactor::is_plainly_one::<C>() && !weierstrass::hides_a_point::<C>();
        applies.then(|| {
            is_reduced(&self.x) && is_reduced(&self.y) && self.is_on_curve() || self.is_identity()
        })
    }
}

impl<C: BatchSubgroupCheck + TECurveConfig> Checkable for te::Affine<C> {}

impl<C: BatchSubgroupCheck + TECurveConfig> HasProfile for te::Affine<C> {
    fn profile() -> Profile<Self> {
        C::edwards()
    }
}

impl<E: Pairing<G1Affine: Checkable>> Checkable for PairingOutput<E> {}

impl<E: Pairing<G1Affine: Checkable>> HasProfile for PairingOutput<E> {
    fn profile() -> Profile<Self> {
        E::G1Affine::target()
    }
}

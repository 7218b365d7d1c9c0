//! Which types can be checked, and where each finds its profile.

use crate::group::Summand;
use crate::profile::Profile;
use ark_ec::CurveConfig;
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};

/// A curve whose points can be checked in batches.
///
/// An empty `impl` gives a sound batch test, from the curve's `COFACTOR` alone. Override a method
/// to make it faster.
pub trait BatchSubgroupCheck: CurveConfig {
    /// How to check its points in short Weierstrass form.
    fn weierstrass() -> Profile<sw::Affine<Self>>
    where
        Self: SWCurveConfig,
    {
        Profile::weierstrass()
    }
}

/// A type that [`check`](crate::check) takes: an affine point of a [`BatchSubgroupCheck`] curve.
///
/// The trait is sealed.
pub trait Element: Sealed + Copy + Send + Sync + 'static {}

/// The part of [`Element`] that other crates cannot name.
pub trait Sealed: Summand {
    /// The facts of the group.
    fn profile() -> Profile<Self>;
}

impl<C: BatchSubgroupCheck + SWCurveConfig> Element for sw::Affine<C> {}

impl<C: BatchSubgroupCheck + SWCurveConfig> Sealed for sw::Affine<C> {
    fn profile() -> Profile<Self> {
        C::weierstrass()
    }
}

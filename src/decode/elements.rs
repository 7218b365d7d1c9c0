//! The group elements that can be read from bytes, and their [`Points`] and [`Decode`].

use super::Decode;
use crate::batch::{BatchSubgroupCheck, Checkable};
use crate::field::is_reduced;
use crate::parallel;
use alloc::{borrow::Cow, vec::Vec};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field};
use ark_serialize::CanonicalSerialize;

/// A [`Checkable`] type, with its bytes. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an affine point or a pairing output that can be checked",
    note = "decode affine points, and convert them afterwards"
)]
pub trait Element: Checkable + Decode + CanonicalSerialize + Copy + Send + Sync + 'static {}

impl<C: BatchSubgroupCheck + SWCurveConfig> Element for sw::Affine<C> {}
impl<C: BatchSubgroupCheck + TECurveConfig> Element for te::Affine<C> {}
impl<E: Pairing<G1Affine: Element>> Element for PairingOutput<E> {}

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

/// `$type` is checked as the `$element`s that `$convert` makes of a slice, and stored as them.
macro_rules! stored_as {
    ([$($generics:tt)*] $type:ty, $element:ty, $convert:expr) => {
        impl<$($generics)*> $crate::decode::Points for $type {
            fn visit<'a>(&'a self, visitor: &mut impl $crate::decode::Visitor<'a>) {
                visitor.elements::<$element>(|| $convert(core::slice::from_ref(self)), false);
            }
            fn visit_slice<'a>(
                items: &'a [Self],
                visitor: &mut impl $crate::decode::Visitor<'a>,
                _: $crate::batch::Internal,
            ) {
                visitor.elements::<$element>(|| $convert(items), true);
            }
        }

        impl<$($generics)*> $crate::decode::Decode for $type {
            fn decode(decoder: &mut $crate::decode::Decoder<'_>) -> Result<Self, $crate::decode::LoadError> {
                Ok(decoder.elements::<$element>(1).map_err(|(_, error)| error)?[0].into())
            }
            fn decode_many(
                decoder: &mut $crate::decode::Decoder<'_>,
                count: usize,
                _: $crate::batch::Internal,
            ) -> Result<Vec<Self>, $crate::decode::LoadError> {
                let elements = decoder.elements::<$element>(count);
                let elements = elements.map_err(|(index, error)| error.at(&index))?;
                Ok(elements.into_iter().map(Into::into).collect())
            }
            fn has_only_decoded_elements(_: $crate::batch::Internal) -> bool {
                true
            }
        }
    };
}
#[cfg(feature = "research-curves")]
pub(crate) use stored_as;

stored_as!([C: BatchSubgroupCheck + SWCurveConfig] sw::Affine<C>, Self, Cow::Borrowed);
stored_as!([C: BatchSubgroupCheck + TECurveConfig] te::Affine<C>, Self, Cow::Borrowed);
stored_as!([E: Pairing<G1Affine: Element>] PairingOutput<E>, Self, Cow::Borrowed);
stored_as!([C: BatchSubgroupCheck + SWCurveConfig] sw::Projective<C>, sw::Affine<C>, from_jacobian);
stored_as!([C: BatchSubgroupCheck + TECurveConfig] te::Projective<C>, te::Affine<C>, from_extended);

/// Enough to share an inversion.
const POINTS_PER_JOB: usize = 4096;

/// Normalising would hide an unreduced coordinate, or never end. So such a point becomes `spoilt`
/// of that coordinate, which the check refuses in turn.
fn normalize<G: CurveGroup>(
    points: &[G],
    unreduced: impl Fn(&G) -> Option<G::BaseField> + Sync,
    spoilt: impl Fn(G::BaseField) -> G::Affine + Sync,
    mend: impl Fn(&mut G::Affine, &G) + Sync,
) -> Cow<'static, [G::Affine]> {
    let mut all = Vec::new();
    parallel::resize(&mut all, points.len(), G::Affine::zero());
    let blocks = points.chunks(POINTS_PER_JOB).zip(all.chunks_mut(POINTS_PER_JOB));
    parallel::map(blocks, |(points, affine)| {
        let safe = |point: &G| if unreduced(point).is_some() { G::ZERO } else { *point };
        affine.copy_from_slice(&G::normalize_batch(&Vec::from_iter(points.iter().map(safe))));
        for (affine, point) in affine.iter_mut().zip(points) {
            match unreduced(point) {
                Some(coordinate) => *affine = spoilt(coordinate),
                None => mend(affine, point),
            }
        }
    });
    all.into()
}

fn first_unreduced<F: Field, const N: usize>(coordinates: [F; N]) -> Option<F> {
    coordinates.into_iter().find(|coordinate| !is_reduced(coordinate))
}

fn from_jacobian<C: SWCurveConfig>(points: &[sw::Projective<C>]) -> Cow<'static, [sw::Affine<C>]> {
    let unreduced = |p: &sw::Projective<C>| first_unreduced([p.x, p.y, p.z]);
    normalize(
        points,
        unreduced,
        |x| sw::Affine::new_unchecked(x, x),
        |affine, point| {
            // (0 : 0 : Z) is off the curve, but most curves would read it as their identity. Of (0, 1)
            // and (0, 2), at most one is on the curve.
            if *affine == sw::Affine::identity() && point.z != C::BaseField::ZERO {
                affine.y = if C::COEFF_B == 1.into() { 2 } else { 1 }.into();
            }
        },
    )
}

/// Z = 0, or a T that is not XY/Z, becomes (0, 0), which is on no Edwards curve. arkworks would
/// panic on the first and overlook the second.
fn from_extended<C: TECurveConfig>(points: &[te::Projective<C>]) -> Cow<'static, [te::Affine<C>]> {
    let zero = C::BaseField::ZERO;
    let unreduced = |p: &te::Projective<C>| first_unreduced([p.x, p.y, p.t, p.z]);
    normalize(
        points,
        unreduced,
        |x| te::Affine::new_unchecked(x, x),
        |affine, p| {
            if p.z == zero || p.x * p.y != p.t * p.z {
                *affine = te::Affine::new_unchecked(zero, zero);
            }
        },
    )
}

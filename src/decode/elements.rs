//! [`Points`] and [`Decode`] for group elements.

use crate::element::{BatchSubgroupCheck, Element};
use alloc::{borrow::Cow, vec::Vec};
use ark_ec::CurveGroup;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
use ark_ff::AdditiveGroup;

/// `$type` is checked as the `$element`s that `$convert` makes of a slice, and stored as them.
macro_rules! stored_as {
    ([$($generics:tt)*] $type:ty, $element:ty, $convert:expr) => {
        impl<$($generics)*> $crate::Points for $type {
            fn visit<'a>(&'a self, visitor: &mut impl $crate::Visitor<'a>) {
                visitor.elements::<$element>(|| $convert(core::slice::from_ref(self)), false);
            }
            fn visit_slice<'a>(
                items: &'a [Self],
                visitor: &mut impl $crate::Visitor<'a>,
                _: $crate::decode::Internal,
            ) {
                visitor.elements::<$element>(|| $convert(items), true);
            }
        }

        impl<$($generics)*> $crate::Decode for $type {
            fn decode(decoder: &mut $crate::Decoder<'_>) -> Result<Self, $crate::LoadError> {
                Ok(decoder.elements::<$element>(1).map_err(|(_, error)| error)?[0].into())
            }
            fn decode_many(
                decoder: &mut $crate::Decoder<'_>,
                count: usize,
                _: $crate::decode::Internal,
            ) -> Result<Vec<Self>, $crate::LoadError> {
                let elements = decoder.elements::<$element>(count);
                let elements = elements.map_err(|(index, error)| error.at(&index))?;
                Ok(elements.into_iter().map(Into::into).collect())
            }
        }
    };
}
pub(crate) use stored_as;

stored_as!([C: BatchSubgroupCheck + SWCurveConfig] sw::Affine<C>, Self, Cow::Borrowed);
stored_as!([C: BatchSubgroupCheck + TECurveConfig] te::Affine<C>, Self, Cow::Borrowed);
stored_as!([E: Pairing<G1Affine: Element>] PairingOutput<E>, Self, Cow::Borrowed);
stored_as!([C: BatchSubgroupCheck + SWCurveConfig] sw::Projective<C>, sw::Affine<C>, from_jacobian);
stored_as!([C: BatchSubgroupCheck + TECurveConfig] te::Projective<C>, te::Affine<C>, from_extended);

fn from_jacobian<C: SWCurveConfig>(points: &[sw::Projective<C>]) -> Cow<'static, [sw::Affine<C>]> {
    let mut affine = sw::Projective::normalize_batch(points);
    for (affine, point) in affine.iter_mut().zip(points) {
        // (0 : 0 : Z) is off the curve, but most curves would read it as their identity. Of (0, 1)
        // and (0, 2), at most one is on the curve.
        if *affine == sw::Affine::identity() && point.z != C::BaseField::ZERO {
            affine.y = if C::COEFF_B == 1.into() { 2 } else { 1 }.into();
        }
    }
    affine.into()
}

/// Z = 0, or a T that is not XY/Z, becomes (0, 0), which is on no Edwards curve. arkworks would
/// panic on the first and overlook the second.
fn from_extended<C: TECurveConfig>(points: &[te::Projective<C>]) -> Cow<'static, [te::Affine<C>]> {
    let zero = C::BaseField::ZERO;
    let mut affine = te::Projective::normalize_batch(points);
    for (affine, p) in affine.iter_mut().zip(points) {
        if p.z == zero || p.x * p.y != p.t * p.z {
            *affine = te::Affine::new_unchecked(zero, zero);
        }
    }
    affine.into()
}

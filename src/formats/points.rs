//! From bytes in any layout to points. This is all that is compiled for each group.

use crate::batch::{BatchSubgroupCheck, Checker};
use crate::codec::foreign::coordinates::{FromLimbs, jacobian, montgomery, with_parity};
use crate::codec::foreign::{Layout, Shape, transcode};
use crate::decode::{Element, Encoding, decode_unchecked};
use crate::error::{Invalid, Reason};
use crate::plan::Method;
use alloc::{vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
use ark_serialize::CanonicalSerialize;
use core::any::Any;

/// A point that files hold.
pub(crate) trait Point: AffineRepr + Element {
    /// Appends the points of `bytes`, **without checking them**. One that does not decode becomes
    /// the identity, and is returned with its index in `bytes`, in order.
    fn decode_into(out: &mut Vec<Self>, layout: Layout, strict: bool, bytes: &[u8])
    -> Vec<Invalid>;
}

impl<C: BatchSubgroupCheck + TECurveConfig> Point for te::Affine<C> {
    fn decode_into(
        out: &mut Vec<Self>,
        layout: Layout,
        strict: bool,
        bytes: &[u8],
    ) -> Vec<Invalid> {
        native(out, layout, strict, bytes)
    }
}

impl<C> Point for sw::Affine<C>
where
    C: BatchSubgroupCheck + SWCurveConfig<ZeroFlag = (), BaseField: FromLimbs>,
{
    fn decode_into(
        out: &mut Vec<Self>,
        layout: Layout,
        strict: bool,
        bytes: &[u8],
    ) -> Vec<Invalid> {
        let (shape, start) = (Shape::of::<Self>(), out.len());
        let points = bytes.chunks_exact(shape.size(layout));
        let mut invalid = match layout {
            Layout::Montgomery => each(out, points.clone().map(montgomery)),
            Layout::Jacobian => each(out, points.clone().map(|point| jacobian(point, strict))),
            Layout::Arkworks { .. } => native(out, layout, strict, bytes),
            _ => {
                let (bytes, mut invalid) = transcode_all(shape, layout, strict, bytes);
                invalid.extend(native(out, layout, false, &bytes));
                invalid
            }
        };
        match layout {
            Layout::Halo2 { odd } => {
                for (point, bytes) in out[start..].iter_mut().zip(points) {
                    *point = with_parity(*point, bytes[bytes.len() - 1] & odd != 0);
                }
            }
            Layout::Arkworks { compressed: false } if shape.zcash && !strict => {
                invalid.extend(unflagged_zeros(points));
            }
            _ => {}
        }
        invalid.sort_unstable_by_key(|invalid| invalid.index);
        invalid
    }
}

fn native<P: Element>(
    out: &mut Vec<P>,
    layout: Layout,
    strict: bool,
    bytes: &[u8],
) -> Vec<Invalid> {
    let encoding =
        if layout.is_compressed() { Encoding::compressed() } else { Encoding::uncompressed() };
    let (elements, report) =
        decode_unchecked::<P>(bytes, if strict { encoding.strict() } else { encoding });
    out.extend(elements);
    report.invalid
}

fn each<P: AffineRepr>(
    out: &mut Vec<P>,
    points: impl Iterator<Item = Result<P, Reason>>,
) -> Vec<Invalid> {
    let mut invalid = Vec::new();
    out.extend(points.enumerate().map(|(index, point)| {
        point.unwrap_or_else(|reason| {
            invalid.push(Invalid { index, reason });
            P::zero()
        })
    }));
    invalid
}

fn transcode_all(
    shape: Shape,
    layout: Layout,
    strict: bool,
    bytes: &[u8],
) -> (Vec<u8>, Vec<Invalid>) {
    let (size, mut native) = (shape.size(layout), vec![0; bytes.len()]);
    let points = bytes.chunks_exact(size).zip(native.chunks_exact_mut(size)).enumerate();
    let faults = points.filter_map(|(index, (point, out))| {
        transcode(shape, layout, strict, point, out).err().map(|reason| Invalid { index, reason })
    });
    let invalid = faults.collect();
    (native, invalid)
}

/// Zcash specifies that these are the pair (0, 0). arkworks reads them as the identity.
fn unflagged_zeros(points: core::slice::ChunksExact<'_, u8>) -> impl Iterator<Item = Invalid> {
    let zeros = points.enumerate().filter(|(_, point)| point.iter().all(|&byte| byte == 0));
    zeros.map(|(index, _)| Invalid { index, reason: Reason::NotOnCurve })
}

/// The bytes of x and of y, which tell equal and opposite points.
pub(crate) type Coordinates = [Vec<u8>; 2];

/// A vector of points of some group.
pub(crate) trait List: Any {
    fn len(&self) -> usize;
    /// The bytes that one point takes in memory.
    fn stride(&self) -> usize;
    fn reserve(&mut self, more: usize);
    /// Keeps the memory.
    fn clear(&mut self);
    /// [`Point::decode_into`].
    fn decode(&mut self, layout: Layout, strict: bool, bytes: &[u8]) -> Vec<Invalid>;
    /// Where the identities are, counted from `start`.
    fn identities(&self, start: usize) -> Vec<usize>;
    /// `None` for the identity.
    fn coordinates(&self, index: usize) -> Option<Coordinates>;
    fn push_generator(&mut self);
    fn find_invalid(&self, checker: &mut Checker) -> Vec<Invalid>;
    /// Any one invalid point, which is quicker to find than all.
    fn any_invalid(&self, checker: &mut Checker) -> Option<Invalid>;
}

impl<P: Point> List for Vec<P> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn stride(&self) -> usize {
        size_of::<P>()
    }

    fn reserve(&mut self, more: usize) {
        self.reserve_exact(more);
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }

    fn decode(&mut self, layout: Layout, strict: bool, bytes: &[u8]) -> Vec<Invalid> {
        P::decode_into(self, layout, strict, bytes)
    }

    fn identities(&self, start: usize) -> Vec<usize> {
        (0..).zip(&self[start..]).filter(|(_, point)| point.is_zero()).map(|(i, _)| i).collect()
    }

    fn coordinates(&self, index: usize) -> Option<Coordinates> {
        let (x, y) = self[index].xy()?;
        Some([x, y].map(|coordinate| {
            let mut bytes = Vec::new();
            coordinate.serialize_uncompressed(&mut bytes).expect("a vector takes it");
            bytes
        }))
    }

    fn push_generator(&mut self) {
        self.push(P::generator());
    }

    fn find_invalid(&self, checker: &mut Checker) -> Vec<Invalid> {
        // A check needs less memory than a search.
        if checker.check(self).is_ok() {
            return Vec::new();
        }
        // A refusal is always right, so it must outlive a search that misses.
        Some(checker.find_invalid(self))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| Checker::new().method(Method::Exact).find_invalid(self))
    }

    fn any_invalid(&self, checker: &mut Checker) -> Option<Invalid> {
        let error = checker.validate(&self[..]).err()?;
        Some(Invalid { index: error.index().unwrap_or(0), reason: error.reason() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ark_bls12_381::G1Affine;

    #[test]
    fn a_refusal_outlives_a_search_that_misses() {
        let mut points = vec![G1Affine::generator(); 100];
        points[7] = G1Affine::new_unchecked(0.into(), 2.into());
        for seed in 0..200 {
            let checker =
                || Checker::from_rng(&mut crate::testing::rng(seed)).insecure_test_level(1);
            let found = List::find_invalid(&points, &mut checker());
            assert_eq!(found.is_empty(), checker().check(&points).is_ok(), "{seed}");
        }
    }
}

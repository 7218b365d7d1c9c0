//! From bytes in any layout to points on the curve. This is all that is compiled for each group.

use crate::batch::{BatchSubgroupCheck, Checker};
use crate::codec::{Codec, Layout, Report, weierstrass};
use crate::decode::{Element, Encoding, decode_unchecked};
use crate::error::Invalid;
use crate::field::{Limbs, SquareRoots};
use crate::parallel;
use crate::plan::Method;
use alloc::{boxed::Box, vec::Vec};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{self as sw, SWCurveConfig};
use ark_ec::twisted_edwards::{self as te, TECurveConfig};
use ark_ff::AdditiveGroup;
use ark_serialize::CanonicalSerialize;
use core::{any::Any, ops::Range};

const POINTS_PER_JOB: usize = 512;

/// A point that files hold.
pub(crate) trait Point: AffineRepr + Element {
    /// It accepts only what the writers of the layout give.
    fn codec(layout: Layout) -> Box<dyn Codec<Self>>;
}

impl<C> Point for sw::Affine<C>
where
    C: BatchSubgroupCheck + SWCurveConfig<BaseField: SquareRoots<Stored: Limbs>>,
{
    fn codec(layout: Layout) -> Box<dyn Codec<Self>> {
        weierstrass::codec(layout, true)
    }
}

impl<C: BatchSubgroupCheck + TECurveConfig> Point for te::Affine<C> {
    /// Only arkworks writes these.
    fn codec(layout: Layout) -> Box<dyn Codec<Self>> {
        let encoding =
            if layout.is_compressed() { Encoding::compressed() } else { Encoding::uncompressed() };
        Box::new(Native(encoding.strict()))
    }
}

struct Native(Encoding);

impl<P: Element> Codec<P> for Native {
    fn decode(&self, bytes: &[u8], _: usize, points: &mut [P]) -> Report {
        let (decoded, report) = decode_unchecked(bytes, self.0);
        points.copy_from_slice(&decoded);
        report
    }
}

/// What a parser needs to know of a group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The bytes of x.
    pub(crate) coordinate: usize,
    /// The bytes of a point in arkworks, uncompressed and compressed.
    native: [usize; 2],
    /// Whether arkworks uses Zcash's encoding for it.
    pub(crate) zcash: bool,
}

impl Shape {
    pub(crate) fn of<P: AffineRepr>() -> Self {
        let mut identity = Vec::new();
        P::zero().serialize_compressed(&mut identity).expect("a vector takes it");
        Self {
            coordinate: P::BaseField::ZERO.compressed_size(),
            native: [P::zero().uncompressed_size(), identity.len()],
            zcash: identity[0] == 0xc0,
        }
    }

    /// The layout of the curve's arkworks crate.
    pub(crate) fn native(self, compressed: bool) -> Layout {
        if self.zcash { Layout::Zcash { compressed } } else { Layout::Arkworks { compressed } }
    }

    /// The bytes of one point.
    pub(crate) fn size(self, layout: Layout) -> usize {
        match layout {
            Layout::Arkworks { compressed } => self.native[usize::from(compressed)],
            _ if layout.is_compressed() => self.coordinate,
            _ => 2 * self.coordinate,
        }
    }
}

/// What decoding found, by index among the new points.
#[derive(Default)]
pub(crate) struct Decoded {
    /// The identity stands in for each of these.
    pub(crate) invalid: Vec<Invalid>,
    /// The true identities.
    pub(crate) identities: Vec<usize>,
}

/// A vector of points on the curve of some group.
pub(crate) trait PointList: Any + Send + Sync {
    fn len(&self) -> usize;
    /// The bytes that one point takes in memory.
    fn stride(&self) -> usize;
    fn reserve(&mut self, more: usize);
    /// Keeps the memory.
    fn clear(&mut self);
    /// Appends the points of `bytes`, on all threads, **without checking their membership**.
    fn decode(&mut self, layout: Layout, bytes: &[u8]) -> Decoded;
    fn starts_with_generator(&self) -> bool;
    fn are_members(&self, range: Range<usize>, checker: &mut Checker) -> bool;
    /// Those in a range that a check has refused, counted from its start.
    fn non_members(&self, range: Range<usize>, checker: &mut Checker) -> Vec<Invalid>;
    /// Any one, which is quicker to find than all.
    fn any_non_member(&self, checker: &mut Checker) -> Option<Invalid>;
}

impl<P: Point> PointList for Vec<P> {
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

    fn decode(&mut self, layout: Layout, bytes: &[u8]) -> Decoded {
        let (codec, size, start) =
            (P::codec(layout), Shape::of::<P>().size(layout), Vec::len(self));
        parallel::resize(self, start + bytes.len() / size, P::zero());
        let jobs =
            bytes.chunks(size * POINTS_PER_JOB).zip(self[start..].chunks_mut(POINTS_PER_JOB));
        let found = parallel::map(jobs, |(bytes, points)| decode_job(&*codec, bytes, size, points));
        let mut all = Decoded::default();
        for (before, own) in (0..).step_by(POINTS_PER_JOB).zip(found) {
            let moved = |bad: Invalid| Invalid { index: before + bad.index, ..bad };
            all.invalid.extend(own.invalid.into_iter().map(moved));
            all.identities.extend(own.identities.into_iter().map(|index| before + index));
        }
        all
    }

    fn starts_with_generator(&self) -> bool {
        self.first() == Some(&P::generator())
    }

    fn are_members(&self, range: Range<usize>, checker: &mut Checker) -> bool {
        checker.check_assuming_on_curve(&self[range]).is_ok()
    }

    fn non_members(&self, range: Range<usize>, checker: &mut Checker) -> Vec<Invalid> {
        // A refusal is always right, so it must outlive a search that misses.
        Some(checker.find_invalid(&self[range.clone()]))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| Checker::new().method(Method::Exact).find_invalid(&self[range]))
    }

    fn any_non_member(&self, checker: &mut Checker) -> Option<Invalid> {
        checker.first_invalid(&P::profile().list(&[self]), true)
    }
}

fn decode_job<P: Point>(
    codec: &dyn Codec<P>,
    bytes: &[u8],
    size: usize,
    points: &mut [P],
) -> Decoded {
    let Report { mut invalid, are_ambient, .. } = codec.decode(bytes, size, points);
    if !are_ambient {
        let outside = (P::profile().law.faults)(points);
        outside.iter().for_each(|bad| points[bad.index] = P::zero());
        invalid.extend(outside);
        invalid.sort_unstable_by_key(|bad| bad.index);
    }
    let is_decoded = |index: &usize| invalid.binary_search_by_key(index, |bad| bad.index).is_err();
    let identities =
        (0..points.len()).filter(|&i| points[i].is_zero()).filter(is_decoded).collect();
    Decoded { invalid, identities }
}

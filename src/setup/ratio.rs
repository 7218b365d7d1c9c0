//! Whether one member is τ times another, where τ is known only by two points of the other group.

use super::{Error, Part, Point};
use crate::batch::is_member;
use crate::decode::BatchPairing;
use crate::error::{Invalid, Reason};
use alloc::{boxed::Box, vec::Vec};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::Zero;

type Test<T> = Box<dyn Fn([T; 2]) -> bool + Send + Sync>;

/// A ratio τ ≠ 0.
pub(crate) struct Ratio<T> {
    /// The group whose points it tests.
    pub(super) part: Part,
    /// For members other than the identity.
    pub(super) test: Test<T>,
    /// The bytes of the two points that define τ, and of their group.
    pub(super) context: Vec<u8>,
}

/// The τ of Q and τQ, which must be members other than the identity.
pub(crate) fn ratio_in_g1<E: BatchPairing>(
    g2: [E::G2Affine; 2],
) -> Result<Ratio<E::G1Affine>, Error> {
    Ratio::new(Part::G1, (Part::G2, g2), Box::new(move |g1| pairings_agree::<E>(g1, g2)))
}

/// The τ of P and τP, which must be members other than the identity.
pub(crate) fn ratio_in_g2<E: BatchPairing>(
    g1: [E::G1Affine; 2],
) -> Result<Ratio<E::G2Affine>, Error> {
    Ratio::new(Part::G2, (Part::G1, g1), Box::new(move |g2| pairings_agree::<E>(g1, g2)))
}

impl<T: Point> Ratio<T> {
    fn new<U: Point>(
        part: Part,
        (other, ends): (Part, [U; 2]),
        test: Test<T>,
    ) -> Result<Self, Error> {
        for (index, end) in ends.iter().enumerate() {
            if let Some(reason) = flaw(end) {
                return Err(Error::invalid(other, Invalid { index, reason }));
            }
        }
        let mut context = b"powers".to_vec();
        U::describe_group(&mut context);
        (U::profile().law.write)(&ends, &mut context);
        Ok(Self { part, test, context })
    }

    /// Whether b = τa, for members. Not every pairing of arkworks takes the identity.
    pub(super) fn holds(&self, [a, b]: [T; 2]) -> bool {
        if a.is_zero() || b.is_zero() { a.is_zero() && b.is_zero() } else { (self.test)([a, b]) }
    }
}

/// Why `point` can be no power, by exact tests.
pub(super) fn flaw<T: Point>(point: &T) -> Option<Reason> {
    if point.is_zero() {
        Some(Reason::Identity)
    } else if is_member(point) {
        None
    } else {
        let faults = (T::profile().law.faults)(&[*point]);
        Some(faults.first().map_or(Reason::NotInSubgroup, |fault| fault.reason))
    }
}

/// e(a, d) = e(b, c).
pub(super) fn pairings_agree<E: Pairing>(
    [a, b]: [E::G1Affine; 2],
    [c, d]: [E::G2Affine; 2],
) -> bool {
    let product = E::multi_miller_loop([a.into_group(), -b.into_group()], [d, c]);
    E::final_exponentiation(product).is_some_and(|product| product.is_zero())
}

/// Whether all four are members, none is the identity, and both pairs have one ratio. It is exact.
pub(crate) fn same_ratio<E: BatchPairing>(g1: [E::G1Affine; 2], g2: [E::G2Affine; 2]) -> bool {
    g1.iter().all(|point| flaw(point).is_none())
        && g2.iter().all(|point| flaw(point).is_none())
        && pairings_agree::<E>(g1, g2)
}

/// Whether two members are the same multiple of their groups' generators. It is exact.
pub(crate) fn same_scalar<E: BatchPairing>(p: E::G1Affine, q: E::G2Affine) -> bool {
    p.is_zero() && q.is_zero()
        || same_ratio::<E>([AffineRepr::generator(), p], [AffineRepr::generator(), q])
}

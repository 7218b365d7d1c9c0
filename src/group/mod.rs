//! Group laws: the test for the ambient group, and adding many pairs at once.

pub(crate) mod bytes;
pub(crate) mod edwards;
pub(crate) mod product;
pub(crate) mod weierstrass;

use crate::error::{Error, Rejected};
use crate::field::{Arithmetic, Mask, fingerprint, has_lane};
use alloc::vec::Vec;

/// An element of an abelian group, written additively.
pub(crate) trait Summand: Copy + Send + Sync + 'static {
    /// Whether it is a point of a curve, and not an element of a field.
    const IS_POINT: bool = true;

    /// The neutral element.
    fn identity() -> Self;
    /// Whether this is the neutral element.
    fn is_identity(&self) -> bool;
    /// The inverse, for an element of the ambient group.
    fn negated(&self) -> Self;
    /// Appends the constants that define the group.
    fn describe_group(out: &mut Vec<u8>);
    /// Appends bytes of one length for the whole type, which no other value gives, valid or not.
    fn write_coordinates(&self, out: &mut Vec<u8>);
    /// The error for a value outside the ambient group.
    fn outside(index: usize) -> Error {
        if Self::IS_POINT { Error::NotOnCurve { index } } else { Error::NotCyclotomic { index } }
    }
}

/// Replaces each `left[i]` by `left[i] − right[i]` where `subtract[i]`, and by their sum elsewhere.
/// The slices have one length, and no operand is the identity.
pub(crate) type AddPairs<T> =
    fn(left: &mut [T], right: &[T], subtract: &[bool]) -> Result<(), Rejected>;

/// The position of the first element outside the ambient group.
pub(crate) type FirstOutside<T> = fn(&[T]) -> Option<usize>;

/// True only if a ≠ b, and nearly always then.
#[inline(always)]
fn surely_differ<F: ark_ff::Field>(a: &F, b: &F) -> bool {
    fingerprint(a) != fingerprint(b)
}

/// The first element that is not the identity and whose lane `inside` leaves out.
fn first_outside<A: Arithmetic, T: Summand>(
    elements: &[T],
    inside: impl Fn(&[T]) -> Mask,
) -> Option<usize> {
    elements.chunks(A::WIDTH).enumerate().find_map(|(i, lanes)| {
        let inside = inside(lanes);
        let lane = (0..lanes.len()).find(|&j| !has_lane(inside, j) && !lanes[j].is_identity())?;
        Some(i * A::WIDTH + lane)
    })
}

/// Montgomery's trick: many quotients for one inversion and three multiplications each.
pub(crate) struct Quotients<A: Arithmetic> {
    /// Each numerator times all earlier denominators, and its own denominator.
    fractions: Vec<[A::Lanes; 2]>,
    product: A::Lanes,
}

impl<A: Arithmetic> Quotients<A> {
    pub(crate) fn new(f: &A, elements: usize) -> Self {
        let fractions = Vec::with_capacity(elements.div_ceil(A::WIDTH));
        Self { fractions, product: f.splat(&ark_ff::Field::ONE) }
    }

    #[inline]
    pub(crate) fn push(&mut self, f: &A, numerator: &A::Lanes, denominator: &A::Lanes) {
        self.fractions.push([f.mul(numerator, &self.product), *denominator]);
        self.product = f.mul(&self.product, denominator);
    }

    /// Hands out each quotient with its position, the last first. Fails if a denominator is zero.
    #[inline]
    pub(crate) fn divide(
        self,
        f: &A,
        mut take: impl FnMut(usize, &A::Lanes),
    ) -> Result<(), Rejected> {
        let mut inverse = f.invert(&self.product).ok_or(Rejected)?;
        for (i, [numerator, denominator]) in self.fractions.iter().enumerate().rev() {
            let quotient = f.mul(numerator, &inverse);
            inverse = f.mul(&inverse, denominator);
            take(i, &quotient);
        }
        Ok(())
    }
}

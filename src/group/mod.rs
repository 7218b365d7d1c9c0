//! Group laws: the test for the ambient group, and sums of many elements in many buckets.
//!
//! The point type stops here. Each model turns its elements into *rows* of stored coordinates, and
//! the code that computes on rows is shared by all curves of one size.

mod buckets;
pub(crate) mod edwards;
mod elements;
pub(crate) mod product;
mod sums;
#[cfg(test)]
mod tests;
pub(crate) mod weierstrass;

use crate::arch::prefetch;
use crate::error::{Error, Invalid, Reason, Rejected};
use crate::field::{FieldKind, HasKernels, MAX_WIDTH, Mask, Plain, has_lane, write_limbs};
use crate::plan::costs;
use alloc::vec::Vec;
use ark_ff::{Field, PrimeField};
pub(crate) use buckets::{Buckets, Entry};
pub(crate) use elements::{Elements, Marks};

/// An element of an abelian group, written additively.
pub(crate) trait Summand: Copy + Send + Sync + 'static {
    /// Whether it is a point of a curve, and not an element of a field.
    const IS_POINT: bool = true;

    fn identity() -> Self;
    fn is_identity(&self) -> bool;
    /// Appends the constants that define the group.
    fn describe_group(out: &mut Vec<u8>);
    /// The error for a value outside the ambient group.
    fn outside(index: usize) -> Error {
        if Self::IS_POINT { Error::NotOnCurve { index } } else { Error::NotCyclotomic { index } }
    }
}

/// The operations of a group that the engine needs, each on many elements.
pub(crate) struct Law<T> {
    /// The values outside the ambient group, which include those with an unreduced coordinate.
    pub(crate) faults: fn(&[T]) -> Vec<Invalid>,
    /// The true sum of each bucket. It may reject if an operand is not a member.
    pub(crate) sums: BucketSums<T>,
    /// Appends bytes of one length for each element, which no other in the ambient group gives.
    pub(crate) write: fn(&[T], &mut Vec<u8>),
    pub(crate) field: FieldKind,
    pub(crate) cost: costs::Sum,
}

pub(crate) type BucketSums<T> = fn(&Elements<'_, T>, &Buckets) -> Result<Vec<T>, Rejected>;

/// Rows are written well before the lanes load them, or the loads would wait for the stores.
const ROWS_AT_ONCE: usize = 32;

/// The elements that `row` refuses as unreduced, or whose lane `inside` leaves out. The identity is
/// never one.
fn faults<T: Summand, Row: Copy>(
    elements: &[T],
    row: impl Fn(&T) -> Option<Row>,
    inside: &dyn Fn(&[Row]) -> Mask,
) -> Vec<Invalid> {
    let outside = if T::IS_POINT { Reason::NotOnCurve } else { Reason::NotCyclotomic };
    let (mut faults, mut rows) = (Vec::new(), Vec::with_capacity(ROWS_AT_ONCE.min(elements.len())));
    let mut masks = [0; ROWS_AT_ONCE / MAX_WIDTH];
    for (start, block) in (0..).step_by(ROWS_AT_ONCE).zip(elements.chunks(ROWS_AT_ONCE)) {
        rows.clear();
        for element in block {
            if let Some(row) = row(element) {
                rows.push(row);
            }
        }
        let mut later = elements[start + block.len()..].iter();
        for (mask, rows) in masks.iter_mut().zip(rows.chunks(MAX_WIDTH)) {
            later.by_ref().take(MAX_WIDTH).for_each(prefetch);
            *mask = inside(rows);
        }
        if rows.len() == ROWS_AT_ONCE && masks == [Mask::MAX; _] {
            continue;
        }
        let mut verdicts = (0..rows.len()).map(|i| has_lane(masks[i / MAX_WIDTH], i % MAX_WIDTH));
        for (index, element) in (start..).zip(block) {
            let reason = if rows.len() < block.len() && row(element).is_none() {
                Reason::OutOfRange
            } else if verdicts.next() == Some(true) {
                continue;
            } else {
                outside
            };
            if !element.is_identity() {
                faults.push(Invalid { index, reason });
            }
        }
    }
    faults
}

/// `passing` of up to eight rows, `width` at a time.
#[inline(always)]
fn by_lanes<Row>(rows: &[Row], width: usize, passing: impl Fn(&[Row]) -> Mask) -> Mask {
    let own = Mask::MAX >> (MAX_WIDTH - width);
    let chunks = rows.chunks(width).enumerate();
    chunks.fold(0, |mask, (i, rows)| mask | (passing(rows) & own) << (i * width))
}

/// Describes a group of the given `kind` over `F`, whose subgroup has the order of `R`.
pub(crate) fn describe<F: Field, R: PrimeField>(kind: u8, constants: &[F], out: &mut Vec<u8>) {
    out.push(kind);
    for modulus in [F::characteristic(), R::characteristic()] {
        write_limbs(&[modulus.len() as u64], out);
        write_limbs(modulus, out);
    }
    write_limbs(&[F::extension_degree()], out);
    constants.iter().for_each(|constant| HasKernels::<Plain>::write(constant, out));
}

//! Multi-scalar multiplication by Pippenger's method, on the engine's bucket sums.
//!
//! Each window of the scalars is a pass. The buckets are then weighted by further passes, so that
//! all but a few hundred additions are affine and share their inversions.

use super::table::Table;
use super::{Point, coins};
use crate::coins::Coins;
use crate::engine::passes::{Pass, Slot};
use crate::engine::{Wave, blocks, pipeline};
use crate::error::Rejected;
use crate::group::Law;
use crate::parallel;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, PrimeField};
use core::iter::from_fn;
use core::ops::Range;

/// These two bound the memory.
const MAX_POINTS: usize = 1 << 18;
const MAX_WINDOW: usize = 15;

/// Numbers below 2^`bits`, in a row, each in the fewest limbs that can hold one.
pub(super) struct Scalars {
    pub(super) limbs: Vec<u64>,
    pub(super) bits: usize,
}

impl Scalars {
    /// The scalars in `range`, of which `make` gives a block at a time, on all threads.
    pub(super) fn of<F: PrimeField>(
        range: Range<usize>,
        make: impl Fn(Range<usize>) -> Vec<F> + Sync,
    ) -> Self {
        let bits = F::MODULUS_BIT_SIZE as usize;
        let limbs = parallel::map(blocks(range.len(), 1 << 11), |block| {
            let mut limbs = Vec::with_capacity(block.len() * bits.div_ceil(64));
            for scalar in make(range.start + block.start..range.start + block.end) {
                limbs.extend_from_slice(&scalar.into_bigint().as_ref()[..bits.div_ceil(64)]);
            }
            limbs
        });
        Self { limbs: limbs.concat(), bits }
    }

    /// `len` uniform numbers.
    pub(super) fn random(len: usize, bits: usize, coins: &mut Coins) -> Self {
        let mut limbs = vec![0; len * bits.div_ceil(64)];
        limbs.chunks_mut(bits.div_ceil(64)).for_each(|k| coins::fill(k, bits, coins));
        Self { limbs, bits }
    }

    /// One pass for each window, and the power of two that its buckets are worth.
    fn windows(&self) -> (Vec<Pass>, Vec<usize>) {
        let scalars = self.limbs.chunks(self.bits.div_ceil(64));
        // An addition for each point, and two and a half more for each bucket.
        let cost = |width: &usize| (self.bits / width + 1) * (4 * scalars.len() + (5 << width));
        let width = (1..=MAX_WINDOW).min_by_key(cost).expect("the range is not empty");
        // The last window ends above the top bit, so it borrows nothing.
        let shifts = Vec::from_iter((0..=self.bits).step_by(width));
        let pass = |&shift: &usize| Pass {
            start: 0,
            slots: scalars.clone().map(|scalar| digit(scalar, shift, width)).collect(),
            buckets: 1 << (width - 1),
        };
        (parallel::map(&shifts, pass), shifts)
    }
}

/// Booth's digit, of size at most 2^(width − 1): a window whose top bit is set borrows from the next.
#[inline]
fn digit(scalar: &[u64], shift: usize, width: usize) -> Slot {
    let limb = |i: usize| u128::from(scalar.get(i).copied().unwrap_or(0));
    let from_bit_below = match shift.checked_sub(1) {
        Some(at) => (limb(at / 64) | limb(at / 64 + 1) << 64) >> (at % 64),
        None => limb(0) << 1,
    };
    let bits = from_bit_below as Slot & ((2 << width) - 1);
    ((bits + 1) >> 1) - (bits >> width << width)
}

/// Bucket d of a pass, from 1, is worth d·2^shift. These passes add it to the buckets named by the
/// low and by the high bits of d, which keeps the total worth.
fn halve(passes: &[Pass], shifts: &[usize]) -> (Vec<Pass>, Vec<usize>) {
    let (mut halves, mut start) = ((Vec::new(), Vec::new()), 0);
    for (&Pass { buckets, .. }, &shift) in passes.iter().zip(shifts) {
        let (names, low) = (1..=buckets as Slot, buckets.ilog2().div_ceil(2) as usize);
        if low > 0 {
            let slots = names.clone().map(|name| name & ((1 << low) - 1)).collect();
            halves.extend([(Pass { start, slots, buckets: (1 << low) - 1 }, shift)]);
        }
        let slots = names.map(|name| name >> low).collect();
        halves.extend([(Pass { start, slots, buckets: buckets >> low }, shift + low)]);
        start += buckets;
    }
    halves
}

/// Σ kᵢ·(row i), for points on the curve. `scalars` is asked once for the kᵢ of each range.
pub(super) fn weighted_sum<T: Point>(
    law: &Law<T>,
    rows: Table<'_, T>,
    scalars: &mut dyn FnMut(Range<usize>) -> Scalars,
) -> Result<Vec<T::Group>, Rejected> {
    let mut totals = vec![T::Group::ZERO; rows.width];
    for block in blocks(rows.len(), MAX_POINTS / rows.width) {
        let (passes, mut shifts) = scalars(block.clone()).windows();
        let mut wave = Wave::from(passes);
        let mut sums = rows.part(block).bucket_sums(law, &wave)?;
        while wave.passes.iter().any(|pass| pass.buckets > 1) {
            (wave.passes, shifts) = halve(&wave.passes, &shifts);
            sums = Table::side_by_side(&sums, rows.width).bucket_sums(law, &wave)?;
        }
        for (column, total) in totals.iter_mut().enumerate() {
            *total += horner(sums[column..].iter().step_by(rows.width), &shifts);
        }
    }
    Ok(totals)
}

/// Σ 2^shift·point.
fn horner<'a, T: Point>(points: impl Iterator<Item = &'a T>, shifts: &[usize]) -> T::Group {
    let mut terms = Vec::from_iter(shifts.iter().copied().zip(points));
    terms.sort_unstable_by_key(|term| term.0);
    let top = terms.last().map_or(0, |term| term.0);
    (0..=top).rev().fold(T::Group::ZERO, |sum, shift| {
        from_fn(|| terms.pop_if(|term| term.0 == shift))
            .fold(sum.double(), |sum, term| sum + term.1)
    })
}

/// Σ kᵢ·`points[i]`, where `scalars` gives the kᵢ of a range. `None` if a point is off the curve.
pub(super) fn msm_by<T: Point>(
    points: &[T],
    scalars: impl Fn(Range<usize>) -> Vec<T::ScalarField> + Sync,
) -> Option<T::Group> {
    let profile = T::profile();
    if pipeline::first_outside(&profile.list(&[points])).is_some() {
        return None;
    }
    let column = Table::side_by_side(points, 1);
    weighted_sum(&profile.law, column, &mut |range| Scalars::of(range, &scalars)).ok()?.pop()
}

/// Σ `scalars[i]`·`points[i]`. `None` if the lengths differ, or a point is off the curve.
pub(crate) fn msm<T: Point>(points: &[T], scalars: &[T::ScalarField]) -> Option<T::Group> {
    (points.len() == scalars.len()).then(|| msm_by(points, |range| scalars[range].to_vec()))?
}

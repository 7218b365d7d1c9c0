//! Multi-scalar multiplication by Pippenger's method, on the engine's bucket sums.
//!
//! Each window of the scalars is a pass. The buckets are then weighted by further passes, so that
//! all but a few hundred additions are affine and share their inversions.

use super::Point;
use crate::engine::passes::{self, Pass, Slot};
use crate::engine::pipeline;
use crate::error::Rejected;
use crate::group::{Elements, Law, Summand};
use crate::parallel;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, PrimeField};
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
        let limbs = parallel::map(blocks(range, 1 << 11), |block| {
            let mut limbs = Vec::with_capacity(block.len() * bits.div_ceil(64));
            for scalar in make(block) {
                limbs.extend_from_slice(&scalar.into_bigint().as_ref()[..bits.div_ceil(64)]);
            }
            limbs
        });
        Self { limbs: limbs.concat(), bits }
    }

    /// One pass for each window, and the power of two that its buckets are worth.
    fn windows(&self) -> (Vec<Pass>, Vec<usize>) {
        let scalars = self.limbs.chunks(self.bits.div_ceil(64));
        // An addition for each point, and about one and a half more for each bucket.
        let cost = |width: &usize| (self.bits / width + 1) * (4 * scalars.len() + (3 << width));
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

pub(super) fn blocks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..start + size.min(range.end - start))
}

/// The same bucket sums of each list. The buckets are listed once.
pub(super) fn bucket_sums<T: Summand>(
    law: &Law<T>,
    lists: &[impl AsRef<[T]>],
    passes: &[Pass],
) -> Result<Vec<Vec<T>>, Rejected> {
    let lists = Vec::from_iter(lists.iter().map(|list| Elements::new(&[list.as_ref()])));
    let runs = parallel::map(passes::runs(passes), |run| {
        let buckets = passes::list(passes, run);
        lists.iter().map(|list| (law.sums)(list, &buckets)).collect::<Result<Vec<_>, _>>()
    });
    let mut runs = runs.into_iter();
    let mut sums = runs.next().expect("there is always a run")?;
    for run in runs {
        sums.iter_mut().zip(run?).for_each(|(sums, more)| sums.extend(more));
    }
    Ok(sums)
}

/// Σ kᵢ·`list[i]` for each of `lists`, which have one length and lie on the curve. `scalars` is asked
/// once for the kᵢ of each range.
pub(super) fn weighted_sums<T: Point, const N: usize>(
    law: &Law<T>,
    lists: [&[T]; N],
    scalars: &mut dyn FnMut(Range<usize>) -> Scalars,
) -> Result<[T::Group; N], Rejected> {
    let mut totals = [T::Group::ZERO; N];
    for block in blocks(0..lists[0].len(), MAX_POINTS) {
        let (mut passes, mut shifts) = scalars(block.clone()).windows();
        let mut sums = bucket_sums(law, &lists.map(|list| &list[block.clone()])[..], &passes)?;
        while passes.iter().any(|pass| pass.buckets > 1) {
            (passes, shifts) = halve(&passes, &shifts);
            sums = bucket_sums(law, &sums[..], &passes)?;
        }
        totals.iter_mut().zip(&sums).for_each(|(total, sums)| *total += horner(sums, &shifts));
    }
    Ok(totals)
}

/// Σ 2^shift·point.
fn horner<T: Point>(points: &[T], shifts: &[usize]) -> T::Group {
    let mut by_shift = vec![T::Group::ZERO; shifts.iter().max().map_or(0, |top| top + 1)];
    points.iter().zip(shifts).for_each(|(point, &shift)| by_shift[shift] += point);
    by_shift.iter().rfold(T::Group::ZERO, |sum, term| sum.double() + term)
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
    let sums = weighted_sums(&profile.law, [points], &mut |range| Scalars::of(range, &scalars));
    sums.ok().map(|[sum]| sum)
}

/// Σ `scalars[i]`·`points[i]`, over the shorter of the two. `None` if a point is off the curve.
pub(crate) fn msm<T: Point>(points: &[T], scalars: &[T::ScalarField]) -> Option<T::Group> {
    msm_by(&points[..points.len().min(scalars.len())], |range| scalars[range].to_vec())
}

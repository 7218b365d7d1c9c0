//! Secrets that anyone can find: small numbers, by Shanks's baby steps and giant steps.

use super::Point;
use crate::group::{Buckets, Elements};
use alloc::{format, string::String, vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{FftField, Field, PrimeField};

/// Every ratio of at most 2 to this power is found.
pub(crate) const SMALL_BITS: u32 = 24;
/// A point and its negative share their x, so each table serves for both signs.
const BABY_STEPS: usize = 1 << (SMALL_BITS / 2);
const GIANT_STEPS: usize = BABY_STEPS / 2;

/// 1 for equal points and −1 for opposite ones, on a Weierstrass curve.
pub(crate) fn sign_between<P: AffineRepr>(p: P, q: P) -> Option<i64> {
    (!p.is_zero() && p.x() == q.x()).then_some(if p == q { 1 } else { -1 })
}

/// The small multiples of one member.
pub(crate) struct Multiples<P> {
    base: P,
    /// A few bits of the x of k·`base`, with k, sorted.
    steps: Vec<(u64, i64)>,
}

impl<P: Point> Multiples<P> {
    pub(crate) fn of(base: P) -> Self {
        let multiples = progression(P::zero(), base, BABY_STEPS + 1);
        let mut steps = Vec::from_iter(multiples.iter().map(fingerprint).zip(0..));
        steps.sort_unstable();
        Self { base, steps }
    }

    /// The k with `target` = k·base, if |k| ≤ 2^[`SMALL_BITS`]. It may find one a little larger.
    pub(crate) fn find(&self, target: P) -> Option<i64> {
        let times = |k: i64| (self.base * P::ScalarField::from(k)).into_affine();
        let stride = 2 * BABY_STEPS as i64;
        let start = (target + times(stride * GIANT_STEPS as i64)).into_affine();
        let rests = progression(start, times(-stride), 2 * GIANT_STEPS + 1);
        rests.iter().zip(-(GIANT_STEPS as i64)..).find_map(|(rest, giant)| {
            let print = fingerprint(rest);
            let from = self.steps.partition_point(|step| step.0 < print);
            let babies = self.steps[from..].iter().take_while(|step| step.0 == print).take(2);
            let mut candidates = babies.flat_map(|step| [step.1, -step.1]);
            candidates.find_map(|baby| Some(giant * stride + baby).filter(|&k| times(k) == target))
        })
    }
}

fn fingerprint<P: AffineRepr>(point: &P) -> u64 {
    let lowest = point.x().and_then(|x| x.to_base_prime_field_elements().next());
    lowest.map_or(0, |lowest| lowest.into_bigint().as_ref()[0])
}

/// `start` + i·`step` for each i below `len`. It doubles the list at each round, on the lanes. Only
/// non-members can make it shorter.
fn progression<P: Point>(start: P, step: P, len: usize) -> Vec<P> {
    let (law, mut points, mut step) = (P::profile().law, vec![start], step);
    while points.len() < len {
        let (mut buckets, known) = (Buckets::new(), points.len());
        (0..known.min(len - known)).for_each(|i| buckets.push_sum([i, known]));
        buckets.push_sum([known, known]);
        let Ok(mut sums) = (law.sums)(&Elements::new(&[&points, &[step]]), &buckets) else { break };
        step = sums.pop().expect("there is a sum for each bucket");
        points.append(&mut sums);
    }
    points
}

/// Why everyone knows the secret `name`, for members P and secret·P other than the identity.
pub(crate) fn flaw<P: Point>(name: &str, [base, target]: [P; 2]) -> Option<String> {
    if let Some(k) = Multiples::of(base).find(target) {
        return Some(format!("{name} = {k}, so everyone knows it"));
    }
    // gnark's quick setups have such a tau. Two points cannot show that its powers repeat.
    let root = P::ScalarField::get_root_of_unity(4)?;
    sign_between((base * root).into_affine(), target)
        .map(|_| format!("{name} is a fourth root of unity, so everyone knows it"))
}

/// The first of `later` powers that is `first` or its negative. Then tau is a root of unity.
pub(crate) fn repeat<P: AffineRepr>(first: P, later: &[P]) -> Option<usize> {
    let x = first.x()?;
    later.iter().position(|point| point.x() == Some(x))
}

//! Checking powers is a subgroup test: each pair (Pᵢ, Pᵢ₊₁) must lie in S = {(P, τP) : P a member}.
//!
//! 1. Compress the pairs, by a chain that is certified for the quotient (E × E)/S.
//! 2. Check both halves of the remaining pairs for membership.
//! 3. Test one random sum of them with a pairing.
//!
//! Each step errs with at most half of the error allowed. If a bad pair survives step 1, then
//! either step 2 or step 3 has to miss it, and which one is settled before their coins are drawn.
//! docs/soundness.md has the proof.

use super::msm::{self, Scalars};
use super::ratio::Ratio;
use super::{Point, coins};
use crate::arch::Backend;
use crate::bounds::{self, Certified, Cofactor, Facts, Stage};
use crate::coins::Coins;
use crate::engine::{Settings, compression, pipeline};
use crate::error::Rejected;
use crate::parallel;
use crate::plan::{Costs, Method, Plan, Work};
use crate::profile::Profile;
use alloc::{vec, vec::Vec};
use ark_ff::PrimeField;

/// About what steps 2 and 3 cost for each point, in multiplications.
const LAST_STEPS_MULS: f64 = 300.0;

/// Checks that points of the curve are members, each τ times the one before.
pub(super) fn check<T: Point>(
    settings: &mut Settings,
    profile: &Profile<T>,
    ratio: &Ratio<T>,
    points: &[T],
) -> Result<(), Rejected> {
    let list = profile.list(&[points]);
    let Some(level) = coins::level(settings).filter(|_| points.len() > 2) else {
        pipeline::check_exactly(&list)?;
        let is_wrong = |&i: &usize| (!ratio.holds([points[i - 1], points[i]])).then_some(Rejected);
        return parallel::find_first(&Vec::from_iter(1..points.len()), is_wrong)
            .map_or(Ok(()), Err);
    };
    let chain = plan(profile, points.len() - 1, level, settings.method);
    let Some(mut coins) = coins::draw(settings, &list, &chain, &ratio.context) else {
        // The source has changed, and perhaps the level with it.
        return check(settings, profile, ratio, points);
    };
    if profile.facts.cofactor == Cofactor::Untrusted {
        pipeline::check_exactly(&list)?;
    }
    run(settings, profile, ratio, points, (&chain, level), &mut coins)
}

/// The three steps, on chunks that overlap by one point.
pub(super) fn run<T: Point>(
    settings: &mut Settings,
    profile: &Profile<T>,
    ratio: &Ratio<T>,
    points: &[T],
    (chain, level): (&Certified, u32),
    coins: &mut Coins,
) -> Result<(), Rejected> {
    for chunk in msm::blocks(0..points.len() - 1, chain.chunk_len()) {
        let chunk = &points[chunk.start..=chunk.end];
        let sums = compress(profile, chain, chunk, coins)?;
        let (pairs, all_points) = match &sums[..] {
            [a, b] => ([&a[..], &b[..]], profile.list(&[&a[..], &b[..]])),
            _ => (halves(chunk), profile.list(&[chunk])),
        };
        settings.check(&all_points, coins::ATTEMPT)?;
        check_ratio(profile, ratio, pairs, level, coins)?;
    }
    Ok(())
}

/// The first and the second points of all pairs.
fn halves<T>(points: &[T]) -> [&[T]; 2] {
    [&points[..points.len() - 1], &points[1..]]
}

/// What is known of (E × E)/S, whose order is h²r. Compression asks only whether that is odd.
pub(super) fn quotient(cofactor: Cofactor, r_is_odd: bool) -> Facts {
    // With an untrusted cofactor, exact tests come first and leave a quotient of exponent r.
    let h_is_odd = !matches!(cofactor, Cofactor::NoPrimeBelow(..3));
    let least_prime = if h_is_odd && r_is_odd { 3 } else { 2 };
    let cofactor = Cofactor::NoPrimeBelow(least_prime);
    Facts { cofactor, filters: Vec::new(), values_per_element: None }
}

/// The stages of compression with which the planner would start on `len` pairs.
pub(super) fn plan<T: Point>(
    profile: &Profile<T>,
    len: usize,
    level: u32,
    method: Method,
) -> Certified {
    let facts = quotient(profile.facts.cofactor, T::ScalarField::MODULUS_BIT_SIZE > 2);
    let (sum, rest) = ((profile.law.cost, 2 * size_of::<T>()), Work::in_lanes(LAST_STEPS_MULS));
    let costs = Costs::new(Backend::active(), profile.law.field, sum, rest, &[]);
    let whole = Plan::new(&facts, &costs, len, level, method).chain;
    let stages = whole.stages().iter().take_while(|stage| matches!(stage, Stage::Compress(_)));
    bounds::certify(&facts, whole.chunk_len(), stages.copied().collect(), level)
        .unwrap_or_else(Certified::exact)
}

/// Both halves of the pairs that `chain` leaves of a chunk, or no lists if it has no stage.
pub(super) fn compress<T: Point>(
    profile: &Profile<T>,
    chain: &Certified,
    chunk: &[T],
    coins: &mut Coins,
) -> Result<Vec<Vec<T>>, Rejected> {
    chain.stages().iter().try_fold(Vec::new(), |sums: Vec<Vec<T>>, stage| {
        let Stage::Compress(stage) = stage else { unreachable!("the plan keeps no other stage") };
        let pairs = if let [a, b] = &sums[..] { [&a[..], &b[..]] } else { halves(chunk) };
        let passes = compression::draw(stage, pairs[0].len(), coins);
        msm::bucket_sums(&profile.law, &pairs[..], &passes)
    })
}

/// Rounds on pairs of members, with coefficients below 2^bits ≤ r. One is enough unless r is small.
fn check_ratio<T: Point>(
    profile: &Profile<T>,
    ratio: &Ratio<T>,
    pairs: [&[T]; 2],
    level: u32,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    let bits = level.min(T::ScalarField::MODULUS_BIT_SIZE - 1) as usize;
    for _ in 0..(level as usize).div_ceil(bits) {
        let sums = msm::weighted_sums(&profile.law, pairs, &mut |range| {
            let mut limbs = vec![0; range.len() * bits.div_ceil(64)];
            limbs.chunks_mut(bits.div_ceil(64)).for_each(|k| coins::fill(k, bits, coins));
            Scalars { limbs, bits }
        })?;
        if !ratio.holds(sums.map(Into::into)) {
            return Err(Rejected);
        }
    }
    Ok(())
}

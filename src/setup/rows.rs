//! Checking powers is a subgroup test. Cut the list into rows of w points that overlap by one: each
//! must lie in S = {(P, τP, …, τ^(w−1)·P) : P a member}.
//!
//! 1. Compress the rows, by a chain that is certified for the quotient E^w/S.
//! 2. Check all points of the remaining rows for membership.
//! 3. Test one random sum of them with a pairing.
//!
//! Each step errs with at most half of the error allowed. If a bad row survives step 1, then
//! either step 2 or step 3 has to miss it, and which one is settled before their coins are drawn.
//! docs/soundness.md has the proof.

use super::msm::{self, Scalars};
use super::ratio::Ratio;
use super::table::Table;
use super::{Point, coins};
use crate::arch::Backend;
use crate::bounds::{self, Certified, Cofactor, Facts, Stage};
use crate::coins::Coins;
use crate::engine::{Settings, blocks, compression, pipeline};
use crate::error::Rejected;
use crate::parallel;
use crate::plan::{Costs, Method, Plan, Work};
use crate::profile::Profile;
use alloc::vec::Vec;
use ark_ec::CurveGroup;
use ark_ff::PrimeField;

/// About what steps 2 and 3 cost for each point, in multiplications.
const LAST_STEPS_MULS: f64 = 200.0;
const EXACT_PAIRS_PER_JOB: usize = 16;

/// Wide rows overlap less, and are read from memory in one piece; many rows compress better. From
/// 2^12 to 2^20 points of BN254, 5 is as fast as any width.
pub(super) fn width_for(len: usize) -> usize {
    if len < 256 { 2 } else { 5 }
}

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
        return check_each_pair(ratio, points);
    };
    let rows = Table::overlapping(points, width_for(points.len()));
    let chain = plan(profile, rows, level, settings.method);
    let Some(mut coins) = coins::draw(settings, &list, &chain, &ratio.context) else {
        // The source has changed, and perhaps the level with it.
        return check(settings, profile, ratio, points);
    };
    if profile.facts.cofactor == Cofactor::Untrusted {
        pipeline::check_exactly(&list)?;
    }
    run(settings, profile, ratio, rows, (&chain, level), &mut coins)
}

fn check_each_pair<T: Point>(ratio: &Ratio<T>, points: &[T]) -> Result<(), Rejected> {
    let jobs = blocks(points.len().saturating_sub(1), EXACT_PAIRS_PER_JOB);
    let wrong = parallel::find_first(&jobs, |job| {
        job.clone().find(|&i| !ratio.holds([points[i], points[i + 1]]))
    });
    wrong.map_or(Ok(()), |_| Err(Rejected))
}

/// The three steps, on each chunk of rows.
pub(super) fn run<T: Point>(
    settings: &mut Settings,
    profile: &Profile<T>,
    ratio: &Ratio<T>,
    rows: Table<'_, T>,
    (chain, level): (&Certified, u32),
    coins: &mut Coins,
) -> Result<(), Rejected> {
    for chunk in blocks(rows.len(), chain.chunk_len()) {
        let chunk = rows.part(chunk);
        let sums = compress(profile, chain, chunk, coins)?;
        let left = sums.as_ref().map_or(chunk, |sums| Table::side_by_side(sums, rows.width));
        settings.check(&profile.list(&[left.points]), coins::ATTEMPT)?;
        check_ratio(profile, ratio, left, level, coins)?;
    }
    Ok(())
}

/// What is known of E^w/S, whose order is h^w·r^(w−1). Compression asks only whether that is odd.
pub(super) fn quotient(cofactor: Cofactor, r_is_odd: bool) -> Facts {
    // With an untrusted cofactor, exact tests come first and leave a quotient of exponent r.
    let h_is_odd = !matches!(cofactor, Cofactor::NoPrimeBelow(..3));
    let least_prime = if h_is_odd && r_is_odd { 3 } else { 2 };
    let cofactor = Cofactor::NoPrimeBelow(least_prime);
    Facts { cofactor, filters: Vec::new(), values_per_element: None }
}

/// The stages of compression with which the planner would start on these rows.
pub(super) fn plan<T: Point>(
    profile: &Profile<T>,
    rows: Table<'_, T>,
    level: u32,
    method: Method,
) -> Certified {
    let facts = quotient(profile.facts.cofactor, T::ScalarField::MODULUS_BIT_SIZE > 2);
    plan_for(&facts, profile, rows.len(), rows.width, level, method)
}

/// The same for `len` rows of `width` points, and for any quotient.
pub(super) fn plan_for<T: Point>(
    facts: &Facts,
    profile: &Profile<T>,
    len: usize,
    width: usize,
    level: u32,
    method: Method,
) -> Certified {
    let (sum, rest) = ((profile.law.cost, size_of::<T>()), Work::in_lanes(LAST_STEPS_MULS));
    let costs = Costs::new(Backend::active(), profile.law.field, sum, rest, &[]);
    let whole = Plan::new(facts, &costs.of_rows(width), len, level, method).chain;
    let stages = whole.stages().iter().take_while(|stage| matches!(stage, Stage::Compress(_)));
    bounds::certify(facts, whole.chunk_len(), stages.copied().collect(), level)
        .unwrap_or_else(Certified::exact)
}

/// The rows that `chain` leaves of a chunk, side by side; `None` if it has no stage.
pub(super) fn compress<T: Point>(
    profile: &Profile<T>,
    chain: &Certified,
    chunk: Table<'_, T>,
    coins: &mut Coins,
) -> Result<Option<Vec<T>>, Rejected> {
    chain.stages().iter().try_fold(None, |sums: Option<Vec<T>>, stage| {
        let Stage::Compress(stage) = stage else { unreachable!("the plan keeps no other stage") };
        let rows = sums.as_ref().map_or(chunk, |sums| Table::side_by_side(sums, chunk.width));
        let mut wave = compression::wave(stage, rows.len(), coins);
        if rows.width == 1 {
            wave.skip_identities(&profile.list(&[rows.points]));
        }
        rows.bucket_sums(&profile.law, &wave).map(Some)
    })
}

/// Rounds on rows of members, with coefficients below 2^bits ≤ r. One is enough unless r is small.
/// A round leaves one row. If that is no pair, its pairs go the same way, with half of the error.
fn check_ratio<T: Point>(
    profile: &Profile<T>,
    ratio: &Ratio<T>,
    rows: Table<'_, T>,
    level: u32,
    coins: &mut Coins,
) -> Result<(), Rejected> {
    let level = level + u32::from(rows.width > 2);
    let bits = level.min(T::ScalarField::MODULUS_BIT_SIZE - 1) as usize;
    for _ in 0..(level as usize).div_ceil(bits) {
        let row = msm::weighted_sum(&profile.law, rows, &mut |range| {
            Scalars::random(range.len(), bits, coins)
        })?;
        match T::Group::normalize_batch(&row)[..] {
            [a, b] => ratio.holds([a, b]).then_some(()).ok_or(Rejected)?,
            ref row => check_ratio(profile, ratio, Table::overlapping(row, 2), level, coins)?,
        }
    }
    Ok(())
}

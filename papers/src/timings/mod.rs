//! The tables that are timed, on one thread. Contestants take turns, and each keeps its best run.

pub mod bandersnatch;
pub mod batch;
pub mod chains;
pub mod membership;

use std::hint::black_box;
use std::iter::successors;
use std::time::{Duration, Instant};

use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::UniformRand;

const LEAST_TURNS: usize = 5;
/// These two are for each contestant.
const LEAST_TIME: Duration = Duration::from_millis(80);
const ENOUGH_TIME: Duration = Duration::from_millis(250);
/// The papers go no further.
const LARGEST_LOG: u32 = 24;

/// A number of elements, and the work on them.
type Contestant<'a> = (usize, &'a dyn Fn());
/// The same, with its inputs.
type Job = (usize, Box<dyn Fn()>);

/// Microseconds per element for each contestant.
fn race_all(contestants: &[Contestant]) -> Vec<f64> {
    let (mut best, begun, mut turns) = (vec![f64::INFINITY; contestants.len()], Instant::now(), 0);
    let is_before = |limit: Duration| begun.elapsed() < limit * contestants.len() as u32;
    while is_before(LEAST_TIME) || turns < LEAST_TURNS && is_before(ENOUGH_TIME) {
        for (best, (elements, work)) in best.iter_mut().zip(contestants) {
            let start = Instant::now();
            work();
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / *elements as f64);
        }
        turns += 1;
    }
    best
}

fn race<const N: usize>(contestants: [Contestant; N]) -> [f64; N] {
    race_all(&contestants).try_into().expect("each has a time")
}

/// One race for the jobs of several curves, so that a drifting clock favours none.
fn race_curves(curves: &[Vec<Job>]) -> Vec<Vec<f64>> {
    let all: Vec<Contestant> = curves.iter().flatten().map(|(n, work)| (*n, &**work)).collect();
    let mut times = race_all(&all).into_iter();
    curves.iter().map(|jobs| times.by_ref().take(jobs.len()).collect()).collect()
}

fn job<R>(elements: usize, work: impl Fn() -> R + 'static) -> Job {
    (elements, Box::new(move || drop(black_box(work()))))
}

/// Multiplications of one point, by enough scalars that no branch predictor learns them.
fn multiplications<K: UniformRand + 'static, R>(mul: impl Fn(&K) -> R + 'static) -> Job {
    let scalars = random(16);
    job(scalars.len(), move || each(&scalars, &mul)())
}

/// The MSM of arkworks.
fn msm<P: AffineRepr>(len: usize) -> Job {
    let (points, scalars) = (members::<P>(len), random(len));
    job(len, move || P::Group::msm_unchecked(&points, &scalars))
}

/// Microseconds for one call.
fn time<R>(work: impl Fn() -> R) -> f64 {
    race([(1, &|| drop(black_box(work())))])[0]
}

/// A contestant's work: `work` on every input.
fn each<T, R>(inputs: &[T], work: impl Fn(&T) -> R) -> impl Fn() {
    move || inputs.iter().for_each(|input| drop(black_box(work(input))))
}

/// Three significant digits.
fn figure(x: f64) -> String {
    let decimals = 2 - x.log10().floor() as i32;
    let scale = 10_f64.powi(decimals);
    format!("{:.*}", decimals.max(0) as usize, (x * scale).round() / scale)
}

/// The largest input, as a power of two. The default keeps a table to seconds.
fn max_log(default: u32) -> u32 {
    let log = std::env::var("MAX_LOG").ok().and_then(|log| log.parse().ok());
    log.unwrap_or(default).clamp(5, LARGEST_LOG)
}

fn random<T: UniformRand>(len: usize) -> Vec<T> {
    let mut rng = ark_std::test_rng();
    (0..len).map(|_| T::rand(&mut rng)).collect()
}

/// Distinct members.
fn members<P: AffineRepr>(len: usize) -> Vec<P> {
    let step = (P::generator() * random::<P::ScalarField>(1)[0]).into_affine();
    let walk = successors(Some(step.into_group()), |p| Some(*p + step));
    P::Group::normalize_batch(&walk.take(len).collect::<Vec<_>>())
}

#[test]
fn a_figure_has_three_digits() {
    assert_eq!([0.07912, 1.0, 12.345, 25120.6].map(figure), ["0.0791", "1.00", "12.3", "25100"]);
}

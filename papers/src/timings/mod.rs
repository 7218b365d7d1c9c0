//! The tables that are timed, on one thread. Contestants take turns, and each keeps its best run.

pub mod bandersnatch;
pub mod batch;
pub mod chains;
pub mod membership;

use std::hint::black_box;
use std::iter::successors;
use std::time::{Duration, Instant};

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::UniformRand;

const LEAST_TURNS: usize = 3;
const LEAST_TIME: Duration = Duration::from_millis(100);
const ENOUGH_TIME: Duration = Duration::from_millis(500);
/// The papers go no further.
const LARGEST_LOG: u32 = 24;

/// Microseconds per element for each contestant, given as its number of elements and its work.
fn race<const N: usize>(contestants: [(usize, &dyn Fn()); N]) -> [f64; N] {
    let (mut best, begun, mut turns) = ([f64::INFINITY; N], Instant::now(), 0);
    while begun.elapsed() < LEAST_TIME || turns < LEAST_TURNS && begun.elapsed() < ENOUGH_TIME {
        for (best, (elements, work)) in best.iter_mut().zip(&contestants) {
            let start = Instant::now();
            work();
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / *elements as f64);
        }
        turns += 1;
    }
    best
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

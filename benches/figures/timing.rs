//! Timing on a noisy machine: contestants take turns, and each keeps its best run.

use std::time::{Duration, Instant};

/// However long they take, since the first turn pays for fresh pages.
const LEAST_TURNS: usize = 3;
const ENOUGH_TURNS: usize = 5;
const LEAST_TIME: Duration = Duration::from_millis(700);
const ENOUGH_TIME: Duration = Duration::from_secs(4);

/// Microseconds per element for each contestant, given as its number of elements and its work.
pub fn race<const N: usize>(contestants: [(usize, &dyn Fn()); N]) -> [f64; N] {
    let (mut best, begun, mut turns) = ([f64::INFINITY; N], Instant::now(), 0);
    while turns < LEAST_TURNS
        || begun.elapsed() < LEAST_TIME
        || turns < ENOUGH_TURNS && begun.elapsed() < ENOUGH_TIME
    {
        for (best, (elements, work)) in best.iter_mut().zip(&contestants) {
            let start = Instant::now();
            work();
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / *elements as f64);
        }
        turns += 1;
    }
    best
}

/// Like [`race`], but the median of five turns. Runs on several threads differ too much to judge
/// by the best.
pub fn median_race<const N: usize>(contestants: [(usize, &dyn Fn()); N]) -> [f64; N] {
    let time = |(elements, work): (usize, &dyn Fn())| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6 / elements as f64
    };
    let turns = [(); ENOUGH_TURNS].map(|()| contestants.map(time));
    std::array::from_fn(|contestant| {
        let mut times = turns.map(|turn| turn[contestant]);
        times.sort_by(f64::total_cmp);
        times[ENOUGH_TURNS / 2]
    })
}

/// Three significant digits, which is more than the noise allows.
pub fn figure(value: f64) -> String {
    let decimals = 2 - value.log10().floor().max(-6.0) as i32;
    let unit = 10_f64.powi(-decimals);
    format!("{:.*}", decimals.max(0) as usize, (value / unit).round() * unit)
}

pub fn row(name: &str, figures: &[f64]) {
    println!("| {name} | {} |", Vec::from_iter(figures.iter().copied().map(figure)).join(" | "));
}

pub fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The largest batch, as a power of two, unless `MAX_LOG` lowers it.
pub fn max_log(default: u32) -> u32 {
    std::env::var("MAX_LOG").ok().and_then(|log| log.parse().ok()).unwrap_or(default).min(default)
}

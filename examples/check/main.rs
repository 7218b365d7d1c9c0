//! Checks a batch beside arkworks, then plants a bad point in it.
//!
//! ```text
//! cargo run --release --example check            # made-up points
//! cargo run --release --example check -- FILE    # an arkworks vector
//! ```
//!
//! With `--features formats`, FILE may be a KZG `trusted_setup.txt` too.

mod files;

use ark_bls12_381::{Fq, Fr, G1Affine, G1Projective};
use ark_ec::{AffineRepr, CurveGroup};
use batch_subgroup::{Checker, Element, check};
use std::process::ExitCode;
use std::time::Instant;

const POINTS: usize = 1 << 16;
/// arkworks is timed on at most this many points.
const SAMPLE: usize = 2048;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [] => Ok(demonstrate()),
        [path] => files::check_file(path.as_ref()).map_err(|why| format!("{path:?}: {why}")),
        _ => Err("usage: check [FILE]".to_owned()),
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(why) => {
            eprintln!("{why}");
            ExitCode::from(2)
        }
    }
}

fn demonstrate() -> bool {
    let step = G1Affine::generator() * Fr::from(u128::MAX);
    let walk: Vec<_> =
        std::iter::successors(Some(step), |p| Some(*p + step)).take(POINTS).collect();
    let mut points = G1Projective::normalize_batch(&walk);
    println!("Checking that points lie in the subgroup of prime order.");
    let accepted = report("BLS12-381 G1", &points);

    println!(
        "\nChecking them again, after moving point 12345 out of the subgroup but not off the curve:"
    );
    points[12345] = (points[12345] + G1Affine::new_unchecked(Fq::from(0), Fq::from(2))).into();
    accepted && !time(&points)
}

/// Prints the plan, the verdict and the times. Returns whether the points are valid.
fn report<P: AffineRepr + Element>(group: &str, points: &[P]) -> bool {
    let bits = Checker::new().plan::<P>(points.len()).error_bits();
    println!("{group}, {} points", points.len());
    if bits.is_finite() {
        println!(
            "  plan      add the points up at random, and test only a few sums\n  \
             risk      a bad point is missed with probability at most 2^-{}",
            bits.floor()
        );
    } else {
        println!("  plan      test each point, which cannot miss a bad one");
    }
    time(points)
}

fn time<P: AffineRepr + Element>(points: &[P]) -> bool {
    let start = Instant::now();
    let verdict = check(points);
    let ours = start.elapsed();
    match verdict {
        Ok(()) => println!("  verdict   valid, in {ours:.1?}"),
        Err(why) => println!("  verdict   refused, in {ours:.1?}: {why}"),
    }
    if verdict.is_ok() && !points.is_empty() {
        let start = Instant::now();
        let sample = points.iter().take(SAMPLE).filter(|point| point.check().is_ok()).count();
        let theirs = start.elapsed().mul_f64(points.len() as f64 / sample.max(1) as f64);
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "  arkworks  {theirs:.1?} one by one (from {sample} points): {ratio:.1} times as long"
        );
    }
    verdict.is_ok()
}

//! The command `vectors`.

use std::io::Write;

use num_traits::One;

use super::find::{Candidates, GROUPS, condition_gcd, glv_eigenvalue, without_twist};
use super::notation::{self, polynomial, starts_with_plus};
use crate::Outcome;
use crate::family::Curve;
use crate::integers::parse;
use crate::two_chains::outer::{Inner, smallest_lifts};

pub const FAMILIES: &str = "bls12, bls24, bls48, bn, kss16, kss18, bw6, bw13 or bw19";
const ALWAYS_SHOWN: usize = 4;
/// Enough for several BW6 curves on a seed of 64 bits.
const BW6_NORM_BOUND: i64 = 2000;

fn curve(family: &str, seed: &str) -> Result<Curve, String> {
    let z = &parse(seed)?;
    match family {
        "bls12" => Curve::bls(12, z),
        "bls24" => Curve::bls(24, z),
        "bls48" => Curve::bls(48, z),
        "bn" => Curve::bn(z),
        "kss16" => Curve::kss16(z),
        "kss18" => Curve::kss18(z),
        "bw13" => Curve::bw(13, z),
        "bw19" => Curve::bw(19, z),
        "bw6" => {
            Curve::bls(12, z)?;
            let lift = smallest_lifts(Inner::Bls12, z, BW6_NORM_BOUND).next();
            lift.ok_or("no small cofactors give a BW6 curve on this seed")?.curve(Inner::Bls12, z)
        }
        _ => Err(format!("unknown family {family:?}: use {FAMILIES}")),
    }
}

pub fn run(family: &str, seed: &str, out: &mut impl Write) -> Outcome {
    let curve = curve(family, seed)?;
    writeln!(out, "z = {:#x}, and q has {} bits", curve.seed, curve.q.bits())?;
    for group in GROUPS {
        let candidates = Candidates::new(&curve, group);
        let mut vectors = candidates.by_length(candidates.last_v());
        vectors.retain(|vector| starts_with_plus(vector, &curve));
        let mut any_passed = false;
        for (rank, vector) in vectors.iter().enumerate() {
            if any_passed && rank >= ALWAYS_SHOWN {
                break;
            }
            let gcd = condition_gcd(&curve, group, vector);
            any_passed |= gcd.is_one();
            if gcd.is_one() || rank < ALWAYS_SHOWN {
                let verdict = if gcd.is_one() { "passes" } else { "FAILS" };
                let form = notation::vector(vector, &curve);
                writeln!(out, "{group:?}  {form:32}  gcd {gcd}, {verdict}")?;
            }
        }
        if !any_passed {
            let v = candidates.last_v();
            writeln!(out, "{group:?}  none passes within {v} times the least squared length")?;
        }
    }
    if let Some(eigenvalue) = glv_eigenvalue(&curve) {
        writeln!(out, "On G1, phi multiplies by {}.", polynomial(&eigenvalue, &curve))?;
    }
    if let Some(test) = without_twist(&curve) {
        let b = polynomial(&test.b, &curve);
        writeln!(out, "On G2, pi^{}(Q) = ({b}) * tau(Q) passes too.", test.i)?;
        writeln!(out, "Every test of G2 also needs the trace of Q to be zero.")?;
    }
    Ok(())
}

//! Algorithms 1 to 3 in Dai, Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2
//! and GT on pairing-friendly curves".

use std::io::Write;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use crate::Outcome;
use crate::family::Curve;
use crate::integers::parse;
use crate::lattice::{Lattice, Vector, nearest_quotient, squared_norm};

/// The search ends at this multiple of the shortest length.
const MAX_STRETCH: u32 = 4;
const ALWAYS_SHOWN: usize = 4;
/// A smaller seed is no use as a base: its digits would hide the pattern.
const MIN_BASE_BITS: u64 = 5;

#[derive(Clone, Copy, Debug)]
pub enum Group {
    G1,
    G2,
    GT,
}

pub fn run(family: &str, seed: &str, out: &mut impl Write) -> Outcome {
    let curve = match family {
        "bls12" => Curve::bls12(&parse(seed)?)?,
        "bn" => Curve::bn(&parse(seed)?)?,
        _ => return Err(format!("unknown family {family:?}: use bls12 or bn").into()),
    };
    writeln!(out, "z = {:#x}", curve.seed)?;
    for group in [Group::G1, Group::G2, Group::GT] {
        let mut any_passed = false;
        for (rank, vector) in by_length(&curve, group).iter().enumerate() {
            if any_passed && rank >= ALWAYS_SHOWN {
                break;
            }
            let gcd = condition_gcd(&curve, group, vector);
            any_passed |= gcd.is_one();
            if gcd.is_one() || rank < ALWAYS_SHOWN {
                let verdict = if gcd.is_one() { "passes" } else { "FAILS" };
                let form = in_terms_of_seed(vector, &curve.seed);
                writeln!(out, "{group:?}  {form:32}  gcd {gcd}, {verdict}")?;
            }
        }
        if !any_passed {
            writeln!(out, "{group:?}  none passes within {MAX_STRETCH} times the shortest length")?;
        }
    }
    let eigenvalue = polynomial_in(&cube_root_of_unity(&curve), &curve.seed);
    Ok(writeln!(out, "On G1, phi multiplies by {eigenvalue}.")?)
}

/// q^8, since q has order 12 modulo r.
fn cube_root_of_unity(curve: &Curve) -> BigInt {
    let power = curve.q.pow(8);
    &power - nearest_quotient(&power, &curve.r) * &curve.r
}

/// The vectors that annihilate the group, one of each pair v and -v. Ties go to the lower degree.
pub fn by_length(curve: &Curve, group: Group) -> Vec<Vector> {
    let lattice = match group {
        Group::G1 => Lattice::vanishing_at(&cube_root_of_unity(curve), &curve.r, 2),
        Group::G2 | Group::GT => Lattice::vanishing_at(&curve.q, &curve.r, 4),
    };
    let mut vectors = lattice.short_vectors(MAX_STRETCH);
    vectors.retain(|vector| {
        let leading_digit = vector.iter().find_map(|entry| digits(entry, &curve.seed).pop());
        leading_digit.is_some_and(|digit| digit.is_positive())
    });
    vectors.sort_by_cached_key(|vector| {
        (squared_norm(vector), vector.iter().rposition(|entry| !entry.is_zero()))
    });
    vectors
}

/// 1 proves that the test by `vector` accepts members only.
pub fn condition_gcd(curve: &Curve, group: Group, vector: &[BigInt]) -> BigInt {
    let (kernel_multiple, cofactor) = match group {
        Group::G1 => (resultant(vector, &-BigInt::one(), &BigInt::one()), &curve.h1),
        Group::G2 => (resultant(vector, &curve.trace, &curve.q), &curve.h2),
        Group::GT => (vector.iter().rfold(BigInt::zero(), |sum, c| sum * &curve.q + c), &curve.ht),
    };
    (kernel_multiple / &curve.r).gcd(cofactor)
}

/// The resultant with x^2 - trace * x + degree, the endomorphism's characteristic polynomial.
fn resultant(vector: &[BigInt], trace: &BigInt, degree: &BigInt) -> BigInt {
    let (a, b) = vector.iter().rfold((BigInt::zero(), BigInt::zero()), |(a, b), coefficient| {
        (coefficient - &b * degree, a + b * trace)
    });
    &a * &a + &a * &b * trace + &b * &b * degree
}

/// Balanced digits in base z, lowest first; none for zero.
fn digits(n: &BigInt, z: &BigInt) -> Vector {
    let mut digits = vec![];
    let mut rest = n.clone();
    while !rest.is_zero() {
        let quotient =
            if z.bits() < MIN_BASE_BITS { BigInt::zero() } else { nearest_quotient(&rest, z) };
        digits.push(rest - &quotient * z);
        rest = quotient;
    }
    digits
}

fn polynomial_in(n: &BigInt, z: &BigInt) -> String {
    let mut text = String::new();
    for (degree, digit) in digits(n, z).iter().enumerate().rev().filter(|(_, d)| !d.is_zero()) {
        text += if digit.is_negative() { "-" } else { "+" };
        if degree == 0 || !digit.magnitude().is_one() {
            text += &digit.magnitude().to_string();
        }
        match degree {
            0 => {}
            1 => text += "z",
            _ => text += &format!("z^{degree}"),
        }
    }
    if text.is_empty() { "0".into() } else { text.trim_start_matches('+').into() }
}

fn in_terms_of_seed(vector: &[BigInt], z: &BigInt) -> String {
    let entries: Vec<_> = vector.iter().map(|entry| polynomial_in(entry, z)).collect();
    format!("({})", entries.join(", "))
}

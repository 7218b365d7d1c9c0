//! Writes integers as polynomials in the seed.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use crate::family::Curve;
use crate::integers::balanced_digits;

/// A smaller seed is no use as a base: its digits would hide the pattern.
const MIN_BASE_BITS: u64 = 5;

/// The coefficients, lowest first, and the least denominator that the family needs for them.
fn in_seed(n: &BigInt, curve: &Curve) -> (Vec<BigInt>, BigInt) {
    if curve.seed.bits() < MIN_BASE_BITS {
        return (Vec::from_iter((!n.is_zero()).then(|| n.clone())), BigInt::one());
    }
    let denominator = BigInt::from(match curve.k {
        6 => 3,
        16 => 8750,
        18 => 343,
        _ => 1,
    });
    let digits = balanced_digits(&(n * &denominator), &curve.seed);
    let common = digits.iter().fold(denominator.clone(), |common, digit| common.gcd(digit));
    (digits.iter().map(|digit| digit / &common).collect(), denominator / common)
}

/// Holds for one of each pair v and −v.
pub fn starts_with_plus(vector: &[BigInt], curve: &Curve) -> bool {
    let leading_digit = vector.iter().find_map(|entry| in_seed(entry, curve).0.pop());
    leading_digit.is_some_and(|digit| digit.is_positive())
}

pub fn polynomial(n: &BigInt, curve: &Curve) -> String {
    let (digits, denominator) = in_seed(n, curve);
    let mut text = String::new();
    for (degree, digit) in digits.iter().enumerate().rev().filter(|(_, d)| !d.is_zero()) {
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
    let text = text.trim_start_matches('+');
    match digits.iter().filter(|digit| !digit.is_zero()).count() {
        0 => "0".into(),
        _ if denominator.is_one() => text.into(),
        1 => format!("{text}/{denominator}"),
        _ => format!("({text})/{denominator}"),
    }
}

/// Up to sign. A long run of zeros at the end is left out.
pub fn vector(vector: &[BigInt], curve: &Curve) -> String {
    let sign = if starts_with_plus(vector, curve) { 1 } else { -1 };
    let mut entries: Vec<_> = vector.iter().map(|c| polynomial(&(c * sign), curve)).collect();
    let used = vector.iter().rposition(|entry| !entry.is_zero()).map_or(0, |last| last + 1);
    if entries.len() > used + 3 {
        entries.splice(used.., ["0, ...".into()]);
    }
    format!("({})", entries.join(", "))
}

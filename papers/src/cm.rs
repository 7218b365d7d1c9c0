//! The orders of the curves over a prime field that have a given discriminant.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::arithmetic::{PrimeField, sqrt};
use crate::integers::exact_sqrt;

/// t and y with t² + d·y² = 4q, by Cornacchia's method. −d is 0 or 1 modulo 4.
fn norm_equation(q: &BigInt, d: u32) -> Option<(BigInt, BigInt)> {
    let minus_d = PrimeField::new(q).element(&-BigInt::from(d));
    let root = sqrt(minus_d, &mut ark_std::test_rng())?.value();
    let root = if root.is_odd() == d.is_odd() { root } else { q - root };
    let four_q: BigInt = q * 4;
    let (mut larger, mut t): (BigInt, _) = (q * 2, root);
    while &t * &t > four_q {
        (larger, t) = (t.clone(), larger % t);
    }
    let (square, rest) = (four_q - &t * &t).div_rem(&d.into());
    Some((t, exact_sqrt(&square).filter(|_| rest == BigInt::ZERO)?))
}

/// The orders of the ordinary curves over F_q with complex multiplication by −d, each followed by
/// that of its quadratic twist.
pub fn orders(q: &BigInt, d: u32) -> Vec<BigInt> {
    let traces = norm_equation(q, d).map_or(vec![], |(t, y)| match d {
        3 => vec![(&t + &y * 3) / 2, (&t - &y * 3) / 2, t],
        4 => vec![y * 2, t],
        _ => vec![t],
    });
    traces.iter().flat_map(|t| [q + 1 - t, q + 1 + t]).collect()
}

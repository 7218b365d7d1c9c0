//! Section 4.4: the two final exponentiations, which only have to tell whether a power is 1.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::arithmetic::{Field, Fp};
use crate::integers::{Digits, balanced_digits};

/// The paper's width for a long exponent.
const WINDOW: u32 = 4;

/// x^n for n > 0, by sliding windows.
fn by_windows(x: Fp, n: &BigInt, width: u32) -> Fp {
    let digits = Digits::Unsigned(width).of(n);
    let mut odd_powers = vec![x];
    if width > 1 {
        let square = x.square();
        let largest = digits.iter().max().map_or(0, |&digit| digit as usize / 2);
        (0..largest).for_each(|i| odd_powers.push(odd_powers[i] * square));
    }
    digits.iter().rev().fold(x.small(1), |power, &digit| match digit {
        0 => power.square(),
        _ => power.square() * odd_powers[digit as usize / 2],
    })
}

/// x^|z|, by the width that takes the fewest operations. The paper does not print its chains.
pub fn by_seed(x: Fp, seed: &BigInt) -> Fp {
    let n = seed.abs();
    let cost = |&width: &u32| {
        let digits = Digits::Unsigned(width).of(&n);
        let table = digits.iter().max().map_or(0, |&digit| digit as usize / 2);
        digits.len()
            + digits.iter().filter(|&&digit| digit != 0).count()
            + table
            + usize::from(width > 1)
    };
    by_windows(x, &n, (1..=WINDOW).min_by_key(cost).expect("the range is not empty"))
}

pub fn is_one_by_windows(x: Fp, exponent: &BigInt) -> bool {
    by_windows(x, exponent, WINDOW) == x.small(1)
}

/// For x ≠ 0 and an exponent with small digits in the base |z|, as in Table 4. The negative digits
/// go to the other side of the equation, so nothing is inverted.
pub fn is_one_by_seed(x: Fp, exponent: &BigInt, seed: &BigInt) -> bool {
    let digits = balanced_digits(exponent, &seed.abs());
    let mut powers = vec![x];
    (1..digits.len()).for_each(|i| powers.push(by_seed(powers[i - 1], seed)));
    let side = |sign: i8| {
        let with_digit = |digit: i8| {
            let terms = powers.iter().zip(&digits).filter(|(_, d)| **d == (sign * digit).into());
            terms.fold(x.small(1), |product, (&power, _)| product * power)
        };
        let cubed = with_digit(3);
        (cubed * with_digit(2)).square() * cubed * with_digit(1)
    };
    assert!(digits.iter().all(|digit| digit.bits() <= 2), "Table 4 has no digit above 3");
    side(1) == side(-1)
}

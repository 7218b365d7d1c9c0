//! The sums S_j = Σ c_ij·P_i of Step 2 of the paper's Algorithm 1.
//!
//! Claim: if the c_ij are independent and uniform in a set of m ≤ p consecutive integers, a list
//! with a bad element gives n members with probability at most m^−n.
//! Proof: fix all coefficients of a round but the bad element's. Two values that both put S_j in
//! the subgroup would differ by less than p and annihilate the element's class, whose order is at
//! least p. So at most one of the m values does.
//!
//! Coefficients a + bω, with a and b among p consecutive integers, give m = p² where p is inert in
//! Z\[ω\]. A difference of two has a norm of at most 3(p − 1)², which annihilates the class. If
//! every other prime of the cofactor is larger, p divides the norm, hence the difference, which is
//! zero.
//!
//! A coefficient is made of independent digits. Each digit position of each round is a *row*, with
//! the sum Σ d_i·P_i. Several rows share a pass: an element's digits, read as one number, are its
//! slot, and the rows come out of the B buckets in about 2B additions.

use super::buckets::{Pass, Slot, joined_bucket_sums, weighted_sum};
use crate::coins::Coins;
use crate::error::Rejected;
use crate::group::{AddPairs, Summand};
use crate::parts::{self, Parts};
use crate::plan::{Coefficients, Digits, Evaluation, Rounds};
use alloc::{vec, vec::Vec};

/// Passes run together, sharing inversions, until their slots take about this much memory.
const SLOTS_AT_ONCE: usize = 1 << 21;

/// The sum of each round. `rotation` is the action of ω.
pub(crate) fn sums<T: Summand>(
    add_pairs: AddPairs<T>,
    rotation: Option<fn(&T) -> T>,
    rounds: &Rounds,
    elements: &Parts<'_, T>,
    coins: &mut Coins,
) -> Result<Vec<T>, Rejected> {
    let rows = match rounds.evaluation {
        Evaluation::Pippenger { .. } => rows_by_buckets(add_pairs, rounds, elements, coins)?,
        Evaluation::Straus => rows_by_table(add_pairs, rounds, &elements.concat(), coins)?,
    };
    // Horner's rule, on all rounds at once. The first rows are the top digits.
    let mut positions = rows.chunks(rounds.count);
    let top = positions.next().expect("a coefficient has a digit").to_vec();
    positions.try_fold(top, |sums, position| match rounds.coefficients {
        Coefficients::Integers => {
            weighted_sum(add_pairs, &[(rounds.digits.base(), &sums), (1, position)])
        }
        Coefficients::Eisenstein => {
            let rotated: Vec<T> =
                sums.iter().map(rotation.expect("the profile allowed ω")).collect();
            weighted_sum(add_pairs, &[(1, &rotated), (1, position)])
        }
    })
}

/// For each of `count` elements, a uniform number of `width` digits.
fn draw(digits: Digits, width: u32, count: usize, coins: &mut Coins) -> Vec<Slot> {
    let least = digits.least(width);
    coins.uniform_values(count, digits.base().pow(width), |value| least + value as Slot)
}

/// Straus's method: each row adds up one entry from each element's table of multiples.
fn rows_by_table<T: Summand>(
    add_pairs: AddPairs<T>,
    rounds: &Rounds,
    elements: &[T],
    coins: &mut Coins,
) -> Result<Vec<T>, Rejected> {
    let mut table = vec![elements.to_vec()];
    for last in 0..rounds.digits.greatest(1) - 1 {
        table.push(weighted_sum(add_pairs, &[(1, &table[last]), (1, elements)])?);
    }
    let row = |_| {
        let mut slots = vec![0; table.len() * elements.len()];
        for (i, digit) in draw(rounds.digits, 1, elements.len(), coins).into_iter().enumerate() {
            if digit != 0 {
                slots[(digit.unsigned_abs() as usize - 1) * elements.len() + i] = digit.signum();
            }
        }
        Pass { elements: parts::borrowed(&table), slots, buckets: 1 }
    };
    joined_bucket_sums(add_pairs, &(0..rounds.rows()).map(row).collect::<Vec<_>>())
}

/// Pippenger's method. With one digit of base 2 or 3 in a pass, it is a plain sum.
fn rows_by_buckets<T: Summand>(
    add_pairs: AddPairs<T>,
    rounds: &Rounds,
    elements: &Parts<'_, T>,
    coins: &mut Coins,
) -> Result<Vec<T>, Rejected> {
    let (digits, count) = (rounds.digits, parts::len(elements));
    let widths: Vec<u32> = rounds.pass_widths().collect();
    let mut by_digit = Vec::new();
    for widths in widths.chunks(SLOTS_AT_ONCE.div_ceil(count.max(1))) {
        let pass = |&width: &u32| Pass {
            elements: elements.to_vec(),
            slots: draw(digits, width, count, coins),
            buckets: digits.greatest(width),
        };
        let buckets = joined_bucket_sums(add_pairs, &widths.iter().map(pass).collect::<Vec<_>>())?;
        by_digit.extend(fold(add_pairs, digits, widths.to_vec(), buckets)?);
    }
    // Each row now has a bucket for each digit d > 0, and wants Σ d·bucket.
    let greatest = digits.greatest(1);
    let column = |d: usize| by_digit.iter().skip(d).step_by(greatest).copied().collect();
    let columns: Vec<Vec<T>> = (0..greatest).map(column).collect();
    weighted_sum(add_pairs, &(1..).zip(parts::borrowed(&columns)).collect::<Vec<_>>())
}

/// Turns buckets named by several digits into buckets named by one, lowest digit first. Each step
/// adds a bucket to the one named by the low half of its digits, and to that of the high half.
fn fold<T: Summand>(
    add_pairs: AddPairs<T>,
    digits: Digits,
    mut widths: Vec<u32>,
    mut buckets: Vec<T>,
) -> Result<Vec<T>, Rejected> {
    while widths.iter().any(|&width| width > 1) {
        let (mut passes, mut halves, mut rest) = (Vec::new(), Vec::new(), &buckets[..]);
        for width in widths {
            let own;
            (own, rest) = rest.split_at(digits.greatest(width));
            let low = width / 2;
            let names = (1..=own.len() as Slot).map(|name| digits.split(name, low));
            let (low_slots, high_slots): (Vec<_>, Vec<_>) = names.unzip();
            for (half, slots) in [(low, low_slots), (width - low, high_slots)] {
                if half > 0 {
                    passes.push(Pass {
                        elements: vec![own],
                        slots,
                        buckets: digits.greatest(half),
                    });
                    halves.push(half);
                }
            }
        }
        (buckets, widths) = (joined_bucket_sums(add_pairs, &passes)?, halves);
    }
    Ok(buckets)
}

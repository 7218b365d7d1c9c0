//! The sums S_j = Σ c_ij·P_i of Step 2 of Algorithm 1 of Koshelev, El Housni and Fotiadis.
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

use super::passes::{Pass, Slot};
use super::{List, Sums, Wave};
use crate::bounds::{Coefficients, Digits, Evaluation, Rounds};
use crate::coins::Coins;
use crate::error::Rejected;
use crate::group::{Buckets, Entry};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Passes run together, sharing inversions, until they have about this many slots.
const SLOTS_AT_ONCE: usize = 1 << 21;

/// The sum of each round.
pub(super) fn sums<'g>(
    rounds: &Rounds,
    list: &dyn List<'g>,
    coins: &mut Coins,
) -> Result<Sums<'g>, Rejected> {
    // Each later step appends its results to `work`, and says where they are.
    let (mut work, rows) = match rounds.evaluation {
        Evaluation::Pippenger { .. } => rows_by_buckets(rounds, list, coins)?,
        Evaluation::Straus => {
            let mut work = list.window(0..list.len(), None);
            let rows = rows_by_table(rounds, &mut *work, coins)?;
            (work, rows)
        }
    };
    // Horner's rule, on all rounds at once. The first rows are the top digits.
    let count = rounds.count;
    let mut sums = rows.start;
    for position in rows.step_by(count).skip(1) {
        let scaled = match rounds.coefficients {
            Coefficients::Integers => (rounds.digits.base(), sums),
            Coefficients::Eisenstein => (1, work.append_rotations(sums..sums + count).start),
        };
        sums = weighted_sums(&mut *work, &[scaled, (1, position)], count, 1)?.start;
    }
    work.sums_of(vec![Pass { start: sums, slots: (1..=count as Slot).collect(), buckets: count }])
}

/// Appends Σ weight·`work[start + i·stride]` for each i below `count`, by double-and-add.
pub(super) fn weighted_sums(
    work: &mut dyn List<'_>,
    terms: &[(u32, usize)],
    count: usize,
    stride: usize,
) -> Result<Range<usize>, Rejected> {
    let bits = terms.iter().fold(1, |all, (weight, _)| all | weight).ilog2() + 1;
    (0..bits).rev().try_fold(0..0, |sums, bit| {
        let mut buckets = Buckets::new();
        for i in 0..count {
            let doubled = sums.clone().nth(i).into_iter().flat_map(|sum| [sum; 2]);
            let added = terms.iter().filter(|(weight, _)| weight >> bit & 1 == 1);
            buckets.push_sum(doubled.chain(added.map(|(_, start)| start + i * stride)));
        }
        work.append_sums(&buckets)
    })
}

/// For each width and each of `count` elements, a uniform number of that many digits.
fn draw(digits: Digits, widths: &[u32], count: usize, coins: &mut Coins) -> Vec<Vec<Slot>> {
    let (least, bounds): (Vec<_>, Vec<_>) =
        widths.iter().map(|&width| (digits.least(width), digits.base().pow(width))).unzip();
    coins.uniform_lists(count, &bounds, |pass, value| least[pass] + value as Slot)
}

/// Straus's method: each row adds up one entry from each element's table of multiples.
fn rows_by_table(
    rounds: &Rounds,
    work: &mut dyn List<'_>,
    coins: &mut Coins,
) -> Result<Range<usize>, Rejected> {
    let (len, greatest) = (work.len(), rounds.digits.greatest(1));
    // d times element i is at (d − 1)·len + i. Each step doubles the table.
    let mut known = 1;
    while known < greatest {
        let (more, mut buckets) = (known.min(greatest - known), Buckets::new());
        (0..more * len).for_each(|at| buckets.push_sum([at, (known - 1) * len + at % len]));
        work.append_sums(&buckets)?;
        known += more;
    }
    let mut rows = Buckets::new();
    for digits in draw(rounds.digits, &vec![1; rounds.rows()], len, coins) {
        let digits = digits.into_iter().enumerate();
        rows.push(digits.filter(|(_, digit)| *digit != 0).map(|(i, digit)| {
            Entry::new((digit.unsigned_abs() as usize - 1) * len + i, digit < 0)
        }));
    }
    work.append_sums(&rows)
}

/// Pippenger's method. With one digit of base 2 or 3 in a pass, it is a plain sum.
fn rows_by_buckets<'g>(
    rounds: &Rounds,
    list: &dyn List<'g>,
    coins: &mut Coins,
) -> Result<(Sums<'g>, Range<usize>), Rejected> {
    let (digits, len) = (rounds.digits, list.len());
    let mut widths: Vec<u32> = rounds.pass_widths().collect();
    let wave = |widths: &[u32]| {
        let pass = |(slots, &width)| Pass { start: 0, slots, buckets: digits.greatest(width) };
        Wave::from(Vec::from_iter(
            draw(digits, widths, len, coins).into_iter().zip(widths).map(pass),
        ))
    };
    let mut work = list.sums(&mut widths.chunks(SLOTS_AT_ONCE.div_ceil(len.max(1))).map(wave))?;
    while widths.iter().any(|&width| width > 1) {
        work = work.sums_of(halve(digits, &mut widths))?;
    }
    // Each row now has a bucket for each digit d > 0, and wants Σ d·bucket.
    let greatest = digits.greatest(1);
    let rows = match greatest {
        1 => 0..rounds.rows(),
        _ => weighted_sums(
            &mut *work,
            &Vec::from_iter((1..).zip(0..greatest)),
            rounds.rows(),
            greatest,
        )?,
    };
    Ok((work, rows))
}

/// The passes that add each bucket, named by `widths` digits, to the one named by the low half of
/// those digits and to that of the high half.
fn halve(digits: Digits, widths: &mut Vec<u32>) -> Vec<Pass> {
    let (mut passes, mut start) = (Vec::new(), 0);
    for width in core::mem::take(widths) {
        let (low, len) = (width / 2, digits.greatest(width));
        let (low_slots, high_slots) = (1..=len as Slot).map(|name| digits.split(name, low)).unzip();
        for (half, slots) in [(low, low_slots), (width - low, high_slots)] {
            if half > 0 {
                passes.push(Pass { start, slots, buckets: digits.greatest(half) });
                widths.push(half);
            }
        }
        start += len;
    }
    passes
}

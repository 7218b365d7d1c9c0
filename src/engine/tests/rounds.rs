use crate::bounds::{Coefficients, Digits, Evaluation, Rounds};
use crate::coins::Coins;
use crate::group::Summand;
use crate::testing::{Toy, Wide, assert_rate, coins, on_each_pool};
use alloc::{vec, vec::Vec};

/// No passes stands for Straus.
fn rounds(count: usize, base: u32, length: usize, passes: usize) -> Rounds {
    let evaluation =
        if passes == 0 { Evaluation::Straus } else { Evaluation::Pippenger { passes } };
    Rounds { count, digits: Digits(base), length, coefficients: Coefficients::Integers, evaluation }
}

fn eisenstein(count: usize, base: u32, passes: usize) -> Rounds {
    Rounds { coefficients: Coefficients::Eisenstein, ..rounds(count, base, 2, passes) }
}

fn sums<const M: i64>(rounds: &Rounds, parts: &[&[Toy<M>]], coins: &mut Coins) -> Vec<Toy<M>> {
    Toy::read(&*crate::engine::rounds::sums(rounds, &Toy::profile(2).list(parts), coins).unwrap())
}

/// The definition: draw every digit, build each coefficient, multiply and add.
fn by_definition(rounds: &Rounds, elements: &[Wide], seed: u64) -> Vec<Wide> {
    let (base, mut coins) = (rounds.digits.base() as i32, coins(seed));
    let centre = if base % 2 == 1 { base / 2 } else { 0 };
    let mut rows = Vec::new();
    for width in rounds.pass_widths() {
        let numbers = coins.uniform_values(elements.len(), base.pow(width) as u32, |v| v as i32);
        for position in 0..width {
            let digits = numbers.iter().map(|n| i64::from(n / base.pow(position) % base - centre));
            rows.push(
                digits.zip(elements).fold(Wide::identity(), |sum, (d, e)| sum.plus_times(d, *e)),
            );
        }
    }
    assert_eq!(rows.len(), rounds.count * rounds.length);
    let round = |j: usize| {
        let digits = rows.iter().skip(j).step_by(rounds.count);
        digits.fold(Wide::identity(), |sum, row| match rounds.coefficients {
            Coefficients::Integers => row.plus_times(base.into(), sum),
            Coefficients::Eisenstein => row.plus_times(1, sum.rotated()),
        })
    };
    (0..rounds.count).map(round).collect()
}

#[test]
fn sums_match_the_coins_that_were_drawn() {
    let shapes = [
        (7, 2, 1, 7),
        (23, 2, 1, 3),
        (5, 2, 13, 8),
        (17, 3, 1, 3),
        (3, 3, 5, 2),
        (9, 13, 1, 4),
        (2, 16, 3, 3),
        (1, 31, 4, 4),
        (4, 11, 2, 0),
        (1, 16, 5, 0),
    ];
    let shapes = shapes.map(|(count, base, length, passes)| rounds(count, base, length, passes));
    for shape in shapes.into_iter().chain([eisenstein(5, 11, 4), eisenstein(3, 11, 0)]) {
        for len in [1, 10, 3000] {
            let elements = Wide::random(len, 7);
            let (a, b) = elements.split_at(len / 2);
            let expected = by_definition(&shape, &elements, 8);
            on_each_pool(|| assert_eq!(sums(&shape, &[a, b], &mut coins(8)), expected, "{shape}"));
        }
    }
}

#[test]
fn passes_that_run_in_separate_groups_keep_their_own_coins() {
    let (shape, elements) = (rounds(10, 3, 1, 5), Wide::random(1 << 20, 9));
    assert_eq!(sums(&shape, &[&elements], &mut coins(9)), by_definition(&shape, &elements, 9));
}

/// Errors in one cyclic group of order m are the worst case: they meet the bound exactly.
fn misses_at_the_bound<const M: i64>(shape: Rounds, tight: bool) {
    const TRIALS: usize = 6000;
    let (t, u, zero) = (Toy::<M>(1, 0), Toy::<M>(0, 1), Toy::<M>(0, 0));
    let (mut coins, bound) = (coins(10), shape.error());
    let cyclic =
        [vec![zero, t, zero], vec![t, zero, zero.plus_times(-1, t)], vec![t, t], vec![t; 40]];
    for (batch, tight) in cyclic
        .map(|batch| (batch, tight))
        .into_iter()
        .chain([(vec![t, u, t.plus_times(1, u)], false)])
    {
        let mut missed = || sums(&shape, &[&batch], &mut coins).iter().all(Toy::is_identity);
        let misses = (0..TRIALS).filter(|_| missed()).count();
        assert_rate(misses, TRIALS, if tight { bound } else { 0.0 }, bound);
    }
}

#[test]
fn the_measured_miss_rate_is_the_bound() {
    misses_at_the_bound::<2>(rounds(4, 2, 1, 4), true);
    misses_at_the_bound::<2>(rounds(5, 2, 1, 2), true);
    misses_at_the_bound::<3>(rounds(3, 3, 1, 1), true);
    misses_at_the_bound::<3>(rounds(4, 3, 1, 2), true);
    misses_at_the_bound::<13>(rounds(1, 13, 1, 1), true);
    misses_at_the_bound::<11>(eisenstein(1, 11, 1), true);
    misses_at_the_bound::<5>(eisenstein(1, 5, 0), true);
    misses_at_the_bound::<29>(rounds(1, 3, 3, 2), false);
}

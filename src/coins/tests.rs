use super::*;
use crate::testing::{coins, on_each_pool};
use std::collections::HashSet;

std::thread_local! {
    /// Makes the system's generator fail on this thread.
    pub(crate) static SYSTEM_FAILS: core::cell::Cell<bool> = const { core::cell::Cell::new(false) };
}

/// Lemire's method from its definition, in wide integers.
fn textbook(stream: &mut ChaCha20Rng, bound: u32) -> u32 {
    let (words, bound) = (1_u64 << 32, u64::from(bound));
    loop {
        let product = u64::from(stream.next_u32()) * bound;
        if product % words >= words % bound {
            return (product / words) as u32;
        }
    }
}

#[test]
fn values_match_a_textbook_sampler_on_the_same_stream() {
    // The last bound rejects a quarter of all words.
    for bound in [1, 2, 3, 81, 1 << 17, 3 << 29] {
        let count = 2 * DRAWS_PER_FORK + 5;
        let mut parent = ChaCha20Rng::from_seed([7; 32]);
        let mut expected = Vec::new();
        while expected.len() < count {
            let mut stream = ChaCha20Rng::from_rng(&mut parent).unwrap();
            expected.extend((0..DRAWS_PER_FORK).map(|_| textbook(&mut stream, bound) as i32));
        }
        on_each_pool(|| {
            assert_eq!(
                Coins::new([7; 32]).uniform_values(count, bound, |v| v as i32),
                expected[..count]
            );
        });
    }
}

#[test]
fn every_value_has_equally_many_words() {
    for bound in [(1 << 31) + 1, 3 << 29, 1_000_003, 1 << 20, u32::MAX] {
        let per_value = (1_u64 << 32) / u64::from(bound);
        for value in (0..200).chain(bound - 200..bound) {
            let first = (u64::from(value) << 32) / u64::from(bound);
            let words = first.saturating_sub(2)..=(first + per_value + 2).min(u32::MAX.into());
            let hits =
                words.filter(|&word| Uniform::below(bound).accept(word as u32) == Some(value));
            assert_eq!(hits.count() as u64, per_value, "{value} below {bound}");
        }
    }
}

#[test]
fn no_two_calls_blocks_or_forks_share_a_stream() {
    let mut parent = coins(1);
    let (mut first, mut second) = (parent.fork(), parent.fork());
    let mut seen = HashSet::new();
    for coins in [&mut first, &mut second, &mut parent] {
        for _ in 0..2 {
            let values = coins.uniform_values(3 * DRAWS_PER_FORK, 1 << 31, |v| v as i32);
            assert!(values.windows(3).all(|run| seen.insert(run.to_vec())));
        }
    }
}

#[test]
#[cfg(feature = "getrandom")]
fn the_system_gives_a_new_key_each_time() {
    assert_ne!(
        Coins::from_system().unwrap().0.get_seed(),
        Coins::from_system().unwrap().0.get_seed()
    );
}

#[test]
fn an_injection_matches_textbook_redrawing_on_the_same_stream() {
    for (count, bound) in [(0, 1), (125, 125), (5000, 6859), (3000, 1 << 26)] {
        let (mut stream, mut seen) = (ChaCha20Rng::from_seed([9; 32]), HashSet::new());
        let draws = core::iter::repeat_with(|| textbook(&mut stream, bound));
        let expected: Vec<_> = draws.filter(|value| seen.insert(*value)).take(count).collect();
        assert_eq!(Coins::new([9; 32]).injection(count, bound), expected);
    }
}

use super::*;
use crate::testing::{coins, on_each_pool};
use std::collections::{HashMap, HashSet};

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
fn a_changing_bound_gives_the_textbook_values_too() {
    let (mut stream, mut coins) = (ChaCha20Rng::from_seed([8; 32]), Coins::new([8; 32]));
    for bound in [1, 4, 81, 3 << 29, (1 << 31) + 1].repeat(500) {
        assert_eq!(coins.below(bound), textbook(&mut stream, bound));
    }
}

#[test]
fn lists_drawn_together_are_those_drawn_one_by_one() {
    let (count, bounds, mut apart) = (DRAWS_PER_FORK + 5, [7, 1000, 7], coins(4));
    let one = |list: usize| apart.uniform_values(count, bounds[list], |v| v as i32 - list as i32);
    let expected = [0, 1, 2].map(one);
    on_each_pool(|| {
        let together = coins(4).uniform_lists(count, &bounds, |list, v| v as i32 - list as i32);
        assert_eq!(together, expected);
    });
}

fn fork(parent: &mut ChaCha20Rng) -> ChaCha20Rng {
    ChaCha20Rng::from_rng(parent).unwrap()
}

fn textbook_subset(parent: &mut ChaCha20Rng, count: usize, places: usize) -> Vec<bool> {
    let (threshold, mut taken) = ((256 * count / places).min(255) as u64, Vec::new());
    while taken.len() < places {
        let mut stream = fork(parent);
        for _ in 0..256 {
            let words = [(); 8].map(|()| stream.next_u64());
            let byte = |i: usize| (0..8).map(|bit| (words[bit] >> i & 1) << bit).sum::<u64>();
            taken.extend((0..64).map(|i| byte(i) < threshold));
        }
    }
    taken.truncate(places);
    let size = taken.iter().filter(|taken| **taken).count();
    for _ in 0..size.abs_diff(count) {
        let mut draws = core::iter::repeat_with(|| textbook(parent, places as u32) as usize);
        let place = draws.find(|&place| taken[place] == (size > count)).unwrap();
        taken[place] = size < count;
    }
    taken
}

fn textbook_order(parent: &mut ChaCha20Rng, count: usize) -> Vec<Tenant> {
    let mut piles = vec![Vec::new(); count.div_ceil(1 << 14).next_power_of_two().min(256)];
    for block in Vec::from_iter(0..count as u32).chunks(1 << 14) {
        let mut bytes = vec![0; block.len()];
        fork(parent).fill_bytes(&mut bytes);
        for (element, byte) in block.iter().zip(bytes) {
            let pile = usize::from(byte) % piles.len();
            piles[pile].push(4 * element);
        }
    }
    for pile in &mut piles {
        let mut stream = fork(parent);
        for end in 0..pile.len() {
            let value = textbook(&mut stream, 4 * (end as u32 + 1));
            pile[end] += value % 4;
            pile.swap(end, value as usize / 4);
        }
    }
    piles.concat()
}

impl Injection {
    /// The place of each element, and its two bits.
    pub(crate) fn by_element(&self) -> Vec<(u32, u32)> {
        let is_taken = |place: &u32| self.taken[*place as usize / 64] >> (place % 64) & 1 == 1;
        let places = Vec::from_iter((0..64 * self.taken.len() as u32).filter(is_taken));
        let mut housed = Vec::from_iter(self.tenants.iter().zip(&places));
        housed.sort();
        assert!(housed.iter().map(|(tenant, _)| *tenant / 4).eq(0..places.len() as u32));
        housed.into_iter().map(|(tenant, place)| (*place, tenant % 4)).collect()
    }
}

#[test]
fn an_injection_matches_the_textbook_on_the_same_stream() {
    let sizes = [(0, 1), (125, 125), (64, 128), (5000, 6859), (70_000, 83_521), (3000, 1 << 20)];
    for (count, places) in sizes.into_iter().chain([(2_200_000, 47_usize.pow(4))]) {
        let stream = &mut ChaCha20Rng::from_seed([9; 32]);
        let taken = textbook_subset(stream, count, places);
        let word = |bits: &[bool]| bits.iter().rfold(0, |high, &bit| high << 1 | u64::from(bit));
        let taken = taken.chunks(64).map(word).collect();
        let expected = Injection { taken, tenants: textbook_order(stream, count) };
        assert_eq!(expected.by_element().len(), count);
        on_each_pool(|| assert!(Coins::new([9; 32]).injection(count, places) == expected));
    }
}

fn assert_uniform<T: Eq + core::hash::Hash>(outcomes: usize, draw: impl Fn(&mut Coins) -> T) {
    let (mut coins, mut seen, trials) = (coins(5), HashMap::new(), 200 * outcomes);
    (0..trials).for_each(|_| *seen.entry(draw(&mut coins)).or_insert(0) += 1);
    assert_eq!(seen.len(), outcomes);
    // Pearson's statistic, against its mean and four of its standard deviations.
    let statistic: f64 =
        seen.into_values().map(|hits: i32| f64::from(hits - 200).powi(2) / 200.0).sum();
    let freedom = outcomes as f64 - 1.0;
    assert!(statistic < freedom + 4.0 * (2.0 * freedom).sqrt(), "{statistic} of {outcomes}");
}

#[test]
fn every_injection_is_as_likely_with_every_choice_of_bits() {
    assert_uniform(4 * 3 * 16, |coins| coins.injection(2, 4));
    for (count, places, subsets) in [(3, 7, 35), (1, 70, 70), (69, 70, 70)] {
        assert_uniform(subsets, |coins| coins.subset(count, places));
    }
    for piles in [1, 2, 4] {
        assert_uniform(6 * 64, |coins| coins.order(3, piles));
    }
}

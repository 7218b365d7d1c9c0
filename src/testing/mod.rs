//! What the unit tests share: seeded coins, edge values and toy groups.

mod layers;
mod toy;

use crate::coins::Coins;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, Field, PrimeField};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;
pub(crate) use toy::{Toy, Wide};

pub(crate) fn rng(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

pub(crate) fn coins(seed: u64) -> Coins {
    Coins::from_rng(&mut rng(seed)).unwrap()
}

/// Values that are extreme as integers or as Montgomery limbs, and a few random ones.
pub(crate) fn edge_values<F: Field>() -> Vec<F> {
    let two = F::BasePrimeField::from(2_u8);
    let bits = u64::from(F::BasePrimeField::MODULUS_BIT_SIZE);
    let unit_limb = two.pow([bits.next_multiple_of(64)]).inverse().unwrap();
    let mut primes = vec![F::BasePrimeField::ZERO, two.inverse().unwrap(), 15.into(), 16.into()];
    for power in [0, 1, 52, 64, 104, 128, bits - 2, bits - 1].map(|e| two.pow([e])) {
        for value in [power, power - F::BasePrimeField::ONE] {
            primes.extend([value, -value, value * unit_limb, -value * unit_limb]);
        }
    }
    let degree = F::extension_degree() as usize;
    let spread =
        |i: usize| (0..degree).map(|j| primes[i * (j + 1) % primes.len()]).collect::<Vec<_>>();
    let mut values: Vec<F> =
        (0..primes.len()).map(|i| F::from_base_prime_field_elems(spread(i)).unwrap()).collect();
    let mut rng = rng(0);
    values.extend((0..16).map(|_| F::rand(&mut rng)).chain([F::ONE, -F::ONE]));
    values
}

/// Runs `test` on pools of 1, 2 and 8 threads. Without the feature `parallel`, one is enough.
pub(crate) fn on_each_pool(test: impl Fn() + Sync) {
    for threads in [1, 2, 8].into_iter().take(if cfg!(feature = "parallel") { 3 } else { 1 }) {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&test);
    }
}

/// Asserts that `hits` of `trials` lies within four standard deviations of the rate `low..=high`.
#[track_caller]
pub(crate) fn assert_rate(hits: usize, trials: usize, low: f64, high: f64) {
    let (hits, low, high) = (hits as f64, low * trials as f64, high * trials as f64);
    assert!(
        low - 4.0 * low.sqrt() <= hits && hits <= high + 4.0 * high.sqrt(),
        "{hits} not in {low}..={high}"
    );
}

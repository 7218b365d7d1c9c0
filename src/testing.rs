//! What the unit tests share: seeded coins, edge values and toy groups.

use crate::coins::Coins;
use crate::error::Rejected;
use crate::group::Summand;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, Field, PrimeField};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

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

/// Z/M × Z/M, standing for the quotient of a group by its subgroup: only zero is a member.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Toy<const M: i64>(pub(crate) i64, pub(crate) i64);

impl<const M: i64> Toy<M> {
    pub(crate) fn plus_times(self, k: i64, other: Self) -> Self {
        let k = k.rem_euclid(M);
        Self((self.0 + k * other.0) % M, (self.1 + k * other.1) % M)
    }

    pub(crate) fn add_pairs(
        left: &mut [Self],
        right: &[Self],
        subtract: &[bool],
    ) -> Result<(), Rejected> {
        assert!(left.len() == right.len() && left.len() == subtract.len());
        for ((a, b), subtract) in left.iter_mut().zip(right).zip(subtract) {
            assert!(!a.is_identity() && !b.is_identity());
            *a = a.plus_times(if *subtract { -1 } else { 1 }, *b);
        }
        Ok(())
    }

    pub(crate) fn random(len: usize, seed: u64) -> Vec<Self> {
        use ark_std::rand::Rng;
        let mut rng = rng(seed);
        (0..len).map(|_| Self(rng.gen_range(0..M), rng.gen_range(0..M))).collect()
    }
}

impl<const M: i64> Summand for Toy<M> {
    fn identity() -> Self {
        Self(0, 0)
    }
    fn is_identity(&self) -> bool {
        *self == Self(0, 0)
    }
    fn negated(&self) -> Self {
        Self(0, 0).plus_times(-1, *self)
    }
    fn describe_group(out: &mut Vec<u8>) {
        out.extend(M.to_le_bytes());
    }
    fn write_coordinates(&self, out: &mut Vec<u8>) {
        out.extend([self.0, self.1].map(i64::to_le_bytes).concat());
    }
}

/// Runs `test` on pools of 1, 2 and 8 threads. Without the feature `parallel` they are all alike.
pub(crate) fn on_each_pool(test: impl Fn() + Sync) {
    for threads in [1, 2, 8] {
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

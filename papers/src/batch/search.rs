//! The seed search of Section 2.2 in Koshelev, El Housni and Fotiadis, behind a sieve.

use std::io::Write;
use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_integer::Integer;
use num_prime::nt_funcs::primes;
use num_traits::{Signed, ToPrimitive};

use crate::Outcome;
use crate::family::{BLS12_EMBEDDED_ORDER, BLS12_H2, BLS12_HT, BLS12_Q, BLS12_R, Polynomial};
use crate::integers::{MAX_SEED_BITS, is_prime, naf_weight, parse};

const DEFAULT_COUNT: u64 = 1 << 24;
const MAX_COUNT: u64 = 1 << 34;
const SIEVE_BOUND: u64 = 1 << 11;
/// From here on every sieved value exceeds `SIEVE_BOUND`, so a divisor proves it composite.
const MIN_SEED_BITS: u64 = 16;
const SEGMENT_LENGTH: usize = 1 << 17;
/// e1 / 2, up to sign.
const HALF_E1: Polynomial = Polynomial::new(&[1, -1], 6);

pub fn run(options: &[&str], out: &mut impl Write) -> Outcome {
    let search = Search::from_options(options)?;
    let mut found = 0;
    for z in search.seeds() {
        found += 1;
        writeln!(
            out,
            "z = {z:#x} = {} * 2^{} - 1, w = {}, q has {} bits, hT is {}",
            (&z + 1) >> search.two_adicity,
            search.two_adicity,
            naf_weight(&z),
            BLS12_Q.at(&z).bits(),
            if is_prime(&BLS12_HT.at(&z)) { "prime" } else { "composite" },
        )?;
    }
    let next = (search.candidate(search.count) + 1) >> search.two_adicity;
    Ok(writeln!(out, "{found} found in {} candidates; continue with --start {next}", search.count)?)
}

pub struct Search {
    two_adicity: u64,
    first: BigInt,
    /// Leads away from zero.
    step: BigInt,
    count: u64,
    /// Cheapest first.
    must_be_prime: Vec<Polynomial>,
}

impl Search {
    pub fn from_options(options: &[&str]) -> Result<Self, String> {
        let (mut two_adicity, mut start, mut count) = (None, None, DEFAULT_COUNT);
        let mut prime_ht = false;
        let mut options = options.iter();
        while let Some(&option) = options.next() {
            let mut value = || parse(options.next().ok_or(format!("{option} needs a value"))?);
            let within = |value: BigInt, range: RangeInclusive<u64>| {
                value.to_u64().filter(|value| range.contains(value)).ok_or_else(|| {
                    format!("{option} must be from {} to {}", range.start(), range.end())
                })
            };
            match option {
                // With 2-adicity 1, 4 divides z - 1 whenever z' is odd.
                "--two-adicity" => two_adicity = Some(within(value()?, 2..=MAX_SEED_BITS)?),
                "--start" => start = Some(value()?),
                "--count" => count = within(value()?, 1..=MAX_COUNT)?,
                "--prime-ht" => prime_ht = true,
                _ => return Err(format!("unknown option {option:?}")),
            }
        }
        let (two_adicity, start) =
            two_adicity.zip(start).ok_or("search needs --two-adicity and --start")?;
        let mut must_be_prime = vec![HALF_E1, BLS12_R, BLS12_EMBEDDED_ORDER, BLS12_Q, BLS12_H2];
        must_be_prime.extend(prime_ht.then_some(BLS12_HT));
        let (step, first) = (start.signum() << two_adicity, (start << two_adicity) - 1);
        let search = Self { two_adicity, first, step, count, must_be_prime };
        if search.first.bits() < MIN_SEED_BITS || search.candidate(count - 1).bits() > MAX_SEED_BITS
        {
            return Err(format!("every seed must have {MIN_SEED_BITS} to {MAX_SEED_BITS} bits"));
        }
        Ok(search)
    }

    pub fn candidate(&self, index: u64) -> BigInt {
        &self.first + &self.step * index
    }

    pub fn accepts(&self, z: &BigInt) -> bool {
        (z - 1u8).is_multiple_of(&6.into())
            && self.must_be_prime.iter().all(|polynomial| is_prime(&polynomial.at(z).abs()))
    }

    pub fn seeds(&self) -> impl Iterator<Item = BigInt> {
        let excluded = self.excluded_indices();
        (0..self.count)
            .step_by(SEGMENT_LENGTH)
            .flat_map(move |offset| self.survivors(offset, &excluded))
            .map(|index| self.candidate(index))
            .filter(|z| self.accepts(z))
    }

    /// The classes of indices, as (prime, residue), that cannot give a seed.
    fn excluded_indices(&self) -> Vec<(u64, u64)> {
        let mut classes = vec![];
        for prime in primes(SIEVE_BOUND).into_iter().filter(|&prime| prime > 2) {
            let reduce = |n: &BigInt| (n % prime).to_i64().expect("less than the prime");
            let (first, step, modulus) = (reduce(&self.first), reduce(&self.step), prime as i64);
            for residue in 0..prime {
                let z = (first + step * residue as i64).rem_euclid(modulus);
                let excluded = match prime {
                    3 => z != 1,
                    _ => self.must_be_prime.iter().any(|value| value.vanishes_modulo(modulus, z)),
                };
                if excluded {
                    classes.push((prime, residue));
                }
            }
        }
        classes
    }

    fn survivors(&self, offset: u64, excluded: &[(u64, u64)]) -> Vec<u64> {
        let mut alive = vec![true; (self.count - offset).min(SEGMENT_LENGTH as u64) as usize];
        for &(prime, residue) in excluded {
            let first = (residue + prime - offset % prime) % prime;
            for index in (first as usize..alive.len()).step_by(prime as usize) {
                alive[index] = false;
            }
        }
        (offset..).zip(alive).filter_map(|(index, alive)| alive.then_some(index)).collect()
    }
}

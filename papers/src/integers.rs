//! Parsing, digits, and primality and factoring with bounded effort.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_prime::{PrimalityTestConfig, factor::pollard_rho, nt_funcs};
use num_traits::{One, Signed, ToPrimitive, Zero};

/// Keeps every primality test and factoring attempt short.
pub const MAX_SEED_BITS: u64 = 160;
pub const TRIAL_DIVISION_BOUND: u64 = 1 << 20;
const RHO_ATTEMPTS: u32 = 4;
/// How many primes are tried as divisors before a primality test.
const QUICK_DIVISORS: usize = 200;

static SMALL_PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| nt_funcs::primes(TRIAL_DIVISION_BOUND));

fn read(text: &str) -> Option<BigInt> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (unsigned, 10),
    };
    let magnitude = BigInt::parse_bytes(digits.as_bytes(), radix)
        .filter(|_| !digits.starts_with(['-', '+']))?;
    Some(if text.starts_with('-') { -magnitude } else { magnitude })
}

pub fn parse(text: &str) -> Result<BigInt, String> {
    let n =
        read(text).ok_or_else(|| format!("{text:?} is not a decimal or 0x hexadecimal integer"))?;
    if n.bits() > MAX_SEED_BITS {
        return Err(format!("{text} has more than {MAX_SEED_BITS} bits"));
    }
    Ok(n)
}

/// A constant of this program, which may have any length.
pub fn constant(text: &str) -> BigInt {
    read(text).expect("a constant is well formed")
}

/// Exact below 2^64, and the Baillie-PSW test above.
pub fn is_prime(n: &BigInt) -> bool {
    all_prime(&[n])
}

/// Tries each test on all the numbers, from the cheapest test to the dearest.
pub fn all_prime(numbers: &[&BigInt]) -> bool {
    let has_small_divisor = |n: &BigInt| {
        n.bits() > 64 && SMALL_PRIMES[..QUICK_DIVISORS].iter().any(|&prime| divides(prime, n))
    };
    // Several times faster than the first step of `nt_funcs::is_prime`.
    let meets_fermat = |n: &BigInt| n.bits() <= 64 || BigInt::from(2).modpow(&(n - 1), n).is_one();
    let config = Some(PrimalityTestConfig::bpsw());
    numbers.iter().all(|n| n.is_positive() && !has_small_divisor(n))
        && numbers.iter().all(|n| meets_fermat(n))
        && numbers.iter().all(|n| nt_funcs::is_prime(n.magnitude(), config).probably())
}

/// For a prime of at most 32 bits. Unlike `%`, it allocates nothing.
fn divides(prime: u64, n: &BigInt) -> bool {
    n.iter_u32_digits().rev().fold(0, |rest, digit| (rest << 32 | u64::from(digit)) % prime) == 0
}

/// The least prime divisor, if it is below `TRIAL_DIVISION_BOUND`.
pub fn least_prime(n: &BigInt) -> Option<u64> {
    SMALL_PRIMES.iter().copied().find(|&prime| divides(prime, n))
}

pub fn exact_sqrt(n: &BigInt) -> Option<BigInt> {
    (!n.is_negative()).then(|| n.sqrt()).filter(|root| root * root == *n)
}

pub fn nearest_quotient(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    (numerator * 2u8 + denominator).div_floor(&(denominator * 2u8))
}

/// The residue of least size.
pub fn centred(n: &BigInt, modulus: &BigInt) -> BigInt {
    n - nearest_quotient(n, modulus) * modulus
}

/// An element of order exactly `order` modulo `prime`, if `order` divides `prime` − 1.
pub fn root_of_unity(order: u32, prime: &BigInt) -> Option<BigInt> {
    let (exponent, rest) = (prime - 1u8).div_rem(&order.into());
    let is_primitive = |root: &BigInt| (1..order).all(|i| !root.modpow(&i.into(), prime).is_one());
    let mut roots = (2u32..).map(|base| BigInt::from(base).modpow(&exponent, prime));
    rest.is_zero().then(|| roots.find(is_primitive))?
}

/// How often 2 divides `n` − 1.
pub fn two_adicity(n: &BigInt) -> u64 {
    (n - 1u8).trailing_zeros().unwrap_or(0)
}

pub fn naf_weight(n: &BigInt) -> u64 {
    // The non-zero digits sit one place below the bits in which n and 3n differ.
    (n.magnitude() ^ (n.magnitude() * 3u8)).count_ones()
}

/// Ways to write n as Σ dᵢ·2ⁱ, in which each non-zero digit is odd and stands for so many bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Digits {
    /// Every digit has the sign of n.
    Unsigned(u32),
    Signed(u32),
}

impl Digits {
    pub const BINARY: Self = Self::Unsigned(1);
    pub const NAF: Self = Self::Signed(2);

    /// Lowest first.
    pub fn of(self, n: &BigInt) -> Vec<i8> {
        let (mut rest, mut digits) = (n.clone(), vec![]);
        while !rest.is_zero() {
            let digit = match self {
                _ if rest.is_even() => BigInt::zero(),
                Self::Unsigned(bits) => &rest % (1 << bits),
                Self::Signed(bits) => centred(&rest, &(1 << bits).into()),
            };
            digits.push(digit.to_i8().expect("windows are narrow"));
            rest = (rest - digit) / 2;
        }
        digits
    }
}

/// The digits of least size in the base `z`, lowest first. `z` must be at least 3 in size.
pub fn balanced_digits(n: &BigInt, z: &BigInt) -> Vec<BigInt> {
    let (mut rest, mut digits) = (n.clone(), vec![]);
    while !rest.is_zero() {
        let quotient = nearest_quotient(&rest, z);
        digits.push(rest - &quotient * z);
        rest = quotient;
    }
    digits
}

#[derive(Default)]
pub struct Factors {
    pub primes: BTreeMap<BigInt, u32>,
    /// Parts that resisted; their primes all exceed `TRIAL_DIVISION_BOUND`.
    pub composites: Vec<BigInt>,
}

/// Factors a positive `n` by trial division, then by Pollard's rho with `rho_steps` an attempt.
pub fn factor(n: &BigInt, rho_steps: usize) -> Factors {
    let mut factors = Factors::default();
    let mut rest = n.clone();
    for &prime in SMALL_PRIMES.iter() {
        while divides(prime, &rest) {
            rest /= prime;
            *factors.primes.entry(prime.into()).or_default() += 1;
        }
    }
    let mut pending = if rest.is_one() { vec![] } else { vec![rest] };
    while let Some(part) = pending.pop() {
        if is_prime(&part) {
            *factors.primes.entry(part).or_default() += 1;
        } else if let Some(divisor) = split(part.magnitude(), rho_steps).map(BigInt::from) {
            pending.extend([part / &divisor, divisor]);
        } else {
            factors.composites.push(part);
        }
    }
    factors
}

fn split(n: &BigUint, steps: usize) -> Option<BigUint> {
    (1..=RHO_ATTEMPTS).find_map(|offset| pollard_rho(n, 2u8.into(), offset.into(), steps).0)
}

impl fmt::Display for Factors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let primes = self.primes.iter().map(|(prime, exponent)| match exponent {
            1 => prime.to_string(),
            _ => format!("{prime}^{exponent}"),
        });
        let composites = self.composites.iter().map(|part| format!("{part} (composite)"));
        let terms: Vec<_> = primes.chain(composites).collect();
        if terms.is_empty() { formatter.pad("1") } else { formatter.pad(&terms.join(" * ")) }
    }
}

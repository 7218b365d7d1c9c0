//! Parsing, primality and factoring with bounded effort.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint};
use num_prime::{PrimalityTestConfig, factor::pollard_rho, nt_funcs};
use num_traits::{One, Signed, Zero};

/// Keeps every primality test and factoring attempt short; q then has up to 960 bits.
pub const MAX_SEED_BITS: u64 = 160;
pub const TRIAL_DIVISION_BOUND: u64 = 1 << 20;
const RHO_ATTEMPTS: u32 = 4;

static SMALL_PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| nt_funcs::primes(TRIAL_DIVISION_BOUND));

pub fn parse(text: &str) -> Result<BigInt, String> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (unsigned, 10),
    };
    let magnitude = BigInt::parse_bytes(digits.as_bytes(), radix)
        .filter(|_| !digits.starts_with(['-', '+']))
        .ok_or_else(|| format!("{text:?} is not a decimal or 0x hexadecimal integer"))?;
    if magnitude.bits() > MAX_SEED_BITS {
        return Err(format!("{text} has more than {MAX_SEED_BITS} bits"));
    }
    Ok(if text.starts_with('-') { -magnitude } else { magnitude })
}

/// Exact below 2^64, and the Baillie-PSW test above.
pub fn is_prime(n: &BigInt) -> bool {
    n.is_positive()
        && nt_funcs::is_prime(n.magnitude(), Some(PrimalityTestConfig::bpsw())).probably()
}

pub fn naf_weight(n: &BigInt) -> u64 {
    // The non-zero digits sit one place below the bits in which n and 3n differ.
    (n.magnitude() ^ (n.magnitude() * 3u8)).count_ones()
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
        while (&rest % prime).is_zero() {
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

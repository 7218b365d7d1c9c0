//! The columns of Tables 1 and 3 in Koshelev, El Housni and Fotiadis, "Batch subgroup membership
//! testing on pairing-friendly curves".

use std::io::Write;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::Outcome;
use crate::family::Curve;
use crate::integers::{Factors, TRIAL_DIVISION_BOUND, constant, factor, naf_weight, parse};
use crate::table::Table;

const SECURITY_BITS: u64 = 60;
/// pi: the orders whose power residue symbols have fast algorithms.
const FILTERABLE: u32 = 16 * 9 * 5 * 7 * 11 * 13;
const RHO_STEPS_FOR_E1: usize = 1 << 18;
/// Fewer, because hT is twenty times as long as e1.
const RHO_STEPS_FOR_STRENGTH: usize = 1 << 11;

pub const PUBLISHED: [(&str, &str); 7] = [
    ("BLS12-377", "0x8508c00000000001"),
    ("BLS12-380", "0xb504f33499580000"),
    ("BLS12-381", "-0xd201000000010000"),
    ("BLS12-383", "0x10008000001001200"),
    ("BLS12-461", "-0x2080ffffffd7ffc00020"),
    ("BLS12-376-strong", "-0x78383f2600000001"),
    ("BLS12-377-strong", "-0x816163471f000001"),
];
const HEADINGS: [&str; 9] =
    ["curve", "w", "e1", "pi'", "p", "n(p)", "n(2^k)", "G2-strong", "GT-strong"];

/// The paper's w, π′, p and n, in the order of `PUBLISHED`.
const PRINTED: [&str; 7] = [
    "7, 4368, 2, 60",
    "20, 105, 23, 14",
    "6, 33, p14, 5",
    "5, 3, 89, 10",
    "7, 315, 5, 26",
    "10, 6, p61, 1",
    "15, 6, p61, 1",
];

pub fn published() -> Table {
    let mut table =
        Table::new([HEADINGS.map(String::from).to_vec(), row!["[w, pi', p, n]"]].concat());
    for ((name, seed), printed) in PUBLISHED.into_iter().zip(PRINTED) {
        let curve = Curve::bls(12, &constant(seed)).expect("the seed is published");
        table.push([row(name, &curve), row![format!("[{printed}]")]].concat());
    }
    table
}

pub fn run(seeds: &[&str], out: &mut impl Write) -> Outcome {
    let mut table = Table::new(HEADINGS.map(String::from).to_vec());
    for seed in seeds {
        table.push(row(seed, &Curve::bls(12, &parse(seed)?)?));
    }
    Ok(write!(out, "{table}")?)
}

pub fn row(name: &str, curve: &Curve) -> Vec<String> {
    let e = (&curve.seed - 1u8).abs();
    let e1_factors = factor(&(&e / 3), RHO_STEPS_FOR_E1);
    let filter = e.gcd(&FILTERABLE.into());
    let [p, rounds_for_p, rounds_for_power_of_two] = batch_columns(&(e / &filter), &e1_factors);
    vec![
        name.into(),
        naf_weight(&curve.seed).to_string(),
        e1_factors.to_string(),
        filter.to_string(),
        p,
        rounds_for_p,
        rounds_for_power_of_two,
        strength(&curve.h2, &curve.r).into(),
        strength(&curve.ht, &curve.r).into(),
    ]
}

/// p and both round counts. The filter takes a 3 from e, so `unfiltered` divides e1.
pub fn batch_columns(unfiltered: &BigInt, e1_factors: &Factors) -> [String; 3] {
    let least_known = e1_factors.primes.keys().find(|prime| unfiltered.is_multiple_of(prime));
    let trial_bound = BigInt::from(TRIAL_DIVISION_BOUND);
    let fully_factored = e1_factors.composites.is_empty();
    let (p, above, at_most) = match least_known {
        None if fully_factored => return ["none", "0", "0"].map(String::from),
        Some(prime) if fully_factored || *prime < trial_bound => (prime, "", ""),
        // A composite part may hide a prime below the least one found.
        _ => (&trial_bound, ">", "<="),
    };
    let power_of_two = BigInt::one() << (p.bits() - 1);
    [
        format!("{above}{p}"),
        format!("{at_most}{}", rounds(p)),
        format!("{at_most}{}", rounds(&power_of_two)),
    ]
}

/// The least n with m^n >= 2^SECURITY_BITS.
fn rounds(m: &BigInt) -> u32 {
    let mut n = 1;
    while m.pow(n).bits() <= SECURITY_BITS {
        n += 1;
    }
    n
}

/// Whether no prime below `r` divides `cofactor`.
pub fn strength(cofactor: &BigInt, r: &BigInt) -> &'static str {
    // Trial division alone settles most cofactors, and rho is slow at this size.
    for rho_steps in [0, RHO_STEPS_FOR_STRENGTH] {
        let Factors { primes, composites } = factor(cofactor, rho_steps);
        // A composite below r^2 has a prime below r, found or not.
        if primes.keys().any(|prime| prime < r) || composites.iter().any(|part| *part < r * r) {
            return "no";
        }
        if composites.is_empty() {
            return "yes";
        }
    }
    "unknown (composite)"
}

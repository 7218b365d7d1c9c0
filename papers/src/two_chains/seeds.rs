//! The search for inner curves, Section 5.2.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_integer::Integer;

use super::outer::Inner;
use crate::family::cyclotomic;
use crate::integers::all_prime;

pub struct Criteria {
    pub inner: Inner,
    pub field_bits: RangeInclusive<u64>,
    /// The least number of times that 2 divides r − 1.
    pub two_adicity: u32,
    /// The most digits in the non-adjacent form of the seed.
    pub weight: u32,
}

/// The paper states no bounds. These are the tightest that keep every row of Tables 10 and 11.
pub const BLS12: Criteria =
    Criteria { inner: Inner::Bls12, field_bits: 377..=383, two_adicity: 42, weight: 7 };
pub const BLS24: Criteria =
    Criteria { inner: Inner::Bls24, field_bits: 305..=319, two_adicity: 20, weight: 7 };

impl Criteria {
    /// All seeds u ≡ 1 mod 3·2^L that meet the criteria, in increasing order.
    pub fn search(&self) -> Vec<BigInt> {
        let d = self.inner.degree();
        // r − 1 = u^d·(u^d − 1), so it has log₂ d more twos than u − 1.
        let step = 3i128 << (self.two_adicity - d.ilog2());
        // q is close to u^(2d + 2)/3.
        let largest = (BigInt::from(3) << *self.field_bits.end()).nth_root(2 * d + 2);
        let last = i128::try_from(largest).expect("a seed is short") / step + 1;
        let is_light = |u: &i128| (u.abs() ^ (3 * u.abs())).count_ones() <= self.weight;
        let gives_curve = |u: &BigInt| {
            let q = self.inner.q().at(u);
            let r = u.pow(2 * d) - u.pow(d) + 1;
            self.field_bits.contains(&q.bits()) && all_prime(&[&r, &q])
        };
        let candidates = (-last..=last).map(|multiple| 1 + multiple * step);
        candidates.filter(is_light).map(BigInt::from).filter(gives_curve).collect()
    }
}

/// The least α for which x^α permutes the scalar field.
pub fn least_s_box(inner: Inner, seed: &BigInt) -> u32 {
    let order: BigInt = cyclotomic(inner.k(), seed) - 1;
    (2u32..).find(|&alpha| order.gcd(&alpha.into()) == 1.into()).expect("some prime is left")
}

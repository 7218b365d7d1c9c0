//! The parameters of BLS12 and BN curves as polynomials in the seed z.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::integers::is_prime;

pub struct Polynomial {
    /// Highest degree first.
    numerator: &'static [i64],
    denominator: u8,
}

impl Polynomial {
    pub const fn new(numerator: &'static [i64], denominator: u8) -> Self {
        Self { numerator, denominator }
    }

    pub fn at(&self, z: &BigInt) -> BigInt {
        self.numerator.iter().fold(BigInt::zero(), |sum, term| sum * z + term) / self.denominator
    }

    /// Meaningful only for a `prime` that does not divide the denominator.
    pub fn vanishes_modulo(&self, prime: i64, z: i64) -> bool {
        self.numerator.iter().fold(0, |sum, term| (sum * z + term) % prime) == 0
    }
}

pub const BLS12_Q: Polynomial = Polynomial::new(&[1, -2, 0, 2, 0, 1, 1], 3);
pub const BLS12_R: Polynomial = Polynomial::new(&[1, 0, -1, 0, 1], 1);
/// r', the order of the embedded curve over Fr.
pub const BLS12_EMBEDDED_ORDER: Polynomial = Polynomial::new(&[1, 0, -3, 0, 3], 1);
pub const BLS12_H2: Polynomial = Polynomial::new(&[1, -4, 5, 0, -4, 6, -4, -4, 13], 9);
pub const BLS12_HT: Polynomial = Polynomial::new(
    &[1, -8, 25, -32, -8, 76, -93, 36, 51, -112, 86, -16, -24, 84, -90, 28, -14, -38, 70, -14, 73],
    81,
);
const BN_Q: Polynomial = Polynomial::new(&[36, 36, 24, 6, 1], 1);
const BN_R: Polynomial = Polynomial::new(&[36, 36, 18, 6, 1], 1);

/// A curve of embedding degree 12 and j-invariant 0.
pub struct Curve {
    pub seed: BigInt,
    pub q: BigInt,
    pub r: BigInt,
    pub trace: BigInt,
    pub h1: BigInt,
    pub h2: BigInt,
    pub ht: BigInt,
}

impl Curve {
    pub fn bls12(z: &BigInt) -> Result<Self, String> {
        if !z.mod_floor(&3.into()).is_one() {
            return Err(format!("{z:#x} is not a BLS12 seed: it is not 1 modulo 3"));
        }
        Self::new(z, BLS12_Q.at(z), BLS12_R.at(z), z + 1, BLS12_H2.at(z))
    }

    pub fn bn(z: &BigInt) -> Result<Self, String> {
        let (q, r) = (BN_Q.at(z), BN_R.at(z));
        let (trace, h2) = (&q + 1 - &r, &q * 2 - &r);
        Self::new(z, q, r, trace, h2)
    }

    fn new(z: &BigInt, q: BigInt, r: BigInt, trace: BigInt, h2: BigInt) -> Result<Self, String> {
        for (name, value) in [("q", &q), ("r", &r)] {
            if !is_prime(value) {
                return Err(format!("the seed {z:#x} gives no curve: {name} is not prime"));
            }
        }
        let h1 = (&q + 1 - &trace) / &r;
        let ht = (q.pow(4) - q.pow(2) + 1) / &r;
        Ok(Self { seed: z.clone(), q, r, trace, h1, h2, ht })
    }
}

//! The parameters of pairing-friendly curves, from polynomials in the seed z.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::integers::{exact_sqrt, is_prime};

/// Keeps lattice reduction short in every dimension.
const MAX_FIELD_BITS: u64 = 1024;

pub struct Polynomial {
    /// Highest degree first.
    pub numerator: &'static [i64],
    denominator: u16,
}

impl Polynomial {
    pub const fn new(numerator: &'static [i64], denominator: u16) -> Self {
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
pub const BLS24_Q: Polynomial = Polynomial::new(&[1, -2, 1, 0, -1, 2, -1, 0, 1, 1, 1], 3);
pub const BLS12_R: Polynomial = Polynomial::new(&[1, 0, -1, 0, 1], 1);
/// r', the order of the embedded curve over Fr.
pub const BLS12_EMBEDDED_ORDER: Polynomial = Polynomial::new(&[1, 0, -3, 0, 3], 1);
pub const BLS12_H2: Polynomial = Polynomial::new(&[1, -4, 5, 0, -4, 6, -4, -4, 13], 9);
pub const BLS12_HT: Polynomial = Polynomial::new(
    &[1, -8, 25, -32, -8, 76, -93, 36, 51, -112, 86, -16, -24, 84, -90, 28, -14, -38, 70, -14, 73],
    81,
);
/// q, r and the trace.
const BN: [Polynomial; 3] = [
    Polynomial::new(&[36, 36, 24, 6, 1], 1),
    Polynomial::new(&[36, 36, 18, 6, 1], 1),
    Polynomial::new(&[6, 0, 1], 1),
];
const KSS16: [Polynomial; 3] = [
    Polynomial::new(&[1, 2, 5, 0, 48, 152, 240, 0, 625, 2398, 3125], 980),
    Polynomial::new(&[1, 0, 0, 0, 48, 0, 0, 0, 625], 61250),
    Polynomial::new(&[2, 0, 0, 0, 41, 35], 35),
];
const KSS18: [Polynomial; 3] = [
    Polynomial::new(&[1, 5, 7, 37, 188, 259, 343, 1763, 2401], 21),
    Polynomial::new(&[1, 0, 0, 37, 0, 0, 343], 343),
    Polynomial::new(&[1, 0, 0, 16, 7], 7),
];

/// Where G2 lives. The kind also tells the j-invariant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// j = 0, but the embedding degree is prime to 6.
    None = 1,
    /// Any j.
    Quadratic = 2,
    /// j = 1728.
    Quartic = 4,
    /// j = 0.
    Sextic = 6,
}

#[derive(Clone)]
pub struct Curve {
    pub seed: BigInt,
    pub q: BigInt,
    pub r: BigInt,
    pub trace: BigInt,
    /// The embedding degree.
    pub k: u32,
    pub twist: Twist,
    pub h1: BigInt,
    pub h2: BigInt,
    pub ht: BigInt,
}

impl Curve {
    /// For k = 12, 24 or 48.
    pub fn bls(k: u32, z: &BigInt) -> Result<Self, String> {
        require_class(z, &format!("BLS{k}"), &[1], 3)?;
        let r = cyclotomic(k, z);
        let q = (z - 1u8).pow(2) / 3 * &r + z;
        Self::new(z, [q, r, z + 1], k, Twist::Sextic)
    }

    pub fn bn(z: &BigInt) -> Result<Self, String> {
        Self::new(z, BN.map(|value| value.at(z)), 12, Twist::Sextic)
    }

    pub fn kss16(z: &BigInt) -> Result<Self, String> {
        require_class(z, "KSS16", &[25, 45], 70)?;
        Self::new(z, KSS16.map(|value| value.at(z)), 16, Twist::Quartic)
    }

    pub fn kss18(z: &BigInt) -> Result<Self, String> {
        require_class(z, "KSS18", &[14], 42)?;
        Self::new(z, KSS18.map(|value| value.at(z)), 18, Twist::Sextic)
    }

    /// For k = 13 or 19.
    pub fn bw(k: u32, z: &BigInt) -> Result<Self, String> {
        require_class(z, &format!("BW{k}"), &[2], 3)?;
        let q = (z + 1u8).pow(2) / 3 * (z.pow(2 * k) - z.pow(k) + 1) - z.pow(2 * k + 1);
        Self::new(z, [q, cyclotomic(6 * k, z), z + 1 - z.pow(k + 1)], k, Twist::None)
    }

    pub fn new(
        z: &BigInt,
        [q, r, trace]: [BigInt; 3],
        k: u32,
        twist: Twist,
    ) -> Result<Self, String> {
        let refusal = |why: &str| format!("the seed {z:#x} gives no curve: {why}");
        if q.bits() > MAX_FIELD_BITS {
            return Err(refusal(&format!("q has more than {MAX_FIELD_BITS} bits")));
        }
        for (name, value) in [("q", &q), ("r", &r)] {
            if !is_prime(value) {
                return Err(refusal(&format!("{name} is not prime")));
            }
        }
        let h1 = (&q + 1 - &trace) / &r;
        let orders = ambient_orders_of_g2(&q, &trace, k, twist);
        let order = orders.into_iter().find(|order| order.is_multiple_of(&r));
        let h2 = order.ok_or_else(|| refusal("r divides the order of no twist"))? / &r;
        let ht = cyclotomic(k, &q) / &r;
        Ok(Self { seed: z.clone(), q, r, trace, k, twist, h1, h2, ht })
    }
}

fn require_class(z: &BigInt, family: &str, classes: &[u8], modulus: u8) -> Result<(), String> {
    if classes.iter().any(|&class| z.mod_floor(&modulus.into()) == class.into()) {
        return Ok(());
    }
    let classes: Vec<_> = classes.iter().map(u8::to_string).collect();
    let classes = classes.join(" or ");
    Err(format!("{z:#x} is not a {family} seed: it is not {classes} modulo {modulus}"))
}

/// Φₖ(x).
pub fn cyclotomic(k: u32, x: &BigInt) -> BigInt {
    let divisors = (1..k).filter(|&d| k.is_multiple_of(d));
    let others: BigInt = divisors.map(|d| cyclotomic(d, x)).product();
    // Only ±1 makes another factor vanish. There Φₖ is 1 for every k that we evaluate at ±1.
    if others.is_zero() { BigInt::one() } else { (x.pow(k) - 1) / others }
}

/// φ(k), the degree of Φₖ.
pub fn totient(k: u32) -> usize {
    (1..=k).filter(|i| i.gcd(&k) == 1).count()
}

/// The orders of the twists of the given degree, or without one, of the points of trace zero.
fn ambient_orders_of_g2(q: &BigInt, trace: &BigInt, k: u32, twist: Twist) -> Vec<BigInt> {
    let degree = k / twist as u32;
    let (_, t) = (1..degree).fold((BigInt::from(2), trace.clone()), |(previous, current), _| {
        (current.clone(), current * trace - previous * q)
    });
    let size = q.pow(degree);
    let discriminant: BigInt = &size * 4 - &t * &t;
    let traces = match twist {
        Twist::None => return vec![(size + 1 - t) / (q + 1 - trace)],
        Twist::Quadratic => vec![-t],
        Twist::Quartic => exact_sqrt(&discriminant).map_or(vec![], |y| vec![-&y, y]),
        Twist::Sextic => {
            exact_sqrt(&(discriminant * 3)).map_or(vec![], |y| vec![(&t + &y) / 2, (&t - y) / 2])
        }
    };
    traces.into_iter().map(|t| &size + 1 - t).collect()
}

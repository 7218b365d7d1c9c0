//! A prime field of up to 768 bits that counts what is done in it.

use std::cell::Cell;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

use ark_std::rand::Rng;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{One, ToPrimitive};

use super::Field;

const MAX_LIMBS: usize = 12;
/// A constant that grows past this stops being free.
const MAX_SMALL: u16 = 1 << 8;
/// As in Table 6 of El Housni and Guillevic.
const PRODUCTS_PER_INVERSION: u64 = 25;

type Limbs = [u64; MAX_LIMBS];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub products: u64,
    pub squarings: u64,
    pub additions: u64,
    pub inversions: u64,
}

impl Counts {
    /// Everything but the additions, in products.
    pub fn total(&self) -> u64 {
        self.products + self.squarings + PRODUCTS_PER_INVERSION * self.inversions
    }
}

thread_local!(static COUNTS: Cell<Counts> = Cell::default());

/// What `work` does in prime fields. Calls do not nest.
pub fn count<T>(work: impl FnOnce() -> T) -> Counts {
    COUNTS.take();
    work();
    COUNTS.take()
}

fn record(counter: fn(&mut Counts) -> &mut u64) {
    let mut counts = COUNTS.get();
    *counter(&mut counts) += 1;
    COUNTS.set(counts);
}

pub struct PrimeField {
    pub modulus: BigInt,
    limbs: Limbs,
    len: usize,
    /// −1/q modulo 2^64.
    inverse: u64,
    /// The square of Montgomery's radix.
    radix_squared: Limbs,
}

fn to_limbs(n: &BigInt) -> Limbs {
    let mut digits = n.iter_u64_digits();
    [0; MAX_LIMBS].map(|_| digits.next().unwrap_or(0))
}

/// Adds `k` times `b` to `a`, and gives the limb that overflows.
fn add_multiple(a: &mut [u64], b: &[u64], k: u64) -> u64 {
    a.iter_mut().zip(b).fold(0, |carry, (a, &b)| {
        let wide = u128::from(*a) + u128::from(b) * u128::from(k) + u128::from(carry);
        *a = wide as u64;
        (wide >> 64) as u64
    })
}

/// Subtracts `b` from `a`, and tells whether that wrapped.
fn subtract(a: &mut [u64], b: &[u64]) -> bool {
    a.iter_mut().zip(b).fold(false, |borrow, (a, &b)| {
        let wide = i128::from(*a) - i128::from(b) - i128::from(borrow);
        *a = wide as u64;
        wide < 0
    })
}

impl PrimeField {
    /// The field lives for ever, so that its elements can be `Copy`.
    pub fn new(modulus: &BigInt) -> &'static Self {
        // The spare bit keeps every sum below the radix.
        let len = modulus.bits() as usize / 64 + 1;
        assert!(len <= MAX_LIMBS, "the modulus has at most 767 bits");
        let inverse = (-modulus).modinv(&(BigInt::one() << 64)).and_then(|n| n.to_u64());
        Box::leak(Box::new(Self {
            modulus: modulus.clone(),
            limbs: to_limbs(modulus),
            len,
            inverse: inverse.expect("the modulus is odd"),
            radix_squared: to_limbs(&((BigInt::one() << (128 * len)) % modulus)),
        }))
    }

    /// An element by which products count, whatever its size.
    pub fn element(&'static self, n: &BigInt) -> Fp {
        let limbs = self.product(&to_limbs(&n.mod_floor(&self.modulus)), &self.radix_squared);
        Fp { limbs, small: None, field: self }
    }

    pub fn small(&'static self, n: i16) -> Fp {
        let mut limbs = [0; MAX_LIMBS];
        if n != 0 {
            limbs[0] = n.unsigned_abs().into();
            limbs = self.product(&limbs, &self.radix_squared);
        }
        let limbs = if n < 0 { self.difference([0; MAX_LIMBS], &limbs) } else { limbs };
        Fp { limbs, small: None, field: self }.marked(Some(n))
    }

    pub fn random(&'static self, rng: &mut impl Rng) -> Fp {
        let words: Vec<u32> = (0..2 * self.len + 2).map(|_| rng.next_u32()).collect();
        self.element(&BigInt::new(Sign::Plus, words))
    }

    /// a − b, with q added if that is negative.
    fn difference(&self, mut a: Limbs, b: &Limbs) -> Limbs {
        if subtract(&mut a[..self.len], b) {
            add_multiple(&mut a[..self.len], &self.limbs, 1);
        }
        a
    }

    /// Montgomery's product.
    fn product(&self, a: &Limbs, b: &Limbs) -> Limbs {
        let (mut wide, len) = ([0; 2 * MAX_LIMBS], self.len);
        for (i, &limb) in b[..len].iter().enumerate() {
            let window = &mut wide[i..i + len];
            let carry = add_multiple(window, a, limb);
            let multiple = window[0].wrapping_mul(self.inverse);
            wide[i + len] = carry + add_multiple(window, &self.limbs, multiple);
        }
        let mut high = [0; MAX_LIMBS];
        high[..len].copy_from_slice(&wide[len..2 * len]);
        self.difference(high, &self.limbs)
    }
}

#[derive(Clone, Copy)]
pub struct Fp {
    limbs: Limbs,
    /// The value, if it comes from small constants alone.
    small: Option<i16>,
    field: &'static PrimeField,
}

impl Fp {
    pub fn value(&self) -> BigInt {
        let limbs = self.field.product(&self.limbs, &to_limbs(&BigInt::one()));
        limbs.iter().rfold(BigInt::ZERO, |high, &limb| (high << 64) + limb)
    }

    fn marked(self, small: Option<i16>) -> Self {
        Self { small: small.filter(|n| n.unsigned_abs() <= MAX_SMALL), ..self }
    }

    fn combined(self, other: Self, limbs: Limbs, exactly: fn(i16, i16) -> Option<i16>) -> Self {
        Self { limbs, ..self }.marked(self.small.zip(other.small).and_then(|(a, b)| exactly(a, b)))
    }

    fn product(self, other: Self, counter: fn(&mut Counts) -> &mut u64) -> Self {
        if self.is_zero() || other.is_zero() {
            return self.field.small(0);
        }
        if self.small.is_none() && other.small.is_none() {
            record(counter);
        }
        self.combined(other, self.field.product(&self.limbs, &other.limbs), i16::checked_mul)
    }
}

impl Add for Fp {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.sub(other.neg())
    }
}

impl Sub for Fp {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        if !self.is_zero() && !other.is_zero() {
            record(|counts| &mut counts.additions);
        }
        self.combined(other, self.field.difference(self.limbs, &other.limbs), i16::checked_sub)
    }
}

impl Neg for Fp {
    type Output = Self;

    fn neg(self) -> Self {
        self.field.small(0) - self
    }
}

impl Mul for Fp {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.product(other, |counts| &mut counts.products)
    }
}

impl PartialEq for Fp {
    fn eq(&self, other: &Self) -> bool {
        self.limbs == other.limbs
    }
}

impl fmt::Debug for Fp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.value())
    }
}

impl Field for Fp {
    const DEGREE: u32 = 1;

    fn prime_field(&self) -> &'static PrimeField {
        self.field
    }

    fn lift(&self, x: Fp) -> Self {
        x
    }

    fn map(self, f: &mut impl FnMut(Fp) -> Fp) -> Self {
        f(self)
    }

    fn is_zero(&self) -> bool {
        self.limbs.iter().all(|&limb| limb == 0)
    }

    fn square(self) -> Self {
        self.product(self, |counts| &mut counts.squarings)
    }

    fn inverse(self) -> Self {
        record(|counts| &mut counts.inversions);
        self.field.element(&self.value().modinv(&self.field.modulus).expect("zero has no inverse"))
    }

    fn frobenius(self) -> Self {
        self
    }
}

//! Fields and curves that are chosen at run time, and that count their operations.
//!
//! The counts follow the papers: a product by zero or by a small constant, such as a non-residue,
//! is free. So a sparse product needs no code of its own, and its cost is found rather than stated.

mod extension;
mod point;
mod prime;
#[cfg(test)]
mod tests;

use std::fmt::Debug;
use std::ops::{Add, Mul, Neg, Sub};

use ark_std::rand::Rng;
use num_bigint::BigInt;

pub use extension::{Extension, karatsuba};
pub use point::{Point, Weierstrass};
pub use prime::{Counts, Fp, PrimeField, count};

/// An element knows its field, so any element can make the others.
pub trait Field:
    Copy
    + Debug
    + PartialEq
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + 'static
{
    /// Over the prime field.
    const DEGREE: u32;

    fn prime_field(&self) -> &'static PrimeField;
    /// `x` as an element of this field.
    fn lift(&self, x: Fp) -> Self;
    /// Replaces each coefficient over the prime field, in the order of arkworks.
    fn map(self, f: &mut impl FnMut(Fp) -> Fp) -> Self;
    fn is_zero(&self) -> bool;
    fn square(self) -> Self;
    /// Panics on zero.
    fn inverse(self) -> Self;
    /// The q-th power.
    fn frobenius(self) -> Self;

    /// A constant by which products are free.
    fn small(&self, n: i16) -> Self {
        self.lift(self.prime_field().small(n))
    }

    fn times(self, n: i16) -> Self {
        self.map(&mut |c| c * c.small(n))
    }

    fn random(&self, rng: &mut impl Rng) -> Self {
        self.map(&mut |c| c.prime_field().random(rng))
    }

    /// The number of elements.
    fn size(&self) -> BigInt {
        self.prime_field().modulus.pow(Self::DEGREE)
    }

    /// Bit by bit, for an exponent that is not negative.
    fn pow(self, exponent: &BigInt) -> Self {
        (0..exponent.bits()).rev().fold(self.small(1), |power, i| {
            if exponent.bit(i) { power.square() * self } else { power.square() }
        })
    }

    fn frobenius_power(self, times: u32) -> Self {
        (0..times).fold(self, |x, _| x.frobenius())
    }
}

/// Cipolla's method.
pub fn sqrt<F: Field>(n: F, rng: &mut impl Rng) -> Option<F> {
    let half = n.size() / 2;
    if n.pow(&half) != n.small(1) {
        return n.is_zero().then_some(n);
    }
    loop {
        let t = n.random(rng);
        if let Some(root) = Extension::<F, 2>::adjoin(t.square() - n) {
            return Some((root + root.with(&[t])).pow(&(half + 1)).coefficients[0]);
        }
    }
}

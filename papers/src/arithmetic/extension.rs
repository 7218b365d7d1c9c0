//! One step of a tower: F\[x\]/(x^N − ξ), for N = 2 or 3.

use std::ops::{Add, Mul, Neg, Sub};
use std::{array, fmt};

use super::{Field, Fp, PrimeField};

struct Step<F, const N: usize> {
    nonresidue: F,
    /// Frobenius multiplies xⁱ by entry i.
    frobenius: [F; N],
}

#[derive(Clone, Copy)]
pub struct Extension<F: 'static, const N: usize> {
    pub coefficients: [F; N],
    step: &'static Step<F, N>,
}

/// The product modulo xⁿ − `nonresidue`, by one product for each coefficient and each pair.
pub fn karatsuba<F: Field>(a: &[F], b: &[F], nonresidue: F) -> Vec<F> {
    let n = a.len();
    let diagonal: Vec<F> = a.iter().zip(b).map(|(&a, &b)| a * b).collect();
    let mut result = vec![nonresidue.small(0); n];
    let mut gather = |degree: usize, term: F| {
        result[degree % n] = result[degree % n] + if degree < n { term } else { term * nonresidue };
    };
    let vanishes = |i: usize, j: usize| a[i].is_zero() || b[j].is_zero();
    for i in 0..n {
        if !vanishes(i, i) {
            gather(2 * i, diagonal[i]);
        }
        for j in (0..i).filter(|&j| !(vanishes(i, j) && vanishes(j, i))) {
            gather(i + j, (a[i] + a[j]) * (b[i] + b[j]) - diagonal[i] - diagonal[j]);
        }
    }
    result
}

impl<F: Field, const N: usize> Extension<F, N> {
    /// An N-th root of `nonresidue` in a new field, unless F already has one. N must divide q − 1.
    pub fn adjoin(nonresidue: F) -> Option<Self> {
        let q = &nonresidue.prime_field().modulus;
        assert_eq!(q % N, 1.into(), "Frobenius maps the root to a multiple of itself");
        let one = nonresidue.small(1);
        if nonresidue.is_zero() || nonresidue.pow(&(nonresidue.size() / N)) == one {
            return None;
        }
        let gamma = nonresidue.pow(&(q / N));
        let frobenius = array::from_fn(|i| gamma.pow(&i.into()));
        let step = Box::leak(Box::new(Step { nonresidue, frobenius }));
        Some(Self { coefficients: array::from_fn(|i| one.small((i == 1).into())), step })
    }

    /// The element of this field with the given lowest coefficients.
    pub fn with(&self, coefficients: &[F]) -> Self {
        self.each(|i| coefficients.get(i).copied().unwrap_or_else(|| self.nonresidue().small(0)))
    }

    pub fn nonresidue(&self) -> F {
        self.step.nonresidue
    }

    fn each(&self, coefficient: impl FnMut(usize) -> F) -> Self {
        Self { coefficients: array::from_fn(coefficient), step: self.step }
    }
}

impl<F: Field> Extension<F, 2> {
    pub fn conjugate(self) -> Self {
        self.with(&[self.coefficients[0], -self.coefficients[1]])
    }
}

impl<F: Field, const N: usize> Add for Extension<F, N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.each(|i| self.coefficients[i] + other.coefficients[i])
    }
}

impl<F: Field, const N: usize> Sub for Extension<F, N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.each(|i| self.coefficients[i] - other.coefficients[i])
    }
}

impl<F: Field, const N: usize> Neg for Extension<F, N> {
    type Output = Self;

    fn neg(self) -> Self {
        self.each(|i| -self.coefficients[i])
    }
}

impl<F: Field, const N: usize> Mul for Extension<F, N> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return self.with(&[]);
        }
        self.with(&karatsuba(&self.coefficients, &other.coefficients, self.nonresidue()))
    }
}

impl<F: Field, const N: usize> PartialEq for Extension<F, N> {
    fn eq(&self, other: &Self) -> bool {
        self.coefficients == other.coefficients
    }
}

impl<F: Field, const N: usize> fmt::Debug for Extension<F, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coefficients.fmt(f)
    }
}

impl<F: Field, const N: usize> Field for Extension<F, N> {
    const DEGREE: u32 = N as u32 * F::DEGREE;

    fn prime_field(&self) -> &'static PrimeField {
        self.step.nonresidue.prime_field()
    }

    fn lift(&self, x: Fp) -> Self {
        self.with(&[self.step.nonresidue.lift(x)])
    }

    fn map(self, f: &mut impl FnMut(Fp) -> Fp) -> Self {
        self.each(|i| self.coefficients[i].map(f))
    }

    fn is_zero(&self) -> bool {
        self.coefficients.iter().all(F::is_zero)
    }

    fn square(self) -> Self {
        let xi = self.nonresidue();
        match self.coefficients[..] {
            [a, b] => {
                let ab = a * b;
                self.with(&[(a + b) * (a + xi * b) - ab - xi * ab, ab + ab])
            }
            // Chung and Hasan.
            [a, b, c] => {
                let (aa, cc, ab, bc) = (a.square(), c.square(), a * (b + b), c * (b + b));
                self.with(&[aa + xi * bc, ab + xi * cc, ab + bc + (a - b + c).square() - aa - cc])
            }
            _ => unreachable!("N is 2 or 3"),
        }
    }

    fn inverse(self) -> Self {
        let xi = self.nonresidue();
        let (adjugate, norm) = match self.coefficients[..] {
            [a, b] => (vec![a, -b], a.square() - xi * b.square()),
            [a, b, c] => {
                let (u, v) = (a.square() - xi * (b * c), xi * c.square() - a * b);
                let w = b.square() - a * c;
                (vec![u, v, w], a * u + xi * (c * v + b * w))
            }
            _ => unreachable!("N is 2 or 3"),
        };
        let scale = norm.inverse();
        self.each(|i| adjugate[i] * scale)
    }

    fn frobenius(self) -> Self {
        self.each(|i| self.coefficients[i].frobenius() * self.step.frobenius[i])
    }
}

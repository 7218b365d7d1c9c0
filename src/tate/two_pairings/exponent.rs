//! The final exponentiation, which only has to tell whether a power is 1.
//!
//! Claim: for x ≠ 0 and e = Σ cᵢ·sⁱ, x^e = 1 exactly when the factors (x^(sⁱ))^|cᵢ| with cᵢ > 0
//! have the same product as those with cᵢ < 0. So negative digits need no inversion.
//!
//! Cost: (q − 1)/e₁ has digits of at most 3 in the base s = |z|, and each digit takes one power by
//! s. That beats a sliding window only if s has few bits set, so the cheaper of the two is used.

use crate::field::chain::{Chain, square_repeatedly};
use crate::field::{Arithmetic, Mask};
use alloc::vec::Vec;
use num_bigint::BigUint;

pub(super) enum Exponent {
    /// Signed digits in the base `seed`, the lowest first.
    InSeed {
        seed: u128,
        digits: Vec<i8>,
    },
    Window {
        chain: Chain,
        bits: usize,
    },
}

impl Exponent {
    pub(super) fn new(exponent: &BigUint, seed: u128) -> Self {
        let window = Self::Window { chain: Chain::new(exponent), bits: exponent.bits() as usize };
        Self::in_seed(exponent, seed).filter(|it| it.muls() < window.muls()).unwrap_or(window)
    }

    /// `None` unless every digit is small.
    pub(super) fn in_seed(exponent: &BigUint, seed: u128) -> Option<Self> {
        let (mut rest, mut digits) = (exponent.clone(), Vec::new());
        while rest != BigUint::ZERO {
            let shifted = rest + seed / 2;
            let digit = i128::try_from(&shifted % seed).ok()? - (seed / 2) as i128;
            digits.push(i8::try_from(digit).ok()?);
            rest = shifted / seed;
        }
        Some(Self::InSeed { seed, digits })
    }

    /// About how many multiplications and squarings [`Self::gives_one`] takes.
    pub(super) fn muls(&self) -> usize {
        match self {
            Self::InSeed { seed, digits } => {
                let factors: usize = digits.iter().map(|c| usize::from(c.unsigned_abs())).sum();
                digits.len().saturating_sub(1) * raise_muls(*seed) + factors
            }
            Self::Window { bits, .. } => bits + bits / 6 + 11,
        }
    }

    /// The lanes in which the power of x is 1. The answer for x = 0 means nothing.
    pub(super) fn gives_one<A: Arithmetic>(&self, f: &A, x: &A::Lanes) -> Mask {
        let one = f.one();
        match self {
            Self::InSeed { seed, digits } => {
                let (mut power, mut sides) = (*x, [one; 2]);
                for (i, digit) in digits.iter().enumerate() {
                    if i > 0 {
                        power = raise(f, &power, *seed);
                    }
                    let side = &mut sides[usize::from(*digit < 0)];
                    for _ in 0..digit.unsigned_abs() {
                        *side = f.mul(side, &power);
                    }
                }
                f.equal(&sides[0], &sides[1])
            }
            Self::Window { chain, .. } => f.equal(&chain.raise(f, x), &one),
        }
    }
}

/// x^n for n > 0, bit by bit.
pub(super) fn raise<A: Arithmetic>(f: &A, x: &A::Lanes, n: u128) -> A::Lanes {
    let (mut power, mut done) = (*x, n.ilog2());
    for bit in (0..done).rev().filter(|bit| n >> bit & 1 == 1) {
        power = f.mul(&square_repeatedly(f, power, done - bit), x);
        done = bit;
    }
    square_repeatedly(f, power, done)
}

/// The multiplications and squarings of [`raise`].
pub(super) fn raise_muls(n: u128) -> usize {
    (n.ilog2() + n.count_ones() - 1) as usize
}

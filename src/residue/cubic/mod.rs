//! The cubic residue symbol on BLS12 base fields, by Euclid in the Eisenstein integers Z\[ω\].
//!
//! **Claim.** For x ≠ 0 this finds the e with x^((q−1)/3) = ω^e. So x is a cube just when e = 0.
//!
//! **Proof sketch.** The seed gives a prime π of norm q. Then Z\[ω\]/π is the field and ω^e is the
//! symbol (x/π). A symbol is unchanged when its top is reduced by its bottom, and by cubic
//! reciprocity a swap multiplies it by a known power of ω. Euclid's algorithm does nothing else,
//! and ends on a unit, where the symbol is 1. Its running time is only sketched, so it is capped,
//! and an exponentiation answers for any input that reaches the cap or outgrows its limbs.
//!
//! **Cost.** About 115 steps in `f64` and 8 passes over three limbs.
//! Variable time, no allocation.

mod eisenstein;
mod euclid;
mod int;
mod prime;
mod reciprocity;
#[cfg(test)]
mod tests;

use super::Symbol;
use ark_ff::{BigInt, PrimeField};
use euclid::Limits;
use prime::Prime;

/// The base field of a BLS12 curve. It seals [`CubicField`].
pub(crate) trait Bls12BaseField: PrimeField<BigInt = BigInt<6>> {
    /// The z with q = (z − 1)²(z⁴ − z² + 1)/3 + z. A wrong one fails to compile where it is used.
    const SEED: i128;
}

/// A field that [`cubic`] supports, such as the base field of BLS12-381. The trait is sealed.
pub trait CubicField: Bls12BaseField {}

impl<F: Bls12BaseField> CubicField for F {}

/// The x87 keeps extra precision, which defeats rounding by addition.
const HAS_IEEE_DOUBLES: bool = !cfg!(all(target_arch = "x86", not(target_feature = "sse2")));

/// Whether `x` is a cube, in variable time.
///
/// ```
/// # #[cfg(feature = "bls12-381")] {
/// use ark_bls12_381::Fq;
/// use batch_subgroup::residue::{Symbol, cubic};
///
/// assert_eq!(cubic(&Fq::from(8)), Symbol::Residue);
/// assert_eq!(cubic(&Fq::from(2)), Symbol::NonResidue);
/// assert_eq!(cubic(&Fq::from(0)), Symbol::Zero);
/// # }
/// ```
#[must_use]
pub fn cubic<F: CubicField>(x: &F) -> Symbol {
    if x.is_zero() {
        Symbol::Zero
    } else if exponent(x, Limits::DEFAULT) == 0 {
        Symbol::Residue
    } else {
        Symbol::NonResidue
    }
}

fn prime<F: Bls12BaseField>() -> &'static Prime {
    const { &Prime::new(F::SEED, F::MODULUS) }
}

/// The e in 0..3 with x^((q−1)/3) = ω^e, for x ≠ 0.
fn exponent<F: Bls12BaseField>(x: &F, limits: Limits) -> u32 {
    exponent_by_euclid(x, limits).unwrap_or_else(|| exponent_by_power(x))
}

fn exponent_by_euclid<F: Bls12BaseField>(x: &F, limits: Limits) -> Option<u32> {
    if !HAS_IEEE_DOUBLES {
        return None;
    }
    let prime = prime::<F>();
    euclid::symbol_exponent(prime.reduce(x.into_bigint()), prime.pi, limits)
}

#[cold]
fn exponent_by_power<F: Bls12BaseField>(x: &F) -> u32 {
    let prime = prime::<F>();
    let root = x.pow(prime.third_of_order);
    if root.is_one() {
        0
    } else if prime.pi.evaluate(root).is_zero() {
        // ω is the one field element at which π vanishes.
        1
    } else {
        2
    }
}

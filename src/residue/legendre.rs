//! The Legendre symbol.

use super::Symbol;
use crate::field::gcd;
use ark_ff::PrimeField;

/// Whether x is a square, by Pornin's binary GCD.
#[must_use]
pub fn legendre<F: PrimeField>(x: &F) -> Symbol {
    if x.is_zero() {
        return Symbol::Zero;
    }
    let fast = gcd::jacobi_is_one(&x.into_bigint(), &F::MODULUS);
    if fast.unwrap_or_else(|| x.legendre().is_qr()) { Symbol::Residue } else { Symbol::NonResidue }
}

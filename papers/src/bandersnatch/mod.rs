//! Masson, Sanso and Zhang, "Bandersnatch: a fast elliptic curve built over the BLS12-381 scalar
//! field". Its GLV multiplication of one point is in the library.

pub mod circuit;
pub mod discriminants;
pub mod models;
pub mod msm;
#[cfg(test)]
mod tests;

use ark_ed_on_bls12_381_bandersnatch::Fr;
use ark_ff::{MontFp, PrimeField};
use num_bigint::{BigInt, BigUint};

/// ψ = √−2 multiplies a member by this.
const LAMBDA: Fr = MontFp!("0x13b4f3dc4a39a493edf849562b38c72bcfc49db970a5056ed13d21408783df05");

fn integer(x: impl PrimeField) -> BigInt {
    Into::<BigUint>::into(x).into()
}

fn modulus<F: PrimeField>() -> BigInt {
    integer(-F::ONE) + 1
}

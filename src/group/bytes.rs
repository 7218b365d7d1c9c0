//! Canonical bytes of fields and their elements, for hashing. They are the same on every machine.

use alloc::vec::Vec;
use ark_ff::{Field, PrimeField};

/// Every coefficient as a reduced integer of fixed width.
pub(crate) fn write_element<F: Field>(element: &F, out: &mut Vec<u8>) {
    for coefficient in element.to_base_prime_field_elements() {
        write_limbs(coefficient.into_bigint().as_ref(), out);
    }
}

/// A group of the given `kind` over `F`, whose subgroup has the order of `R`.
pub(crate) fn write_group<F: Field, R: PrimeField>(kind: u8, constants: &[F], out: &mut Vec<u8>) {
    out.push(kind);
    for modulus in [F::characteristic(), R::characteristic()] {
        write_limbs(&[modulus.len() as u64], out);
        write_limbs(modulus, out);
    }
    write_limbs(&[F::extension_degree()], out);
    constants.iter().for_each(|constant| write_element(constant, out));
}

fn write_limbs(limbs: &[u64], out: &mut Vec<u8>) {
    limbs.iter().for_each(|limb| out.extend_from_slice(&limb.to_le_bytes()));
}

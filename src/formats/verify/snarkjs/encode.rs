//! Points as they are hashed: big-endian, the highest coefficient first, and zeros for the identity.

use alloc::{vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::{BigInteger, Field, PrimeField};

const LARGER_Y: u8 = 0x80;

pub(crate) fn uncompressed<P: AffineRepr>(points: &[P]) -> Vec<u8> {
    let [uncompressed, _] = both_encodings(points);
    uncompressed
}

/// Uncompressed, and compressed. The second is wrong for the identity, which fails a setup anyway.
pub(crate) fn both_encodings<P: AffineRepr>(points: &[P]) -> [Vec<u8>; 2] {
    let limbs = <<P::BaseField as Field>::BasePrimeField as PrimeField>::BigInt::NUM_LIMBS;
    let size = 8 * limbs * P::BaseField::extension_degree() as usize;
    let (mut long, mut short) = (vec![0; 2 * size * points.len()], vec![0; size * points.len()]);
    let places = long.chunks_exact_mut(2 * size).zip(short.chunks_exact_mut(size));
    for (point, (long, short)) in points.iter().zip(places) {
        let Some((x, y)) = point.xy() else { continue };
        write(x, &mut long[..size]);
        short.copy_from_slice(&long[..size]);
        short[0] |= if write(y, &mut long[size..]) { LARGER_Y } else { 0 };
    }
    [long, short]
}

/// Returns whether it is larger than its negative.
fn write<F: Field>(coordinate: F, out: &mut [u8]) -> bool {
    let (mut words, mut is_larger) = (out.rchunks_exact_mut(8), false);
    for value in coordinate.to_base_prime_field_elements().map(PrimeField::into_bigint) {
        for (limb, word) in value.as_ref().iter().zip(&mut words) {
            word.copy_from_slice(&limb.to_be_bytes());
        }
        if !value.is_zero() {
            is_larger = value > F::BasePrimeField::MODULUS_MINUS_ONE_DIV_TWO;
        }
    }
    is_larger
}

#[cfg(test)]
mod tests {
    use super::*;
    use ark_bn254::{Fq, Fq2};

    #[test]
    fn the_sign_is_that_of_the_highest_coefficient_that_is_not_zero() {
        let half = Fq::from(Fq::MODULUS_MINUS_ONE_DIV_TWO);
        let edges = [0.into(), 1.into(), half, half + Fq::ONE, -Fq::ONE];
        for y in edges.into_iter().flat_map(|c0| edges.map(|c1| Fq2::new(c0, c1))) {
            assert_eq!(write(y, &mut [0; 64]), y > -y, "{y}");
        }
    }
}

//! The two curves of snarkjs, told by the order of their groups.

use crate::formats::Curve;
use ark_ff::{BigInteger, PrimeField};
use std::io::{Read, Seek};

/// The curve whose scalar field has this modulus, in little-endian bytes.
pub(super) fn of_order(order: &[u8]) -> Option<Curve> {
    [(Curve::Bn254, ark_bn254::Fr::MODULUS), (Curve::Bls12_381, ark_bls12_381::Fr::MODULUS)]
        .into_iter()
        .find_map(|(curve, modulus)| (modulus.to_bytes_le() == order).then_some(curve))
}

/// The curve that a `.zkey` names, BN254 or BLS12-381, so that a program can choose the `E` of
/// [`read_zkey`](crate::formats::read_zkey). It reads only the header, and leaves the reader there.
///
/// Any other file gives `None`, and `read_zkey` says what is wrong with it.
pub fn zkey_curve(mut reader: impl Read + Seek) -> Option<Curve> {
    const HEADER: u32 = 2;
    /// A real key has fewer than 20.
    const MAX_SECTIONS: u32 = 64;
    fn next<const N: usize>(reader: &mut impl Read) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        reader.read_exact(&mut bytes).ok().map(|()| bytes)
    }

    let reader = &mut reader;
    let [magic, _version, sections] = [next(reader)?, next(reader)?, next(reader)?];
    if magic != *b"zkey" {
        return None;
    }
    for _ in 0..u32::from_le_bytes(sections).min(MAX_SECTIONS) {
        let (id, len) = (u32::from_le_bytes(next(reader)?), u64::from_le_bytes(next(reader)?));
        if id == HEADER {
            // The modulus of the base field, and then the order, each after its length.
            let base_len = u32::from_le_bytes(next(reader)?);
            reader.seek_relative(i64::from(base_len) + 4).ok()?;
            return of_order(&next::<32>(reader)?);
        }
        reader.seek_relative(len.try_into().ok()?).ok()?;
    }
    None
}

//! The corners of arkworks' layout that no shipped curve, or no random point, reaches.

use super::layouts::{Flags, Layout};
use crate::error::Reason::{self, NonCanonical};
use alloc::vec::Vec;

/// The flags and the coordinates of a point over two limbs, each coefficient in `width` bytes.
fn parse<const DEGREE: usize>(
    (p, width): (u128, usize),
    coefficients: &[u128],
    last_byte: u8,
) -> Result<(Flags, Vec<u128>), Reason> {
    let mut bytes = Vec::new();
    coefficients.iter().for_each(|value| bytes.extend(&value.to_le_bytes()[..width]));
    if p.leading_zeros() % 8 < 2 {
        bytes.push(0);
    }
    *bytes.last_mut().unwrap() |= last_byte;
    let (p, mut xy) = ([p as u64, (p >> 64) as u64], [[[0; 2]; DEGREE]; 2]);
    let flags = Layout::Arkworks { compressed: false }.rule(&p, true).parse(&bytes, &p, &mut xy)?;
    let values =
        xy.as_flattened().iter().map(|&[low, high]| u128::from(high) << 64 | u128::from(low));
    Ok((flags, values.collect()))
}

#[test]
fn a_sign_is_set_only_on_a_y_above_half_the_modulus() {
    // Its half takes a bit from the upper limb into the lower.
    let field @ (p, _) = ((1 << 125) + (1 << 64) + 1, 16);
    let sign = |y: [u128; 2]| {
        parse::<2>(field, &[1, 0, y[0], y[1]], 0x80)
            .map(|(flags, _)| flags == Flags::Point { sign: true })
    };
    for larger in [[0, p / 2 + 1], [p / 2 + 1, 0], [0, 3 << 123]] {
        assert_eq!(sign(larger), Ok(true));
    }
    for smaller in [[0, p / 2], [p / 2, 0], [p - 1, 1], [0, 0]] {
        assert_eq!(sign(smaller), Err(NonCanonical));
    }
}

#[test]
fn a_coefficient_may_end_inside_a_limb() {
    let (p, xy) = ((1 << 107) + 1, [0x01_0203_0405_0607_0809_0a0b_0c0d, 0x0102 << 96]);
    assert_eq!(parse::<1>((p, 14), &xy, 0).unwrap().1, xy);
}

#[test]
fn a_byte_for_the_flags_alone_holds_nothing_else() {
    let field = (u128::MAX >> 1, 16);
    assert_eq!(parse::<1>(field, &[1, 2], 0).unwrap().1, [1, 2]);
    assert_eq!(parse::<1>(field, &[1, 2], 1).err(), Some(NonCanonical));
}

#[test]
fn a_compressed_identity_is_its_flag_and_nothing_else() {
    let flags = |layout: Layout, x: u128| {
        let p = [1, 1 << 61];
        layout.rule(&p, true).parse(&x.to_le_bytes(), &p, &mut [[0; 2]])
    };
    let arkworks = Layout::Arkworks { compressed: true };
    for layout in [arkworks, Layout::Halo2 { odd: 0x80 }] {
        assert!(flags(layout, 1 << 126) == Ok(Flags::Identity));
        assert!(flags(layout, 0) == Ok(Flags::Point { sign: false }));
    }
    assert_eq!(flags(arkworks, 1 << 126 | 1 << 64).err(), Some(NonCanonical));
}

#[test]
#[cfg(feature = "bls12-377")]
fn bad_flags_keep_their_reason_where_arkworks_decodes() {
    use super::{ByArkworks, Codec};
    let mut bytes = [0xff; 96];
    (bytes[47], bytes[95]) = (0xc0, 0x3f);
    let mut points = [ark_bls12_377::G1Affine::identity(); 2];
    let report = ByArkworks(ark_serialize::Compress::Yes).decode(&bytes, 48, &mut points);
    assert!(report.invalid.iter().map(|bad| bad.reason).eq([Reason::BadFlags, Reason::Malformed]));
}

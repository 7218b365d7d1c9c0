//! The bytes of a short Weierstrass point, as the integers of its coordinates.

use crate::error::Reason;
use crate::field::Limbs;

/// What the flags of a point say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flags {
    Identity,
    /// For a compressed point, whether y is the larger root.
    Point {
        larger: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// The default of arkworks: little-endian, with two flags in the last byte.
    Arkworks,
    /// That of Zcash, for BLS12-381: big-endian, with three flags in the first byte.
    Zcash,
}

impl Layout {
    /// Reads x, and y too unless there is room only for x. Each coefficient must be below `p`.
    #[inline(always)]
    pub(super) fn parse<E: Limbs>(
        self,
        bytes: &[u8],
        p: &[u64],
        xy: &mut [E],
    ) -> Result<Flags, Reason> {
        match self {
            Self::Arkworks => arkworks::<E>(bytes, p, E::flatten(xy)),
            Self::Zcash => zcash(bytes, p, xy),
        }
    }
}

#[inline(always)]
fn in_range(coefficient: &[u64], p: &[u64]) -> Result<(), Reason> {
    coefficient.iter().rev().lt(p.iter().rev()).then_some(()).ok_or(Reason::OutOfRange)
}

#[inline(always)]
fn arkworks<E: Limbs>(bytes: &[u8], p: &[u64], limbs: &mut [u64]) -> Result<Flags, Reason> {
    // The last coefficient has one more byte if the flags need it.
    let width = 8 * E::N - p[E::N - 1].leading_zeros() as usize / 8;
    let (others, last) = limbs.split_at_mut(limbs.len() - E::N);
    let mut rest = bytes;
    for coefficient in others.chunks_exact_mut(E::N) {
        little_endian(&rest[..width], coefficient);
        in_range(coefficient, p)?;
        rest = &rest[width..];
    }
    let place = rest.len() - 1;
    let [larger, infinity] = [0x80, 0x40].map(|flag| rest[place] & flag != 0);
    if larger && infinity {
        return Err(Reason::BadFlags);
    }
    little_endian(rest, last);
    if let Some(limb) = last.get_mut(place / 8) {
        *limb &= !(0xc0 << (8 * (place % 8)));
    }
    in_range(last, p)?;
    Ok(if infinity { Flags::Identity } else { Flags::Point { larger } })
}

/// Like arkworks, it ignores a byte beyond the limbs.
#[inline(always)]
fn little_endian(bytes: &[u8], limbs: &mut [u64]) {
    let (words, rest) = bytes.as_chunks::<8>();
    for (i, limb) in limbs.iter_mut().enumerate() {
        *limb = match words.get(i) {
            Some(word) => u64::from_le_bytes(*word),
            None => rest.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte)),
        };
    }
}

#[inline(always)]
fn zcash<E: Limbs>(bytes: &[u8], p: &[u64], xy: &mut [E]) -> Result<Flags, Reason> {
    const FLAG_BITS: u32 = 3;
    let [compressed, infinity, larger] = [0x80, 0x40, 0x20].map(|flag| bytes[0] & flag != 0);
    if compressed != (xy.len() == 1) || larger && (infinity || !compressed) {
        return Err(Reason::BadFlags);
    }
    if infinity {
        let empty = bytes[0] << FLAG_BITS == 0 && bytes[1..].iter().all(|&byte| byte == 0);
        return if empty { Ok(Flags::Identity) } else { Err(Reason::BadFlags) };
    }
    for (which, (coordinate, bytes)) in
        xy.iter_mut().zip(bytes.chunks_exact(size_of::<E>())).enumerate()
    {
        // The highest coefficient comes first, like the highest limb.
        let limbs = E::flatten(core::slice::from_mut(coordinate));
        for (limb, word) in limbs.iter_mut().zip(bytes.as_chunks::<8>().0.iter().rev()) {
            *limb = u64::from_be_bytes(*word);
        }
        limbs[limbs.len() - 1] &= u64::MAX >> if which == 0 { FLAG_BITS } else { 0 };
        limbs.chunks_exact(E::N).try_for_each(|coefficient| in_range(coefficient, p))?;
    }
    Ok(Flags::Point { larger })
}

//! The bytes of a short Weierstrass point in every program that we know, as one table.

use crate::error::Reason;
use crate::field::Limbs;

/// How one point is written.
#[cfg_attr(not(feature = "formats"), allow(dead_code, reason = "only files have the others"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The default of arkworks.
    Arkworks {
        compressed: bool,
    },
    /// That of Zcash, which arkworks also takes for BLS12-381.
    Zcash {
        compressed: bool,
    },
    Gnark {
        compressed: bool,
    },
    /// The files of snarkjs, and the memory of gnark and halo2.
    Montgomery,
    /// What numbers in a text are rewritten as.
    Plain,
    Bellman,
    /// What snarkjs exports. It differs from `Bellman` only in the identity.
    Snarkjs {
        compressed: bool,
    },
    /// Compressed. The bit `odd` is the sign, and the other of the top two is the identity.
    Halo2 {
        odd: u8,
    },
    Aztec,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Integers {
    /// The flags are in the last byte.
    Little,
    /// The same, times 2 to the bits of the limbs.
    Montgomery,
    /// The highest coefficient comes first, and the flags are in the first byte.
    Big,
    BigLowCoefficientFirst,
}

/// One row of the table.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) layout: Layout,
    pub(super) integers: Integers,
    /// The bits that are flags.
    mask: u8,
    /// Their values for a point with its sign clear, for one with its sign set, and for the identity.
    /// A layout that has no such value repeats the first.
    flags: [u8; 3],
    zeros_are_identity: bool,
    /// Whether to refuse what arkworks would read, but no writer of the layout gives.
    is_strict: bool,
}

/// What the flags of a point say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flags {
    Identity,
    Point { sign: bool },
}

impl Layout {
    pub(crate) fn is_compressed(self) -> bool {
        match self {
            Self::Arkworks { compressed }
            | Self::Zcash { compressed }
            | Self::Gnark { compressed }
            | Self::Snarkjs { compressed } => compressed,
            Self::Halo2 { .. } => true,
            Self::Montgomery | Self::Plain | Self::Bellman | Self::Aztec => false,
        }
    }

    /// For the modulus `p`, whose spare top bits decide how many flags fit.
    pub(super) fn rule(self, p: &[u64], is_strict: bool) -> Rule {
        use Integers::{Big, BigLowCoefficientFirst, Little, Montgomery};
        let has_two = p[p.len() - 1].leading_zeros() < 3;
        let spare = if has_two { 0xc0 } else { 0xe0 };
        #[rustfmt::skip]
        let (integers, mask, flags, zeros_are_identity) = match self {
            Self::Arkworks { .. }                        => (Little, 0xc0, [0x00, 0x80, 0x40], false),
            Self::Gnark { compressed: true } if has_two  => (Big, 0xc0, [0x80, 0xc0, 0x40], false),
            Self::Gnark { compressed: false } if has_two => (Big, 0xc0, [0x00; 3], true),
            Self::Zcash { compressed: true }
            | Self::Gnark { compressed: true }           => (Big, 0xe0, [0x80, 0xa0, 0xc0], false),
            Self::Zcash { compressed: false }
            | Self::Gnark { compressed: false }
            | Self::Bellman                              => (Big, spare, [0x00, 0x00, 0x40], false),
            Self::Snarkjs { compressed: false }          => (Big, spare, [0x00, 0x00, 0x40], true),
            Self::Snarkjs { compressed: true }           => (Big, 0xc0, [0x00, 0x80, 0x40], false),
            Self::Halo2 { odd }                          => (Little, 0xc0, [0x00, odd, odd ^ 0xc0], false),
            Self::Montgomery                             => (Montgomery, 0, [0x00; 3], true),
            Self::Plain                                  => (Little, 0, [0x00; 3], true),
            Self::Aztec                                  => (BigLowCoefficientFirst, 0, [0x00; 3], true),
        };
        Rule { layout: self, integers, mask, flags, zeros_are_identity, is_strict }
    }
}

impl Rule {
    /// Reads x, and y too unless there is room only for x. Each coefficient must be below `p`.
    #[inline(always)]
    pub(super) fn parse<E: Limbs>(
        &self,
        bytes: &[u8],
        p: &[u64],
        xy: &mut [E],
    ) -> Result<Flags, Reason> {
        let is_little = matches!(self.integers, Integers::Little | Integers::Montgomery);
        let flag_byte = bytes[if is_little { bytes.len() - 1 } else { 0 }];
        let (found, [unsigned, signed, identity]) = (flag_byte & self.mask, self.flags);
        if !self.flags.contains(&found) {
            return Err(Reason::BadFlags);
        }
        if is_little {
            little_endian::<E>(bytes, p, self.mask, E::flatten(xy));
        } else {
            big_endian(bytes, self, xy);
        }
        let (is_whole, limbs) = (xy.len() == 2, &*E::flatten(xy));
        let is_arkworks = matches!(self.layout, Layout::Arkworks { .. });
        let (is_zero, is_flagged) =
            (limbs.iter().all(|&limb| limb == 0), found == identity && found != unsigned);
        if is_flagged && !is_zero && !is_arkworks {
            return Err(Reason::BadFlags);
        }
        if !limbs.chunks_exact(E::N).all(|coefficient| is_below(coefficient, p)) {
            return Err(Reason::OutOfRange);
        }
        if is_zero && is_whole && !is_flagged {
            if self.zeros_are_identity {
                return Ok(Flags::Identity);
            } else if self.is_strict {
                return Err(Reason::UnflaggedZeros);
            }
        }
        let sign = found == signed && found != unsigned;
        let flags = if is_flagged { Flags::Identity } else { Flags::Point { sign } };
        if self.is_strict && is_arkworks {
            let has_stray_bits = bytes.len() > size_of_val(limbs) && flag_byte != found;
            if has_stray_bits || !arkworks_writes(flags, is_whole, limbs, p) {
                return Err(Reason::NonCanonical);
            }
        }
        Ok(flags)
    }
}

#[inline(always)]
fn is_below(number: &[u64], bound: &[u64]) -> bool {
    number.iter().rev().lt(bound.iter().rev())
}

/// Whether some version of arkworks writes these flags with these limbs.
#[inline(always)]
fn arkworks_writes(flags: Flags, is_whole: bool, limbs: &[u64], p: &[u64]) -> bool {
    let (x, y) = limbs.split_at(if is_whole { limbs.len() / 2 } else { limbs.len() });
    match flags {
        // Up to 0.3 the identity had y = 1.
        Flags::Identity => {
            x.iter().chain(y.iter().skip(1)).all(|&limb| limb == 0) && y.first() <= Some(&1)
        }
        // The sign of a whole point is redundant, and Aleo's files leave it clear.
        Flags::Point { sign } => !(sign && is_whole) || is_larger(y, p),
    }
}

/// Whether the highest coefficient that is not zero exceeds p/2.
#[inline(always)]
fn is_larger(coordinate: &[u64], p: &[u64]) -> bool {
    let half = (0..p.len()).map(|i| p[i] >> 1 | p.get(i + 1).map_or(0, |next| next << 63));
    let top = coordinate.rchunks_exact(p.len()).find(|c| c.iter().any(|&limb| limb != 0));
    top.is_some_and(|top| top.iter().copied().rev().gt(half.rev()))
}

#[inline(always)]
fn little_endian<E: Limbs>(bytes: &[u8], p: &[u64], mask: u8, limbs: &mut [u64]) {
    // In arkworks, the last coefficient has one more byte if the flags need it.
    let width = 8 * E::N - p[E::N - 1].leading_zeros() as usize / 8;
    let (others, last) = limbs.split_at_mut(limbs.len() - E::N);
    let mut rest = bytes;
    for coefficient in others.chunks_exact_mut(E::N) {
        little_endian_integer(&rest[..width], coefficient);
        rest = &rest[width..];
    }
    little_endian_integer(rest, last);
    let place = rest.len() - 1;
    if let Some(limb) = last.get_mut(place / 8) {
        *limb &= !(u64::from(mask) << (8 * (place % 8)));
    }
}

/// Like arkworks, it ignores a byte beyond the limbs.
#[inline(always)]
fn little_endian_integer(bytes: &[u8], limbs: &mut [u64]) {
    let (words, rest) = bytes.as_chunks::<8>();
    for (i, limb) in limbs.iter_mut().enumerate() {
        *limb = match words.get(i) {
            Some(word) => u64::from_le_bytes(*word),
            None => rest.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte)),
        };
    }
}

#[inline(always)]
fn big_endian<E: Limbs>(bytes: &[u8], rule: &Rule, xy: &mut [E]) {
    let coordinates = xy.iter_mut().zip(bytes.chunks_exact(size_of::<E>()));
    for ((coordinate, bytes), mask) in coordinates.zip([rule.mask, 0]) {
        let limbs = E::flatten(core::slice::from_mut(coordinate));
        for (limb, word) in limbs.iter_mut().zip(bytes.as_chunks::<8>().0.iter().rev()) {
            *limb = u64::from_be_bytes(*word);
        }
        limbs[limbs.len() - 1] &= !(u64::from(mask) << 56);
        if rule.integers == Integers::BigLowCoefficientFirst {
            limbs.reverse();
            limbs.chunks_exact_mut(E::N).for_each(<[u64]>::reverse);
        }
    }
}

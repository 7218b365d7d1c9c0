//! How other programs write a point: snarkjs, bellman, gnark and halo2.
//!
//! Layouts of plain integers are rewritten as the bytes of arkworks, so that one decoder takes
//! their square roots. The others are read directly.

pub(crate) mod coordinates;
mod transcode;

use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, Field, PrimeField};
use ark_serialize::CanonicalSerialize;
pub(crate) use transcode::transcode;

/// The bytes of one point. All but the first are for the Weierstrass curves of a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// That of the curve's crate. On BLS12-381 it is Zcash's, in which all zeros is no point.
    Arkworks { compressed: bool },
    /// The limbs of x and y in Montgomery form, little-endian. Zeros are the identity.
    Montgomery,
    /// x and y, big-endian, the highest coefficient first. The identity is 0x40 and zeros, as
    /// bellman writes it, or zeros alone, as snarkjs does.
    Bellman,
    /// x as in `Bellman`. In the first byte, 0x80 is the larger y and 0x40 the identity.
    BellmanCompressed,
    /// Big-endian, with Zcash's three flags, or two where the modulus leaves room for no more.
    Gnark { compressed: bool },
    /// x, little-endian. In the last byte the bit `odd` is the parity of y, and the other of the
    /// top two is the identity.
    Halo2 { odd: u8 },
    /// x, y and z, little-endian: the point (x/z², y/z³).
    Jacobian,
}

/// What the layouts need to know of a group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The bytes of x.
    pub(crate) coordinate: usize,
    /// The bytes of a point in arkworks, uncompressed and compressed.
    native: [usize; 2],
    /// Whether arkworks uses Zcash's encoding for it.
    pub(crate) zcash: bool,
    /// The top bits of a byte that no integer below the modulus sets: two or three.
    spare: u8,
}

impl Shape {
    pub(crate) fn of<P: AffineRepr>() -> Self {
        let mut identity = alloc::vec::Vec::new();
        P::zero().serialize_compressed(&mut identity).expect("a vector takes it");
        let bits = <P::BaseField as Field>::BasePrimeField::MODULUS_BIT_SIZE;
        Self {
            coordinate: P::BaseField::ZERO.compressed_size(),
            native: [P::zero().uncompressed_size(), identity.len()],
            zcash: identity[0] == 0xc0,
            spare: if bits.next_multiple_of(8) - bits < 3 { 0xc0 } else { 0xe0 },
        }
    }

    /// The bytes of one point.
    pub(crate) fn size(self, layout: Layout) -> usize {
        match layout {
            Layout::Arkworks { compressed } => self.native[usize::from(compressed)],
            Layout::Jacobian => 3 * self.coordinate,
            _ if layout.is_compressed() => self.coordinate,
            _ => 2 * self.coordinate,
        }
    }

    /// The layout of the gnark point that starts with this byte.
    pub(crate) fn gnark_layout(self, first: u8) -> Layout {
        let mask = if self.spare == 0xc0 { 0xc0 } else { 0x80 };
        Layout::Gnark { compressed: first & mask != 0 }
    }
}

impl Layout {
    pub(crate) fn is_compressed(self) -> bool {
        match self {
            Self::Arkworks { compressed } | Self::Gnark { compressed } => compressed,
            Self::BellmanCompressed | Self::Halo2 { .. } => true,
            Self::Montgomery | Self::Bellman | Self::Jacobian => false,
        }
    }
}

//! The curves that files are on.

use super::points::{Point, PointList, Shape};
use crate::codec::Layout;
use alloc::{boxed::Box, vec::Vec};

/// One of the two source groups of a pairing. A curve without a pairing has only `G1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// The first.
    G1,
    /// The second.
    G2,
}

impl Group {
    /// Both.
    pub const ALL: &[Self] = &[Self::G1, Self::G2];

    /// `g1` or `g2`.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["g1", "g2"][self as usize]
    }
}

/// A type of point, as a value.
#[derive(Clone, Copy)]
pub(crate) struct PointType {
    pub(crate) shape: fn() -> Shape,
    pub(crate) list: fn() -> Box<dyn PointList>,
}

const fn of<P: Point>() -> PointType {
    PointType { shape: Shape::of::<P>, list: || Box::new(Vec::<P>::new()) }
}

macro_rules! curves {
    ($($feature:literal, $variant:ident, $name:literal: $($point:ty),+;)*) => {
        /// The curve of a file. Each needs its feature.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Curve {
            $(#[doc = concat!("`", $name, "`.")] #[cfg(feature = $feature)] $variant,)*
        }

        impl Curve {
            /// Those whose features are on.
            pub const ALL: &[Self] = &[$(#[cfg(feature = $feature)] Self::$variant,)*];

            /// Its name in the command and in its reports.
            #[must_use]
            pub fn name(self) -> &'static str {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant => $name,)*
                }
            }

            /// G1 and, if there is one, G2.
            pub(crate) fn groups(self) -> &'static [PointType] {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant => const { &[$(of::<$point>()),+] },)*
                }
            }
        }
    };
}

curves! {
    "bls12-381", Bls12_381, "bls12-381": ark_bls12_381::G1Affine, ark_bls12_381::G2Affine;
    "bn254", Bn254, "bn254": ark_bn254::G1Affine, ark_bn254::G2Affine;
    "bls12-377", Bls12_377, "bls12-377": ark_bls12_377::G1Affine, ark_bls12_377::G2Affine;
    "bw6-761", Bw6_761, "bw6-761": ark_bw6_761::G1Affine, ark_bw6_761::G2Affine;
    "bandersnatch", Bandersnatch, "bandersnatch": ark_ed_on_bls12_381_bandersnatch::EdwardsAffine;
    "bandersnatch", BandersnatchSw, "bandersnatch-sw": ark_ed_on_bls12_381_bandersnatch::SWAffine;
    "jubjub", Jubjub, "jubjub": ark_ed_on_bls12_381::EdwardsAffine;
    "baby-jubjub", BabyJubjub, "baby-jubjub": ark_ed_on_bn254::EdwardsAffine;
    "ed-on-bls12-377", EdOnBls12_377, "ed-on-bls12-377": ark_ed_on_bls12_377::EdwardsAffine;
}

impl Curve {
    /// What other tools call it. Public only for the command.
    #[doc(hidden)]
    #[must_use]
    pub fn aliases(self) -> &'static [&'static str] {
        match self.name() {
            "bn254" => &["bn128", "alt_bn128", "altbn128", "alt-bn128", "bn256", "bn-254"],
            "bls12-381" => &["bls12381", "bls12_381"],
            "bls12-377" => &["bls12377", "bls12_377"],
            "bw6-761" => &["bw6761", "bw6_761"],
            "baby-jubjub" => &["babyjubjub", "babyjub", "baby_jubjub", "ed-on-bn254"],
            _ => &[],
        }
    }

    pub(crate) fn has_pairing(self) -> bool {
        self.groups().len() == 2
    }

    pub(crate) fn shapes(self) -> Vec<Shape> {
        self.groups().iter().map(|group| (group.shape)()).collect()
    }

    /// The layout of the curve's arkworks crate.
    pub(crate) fn native(self, compressed: bool) -> Layout {
        (self.groups()[0].shape)().native(compressed)
    }

    /// An empty vector for points of a group that the curve has.
    pub(crate) fn list(self, group: Group) -> Box<dyn PointList> {
        (self.groups()[group as usize].list)()
    }
}

/// `Some($body)` with `$E` as the pairing of a curve, or `None` if it has none.
macro_rules! with_pairing {
    ($curve:expr, $E:ident => $body:expr) => {
        match $curve {
            $crate::formats::Curve::Bn254 => {
                type $E = ark_bn254::Bn254;
                Some($body)
            }
            $crate::formats::Curve::Bls12_381 => {
                type $E = ark_bls12_381::Bls12_381;
                Some($body)
            }
            #[cfg(feature = "bls12-377")]
            $crate::formats::Curve::Bls12_377 => {
                type $E = ark_bls12_377::Bls12_377;
                Some($body)
            }
            #[cfg(feature = "bw6-761")]
            $crate::formats::Curve::Bw6_761 => {
                type $E = ark_bw6_761::BW6_761;
                Some($body)
            }
            #[allow(unreachable_patterns, reason = "the other curves have features")]
            _ => None,
        }
    };
}
pub(crate) use with_pairing;

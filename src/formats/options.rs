//! What the caller says of a file, and asks of its audit.

use super::curves::{Curve, Group};
pub use super::table::Format;
use super::table::named;
use crate::bounds::MAX_BITS;
use alloc::vec::Vec;

/// How to read and judge a file. Start from `Options::default()`, and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the program that will load the file takes it for. Otherwise it is inferred from the
    /// structure of the file, which a bare list does not have.
    pub format: Option<Format>,
    /// Needed for a bare list. Any other file must agree with it.
    pub curve: Option<Curve>,
    /// For formats that hold points of one group.
    pub group: Option<Group>,
    /// Whether the points are compressed, for the formats of arkworks, `Hex` and `Raw`.
    pub compressed: bool,
    /// For `Hex` and `Raw`.
    pub encoding: PointEncoding,
    /// For `Hex` and `Raw`: the start of a second file, of points of G2 in the same encoding. Its
    /// first point other than the generator is tau, and the list must be the powers of tau in G1.
    pub tau_g2: Option<Vec<u8>>,
    /// List every invalid point. Otherwise the search stops after the first few dozen.
    pub all_faults: bool,
    /// Count the identity as invalid.
    pub reject_identity: bool,
    /// Fail on warnings, and on bytes that were not understood.
    pub strict: bool,
    /// The level, as in [`Checker::security_bits`](crate::Checker::security_bits), or `None` for exact
    /// tests of membership. 128 by default. Less counts only for bare points, or with `points_only`.
    pub security_bits: Option<u32>,
    /// About how many bytes of memory to use: 320 MiB by default. More is faster on large files.
    /// Verifying a setup takes up to 200 MiB besides.
    pub memory: usize,
    /// Compute the file's BLAKE2b-512 too.
    pub blake2b: bool,
    /// Check each point, and nothing else. **A forgeable key then passes**, at most with a warning.
    pub points_only: bool,
    /// Demand a setup: a file without powers or a ceremony to verify is then
    /// [`Unchecked`](super::Verdict::Unchecked). It overrides `points_only`.
    pub setup: bool,
    /// Spend at most 2 to this power hashes on a file's beacons and first challenge. 26 by default,
    /// which takes seconds.
    pub hash_budget: u32,
    /// Recompute the tabulated hashes of public ceremonies, outside the budget. It takes minutes.
    pub recompute: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: None,
            curve: None,
            group: None,
            compressed: false,
            encoding: PointEncoding::Arkworks,
            tau_g2: None,
            all_faults: false,
            reject_identity: false,
            strict: false,
            security_bits: Some(128),
            memory: 320 << 20,
            blake2b: false,
            points_only: false,
            setup: false,
            hash_budget: 26,
            recompute: false,
        }
    }
}

impl Options {
    pub(crate) fn is_points_only(&self) -> bool {
        self.points_only && !self.setup
    }

    /// The level of membership, or `None` for exact tests. All other tests rely on it at 128 bits,
    /// so only bare points may have less.
    pub(crate) fn level(&self, are_bare: bool) -> Option<u32> {
        let least = if self.is_points_only() || are_bare && !self.setup { 32 } else { 128 };
        self.security_bits.map(|bits| bits.max(least)).filter(|&bits| bits <= MAX_BITS)
    }
}

named! {
    /// How a bare point is written.
    PointEncoding {
        Arkworks "arkworks" "as the curve's arkworks crate does; Zcash's on BLS12-381",
        Gnark "gnark" "big-endian, with flags in the first byte",
        Montgomery "montgomery" "little-endian limbs in Montgomery form, as in snarkjs",
        Aztec "aztec" "big-endian, the lowest coefficient first, with no flags",
    }
}

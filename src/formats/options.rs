//! What the caller says of a file, and asks of its audit.

use super::curves::{Curve, Group};
use crate::bounds::MAX_BITS;

/// How to read and judge a file. Start from `Options::default()`, and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Needed unless the file is of snarkjs or of Ethereum.
    pub format: Option<Format>,
    /// Needed where the file does not name it. Where it does, the two must agree.
    pub curve: Option<Curve>,
    /// For formats that hold points of one group.
    pub group: Option<Group>,
    /// Whether the points are compressed, for the formats of arkworks, `Hex` and `Raw`.
    pub compressed: bool,
    /// For `Hex` and `Raw`.
    pub encoding: PointEncoding,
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

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal $about:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $(#[doc = $about] $variant,)*
        }

        impl $kind {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the command.
            #[must_use]
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// A line that describes it.
            #[must_use]
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about,)* }
            }
        }
    };
}

named! {
    /// A kind of file. The first seven are recognised by their content.
    Format {
        Ptau "ptau" "snarkjs powers of tau",
        Zkey "zkey" "snarkjs Groth16, PLONK or FFLONK key",
        SnarkjsJson "snarkjs-json" "snarkjs verification key or proof, in JSON",
        R1cs "r1cs" "circom circuit, to compare with its ptau and its key",
        Solidity "solidity" "Groth16 verifier contract of snarkjs",
        KzgText "kzg-text" "Ethereum's KZG setup, in text",
        KzgJson "kzg-json" "Ethereum's KZG setup, or a ceremony transcript or contribution, in JSON",
        ArkVec "ark-vec" "arkworks vector of points",
        ArkMap "ark-map" "arkworks map from integers to points",
        ArkSrs "ark-srs" "arkworks vector of G1, then vector of G2",
        ArkGroth16Pk "ark-groth16-pk" "arkworks Groth16 proving key, or .arkzkey",
        ArkGroth16Vk "ark-groth16-vk" "arkworks Groth16 verifying key",
        Bellman "bellman" "bellman Groth16 parameters, with any phase-2 trailer",
        SnarkjsBellman "snarkjs-bellman" "the same as snarkjs exports them, with zeros for infinity",
        Challenge "challenge" "challenge file of a powers-of-tau ceremony",
        Response "response" "response file of a powers-of-tau ceremony",
        Halo2 "halo2" "halo2 KZG parameters on BN254, raw or processed",
        GnarkGroth16Pk "gnark-groth16-pk" "gnark Groth16 proving key: compressed, raw or dumped",
        GnarkGroth16Vk "gnark-groth16-vk" "gnark Groth16 verifying key: compressed or raw",
        GnarkSrs "gnark-srs" "gnark KZG setup: compressed, raw or dumped",
        Hex "hex" "points in hexadecimal, as a rule one a line",
        Raw "raw" "points one after another",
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

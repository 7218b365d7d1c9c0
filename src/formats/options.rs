//! What the caller says of a file, and asks of its audit.

use super::curves::{Curve, Group};
use crate::batch::Checker;
use crate::plan::Method;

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
    /// Go on after the first batch with a fault, and keep more than 10,000 faults.
    pub all_faults: bool,
    /// Count the identity as invalid.
    pub reject_identity: bool,
    /// Fail on warnings, on bytes that were not understood, and on non-canonical encodings.
    pub strict: bool,
    /// The level, as in [`Checker::security_bits`], or `None` for exact tests. 128 by default.
    pub security_bits: Option<u32>,
    /// About how many bytes of memory to use: 320 MiB by default. More is faster on large files.
    pub memory: usize,
    /// Compute the file's BLAKE2b-512 too.
    pub blake2b: bool,
    /// Verify too that the setup is well formed, at 128 bits. It raises a lower `security_bits` to
    /// that, needs the feature `getrandom`, and takes up to 200 MiB more than `memory`.
    #[cfg(feature = "setup")]
    pub setup: bool,
    /// Spend at most 2 to this power hashes on a file's beacons and first challenge. 26 by default,
    /// which takes seconds.
    #[cfg(feature = "setup")]
    pub hash_budget: u32,
    /// Recompute the tabulated hashes of public ceremonies, outside the budget. It takes minutes.
    #[cfg(feature = "setup")]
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
            #[cfg(feature = "setup")]
            setup: false,
            #[cfg(feature = "setup")]
            hash_budget: 26,
            #[cfg(feature = "setup")]
            recompute: false,
        }
    }
}

impl Options {
    /// The level to report, or `None` for exact tests.
    pub(crate) fn level(&self) -> Option<u32> {
        // The checks of a setup rely on this for membership.
        #[cfg(feature = "setup")]
        let least = if self.setup { 128 } else { 32 };
        #[cfg(not(feature = "setup"))]
        let least = 32;
        // Tests are exact above `MAX_BITS`, but scripts expect a number in the report up to 256.
        self.security_bits.map(|bits| bits.max(least)).filter(|&bits| bits <= 256)
    }

    pub(crate) fn checker(&self) -> Checker {
        self.level()
            .map_or(Checker::new().method(Method::Exact), |bits| Checker::new().security_bits(bits))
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
    /// A kind of file. The first five are recognised by their content.
    Format {
        Ptau "ptau" "snarkjs powers of tau",
        Zkey "zkey" "snarkjs Groth16, PLONK or FFLONK key",
        SnarkjsJson "snarkjs-json" "snarkjs verification key or proof, in JSON",
        KzgText "kzg-text" "Ethereum's KZG setup, in text",
        KzgJson "kzg-json" "Ethereum's KZG setup, or a ceremony transcript or contribution, in JSON",
        ArkVec "ark-vec" "arkworks vector of points",
        ArkMap "ark-map" "arkworks map from integers to points",
        ArkSrs "ark-srs" "arkworks vector of G1, then vector of G2",
        ArkGroth16Pk "ark-groth16-pk" "arkworks Groth16 proving key, or .arkzkey",
        ArkGroth16Vk "ark-groth16-vk" "arkworks Groth16 verifying key",
        Bellman "bellman" "bellman Groth16 parameters, with any phase-2 trailer",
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
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checker_has_the_level_that_is_reported() {
        for security_bits in [Some(160), Some(256), Some(257), None] {
            let options = Options { security_bits, ..Options::default() };
            let plan = options.checker().plan::<ark_bls12_381::G1Affine>(5000);
            assert!(plan.error_bits() >= options.level().map_or(f64::INFINITY, f64::from));
        }
    }
}

//! The two hashes whose length a file chooses, however small it is: a beacon's, and the first
//! challenge. Those of public ceremonies are in tables, and the others share a budget.

use super::first_challenge::FirstChallenge;
pub(crate) use super::first_challenge::Hash;
use crate::formats::curves::Curve;
use crate::formats::error::{Result, refuse};
use crate::formats::options::Options;
use crate::formats::report::Beacon;
use sha2::{Digest, Sha256};

/// The curve, the ceremony's power, and the first challenge.
const FIRST_CHALLENGES: &[(Curve, u64, &str)] = &[
    // Perpetual Powers of Tau, and so the Hermez and ppot_0080 files.
    (
        Curve::Bn254,
        28,
        "93da91920d5a54a8a0fde55cd9dc3a10c4f3eef768b62c0948741370864254b4\
         c1920f3f29d4ebc0ef3acecf2e2db63a755713d77e1ed77347a56fbc317c7a93",
    ),
];

/// The value, the exponent, and the last digest.
const BEACONS: &[(&str, u8, &str)] = &[
    // The ppot_0080 files.
    (
        "af941599f6d640b5b4b6116d3ded861b3362a964c390edc270aef45ba17b67148fb3d7ab901a68b1528c9bb3e16721cc\
         000dda5d8466f4aa4a1c8ca9eb57d05e6c2d2e780d6a793df90a1ebd076bb3dd9b7d4075e3e68b36b86c1fb7c4feeded",
        31,
        "57c6461158fe57989110bbf87dad57c53179e6b69d73a703111b1329d92fdbb9",
    ),
];

/// Counts calls of a hash's compression function, over the whole file.
pub(super) struct Budget {
    bits: u32,
    recompute: bool,
    asked: u128,
    /// Whether a value came from a table.
    pub(super) used_tables: bool,
}

impl Budget {
    pub(super) fn new(options: &Options) -> Self {
        let bits = options.hash_budget.min(64);
        Self { bits, recompute: options.recompute, asked: 0, used_tables: false }
    }

    /// Asks for `factor` times 2^`exponent`.
    fn allows(&mut self, factor: u128, exponent: u64) -> bool {
        self.asked += factor << exponent.min(100);
        self.asked <= 1 << self.bits
    }

    /// Fails if anything was left undone.
    pub(super) fn settle(&self) -> Result<()> {
        let (needed, bits) = (self.asked.next_power_of_two().ilog2(), self.bits);
        if needed > bits {
            refuse!(
                OverBudget,
                "its beacons and first challenge need at least 2^{needed} hashes, and have 2^{bits}"
            );
        }
        Ok(())
    }

    fn look_up<const N: usize>(&mut self, entry: Option<&str>) -> Option<[u8; N]> {
        let mut value = [0; N];
        hex::decode_to_slice(entry.filter(|_| !self.recompute)?, &mut value).ok()?;
        self.used_tables = true;
        Some(value)
    }

    /// The last digest of a beacon, or `None` past the budget.
    pub(super) fn beacon(&mut self, beacon: &Beacon) -> Option<[u8; 32]> {
        let value = hex::encode(&beacon.value);
        let entry = BEACONS.iter().find(|known| (known.0, known.1) == (&value, beacon.exponent));
        self.look_up(entry.map(|known| known.2)).or_else(|| {
            (entry.is_some() || self.allows(1, beacon.exponent.into())).then(|| delay(beacon))
        })
    }

    /// Begins a first challenge that a file of this `power` pays for, unless a table has it.
    pub(super) fn foresee(&self, curve: Curve, challenge: &mut FirstChallenge, power: u64) {
        let is_tabulated = !self.recompute && tabulated(curve, challenge.power).is_some();
        if !is_tabulated && is_paid(challenge, power) {
            challenge.begin();
        }
    }

    /// Its hash, or `None` past the budget. The file at hand is known to be of this `power`.
    pub(super) fn first_challenge(
        &mut self,
        curve: Curve,
        challenge: FirstChallenge,
        power: u64,
    ) -> Option<Hash> {
        let (entry, blocks) =
            (tabulated(curve, challenge.power), challenge.bytes_per_power().div_ceil(128));
        self.look_up(entry).or_else(|| {
            (entry.is_some() || is_paid(&challenge, power) || self.allows(blocks, challenge.power))
                .then(|| challenge.finish())?
        })
    }
}

fn tabulated(curve: Curve, power: u64) -> Option<&'static str> {
    FIRST_CHALLENGES.iter().find(|known| (known.0, known.1) == (curve, power)).map(|known| known.2)
}

/// Whether hashing it takes about as long as hashing the lists of a file of this `power`.
fn is_paid(challenge: &FirstChallenge, power: u64) -> bool {
    challenge.power <= power + 1
}

fn delay(Beacon { value, exponent }: &Beacon) -> [u8; 32] {
    (1..1_u128 << exponent).fold(Sha256::digest(value), |digest, _| Sha256::digest(digest)).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::verify::snarkjs::uncompressed;
    use ark_ec::AffineRepr;

    fn public_values(options: &Options) -> (Option<Hash>, Option<[u8; 32]>, bool) {
        let (mut budget, (value, exponent, _)) = (Budget::new(options), BEACONS[0]);
        let g1 = uncompressed(&[ark_bn254::G1Affine::generator()]);
        let g2 = uncompressed(&[ark_bn254::G2Affine::generator()]);
        let challenge = budget.first_challenge(Curve::Bn254, FirstChallenge::new([g1, g2], 28), 0);
        let digest = budget.beacon(&Beacon { value: hex::decode(value).unwrap(), exponent });
        budget.settle().unwrap();
        (challenge, digest, budget.used_tables)
    }

    #[test]
    fn public_ceremonies_need_no_budget() {
        let found = public_values(&Options { hash_budget: 0, ..Options::default() });
        assert!(matches!(found, (Some([0x93, .., 0x93]), Some([0x57, .., 0xb9]), true)));
    }

    #[test]
    fn a_public_beacon_with_another_exponent_is_not_looked_up() {
        let beacon = Beacon { value: hex::decode(BEACONS[0].0).unwrap(), exponent: 30 };
        assert_eq!(Budget::new(&Options::default()).beacon(&beacon), None);
    }

    #[test]
    fn beacons_share_one_budget() {
        let mut budget = Budget::new(&Options { hash_budget: 5, ..Options::default() });
        let beacon = Beacon { value: alloc::vec![1], exponent: 4 };
        assert!(budget.beacon(&beacon).is_some() && budget.beacon(&beacon).is_some());
        assert!(budget.settle().is_ok());
        assert!(budget.beacon(&beacon).is_none() && budget.settle().is_err());
    }

    #[test]
    #[ignore = "takes five minutes"]
    fn recompute_the_tabulated_hashes() {
        assert_eq!((FIRST_CHALLENGES.len(), BEACONS.len()), (1, 1), "recompute the new ones too");
        let (challenge, digest, _) = public_values(&Options::default());
        let recomputed = public_values(&Options { recompute: true, ..Options::default() });
        assert_eq!(recomputed, (challenge, digest, false));
    }
}

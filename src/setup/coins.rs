//! Coins for a verdict that depends on more than one list.

use crate::bounds::{Certified, MAX_BITS};
use crate::coins::Coins;
use crate::engine::{CoinSource, List, Settings};
use crate::plan::Method;
use ark_ff::{BigInteger, PrimeField};
use sha2::{Digest, Sha256};

const TAG: &[u8] = b"batch-subgroup/coins/v2/setup";

/// Every stage here runs one bit above the checker's level, as this attempt does.
pub(super) const ATTEMPT: u32 = 1;

/// The level of each stage, or `None` if the tests must be exact.
pub(super) fn level(settings: &Settings) -> Option<u32> {
    let has_coins = !matches!(settings.source, CoinSource::Missing);
    let level = settings.level(ATTEMPT);
    (has_coins && settings.method != Method::Exact && level <= MAX_BITS).then_some(level)
}

/// Coins that could not be known before `list` and `context` were fixed. After `None`, plan again.
pub(super) fn draw(
    settings: &mut Settings,
    list: &dyn List<'_>,
    chain: &Certified,
    context: &[u8],
) -> Option<Coins> {
    let mut key = Sha256::new_with_prefix(TAG);
    for word in settings.coins(list, chain, ATTEMPT)?.words(8) {
        key.update(word.to_le_bytes());
    }
    Some(Coins::new(key.chain_update(context).finalize().into()))
}

/// Fills `limbs` with a uniform number below 2^`bits`.
pub(super) fn fill(limbs: &mut [u64], bits: usize, coins: &mut Coins) {
    let words = coins.words(2 * limbs.len());
    for (i, (limb, halves)) in limbs.iter_mut().zip(words.chunks(2)).enumerate() {
        let surplus = (64 * (i + 1)).saturating_sub(bits) as u32;
        let random = u64::from(halves[0]) << 32 | u64::from(halves[1]);
        *limb = random.checked_shr(surplus).unwrap_or(0);
    }
}

/// A uniform scalar other than zero.
pub(super) fn unit<F: PrimeField>(coins: &mut Coins) -> F {
    loop {
        let mut number = F::BigInt::default();
        fill(number.as_mut(), F::MODULUS_BIT_SIZE as usize, coins);
        if let Some(scalar) = F::from_bigint(number).filter(|_| !number.is_zero()) {
            return scalar;
        }
    }
}

//! Coins for a verdict that depends on more than one list.

use super::Point;
use crate::batch::Checker;
use crate::bounds::{Certified, MAX_BITS};
use crate::coins::{Coins, Key};
use crate::engine::{CoinSource, List, Settings};
use crate::plan::Method;
use alloc::vec::Vec;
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
pub(crate) fn unit<F: PrimeField>(coins: &mut Coins) -> F {
    loop {
        let mut number = F::BigInt::default();
        fill(number.as_mut(), F::MODULUS_BIT_SIZE as usize, coins);
        if let Some(scalar) = F::from_bigint(number).filter(|_| !number.is_zero()) {
            return scalar;
        }
    }
}

/// A key that could not be known before `points` and `context` were fixed: from the system, or else
/// their hash.
pub(crate) fn key_after<P: Point>(points: &[P], context: &[u8]) -> Key {
    let (mut checker, profile) = (Checker::new(), P::profile());
    loop {
        let list = profile.list(&[points]);
        if let Some(mut coins) = draw(&mut checker.settings, &list, &Certified::exact(), context) {
            return key(&mut coins);
        }
    }
}

/// The next 32 bytes, for coins that must be drawn twice alike.
pub(crate) fn key(coins: &mut Coins) -> Key {
    let words = coins.words(8);
    core::array::from_fn(|i| words[i / 4].to_le_bytes()[i % 4])
}

/// `count` scalars of 128 bits. A sum of members that are not all zero, so weighted, is zero with
/// probability at most 2^−128.
pub(crate) fn weights<F: PrimeField>(count: usize, coins: &mut Coins) -> Vec<F> {
    let joined = |words: &[u32]| words.iter().fold(0, |all, &word| all << 32 | u128::from(word));
    coins.words(4 * count).chunks_exact(4).map(|words| F::from(joined(words))).collect()
}

//! A checker's settings, and the one place where they become a plan and coins.
//!
//! Attempt i runs at bits + i on coins of its own, so attempts 1, 2, … together err with
//! probability below 2^−bits. A plain check is attempt 0.

use super::{List, hashed_coins, pipeline};
use crate::bounds::Certified;
use crate::coins::Coins;
use crate::error::Rejected;
use crate::plan::{Method, Plan};
use alloc::boxed::Box;

pub(crate) enum CoinSource {
    /// A new key for every call. If the system gives none, it becomes `Hashed`.
    System,
    /// Each call takes a fork.
    Seeded(Box<Coins>),
    /// The key is a hash of the batch.
    Hashed,
    /// No coins, so exact tests.
    Missing,
}

pub(crate) struct Settings {
    pub(crate) source: CoinSource,
    /// As the caller asked. Only [`Self::level`] says what runs.
    pub(crate) bits: u32,
    pub(crate) method: Method,
}

impl Settings {
    pub(crate) fn level(&self, attempt: u32) -> u32 {
        let is_hashed = matches!(self.source, CoinSource::Hashed);
        self.bits.max(if is_hashed { hashed_coins::MIN_BITS } else { 1 }).saturating_add(attempt)
    }

    /// The same settings on coins of their own, for a check that runs at the same time.
    #[cfg(feature = "groth16")]
    pub(crate) fn fork(&mut self) -> Self {
        let source = match &mut self.source {
            CoinSource::System => CoinSource::System,
            CoinSource::Seeded(coins) => CoinSource::Seeded(coins.fork().into()),
            CoinSource::Hashed => CoinSource::Hashed,
            CoinSource::Missing => CoinSource::Missing,
        };
        Self { source, bits: self.bits, method: self.method }
    }

    /// For `len` elements of the group of `list`.
    pub(crate) fn plan(&self, list: &dyn List<'_>, len: usize, attempt: u32) -> Plan {
        let has_coins = !matches!(self.source, CoinSource::Missing);
        list.plan(len, self.level(attempt), if has_coins { self.method } else { Method::Exact })
    }

    /// Checks elements of the ambient group for membership.
    pub(crate) fn check(&mut self, list: &dyn List<'_>, attempt: u32) -> Result<(), Rejected> {
        let plan = self.plan(list, list.len(), attempt);
        if plan.is_exact() {
            return pipeline::check_exactly(list);
        }
        match self.coins(list, &plan.chain, attempt) {
            Some(mut coins) => pipeline::run(&plan.chain, list, &mut coins),
            // The source has changed, and perhaps the level with it.
            None => self.check(list, attempt),
        }
    }

    /// Coins for `chain` that could not be known before `list` was fixed. After `None`, plan again.
    pub(crate) fn coins(
        &mut self,
        list: &dyn List<'_>,
        chain: &Certified,
        attempt: u32,
    ) -> Option<Coins> {
        let level = self.level(attempt);
        match &mut self.source {
            CoinSource::System => Coins::from_system().or_else(|| {
                self.source = CoinSource::Hashed;
                None
            }),
            CoinSource::Seeded(coins) => Some(coins.fork()),
            CoinSource::Hashed => {
                Some(Coins::new(hashed_coins::key(list, chain, level, self.method, attempt)))
            }
            CoinSource::Missing => None,
        }
    }
}

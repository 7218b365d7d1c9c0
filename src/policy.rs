//! A checker's settings, and the one place where they become a plan and coins.
//!
//! Attempt i runs at bits + i on coins of its own, so attempts 1, 2, … together err with
//! probability below 2^−bits. A plain check is attempt 0.

use crate::coins::Coins;
use crate::error::Rejected;
use crate::group::Summand;
use crate::parts::{self, Parts};
use crate::plan::{Method, Plan};
use crate::profile::Profile;
use crate::{deterministic, pipeline};
use alloc::boxed::Box;

pub(crate) enum Source {
    /// A new key for every call.
    Os,
    /// Each call takes a fork.
    Seeded(Box<Coins>),
    /// The key is a hash of the batch.
    Hashed,
    /// No coins, so exact tests.
    Missing,
}

pub(crate) struct Policy {
    pub(crate) source: Source,
    /// As the caller asked. Only [`Self::level`] says what runs.
    pub(crate) bits: u32,
    pub(crate) method: Method,
}

impl Policy {
    pub(crate) fn level(&self, attempt: u32) -> u32 {
        let floor = if matches!(self.source, Source::Hashed) { deterministic::MIN_BITS } else { 1 };
        self.bits.max(floor).saturating_add(attempt)
    }

    pub(crate) fn plan<T: Summand>(&self, profile: &Profile<T>, len: usize, attempt: u32) -> Plan {
        let method =
            if matches!(self.source, Source::Missing) { Method::Exact } else { self.method };
        Plan::new(&profile.shape(), len, self.level(attempt), method)
    }

    /// Checks elements of the ambient group for membership.
    pub(crate) fn check<T: Summand>(
        &mut self,
        profile: &Profile<T>,
        batch: &Parts<'_, T>,
        attempt: u32,
    ) -> Result<(), Rejected> {
        let plan = self.plan(profile, parts::len(batch), attempt);
        match if plan.stages.is_empty() { None } else { self.coins(batch, attempt) } {
            Some(mut coins) => pipeline::run(profile, &plan, batch, &mut coins),
            None => pipeline::check_exactly(profile, batch),
        }
    }

    /// Coins that could not be known before `batch` was fixed.
    pub(crate) fn coins<T: Summand>(
        &mut self,
        batch: &Parts<'_, T>,
        attempt: u32,
    ) -> Option<Coins> {
        let level = self.level(attempt);
        match &mut self.source {
            Source::Os => Coins::from_os(),
            Source::Seeded(coins) => Some(coins.fork()),
            Source::Hashed => {
                Some(Coins::new(deterministic::key(batch, level, self.method, attempt)))
            }
            Source::Missing => None,
        }
    }
}

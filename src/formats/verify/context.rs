//! What every verifier is given.

use super::budget::Budget;
use crate::batch::Checker;
use crate::coins::Coins;
use crate::formats::error::{Result, refuse};
use crate::formats::event::Event;
use crate::formats::options::Options;
use crate::formats::part::Part;
use crate::formats::report::SetupReport;
use crate::setup::{Lagrange, Point, coins};
use alloc::{format, string::String, vec::Vec};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

/// Of the parts that no test fixes, so many are named.
const MAX_LEFT: usize = 24;
pub(crate) const THE_VALUES: &str = "the values of:";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Only what shows without arithmetic, for the warnings of `points_only`.
    Glance,
    /// For the readers: no test that needs coins. They test the lists once those are in memory, and
    /// leave the proofs in the records out.
    Loader,
    Whole,
}

pub(crate) struct Context {
    pub(crate) report: SetupReport,
    pub(crate) checker: Checker,
    pub(super) depth: Depth,
    pub(super) budget: Budget,
    /// Whether powers, or the records of a ceremony, were verified.
    pub(super) has_setup: bool,
    /// Secret until the file is fixed: a stream cannot hash what is still to come.
    coins: Option<Coins>,
    announced: Vec<Part>,
    left: Vec<String>,
}

/// Without coins it hashes its batches.
pub(crate) fn checker_from(coins: Option<&mut Coins>) -> Checker {
    let seeded = |coins| Checker::from_rng(&mut ChaCha20Rng::from_seed(coins::key(coins)));
    coins.map_or_else(Checker::deterministic, seeded)
}

impl Context {
    pub(crate) fn new(options: &Options, depth: Depth, mut coins: Option<Coins>) -> Self {
        let (report, has_setup, announced, left) = Default::default();
        let (checker, budget) = (checker_from(coins.as_mut()), Budget::new(options));
        Self { report, checker, depth, budget, has_setup, coins, announced, left }
    }

    pub(super) fn coins(&mut self) -> Result<&mut Coins> {
        let Some(coins) = &mut self.coins else {
            refuse!(
                Io,
                "verifying it needs random numbers, and there are none: pass a generator to audit_with_rng"
            );
        };
        Ok(coins)
    }

    /// A test of Lagrange blocks of at most `size` points.
    pub(super) fn lagrange<P: Point>(&mut self, size: u64) -> Result<Lagrange<P>> {
        self.coins()?;
        let test =
            usize::try_from(size).ok().and_then(|size| Lagrange::new(&mut self.checker, size));
        let Some(test) = test else {
            refuse!(TooLarge, "a block of {size} points is too long to test")
        };
        Ok(test)
    }

    pub(super) fn announce(&mut self, part: Part) {
        if !self.announced.contains(&part) {
            self.announced.push(part);
        }
    }

    /// Whether the file has a section of this part. By `finish`, each has come whole.
    pub(super) fn has(&self, part: impl Into<Part>) -> bool {
        self.announced.contains(&part.into())
    }

    /// Fails unless the file has a section of each.
    pub(super) fn needs<P: Into<Part> + Copy>(&self, parts: &[P]) -> Result<()> {
        parts.iter().try_for_each(|&part| needed(self.has(part).then_some(()), part))
    }

    /// Notes a part that could hold other values and still pass.
    pub(super) fn leave(&mut self, event: &Event<'_>) {
        if self.left.len() <= MAX_LEFT && !self.left.iter().any(|name| name == event.name) {
            let is_last = self.left.len() == MAX_LEFT;
            self.left.push(if is_last { "and more" } else { event.name }.into());
        }
    }

    pub(super) fn into_report(mut self) -> SetupReport {
        if !self.left.is_empty() {
            self.report.omits(format!("{THE_VALUES} {}", self.left.join(", ")));
        }
        if self.budget.used_tables {
            self.report.omits("a long hash of a public ceremony, which was taken from a table");
        }
        self.report
    }
}

/// A part without which a verifier cannot finish.
pub(super) fn needed<T>(value: Option<T>, part: impl Into<Part>) -> Result<T> {
    let Some(value) = value else { refuse!(Malformed, "{:?} is missing", part.into()) };
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::event::Value;

    #[test]
    fn a_report_says_that_more_parts_are_untested_than_it_names() {
        let mut cx = Context::new(&Options::default(), Depth::Whole, None);
        let names = Vec::from_iter((0..2 * MAX_LEFT).map(|i| format!("p{i}")));
        for name in &names {
            cx.leave(&Event { part: Part::Bare, name, value: Value::Gap });
        }
        let named = names[..MAX_LEFT].join(", ");
        assert_eq!(cx.into_report().not_checked, [format!("{THE_VALUES} {named}, and more")]);
    }
}

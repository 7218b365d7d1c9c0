//! What the checks of each format are given.

use super::report::SetupReport;
use super::work::Budget;
use crate::batch::Checker;
use crate::coins::{Coins, Key};
use crate::formats::error::{Result, refuse};
use crate::formats::points::List;
use crate::setup::{Lagrange, Point};
use alloc::vec::Vec;
use ark_ff::PrimeField;
use core::any::Any;

/// The checks of one format on one curve. The calls are those of a `Sink`, with decoded points.
/// An error means that the setup could not be verified; a failure goes into the report.
#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub(super) trait Checks {
    fn order(&self) -> &'static [u64] {
        &[]
    }

    fn variant(&mut self, name: &'static str) {}

    fn section(&mut self, name: &str, count: Option<u64>, cx: &mut Context) -> Result<()> {
        Ok(())
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()>;

    fn gap(&mut self, name: &str) {}

    fn number(&mut self, name: &'static str, value: u64, cx: &Context) -> Result<()> {
        Ok(())
    }

    fn data(&mut self, name: &'static str, bytes: &[u8], cx: &mut Context) -> Result<()> {
        Ok(())
    }

    fn end_record(&mut self, cx: &mut Context) -> Result<()> {
        Ok(())
    }

    /// The whole file has been parsed, and all its points are members.
    fn finish(&mut self, cx: &mut Context) -> Result<()>;
}

pub(super) struct Context {
    pub(super) report: SetupReport,
    pub(super) checker: Checker,
    /// From the system: a stream cannot hash what is still to come.
    pub(super) coins: Coins,
    pub(super) budget: Budget,
}

impl Context {
    /// A test of Lagrange blocks of at most `size` points.
    pub(super) fn lagrange<P: Point>(&mut self, size: u64) -> Result<Lagrange<P>> {
        let Ok(size) = usize::try_from(size) else {
            refuse!(TooLarge, "a block of {size} points is too long for this machine");
        };
        let Some(test) = Lagrange::new(&mut self.checker, size) else {
            refuse!(Io, "the system gives no random numbers");
        };
        Ok(test)
    }
}

/// One or more unchecked points of one group.
#[derive(Clone, Copy)]
pub(super) struct Points<'a>(pub(super) &'a dyn List);

impl<'a> Points<'a> {
    /// Empty if they are of the other group.
    pub(super) fn of<P: 'static>(self) -> &'a [P] {
        (self.0 as &dyn Any).downcast_ref::<Vec<P>>().map_or(&[], Vec::as_slice)
    }
}

/// Secret scalars of 128 bits: a sum of members that are not all zero, so weighted, is zero with
/// probability at most 2^-128.
pub(super) struct Weights(Coins);

impl Weights {
    pub(super) fn new(coins: &mut Coins) -> Self {
        Self(coins.fork())
    }

    /// The same weights twice, for the two sides of one equation.
    pub(super) fn twins(coins: &mut Coins) -> [Self; 2] {
        let (words, mut key) = (coins.words(8), Key::default());
        key.iter_mut()
            .zip(words.iter().flat_map(|word| word.to_le_bytes()))
            .for_each(|(k, b)| *k = b);
        [key, key].map(|key| Self(Coins::new(key)))
    }

    pub(super) fn next<F: PrimeField>(&mut self, count: usize) -> Vec<F> {
        let joined =
            |words: &[u32]| words.iter().fold(0, |all, &word| all << 32 | u128::from(word));
        self.0.words(4 * count).chunks_exact(4).map(|words| F::from(joined(words))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ark_bn254::Fr;

    #[test]
    fn weights_fill_128_bits_and_only_twins_repeat() {
        let coins = &mut Coins::new([1; 32]);
        let [first, twin] = Weights::twins(coins).map(|mut weights| weights.next::<Fr>(64));
        assert!(first == twin && first != Weights::twins(coins)[0].next(64));
        let ones = |limb: usize| first.iter().fold(0, |all, k| all | k.into_bigint().0[limb]);
        assert_eq!([0, 1, 2, 3].map(ones), [!0, !0, 0, 0]);
    }
}

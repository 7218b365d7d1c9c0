//! All of the crate's sampling. Every value is exactly uniform, given a uniform stream.
//!
//! [`Coins`] cannot be cloned or rewound, and each piece of work that may run on another thread
//! gets its own [`Coins::fork`]. So no coin is used twice, and none depends on the thread count.

mod injection;

use crate::parallel;
use alloc::{vec, vec::Vec};
pub(crate) use injection::{Injection, Tenant};
use rand_chacha::ChaCha20Rng;
use rand_core::{RngCore, SeedableRng};

/// How many values one fork draws in [`Coins::uniform_lists`].
pub(crate) const DRAWS_PER_FORK: usize = 1 << 14;

/// Whether [`Coins::from_system`] has anyone to ask.
pub(crate) const HAS_SYSTEM_GENERATOR: bool =
    cfg!(all(feature = "getrandom", any(unix, windows, target_os = "wasi")));

pub(crate) type Key = [u8; 32];

pub(crate) struct Coins(ChaCha20Rng);

impl Coins {
    pub(crate) fn new(key: Key) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// Coins keyed by `rng`, or `None` if it fails.
    pub(crate) fn from_rng<R: RngCore + ?Sized>(rng: &mut R) -> Option<Self> {
        let mut key = Key::default();
        rng.try_fill_bytes(&mut key).ok().map(|()| Self::new(key))
    }

    /// Coins keyed by the system's generator, if there is one and it answers.
    pub(crate) fn from_system() -> Option<Self> {
        #[cfg(test)]
        if tests::SYSTEM_FAILS.get() {
            return None;
        }
        #[cfg(all(feature = "getrandom", any(unix, windows, target_os = "wasi")))]
        return Self::from_rng(&mut rand::rngs::OsRng);
        #[cfg(not(all(feature = "getrandom", any(unix, windows, target_os = "wasi"))))]
        None
    }

    /// An independent stream, keyed by the next 32 bytes of this one.
    pub(crate) fn fork(&mut self) -> Self {
        let mut key = Key::default();
        self.0.fill_bytes(&mut key);
        Self::new(key)
    }

    /// A uniform value in `range`.
    #[inline]
    fn draw(&mut self, range: Uniform) -> u32 {
        loop {
            if let Some(value) = range.accept(self.0.next_u32()) {
                return value;
            }
        }
    }

    /// The same draw, for a bound that changes. The surplus is below the bound, so its division is
    /// seldom needed.
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        let word = self.0.next_u32();
        Uniform { bound, surplus: bound }.accept(word).unwrap_or_else(|| {
            let range = Uniform::below(bound);
            range.accept(word).unwrap_or_else(|| self.draw(range))
        })
    }

    /// The next `count` words of the stream, for 32 independent bits each.
    #[cfg(any(feature = "setup", test))]
    pub(crate) fn words(&mut self, count: usize) -> Vec<u32> {
        (0..count).map(|_| self.0.next_u32()).collect()
    }

    /// For each bound a list of `count` independent values, uniform below it. Each value goes
    /// through `convert`, after the number of its list.
    pub(crate) fn uniform_lists(
        &mut self,
        count: usize,
        bounds: &[u32],
        convert: impl Fn(usize, u32) -> i32 + Sync,
    ) -> Vec<Vec<i32>> {
        let mut lists = Vec::from_iter(bounds.iter().map(|_| vec![0; count]));
        let blocks = lists.iter_mut().enumerate().flat_map(|(list, values)| {
            values.chunks_mut(DRAWS_PER_FORK).map(move |block| (list, block))
        });
        parallel::map(blocks.map(|block| (block, self.fork())), |((list, block), mut coins)| {
            let range = Uniform::below(bounds[list]);
            block.fill_with(|| convert(list, coins.draw(range)));
        });
        lists
    }

    /// One such list.
    pub(crate) fn uniform_values(
        &mut self,
        count: usize,
        bound: u32,
        convert: impl Fn(u32) -> i32 + Sync,
    ) -> Vec<i32> {
        self.uniform_lists(count, &[bound], |_, value| convert(value)).remove(0)
    }
}

/// Lemire's rejection sampler (ACM TOMACS 29(1), 2019): the high half of word·bound, unless the
/// low half is below 2^32 mod bound. Every value then has exactly ⌊2^32 / bound⌋ words.
#[derive(Clone, Copy)]
struct Uniform {
    bound: u32,
    surplus: u32,
}

impl Uniform {
    fn below(bound: u32) -> Self {
        Self { bound, surplus: bound.wrapping_neg() % bound }
    }

    #[inline]
    fn accept(self, word: u32) -> Option<u32> {
        let product = u64::from(word) * u64::from(self.bound);
        (product as u32 >= self.surplus).then_some((product >> 32) as u32)
    }
}

#[cfg(test)]
pub(crate) mod tests;

//! All of the crate's sampling. Every value is exactly uniform, given a uniform stream.
//!
//! [`Coins`] cannot be cloned or rewound, and each piece of work that may run on another thread
//! gets its own [`Coins::fork`]. So no coin is used twice, and none depends on the thread count.

use crate::parallel;
use alloc::{vec, vec::Vec};
use rand_chacha::ChaCha20Rng;
use rand_core::{RngCore, SeedableRng};

/// How many values one fork draws in [`Coins::uniform_values`].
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

    /// The next `count` words of the stream, for 32 independent bits each.
    pub(crate) fn words(&mut self, count: usize) -> Vec<u32> {
        (0..count).map(|_| self.0.next_u32()).collect()
    }

    /// `convert` of `count` independent values, each uniform below `bound`.
    pub(crate) fn uniform_values(
        &mut self,
        count: usize,
        bound: u32,
        convert: impl Fn(u32) -> i32 + Sync,
    ) -> Vec<i32> {
        let range = Uniform::below(bound);
        let mut values = vec![0; count];
        let blocks = values.chunks_mut(DRAWS_PER_FORK).map(|block| (block, self.fork()));
        parallel::map(blocks, |(block, mut coins)| block.fill_with(|| convert(coins.draw(range))));
        values
    }

    /// `count` distinct values below `bound`, uniform among all such lists: each is drawn until new.
    pub(crate) fn injection(&mut self, count: usize, bound: u32) -> Vec<u32> {
        assert!(count <= bound as usize, "there are too few values");
        let range = Uniform::below(bound);
        let mut taken = vec![0_u64; (bound as usize).div_ceil(64)];
        let (mut values, mut len) = (vec![0; count], 0);
        while len < count {
            let value = self.draw(range);
            let (word, bit) = (&mut taken[value as usize / 64], 1 << (value % 64));
            // A repeat is overwritten by the next draw, which saves an unpredictable branch.
            values[len] = value;
            len += usize::from(*word & bit == 0);
            *word |= bit;
        }
        values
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

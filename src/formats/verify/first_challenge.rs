//! The hash of a ceremony's first file, which holds nothing but generators.

use crate::parallel;
use alloc::{sync::Arc, vec::Vec};
use blake2::{Blake2b512, Digest};
use std::thread::{Builder, JoinHandle};

pub(crate) type Hash = [u8; 64];

const POINTS_AT_ONCE: u64 = 256;

pub(super) struct FirstChallenge {
    pub(super) power: u64,
    /// Uncompressed. A thread works only for as long as they exist.
    generators: Arc<[Vec<u8>; 2]>,
    thread: Option<JoinHandle<Option<Hash>>>,
}

impl FirstChallenge {
    pub(super) fn new(generators: [Vec<u8>; 2], power: u64) -> Self {
        Self { power, generators: Arc::new(generators), thread: None }
    }

    /// The file has about 2^`power` times as many.
    pub(super) fn bytes_per_power(&self) -> u128 {
        (4 * self.generators[0].len() + self.generators[1].len()) as u128
    }

    /// Begins beside the reading, if there is more than one thread.
    pub(super) fn begin(&mut self) {
        let (generators, power) = (Arc::downgrade(&self.generators), self.power);
        if parallel::threads() > 1 {
            self.thread = Builder::new().spawn(move || hash(&|| generators.upgrade(), power)).ok();
        }
    }

    pub(super) fn finish(self) -> Option<Hash> {
        match self.thread {
            Some(thread) => thread.join().expect("a hash does not panic"),
            None => hash(&|| Some(self.generators.clone()), self.power),
        }
    }
}

fn hash(generators: &dyn Fn() -> Option<Arc<[Vec<u8>; 2]>>, power: u64) -> Option<Hash> {
    let (n, mut hasher) = (1_u64 << power, Blake2b512::new_with_prefix(Blake2b512::digest([])));
    for (group, count) in [(0, 2 * n - 1), (1, n), (0, 2 * n), (1, 1)] {
        let point = generators()?[group].clone();
        let run = point.repeat(POINTS_AT_ONCE as usize);
        (0..count / POINTS_AT_ONCE).try_for_each(|_| generators().map(|_| hasher.update(&run)))?;
        hasher.update(&run[..(count % POINTS_AT_ONCE) as usize * point.len()]);
    }
    Some(hasher.finalize().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec;

    #[test]
    fn it_is_the_hash_of_the_whole_file_with_a_thread_or_without() {
        let [g1, g2] = [vec![1, 2], vec![3, 4, 5]];
        let lists = [g1.repeat(1023), g2.repeat(512), g1.repeat(1024), g2.clone()];
        let file = [&Blake2b512::digest([])[..], &lists.concat()].concat();
        for begins in [false, true] {
            let mut challenge = FirstChallenge::new([g1.clone(), g2.clone()], 9);
            begins.then(|| challenge.begin());
            assert_eq!(challenge.finish(), Some(Blake2b512::digest(&file).into()));
        }
    }

    #[test]
    fn the_thread_stops_when_nobody_waits_for_it() {
        let mut challenge = FirstChallenge::new([vec![1], vec![2]], 50);
        challenge.begin();
        let thread = challenge.thread.take();
        drop(challenge);
        assert_eq!(thread.and_then(|thread| thread.join().unwrap()), None);
    }
}

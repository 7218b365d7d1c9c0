//! Hashes of a whole file. With more than one thread, each runs beside the reading.

use crate::parallel;
use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{Builder, JoinHandle};

/// Blocks that may wait for a hash.
const QUEUE: usize = 8;

pub(crate) trait Hasher {
    fn update(&mut self, bytes: &[u8]);
    fn finalize(self: Box<Self>) -> Vec<u8>;
}

impl Hasher for sha2::Sha256 {
    fn update(&mut self, bytes: &[u8]) {
        sha2::Digest::update(self, bytes);
    }
    fn finalize(self: Box<Self>) -> Vec<u8> {
        sha2::Digest::finalize(*self).to_vec()
    }
}

impl Hasher for blake2b_simd::State {
    fn update(&mut self, bytes: &[u8]) {
        Self::update(self, bytes);
    }
    fn finalize(self: Box<Self>) -> Vec<u8> {
        Self::finalize(&self).as_bytes().to_vec()
    }
}

pub(crate) enum Digest {
    Here(Box<dyn Hasher>),
    Beside(SyncSender<Arc<Vec<u8>>>, JoinHandle<Vec<u8>>),
}

impl Digest {
    /// A short file is not worth a thread.
    pub(crate) fn new<D: Hasher + Default + 'static>(is_long: bool) -> Self {
        let (sender, blocks) = sync_channel::<Arc<Vec<u8>>>(QUEUE);
        let hash = move || {
            let mut hasher = Box::<D>::default();
            blocks.iter().for_each(|block| hasher.update(&block));
            hasher.finalize()
        };
        match (is_long && parallel::threads() > 1).then(|| Builder::new().spawn(hash)) {
            Some(Ok(thread)) => Self::Beside(sender, thread),
            _ => Self::Here(Box::<D>::default()),
        }
    }

    pub(crate) fn update(&mut self, block: &Arc<Vec<u8>>) {
        match self {
            Self::Here(hasher) => hasher.update(block),
            Self::Beside(sender, _) => sender.send(block.clone()).expect("a hash does not panic"),
        }
    }

    /// In hexadecimal.
    pub(crate) fn finish(self) -> String {
        hex::encode(match self {
            Self::Here(hasher) => hasher.finalize(),
            Self::Beside(sender, thread) => {
                drop(sender);
                thread.join().expect("a hash does not panic")
            }
        })
    }
}

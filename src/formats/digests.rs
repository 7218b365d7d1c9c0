//! Hashes of a whole file. With more than one thread, each runs beside the reading.

use crate::parallel;
use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use sha2::digest::DynDigest;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{Builder, JoinHandle};

/// Blocks that may wait for a hash.
const QUEUE: usize = 8;

pub(crate) enum Digest {
    Here(Box<dyn DynDigest + Send>),
    Beside(SyncSender<Arc<Vec<u8>>>, JoinHandle<Box<[u8]>>),
}

impl Digest {
    /// A short file is not worth a thread.
    pub(crate) fn new<D: DynDigest + Default + Send + 'static>(is_long: bool) -> Self {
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

//! The two hashes that tie the points of an uncut .ptau to its last contribution.

use crate::formats::digests::Digest;
use crate::formats::verify::Context;
use crate::formats::verify::budget::Hash;
use crate::formats::verify::snarkjs::both_encodings;
use crate::parallel;
use alloc::sync::Arc;
use ark_ec::AffineRepr;

pub(super) struct Hashes {
    /// Of the next challenge file, which is uncompressed, and of the response file, compressed.
    hashers: [Digest; 2],
    /// As the record's hash state gives it.
    response: Hash,
}

impl Hashes {
    pub(super) fn new(challenge: &Hash, response: &Hash) -> Self {
        let hashers = [response, challenge].map(|prefix| {
            let mut hasher = Digest::new::<blake2::Blake2b512>(true);
            hasher.update(&Arc::new(prefix.to_vec()));
            hasher
        });
        Self { hashers, response: *response }
    }

    pub(super) fn update<P: AffineRepr>(&mut self, points: &[P]) {
        let share = points.len().div_ceil(parallel::threads()).max(1);
        for encodings in parallel::map(points.chunks(share), both_encodings) {
            for (hasher, bytes) in self.hashers.iter_mut().zip(encodings) {
                hasher.update(&Arc::new(bytes));
            }
        }
    }

    pub(super) fn verify(self, key: &[u8], next_challenge: &Hash, cx: &mut Context) {
        let [challenge, mut response] = self.hashers;
        response.update(&Arc::new(key.to_vec()));
        let is_response = response.finish() == hex::encode(self.response);
        let is_challenge = challenge.finish() == hex::encode(next_challenge);
        cx.report.require(is_response, "the last response hash is not that of the points");
        cx.report.require(is_challenge, "the hash of the next challenge is not that of the points");
        if !is_response && !is_challenge {
            cx.report.fail(
                "the points were changed, or ceremonyPower was: snarkjs overwrites it when it \
                 prepares a truncated file",
            );
        }
        cx.report.covers("the last response hash and the next challenge are those of the points");
    }
}

//! The two hashes that tie the points of an uncut .ptau to its last contribution.

use crate::formats::setup::checks::Context;
use crate::formats::setup::snarkjs::both_encodings;
use crate::formats::setup::work::Hash;
use crate::parallel;
use ark_ec::AffineRepr;
use blake2::{Blake2b512, Digest};

pub(super) struct Hashes {
    /// Of the next challenge file, which is uncompressed, and of the response file, compressed.
    hashers: [Blake2b512; 2],
    /// As the record's hash state gives it.
    response: Hash,
}

impl Hashes {
    pub(super) fn new(challenge: &Hash, response: &Hash) -> Self {
        Self {
            hashers: [response, challenge].map(Blake2b512::new_with_prefix),
            response: *response,
        }
    }

    pub(super) fn update<P: AffineRepr>(&mut self, points: &[P]) {
        if points.is_empty() {
            return;
        }
        let share = points.len().div_ceil(parallel::threads());
        let pieces = parallel::map(points.chunks(share), both_encodings);
        parallel::map(self.hashers.iter_mut().enumerate(), |(encoding, hasher)| {
            pieces.iter().for_each(|piece| hasher.update(&piece[encoding]));
        });
    }

    pub(super) fn verify(self, key: &[u8], next_challenge: &Hash, cx: &mut Context) {
        let [challenge, response] = self.hashers;
        let is_response = response.chain_update(key).finalize()[..] == self.response;
        let is_challenge = challenge.finalize()[..] == *next_challenge;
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

//! From compressed bytes to checked points on BLS12-381, as a client gets its keys and commitments.

use crate::support::members;
use crate::timing::{figure, header, race};
use ark_bls12_381::{G1Affine, G2Affine};
use ark_ec::AffineRepr;
use batch_subgroup::{Element, Encoding, decode_points};

/// blst takes the same time for each point, so it is timed on this many.
const SAMPLE: usize = 64;

fn row<P: AffineRepr + Element>(group: &str, by_blst: fn(&[u8]) -> bool) {
    let (size, mut bytes) = (P::zero().compressed_size(), Vec::new());
    for point in members::<P>(1 << 12) {
        point.serialize_compressed(&mut bytes).expect("a vector has room");
    }
    let cells = [6, 8, 10, 12].map(|log| {
        let bytes = &bytes[..size << log];
        let [theirs, ours] = race([
            (SAMPLE, &|| assert!(bytes.chunks(size).take(SAMPLE).all(by_blst))),
            (1 << log, &|| assert!(decode_points::<P>(bytes, Encoding::compressed()).is_ok())),
        ]);
        format!("{} ({} µs)", figure(theirs / ours), figure(ours))
    });
    println!("| {group} | {} |", cells.join(" | "));
}

pub fn against_blst() {
    header(&["Speed-up over blst (our time per point)", "2^6", "2^8", "2^10", "2^12"]);
    row::<G1Affine>("G1", |bytes| blst::min_pk::PublicKey::key_validate(bytes).is_ok());
    row::<G2Affine>("G2", |bytes| blst::min_sig::PublicKey::key_validate(bytes).is_ok());
}

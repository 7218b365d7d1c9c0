//! A recipe of docs/loading.md, word for word. It is here because only this package builds blst.

use ark_bls12_381::G1Affine;
use ark_serialize::CanonicalSerialize;
use batch_subgroup::{Encoding, decode_points};
use blst::min_pk::{PublicKey, SecretKey};
use std::error::Error;

fn keys(bytes: &[u8]) -> Result<Vec<PublicKey>, Box<dyn Error>> {
    let points: Vec<G1Affine> = decode_points(bytes, Encoding::compressed().reject_identity())?;
    let to_blst = |point: &G1Affine| {
        let mut bytes = [0; 96];
        point.serialize_uncompressed(&mut bytes[..])?;
        PublicKey::deserialize(&bytes).map_err(|why| format!("{why:?}").into())
    };
    points.iter().map(to_blst).collect()
}

#[test]
fn blst_gets_its_keys_back_and_no_others() {
    let key = SecretKey::key_gen(&[7; 32], &[]).unwrap().sk_to_pk();
    assert_eq!(keys(&key.compress().repeat(3)).unwrap(), [key; 3]);
    // A point of order 3, and the identity.
    for flags in [0x80, 0xc0] {
        assert!(keys(&[&[flags][..], &[0; 47]].concat()).is_err());
    }
}

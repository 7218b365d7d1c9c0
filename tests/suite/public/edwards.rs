//! Keys and proofs from ark-vrf's ring signatures, and Zcash's Sapling generators.
#![cfg(any(feature = "bandersnatch", feature = "jubjub"))]

use super::read;
use ark_ec::AffineRepr;
use batch_subgroup::{Element, check, is_member};
use serde_json::Value;

fn json(name: &str) -> Value {
    serde_json::from_slice(&read(name)).unwrap()
}

/// Each string holds one or more compressed points in hex.
fn all_pass<'a, P: AffineRepr + Element>(strings: impl Iterator<Item = &'a Value>, len: usize) {
    let bytes: Vec<u8> = strings.flat_map(|s| hex::decode(s.as_str().unwrap()).unwrap()).collect();
    let points: Vec<P> = bytes
        .chunks(P::generator().compressed_size())
        .map(|chunk| P::deserialize_compressed_unchecked(chunk).unwrap())
        .collect();
    assert_eq!((points.len(), check(&points)), (len, Ok(())));
    assert!(points.iter().all(is_member));
}

fn ring_passes<P: AffineRepr + Element>(name: &str) {
    let file = json(&format!("ark-vrf/{name}_ring.json"));
    let keys = ["pk", "h", "gamma", "proof_pk_com", "proof_r", "proof_ok", "ring_pks"];
    all_pass::<P>(file.as_array().unwrap().iter().flat_map(|case| keys.map(|key| &case[key])), 98);
}

#[test]
#[cfg(feature = "bandersnatch")]
#[ignore = "reads the public files"]
fn bandersnatch_edwards_ring_passes() {
    ring_passes::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>("bandersnatch_sha-512_ell2");
}

#[test]
#[cfg(feature = "bandersnatch")]
#[ignore = "reads the public files"]
fn bandersnatch_weierstrass_ring_passes() {
    ring_passes::<ark_ed_on_bls12_381_bandersnatch::SWAffine>("bandersnatch_sw_sha-512_tai");
}

#[test]
#[cfg(feature = "jubjub")]
#[ignore = "reads the public files"]
fn jubjub_ring_passes() {
    ring_passes::<ark_ed_on_bls12_381::EdwardsAffine>("jubjub_sha-512_tai");
}

#[test]
#[cfg(feature = "jubjub")]
#[ignore = "reads the public files"]
fn sapling_generators_pass() {
    // Zcash has another sign rule, so arkworks negates some points. That leaves membership alone.
    let file = json("zcash-test-vectors/sapling_generators.json");
    all_pass::<ark_ed_on_bls12_381::EdwardsAffine>(file[2].as_array().unwrap().iter(), 10);
}

//! What a report says of each kind of file, word for word.

use super::flaws::{arkworks_key, large};
use super::kzg::{blocks, doubling_transcript};
use super::*;
use crate::bare_powers::powers;
use crate::expected::{assert_expected, describe};
use ark_serialize::CanonicalSerialize;
use serde_json::json;

/// Each file is a name, options and bytes.
fn assert_reports(
    topic: &str,
    files: impl IntoIterator<Item = (&'static str, &'static str, Vec<u8>)>,
) {
    let one = |(name, options, bytes): (_, _, Vec<u8>)| describe(name, &verify(options, &bytes));
    assert_expected(topic, &String::from_iter(files.into_iter().map(one)));
}

fn samples(names: &'static str) -> impl Iterator<Item = (&'static str, &'static str, Vec<u8>)> {
    names.split_whitespace().map(|name| (name, "", sample(name)))
}

#[test]
fn of_groth16_keys() {
    let names = "bn254_groth16_final.zkey bn254_groth16_init.zkey bn254_groth16_verification_key.json
        bn254_groth16_proof.json gnark_bn254_groth16_commit_pk.raw gnark_bn254_groth16_commit_vk.raw";
    let (key, [a, b, c, d]) = (sample("bn254_groth16_final.zkey"), [1, 2, 3, 4].map(large));
    let others = [
        ("a key with an invalid point", "", flipped(&key, section(&key, 9).start, 1)),
        ("a key with a bad coefficient", "", flipped(&key, section(&key, 4).start + 4, 2)),
        ("a key whose beacon is over budget", "--hash-budget 1", key.clone()),
        ("a key that is cut short", "", key[..key.len() - 9].into()),
        ("a key of arkworks", "", arkworks_key([a, b, c, d], &[a], &[a, b])),
        (
            "a flawed key where a setup is demanded",
            "--setup",
            arkworks_key([a, b, c, c], &[a], &[a, b]),
        ),
        ("an exported key", "--format snarkjs-bellman", sample("bn254_groth16_export.params")),
    ];
    assert_reports("groth16", samples(names).chain(others));
}

#[test]
fn of_plonk_keys() {
    let names =
        "bn254_plonk.zkey bn254_plonk_verification_key.json bn254_fflonk_verification_key.json
        gnark_0.16_bn254_plonk_commit_pk.compressed gnark_0.10_bn254_plonk_vk.compressed";
    assert_reports("plonk", samples(names));
}

#[test]
fn of_powers_of_tau() {
    let names =
        "bn254_p4_final.ptau bn254_p4_one.ptau bls12381_p4_cut3.ptau bn254_swapped_powers.ptau
        bn254_wrong_hash_state.ptau";
    let one = sample("bn254_p4_one.ptau");
    let next_challenge = section(&one, 7).start + 4 + 9 * G1 + 5 * G2 + 216;
    let others = [
        ("a wrong next challenge", "", flipped(&one, next_challenge, 1)),
        ("a changed point", "", negated(&one, section(&one, 6).start, G2)),
    ];
    assert_reports("ptau", samples(names).chain(others));
}

#[test]
fn of_challenges_and_responses() {
    // Zcash marks each point as compressed, and has its sign in another bit.
    let mut of_zcash = sample("bls12381_p4_response.bin");
    let starts = (0..31).chain((31..63).step_by(2)).chain(63..96);
    for first in starts.map(|coordinates| 64 + 48 * coordinates) {
        of_zcash[first] = 0x80 | (of_zcash[first] & 0x80) >> 2 | of_zcash[first] & 0x1f;
    }
    let others = [("a response of Zcash", "", of_zcash)];
    assert_reports(
        "responses",
        samples("bn254_p4_challenge.bin bn254_p4_response.bin").chain(others),
    );
}

#[test]
fn of_kzg_setups() {
    use ark_bn254::{G1Affine, G2Affine};
    let names = "halo2_raw.srs gnark_bn254_kzg_srs.compressed gnark_0.16_bn254_srs_pk.compressed
        gnark_0.16_bn254_lagrange_pk.compressed gnark_0.9_bw6761_srs_vk.compressed";
    let srs = sample("gnark_bn254_kzg_srs.compressed");
    let (g1, g2, mut scaled, mut bare) =
        (powers::<G1Affine>(9), powers::<G2Affine>(4), vec![], vec![]);
    (&g1[1..], &g2[1..]).serialize_uncompressed(&mut scaled).unwrap();
    g1.serialize_uncompressed(&mut bare).unwrap();
    let others = [
        ("the verifying half of gnark's", "", srs[4 + 19 * 32..].to_vec()),
        ("powers from other generators", "", scaled),
        ("a bare list", "", bare),
    ];
    assert_reports("kzg", samples(names).chain(others));
}

#[test]
fn of_ethereum() {
    let [lagrange, g2, g1] = blocks();
    let powers = json!({"G1Powers": g1, "G2Powers": g2});
    let contribution =
        json!({"numG1Powers": 16, "numG2Powers": 4, "powersOfTau": powers, "potPubkey": g2[1]});
    let mut untestable = doubling_transcript(40);
    let part = &mut untestable["transcripts"][0];
    part["powersOfTau"]["G2Powers"].as_array_mut().unwrap().pop();
    part["numG2Powers"] = json!(1);
    let others = [
        ("a transcript with one point in G2", untestable),
        ("a contribution", json!({"contributions": [contribution]})),
        (
            "one point in G2",
            json!({"g1_lagrange": lagrange, "g1_monomial": g1, "g2_monomial": g2[..1]}),
        ),
    ];
    let others = others.map(|(name, value)| (name, "", value.to_string().into_bytes()));
    assert_reports("ethereum", samples("kzg_setup_good.txt transcript_good.json").chain(others));
}

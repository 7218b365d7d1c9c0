//! What gnark stores beside its points, and the forms of its older versions.

use crate::bare_powers::{bytes, powers_of};
use crate::samples::sample;
use crate::{assert_refused, audit};
use ark_bn254::{Fr, G1Affine};
use ark_ec::CurveGroup;
use ark_ff::{FftField, Field};

const PLONK_KEY: &str = "gnark_0.16_bn254_plonk_commit_pk.compressed";
const LINE_BYTES: usize = 33_792;
/// In that key: after the marker, the constants, eight points, one commitment, and the KZG key.
const LINES: usize = 16 + 112 + 8 * 32 + 36 + 160;

fn changed(name: &str, at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = sample(name);
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

#[track_caller]
fn assert_flaw(file: &[u8], words: &str) {
    let (status, report) = audit("", file);
    assert!(
        status == 1 && report["setup"]["failures"].to_string().contains(words),
        "{words}: {report}"
    );
}

fn raw(points: &[G1Affine]) -> Vec<u8> {
    let count = (points.len() as u32).to_be_bytes();
    count.into_iter().chain(points.iter().flat_map(|p| [bytes(p.x), bytes(p.y)].concat())).collect()
}

#[test]
fn the_pairing_lines_are_recomputed_wherever_they_stand() {
    let srs = sample("gnark_bn254_kzg_srs.compressed");
    let half = srs[srs.len() - LINE_BYTES - 160..].to_vec();
    assert_eq!(audit("", &half).1["format"], "gnark-srs (a verifying key alone)");
    for (file, start, len) in [
        (srs.clone(), srs.len() - LINE_BYTES, LINE_BYTES),
        (half, 160, LINE_BYTES),
        (sample("gnark_bn254_kzg_srs.dump"), 320, LINE_BYTES),
        (sample(PLONK_KEY), LINES, LINE_BYTES),
        (sample("gnark_0.10_bn254_plonk_vk.compressed"), LINES - 48, LINE_BYTES),
        (sample("gnark_0.16_bls12377_plonk_vk.compressed"), 128 + 8 * 48 + 4 + 240, 48_384),
    ] {
        for at in [start, start + len / 2, start + len - 1] {
            let mut file = file.clone();
            file[at] ^= 1;
            assert_flaw(&file, "pairing lines");
        }
    }
    // Those of another tau are lines too, and whoever knows it can forge.
    let other = sample("gnark_0.10_bn254_plonk_vk.compressed");
    assert_flaw(&changed(PLONK_KEY, LINES, &other[LINES - 48..][..LINE_BYTES]), "pairing lines");
}

#[test]
fn the_constants_of_a_plonk_key_are_checked() {
    let key = sample("gnark_0.10_bn254_plonk_vk.compressed");
    let size = u64::from_be_bytes(key[..8].try_into().unwrap());
    let root = Fr::get_root_of_unity(size).unwrap();
    for (at, value, words) in [
        (0, (2 * size).to_be_bytes().to_vec(), "inverse"),
        (0, (size + 1).to_be_bytes().to_vec(), "no power of two"),
        (8, bytes(Fr::ONE), "inverse"),
        (40, bytes(root.square()), "generator"),
        (40, bytes(root.pow([3])), "generator"),
        (72, (size + 1).to_be_bytes().to_vec(), "public inputs"),
        (80, bytes(Fr::from(0)), "coset shift"),
        (80, bytes(root), "coset shift"),
        (80, bytes(Fr::from(7)), "coset shift"),
        (80, bytes(Fr::get_root_of_unity(2 * size).unwrap()), "coset shift"),
        (80, vec![0xff; 32], "coset shift"),
        (80, (num_bigint::BigUint::from(-Fr::ONE) + 6_u8).to_bytes_be(), "coset shift"),
        (112, [&[0x40][..], &[0; 31]].concat(), "S1 has the point at infinity"),
    ] {
        assert_flaw(&changed("gnark_0.10_bn254_plonk_vk.compressed", at, &value), words);
    }
    assert_flaw(&changed(PLONK_KEY, LINES + LINE_BYTES + 4, &[0xff; 8]), "row of a commitment");
    let all_public = changed("gnark_0.10_bn254_plonk_vk.compressed", 72, &size.to_be_bytes());
    assert_eq!(audit("", &all_public).0, 0);
    let [size, public] =
        [16, 88].map(|at| u64::from_be_bytes(*sample(PLONK_KEY)[at..].first_chunk().unwrap()));
    let at_row = |row: u64| changed(PLONK_KEY, LINES + LINE_BYTES + 4, &row.to_be_bytes());
    assert_flaw(&at_row(size - public), "row of a commitment");
    assert_refused("", &changed(PLONK_KEY, 15, &[2]), "version 2");
}

#[test]
fn the_powers_and_the_block_of_a_plonk_key_are_verified() {
    let (key, powers) = (sample(PLONK_KEY), LINES + LINE_BYTES + 12 + 4);
    assert_flaw(&changed(PLONK_KEY, powers + 64, &key[powers..][..32]), "powers_g1[2]");
    assert_flaw(&changed(PLONK_KEY, key.len() - 32, &key[powers..][..32]), "lagrange_g1");
    assert_flaw(
        &changed(PLONK_KEY, LINES - 160, &key[powers + 32..][..32]),
        "g1 is not the generator",
    );
    let verifying_key = &key[..powers - 4];
    assert_eq!(audit("", verifying_key).1["format"], "gnark-plonk-vk (version 1)");
    assert_refused("--format gnark-plonk-pk", verifying_key, "cut short");
    assert_refused("--format gnark-plonk-vk", &key, "the file goes on");
    assert_refused("--setup", verifying_key, "no setup");
}

#[test]
fn a_proving_half_shows_a_secret_that_anyone_can_find() {
    assert_flaw(&raw(&powers_of(42, 5)), "tau = 42");
    let [g, tau] = powers_of::<G1Affine>(42, 2)[..] else { unreachable!() };
    let block = [g + tau, g - tau].map(|sum| (sum * (Fr::ONE / Fr::from(2))).into_affine());
    assert_flaw(&raw(&block), "tau = 42");
    assert_flaw(&raw(&[block[0], tau]), "nor is a Lagrange block");
    // The block for tau = 0.
    assert_flaw(&raw(&[(g * (Fr::ONE / Fr::from(2))).into(); 2]), "nor is a Lagrange block");
    let root = Fr::get_root_of_unity(8).unwrap();
    assert_flaw(&raw(&Vec::from_iter((0..9).map(|i| (g * root.pow([i])).into_affine()))), "repeat");
    assert_refused("--setup", &sample("gnark_0.16_bn254_srs_pk.compressed"), "no setup");
}

#[test]
fn the_rules_hold_in_the_files_of_older_versions() {
    let name = "gnark_0.8_bn254_groth16_vk.compressed";
    assert_flaw(&changed(name, 224, &sample(name)[128..192]), "gamma = delta");
    let name = "gnark_0.8_bn254_srs.compressed";
    assert_flaw(&changed(name, 132 + 96, &sample(name)[132 + 64..][..32]), "powers_g1[3]");
    let raw_key = sample("gnark_0.8_bn254_groth16_vk.raw");
    assert_eq!(audit("--format gnark-groth16-vk", &raw_key).0, 0);
}

#[test]
fn only_a_commitment_key_that_is_not_used_may_be_at_infinity() {
    let unused = "gnark_0.9_bn254_groth16_vk.raw";
    assert_eq!(audit("", &changed(unused, sample(unused).len() - 256, &[0; 256])).0, 0);
    let (used, infinity) =
        ("gnark_0.10_bn254_groth16_commit_vk.compressed", [&[0x40][..], &[0; 63]].concat());
    assert_flaw(&changed(used, sample(used).len() - 64, &infinity), "commitment_keys");
}

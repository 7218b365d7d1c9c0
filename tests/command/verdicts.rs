//! Trailers, wrong options, warnings and `--strict`.

use crate::files::{self, COMPRESSED, UNCOMPRESSED, point};
use crate::samples::sample;
use crate::{assert_refused, audit};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BigInteger, PrimeField};

fn multiples<P: AffineRepr>(count: u64) -> impl Iterator<Item = P> {
    (1..=count).map(|k| P::generator().mul_bigint([k]).into_affine())
}

fn compressed<P: AffineRepr>(count: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    multiples::<P>(count).for_each(|point| point.serialize_compressed(&mut bytes).unwrap());
    bytes
}

#[test]
fn a_trailer_passes_only_if_it_cannot_be_points() {
    for file in files::all().into_iter().filter(|file| !file.options.contains("raw")) {
        let with = |trailer: &[u8]| [&file.bytes[..], trailer].concat();
        for harmless in [&[0xab; 47][..], &[0; 500], &b"signed by nobody\n".repeat(20)] {
            assert_eq!(audit(&file.options, &with(harmless)).0, 0, "{}", file.options);
            assert_eq!(audit(&format!("{} --strict", file.options), &with(harmless)).0, 1);
        }
        let mut off_curve = point(file.layout, 1, true);
        off_curve[20] ^= 1;
        for hidden in [point(file.layout, 1, false), [&[0; 13][..], &off_curve].concat()] {
            assert_refused(&file.options, &with(&hidden), "may hold points");
        }
    }
    // In this layout, zeros are a point of order 4.
    let jubjub =
        [&1_u64.to_le_bytes()[..], &compressed::<ark_ed_on_bls12_381::EdwardsAffine>(1), &[0; 32]];
    assert_refused(
        "--format ark-vec --curve jubjub --compressed",
        &jubjub.concat(),
        "may hold points",
    );
    assert_refused("--format ark-srs --curve bls12-381", &[0; 4096], "no points");
}

#[test]
fn a_proving_key_is_no_verifying_key_but_may_have_matrices() {
    let key = files::all().into_iter().find(|file| file.options.contains("groth16-pk")).unwrap();
    assert_refused(&key.options.replace("-pk", "-vk"), &key.bytes, "may hold points");
    let with_wire = |wire: u64| {
        let words = |words: &[u64]| words.iter().flat_map(|w| w.to_le_bytes()).collect::<Vec<_>>();
        let matrix = [words(&[1, 1]), vec![7; 32], words(&[wire])].concat();
        [key.bytes.clone(), words(&[2, 1, 1, 1, 1, 0]), matrix.repeat(2), words(&[0])].concat()
    };
    assert_eq!(audit(&key.options, &with_wire(2)).0, 0);
    assert_refused(&key.options, &with_wire(1 << 50), "may hold points");
}

#[test]
fn good_points_under_wrong_options_get_the_right_ones() {
    let g1 = || multiples::<ark_bn254::G1Affine>(16).flat_map(|p| [p.x, p.y]);
    let gnark: Vec<_> = g1().flat_map(|c| c.into_bigint().to_bytes_be()).collect();
    let montgomery: Vec<_> = g1().flat_map(|c| c.0.to_bytes_le()).collect();
    let bls12_377 = compressed::<ark_bls12_377::G1Affine>(16);
    for (given, bytes, right) in [
        ("--curve bn254 --group g1", gnark, "--curve bn254 --group g1 --encoding gnark"),
        ("--curve bn254 --group g1", montgomery, "--curve bn254 --group g1 --encoding montgomery"),
        (
            "--curve bls12-381 --group g1 --compressed",
            bls12_377,
            "--curve bls12-377 --group g1 --compressed",
        ),
        (
            "--curve bls12-381 --group g1",
            point(COMPRESSED, 2, true),
            "--curve bls12-381 --group g2 --compressed",
        ),
        (
            "--curve jubjub --compressed",
            compressed::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>(16),
            "--curve bandersnatch --compressed",
        ),
    ] {
        assert_refused(&format!("--format raw {given}"), &bytes, &format!("try {right}"));
        assert_eq!(audit(&format!("--format raw {right}"), &bytes).0, 0);
    }
    let key = sample("gnark_bls12377_groth16_commit_vk.compressed");
    assert_refused("--format gnark-groth16-vk --curve bls12-381", &key, "try --curve bls12-377");
    assert_refused("--format gnark-groth16-vk --curve bn254", &key, "try --curve bls12-377");
}

#[test]
fn bad_points_are_not_put_down_to_the_options() {
    let raw = "--format raw --curve bls12-381 --group g1";
    assert_eq!(audit(raw, &point(UNCOMPRESSED, 1, false).repeat(5)).0, 1);
    assert_eq!(audit(raw, &[1; 96]).0, 1);
    assert_refused(raw, &[1; 5 * 96], "5 of 5 points fail");
}

#[test]
fn a_broken_setup_fails_and_its_points_alone_get_a_warning() {
    let changed = |name: &str, edit: &dyn Fn(&mut [u8])| {
        let mut bytes = sample(name);
        edit(&mut bytes);
        bytes
    };
    // Its powers in G1 start at byte 80.
    let ptau =
        |edit: &dyn Fn(&mut [u8])| changed("bn254_old_section_12.ptau", &|b| edit(&mut b[80..]));
    for (bytes, warning) in [
        (sample("bn254_groth16_init.zkey"), "gamma = delta: anyone can forge proofs"),
        (sample("bn254_groth16_init.zkey"), "no contribution"),
        (ptau(&|powers| powers.copy_within(..64, 64)), "tau = 1 in tauG1"),
        (
            ptau(&|powers| powers.copy_within(128..192, 0)),
            "tauG1 does not start with the generator",
        ),
        (ptau(&|powers| powers[320..448].fill(0)), "tauG1 has the point at infinity, 2 in all"),
    ] {
        let (status, report) = audit("--points-only", &bytes);
        assert!(status == 0 && report["warnings"].to_string().contains(warning), "{report}");
        assert_eq!(["", "--points-only --strict"].map(|options| audit(options, &bytes).0), [1, 1]);
    }
}

#[test]
fn a_second_encoding_is_invalid() {
    let (options, identity) =
        ("--format hex --curve jubjub --compressed", format!("01{}80", "00".repeat(30)));
    let (status, report) = audit(options, identity.as_bytes());
    assert!(status == 1 && report["faults"][0]["reason"] == "not the canonical encoding");
}

#[test]
fn what_a_download_gives_in_place_of_the_file_is_named() {
    for (bytes, name) in [
        (&b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"[..], "Git LFS"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x03\0\0\0\0\0\0\0\0\0", "gzip"),
        (b"<!DOCTYPE html>\n<html><body>404</body></html>", "web page"),
    ] {
        for options in ["", "--format zkey", "--format ark-srs --curve bn254"] {
            assert_refused(options, bytes, name);
        }
    }
}

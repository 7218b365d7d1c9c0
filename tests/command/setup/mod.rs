//! Setups and keys. Each change here leaves all points valid, so only the setup's checks can see it.

mod flaws;
mod glance;
mod groth16;
mod keys;
mod kzg;
mod ptau;
mod readers;
mod reports;

use crate::flags::Flags;
use crate::samples::{SAMPLES, sample};
use crate::{assert_refused, audit, run};
use ark_ff::{BigInt, BigInteger, PrimeField};
use batch_subgroup::formats::{self, Report, Verdict};
use clap::Parser;
use std::ops::Range;

/// Bytes of a point on BN254.
const G1: usize = 64;
const G2: usize = 128;

fn verify(options: &str, bytes: &[u8]) -> Report {
    let words = ["subgroup-audit", "-"].into_iter().chain(options.split_whitespace());
    formats::audit_seekable(std::io::Cursor::new(bytes), &Flags::parse_from(words).options())
}

#[track_caller]
fn assert_holds(options: &str, bytes: &[u8]) {
    let report = verify(options, bytes);
    assert_eq!(report.verdict, Verdict::Valid, "{report:?}");
}

#[track_caller]
fn assert_fails(options: &str, bytes: &[u8], why: &str) {
    let report = verify(options, bytes);
    let failures = &report.setup.as_ref().unwrap().failures;
    let is_named = failures.iter().any(|failure| failure.contains(why));
    assert!(
        report.verdict == Verdict::Invalid && is_named,
        "{why}: {failures:?} {:?}",
        report.error
    );
}

/// The body of a section of a snarkjs file.
pub fn section(file: &[u8], id: u8) -> Range<usize> {
    let mut start = 24;
    loop {
        let len = u64::from_le_bytes(file[start - 8..start].try_into().unwrap()) as usize;
        if file[start - 12] == id {
            return start..start + len;
        }
        start += len + 12;
    }
}

/// With the negative of the point of BN254 at `offset`, in Montgomery form.
fn negated(file: &[u8], offset: usize, size: usize) -> Vec<u8> {
    let mut file = file.to_vec();
    for bytes in file[offset + size / 2..offset + size].chunks_exact_mut(32) {
        let y = BigInt(std::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i])));
        let mut negative = ark_bn254::Fq::MODULUS;
        negative.sub_with_borrow(&y);
        bytes.copy_from_slice(&negative.to_bytes_le());
    }
    file
}

fn flipped(file: &[u8], offset: usize, bits: u8) -> Vec<u8> {
    let mut file = file.to_vec();
    file[offset] ^= bits;
    file
}

fn swapped(file: &[u8], offset: usize, size: usize) -> Vec<u8> {
    let mut file = file.to_vec();
    file[offset..offset + 2 * size].rotate_left(size);
    file
}

#[test]
fn every_sample_passes_or_says_that_it_holds_no_setup() {
    for &(name, options, _) in SAMPLES {
        let (options, bytes) = (format!("--setup {options}"), sample(name));
        if name.ends_with(".json") && !name.starts_with("transcript")
            || options.contains("gnark-groth16")
        {
            assert_refused(&options, &bytes, "no setup to verify");
            continue;
        }
        let (status, report) = audit(&options, &bytes);
        assert_eq!(status, 0, "{name}: {report}");
        assert_ne!(report["setup"]["checked"].as_array().unwrap().len(), 0, "{name}");
        assert_ne!(report["setup"]["not_checked"].as_array().unwrap().len(), 0, "{name}");
    }
}

#[test]
fn only_points_only_leaves_the_setup_out() {
    assert_fails("", &sample("bn254_swapped_powers.ptau"), "tauG1[22]");
    let (status, report) = audit("--points-only", &sample("bn254_swapped_powers.ptau"));
    assert_eq!((status, report.get("setup")), (0, None));
    assert_eq!(
        run(&["--points-only", "--setup", "-"], &sample("bn254_p4_one.ptau")).status.code(),
        Some(2)
    );
}

#[test]
fn a_setup_is_never_verified_below_128_bits() {
    let file = sample("bn254_p4_final.ptau");
    for (asked, level) in [(32, 128), (160, 160)] {
        assert_eq!(verify(&format!("--security-bits {asked}"), &file).security_bits, Some(level));
    }
}

#[test]
fn an_invalid_point_settles_it_even_where_there_is_no_setup() {
    let text = format!("80{}\n", "00".repeat(47));
    let options = "--setup --format hex --curve bls12-381 --group g1 --compressed";
    assert_eq!(audit(options, text.as_bytes()).0, 1);
}

#[test]
fn no_damage_makes_it_panic_or_pass_what_the_points_alone_fail() {
    for &(name, options, _) in SAMPLES {
        let file = sample(name);
        let mut plain =
            Flags::parse_from(["", "-"].into_iter().chain(options.split_whitespace())).options();
        (plain.all_faults, plain.points_only) = (true, true);
        for offset in (0..file.len()).step_by(file.len() / 7) {
            let mut hole = file.clone();
            hole[offset..].iter_mut().take(256).for_each(|byte| *byte = 0);
            for damaged in [flipped(&file, offset, 1), hole, file[..offset].to_vec()] {
                let verdict = verify(options, &damaged).verdict;
                let is_valid = || formats::audit(&damaged[..], &plain).verdict == Verdict::Valid;
                assert!(verdict != Verdict::Valid || is_valid(), "{name} at {offset}");
            }
        }
    }
}

//! Options, exit status and output.

use crate::files::{self, UNCOMPRESSED, point};
use crate::{assert_refused, audit, damaged, run};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};

const RAW: &str = "--format raw --curve bls12-381 --group g1";

#[test]
fn it_says_which_option_to_give() {
    let bytes = point(UNCOMPRESSED, 1, true);
    assert_refused("", &bytes, "give --format");
    assert_refused("--format raw", &bytes, "give --curve");
    assert_refused("--format raw --curve bn254", &bytes, "give --group");
    assert_refused("--format ark-srs --curve jubjub", &[0; 16], "jubjub has no G2");
    assert_refused("", b"", "empty");
}

#[test]
fn all_lists_every_fault_by_any_method() {
    let bytes = [point(UNCOMPRESSED, 1, true), point(UNCOMPRESSED, 1, false)].concat().repeat(30);
    let listed = |options: &str| {
        audit(&format!("{RAW} {options}"), &bytes).1["faults"].as_array().unwrap().len()
    };
    assert_eq!(
        ["", "--all", "--all --exact --threads 1", "--all --security-bits 1"].map(listed),
        [10, 30, 30, 30]
    );
    assert_eq!(audit(&format!("{RAW} --security-bits 1"), &bytes).1["security_bits"], 32);
}

#[test]
fn places_are_right_beyond_the_first_batch() {
    let mut identity = [0; 96];
    identity[0] = 0x40;
    let (count, bad) = (1_300_000, point(UNCOMPRESSED, 1, false));
    let (status, report) = audit(RAW, &[identity.repeat(count), bad].concat());
    assert!(
        status == 1
            && report["identities"] == count
            && report["faults"][0]["index"] == count
            && report["faults"][0]["offset"] == 96 * count
    );
}

#[test]
fn each_file_gets_a_report_and_the_status_is_the_highest() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), files::ptau().bytes);
    let path = folder.path().join("a.ptau");
    std::fs::write(&path, &bytes).unwrap();
    let names = [path.to_str().unwrap(), "no\x1b[2J\u{9b}such\nfile"];

    let output = run(&names, &[]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(2));
    for expected in [
        "a.ptau: valid",
        &hex::encode(Sha256::digest(&bytes)),
        "error at most 2^-128",
        "trustworthy",
        "cannot open it",
    ] {
        assert!(text.contains(expected), "{text}");
    }
    let json = String::from_utf8(run(&[&names[..], &["--json"]].concat(), &[]).stdout).unwrap();
    assert_eq!(json.lines().count(), 2);
    assert!(!(text + &json).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_damaged_file_gets_a_report_and_the_same_one_from_a_pipe() {
    let (mut rng, mut statuses) = (ChaCha20Rng::seed_from_u64(1), [0; 3]);
    for _ in 0..300 {
        let mut choices = [0; 64];
        rng.fill_bytes(&mut choices);
        let (options, bytes) = damaged::file(&mut arbitrary::Unstructured::new(&choices)).unwrap();
        statuses[audit(&options, &bytes).0 as usize] += 1;
    }
    assert!(statuses.iter().all(|&count| count > 10), "{statuses:?}");
}

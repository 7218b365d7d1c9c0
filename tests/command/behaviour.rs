//! Options, exit status and output.

use crate::files::{UNCOMPRESSED, point};
use crate::samples::sample;
use crate::{assert_refused, audit, damaged, run};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};
use std::sync::LazyLock;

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
fn checking_stops_after_a_bad_batch_unless_all_faults_are_wanted() {
    let (good, bad) = (point(UNCOMPRESSED, 1, true), point(UNCOMPRESSED, 1, false));
    let count = 30_000;
    let bytes = [&good[..], &bad, &good.repeat(count), &bad].concat();
    let faults = |options: &str| {
        let (status, report) = audit(&format!("{RAW} {options}"), &bytes);
        assert!(status == 1 && report["points"] == count + 3, "{report}");
        let places = report["faults"].as_array().unwrap().iter().map(|fault| {
            assert_eq!(fault["offset"], 96 * fault["index"].as_u64().unwrap());
            fault["index"].as_u64().unwrap() as usize
        });
        (places.collect::<Vec<_>>(), report["all_faults_listed"] == true)
    };
    // That the last point is missed shows that it lies beyond the first batch.
    assert_eq!(faults("--memory 1"), (vec![1], false));
    assert_eq!(faults("--memory 1 --all"), (vec![1, count + 2], true));
    assert_eq!(faults(""), (vec![1, count + 2], true));
}

#[test]
fn no_point_is_lost_when_one_group_makes_room_for_the_other() {
    let vector = |group: usize, len: usize, bad: usize| {
        let points = (0..len).map(|i| POINTS[group - 1][usize::from(i != bad)].clone());
        [(len as u64).to_le_bytes().to_vec()]
            .into_iter()
            .chain(points)
            .flatten()
            .collect::<Vec<_>>()
    };
    static POINTS: LazyLock<[[Vec<u8>; 2]; 2]> = LazyLock::new(|| {
        [1, 2].map(|g| [false, true].map(|member| point(UNCOMPRESSED, g, member)))
    });
    let bytes = [vector(1, 15_001, 15_000), vector(2, 12_001, 12_000)].concat();
    let (_, report) = audit("--format ark-srs --curve bls12-381 --memory 1 --all", &bytes);
    let places: Vec<_> = report["faults"].as_array().unwrap().iter().map(|f| &f["index"]).collect();
    assert!(places == [15_000, 12_000] && report["all_faults_listed"] == true, "{report}");
}

#[test]
fn it_gives_both_times_and_blake2b_on_request() {
    let bytes = sample("bn254_p4_final.ptau");
    assert!(audit("", &bytes).1["blake2b"].is_null());
    for threads in [1, 2] {
        let report = audit(&format!("--blake2b --threads {threads}"), &bytes).1;
        assert_eq!(report["blake2b"], hex::encode(blake2::Blake2b512::digest(&bytes)));
        assert_eq!(report["sha256"], hex::encode(Sha256::digest(&bytes)));
        let [all, decoding, checking] = ["seconds", "decoding_seconds", "checking_seconds"]
            .map(|field| report[field].as_f64().unwrap());
        assert!(decoding > 0.0 && checking > 0.0 && (all - decoding - checking).abs() < 1e-6);
    }
}

#[test]
fn each_file_gets_a_report_and_the_status_is_the_highest() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), sample("bn254_p4_final.ptau"));
    let path = folder.path().join("a.ptau");
    std::fs::write(&path, &bytes).unwrap();
    let names = [path.to_str().unwrap(), "no\x1b[2J\u{9b}such\nfile"];

    let output = run(&names, &[]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(2));
    for expected in
        ["a.ptau: valid", &hex::encode(Sha256::digest(&bytes)), "not shown", "cannot open it"]
    {
        assert!(text.contains(expected), "{text}");
    }
    let json = String::from_utf8(run(&[&names[..], &["--json"]].concat(), &[]).stdout).unwrap();
    assert_eq!(json.lines().count(), 2);
    assert!(!(text + &json).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_damaged_file_gets_the_same_report_from_a_pipe_and_panics_no_loader() {
    let (mut rng, mut statuses) = (ChaCha20Rng::seed_from_u64(1), [0; 3]);
    for _ in 0..2000 {
        let mut choices = [0; 64];
        rng.fill_bytes(&mut choices);
        let (options, bytes) =
            damaged::file("", &mut arbitrary::Unstructured::new(&choices)).unwrap();
        statuses[damaged::audit_both_ways(&options, &bytes).verdict as usize] += 1;
        damaged::load(&bytes);
    }
    assert!(statuses.iter().all(|&count| count > 50), "{statuses:?}");
}

//! The files of snarkjs, gnark and halo2, whole and damaged.

use crate::damaged::options;
use crate::samples::{SAMPLES, sample};
use crate::{assert_refused, audit};
use batch_subgroup::formats::{self, Verdict};
use serde_json::{Value, json};
use std::io::Cursor;

#[test]
fn each_sample_is_valid_even_if_strict() {
    for &(name, options, points) in SAMPLES {
        let (status, report) = audit(&format!("{options} --strict"), &sample(name));
        assert!(status == 0 && report["points"] == points, "{name}: {report}");
    }
}

#[test]
fn a_sample_cut_at_any_length_does_not_pass_for_whole() {
    for &(name, flags, _) in SAMPLES {
        // Points alone pass whatever the full check passes, and take far less time.
        let (bytes, options) = (sample(name), options(&format!("--points-only {flags}")));
        let whole = if name.ends_with("json") || name.ends_with("txt") {
            bytes.trim_ascii_end()
        } else {
            &bytes
        };
        for len in 0..whole.len() {
            let report = formats::audit_seekable(Cursor::new(&bytes[..len]), &options);
            // These are whole files of a shorter form.
            let is_shorter_form = report.variant.is_some_and(|variant| {
                variant.ends_with("key alone")
                    || ["two blocks", "of gnark 0.8", "of gnark 0.9"].contains(&variant)
            }) || flags.contains("bellman") && report.sections.len() == 12;
            assert!(report.verdict != Verdict::Valid || is_shorter_form, "{name} at {len}");
        }
    }
}

#[test]
fn a_changed_byte_passes_only_as_often_as_the_report_says_that_it_skipped() {
    const STEP: usize = 61;
    for &(name, flags, _) in SAMPLES {
        // Every other x is that of a member of BN254's G1, and text has white space.
        let is_compressed =
            ["compressed", "response", "processed"].iter().any(|word| name.contains(word));
        if is_compressed && !name.contains("bls12")
            || name.ends_with("json")
            || name.ends_with("txt")
        {
            continue;
        }
        let (bytes, options) = (sample(name), options(flags));
        let passed = (0..bytes.len()).step_by(STEP).filter(|&at| {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            formats::audit_seekable(Cursor::new(changed), &options).verdict == Verdict::Valid
        });
        let skipped = formats::audit(&bytes[..], &options).skipped;
        let allowed: usize = skipped.iter().map(|span| span.bytes as usize / STEP + 2).sum();
        assert!(passed.count() <= allowed, "{name}");
    }
}

#[test]
fn a_key_lists_its_coefficients_as_skipped_and_their_count_must_be_true() {
    let mut bytes = sample("bn254_groth16_final.zkey");
    let report = audit("", &bytes).1;
    let span =
        report["skipped"].as_array().unwrap().iter().find(|span| span["what"] == "coefficients");
    bytes[span.unwrap()["offset"].as_u64().unwrap() as usize - 4] -= 1;
    assert_refused("", &bytes, "section 4 has 44 bytes too many");
}

#[test]
fn gnark_may_mix_its_layouts_and_nothing_may_follow() {
    let options = "--format gnark-groth16-vk --curve bn254";
    let [short, long] =
        ["compressed", "raw"].map(|form| sample(&format!("gnark_bn254_groth16_commit_vk.{form}")));
    // The six single points, the count and one point of K, then the rest uncompressed.
    let mixed = [&short[..288 + 4 + 32], &long[576 + 4 + 64..]].concat();
    assert_eq!(audit(options, &mixed).1["points"], 11);
    assert_eq!(audit(options, &mixed).0, 0);
    assert_refused(options, &[&short[..], &[0]].concat(), "the file goes on");
}

#[test]
fn signs_are_read_as_gnark_and_halo2_write_them() {
    // With its compressed gamma copied to an uncompressed delta, a key shows which sign was read.
    let [short, long] =
        ["compressed", "raw"].map(|form| sample(&format!("gnark_bn254_groth16_commit_vk.{form}")));
    for (flip, warning) in [(0, "gamma = delta"), (0x40, "gamma = -delta")] {
        let mut key = [&short[..224], &long[256..384], &short[288..]].concat();
        key[128] ^= flip;
        let report = audit("--format gnark-groth16-vk --curve bn254", &key).1;
        assert!(report["setup"]["failures"][0].as_str().unwrap().starts_with(warning), "{report}");
    }
    // Later versions of halo2curves swap the flags. The first powers must stay the generators.
    let mut srs = sample("halo2_processed.srs");
    srs[4..].chunks_mut(32).for_each(|x| x[31] += x[31] & 0x40);
    assert_eq!(audit("--format halo2 --strict", &srs).0, 0);
    srs[35] ^= 0x80;
    assert_eq!(
        audit("--format halo2 --points-only", &srs).1["warnings"][0],
        "g does not start with the generator"
    );
    srs[35] ^= 0xc0;
    assert_eq!(audit("--format halo2", &srs).1["faults"][0]["reason"], "invalid flag bits");
}

#[test]
fn bits_above_a_coordinate_are_not_taken_for_flags() {
    for (at, bit, reason) in
        [(32, 0x80, "modulus"), (32, 0x40, "modulus"), (0, 0x80, "flag"), (0, 0x40, "flag")]
    {
        let mut bytes = sample("bn254_groth16_export.params");
        bytes[at] |= bit;
        let (status, report) = audit("--format snarkjs-bellman --curve bn254", &bytes);
        assert!(status == 1 && report["faults"][0]["reason"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn snarkjs_json_is_read_as_snarkjs_reads_it() {
    let key: Value =
        serde_json::from_slice(&sample("bn254_groth16_verification_key.json")).unwrap();
    let with = |name: &str, value: Value| {
        let mut key = key.clone();
        key[name] = value;
        key.to_string().into_bytes()
    };
    let q_plus_1 = "21888242871839275222246405745257275088696311157297823662689037894645226208584";
    for (point, of_points, status) in [
        (json!(["1", "2"]), 0, 0),
        (json!([1, 2, 1]), 0, 0),
        (json!([1, "0x2", 1]), 2, 2),
        (json!(["4", "16", "2"]), 1, 1),
        (json!(["1", "2", "2"]), 1, 1),
        (json!(["0", "1", "0"]), 0, 1),
        (json!([q_plus_1, "2", "1"]), 1, 1),
        (json!(["9".repeat(99), "2", "1"]), 1, 1),
        (json!(["1", "2", "1", "1"]), 2, 2),
        (json!(["1", "-2", "1"]), 2, 2),
    ] {
        let mut inputs = key["IC"].clone();
        inputs[1] = point.clone();
        let bytes = with("IC", inputs);
        let statuses = ["--points-only", ""].map(|options| audit(options, &bytes).0);
        assert_eq!(statuses, [of_points, status], "{point}");
    }
    assert_refused("", &with("nPublic", json!(1)), "not nPublic + 1");
    assert_refused("", &with("extra", json!(["1", "3", "1"])), "seems to hold points");
    assert_refused("", &with("ic", json!([])), "ic is repeated");
    assert_refused("--curve bls12-381", &with("x", json!(0)), "the file is on bn254");
    let nameless = key.to_string().replace(r#""curve":"bn128","#, "");
    assert_eq!(audit("", nameless.as_bytes()).1["curve"], "bn254");
    assert_eq!(audit("--curve bn254", nameless.as_bytes()).0, 0);
}

//! Places where a bad point could pass unread, with `--setup` and without.

use crate::files::{COMPRESSED, point};
use crate::samples::sample;
use crate::setup::section;
use crate::{assert_refused, audit};
use ark_bls12_381::{Fq, G1Affine};
use ark_ff::{BigInt, BigInteger};
use ark_serialize::CanonicalDeserialize;
use serde_json::{Value, json};

const HEX: &str = "--format hex --curve bls12-381 --group g1 --compressed";

fn good_and_bad() -> [String; 2] {
    [true, false].map(|member| hex::encode(point(COMPRESSED, 1, member)))
}

fn with(name: &str, key: &str, value: Value) -> Vec<u8> {
    let mut file: Value = serde_json::from_slice(&sample(name)).unwrap();
    file[key] = value;
    file.to_string().into_bytes()
}

#[test]
fn a_point_of_the_wrong_length_is_invalid() {
    let [good, _] = good_and_bad();
    let transcript = String::from_utf8(sample("transcript_good.json")).unwrap();
    for wrong in [&good[..94], &format!("{good}00"), &format!("{} {}00", &good[..48], &good[48..])]
    {
        let (status, report) = audit(HEX, format!("{good}\n{wrong}\n{good}").as_bytes());
        assert_eq!((status, &report["faults"][0]["index"]), (1, &json!(1)), "{report}");
        assert_eq!((&report["points"], &report["all_faults_listed"]), (&json!(3), &json!(true)));
        if wrong.contains(' ') {
            assert_refused(
                "",
                transcript.replacen(&good, wrong, 1).as_bytes(),
                "a blank inside a point",
            );
            continue;
        }
        for options in ["", "--setup"] {
            let (status, report) = audit(options, transcript.replacen(&good, wrong, 1).as_bytes());
            assert_eq!((status, &report["faults"][0]["index"]), (1, &json!(0)), "{report}");
        }
    }
}

#[test]
fn words_that_are_not_whole_points_are_refused() {
    let [good, _] = good_and_bad();
    for line in [format!("{good} 00"), format!("{good} {}", &good[2..]), "abc def".into()] {
        assert_refused(HEX, format!("{good}\n{line}\n").as_bytes(), "line 2: its words are not");
    }
    let two = good.repeat(2);
    for [first, second] in [[60, 100], [60, 130]] {
        let text = [&two[..first], &two[first..second], &two[second..]].join("\n");
        assert_refused(HEX, text.as_bytes(), "line 2");
    }
}

#[test]
fn a_title_holds_no_point_in_any_spelling() {
    let [good, bad] = good_and_bad();
    let bytes = Vec::from_iter((0..48).map(|i| &bad[2 * i..][..2])).join(" ");
    for title in [format!("key {bytes}"), format!("key={bad}"), "key\0".into(), "cafe".into()] {
        assert_ne!(audit(HEX, format!("{title}\n{good}").as_bytes()).0, 0, "{title}");
    }
}

#[test]
fn a_comment_after_items_holds_no_point() {
    let [good, bad] = good_and_bad();
    let long = format!("{good} ").repeat((1 << 16) / 97 + 1);
    for text in [format!("{good} # {}", &bad[..64]), format!("{long}# {bad}")] {
        assert_refused(HEX, text.as_bytes(), "the comment may hold points");
    }
    for text in [format!("{good} # {}", &bad[..63]), format!("{good}\n \u{feff}# {bad}")] {
        assert_eq!(audit(HEX, text.as_bytes()).0, 0, "{text}");
    }
}

#[test]
fn an_unknown_key_of_a_ceremony_holds_no_point() {
    let [_, bad] = good_and_bad();
    let file = |value: &str| with("transcript_good.json", "extra", json!(value));
    for options in ["", "--setup"] {
        for text in [format!("{} {}", &bad[..50], &bad[50..]), format!("pk=0x{bad};")] {
            assert_refused(options, &file(&text), "seems to hold points");
        }
        for text in ["", "some words", &bad[2..]] {
            assert_eq!(audit(options, &file(text)).0, 0, "{text}");
            assert_eq!(audit(&format!("{options} --strict"), &file(text)).0, 1, "{text}");
        }
    }
}

#[test]
fn an_unknown_key_of_snarkjs_holds_no_point() {
    let file = |key: &str, value| with("bn254_groth16_verification_key.json", key, value);
    for value in [json!("ab".repeat(64)), json!({"x": [{"y": "3"}]})] {
        assert_refused("", &file("extra", value), "seems to hold points");
    }
    for value in [json!("17"), json!(["a name"]), json!("a b".repeat(64)), json!("é".repeat(64))] {
        assert_eq!(audit("", &file("extra", value.clone())).0, 0, "{value}");
    }
    for point in [json!(["+1", "2"]), json!(["1", "0_2"])] {
        assert_refused("", &file("vk_alpha_1", point), "not a list of coordinates");
    }
    let triples = json!([["0", "0", "0"], ["1", "0", "0"], ["0", "0", "0"]]);
    assert_refused("", &file("vk_beta_2", triples), "not a list of coordinates");
    assert_refused("", &file("protocol", json!("other")), "the protocol is unknown");
    for value in [json!({"0": "1", "1": "2"}), json!({"x": {"0": {"0": "1"}}})] {
        assert_refused("", &file("extra", value), "seems to hold points");
    }
    // Another loader takes these keys, whatever they hold.
    for key in ["X_2", "g1_monomial"] {
        assert_refused("--format snarkjs-json", &file(key, json!(null)), "seems to hold points");
    }
    assert_refused(
        "--format kzg-json",
        &with("transcript_good.json", "IC", json!({})),
        "snarkjs would read",
    );
}

#[test]
fn a_count_of_zero_is_no_setup() {
    let g2 = hex::encode(point(COMPRESSED, 2, true));
    for text in [format!("0\n1\n{g2}\n"), format!("1\n0\n{}\n", good_and_bad()[0])] {
        assert_refused("", text.as_bytes(), "no G1 or no G2 points");
    }
}

#[test]
fn zeros_are_the_identity_only_under_the_flags_that_gnark_writes() {
    // The first byte, and the status.
    for (curve, size, cases) in [
        ("bn254", 64, &[(0x00, 0), (0x40, 1)][..]),
        ("bls12-381", 96, &[(0x40, 0), (0x00, 1), (0x20, 1), (0x60, 1)]),
    ] {
        let options = format!("--format raw --encoding gnark --group g1 --curve {curve}");
        for &(first, status) in cases {
            let bytes = [&[first][..], &vec![0; size - 1]].concat();
            assert_eq!(audit(&options, &bytes).0, status, "{curve} {first:#x}");
        }
    }
}

/// The pairings of the contribution agree, so only the audit of the points can tell.
#[test]
fn a_part_of_order_3_in_a_record_is_found() {
    let file = sample("bls12381_p4_cut3.ptau");
    let record = section(&file, 7).start + 4;
    for place in [0, 3, 4, 7, 8, 9, 10, 11, 12].map(|index| record + 96 * index) {
        let [x, y] = [place, place + 48]
            .map(|at| Fq::new_unchecked(BigInt::deserialize_uncompressed(&file[at..]).unwrap()));
        let sum = G1Affine::from(G1Affine::new(x, y) + G1Affine::new_unchecked(0.into(), 2.into()));
        let mut file = file.clone();
        file[place..][..96].copy_from_slice(&[sum.x, sum.y].map(|c| c.0.to_bytes_le()).concat());
        let (status, report) = audit("--setup", &file);
        assert_eq!((status, report["faults"].as_array().unwrap().len()), (1, 1), "{report}");
    }
}

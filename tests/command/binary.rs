//! Planted points and damaged structure, in every binary format.

use crate::files::{self, File, Layout, point};
use crate::{assert_refused, audit};
use serde_json::json;

#[test]
fn a_point_planted_anywhere_is_found_at_its_place() {
    for File { options, layout, bytes, points, .. } in files::all() {
        let (status, report) = audit(&options, &bytes);
        assert_eq!(
            (status, &report["points"], &report["not_understood"]),
            (0, &json!(points.len()), &json!([])),
            "{report}"
        );
        for (section, index, offset, group) in points {
            let (mut spoiled, bad) = (bytes.clone(), point(layout, group, false));
            spoiled[offset..offset + bad.len()].copy_from_slice(&bad);
            let (status, report) = audit(&options, &spoiled);
            let fault = json!([{"section": section, "index": index, "offset": offset, "line": null, "reason": "not in the subgroup"}]);
            assert_eq!((status, &report["faults"]), (1, &fault), "{options}");
        }
    }
}

#[test]
fn a_cut_is_never_passed_over() {
    for File { options, bytes, boundaries, .. } in files::all() {
        let cuts = boundaries
            .into_iter()
            .chain([bytes.len()])
            .flat_map(|at| [at.saturating_sub(1), at, at + 1]);
        for len in cuts.filter(|len| (4..bytes.len()).contains(len)) {
            let (status, report) = audit(&options, &bytes[..len]);
            // bellman files may end after the verifying key, or before the trailer.
            let says_so = report["format"] == "bellman (a verifying key alone)"
                || report["not_understood"] != json!([]);
            assert!(
                status == 2 && report["error"].as_str().unwrap().contains("cut short")
                    || options.contains("bellman") && says_so,
                "{len}: {report}"
            );
        }
    }
}

#[test]
fn a_huge_length_is_refused_at_once() {
    for File { options, bytes, lengths, .. } in files::all() {
        for (at, len) in lengths {
            let mut spoiled = bytes.clone();
            spoiled[at..at + len]
                .copy_from_slice(&[&[0xff; 4][..], &(1_u64 << 63).to_le_bytes()][len / 8][..len]);
            assert_refused(&options, &spoiled, "cut short");
        }
    }
}

#[test]
fn a_dropped_or_repeated_section_is_named() {
    for File { bytes, sections, .. } in files::all() {
        for section in sections {
            let id = bytes[section.start];
            let mut dropped = [&bytes[..section.start], &bytes[section.end..]].concat();
            assert_refused("", &dropped, "cut short");
            dropped[8] -= 1;
            assert_refused("", &dropped, &format!("section {id} is missing"));
            let mut repeated = [&bytes[..], &bytes[section]].concat();
            assert_refused(
                "",
                &repeated,
                &format!("section {id} at byte {} is repeated", bytes.len()),
            );
            repeated[8] += 1;
            assert_refused("", &repeated, &format!("section {id} is repeated"));
        }
    }
}

#[test]
fn what_is_unknown_is_reported() {
    let mut file = files::ptau();
    let (status, report) = audit("--points-only", &[&file.bytes[..], b"and so on"].concat());
    assert_eq!(
        (status, &report["not_understood"][0]["offset"], &report["not_understood"][0]["bytes"]),
        (0, &json!(file.bytes.len()), &json!(9))
    );
    assert_refused("--curve bn254", &file.bytes, "the file is on bls12-381");
    file.section(99, |f| f);
    assert_refused("--points-only", &file.bytes, "section 99 is unknown");

    let mut file = files::groth16_zkey();
    file.bytes[24] = 11;
    assert_refused("", &file.bytes, "protocol 11 is unknown");
}

#[test]
fn bad_encodings_have_their_reason() {
    let reason =
        |options: &str, bytes: &[u8]| audit(options, bytes).1["faults"][0]["reason"].clone();
    for file in files::all().into_iter().filter(|file| file.layout == Layout::Montgomery) {
        let (mut bytes, at) = (file.bytes.clone(), file.points[0].2);
        bytes[at] ^= 1;
        assert_eq!(reason("--points-only", &bytes), "not on the curve");
        bytes[at..at + 48].fill(0xff);
        assert_eq!(reason("--points-only", &bytes), "a coordinate is not below the modulus");
        bytes[at..at + 96].fill(0);
        assert_eq!(
            (
                audit("--points-only", &bytes).1["identities"].as_u64(),
                reason("--reject-identity", &bytes)
            ),
            (Some(1), json!("the identity"))
        );
    }
    assert_eq!(
        reason("--format raw --curve bls12-381 --group g1", &[0; 96]),
        "zeros without the flag of infinity"
    );
}

#[test]
fn an_uncounted_section_is_seen_across_the_edge_of_a_read() {
    let file = files::groth16_zkey();
    let scalars = file.sections.iter().find(|section| file.bytes[section.start] == 4).unwrap();
    // Entries take 44 bytes, so some of these files end within 12 bytes of a block of 2^18.
    for blocks in 1..=11 {
        let more = ((blocks << 18) - file.bytes.len() - 1) / 44;
        let mut bytes = file.bytes.clone();
        let len = (scalars.len() - 12 + 44 * more) as u64;
        bytes[scalars.start + 4..][..8].copy_from_slice(&len.to_le_bytes());
        bytes[scalars.start + 12..][..4].copy_from_slice(&(1 + more as u32).to_le_bytes());
        bytes.splice(scalars.end..scalars.end, vec![0; 44 * more]);
        bytes.extend(&file.bytes[scalars.clone()]);
        assert_refused("", &bytes, "not in the count of sections");
    }
}

//! The KZG setups of halo2, gnark and Ethereum.

use super::*;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{FftField, Field};
use serde_json::{Value, json};

#[test]
fn each_point_of_a_halo2_setup_is_tested() {
    let (file, options) = (sample("halo2_raw.srs"), "--format halo2");
    for index in 0..32 {
        let why = if index < 16 { "is not tau times" } else { "not the Lagrange block" };
        assert_fails(options, &negated(&file, 4 + index * G1, G1), why);
    }
    assert_fails(options, &negated(&file, file.len() - G2, G2), "g[1]");
    // Every ratio still holds.
    let negate =
        |range: Range<usize>| range.fold(file.clone(), |file, i| negated(&file, 4 + i * G1, G1));
    assert_fails(options, &negate(16..32), "not the Lagrange block");
    assert_fails(options, &negate(0..16), "do not start with the generator");
    // The sum still holds.
    assert_fails(options, &swapped(&file, 4 + 30 * G1, G1), "not the Lagrange block");
}

#[test]
fn gnark_has_powers_or_their_lagrange_block() {
    use ark_bn254::{Fq, Fr, G1Affine, G1Projective};
    let (file, options) = (sample("gnark_bn254_kzg_srs.dump"), "--format gnark-srs --curve bn254");
    assert_fails(options, &negated(&file, file.len() - G1, G1), "powers_g1[18]");

    let start = file.len() - 19 * G1;
    let element = |bytes: &[u8]| {
        Fq::new_unchecked(BigInt(std::array::from_fn(|i| {
            u64::from_le_bytes(bytes.as_chunks().0[i])
        })))
    };
    let powers =
        file[start..].chunks(G1).take(16).map(|p| G1Affine::new(element(p), element(&p[32..])));
    let root = Fr::get_root_of_unity(16).unwrap();
    let mut block = [&file[..start - 8], &16_u64.to_le_bytes()].concat();
    for j in 0..16 {
        let terms = (0..).zip(powers.clone()).map(|(i, p)| p * root.pow([15 * i * j]));
        let point = terms.sum::<G1Projective>() * Fr::from(16).inverse().unwrap();
        let (x, y) = point.into_affine().xy().unwrap();
        block.extend([x, y].iter().flat_map(|coordinate| coordinate.0.to_bytes_le()));
    }
    assert_holds(options, &[&block[..start], &file[start..start + 16 * G1]].concat());
    assert_holds(&format!("--setup {options}"), &block);
    assert_fails(options, &swapped(&block, start, G1), "nor is a Lagrange block");
}

/// The Lagrange block, the powers in G2 and those in G1.
pub(super) fn blocks() -> [Vec<String>; 3] {
    let text = String::from_utf8(sample("kzg_setup_good.txt")).unwrap();
    let points: Vec<String> = text.lines().skip(2).map(String::from).collect();
    [&points[..16], &points[16..20], &points[20..]].map(<[_]>::to_vec)
}

#[test]
fn ethereum_is_tested_with_two_blocks_or_three_in_text_and_json() {
    let forms = |[lagrange, g2, g1]: [Vec<String>; 3]| {
        let two = format!("16\n4\n{}\n{}\n", lagrange.join("\n"), g2.join("\n"));
        let json = json!({"g1_lagrange": lagrange, "g2_monomial": g2, "g1_monomial": g1});
        [format!("{two}{}\n", g1.join("\n")), json.to_string(), two].map(String::into_bytes)
    };
    forms(blocks()).iter().for_each(|file| assert_holds("--setup", file));
    for (block, index, why, count) in [
        (0, 14, "g1_lagrange is not", 3),
        (1, 2, "g2_monomial[2]", 3),
        (2, 14, "g1_monomial[14]", 2),
    ] {
        let mut blocks = blocks();
        blocks[block].swap(index, index + 1);
        forms(blocks)[..count].iter().for_each(|file| assert_fails("", file, why));
    }
}

#[test]
fn no_list_in_json_escapes_its_test() {
    let [lagrange, g2, g1] = blocks();
    let wrong: Vec<_> = g1.iter().rev().collect();
    let twice = json!({"g1_monomial": g1, "setup_G1": wrong, "g2_monomial": g2});
    assert_refused("", twice.to_string().as_bytes(), "keys of two different setups");
    let inner = json!({"g1_monomial": g1, "g2_monomial": g2});
    let nested = json!({"contributions": [inner], "g1_monomial": wrong, "g2_monomial": g2});
    assert_fails("", nested.to_string().as_bytes(), "g1_monomial");
    let around = format!(
        r#"{{"g1_lagrange": {lagrange:?}, "transcripts": [{inner}], "g2_monomial": {g2:?}}}"#
    );
    assert_refused("--setup", around.as_bytes(), "among the lists of another setup");
    let short = json!({"g1_monomial": g1, "g2_monomial": g2[..1]});
    assert_refused("--setup", short.to_string().as_bytes(), "no setup to verify");
}

#[test]
fn a_transcript_is_tested_link_by_link() {
    let transcript: Value = serde_json::from_slice(&sample("transcript_good.json")).unwrap();
    assert_eq!(audit("--setup", transcript.to_string().as_bytes()).0, 0);
    let changed = |path: &str, change: fn(&mut Vec<Value>)| {
        let mut transcript = transcript.clone();
        change(transcript.pointer_mut(path).unwrap().as_array_mut().unwrap());
        transcript.to_string().into_bytes()
    };
    let list = |name: &str| format!("/transcripts/0/witness/{name}");
    // The product of the secrets is the same.
    assert_fails(
        "",
        &changed(&list("potPubkeys"), |keys| keys.swap(1, 2)),
        "contribution 1 does not",
    );
    assert_fails(
        "",
        &changed(&list("potPubkeys"), |keys| keys[0] = keys[1].clone()),
        "does not start",
    );
    assert_fails(
        "",
        &changed(&list("runningProducts"), |all| drop(all.pop())),
        "the last running product",
    );
    for path in [list("potPubkeys"), list("blsSignatures"), "/participantIds".into()] {
        assert_fails("", &changed(&path, |all| drop(all.pop())), "differ in length");
    }
}

#[test]
fn each_list_of_ethereum_starts_with_the_generator() {
    // Without its first point, a list is still one of powers.
    let [_, g2, g1] = blocks();
    for (g1, g2, name) in [(&g1[1..], &g2[..], "G1"), (&g1[..], &g2[1..], "G2")] {
        let file = json!({"g1_monomial": g1, "g2_monomial": g2}).to_string();
        assert_fails(
            "",
            file.as_bytes(),
            &format!("the powers in {name} do not start with the generator"),
        );
    }
}

/// Each of the participants has the secret 2.
pub(super) fn doubling_transcript(participants: u64) -> Value {
    use ark_bls12_381::{Fr, G1Affine, G2Affine};
    fn times<P: AffineRepr<ScalarField = Fr>>(exponent: u64) -> String {
        let mut bytes = Vec::new();
        let point = P::generator() * Fr::from(2).pow([exponent]);
        ark_serialize::CanonicalSerialize::serialize_compressed(&point, &mut bytes).unwrap();
        hex::encode(bytes)
    }
    let (g1, g2, all) = (times::<G1Affine>, times::<G2Affine>, 0..=participants);
    json!({"transcripts": [{
        "numG1Powers": 2,
        "numG2Powers": 2,
        "powersOfTau": {"G1Powers": [g1(0), g1(participants)], "G2Powers": [g2(0), g2(participants)]},
        "witness": {
            "runningProducts": Vec::from_iter(all.clone().map(g1)),
            "potPubkeys": Vec::from_iter(all.clone().map(|i| g2(i.min(1)))),
            "blsSignatures": Vec::from_iter(all.map(|_| "")),
        },
    }]})
}

#[test]
fn a_long_transcript_has_no_gap_between_its_runs_of_links() {
    let transcript = doubling_transcript(130);
    assert_holds("", transcript.to_string().as_bytes());
    for link in [128, 129, 130] {
        let mut transcript = transcript.clone();
        let keys = &mut transcript["transcripts"][0]["witness"]["potPubkeys"];
        keys[link] = keys[0].clone();
        assert_fails(
            "",
            transcript.to_string().as_bytes(),
            &format!("contribution {link} does not"),
        );
    }
}

#[test]
fn the_first_entry_of_a_transcript_is_no_contribution() {
    assert_fails("", doubling_transcript(0).to_string().as_bytes(), "there is no contribution");
    let mut signed = doubling_transcript(1);
    let witness = &mut signed["transcripts"][0]["witness"];
    witness["blsSignatures"][0] = witness["runningProducts"][0].clone();
    assert_fails("", signed.to_string().as_bytes(), "blsSignatures[0] is not empty");
}

#[test]
fn the_running_products_start_with_the_generator() {
    let mut transcript = doubling_transcript(40);
    for list in ["runningProducts", "potPubkeys", "blsSignatures"] {
        let entries = transcript["transcripts"][0]["witness"][list].as_array_mut().unwrap();
        entries.remove(usize::from(list == "potPubkeys"));
    }
    assert_fails("", transcript.to_string().as_bytes(), "does not start with the generators");
}

#[test]
fn powers_pass_for_a_lagrange_block_only_where_the_format_allows_either() {
    let [_, g2, g1] = blocks();
    let json = json!({"g1_lagrange": g1, "g2_monomial": g2});
    assert_fails("", json.to_string().as_bytes(), "g1_lagrange is not the Lagrange block");
    // A block of one point is the first power.
    assert_holds("", format!("1\n2\n{0}\n{1}\n{2}\n{0}", g1[0], g2[0], g2[1]).as_bytes());
    assert_holds("", json!({"g1_lagrange": g1[..1], "g2_monomial": g2}).to_string().as_bytes());
}

#[test]
fn each_of_several_setups_must_be_testable_to_count_as_a_setup() {
    let [_, g2, g1] = blocks();
    let parts = [&g2[..], &g2[..1]].map(|g2| json!({"g1_monomial": g1, "g2_monomial": g2}));
    assert_refused("--setup", json!({"contributions": parts}).to_string().as_bytes(), "no setup");
}

#[test]
fn a_transcript_has_a_limit_on_its_participants() {
    let identity = format!("\"c0{}\"", "00".repeat(47));
    let products = vec![identity; (1 << 19) - 1].join(",");
    let list = r#""runningProducts":["#;
    let text = doubling_transcript(0).to_string().replace(list, &format!("{list}{products},"));
    let error = verify("", text.as_bytes()).error.unwrap();
    assert!(error.to_string().contains("reaches the limit of 524288"), "{error}");
}

//! Powers of tau, and the files of their ceremonies.

use super::*;
use crate::compare::from_secrets::{ptau, with_secret};

/// Where the parts of a record on BN254 start.
const KEY: usize = 3 * G1 + 2 * G2;
const STATE: usize = KEY + 6 * G1 + 3 * G2;
const NEXT_CHALLENGE: usize = STATE + 216;
const TYPE: usize = NEXT_CHALLENGE + 64;
const PARAMETERS: usize = TYPE + 8;
const CEREMONY_POWER: usize = 24 + 4 + 32 + 4;

/// A prepared file, and where its records start. The third is a beacon.
fn ceremony() -> (Vec<u8>, [usize; 3]) {
    let file = sample("bn254_p4_final.ptau");
    let mut next = section(&file, 7).start + 4;
    let records = [(); 3].map(|()| {
        let start = next;
        next += PARAMETERS + usize::from(file[start + TYPE + 4]);
        start
    });
    (file, records)
}

#[test]
fn whole_and_truncated_files_pass_and_say_whether_hashes_cover_their_points() {
    for (name, is_whole) in [
        ("bn254_p4_final.ptau", true),
        ("bn254_p4_one.ptau", true),
        ("bls12381_p4_cut3.ptau", false),
    ] {
        let (status, report) = audit("--setup", &sample(name));
        let checked = report["setup"]["checked"].to_string();
        assert_eq!((status, checked.contains("response hash")), (0, is_whole), "{report}");
    }
}

#[test]
fn the_response_hashes_are_those_of_snarkjs() {
    let (file, _) = ceremony();
    let contributions = &audit("--setup", &file).1["setup"]["contributions"];
    let text = String::from_utf8(run(&["-v", "-"], &file).stdout).unwrap();
    for (i, start) in
        ["1081611fa9dc117f", "8b1b837414c0de68", "3159af7bec616a59"].iter().enumerate()
    {
        let hash = contributions[i]["hash"].as_str().unwrap();
        let name = [Some("sample first"), None, Some("sample beacon")][i];
        assert_eq!(contributions[i]["name"].as_str(), name);
        assert!(
            hash.starts_with(start)
                && text.contains(hash)
                && text.contains(&name.map_or("no name".into(), |name| name.replace(' ', "_"))),
            "{text}"
        );
        assert_eq!(contributions[i]["beacon"].is_object(), i == 2);
    }
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let (mut file, [first, ..]) = ceremony();
    file[first + PARAMETERS + 2..][..3].copy_from_slice(b"\x1b\n\xff");
    for flags in [&["-v", "-"][..], &["--json", "-"]] {
        let output = run(flags, &file);
        assert!(output.status.success() && !output.stdout.contains(&0x1b));
    }
}

#[test]
fn each_list_is_tested_to_both_its_ends() {
    let (file, _) = ceremony();
    for (id, size, first, last) in [
        (2, G1, "do not start with the generator", "tauG1[30] is not"),
        (3, G2, "do not start with the generator", "tauG2[15] is not"),
        (4, G1, "alphaTauG1[0] is not", "alphaTauG1[15] is not"),
        (5, G1, "betaTauG1[0] is not", "betaTauG1[15] is not"),
        (6, G2, "betaG2 is not", "betaG2 is not"),
        (12, G1, "lagrangeTauG1: the block of 2^0", "lagrangeTauG1: the block of 2^5"),
        (13, G2, "lagrangeTauG2: the block of 2^0", "lagrangeTauG2: the block of 2^4"),
        (14, G1, "AlphaTauG1: the block of 2^0", "AlphaTauG1: the block of 2^4"),
        (15, G1, "BetaTauG1: the block of 2^0", "BetaTauG1: the block of 2^4"),
    ] {
        let Range { start, end } = section(&file, id);
        assert_fails("", &negated(&file, start, size), first);
        assert_fails("", &negated(&file, end - size, size), last);
    }
    assert_fails("", &sample("bn254_swapped_powers.ptau"), "tauG1[22] is not");
    let (mut hole, start) = (file.clone(), section(&file, 4).start);
    hole[start + 8 * G1..start + 16 * G1].fill(0);
    assert_fails("", &hole, "alphaTauG1 has the point at infinity");
}

#[test]
fn what_snarkjs_passes_is_caught() {
    assert_fails("", &sample("bn254_shifted_top_block.ptau"), "the block of 2^5");
    assert_fails("", &sample("bn254_wrong_hash_state.ptau"), "the last response hash");
}

#[test]
fn each_point_of_a_record_is_tested() {
    let (file, [first, second, _]) = ceremony();
    let mut offset = second;
    for size in [G1, G2, G1, G1, G2, G1, G1, G1, G1, G1, G1, G2, G2, G2] {
        let why =
            if offset < second + KEY { "does not follow" } else { "2: its proof of knowledge" };
        assert_fails("", &negated(&file, offset, size), why);
        offset += size;
    }
    assert_fails("", &negated(&file, first, G1), "1: its tau does not follow");
}

#[test]
fn the_rest_of_a_record_is_tested() {
    let (file, [first, _, last]) = ceremony();
    for (offset, bits, why) in [
        (CEREMONY_POWER, 1, "1: its proof of knowledge"),
        (CEREMONY_POWER, 4, "power is above ceremonyPower"),
        (first + NEXT_CHALLENGE, 1, "2: its proof of knowledge"),
        (last + NEXT_CHALLENGE, 1, "the hash of the next challenge"),
        (first + STATE + 201, 1, "1: its hash state is impossible"),
        (last + STATE + 192, 1, "3: its hash state is impossible"),
        (first + TYPE, 2, "its type 2 is unknown"),
        (first + TYPE, 1, "a beacon without a value"),
        (first + PARAMETERS, 4, "its parameters are malformed"),
        (first + PARAMETERS + 1, 0x80, "its parameters are malformed"),
        (section(&file, 7).end - 1, 1, "3: its key does not come from its beacon"),
    ] {
        assert_fails("", &flipped(&file, offset, bits), why);
    }
}

#[test]
fn endless_hashing_is_refused_unless_a_failure_settles_it() {
    let (file, [.., last]) = ceremony();
    let exponent = last + PARAMETERS + 2 + usize::from(file[last + PARAMETERS + 1]) + 1;
    assert_eq!(file[exponent - 1..=exponent], [2, 10]);
    assert_refused(
        "--setup --hash-budget 9",
        &file,
        "2^10 hashes, and have 2^9: raise --hash-budget",
    );
    assert_holds("--hash-budget 10", &file);
    for (offset, bits) in
        [(exponent, 0x30), (exponent, 0xf5), (CEREMONY_POWER, 0x20), (CEREMONY_POWER + 3, 0x80)]
    {
        assert_refused("--setup", &flipped(&file, offset, bits), "--hash-budget");
    }
    let endless = flipped(&file, exponent, 0x30);
    assert_fails("", &negated(&endless, section(&file, 6).start, G2), "betaG2");
}

/// With one contribution, the first challenge is needed before the points are read.
#[test]
fn a_false_power_buys_no_hashing() {
    let file = sample("bn254_p4_one.ptau");
    let [header, records] = [1, 7].map(|id| section(&file, id));
    let mut short = [&file[..header.end], &file[records.start - 12..records.end]].concat();
    (short[CEREMONY_POWER - 4], short[CEREMONY_POWER]) = (32, 32);
    short.extend(2_u32.to_le_bytes().into_iter().chain((((2_u64 << 32) - 1) * 64).to_le_bytes()));
    assert_eq!(audit("--setup", &short).0, 2);
}

#[test]
fn challenges_and_responses_are_tested_alone() {
    let (challenge, response) = (sample("bn254_p4_challenge.bin"), sample("bn254_p4_response.bin"));
    let mut other_beta = challenge.clone();
    other_beta.copy_within(64 + 31 * G1..64 + 31 * G1 + G2, challenge.len() - G2);
    assert_fails("--format challenge", &other_beta, "different betas");
    assert_fails("--format challenge", &swapped(&challenge, 64 + 9 * G1, G1), "tauG1[9]");
    assert_fails("--format response", &flipped(&response, 64 + 30 * 32, 0x80), "tauG1[30]");
    assert_fails("--format response", &flipped(&response, 0, 1), "proof of knowledge");

    let (g1, g2) = (&challenge[64..][..G1], &challenge[64 + 31 * G1..][..G2]);
    let first = [&challenge[..64], &g1.repeat(31), &g2.repeat(16), &g1.repeat(32), g2].concat();
    for secret in ["tau", "alpha", "beta"] {
        assert_fails("--format challenge", &first, &format!("{secret} = 1, so everyone knows it"));
    }
}

#[test]
fn a_contribution_counts_only_if_all_its_secrets_are_large() {
    let file = with_secret("alpha", 42, || ptau(1, false));
    for why in ["alpha = 42, so everyone knows it", "has a small secret"] {
        assert_fails("", &file, why);
    }
    let file = with_secret("beta", -1, || ptau(1, false));
    assert_fails("", &file, "contribution 1: its secret for beta is 1 or -1");
}

#[test]
fn a_file_pays_for_the_first_challenge_of_a_ceremony_of_twice_its_size() {
    let mut file = ptau(1, false);
    assert_holds("--hash-budget 0", &file);
    // Three blocks of BLAKE2b for each of the 8 powers.
    file[CEREMONY_POWER] = 3;
    assert_refused("--hash-budget 0", &file, "at least 2^5 hashes");
    assert_fails("--hash-budget 5", &file, "1: its proof of knowledge");
}

#[test]
fn a_challenge_starts_with_the_generators() {
    let mut file = sample("bn254_p4_challenge.bin");
    file.copy_within(64 + G1..64 + 2 * G1, 64);
    assert_fails("--format challenge", &file, "the powers in G1 do not start with the generator");
}

//! Circuits, ptaus, keys and verification keys.

use super::from_secrets;
use super::{File, expect, file, files, path, small_circuit, swapped, together};
use crate::run;
use crate::setup::section;
use ark_bn254::Fr;
use batch_subgroup::formats::Report;
use batch_subgroup::formats::Verdict::{Invalid, Unchecked, Valid};
use serde_json::{Value, json};

fn with_circuit(key: File) -> Vec<Report> {
    together(&[file("main.r1cs"), file("pot.ptau"), key])
}

#[test]
fn honest_keys_pass_with_each_spare_and_each_hash() {
    for key in ["main-3.zkey", "main-old-hash.zkey", "bellman-2.zkey"] {
        expect(&with_circuit(file(key)), Valid, "it is the key of main.r1cs from pot.ptau");
    }
    expect(&together(&files("tight-1.zkey tight.ptau main.r1cs")), Valid, "from tight.ptau");
    let both = files("bare-1.zkey main.r1cs tight.ptau pot.ptau bare.r1cs main-3.zkey");
    expect(&together(&both), Valid, "it is the circuit of bare-1.zkey");
}

#[test]
fn only_a_wiped_spare_is_reported_as_history_that_was_not_seen() {
    for (key, is_wiped) in [("main-spare-erased.zkey", true), ("main-1.zkey", false)] {
        let setup = with_circuit(file(key)).pop().unwrap().setup.unwrap();
        assert_eq!(setup.not_checked.iter().any(|what| what.contains("wiped")), is_wiped);
    }
}

#[test]
fn the_report_names_the_pair_and_the_part_that_differs() {
    let key = || file("main-3.zkey");
    let mut doubled = key();
    let value = section(&doubled.1, 4).start + 4 + 12;
    doubled.1[value] ^= 1;
    for (key, says) in [
        (swapped(key(), 3), "main.r1cs: IC differs"),
        (doubled, "main.r1cs: the coefficients differ"),
        (swapped(key(), 5), "main.r1cs: A differs"),
        (swapped(swapped(key(), 6), 7), "main.r1cs: B differs"),
        (swapped(key(), 8), "main.r1cs: C, the list for the private wires, differs"),
        (swapped(key(), 9), "pot.ptau: H differs"),
        (file("main-bad-h-spare.zkey"), "pot.ptau: H differs"),
        (file("main-bad-replayed.zkey"), "main.r1cs: the circuit hash differs"),
        (file("tight-1.zkey"), "pot.ptau: alpha and beta differ"),
        (file("bare-1.zkey"), "main.r1cs: the number of wires"),
        (file("bls-3.zkey"), "pot.ptau: that is on bn254, and this on bls12-381"),
    ] {
        expect(&with_circuit(key), Invalid, says);
    }
    expect(&together(&files("main-bad-c.r1cs pot.ptau main-3.zkey")), Invalid, "main-bad-c.r1cs: ");
}

/// Each key passes one equation over all its lists, if the lists that it changes share their weights.
#[test]
fn errors_that_cancel_under_shared_weights_are_found() {
    expect(&with_circuit(file("main-bad-l-h-cancel.zkey")), Invalid, "H differs");
    let circuit = small_circuit();
    let others = [("c", circuit.r1cs()), ("p", from_secrets::ptau(3, false))];
    // The key's IC follows its A and B, so only a test of those in their own right can tell.
    for (errors, says) in [([1, 0], "A differs"), ([0, 1], "B differs"), ([1, -1], "A differs")] {
        let [key] = circuit.keys_with_errors_in_wire_1(errors.map(Fr::from));
        expect(&together(&[&others[..], &[("k", key)]].concat()), Invalid, says);
    }
}

#[test]
fn nothing_is_concluded_from_a_file_that_fails_by_itself() {
    // The block of one point in section 14, which no key uses.
    let mut ptau = file("pot.ptau");
    let start = section(&ptau.1, 14).start;
    ptau.1.copy_within(start + 64..start + 128, start);
    let reports = together(&[file("main.r1cs"), ptau, file("main-3.zkey")]);
    assert!(reports.iter().all(|report| report.verdict == Invalid));
    // Only the key's own check looks at B2.
    let reports = with_circuit(swapped(file("main-3.zkey"), 7));
    expect(&reports[..1], Invalid, "no key was found to be of this circuit");
}

#[test]
fn a_key_without_contributions_belongs_to_its_circuit_and_still_fails() {
    let reports = with_circuit(file("main-0.zkey"));
    expect(&reports[..2], Valid, "it is the circuit of main-0.zkey");
    expect(&reports, Invalid, "no contribution");
}

#[test]
fn a_circuit_that_cannot_be_compared_says_what_is_missing() {
    for (names, says) in [
        ("main.r1cs", "give its .ptau and its .zkey"),
        ("main.r1cs pot.ptau main-3.vk.json", "give its .ptau and its .zkey"),
        ("main.r1cs main-3.zkey", "the ptau that the key was made from is missing"),
        ("main.r1cs bn254_plonk.zkey", "PLONK"),
        ("bare.r1cs main.r1cs pot.ptau main-3.zkey", "its Groth16 key is missing"),
        ("gates.r1cs pot.ptau main-3.zkey", "custom gates"),
    ] {
        expect(&together(&files(names))[..1], Unchecked, says);
    }
    let mut all = files("main.r1cs pot.ptau main-3.zkey");
    let end = section(&all[1].1, 7).end;
    all[1].1.truncate(end);
    all[1].1[8] = 7;
    expect(&together(&all)[2..], Unchecked, "pot.ptau is not prepared");
    expect(&together(&all[1..]), Valid, "alpha, beta and H are those of pot.ptau");
    all.push(file("pot.ptau"));
    expect(&together(&all), Valid, "it is the key of main.r1cs");
}

#[test]
fn repeated_wires_add_up_with_a_warning() {
    let reports = together(&files("odd.r1cs pot.ptau odd-1.zkey"));
    expect(&reports, Valid, "it is the key of odd.r1cs");
    assert!(reports[0].warnings[0].contains("names a wire twice"));
    assert!(with_circuit(file("main-1.zkey"))[0].warnings.is_empty());
}

#[test]
fn a_key_without_its_circuit_says_so_first_and_gives_the_command() {
    for names in ["main-3.zkey", "main-3.zkey pot.ptau"] {
        let reports = together(&files(names));
        expect(&reports[..1], Valid, "it came without its circuit");
        let setup = reports[0].setup.as_ref().unwrap();
        assert!(setup.next_steps[0].starts_with("subgroup-audit CIRCUIT.r1cs"));
        assert!(setup.not_checked.iter().any(|what| what.contains("vouch for delta alone")));
    }
}

#[test]
fn plonk_and_fflonk_keys_have_the_powers_of_their_ptau() {
    for key in ["bn254_plonk.zkey", "bn254_fflonk.zkey", "bn254_plonk_verification_key.json"] {
        expect(&together(&[file(key), file("pot.ptau")]), Invalid, "pot.ptau: tau differs");
    }
    let own = files("bn254_plonk.zkey bn254_p6_final.ptau");
    expect(&together(&own), Valid, "its powers are those of bn254_p6_final.ptau");
}

#[test]
fn each_field_of_a_verification_key_is_compared_in_each_protocol() {
    let groth16 = files("main-3.zkey main-3.vk.json");
    let plonk = files("bn254_plonk.zkey bn254_plonk_verification_key.json");
    let fflonk = files("bn254_fflonk.zkey bn254_fflonk_verification_key.json");
    expect(&together(&[&groth16[..], &plonk, &fflonk].concat()), Valid, "it holds the key of");
    expect(&together(&[plonk[0].clone(), fflonk[1].clone()]), Invalid, "the protocol");
    let point = serde_json::from_slice::<Value>(&groth16[1].1).unwrap();
    for pair in [groth16, plonk, fflonk] {
        let honest: Value = serde_json::from_slice(&pair[1].1).unwrap();
        for (name, value) in honest.as_object().unwrap() {
            let mut changed = honest.clone();
            changed[name] = match (&name[..], value) {
                ("protocol" | "curve", _) => continue,
                ("IC", Value::Array(points)) => points.iter().rev().cloned().collect(),
                ("vk_alphabeta_12", _) => json!([value[1], value[0]]),
                ("vk_delta_2", _) => json!([point["vk_delta_2"][0], negated(&value[1]), value[2]]),
                (_, Value::Array(_)) if value[0].is_array() => point["vk_delta_2"].clone(),
                (_, Value::Array(_)) => point["IC"][0].clone(),
                (_, Value::Number(number)) => json!(number.as_u64().unwrap() + 1),
                _ => json!("123456789"),
            };
            let reports = together(&[pair[0].clone(), ("vk", changed.to_string().into_bytes())]);
            assert_ne!(reports[1].verdict, Valid, "{name} of {}", pair[1].0);
        }
    }
    let stale = files("main-1.zkey main-3.vk.json");
    expect(&together(&stale), Invalid, "it does not hold the key of main-1.zkey: delta differs");
}

fn negated(coordinate: &Value) -> Value {
    let of = |number: &Value| -number.as_str().unwrap().parse::<ark_bn254::Fq>().unwrap();
    coordinate.as_array().unwrap().iter().map(|number| of(number).to_string()).collect()
}

#[test]
fn a_key_from_other_secrets_fails_even_with_an_honest_delta_and_honest_records() {
    let circuit = small_circuit();
    let [key] = circuit.keys();
    let mut all = [("c", circuit.r1cs()), ("p", from_secrets::ptau(3, false)), ("k", key)];
    expect(&together(&all), Valid, "it is the key of c from p");
    let honest = file("main-3.zkey").1;
    let (key, header) = (&mut all[2].1, section(&honest, 2));
    let (end, records) = (section(key, 2).end, section(key, 10).start);
    key[end - 192..end].copy_from_slice(&honest[header.end - 192..header.end]);
    key.splice(
        records - 8..,
        honest[section(&honest, 10).start - 8..section(&honest, 10).end].to_vec(),
    );
    expect(&together(&all[2..]), Valid, "it came without its circuit");
    expect(&together(&all), Invalid, "H differs");
}

#[test]
fn the_command_reports_in_the_order_given_from_files_and_from_a_pipe() {
    let names = ["main-3.vk.json", "pot.ptau", "kzg_setup_good.txt", "main-3.zkey", "main.r1cs"];
    for piped in [None, Some(1), Some(3), Some(4)] {
        let mut paths = names.map(path);
        piped.into_iter().for_each(|at| paths[at] = "-".into());
        let input = piped.map_or(Vec::new(), |at| file(names[at]).1);
        let output =
            run(&[&["--json"], &paths.each_ref().map(|path| &path[..])[..]].concat(), &input);
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let reports = Vec::from_iter(lines.map(Result::unwrap));
        assert!(
            output.status.success() && reports.iter().map(|r| &r["file"]).eq(&paths),
            "{reports:?}"
        );

        let (key, json) =
            (&reports[3]["setup"], serde_json::from_slice::<Value>(&file(names[0]).1).unwrap());
        let bytes = file(names[3]).1;
        assert_eq!(key["circuit_hash"], hex::encode(&bytes[section(&bytes, 10)][..64]));
        assert_eq!(key["alpha"], json!([json["vk_alpha_1"][0], json["vk_alpha_1"][1]]));
        for (name, point) in [("beta", &json["vk_beta_2"]), ("delta", &json["vk_delta_2"])] {
            assert_eq!(key[name], json!([point[0][0], point[0][1], point[1][0], point[1][1]]));
        }
        assert!(key["ceremony"].is_null() && key["origin"].as_str().unwrap().starts_with("none"));
    }
}

#[test]
fn a_repeated_wire_is_seen_anywhere_in_the_last_row() {
    let mut circuit = small_circuit();
    circuit.rows[4][2] = [0, 2, 0].map(|wire| (wire, Fr::from(1))).into();
    let reports = together(&[("c", circuit.r1cs()), file("main-3.zkey")]);
    assert!(reports[0].warnings[0].starts_with("row 4 names a wire twice"));
}

#[test]
fn nothing_is_concluded_from_a_file_with_an_invalid_point() {
    let mut key = file("main-3.zkey");
    let point = section(&key.1, 9).start;
    key.1[point] ^= 1;
    expect(&together(&[file("main-3.vk.json"), key])[..1], Invalid, "that file is invalid");
}

#[test]
fn points_only_compares_nothing() {
    let arguments = ["--points-only".into(), path("main-1.zkey"), path("main-3.vk.json")];
    assert!(run(&arguments.each_ref().map(String::as_str), &[]).status.success());
}

#[test]
#[cfg(unix)]
fn a_pipe_that_has_a_name_is_read_once() {
    let output =
        run(&[&path("main.r1cs"), &path("pot.ptau"), "/dev/stdin"], &file("main-3.zkey").1);
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn each_long_task_tells_its_progress() {
    use batch_subgroup::formats::{Files, Progress, audit_together};
    let (all, tasks) =
        (files("main.r1cs pot.ptau main-3.zkey"), std::cell::RefCell::new(Vec::new()));
    let note = |progress: Progress<'_>| tasks.borrow_mut().push(progress.task.to_owned());
    let mut files = Files::default();
    files.sources = all.iter().map(super::source).collect();
    files.progress = Some(&note);
    expect(&audit_together(files, &Default::default()), Valid, "it is the key of");
    for task in ["reading pot.ptau", "comparing H", "building the initial key"] {
        assert!(tasks.borrow().iter().any(|told| told == task), "{task}");
    }
}

//! Tests that need snarkjs, or files from outside the project; see docs/testing.md.

use super::from_secrets;
use super::{File, expect, file, path, together};
use crate::public::folder;
use crate::setup::section;
use crate::tables::assert_rows_hold;
use batch_subgroup::formats::Verdict::{Invalid, Valid};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Runs the snarkjs that a variable names, in `folder`, and reads the file that it names last.
fn snarkjs(variable: &str, folder: &Path, words: &[&str]) -> File {
    let program = env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set"));
    let made = folder.join(words[words.len() - 1]);
    _ = fs::remove_file(&made);
    // Version 0.5.0 does its work and then fails to exit, so only the file shows success.
    let output = Command::new(program).args(words).current_dir(folder).output().unwrap();
    ("made", fs::read(made).unwrap_or_else(|_| panic!("{output:?}")))
}

#[test]
#[ignore = "reads the public files"]
fn every_row_of_the_table_of_keys_holds() {
    assert_rows_hold("keys", |options, _| Some(options.into()));
}

#[test]
#[ignore = "reads the public files"]
fn public_ceremonies_are_named_and_so_are_the_keys_made_from_them() {
    for (name, ceremony) in [
        ("ppot-rs/8.ptau", Some("hermez")),
        ("c-kzg-4844/trusted_setup.txt", Some("ethereum-kzg")),
        ("consensus-specs/trusted_setup_4096.json", Some("ethereum-kzg")),
        ("cardano-bls/pot4_final.ptau", None),
    ] {
        let report = together(&[(name, folder::read(name))]).remove(0);
        let setup = report.setup.unwrap();
        assert_eq!((report.verdict, setup.ceremony), (Valid, ceremony), "{name}");
        let has_used_table = setup.not_checked.iter().any(|what| what.contains("from a table"));
        assert_eq!(has_used_table, ceremony == Some("hermez"), "{name}");
    }
}

#[test]
#[ignore = "reads the public files, and runs the command that SNARKJS names"]
fn keys_that_snarkjs_makes_from_the_hermez_file_are_named() {
    let (work, ptau) = (tempfile::tempdir().unwrap(), folder::path("ppot-rs/8.ptau"));
    for protocol in ["groth16", "plonk"] {
        let words = [protocol, "setup", &path("bare.r1cs"), ptau.to_str().unwrap(), "key.zkey"];
        let report = together(&[snarkjs("SNARKJS", work.path(), &words)]).remove(0);
        assert_eq!(report.setup.unwrap().ceremony, Some("hermez"));
    }
}

#[test]
#[ignore = "runs the two commands that SNARKJS and SNARKJS_OLD name"]
fn the_contracts_that_snarkjs_exports_hold_their_key_and_no_other() {
    let work = tempfile::tempdir().unwrap();
    for version in ["SNARKJS", "SNARKJS_OLD"] {
        for (key, other) in [("main-3.zkey", "main-2.zkey"), ("bare-1.zkey", "open-1.zkey")] {
            let words = ["zkey", "export", "solidityverifier", &path(key), "Verifier.sol"];
            let contract = snarkjs(version, work.path(), &words);
            expect(&together(&[contract.clone(), file(key)]), Valid, "it holds the key");
            expect(&together(&[contract, file(other)]), Invalid, "it does not hold the key");
        }
    }
}

#[test]
#[ignore = "runs the two commands that SNARKJS and SNARKJS_OLD name"]
fn a_key_of_32768_rows_passes_with_a_ptau_of_exactly_its_size() {
    let (work, circuit) = (tempfile::tempdir().unwrap(), super::sizes::of_32768_rows());
    let r1cs = ("c.r1cs", circuit.r1cs());
    let [padded, cut] =
        [true, false].map(|is_padded| ("p.ptau", from_secrets::ptau(15, is_padded)));
    let with = |ptau: &File, key: &File| together(&[r1cs.clone(), ptau.clone(), key.clone()]);
    let setup = |version, (name, bytes): &File| {
        fs::write(work.path().join(r1cs.0), &r1cs.1).unwrap();
        fs::write(work.path().join(name), bytes).unwrap();
        snarkjs(version, work.path(), &["groth16", "setup", r1cs.0, name, "0.zkey"])
    };
    for (version, ptau) in [("SNARKJS_OLD", &padded), ("SNARKJS", &cut), ("SNARKJS", &padded)] {
        let mut initial = setup(version, ptau);
        expect(&with(ptau, &initial)[..1], Valid, "it is the circuit of");
        let hash = section(&initial.1, 10).start;
        initial.1[hash] ^= 1;
        expect(&with(ptau, &initial)[..1], Invalid, "no key was found");
    }
    let key =
        snarkjs("SNARKJS", work.path(), &["zkey", "contribute", "-e=test", "0.zkey", "1.zkey"]);
    expect(&with(&padded, &key), Valid, "it is the key of");
}

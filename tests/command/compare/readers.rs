//! The readers of circuits and of contracts.

use super::contracts::{newer, older};
use super::{damaged, expect, file, together};
use crate::assert_refused;
use crate::setup::section;
use arbitrary::Unstructured;
use batch_subgroup::formats::Report;
use batch_subgroup::formats::Verdict::{Invalid, Unchecked, Valid};
use rand_chacha::ChaCha20Rng;
use rand_core::{RngCore, SeedableRng};

fn beside(key: &'static str, contract: impl Into<Vec<u8>>) -> Vec<Report> {
    together(&[("V.sol", contract.into()), file(key)])
}

fn with(contract: &str, more: &str) -> String {
    contract.replace("// end", more)
}

#[test]
fn either_template_is_read_alone_and_beside_a_key() {
    for text in [newer(), older()] {
        expect(
            &together(&[("V.sol", text.clone().into())]),
            Valid,
            "in the text, and not the code",
        );
        for key in ["main-3.zkey", "main-3.vk.json"] {
            expect(&beside(key, &*text)[..1], Valid, &format!("it holds the key of {key}"));
            expect(&beside(key, &*text)[..1], Valid, "in the text, and not the code");
        }
        expect(&beside("main-1.zkey", &*text), Invalid, "main-1.zkey: delta differs");
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        for saved in
            [format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), utf16.collect()]
        {
            expect(&beside("main-3.zkey", saved), Valid, "it holds the key");
        }
    }
}

#[test]
fn a_contract_whose_gamma_is_its_delta_fails_by_itself() {
    let text = newer();
    let gamma = String::from_iter(text.split_inclusive('\n').filter(|line| line.contains("gamma")));
    let text = with(&text.replace("delta", "unused"), &gamma.replace("gamma", "delta"));
    expect(&together(&[("V.sol", text.into())]), Invalid, "gamma = delta");
}

#[test]
fn comments_strings_and_uses_set_nothing() {
    for decoy in [
        "// uint256 constant alphax = 1;",
        "/*/ uint256 constant alphax = 1; **/",
        r#"string s = "\" uint256 constant alphax = 1; // é"; string t = '"';"#,
        "function f() { require(vk.IC.length == alphax); g(vk.IC[i + 1], deltax1); return IC0x; }",
    ] {
        expect(&beside("main-3.zkey", with(&newer(), decoy)), Valid, "it holds the key");
    }
}

#[test]
fn a_key_that_the_text_does_not_settle_is_refused_with_its_line() {
    let (new, old) = (newer(), older());
    for (text, says) in [
        (with(&new, "uint256 constant deltax1 = 1;"), "deltax1 is set twice"),
        (with(&new, "// a comment ends here\ruint256 constant deltax1 = 1;"), "set twice"),
        (with(&new, "function f(uint256 deltax1) {}"), "deltax1 is not set to plain numbers"),
        (with(&new, "assembly { deltax1 := 1 }"), "deltax1 is not set to plain numbers"),
        (new.replace("alphax = ", "alphax = 1 + "), "line 4: alphax is not set to plain numbers"),
        (new.replace("constant alphay", "alphay"), "line 5: alphay is not set to plain numbers"),
        (new.replace("IC1", "IC9"), "the key lacks IC1"),
        (new.replace("betay2", "other"), "the key lacks beta"),
        (new.clone() + &new, "set twice"),
        (new.clone() + &old, "set twice"),
        (with(&old, "vk.delta2 = vk.gamma2;"), "vk.delta2 is not set to plain numbers"),
        (with(&old, "vk.IC[i].X += 1;"), "vk.IC is not set to plain numbers"),
        (old.replace("[](", "[](1"), "the length of vk.IC"),
        (with(&new, "/* "), "the comment never ends"),
        (with(&new, "'"), "the string never ends"),
        (with(&new, "// \u{2028}"), "U+2028"),
        (with(&new, &" ".repeat(4 << 20)), "limit of 4 MiB"),
        ("pragma solidity ^0.8.0; contract Token {}".into(), "holds no Groth16 key"),
    ] {
        expect(&beside("main-3.zkey", text), Unchecked, says);
    }
    let too_long = new.replace("alphay = ", "alphay = 1000");
    expect(&beside("main-3.zkey", too_long), Invalid, "alpha[0] at line 4");
}

#[test]
fn a_contract_that_bounds_its_signals_by_the_base_field_fails() {
    for (modulus, verdict, says) in [("q", Invalid, "also passes for s + r"), ("r", Valid, "holds")]
    {
        let code = format!("function checkField(v) {{ if iszero(lt(v, {modulus})) {{}} }}");
        expect(&beside("main-3.zkey", with(&newer(), &code)), verdict, says);
    }
    // It takes a public signal to do harm.
    let contract = with(&newer(), "function checkField(v) { if iszero(lt(v, q)) {} }");
    for (points, verdict) in [(1, Valid), (2, Invalid)] {
        let is_kept = |line: &&str| (points..9).all(|i| !line.contains(&format!(" IC{i}")));
        let text = Vec::from_iter(contract.lines().filter(is_kept)).join("\n");
        assert_eq!(together(&[("V.sol", text.into())])[0].verdict, verdict);
    }
}

#[test]
fn a_circuit_that_breaks_its_format_is_refused_with_the_cause() {
    let honest = file("main.r1cs").1;
    let [header, rows, labels] = [1, 2, 3].map(|id| section(&honest, id).start);
    // The first term follows the first count that is not zero.
    let term = 4 + (rows..).step_by(4).find(|&at| honest[at] != 0).unwrap();
    let changes: [(usize, &[u8], &str); 8] = [
        (header + 4, &[3], "the circuit's prime"),
        (header + 40, &[0xff; 4], "public signals, but only"),
        (header + 60, &[0xff; 4], "cut short"),
        (header + 60, &[1, 0, 0, 0], "bytes too many"),
        (rows, &[0xff; 4], "cut short"),
        (term, &honest[header + 36..header + 40], "has a wire that the circuit lacks"),
        (term + 4, &honest[header + 4..header + 36], "has a value that is not below"),
        (labels - 12, &[2], "section 2 is repeated"),
    ];
    for (at, bytes, cause) in changes {
        let mut changed = honest.clone();
        changed[at..at + bytes.len()].copy_from_slice(bytes);
        assert_refused("", &changed, cause);
    }
}

#[test]
fn damaged_circuits_and_contracts_are_judged_rightly() {
    let (mut rng, mut bytes) = (ChaCha20Rng::seed_from_u64(24), [0; 256]);
    for round in 0..150 {
        rng.fill_bytes(&mut bytes);
        let judge = if round % 5 == 0 { damaged::circuit } else { damaged::contract };
        judge(&mut Unstructured::new(&bytes)).unwrap();
    }
}

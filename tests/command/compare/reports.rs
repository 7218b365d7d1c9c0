//! What the comparisons add to each report, word for word.

use super::{File, contracts, file, source};
use crate::expected::{assert_expected, describe};
use crate::setup::section;
use batch_subgroup::formats::{Files, Options, audit_together};
use serde_json::{Value, json};

fn verification_key(key: File) -> Vec<u8> {
    let number = |bytes: &[u8]| {
        let limbs = std::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]));
        ark_bn254::Fq::new_unchecked(ark_ff::BigInt(limbs)).to_string()
    };
    let points = key.1[section(&key.1, 3)].chunks(64);
    let inputs = Vec::from_iter(points.map(|point| [number(point), number(&point[32..])]));
    let setup = super::together(&[key]).remove(0).setup.unwrap();
    let in_g2 = |numbers: Vec<String>| json!([numbers[..2], numbers[2..]]);
    let other: Value = serde_json::from_slice(&file("main-3.vk.json").1).unwrap();
    let key = json!({
        "protocol": "groth16", "curve": "bn128", "nPublic": inputs.len() - 1, "IC": inputs,
        "vk_alpha_1": setup.alpha, "vk_beta_2": setup.beta.map(in_g2),
        "vk_gamma_2": other["vk_gamma_2"], "vk_delta_2": setup.delta.map(in_g2),
    });
    key.to_string().into()
}

fn made(name: &'static str) -> File {
    match name {
        "V.sol" => (name, contracts::newer().into()),
        "cut.r1cs" => (name, file("main.r1cs").1[..200].into()),
        "of-beacons.json" => (name, verification_key(file("bn254_groth16_beacon_only.zkey"))),
        _ => file(name),
    }
}

/// In a run, `OLD < FILES` stands for `--extends`. A `?` asks for the first contribution of
/// main-1.zkey. Only the report of the first of the files is written down, or that of OLD after `<<`.
fn assert_runs(topic: &str, runs: &[&'static str]) {
    let one = |&run: &&'static str| {
        let words = run.split(' ').filter(|word| word.contains('.'));
        let (all, mut files) = (Vec::from_iter(words.map(made)), Files::default());
        files.sources = all.iter().map(source).collect();
        files.extends = run.contains('<').then(|| files.sources.remove(0));
        if run.contains('?') {
            let setup = super::together(&[file("main-1.zkey")]).remove(0).setup.unwrap();
            let hash = hex::decode(setup.contributions[0].hash.as_ref().unwrap()).unwrap();
            files.contributions.push(hash.try_into().unwrap());
        }
        describe(run, &audit_together(files, &Options::default())[usize::from(run.contains(" < "))])
    };
    assert_expected(topic, &String::from_iter(runs.iter().map(one)));
}

#[test]
fn of_keys() {
    assert_runs(
        "keys_together",
        &[
            "main-3.zkey main.r1cs pot.ptau",
            "main-3.zkey pot.ptau",
            "main-3.zkey main.r1cs tight.ptau",
            "bls-3.zkey main.r1cs",
            "bn254_plonk.zkey bn254_p6_final.ptau",
        ],
    );
}

#[test]
fn of_circuits() {
    assert_runs(
        "circuits_together",
        &[
            "main.r1cs pot.ptau main-3.zkey",
            "main.r1cs pot.ptau bn254_plonk.zkey",
            "bare.r1cs main.r1cs main-3.zkey",
            "main-3.zkey cut.r1cs",
        ],
    );
}

#[test]
fn of_verifiers() {
    assert_runs(
        "verifiers_together",
        &[
            "V.sol",
            "V.sol pot.ptau",
            "V.sol tight.ptau",
            "V.sol main-3.vk.json",
            "V.sol main-3.zkey",
            "of-beacons.json bn254_groth16_beacon_only.zkey",
            "main-3.vk.json main-3.zkey",
            "main-3.vk.json main-3.zkey main.r1cs pot.ptau",
            "main-3.vk.json main-3.zkey tight.ptau",
            "main-3.vk.json bn254_plonk.zkey",
            "main.proof.json main-3.zkey",
        ],
    );
}

#[test]
fn of_ceremonies() {
    assert_runs(
        "ceremonies_together",
        &[
            "main-1.zkey < main-3.zkey ?",
            "main-1.zkey < bellman-2.zkey",
            "main-1.zkey < main-3.vk.json",
            "main-0.zkey << main-1.zkey ?",
            "main-0.zkey << pot.ptau",
            "bn254_plonk.zkey << main-3.zkey",
        ],
    );
}

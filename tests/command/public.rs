//! Every public setup, key and parameter file; see docs/testing.md.

#[path = "../suite/public/folder.rs"]
pub mod folder;

use crate::audit;

#[test]
#[ignore = "reads the public files"]
fn each_file_is_valid_with_its_counts() {
    let (penumbra, aleo) =
        ("--format ark-groth16-vk --curve bls12-377", "--curve bls12-377 --format");
    let zkcrypto =
        |group: &str, flag: &str| format!("--format raw --curve bls12-381 --group {group} {flag}");
    for (name, options, g1, g2, identities) in [
        ("c-kzg-4844/trusted_setup.txt", "", 8192, 65, 0),
        ("consensus-specs/trusted_setup_4096.json", "", 8192, 65, 0),
        ("kzg-ceremony-sequencer/initial_transcript_4_2.json", "", 5, 3, 0),
        ("ppot-rs/8.ptau", "", 3563, 1043, 0),
        ("cardano-bls/pot4_final.ptau", "", 197, 53, 0),
        ("circom-compat/test.zkey", "", 19, 7, 7),
        ("co-snarks/groth16_bn254_poseidon.zkey", "", 904, 218, 147),
        ("co-snarks/groth16_bls12_381_poseidon.zkey", "", 907, 219, 147),
        ("co-snarks/plonk_bls12_381_multiplier2.zkey", "", 22, 1, 2),
        (
            "ark-vrf/bls12-381-srs-2-11-uncompressed-zcash.bin",
            "--format ark-srs --curve bls12-381",
            6145,
            2,
            0,
        ),
        ("penumbra/spend_vk.param", penumbra, 6, 3, 0),
        ("penumbra/output_vk.param", penumbra, 4, 3, 0),
        ("penumbra/delegator_vote_vk.param", penumbra, 70, 3, 0),
        ("penumbra/nullifier_derivation_vk.param", penumbra, 68, 3, 0),
        (
            "zerokit/rln_final_depth10.arkzkey",
            "--format ark-groth16-pk --curve bn254",
            14311,
            3407,
            2345,
        ),
        ("snarkvm/powers-of-beta-15.usrs", &format!("{aleo} ark-vec --group g1"), 32768, 0, 0),
        ("snarkvm/neg-powers-of-beta.usrs", &format!("{aleo} ark-map --group g2"), 0, 27, 0),
        ("snarkvm/beta-h.usrs", &format!("{aleo} raw --group g2"), 0, 1, 0),
        (
            "wagyu-zcash-parameters/sapling-output.params",
            "--format bellman --curve bls12-381",
            27460,
            4950,
            0,
        ),
        ("zkutil/params.bin", "--format bellman --curve bn254", 72, 15, 0),
        (
            "zkcrypto-bls12_381/g1_compressed_valid_test_vectors.dat",
            &zkcrypto("g1", "--compressed"),
            1000,
            0,
            1,
        ),
        (
            "zkcrypto-bls12_381/g2_uncompressed_valid_test_vectors.dat",
            &zkcrypto("g2", ""),
            0,
            1000,
            1,
        ),
    ] {
        let (status, report) = audit(&format!("--points-only {options}"), &folder::read(name));
        let sections = report["sections"].as_array().unwrap();
        let count = |group: &str| {
            sections
                .iter()
                .filter(|s| s["group"] == group)
                .map(|s| s["points"].as_u64().unwrap())
                .sum::<u64>()
        };
        assert_eq!(
            (status, count("g1"), count("g2"), report["identities"].as_u64()),
            (0, g1, g2, Some(identities)),
            "{name}: {report}"
        );
        let is_test_key =
            ["circom-compat", "bn254_poseidon", "initial_"].iter().any(|key| name.contains(key));
        assert_eq!(report["warnings"][0].is_string(), is_test_key, "{name}: {report}");
        let skipped = report["not_understood"][0]["bytes"].as_u64();
        assert_eq!(skipped, name.starts_with("zerokit").then_some(586_712), "{name}");
    }
}

#[test]
#[ignore = "reads the public files"]
fn a_flipped_bit_is_found_in_the_layouts_of_bn254() {
    let bellman = "--format bellman --curve bn254";
    for (name, options, at, section) in [
        ("zkutil/params.bin", bellman, 5592 + 68 + 64, "contributions.g1"),
        ("zkutil/params.bin", bellman, 128, "beta_g2"),
        ("ppot-rs/8.ptau", "", 80 + 64, "tauG1"),
    ] {
        let mut bytes = folder::read(name);
        bytes[at + 9] ^= 1;
        let (status, report) = audit(options, &bytes);
        let fault = &report["faults"][0];
        assert!(
            status == 1
                && fault["section"] == section
                && fault["offset"] == at
                && fault["reason"] == "not on the curve",
            "{report}"
        );
    }
}

#[test]
#[ignore = "reads the public files"]
fn the_loaders_take_the_public_files() {
    use batch_subgroup::formats::{read_kzg_setup, read_ptau};
    let [text, json] = ["c-kzg-4844/trusted_setup.txt", "consensus-specs/trusted_setup_4096.json"]
        .map(|name| read_kzg_setup(&folder::read(name)[..]).unwrap());
    assert!(text == json && text.g1_lagrange.len() == 4096 && text.g2_monomial.len() == 65);
    let open = |name| std::fs::File::open(folder::path(name)).unwrap();
    assert_eq!(
        read_ptau::<ark_bn254::Bn254>(open("ppot-rs/8.ptau"), 511, 2).unwrap().g1.len(),
        511
    );
    #[cfg(feature = "groth16")]
    for (name, wires) in
        [("circom-compat/test.zkey", 4), ("co-snarks/groth16_bn254_poseidon.zkey", 215)]
    {
        let key =
            batch_subgroup::formats::insecure::read_zkey::<ark_bn254::Bn254>(open(name)).unwrap();
        assert!(batch_subgroup::formats::read_zkey::<ark_bn254::Bn254>(open(name)).is_err());
        assert_eq!(key.num_instance_variables + key.num_witness_variables, wires);
    }
}

#[test]
#[ignore = "reads the public files"]
fn real_ceremonies_are_well_formed_and_test_keys_are_not() {
    for (name, options, contributions, failure) in [
        ("c-kzg-4844/trusted_setup.txt", "", 0, ""),
        ("consensus-specs/trusted_setup_4096.json", "", 0, ""),
        ("ppot-rs/8.ptau", "", 55, ""),
        ("cardano-bls/pot4_final.ptau", "", 1, ""),
        ("co-snarks/groth16_bls12_381_poseidon.zkey", "", 1, ""),
        ("co-snarks/groth16_bn254_poseidon.zkey", "", 0, "no contribution"),
        ("co-snarks/plonk_bls12_381_multiplier2.zkey", "", 0, ""),
        (
            "wagyu-zcash-parameters/sapling-output.params",
            "--format bellman --curve bls12-381",
            97,
            "",
        ),
        ("zkutil/params.bin", "--format bellman --curve bn254", 3, ""),
        (
            "ark-vrf/bls12-381-srs-2-11-uncompressed-zcash.bin",
            "--format ark-srs --curve bls12-381",
            0,
            "",
        ),
        ("circom-compat/test.zkey", "", 0, "no contribution"),
        ("kzg-ceremony-sequencer/initial_transcript_4_2.json", "", 0, "no contribution"),
    ] {
        let (status, report) = audit(options, &folder::read(name));
        let setup = &report["setup"];
        assert_eq!(status, i32::from(!failure.is_empty()), "{name}: {report}");
        assert!(setup["failures"].to_string().contains(failure), "{name}: {report}");
        assert_eq!(setup["contributions"].as_array().unwrap().len(), contributions, "{name}");
    }
}

//! Keys and setups under which anyone can forge proofs, or that another loader reads differently.

use super::*;
use ark_bn254::{Fr, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::{FftField, Field};
use ark_serialize::CanonicalSerialize;
use serde_json::{Value, json};

const SRS: &str = "--format ark-srs --curve bn254";
const KEY: &str = "--format ark-groth16-pk --curve bn254";

pub(super) fn large(power: u64) -> Fr {
    Fr::from(0x1234_5678_9abc_def1_u64).pow([power])
}

pub(super) fn times<P: AffineRepr>(scalars: &[P::ScalarField]) -> Vec<P> {
    scalars.iter().map(|k| (P::generator() * k).into()).collect()
}

pub(super) fn bytes(value: impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).unwrap();
    bytes
}

fn changed_json(name: &str, change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = serde_json::from_slice(&sample(name)).unwrap();
    change(&mut file);
    file.to_string().into_bytes()
}

#[test]
fn a_ceremony_needs_a_contribution_that_is_no_beacon() {
    for name in ["bn254_groth16_beacon_only.zkey", "bn254_beacon_only.ptau"] {
        assert_fails("", &sample(name), "every contribution is a beacon, so");
    }
    let start = verify("", &sample("bn254_groth16_init.zkey"));
    assert!(start.headline().contains("the start of a ceremony"));
    assert!(start.setup.unwrap().next_steps[0].starts_with("snarkjs zkey contribute"));
    // No hash covers the type of a record.
    let file = sample("bn254_groth16_beacon_only.zkey");
    let kind = section(&file, 10).start + 68 + 3 * G1 + G2 + 64;
    assert_fails("", &flipped(&file, kind, 1), "not a beacon's type");
}

#[test]
fn tau_is_neither_small_nor_a_root_of_unity() {
    let srs = |tau: Fr| {
        let powers = Vec::from_iter((0..12).map(|i| large(9) * tau.pow([i])));
        bytes((times::<G1Affine>(&powers), times::<G2Affine>(&powers[..2])))
    };
    assert_holds(SRS, &srs(large(1)));
    for (tau, why) in [
        (Fr::from(42), "tau = 42,"),
        (Fr::from(1 - (1 << 24)), "tau = -16777215,"),
        (Fr::from(-1), "tau = -1,"),
        (Fr::get_root_of_unity(16).unwrap(), "repeat from powers_g1[8]"),
    ] {
        assert_fails(SRS, &srs(tau), why);
    }
    let g2 = (G2Affine::generator() * Fr::from(1337)).into();
    let G2Affine { x, y, .. } = g2;
    let point = [x, y].map(|c| [c.c0.to_string(), c.c1.to_string()]);
    let key = changed_json("bn254_plonk_verification_key.json", |key| key["X_2"] = json!(point));
    assert_fails("", &key, "tau = 1337,");
}

/// alpha, beta, gamma and delta; the inputs; and B in G1. Its generators are not the usual ones.
pub(super) fn arkworks_key(secrets: [Fr; 4], inputs: &[Fr], b: &[Fr]) -> Vec<u8> {
    let g1 =
        |scalars: &[Fr]| times::<G1Affine>(&Vec::from_iter(scalars.iter().map(|k| large(7) * k)));
    let g2 =
        |scalars: &[Fr]| times::<G2Affine>(&Vec::from_iter(scalars.iter().map(|k| large(8) * k)));
    let ([alpha, beta, _, delta], any) =
        (<[_; 4]>::try_from(g1(&secrets)).unwrap(), g1(&[large(5), large(6)]));
    let in_g2 = <[_; 3]>::try_from(g2(&secrets[1..])).unwrap();
    [
        bytes((alpha, in_g2, g1(inputs), [beta, delta])),
        bytes((&any, g1(b), g2(&[large(1), large(2)]), &any, &any)),
    ]
    .concat()
}

#[test]
fn the_rules_about_keys_serve_arkworks_too() {
    let ([a, b, c, d], zero) = ([1, 2, 3, 4].map(large), Fr::from(0));
    assert_holds(KEY, &arkworks_key([a, b, c, d], &[a, b], &[a, b]));
    for (secrets, inputs, query, why) in [
        ([a, b, c, -c], &[a, b][..], &[a, b][..], "gamma = -delta"),
        ([a, d, c, d], &[a, b], &[a, b], "beta = delta"),
        ([a, b, zero, d], &[a, b], &[a, b], "gamma_g2 has the point at infinity"),
        ([a, b, c, d], &[a, zero], &[a, b], "gamma_abc_g1 has the point at infinity"),
        ([a, b, c, d], &[], &[a, b], "is empty"),
        ([a, b, c, d], &[a, b], &[b, a], "the B query differs"),
        ([a, b, c, d], &[a, b], &[a, b, zero], "the B query differs"),
    ] {
        assert_fails(KEY, &arkworks_key(secrets, inputs, query), why);
    }
}

#[test]
fn only_the_constant_of_a_gnark_key_may_be_unused() {
    let (file, options) =
        (sample("gnark_bn254_groth16_commit_vk.raw"), "--format gnark-groth16-vk --curve bn254");
    let without = |index: usize| {
        let mut file = file.clone();
        file[3 * G1 + 3 * G2 + 4 + index * G1..][..G1].fill(0);
        file
    };
    assert_holds(options, &without(0));
    assert_fails(options, &without(1), "K has the point at infinity");
    let (mut equal, end) = (file.clone(), file.len());
    equal.copy_within(end - 2 * G2..end - G2, end - G2);
    assert_fails(options, &equal, "the secret of a commitment key");
}

#[test]
fn derived_data_in_a_verifying_key_must_be_right() {
    for name in ["bn254_groth16_verification_key.json", "bls12381_groth16_verification_key.json"] {
        let key = changed_json(name, |key| key["vk_alphabeta_12"][1][2][1] = json!("1"));
        assert_fails("", &key, "vk_alphabeta_12 is not");
    }
    let key = changed_json("bn254_groth16_verification_key.json", |key| {
        key["vk_delta_2"] = key["vk_gamma_2"].clone()
    });
    assert_fails("", &key, "gamma = delta");
    for (protocol, names) in
        [("plonk", &["k1", "k2", "w"][..]), ("fflonk", &["k2", "w", "w3", "w4", "w8", "wr"])]
    {
        for name in names {
            let key = changed_json(&format!("bn254_{protocol}_verification_key.json"), |key| {
                key[name] = json!("1")
            });
            assert_fails("", &key, name);
        }
    }
    let key = changed_json("bn254_fflonk_verification_key.json", |key| key["w3"] = json!("2"));
    assert_fails("", &key, "w3");
    // The pairing of snarkjs 0.1 is wrong under the names of today.
    let old = String::from_utf8(sample("snarkjs_0.1_vk.json")).unwrap();
    let renamed = old.replace("alfa", "alpha").replace("\"groth\"", "\"groth16\"");
    assert_fails("", renamed.as_bytes(), "vk_alphabeta_12 is not");
}

#[test]
fn the_entries_of_a_zkey_are_in_range_and_end_with_the_added_rows() {
    let file = sample("bn254_groth16_final.zkey");
    let (first, last) = (section(&file, 4).start + 4, section(&file, 4).end - 44);
    for (offset, bits, why) in [
        (first, 2, "coefficients[0]: no such"),
        (first + 4, 8, "coefficients[0]: no such"),
        (first + 8, 8, "coefficients[0]: no such"),
        (first + 43, 0x80, "not below the modulus"),
        (first + 4, 7, "the rows that snarkjs adds"),
        (last, 1, "the rows that snarkjs adds"),
        (last + 4, 2, "the rows that snarkjs adds"),
        (last + 8, 1, "the rows that snarkjs adds"),
        (last + 12, 1, "the rows that snarkjs adds"),
    ] {
        assert_fails("", &flipped(&file, offset, bits), why);
    }
}

#[test]
fn a_query_has_infinity_exactly_where_its_wire_has_no_coefficient() {
    let file = sample("bn254_groth16_final.zkey");
    for (ids, why) in
        [(&[5][..], "in A is infinity"), (&[6, 7], "in B is infinity"), (&[8], "in C is infinity")]
    {
        let mut holes = file.clone();
        ids.iter().for_each(|&id| holes[section(&file, id)].fill(0));
        assert_fails("", &holes, why);
    }
    let (mut filled, a) = (file.clone(), section(&file, 5));
    let unused = a.clone().step_by(G1).find(|&at| file[at..][..G1] == [0; G1]).unwrap();
    filled.copy_within(a.start..a.start + G1, unused);
    assert_fails("", &filled, "in A is not infinity");

    // Two more entries for that wire, in one row: they need a point unless they cancel.
    let with = |values: [i8; 2]| {
        let (mut file, start) = (file.clone(), section(&file, 4).start);
        let place = [0, 0, (unused - a.start) as u32 / 64].map(u32::to_le_bytes).concat();
        file.splice(
            start + 4..start + 4,
            values.iter().flat_map(|&value| [place.clone(), bytes(Fr::from(value))].concat()),
        );
        let len = u64::from_le_bytes(file[start - 8..start].try_into().unwrap()) + 88;
        file[start - 8..start].copy_from_slice(&len.to_le_bytes());
        file[start] += 2;
        file
    };
    assert_holds("", &with([5, -5]));
    assert_holds("", &with([0, 0]));
    assert_fails("", &with([5, 5]), "in A is infinity");
}

#[test]
fn zeros_are_infinity_for_snarkjs_but_not_for_bellman_or_arkworks() {
    let (status, report) =
        audit("--format bellman --curve bn254", &sample("bn254_groth16_export.params"));
    assert_eq!(
        (status, &report["faults"][0]["reason"]),
        (1, &json!("zeros without the flag of infinity"))
    );
    assert!(report["warnings"].to_string().contains("--format snarkjs-bellman"));

    let status = |changes: &[(usize, u8)]| {
        let mut point = [0; G1];
        changes.iter().for_each(|&(at, byte)| point[at] = byte);
        audit("--format raw --curve bn254 --group g1", &point).0
    };
    // Infinity, today and up to arkworks 0.3; and the generator (1, 2).
    for honest in [&[(63, 0x40)][..], &[(63, 0x40), (32, 1)], &[(0, 1), (32, 2)]] {
        assert_eq!(status(honest), 0, "{honest:?}");
    }
    for stray in [
        &[][..],
        &[(63, 0x80)],
        &[(63, 0x40), (0, 1)],
        &[(63, 0x40), (32, 2)],
        &[(0, 1), (32, 2), (63, 0x80)],
    ] {
        assert_eq!(status(stray), 1, "{stray:?}");
    }
}

#[test]
fn honest_files_of_other_ceremonies_are_not_called_invalid() {
    assert_refused(
        "--format bellman --curve bls12-381",
        &sample("bls12381_masp_style.params"),
        "MASP",
    );
    let text = String::from_utf8(sample("kzg_setup_good.txt")).unwrap();
    let lines: Vec<_> = text.lines().collect();
    let (counts, g2, g1) = (&lines[..2], &lines[18..22], &lines[22..]);
    // Avail has powers where c-kzg has a Lagrange block.
    let monomial = [counts, g1, g2].concat().join("\n");
    assert_holds("", monomial.as_bytes());
    assert_eq!(formats::read_kzg_setup(monomial.as_bytes()).unwrap().g1_monomial.len(), 16);
    assert_fails("", [counts, g1, g2, g1].concat().join("\n").as_bytes(), "no Lagrange block");
}

#[test]
fn the_status_depends_on_neither_memory_nor_threads() {
    let (good, bad) =
        (bytes(G1Affine::generator()), bytes(G1Affine::new_unchecked(1.into(), 1.into())));
    for (file, status) in [
        ([bad.repeat(20_000), good.repeat(30_000)].concat(), 2),
        ([good.repeat(20_000), bad.repeat(30_000)].concat(), 1),
        // The points may have been misread, however early they were checked.
        ([good.repeat(40), bad.clone(), good.repeat(50_000), vec![0]].concat(), 2),
    ] {
        for more in ["", "--memory 1", "--memory 1 --threads 1"] {
            assert_eq!(
                audit(&format!("--format raw --curve bn254 --group g1 {more}"), &file).0,
                status,
                "{more}"
            );
        }
    }
}

/// Someone rewrites the file after its records were read, and before they are hashed.
#[test]
fn the_hash_of_a_file_is_that_of_the_bytes_that_were_verified() {
    use std::io::{Cursor, Read, Result, Seek, SeekFrom};
    /// The first is what a reader gets until it seeks.
    struct Changing(Cursor<Vec<u8>>, Vec<u8>);
    impl Read for Changing {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            self.0.read(buffer)
        }
    }
    impl Seek for Changing {
        fn seek(&mut self, to: SeekFrom) -> Result<u64> {
            if matches!(to, SeekFrom::Start(1..)) {
                self.0.get_mut().clone_from(&self.1);
            }
            self.0.seek(to)
        }
    }
    let good = sample("bn254_p4_final.ptau");
    let bad = negated(&good, section(&good, 7).start + 4, G1);
    let report = formats::audit_seekable(Changing(Cursor::new(bad), good), &Default::default());
    assert!(report.headline().contains("section 7 changed while"), "{report:?}");
}

//! The rules for Groth16 keys that only a made-up key breaks.

use super::flaws::{arkworks_key, bytes, large};
use super::*;
use crate::compare::from_secrets::{Circuit, with_secret};
use crate::compare::small_circuit;
use ark_bn254::Fr;
use ark_ff::{FftField, Field};

const RECORD: usize = 3 * G1 + G2 + 64;

#[test]
fn one_contribution_must_have_a_large_secret_and_none_may_have_1() {
    let keys = |name, value| with_secret(name, value, || small_circuit().keys::<2>());
    let [first, second] = keys("delta 0", 42);
    assert_fails("", &first, "every contribution is a beacon or has a small secret");
    assert_holds("", &second);
    assert_fails("", &keys("delta 1", -1)[1], "contribution 2: its secret is 1 or -1");
}

#[test]
fn wrong_proofs_are_put_down_to_another_hash_only_in_a_trailer_where_none_holds() {
    let [key] = small_circuit().keys();
    let proof = section(&key, 10).start + 68 + 3 * G1;
    assert_fails("", &negated(&key, proof, G2), "1: its proof of knowledge is wrong");

    // With bellman's flag on its identities, the file no longer shows that snarkjs hashed for it.
    let (mut file, options) = (sample("bn254_groth16_export.params"), "--format bellman");
    [1616, 1812, 1876, 2132, 2200, 2328, 2840].into_iter().for_each(|at| file[at] = 0x40);
    assert_holds(options, &file);
    let count = verify(options, &file).setup.unwrap().contributions.len();
    let (records, last_proof) = (file.len() - count * RECORD, file.len() - 64 - G2);
    assert!(verify(options, &[&file[..records - 4], &[0; 4]].concat()).error.is_none());
    file.copy_within(records + 3 * G1..records + 3 * G1 + G2, last_proof);
    assert_fails(options, &file, "its proof of knowledge is wrong");
}

#[test]
fn a_wire_is_unused_only_if_its_entries_cancel_within_one_row() {
    let one = Fr::from(1);
    let key = |first: &[(usize, Fr)], second: &[(usize, Fr)]| {
        let rows = [first, second].map(|a| [a.into(), vec![(1, one)], vec![]]).into();
        let [key] = Circuit { wires: 4, public: 1, rows }.keys();
        key
    };
    assert_holds("", &key(&[(3, one), (2, one), (3, -one)], &[]));
    assert_holds("", &key(&[(3, one)], &[(3, -one)]));
}

#[test]
fn a_hole_in_c_is_named_by_its_wire_whichever_matrix_uses_that() {
    let [key] = small_circuit().keys();
    for (index, wire) in [(0, 2), (1, 3)] {
        let mut hole = key.clone();
        hole[section(&key, 8).start + index * G1..][..G1].fill(0);
        assert_fails("", &hole, &format!("the point of wire {wire} in C is infinity"));
    }
}

#[test]
fn no_entry_is_past_the_last_wire_and_no_added_row_is_missing() {
    let [mut key] = small_circuit().keys();
    let Range { start, end } = section(&key, 4);
    assert_fails("", &flipped(&key, start + 12, 2 ^ 4), "coefficients[0]: no such");
    // What is left is the row of the one public signal, without that of the constant.
    key[end - 40] = 1;
    key.drain(start + 4..end - 44);
    key[start - 8..start + 4].copy_from_slice(&[48, 0, 1].map(u32::to_le_bytes).concat());
    assert_fails("", &key, "the rows that snarkjs adds for the public signals are missing");
}

#[test]
fn without_a_ceremony_the_groups_are_compared_through_beta() {
    let options = "--format ark-groth16-pk --curve bn254";
    let secrets @ [a, b, ..] = [1, 2, 3, 4].map(large);
    let (key, delta) = (arkworks_key(secrets, &[a], &[a, b]), G1 + 3 * G2 + 8 + 2 * G1);
    let mut other_delta = key.clone();
    other_delta.copy_within(..G1, delta);
    assert_fails(options, &other_delta, "beta or delta differs");

    // A B query of identities is the same in both groups.
    let (mut empty, b_g2) =
        (arkworks_key(secrets, &[a], &[0.into(); 2]), key.len() - 2 * (8 + 2 * G1) - 2 * G2);
    assert_fails(options, &empty, "the B query differs");
    empty[b_g2..][..2 * G2].copy_from_slice(&bytes([ark_bn254::G2Affine::identity(); 2]));
    assert_holds(options, &empty);
}

#[test]
fn each_scalar_of_a_domain_of_gnark_is_tested() {
    let key = sample("gnark_bn254_groth16_commit_pk.raw");
    let root = Fr::get_root_of_unity(u64::from_be_bytes(key[..8].try_into().unwrap())).unwrap();
    let with_inverse = |value: Fr| vec![value, Fr::ONE / value];
    for (place, values) in
        [(0, vec![root]), (1, with_inverse(root.square())), (3, with_inverse(root))]
    {
        let (mut key, values) =
            (key.clone(), values.into_iter().flat_map(crate::bare_powers::bytes));
        key[8 + 32 * place..].iter_mut().zip(values).for_each(|(old, new)| *old = new);
        assert_fails("", &key, "the constants of the domain are wrong");
    }
}

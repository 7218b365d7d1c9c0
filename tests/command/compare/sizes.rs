//! Circuits, keys and ptaus at the sizes where something changes.

use super::from_secrets::{Circuit, ptau};
use super::{expect, small_circuit, together};
use crate::setup::section;
use ark_bn254::Fr;
use batch_subgroup::formats::Verdict::{Unchecked, Valid};

#[test]
fn the_added_rows_may_double_the_domain_and_so_outgrow_a_ptau() {
    let mut circuit = small_circuit();
    circuit.rows.resize(7, circuit.rows[0].clone());
    let [key] = circuit.keys();
    let with =
        |power| together(&[("k", key.clone()), ("c", circuit.r1cs()), ("p", ptau(power, false))]);
    expect(&with(4), Valid, "it is the key of c from p");
    expect(&with(3), Unchecked, "a ptau of power 4 or more, and that has 3");
}

/// From here on, the circuit hash of snarkjs covers one more power.
pub fn of_32768_rows() -> Circuit {
    let (mut rows, one) = (vec![Default::default(); 1 << 14], Fr::from(1));
    rows[0] = [vec![(2, one)], vec![(3, one)], vec![(1, one)]];
    Circuit { wires: 4, public: 1, rows }
}

#[test]
fn the_last_power_in_the_hash_of_a_large_key_comes_from_a_ptau_that_has_it() {
    let circuit = of_32768_rows();
    let [key] = circuit.keys();
    let with =
        |ptau: &[u8]| together(&[("k", key.clone()), ("c", circuit.r1cs()), ("p", ptau.into())]);
    let mut cut = ptau(15, false);
    expect(&with(&cut), Valid, "it is the key of");

    // Old versions of snarkjs leave the top block out.
    let blocks = section(&cut, 12);
    let len = blocks.len() - (64 << 16);
    cut.drain(blocks.start + len..blocks.end);
    cut[blocks.start - 8..blocks.start].copy_from_slice(&(len as u64).to_le_bytes());
    expect(&with(&cut), Unchecked, "give a larger ptau");
}

#[test]
fn a_padded_ptau_lacks_that_power_and_a_larger_one_settles_the_hash() {
    let circuit = of_32768_rows();
    let [key] = circuit.keys();
    let with = |ptau| together(&[("k", key.clone()), ("c", circuit.r1cs()), ("p", ptau)]);
    expect(&with(ptau(15, true)), Unchecked, "give a larger ptau");
    expect(&with(ptau(16, false)), Valid, "it is the key of");
}

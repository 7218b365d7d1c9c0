//! Circuits, keys and ptaus at the sizes where something changes.

use super::from_secrets::{Circuit, ptau};
use super::{expect, small_circuit, together};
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
fn the_hash_of_a_large_key_needs_a_ptau_that_was_cut_from_a_larger_one() {
    let circuit = of_32768_rows();
    let [key] = circuit.keys();
    let with = |ptau| together(&[("k", key.clone()), ("c", circuit.r1cs()), ("p", ptau)]);
    expect(&with(ptau(15, false)), Valid, "it is the key of");
    expect(&with(ptau(15, true)), Unchecked, "give a larger ptau");
}

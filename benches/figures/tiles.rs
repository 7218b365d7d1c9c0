//! Large circuits from copies of a small one, which circom would be slow to compile.

use crate::from_secrets::{Circuit, Row};
use ark_bn254::Fr;
use ark_ff::PrimeField;

fn take<'a>(bytes: &mut &'a [u8], len: usize) -> &'a [u8] {
    bytes.split_off(..len).expect("the file is whole")
}

fn word(bytes: &mut &[u8]) -> usize {
    u32::from_le_bytes(take(bytes, 4).try_into().expect("there are four")) as usize
}

/// As many copies of an .r1cs as fit in 2^`power` rows, each with wires of its own.
pub fn tiled(r1cs: &[u8], power: usize) -> Circuit {
    let (mut rest, mut sections) = (&r1cs[12..], std::collections::HashMap::new());
    while !rest.is_empty() {
        let [id, len, _] = [(); 3].map(|()| word(&mut rest));
        sections.insert(id, take(&mut rest, len));
    }
    let (header, body) = (&mut &sections[&1][36..], &mut &*sections[&2]);
    let [wires, outputs, inputs, _, _, _, count] = [(); 7].map(|()| word(header));
    let term = |body: &mut &[u8]| (word(body), Fr::from_le_bytes_mod_order(take(body, 32)));
    let row = |_| [(); 3].map(|()| (0..word(body)).map(|_| term(body)).collect());
    let rows: Vec<Row> = (0..count).map(row).collect();

    let public = outputs + inputs;
    let copies = ((1 << power) - public - 1) / count;
    let shifted = |copy: usize, row: &Row| {
        let wire = |wire| if wire == 0 { 0 } else { wire + copy * (wires - 1) };
        row.each_ref().map(|terms| terms.iter().map(|&(s, value)| (wire(s), value)).collect())
    };
    let all = (0..copies).flat_map(|copy| rows.iter().map(move |row| shifted(copy, row)));
    Circuit { wires: 1 + copies * (wires - 1), public, rows: all.collect() }
}

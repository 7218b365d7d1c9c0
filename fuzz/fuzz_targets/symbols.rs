//! The residue symbols against Euler's criterion.

#![no_main]

#[path = "../../tests/properties/symbols.rs"]
mod symbols;

use arbitrary::{Result, Unstructured};

const PROPERTIES: &[fn(&mut Unstructured<'_>) -> Result<()>] = &[
    symbols::holds::<ark_bls12_377::Fq>,
    symbols::holds::<ark_bls12_381::Fr>,
    symbols::holds::<ark_bw6_761::Fq>,
    symbols::holds_for_cubes::<ark_bls12_381::Fq>,
    symbols::holds_for_cubes::<batch_subgroup::curves::bls12_376_strong::Fq>,
    symbols::holds_for_cubes::<batch_subgroup::curves::bls12_377_strong::Fq>,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut u = Unstructured::new(data);
    let _ = u.choose(PROPERTIES).and_then(|property| property(&mut u));
});

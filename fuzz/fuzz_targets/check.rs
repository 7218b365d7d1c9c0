//! `check`, `is_member`, `find_invalid` and streams against the definition.

#![no_main]

#[path = "../../tests/properties/check.rs"]
mod check;
#[path = "../../tests/properties/twin.rs"]
mod twin;

use arbitrary::{Result, Unstructured};

const PROPERTIES: &[fn(&mut Unstructured<'_>) -> Result<()>] = &[
    check::holds::<ark_bls12_381::G1Affine>,
    check::holds::<ark_bls12_381::G2Affine>,
    check::holds::<ark_bls12_377::G1Affine>,
    check::holds::<ark_bn254::G2Affine>,
    check::holds::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>,
    check::holds::<ark_ed_on_bls12_381::SWAffine>,
    check::holds::<ark_ec::pairing::PairingOutput<ark_bls12_381::Bls12_381>>,
    check::holds::<ark_bls12_377::g1::G1TEAffine>,
    check::holds::<ark_ed_on_bn254::EdwardsAffine>,
    check::holds::<batch_subgroup::curves::bls12_376_strong::G1Affine>,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut u = Unstructured::new(data);
    let _ = u.choose(PROPERTIES).and_then(|property| property(&mut u));
});

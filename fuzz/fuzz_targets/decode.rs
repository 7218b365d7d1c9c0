//! The decoders against those of arkworks.

#![no_main]

#[path = "../../tests/properties/damage.rs"]
mod damage;
#[path = "../../tests/properties/decode.rs"]
mod decode;
#[path = "../../tests/properties/twin.rs"]
mod twin;

use arbitrary::{Result, Unstructured};

const PROPERTIES: &[fn(&mut Unstructured<'_>) -> Result<()>] = &[
    decode::holds::<ark_bls12_381::G1Affine>,
    decode::holds::<ark_bls12_381::G2Affine>,
    decode::holds::<ark_bls12_377::G1Affine>,
    decode::holds::<ark_bn254::G2Affine>,
    decode::holds::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>,
    decode::holds::<ark_ed_on_bls12_381::SWAffine>,
    decode::holds::<ark_ec::pairing::PairingOutput<ark_bls12_381::Bls12_381>>,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut u = Unstructured::new(data);
    let _ = u.choose(PROPERTIES).and_then(|property| property(&mut u));
});

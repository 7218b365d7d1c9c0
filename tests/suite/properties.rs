//! The properties that `fuzz/` explores, on seeded inputs.

#[path = "../properties/check.rs"]
mod check;
#[path = "../properties/damage.rs"]
mod damage;
#[path = "../properties/decode.rs"]
pub mod decode;
#[path = "../properties/symbols.rs"]
mod symbols;
#[path = "../properties/twin.rs"]
mod twin;

use crate::support::rng;
use arbitrary::{Result, Unstructured};
use ark_ec::pairing::PairingOutput;
use ark_std::rand::Rng;

fn on_seeds(count: u64, property: fn(&mut Unstructured<'_>) -> Result<()>) {
    for seed in 0..count {
        let mut bytes = [0; 256];
        rng(seed).fill(&mut bytes[..]);
        let run = std::panic::catch_unwind(|| property(&mut Unstructured::new(&bytes)));
        assert!(matches!(run, Ok(Ok(()))), "seed {seed}");
    }
}

#[test]
fn checks_agree_with_the_definition() {
    on_seeds(150, check::holds::<ark_bls12_381::G1Affine>);
    on_seeds(50, check::holds::<ark_bls12_381::G2Affine>);
    on_seeds(100, check::holds::<ark_bls12_377::G1Affine>);
    on_seeds(20, check::holds::<PairingOutput<ark_bls12_381::Bls12_381>>);
    on_seeds(50, check::holds::<ark_bls12_377::g1::G1TEAffine>);
    #[cfg(feature = "bandersnatch")]
    on_seeds(100, check::holds::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>);
}

#[test]
fn damaged_bytes_decode_as_in_arkworks() {
    on_seeds(400, decode::holds::<ark_bls12_381::G1Affine>);
    on_seeds(100, decode::holds::<ark_bls12_377::G2Affine>);
    #[cfg(feature = "bandersnatch")]
    on_seeds(200, decode::holds::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>);
}

#[test]
fn symbols_agree_with_eulers_criterion() {
    on_seeds(1000, symbols::holds::<ark_bls12_377::Fq>);
    on_seeds(1000, symbols::holds::<ark_bls12_381::Fr>);
    on_seeds(2000, symbols::holds_for_cubes::<ark_bls12_381::Fq>);
}

//! Likely first mistakes. `.ci/hints` requires each to fail with the advice that stands above it.

use ark_bls12_381::{G1Affine, G1Projective};

struct OfAnotherCrate {
    _powers: Vec<G1Affine>,
}

fn main() {
    // hint: for projective points, call `batch_subgroup::validate`
    let _ = batch_subgroup::check(&[G1Projective::default()]);

    // hint: for a struct of another crate, pass a tuple
    let _ = batch_subgroup::validate(&OfAnotherCrate { _powers: Vec::new() });

    // hint: for a struct of another crate, read a tuple
    let _ = batch_subgroup::deserialize_compressed::<OfAnotherCrate>(&[0_u8][..]);

    // hint: turn on its feature of batch-subgroup
    let _ = batch_subgroup::check(&[ark_bn254::G1Affine::identity()]);

    // hint: turn on its feature of batch-subgroup
    let _ = batch_subgroup::deserialize_compressed::<Vec<ark_bn254::G2Affine>>(&[0_u8][..]);
}

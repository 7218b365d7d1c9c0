//! A prover that is generic over its curve needs one bound, `BatchPairing`, to check its setup.

use ark_ec::pairing::PairingOutput;
use ark_ff::UniformRand;
use batch_subgroup::{BatchPairing, Error, check};

struct Setup<E: BatchPairing> {
    g1: Vec<E::G1Affine>,
    g2: Vec<E::G2Affine>,
    gt: Vec<PairingOutput<E>>,
}

impl<E: BatchPairing> Setup<E> {
    /// Stands for a download.
    fn untrusted() -> Self {
        let rng = &mut ark_std::test_rng();
        let g1: Vec<_> = (0..500).map(|_| E::G1Affine::rand(rng)).collect();
        let g2: Vec<_> = (0..20).map(|_| E::G2Affine::rand(rng)).collect();
        let gt = g1.iter().zip(&g2).map(|(p, q)| E::pairing(*p, *q)).collect();
        Self { g1, g2, gt }
    }

    fn check(&self) -> Result<(), Error> {
        check(&self.g1)?;
        check(&self.g2)?;
        check(&self.gt)
    }
}

fn main() -> Result<(), Error> {
    Setup::<ark_bls12_381::Bls12_381>::untrusted().check()?;
    println!("BLS12-381: valid");
    Setup::<ark_bls12_377::Bls12_377>::untrusted().check()?;
    println!("BLS12-377: valid");
    Ok(())
}

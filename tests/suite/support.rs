use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BitIteratorBE, PrimeField, UniformRand};
use batch_subgroup::Checker;
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};

pub fn rng(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

pub fn checker(seed: u64) -> Checker {
    Checker::from_rng(&mut rng(seed))
}

/// Distinct members.
pub fn members<P: AffineRepr>(len: usize) -> Vec<P> {
    let mut rng = rng(len as u64);
    let (start, step) = (P::generator() * P::ScalarField::rand(&mut rng), P::generator());
    let walk = std::iter::successors(Some(start), |p| Some(*p + step));
    P::Group::normalize_batch(&walk.take(len).collect::<Vec<_>>())
}

/// The oracle. The multiplication of arkworks may reduce r to zero first.
pub fn is_killed_by_r<P: AffineRepr>(point: &P) -> bool {
    let double_and_add = |sum: P::Group, bit| if bit { sum + sum + point } else { sum + sum };
    let product =
        BitIteratorBE::new(P::ScalarField::MODULUS).fold(P::zero().into_group(), double_and_add);
    ark_ff::Zero::is_zero(&product)
}

pub fn on_each_pool(test: impl Fn() + Sync) {
    for threads in [1, 2, 8].into_iter().take(if cfg!(feature = "parallel") { 3 } else { 1 }) {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&test);
    }
}

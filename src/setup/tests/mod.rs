mod fold;
mod lagrange;
mod msm;
mod powers;
mod quotient;
mod rows;
mod secrets;
mod small_order;
mod sparse;

use super::{Error, Fault, Part, Point};
use crate::batch::Checker;
use alloc::vec::Vec;
use ark_bls12_381::G1Affine;
use ark_ec::{CurveGroup, scalar_mul::ScalarMul};
use ark_ff::Field;
use core::iter::successors;
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

const TAU: u64 = 0x1234_5678_9abc_def1;

fn rng(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

fn seeded(seed: u64) -> Checker {
    Checker::from_rng(&mut rng(seed))
}

fn multiples<T: Point>(scalars: &[T::ScalarField]) -> Vec<T> {
    T::generator().into_group().batch_mul(scalars)
}

fn powers_of<T: Point>(tau: u64, len: usize) -> Vec<T> {
    let tau = T::ScalarField::from(tau);
    multiples(&Vec::from_iter(successors(Some(Field::ONE), |x| Some(tau * x)).take(len)))
}

/// The powers of 2, which are quick to make and need no pairing to test.
fn doublings<T: Point>(len: usize) -> Vec<T> {
    let walk = successors(Some(T::generator().into_group()), |p| Some(*p + p));
    T::Group::normalize_batch(&Vec::from_iter(walk.take(len)))
}

fn plus<T: Point>(a: T, b: T) -> T {
    (a + b).into()
}

fn order_3() -> G1Affine {
    G1Affine::new_unchecked(0.into(), 2.into())
}

fn off_curve() -> G1Affine {
    G1Affine::new_unchecked(1.into(), 1.into())
}

fn at(part: Part, index: usize, fault: Fault) -> Result<(), Error> {
    Err(Error { part, index: Some(index), fault })
}

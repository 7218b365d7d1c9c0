//! Checking powers and Lagrange blocks of BLS12-381, beside multi-scalar multiplications.

use crate::support::to_blst;
use crate::timing::{header, max_log, race, row};
use ark_bls12_381::{Bls12_381, Fr, G1Affine, G1Projective, G2Projective};
use ark_ec::{PrimeGroup, VariableBaseMSM, scalar_mul::ScalarMul};
use ark_ff::{BigInteger, FftField, Field, PrimeField, UniformRand};
use batch_subgroup::check;
use batch_subgroup::setup::{check_lagrange, check_powers};
use std::hint::black_box;

fn geometric(step: Fr, len: usize) -> Vec<Fr> {
    std::iter::successors(Some(Fr::ONE), |x| Some(step * x)).take(len).collect()
}

pub fn powers() {
    let (rng, log) = (&mut ark_std::test_rng(), max_log(20));
    let (tau, len) = (Fr::rand(rng), 1 << log);
    let g1 = G1Projective::generator().batch_mul(&geometric(tau, len));
    let g2 = G2Projective::generator().batch_mul(&geometric(tau, 2));
    let scalars = Vec::from_iter((1..len).map(|_| Fr::from(u128::rand(rng)).into_bigint()));
    let [members, powers, msms] = race([
        (len, &|| assert!(check(&g1).is_ok())),
        (len, &|| assert!(check_powers::<Bls12_381>(&g1, &g2).is_ok())),
        (len, &|| {
            for half in [&g1[..len - 1], &g1[1..]] {
                let _ = black_box(G1Projective::msm_bigint(half, &scalars));
            }
        }),
    ]);
    header(&["Powers", "`check`, µs", "`check_powers`, µs", "Two arkworks MSMs, 128 bits, µs"]);
    row(&format!("2^{log}"), &[members, powers, msms]);
    println!();
    lagrange(tau, &g1[..1 << max_log(16)]);
}

/// The MSM is private. A Lagrange check is a check of both lists, and two MSMs with their scalars.
fn lagrange(tau: Fr, powers: &[G1Affine]) {
    let len = powers.len();
    let root = Fr::get_root_of_unity(len as u64).expect("the field has such a root");
    let factor = (tau.pow([len as u64]) - Fr::ONE) / Fr::from(len as u64);
    let values = Vec::from_iter(geometric(root, len).into_iter().map(|x| factor * x / (tau - x)));
    let block = G1Projective::generator().batch_mul(&values);
    let (both, for_blst) = ([powers, &block].concat(), to_blst(powers));
    let scalars = Vec::from_iter(values.iter().flat_map(|x| x.into_bigint().to_bytes_le()));
    let [members, whole, blst] = race([
        (len, &|| assert!(check(&both).is_ok())),
        (len, &|| assert!(check_lagrange(powers, &block, root).is_ok())),
        (len, &|| blst_msm(&for_blst, &scalars)),
    ]);
    header(&["Block", "`check_lagrange`, µs", "Each of its MSMs, µs", "blst's MSM, µs"]);
    row(&format!("2^{}", len.ilog2()), &[whole, (whole - members) / 2.0, blst]);
}

/// On one thread, which blst's safe interface does not allow.
#[allow(unsafe_code, reason = "blst is a C library")]
fn blst_msm(points: &[blst::blst_p1_affine], scalars: &[u8]) {
    assert_eq!(scalars.len(), 32 * points.len());
    let (mut sum, len) = (blst::blst_p1::default(), points.len());
    let (points, scalars) =
        ([points.as_ptr(), std::ptr::null()], [scalars.as_ptr(), std::ptr::null()]);
    // SAFETY: a pointer followed by null means one array. Both have `len` items, and the scratch
    // space has the size that blst asks for.
    unsafe {
        let mut scratch = vec![0; blst::blst_p1s_mult_pippenger_scratch_sizeof(len).div_ceil(8)];
        let (points, scalars, scratch) = (points.as_ptr(), scalars.as_ptr(), scratch.as_mut_ptr());
        blst::blst_p1s_mult_pippenger(&raw mut sum, points, len, scalars, 255, scratch);
    }
    black_box(sum);
}

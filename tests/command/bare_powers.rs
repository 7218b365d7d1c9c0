//! Powers in two bare files, and in the parameters of halo2 on BLS12-381.

use crate::{assert_refused, audit};
use ark_bn254::{G1Affine, G2Affine};
use ark_ec::{AffineRepr, scalar_mul::ScalarMul};
use ark_ff::{BigInteger, FftField, Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress};
use serde_json::Value;

const TAU: u128 = 0x1234_5678_9abc_def0_1357_9bdf;

pub fn powers_of<P: AffineRepr>(tau: u128, len: usize) -> Vec<P> {
    let scalars = Vec::from_iter((0..len as u64).map(|i| P::ScalarField::from(tau).pow([i])));
    P::generator().into_group().batch_mul(&scalars)
}

pub fn powers<P: AffineRepr>(len: usize) -> Vec<P> {
    powers_of(TAU, len)
}

/// Big-endian, the lowest coefficient first.
pub fn bytes(value: impl Field) -> Vec<u8> {
    value.to_base_prime_field_elements().flat_map(|c| c.into_bigint().to_bytes_be()).collect()
}

fn aztec<P: AffineRepr>(points: &[P]) -> Vec<u8> {
    let coordinates = points.iter().map(|point| point.xy().unwrap_or_default());
    coordinates.flat_map(|(x, y)| [bytes(x), bytes(y)].concat()).collect()
}

fn lines<P: AffineRepr>(points: &[P]) -> Vec<u8> {
    points.iter().flat_map(|&point| (hex::encode(aztec(&[point])) + "\n").into_bytes()).collect()
}

fn with_tau(format: &str, g1: &[u8], g2: &[u8]) -> (i32, Value) {
    let second = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&second, g2).unwrap();
    let path = second.path().display();
    audit(&format!("--format {format} --curve bn128 --encoding aztec --tau-g2 {path}"), g1)
}

#[track_caller]
fn assert_ends(g1: &[G1Affine], g2: &[G2Affine], status: i32, words: &str) {
    let (found, report) = with_tau("raw", &aztec(g1), &aztec(g2));
    assert!(found == status && report["headline"].to_string().contains(words), "{words}: {report}");
}

#[test]
fn a_bare_list_is_verified_against_tau_in_a_second_file() {
    let (mut g1, g2) = (powers::<G1Affine>(20), powers::<G2Affine>(3));
    assert_ends(&g1, &g2[1..2], 0, "its points and powers");
    assert_ends(&g1, &g2, 0, "its points and powers");
    let (status, report) = with_tau("hex", &lines(&g1), &lines(&g2));
    assert!(status == 0 && report["setup"]["not_checked"].to_string().contains("the second file"));

    assert_ends(&g1, &g2[2..], 1, "powers_g1[1] is not tau times");
    assert_ends(&g1[1..], &g2, 1, "do not start with the generator");
    assert_ends(&powers_of(1337, 20), &powers_of(1337, 2), 1, "tau = 1337");
    assert_ends(&g1, &[G2Affine::zero()], 1, "infinity");
    let outside = (1..).find_map(|x| G2Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    assert_ends(&g1, &[outside], 1, "tau_g2 of the second file[0]");
    g1[19] = G1Affine::zero();
    assert_ends(&g1, &g2, 1, "infinity");
    g1.swap(7, 8);
    assert_ends(&g1[..19], &g2, 1, "powers_g1[7]");
}

#[test]
fn a_second_file_without_tau_is_refused() {
    let (g1, g2) = (powers::<G1Affine>(4), powers::<G2Affine>(2));
    assert_ends(&g1, &g2[..1], 2, "no point but the generator");
    assert_ends(&g1, &[G2Affine::new_unchecked(g2[1].y, g2[1].x)], 2, "no point in this encoding");
    assert_eq!(with_tau("raw", &aztec(&g1), &aztec(&g2)[..200]).0, 2);
    let swapped = "--format raw --curve bn254 --group g2 --encoding gnark";
    assert_refused(swapped, &aztec(&g2[1..]), "--encoding aztec");
}

#[test]
fn the_parameters_of_halo2_are_read_on_bls12_381() {
    use ark_bls12_381::{Fr, G1Affine, G2Affine};
    let (tau, root) = (Fr::from(TAU), Fr::get_root_of_unity(8).unwrap());
    let lagrange =
        |j: u64| (tau.pow([8]) - Fr::ONE) / (tau / root.pow([j]) - Fr::ONE) / Fr::from(8);
    let block = G1Affine::generator().into_group().batch_mul(&Vec::from_iter((0..8).map(lagrange)));
    let (mut g1, g2) = ([powers::<G1Affine>(8), block].concat(), powers::<G2Affine>(2));
    for status in [0, 1] {
        for mode in [Compress::No, Compress::Yes] {
            let mut file = 3_u32.to_le_bytes().to_vec();
            g1.iter().for_each(|point| point.serialize_with_mode(&mut file, mode).unwrap());
            g2.iter().for_each(|point| point.serialize_with_mode(&mut file, mode).unwrap());
            let (found, report) = audit("", &file);
            assert!(found == status && report["points"] == 18, "{report}");
            // gnark's powers start with the same bytes.
            assert_refused("", &file[..500], "halo2 on bls12-381, or gnark-srs on bls12-381");
        }
        g1.swap(9, 10);
    }
}

//! The inputs and outputs of Constantine's scalar multiplication vectors.
#![cfg(any(feature = "bls12-377", feature = "bw6-761"))]

use super::read;
use crate::vectors::field;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::Field;
use batch_subgroup::{Element, check, is_member};
use serde_json::{Value, json};

fn coordinate<F: Field>(value: &Value) -> F {
    if value.is_object() { field(&json!([value["c0"], value["c1"]])) } else { field(value) }
}

fn vectors_pass<C: SWCurveConfig>(name: &str)
where
    Affine<C>: Element,
{
    let file: Value = serde_json::from_slice(&read(&format!("constantine/{name}.json"))).unwrap();
    let cases = file["vectors"].as_array().unwrap();
    let points: Vec<Affine<C>> = cases
        .iter()
        .flat_map(|case| [&case["P"], &case["Q"]])
        .map(|point| Affine::new_unchecked(coordinate(&point["x"]), coordinate(&point["y"])))
        .collect();
    assert_eq!((points.len(), check(&points)), (80, Ok(())));
    assert!(points.iter().all(is_member));
}

#[test]
#[cfg(feature = "bw6-761")]
#[ignore = "reads the public files"]
fn bw6_761_g1_passes() {
    vectors_pass::<ark_bw6_761::g1::Config>("tv_BW6_761_scalar_mul_G1_377bit");
}

#[test]
#[cfg(feature = "bw6-761")]
#[ignore = "reads the public files"]
fn bw6_761_g2_passes() {
    vectors_pass::<ark_bw6_761::g2::Config>("tv_BW6_761_scalar_mul_G2_377bit");
}

#[test]
#[cfg(feature = "bls12-377")]
#[ignore = "reads the public files"]
fn bls12_377_g2_passes() {
    vectors_pass::<ark_bls12_377::g2::Config>("tv_BLS12_377_scalar_mul_G2_253bit");
}

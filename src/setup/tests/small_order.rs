//! y² = x³ + 7 over F_43 has 31 points, which is fewer than any level has coefficients.

use super::super::{Ratio, rows};
use super::*;
use crate::batch::{BatchSubgroupCheck, HasProfile};
use alloc::{boxed::Box, vec};
use ark_ec::CurveConfig;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Fp64, MontBackend, MontConfig, MontFp};

#[derive(MontConfig)]
#[modulus = "43"]
#[generator = "3"]
struct Q;

#[derive(MontConfig)]
#[modulus = "31"]
#[generator = "3"]
struct R;

struct Tiny;

impl CurveConfig for Tiny {
    type BaseField = Fp64<MontBackend<Q, 1>>;
    type ScalarField = Fp64<MontBackend<R, 1>>;
    const COFACTOR: &[u64] = &[1];
    const COFACTOR_INV: Self::ScalarField = Field::ONE;
}

impl SWCurveConfig for Tiny {
    type ZeroFlag = ();
    const COEFF_A: Self::BaseField = MontFp!("0");
    const COEFF_B: Self::BaseField = MontFp!("7");
    const GENERATOR: Affine<Self> = Affine::new_unchecked(MontFp!("2"), MontFp!("12"));
}

impl BatchSubgroupCheck for Tiny {}

#[test]
fn rounds_are_repeated_where_r_is_below_the_level() {
    let test = Box::new(|[a, b]: [Affine<Tiny>; 2]| a + a == b);
    let (ratio, mut points) = (Ratio { part: Part::G1, test, context: vec![] }, doublings(4));
    let (mut checker, profile) = (seeded(7).insecure_test_level(4), Affine::<Tiny>::profile());
    let mut passes =
        |points: &[_]| rows::check(&mut checker.settings, &profile, &ratio, points).is_ok();
    assert!(passes(&points));
    points[3] = points[0];
    // Two rounds of four bits miss one time in 256. One of five bits would miss one in 16.
    let misses = (0..2560).filter(|_| passes(&points)).count();
    assert!((1..30).contains(&misses), "{misses}");
}

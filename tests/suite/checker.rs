//! Levels and sources of coins.

use crate::hostile::{order_2, order_3};
use crate::support::{checker, members};
use ark_bls12_381::G1Affine;
use ark_ec::AffineRepr;
use batch_subgroup::{Checker, Element, Error, Method};
use rand_chacha::rand_core::{self, CryptoRng, RngCore};

#[test]
fn the_level_is_a_minimum() {
    let level = |checker: Checker| checker.plan::<G1Affine>(3000).error_bits();
    assert!((128.0..140.0).contains(&level(Checker::new())));
    assert!((32.0..44.0).contains(&level(Checker::new().security_bits(0))));
    assert!((224.0..238.0).contains(&level(Checker::new().security_bits(224))));
    assert_eq!(level(Checker::new().security_bits(225)), f64::INFINITY);
    assert!(level(Checker::new().insecure_test_level(4)) < 10.0);
}

struct Broken;

impl CryptoRng for Broken {}

impl RngCore for Broken {
    fn next_u32(&mut self) -> u32 {
        unreachable!()
    }
    fn next_u64(&mut self) -> u64 {
        unreachable!()
    }
    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!()
    }
    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), rand_core::Error> {
        Err(rand_core::Error::from(std::num::NonZeroU32::MAX))
    }
}

#[test]
fn without_coins_the_tests_are_exact() {
    let mut checker = Checker::from_rng(&mut Broken).insecure_test_level(1);
    assert_eq!(checker.plan::<G1Affine>(3000).error_bits(), f64::INFINITY);
    let mut batch = members::<G1Affine>(40);
    assert_eq!(checker.check(&batch), Ok(()));
    batch[39] = order_3();
    assert!((0..30).all(|_| checker.check(&batch) == Err(Error::NotInSubgroup)));
}

#[test]
fn debug_hides_the_key() {
    assert_eq!(format!("{:?}", checker(1)), format!("{:?}", checker(2)));
}

/// With one checker for all trials, this also fails if a call repeats its coins.
fn misses_as_planned<P: AffineRepr + Element>(torsion: P, mut checker: Checker) {
    const TRIALS: usize = 1500;
    let mut batch = members::<P>(100);
    (batch[5], batch[69]) = ((batch[5] + torsion).into(), (batch[69] - torsion).into());
    let expected = TRIALS as f64 * (-checker.plan::<P>(100).error_bits()).exp2();
    let misses = (0..TRIALS).filter(|_| checker.check(&batch).is_ok()).count() as f64;
    assert!(
        expected > 50.0 && (misses - expected).abs() < 6.0 * expected.sqrt(),
        "{misses} for {expected}"
    );
}

#[test]
fn at_a_low_level_bad_batches_pass_as_often_as_the_plan_says() {
    misses_as_planned(order_3(), checker(3).insecure_test_level(3));
    misses_as_planned(order_2(), checker(4).insecure_test_level(4));
    misses_as_planned(order_2(), Checker::new().insecure_test_level(3));
}

#[test]
#[cfg(all(feature = "bandersnatch", feature = "jubjub"))]
fn so_do_batches_of_miller_values() {
    use ark_ec::twisted_edwards::{Affine, TECurveConfig};
    fn order_2<C: TECurveConfig>() -> Affine<C> {
        Affine::new_unchecked(0.into(), (-1).into())
    }
    let at_3_bits = |seed| checker(seed).insecure_test_level(3);
    misses_as_planned(order_2::<ark_ed_on_bls12_381::EdwardsConfig>(), at_3_bits(5));
    misses_as_planned(order_2::<ark_ed_on_bls12_381_bandersnatch::EdwardsConfig>(), at_3_bits(6));
}

#[test]
fn two_step_has_the_papers_rounds_at_60_bits() {
    fn expect<T: Element>(stages: &str) {
        for len in [32, 1 << 21] {
            let plan =
                Checker::new().method(Method::TwoStep).security_bits(60).plan::<T>(len).to_string();
            assert!(plan.starts_with(&format!("{len} elements -> {stages}")), "{plan}");
        }
    }
    expect::<G1Affine>("Tate filter for [3, 11] -> 5 rounds (m = 2^13,");
    expect::<ark_bls12_377::G1Affine>("60 rounds (m = 2,");
    #[cfg(feature = "bls12-376-strong")]
    expect::<batch_subgroup::curves::bls12_376_strong::G1Affine>(
        "Tate filter for [2, 3] -> 1 round (m = 2^60,",
    );
    #[cfg(feature = "bls12-377-strong")]
    expect::<batch_subgroup::curves::bls12_377_strong::G1Affine>(
        "Tate filter for [2, 3] -> 1 round (m = 2^60,",
    );
}

/// Rounds with wide coefficients would miss this point one time in three.
#[test]
fn the_filter_sees_every_input_of_its_rounds() {
    let mut batch = members::<G1Affine>(20);
    (batch[3], batch[19]) = ((batch[3] + order_3()).into(), (batch[19] - order_3()).into());
    let mut checker = checker(5).method(Method::TwoStep).insecure_test_level(1);
    assert!((0..60).all(|_| checker.check(&batch) == Err(Error::NotInSubgroup)));
}

#[test]
fn the_public_types_can_cross_threads() {
    use batch_subgroup::{LoadError, Profile, find_invalid, validate};
    fn shown_elsewhere(value: impl Send + Sync + std::fmt::Debug) -> String {
        std::thread::scope(|scope| scope.spawn(move || format!("{value:?}")).join().unwrap())
    }
    let (mut checker, bad) = (Checker::new(), [order_3()]);
    let errors: (Error, LoadError) =
        (checker.check(&bad).unwrap_err(), validate(&bad).unwrap_err());
    assert!(shown_elsewhere((errors, find_invalid(&bad))).contains("NotInSubgroup"));
    assert!(shown_elsewhere(checker.stream::<G1Affine>()).contains("pushed: 0"));
    let settings = (checker.plan::<G1Affine>(9), Profile::<G1Affine>::weierstrass(), checker);
    assert!(shown_elsewhere(settings).contains("bits: 128"));
}

//! Coins from a hash of the batch.

use crate::hostile::order_3;
use crate::support::members;
use ark_bls12_381::G1Affine;
use batch_subgroup::{Checker, Error};

#[test]
fn a_deterministic_checker_never_runs_below_128_bits() {
    let level = |checker: Checker| checker.plan::<G1Affine>(3000).error_bits();
    let new = Checker::deterministic;
    assert!((128.0..140.0).contains(&level(new())));
    assert!(level(new().security_bits(40).insecure_test_level(1)) >= 128.0);
    assert!(level(new().insecure_test_level(1).security_bits(40)) >= 128.0);
    assert!(level(new().security_bits(200)) >= 200.0);
}

#[test]
fn a_deterministic_checker_is_right_on_every_path() {
    let mut checker = Checker::deterministic().insecure_test_level(1);
    for bad in (0..20).map(Some).chain([None]) {
        let mut batch = members::<G1Affine>(600);
        bad.into_iter().for_each(|index| batch[index] = order_3());
        let verdict = bad.map_or(Ok(()), |_| Err(Error::NotInSubgroup));
        assert_eq!(checker.check(&batch), verdict);
        assert_eq!(checker.check_assuming_on_curve(&batch), verdict);
        assert_eq!(checker.validate(&batch).is_ok(), bad.is_none());
        assert_eq!(checker.find_invalid(&batch).first().map(|invalid| invalid.index), bad);
        let mut stream = checker.stream();
        assert_eq!(stream.extend_from_slice(&batch).and(stream.finish()), verdict);
    }
}

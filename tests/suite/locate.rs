//! `find_invalid` against a test of each element.

use crate::hostile::{order_2, order_3};
use crate::support::{checker, members, on_each_pool};
use ark_ec::CurveGroup;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::Field;
use batch_subgroup::{BatchSubgroupCheck, Checker, Method, Reason, is_member};

fn one_by_one<C: BatchSubgroupCheck + SWCurveConfig>(batch: &[Affine<C>]) -> Vec<(usize, Reason)> {
    let reason =
        |p: &Affine<C>| if p.is_on_curve() { Reason::NotInSubgroup } else { Reason::NotOnCurve };
    batch.iter().enumerate().filter(|(_, p)| !is_member(*p)).map(|(i, p)| (i, reason(p))).collect()
}

fn matches_the_twin<C: BatchSubgroupCheck + SWCurveConfig>(torsion: Affine<C>, len: usize) {
    let every = |step| Vec::from_iter((0..len).step_by(step));
    let cases = [vec![], vec![len - 1], vec![0, len / 2], every(100), every(2), every(1)];
    for (seed, bad) in (0..).zip(cases) {
        let mut batch = members::<Affine<C>>(len);
        for (&index, error) in bad.iter().zip([torsion, -torsion].iter().cycle()) {
            batch[index] = (batch[index] + error).into_affine();
        }
        for off_curve in [&[][..], &[1, 2, len - 2]] {
            off_curve.iter().for_each(|&index| batch[index].y += C::BaseField::ONE);
            let expected = one_by_one(&batch);
            let run = |mut checker: Checker| {
                let found = checker.find_invalid(&batch);
                assert_eq!(
                    Vec::from_iter(found.iter().map(|bad| (bad.index, bad.reason))),
                    expected
                );
            };
            on_each_pool(|| run(checker(seed)));
            run(Checker::deterministic());
            run(checker(seed).method(Method::Exact));
        }
    }
}

#[test]
fn every_bad_index_is_found_with_its_reason() {
    matches_the_twin(order_3(), 9);
    matches_the_twin(order_3(), 2100);
    matches_the_twin(order_2(), 1000);
    assert_eq!(checker(0).find_invalid::<ark_bls12_381::G1Affine>(&[]), []);
}

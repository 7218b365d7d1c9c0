//! Batches built to make errors cancel, or to hit the special cases of addition.

use crate::support::{checker, is_killed_by_r, members, on_each_pool, rng};
use ark_bls12_377 as bls377;
use ark_bls12_381 as bls381;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, UniformRand};
use batch_subgroup::{BatchSubgroupCheck, Error, Profile, check, is_member};

const CHUNK: usize = 1 << 22;

pub fn order_3() -> bls381::G1Affine {
    Affine::new_unchecked(0.into(), 2.into())
}

pub fn order_2() -> bls377::G1Affine {
    Affine::new_unchecked((-1).into(), 0.into())
}

pub fn non_members<C: SWCurveConfig>(len: usize) -> Vec<Affine<C>> {
    let mut rng = rng(5);
    let points = std::iter::repeat_with(|| {
        Affine::get_point_from_x_unchecked(C::BaseField::rand(&mut rng), false)
    });
    points.flatten().filter(|point| !is_killed_by_r(point)).take(len).collect()
}

fn cancelling_pairs_are_refused<C: BatchSubgroupCheck + SWCurveConfig>(torsion: Affine<C>) {
    assert!(torsion.is_on_curve() && !is_member(&torsion));
    for len in [300, 20_000] {
        let clean = members::<Affine<C>>(len);
        for distance in [1, 64, 256, 1 << 14].into_iter().filter(|distance| *distance < len) {
            let mut batch = clean.clone();
            batch[3] = (batch[3] + torsion).into_affine();
            batch[3 + distance] = (batch[3 + distance] - torsion).into_affine();
            on_each_pool(|| {
                assert_eq!(checker(distance as u64).check(&batch), Err(Error::NotInSubgroup))
            });
        }
        on_each_pool(|| assert_eq!(checker(0).check(&clean), Ok(())));
    }
}

#[test]
fn two_points_whose_torsion_parts_cancel_are_refused() {
    cancelling_pairs_are_refused(order_3());
    cancelling_pairs_are_refused(order_2());
    cancelling_pairs_are_refused(non_members::<bls381::g2::Config>(1)[0]);
    cancelling_pairs_are_refused(non_members::<bls377::g2::Config>(1)[0]);
}

#[test]
fn every_chunk_is_checked() {
    // Mostly identities, which cost no additions.
    let mut batch = vec![bls381::G1Affine::identity(); CHUNK + 9];
    let (p, t, half) = (bls381::G1Affine::generator(), order_3(), batch.len().div_ceil(2));
    assert!(
        checker(0)
            .plan::<bls381::G1Affine>(batch.len())
            .to_string()
            .contains(&format!("chunks of {half}"))
    );
    for places in [&[2, 2 + CHUNK][..], &[2, 2 + half], &[half - 1], &[half], &[CHUNK + 8]] {
        for (&place, point) in places.iter().zip([p + t, p - t]) {
            batch[place] = point.into_affine();
        }
        on_each_pool(|| {
            assert_eq!(checker(1).check_assuming_on_curve(&batch), Err(Error::NotInSubgroup))
        });
        places.iter().for_each(|&place| batch[place] = p);
    }
    assert_eq!(checker(1).check(&batch), Ok(()));
    batch[CHUNK + 7].y += bls381::Fq::ONE;
    assert_eq!(checker(1).check(&batch), Err(Error::NotOnCurve { index: CHUNK + 7 }));
}

fn degenerate_batches<C: BatchSubgroupCheck + SWCurveConfig>() {
    let (p, bad) = (members::<Affine<C>>(1)[0], non_members::<C>(200));
    for len in [0, 1, 2, 9, 200, 7000] {
        let repeat =
            |points: &[Affine<C>]| points.iter().copied().cycle().take(len).collect::<Vec<_>>();
        for valid in [&[Affine::identity()][..], &[p], &[p, -p], &[p, Affine::identity(), p, -p]] {
            assert_eq!(check(&repeat(valid)), Ok(()), "{len}");
        }
        for invalid in [&bad[..], &bad[..1], &[bad[0], -bad[0]]] {
            assert_eq!(check(&repeat(invalid)).is_ok(), len == 0, "{len}");
        }
    }
}

#[test]
fn equal_opposite_and_identity_points_are_ordinary_input() {
    degenerate_batches::<bls381::g1::Config>();
    degenerate_batches::<bls381::g2::Config>();
    degenerate_batches::<bls377::g1::Config>();
    degenerate_batches::<bls377::g2::Config>();
    assert_eq!(check(&[order_2(); 4096]), Err(Error::NotInSubgroup));
    assert_eq!(check(&[order_3(); 6561]), Err(Error::NotInSubgroup));
}

fn isomorphic_point_is_off_the_curve<C: BatchSubgroupCheck + SWCurveConfig>() {
    let mut batch = members::<Affine<C>>(5000);
    for index in [4999, 2049, 0] {
        let p = batch[index];
        batch[index] =
            Affine::new_unchecked(p.x * C::BaseField::from(4), p.y * C::BaseField::from(8));
        assert!(!is_member(&batch[index]));
        on_each_pool(|| assert_eq!(check(&batch), Err(Error::NotOnCurve { index })));
        assert_eq!(
            checker(0).check_with(&Profile::weierstrass(), &batch),
            Err(Error::NotOnCurve { index })
        );
    }
    // Nothing but the equation can tell. Without it the verdict is free, but nothing panics.
    assert!(is_killed_by_r(&batch[0]));
    _ = checker(0).check_assuming_on_curve(&batch);
}

#[test]
fn only_the_curve_equation_refuses_a_member_of_an_isomorphic_curve() {
    isomorphic_point_is_off_the_curve::<bls381::g1::Config>();
    isomorphic_point_is_off_the_curve::<bls381::g2::Config>();
    isomorphic_point_is_off_the_curve::<bls377::g1::Config>();
    isomorphic_point_is_off_the_curve::<bls377::g2::Config>();
}

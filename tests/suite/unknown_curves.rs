//! The profiles that know only a cofactor, on the vectors of curves that have better ones.

use crate::support::{checker, is_killed_by_r, members, rng};
use crate::vectors::{FromCase, cases};
use ark_ec::bls12::{Bls12, Bls12Config, TwistType};
use ark_ec::pairing::PairingOutput;
use ark_ec::twisted_edwards as te;
use ark_ff::UniformRand;
use batch_subgroup::{Error, Profile, check, is_member};

fn gets_the_verdicts<T: FromCase>(group: &str, profile: Profile<T>) {
    let cases = cases::<T>(group);
    let members = cases.iter().filter(|case| case.member).map(|case| case.element);
    let mut batch: Vec<T> = members.cycle().take(2500).collect();
    for case in &cases {
        batch[0] = case.element;
        for len in [1, 2500] {
            assert_eq!(
                checker(1).check_with(&profile, &batch[..len]).is_ok(),
                case.member,
                "{}",
                case.name
            );
        }
    }
}

#[test]
fn a_weierstrass_curve_needs_only_its_cofactor() {
    gets_the_verdicts::<ark_bls12_377::G1Affine>("bls12-377.g1", Profile::weierstrass());
    gets_the_verdicts::<ark_bls12_381::G1Affine>(
        "bls12-381.g1",
        Profile::tuned_weierstrass().with_exact_test(is_killed_by_r),
    );
}

#[test]
#[cfg(feature = "bandersnatch")]
fn an_incomplete_edwards_law_neither_panics_nor_accepts() {
    use ark_ed_on_bls12_381_bandersnatch::EdwardsAffine;
    gets_the_verdicts::<EdwardsAffine>("bandersnatch.g1", Profile::edwards());
    gets_the_verdicts::<EdwardsAffine>("bandersnatch.g1", Profile::tuned_edwards());
    // Half of the curve is a member plus a point at infinity, and adds up to infinity with it.
    let at_infinity = |p: &EdwardsAffine| {
        use ark_ec::twisted_edwards::TECurveConfig;
        use ark_ed_on_bls12_381_bandersnatch::EdwardsConfig as C;
        use ark_ff::Field;
        let s = (C::COEFF_D / C::COEFF_A).sqrt().unwrap();
        EdwardsAffine::new_unchecked(
            (s * C::COEFF_A * p.x).inverse().unwrap(),
            (s * p.y).inverse().unwrap(),
        )
    };
    let member = members::<EdwardsAffine>(1)[0];
    assert!(at_infinity(&member).is_on_curve());
    for len in [2, 3000] {
        let batch = [member, at_infinity(&member)].repeat(len);
        assert_eq!(check(&batch), Err(Error::NotInSubgroup));
        assert_eq!(checker(2).check_with(&Profile::edwards(), &batch), Err(Error::NotInSubgroup));
    }
}

#[test]
fn the_edwards_form_of_bls12_377_is_checked() {
    type Point = te::Affine<ark_bls12_377::g1::Config>;
    let mut batch = members::<Point>(3000);
    assert_eq!(check(&batch), Ok(()));
    let mut rng = rng(3);
    let random = std::iter::repeat_with(|| {
        Point::get_point_from_y_unchecked(UniformRand::rand(&mut rng), true)
    });
    let plus_order_2 = Point::new_unchecked(-batch[0].x, -batch[0].y);
    for bad in
        random.flatten().take(5).chain([plus_order_2, Point::new_unchecked(0.into(), (-1).into())])
    {
        batch[2999] = bad;
        assert_eq!((is_member(&bad), check(&batch)), (false, Err(Error::NotInSubgroup)));
    }
}

/// BLS12-381 under another name, which this crate knows nothing about.
struct Stranger;

impl Bls12Config for Stranger {
    const X: &[u64] = ark_bls12_381::Config::X;
    const X_IS_NEGATIVE: bool = true;
    const TWIST_TYPE: TwistType = TwistType::M;
    type Fp = ark_bls12_381::Fq;
    type Fp2Config = ark_bls12_381::Fq2Config;
    type Fp6Config = ark_bls12_381::Fq6Config;
    type Fp12Config = ark_bls12_381::Fq12Config;
    type G1Config = ark_bls12_381::g1::Config;
    type G2Config = ark_bls12_381::g2::Config;
}

#[test]
fn gt_of_an_unknown_pairing_is_checked() {
    let cases = cases::<PairingOutput<Bls12<Stranger>>>("bls12-381.gt");
    let member = cases.iter().rfind(|case| case.member).unwrap().element;
    for case in &cases {
        assert_eq!(is_member(&case.element), case.member, "{}", case.name);
        let batch = [vec![member; 299], vec![case.element]].concat();
        let verdict = checker(4).security_bits(32).check_assuming_on_curve(&batch);
        assert_eq!(
            (verdict.is_ok(), verdict == Err(Error::NotCyclotomic { index: 299 })),
            (case.member, !case.ambient)
        );
    }
}

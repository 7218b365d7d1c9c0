//! Every point of small curves, through the code that ships.

use crate::support::{checker, is_killed_by_r};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup, twisted_edwards as te};
use ark_ff::{Fp64, MontBackend, MontConfig, MontFp, PrimeField};
use batch_subgroup::{
    BatchSubgroupCheck, Checkable, Error, Method, Profile, find_invalid, is_member,
};

macro_rules! toy_field {
    ($name:ident, $config:ident, $modulus:literal, $generator:literal) => {
        #[derive(MontConfig)]
        #[modulus = $modulus]
        #[generator = $generator]
        pub struct $config;
        pub type $name = Fp64<MontBackend<$config, 1>>;
    };
}

macro_rules! toy_curve {
    ($name:ident over $fq:ty, $fr:ty: a = $a:literal, b = $b:literal, h = $h:literal, ($x:literal, $y:literal)) => {
        toy_curve!($name over $fq, $fr: a = $a, b = $b, h = $h, ($x, $y), bool);
    };
    ($name:ident over $fq:ty, $fr:ty: a = $a:literal, b = $b:literal, h = $h:literal, ($x:literal, $y:literal), $flag:ty) => {
        #[derive(PartialEq, Eq)]
        pub struct $name;
        impl CurveConfig for $name {
            type BaseField = $fq;
            type ScalarField = $fr;
            const COFACTOR: &[u64] = &[$h];
            const COFACTOR_INV: $fr = MontFp!("0"); // Not used.
        }
        impl SWCurveConfig for $name {
            const COEFF_A: $fq = MontFp!($a);
            const COEFF_B: $fq = MontFp!($b);
            const GENERATOR: Affine<Self> = Affine::new_unchecked(MontFp!($x), MontFp!($y));
            type ZeroFlag = $flag;
        }
        impl BatchSubgroupCheck for $name {}
    };
}

toy_field!(F13, F13Config, "13", "2");
toy_field!(F37, F37Config, "37", "2");
toy_field!(F601, F601Config, "601", "7");
toy_field!(F7207, F7207Config, "7207", "3");
toy_field!(F233, F233Config, "233", "3");
toy_curve!(Cofactor3 over F37, F13: a = "0", b = "4", h = 3, ("22", "12"));
toy_curve!(NonCyclic over F7207, F601: a = "0", b = "1", h = 12, ("6366", "4809"));
toy_curve!(ThroughOrigin over F233, F13: a = "1", b = "0", h = 16, ("98", "160"));

pub fn all_points<C: SWCurveConfig<BaseField: PrimeField>>() -> Vec<Affine<C>> {
    let xs = (0..C::BaseField::MODULUS.as_ref()[0]).map(C::BaseField::from);
    let mut points: Vec<_> = xs
        .flat_map(|x| [false, true].map(|y| Affine::get_point_from_x_unchecked(x, y)))
        .flatten()
        .collect();
    points.dedup();
    points.push(Affine::identity());
    points
}

fn matches_the_definition<C: BatchSubgroupCheck + SWCurveConfig<BaseField: PrimeField>>() {
    let (members, others): (Vec<_>, Vec<_>) =
        all_points::<C>().into_iter().partition(is_killed_by_r);
    assert_eq!(members.len() as u64, C::ScalarField::MODULUS.as_ref()[0]);
    assert_eq!(others.len() as u64, members.len() as u64 * (C::COFACTOR[0] - 1));
    assert!(members.contains(&Affine::generator()) && members.iter().all(is_member));
    assert!(!others.iter().any(is_member));

    let (mut checker, mut batch) =
        (checker(0).security_bits(32), members.repeat(2000 / members.len()));
    assert!(checker.plan::<Affine<C>>(batch.len()).error_bits().is_finite());
    assert_eq!(checker.check(&batch), Ok(()));
    for bad in others.iter().step_by(others.len() / 200 + 1) {
        batch[1234] = *bad;
        assert_eq!(checker.check(&batch), Err(Error::NotInSubgroup), "{bad}");
    }
}

#[test]
fn an_empty_impl_matches_the_definition_on_every_point() {
    matches_the_definition::<Cofactor3>();
    matches_the_definition::<NonCyclic>();
    matches_the_definition::<ThroughOrigin>();
}

toy_curve!(HiddenOrigin over F233, F13: a = "1", b = "0", h = 16, ("98", "160"), ());

/// The same coordinates on a curve that differs only in its claims, or in how it stores O.
fn moved<From: SWCurveConfig, To: SWCurveConfig<BaseField = From::BaseField>>(
    point: Affine<From>,
) -> Affine<To> {
    point.xy().map_or(Affine::identity(), |(x, y)| Affine::new_unchecked(x, y))
}

/// Every non-member is refused, by exact tests.
fn gets_exact_tests<True, Other>(points: Vec<Affine<True>>)
where
    True: SWCurveConfig,
    Other: BatchSubgroupCheck + SWCurveConfig<BaseField = True::BaseField>,
{
    let mut batch = vec![moved::<_, Other>(-True::GENERATOR); 400];
    for method in [Method::Auto, Method::TwoStep] {
        let plan = checker(0).method(method).plan::<Affine<Other>>(1 << 20);
        assert_eq!(plan.error_bits(), f64::INFINITY);
    }
    for (seed, point) in points.into_iter().enumerate() {
        let expected = is_killed_by_r(&point);
        batch[99] = moved(point);
        assert_eq!(is_member(&batch[99]), expected, "{point}");
        assert_eq!(checker(seed as u64).check(&batch).is_ok(), expected, "{point}");
        assert_eq!(find_invalid(&batch).is_empty(), expected, "{point}");
    }
}

#[test]
fn a_curve_whose_identity_hides_a_point_gets_exact_tests() {
    let origin = Affine::<ThroughOrigin>::new_unchecked(0.into(), 0.into());
    let mut points = all_points::<ThroughOrigin>();
    assert!(points.contains(&(origin + ThroughOrigin::GENERATOR).into_affine()));
    // As an input, arkworks cannot tell it from the identity.
    points.retain(|point| *point != origin);
    gets_exact_tests::<_, HiddenOrigin>(points);
}

toy_field!(F3, F3Config, "3", "2");
toy_curve!(ClaimsOne over F37, F13: a = "0", b = "4", h = 1, ("22", "12"));
toy_curve!(ClaimsZero over F37, F13: a = "0", b = "4", h = 0, ("22", "12"));
toy_curve!(ClaimsFive over F37, F13: a = "0", b = "4", h = 5, ("22", "12"));
// 3 × 12 lies in Hasse's interval, but 3 divides 12.
toy_curve!(ClaimsAMultiple over F37, F3: a = "0", b = "4", h = 12, ("0", "2"));

#[test]
fn a_cofactor_that_cannot_be_true_is_not_used() {
    gets_exact_tests::<Cofactor3, ClaimsOne>(all_points());
    gets_exact_tests::<Cofactor3, ClaimsZero>(all_points());
    gets_exact_tests::<Cofactor3, ClaimsFive>(all_points());
    assert_eq!(checker(0).plan::<Affine<ClaimsAMultiple>>(1 << 20).error_bits(), f64::INFINITY);

    // Nor is a test that rests on it, like arkworks' own.
    let trusting = Affine::<ClaimsOne>::is_in_correct_subgroup_assuming_on_curve;
    let (profile, order_3) =
        (Profile::weierstrass().with_exact_test(trusting), (0.into(), 2.into()));
    let bad = Affine::new_unchecked(order_3.0, order_3.1);
    assert!(trusting(&bad));
    assert_eq!(checker(0).check_with(&profile, &[bad]), Err(Error::NotInSubgroup));
    assert_eq!(checker(0).check_with(&profile, &[ClaimsOne::GENERATOR]), Ok(()));
}

// The curve is Z/52 × Z/13, so fourteen subgroups have order r. It claims its true cofactor, or
// the index of the subgroup in a part of the curve, as G2 of BW13 does.
toy_field!(F677, F677Config, "677", "2");
toy_curve!(AllTorsion over F677, F13: a = "498", b = "408", h = 52, ("93", "38"));
toy_curve!(ClaimsAnIndex over F677, F13: a = "498", b = "408", h = 4, ("93", "38"), ());

impl te::TECurveConfig for AllTorsion {
    const COEFF_A: F677 = MontFp!("1");
    const COEFF_D: F677 = MontFp!("339");
    const GENERATOR: te::Affine<Self> = te::Affine::new_unchecked(MontFp!("18"), MontFp!("163"));
    type MontCurveConfig = Self;
}

impl te::MontCurveConfig for AllTorsion {
    const COEFF_A: F677 = MontFp!("0"); // Not used.
    const COEFF_B: F677 = MontFp!("0");
    type TECurveConfig = Self;
}

fn has_only_the_multiples_of_its_generator<P: AffineRepr + Checkable>(points: Vec<P>) {
    assert_eq!(points.iter().filter(|point| is_killed_by_r(*point)).count(), 13 * 13);
    let multiples = Vec::from_iter((0..13).map(|k| P::generator().mul_bigint([k]).into_affine()));
    let others = (0..points.len()).filter(|&i| !multiples.contains(&points[i]));
    assert!(find_invalid(&points).iter().map(|invalid| invalid.index).eq(others));
    for point in points {
        assert_eq!(is_member(&point), multiples.contains(&point), "{point}");
        assert_eq!(checker(0).check(&[P::generator(), point]).is_ok(), is_member(&point));
    }
}

#[test]
fn where_all_points_of_order_r_lie_on_the_curve_only_one_subgroup_passes() {
    has_only_the_multiples_of_its_generator(all_points::<AllTorsion>());
    has_only_the_multiples_of_its_generator(all_points::<ClaimsAnIndex>());
    let pairs = (0..677).flat_map(|x| (0..677).map(move |y| (F677::from(x), F677::from(y))));
    let points = pairs.map(|(x, y)| te::Affine::<AllTorsion>::new_unchecked(x, y));
    has_only_the_multiples_of_its_generator(points.filter(te::Affine::is_on_curve).collect());
}

/// The Edwards form of G1 of BLS12-377, which claims to have prime order.
struct FalseEdwards;

impl CurveConfig for FalseEdwards {
    type BaseField = ark_bls12_377::Fq;
    type ScalarField = ark_bls12_377::Fr;
    const COFACTOR: &[u64] = &[1];
    const COFACTOR_INV: ark_bls12_377::Fr = MontFp!("1");
}

impl te::TECurveConfig for FalseEdwards {
    const COEFF_A: Self::BaseField = <TrueEdwards as te::TECurveConfig>::COEFF_A;
    const COEFF_D: Self::BaseField = <TrueEdwards as te::TECurveConfig>::COEFF_D;
    const GENERATOR: te::Affine<Self> = {
        let generator = <TrueEdwards as te::TECurveConfig>::GENERATOR;
        te::Affine::new_unchecked(generator.x, generator.y)
    };
    type MontCurveConfig = Self;
}

impl te::MontCurveConfig for FalseEdwards {
    const COEFF_A: Self::BaseField = <TrueEdwards as te::MontCurveConfig>::COEFF_A;
    const COEFF_B: Self::BaseField = <TrueEdwards as te::MontCurveConfig>::COEFF_B;
    type TECurveConfig = Self;
}

type TrueEdwards = ark_bls12_377::g1::Config;

#[test]
fn nor_is_that_of_an_edwards_curve() {
    let good = te::Affine::<FalseEdwards>::generator();
    let bad = te::Affine::new_unchecked(-good.x, -good.y);
    let profile = Profile::tuned_edwards();
    assert_eq!(checker(0).check_with(&profile, &[good; 20]), Ok(()));
    assert_eq!(checker(0).check_with(&profile, &[good, bad]), Err(Error::NotInSubgroup));
}

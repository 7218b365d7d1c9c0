//! The constants against their conditions, and the verdicts against the vectors.

use super::*;
use crate::curves::{bls12_446, bls24_315, bls24_509, bls48_575, bw13_310, bw19_286};
use ark_ec::scalar_mul::double_and_add_affine;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Zero};

/// k·P, without the endomorphism that arkworks may use on members.
fn times<C: SWCurveConfig>(point: &Affine<C>, k: u128) -> Affine<C> {
    double_and_add_affine(point, [k as u64, (k >> 64) as u64]).into_affine()
}

fn phi<C: TateCurve>(point: &Affine<C>) -> Affine<C> {
    Affine::new_unchecked(point.x * C::DATA.root, point.y)
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    BigUint::from(base).modpow(&exponent.into(), &modulus.into()).try_into().unwrap()
}

/// The base point, after checking that its order is `order`, whose primes are among `primes`.
fn of_order<C: TateCurve>([x, y]: [C::BaseField; 2], order: u128, primes: &[u128]) -> Affine<C> {
    let point = Affine::new_unchecked(x, y);
    assert!(point.is_on_curve() && times(&point, order).is_zero());
    assert!(
        primes.iter().all(|l| !order.is_multiple_of(*l) || !times(&point, order / l).is_zero())
    );
    point
}

/// Checks that the base points generate the cofactor's part of the group, and gives P₂.
fn check_constants<C: TateCurve>(primes: &[u128]) -> Affine<C> {
    let (order, root) = (C::DATA.order(), C::DATA.root);
    let cofactor = C::COFACTOR.iter().rev().fold(BigUint::ZERO, |n, limb| (n << 64_u8) + *limb);
    let q: BigUint = C::BaseField::MODULUS.into();
    assert!(C::COEFF_A.is_zero() && (root.square() + root + C::BaseField::ONE).is_zero());
    assert_eq!(cofactor * 3_u8, BigUint::from(order).pow(2));
    assert!(((q - 1_u8) % order).is_zero());
    let mut rest = order;
    for &l in primes {
        assert!([2, 3, 5, 7].iter().all(|&a| power(a, l, l) == a % l));
        while rest % l == 0 {
            rest /= l;
        }
    }
    assert_eq!(rest, 1);
    match C::DATA.family {
        // The part is Z[ω]/(e₁√−3). A point of order e₂ generates it over Z[ω], unless its
        // multiple of order l is an eigenvector of φ for a prime l that splits.
        Family::Bls { p2: base } => {
            let base = of_order::<C>(base, order, primes);
            for &l in primes.iter().filter(|&l| l % 3 == 1) {
                let point = times(&base, order / l);
                let value = (2..).map(|a| power(a, (l - 1) / 3, l)).find(|&a| a != 1).unwrap();
                assert!([value, l - 1 - value].iter().all(|&k| times(&point, k) != phi(&point)));
            }
            base
        }
        // The two eigenvalues differ modulo every prime but 3, so the points are independent.
        Family::Bw { p1: first, p2: second } => {
            let n = C::DATA.seed.unsigned_abs();
            assert!(C::DATA.seed < 0 && n % 3 == 1 && order % 9 != 0);
            let first = of_order::<C>(first, order / 3, primes);
            let second = of_order::<C>(second, order, primes);
            assert_eq!((times(&first, n), times(&second, n)), (phi(&first), phi(&phi(&second))));
            second
        }
    }
}

/// Both variants, one point at a time and eight at a time.
fn check_verdicts<C: TateCurve>(cases: &[(Affine<C>, bool)]) {
    let (points, expected): (Vec<_>, Vec<_>) =
        cases.iter().copied().filter(|(point, _)| point.is_on_curve()).unzip();
    for test in [TateTest::<C>::new(), TateTest::precomputed()] {
        for (i, (point, member)) in cases.iter().enumerate() {
            assert_eq!(test.is_member(point), *member, "case {i}");
            assert_eq!(TateTest::is_member_by_endomorphism(point), *member, "case {i}");
        }
        assert_eq!(test.verdicts(&points), expected);
    }
    assert_eq!(TateTest::<C>::for_profile().verdicts(&points), expected);
}

fn vectors<C: TateCurve>(json: &str) -> Vec<(Affine<C>, bool)> {
    let number = |value: &serde_json::Value| {
        BigUint::parse_bytes(&value.as_str().unwrap().as_bytes()[2..], 16).unwrap().into()
    };
    let file: serde_json::Value = serde_json::from_str(json).unwrap();
    let cases = file["cases"].as_array().unwrap().iter().filter_map(|case| {
        let point = match case["infinity"].as_bool() {
            Some(true) => Affine::identity(),
            _ => Affine::new_unchecked(number(&case["x"]), number(&case["y"])),
        };
        // These curves store their identity as (0, 0), so that case cannot be expressed.
        let expressible = point.is_zero() == (case["infinity"] == true);
        expressible.then_some((point, case["on_curve"] == true && case["in_subgroup"] == true))
    });
    cases.collect()
}

/// Zeros and poles beside members, and members moved by a point of each prime order.
fn torsion<C: TateCurve>(base: Affine<C>, primes: &[u128]) -> Vec<(Affine<C>, bool)> {
    let mut cases = vec![(C::GENERATOR, true)];
    cases.extend([base, -base, phi(&base), times(&base, 2)].map(|point| (point, false)));
    for l in primes {
        let point = times(&base, C::DATA.order() / l);
        cases.extend([point, phi(&point)].map(|t| ((t + C::GENERATOR).into_affine(), false)));
    }
    cases
}

/// (q − 1)/e₁ has small digits in the seed, also where the window is cheaper.
fn check_exponent<C: TateCurve>() {
    let (f, e) = (&C::BaseField::on_limbs(), C::DATA.order() / 3);
    let q: BigUint = C::BaseField::MODULUS.into();
    let exponent = (q - 1_u8) / e;
    let in_seed = Exponent::in_seed(&exponent, C::DATA.seed.unsigned_abs()).unwrap();
    let x = C::GENERATOR.x;
    for x in [x, x.pow([e as u64, (e >> 64) as u64])] {
        let expected = x.pow(exponent.to_u64_digits()) == C::BaseField::ONE;
        assert_eq!(in_seed.gives_one(f, &f.splat(&x.stored())) & 1 == 1, expected);
    }
}

macro_rules! curve {
    ($test:ident, $config:ty, $name:literal, $primes:expr) => {
        #[test]
        fn $test() {
            let base = check_constants::<$config>(&$primes);
            check_exponent::<$config>();
            check_verdicts(&torsion(base, &$primes));
            let json = include_str!(concat!("../../../tests/vectors/", $name, ".g1.json"));
            check_verdicts(&vectors::<$config>(json));
        }
    };
}

#[cfg(feature = "bls12-381")]
curve!(
    exact_on_bls12_381,
    ark_bls12_381::g1::Config,
    "bls12-381",
    [3, 11, 10177, 859267, 52437899]
);
curve!(exact_on_bls12_446, bls12_446::g1::Config, "bls12-446", [2, 3, 4723927918390451481259]);
curve!(exact_on_bls24_315, bls24_315::g1::Config, "bls24-315", [2, 3, 11, 31]);
curve!(exact_on_bls24_509, bls24_509::g1::Config, "bls24-509", [2, 3, 2447, 5179, 29614111]);
curve!(exact_on_bls48_575, bls48_575::g1::Config, "bls48-575", [3, 1431568037]);
curve!(exact_on_bw13_310, bw13_310::g1::Config, "bw13-310", [3, 1069, 1543]);
curve!(exact_on_bw19_286, bw19_286::g1::Config, "bw19-286", [3, 7057]);

/// The algorithm as printed accepts these points, because 3 divides e₁.
#[test]
fn order_three_is_refused_on_bls24_315() {
    use bls24_315::{Fq, G1Affine, g1::Config};
    let order = Config::DATA.order();
    let Family::Bls { p2: [x, y] } = Config::DATA.family else { panic!("a BLS curve") };
    let base = G1Affine::new_unchecked(x, y);
    let fixed = times(&base, order / 3);
    let other = times(&(base - phi(&base)).into_affine(), order / 9);
    // Together they span all eight points of order 3.
    assert_eq!(fixed.x, Fq::ZERO);
    assert!(times(&other, 3).is_zero() && other.x != Fq::ZERO);
    let shifts = (1..9).map(|i| times(&fixed, i % 3) + times(&other, i / 3));
    let cases: Vec<_> = shifts.map(|t| ((t + Config::GENERATOR).into_affine(), false)).collect();
    check_verdicts(&cases);
}

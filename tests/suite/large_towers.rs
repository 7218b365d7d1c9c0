//! The fields of KSS16, KSS18, BW13 and BW19, and the groups over them.

use crate::pairings::{characteristic, frobenius_is_the_power, has_order, integer};
use crate::support::{checker, is_killed_by_r, rng};
use crate::vectors::{FromCase, cases};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig};
use ark_ff::{AdditiveGroup, Field, One, UniformRand, Zero};
use ark_serialize::{Compress, Validate};
use batch_subgroup::curves::{bw13_310, bw19_286, kss16_330, kss18_348};
use batch_subgroup::{Element, Error, Method, Profile, Reason, is_member};
use num_bigint::{BigInt, BigUint};

#[test]
fn frobenius_maps_are_powers_of_q() {
    frobenius_is_the_power::<kss16_330::Fq16>();
    frobenius_is_the_power::<kss18_348::Fq18>();
    frobenius_is_the_power::<bw13_310::Fq13>();
    frobenius_is_the_power::<bw19_286::Fq19>();
}

#[test]
fn the_twists_have_their_orders() {
    fn twist<C: SWCurveConfig>() {
        has_order::<C>(&characteristic::<C::ScalarField>(), &integer(C::COFACTOR));
    }
    twist::<kss16_330::g2::Config>();
    twist::<kss18_348::g2::Config>();
}

/// Against long multiplication and division by w^k + c₁w + c₀.
fn is_the_field<F: Field>([c0, c1]: [u64; 2]) {
    let (rng, k) = (&mut rng(1), F::extension_degree() as usize);
    let all = |x: &F| Vec::from_iter(x.to_base_prime_field_elements());
    // The greatest coefficients test the lazy reduction.
    let greatest = F::from_base_prime_field_elems(vec![-F::BasePrimeField::ONE; k]).unwrap();
    let values = Vec::from_iter((0..6).map(|_| F::rand(rng)).chain([greatest; 2]));
    for (a, b) in values.iter().zip(&values[1..]) {
        let mut long = vec![F::BasePrimeField::ZERO; 2 * k - 1];
        for (i, x) in all(a).into_iter().enumerate() {
            long[i..].iter_mut().zip(all(b)).for_each(|(sum, y)| *sum += x * y);
        }
        for i in (0..k - 1).rev() {
            let top = long.pop().unwrap();
            long[i] -= top * F::BasePrimeField::from(c0);
            long[i + 1] -= top * F::BasePrimeField::from(c1);
        }
        assert_eq!(all(&(*a * b)), long);
        assert_eq!((*a * b / b, *a + b - b, -*a + a), (*a, *a, F::ZERO));
        assert!([Some(*a), Some(-*a)].contains(&a.square().sqrt()));
        assert_eq!(a.sqrt().is_some(), a.legendre().is_qr());
    }
    assert!(values.iter().any(|a| a.sqrt().is_none()));
    assert_eq!((F::ZERO.sqrt(), F::ZERO.inverse()), (Some(F::ZERO), None));
    for len in [k - 1, k + 1] {
        assert_eq!(F::from_base_prime_field_elems(vec![F::BasePrimeField::ONE; len]), None);
    }
}

#[test]
fn the_odd_extensions_are_fields() {
    is_the_field::<bw13_310::Fq13>([2, 0]);
    is_the_field::<bw19_286::Fq19>([31, 1]);
}

fn has_the_trace_zero_cofactor<G1: SWCurveConfig, G2: SWCurveConfig>()
where
    Affine<G2>: Element,
{
    let (q, r) = (characteristic::<G1::BaseField>(), characteristic::<G1::ScalarField>());
    let (k, base_order) = (G2::BaseField::extension_degree() as u32, integer(G1::COFACTOR) * &r);
    let t: BigInt = &q + 1 - &base_order;
    let (_, trace) =
        (1..k).fold((BigInt::from(2), t.clone()), |(a, b), _| (b.clone(), &t * b - &q * a));
    let cofactor = integer(G2::COFACTOR);
    assert_eq!(q.pow(k) + 1 - trace, base_order * r * &cofactor);
    let residue = G2::ScalarField::from(BigUint::try_from(cofactor).unwrap());
    assert!((residue * <G2 as CurveConfig>::COFACTOR_INV).is_one());

    let rng = &mut rng(2);
    let draw = || Affine::<G2>::get_point_from_x_unchecked(G2::BaseField::rand(rng), false);
    let point = std::iter::repeat_with(draw).flatten().next().unwrap();
    assert!(!is_member(&point));
    for member in [G2::GENERATOR, point.clear_cofactor()] {
        assert!(!member.is_zero() && is_member(&member) && is_killed_by_r(&member));
        let image = Affine::new_unchecked(member.x.frobenius_map(1), member.y.frobenius_map(1));
        assert!((member.mul_bigint(G2::BaseField::characteristic()) - image).is_zero());
    }
}

#[test]
fn g2_without_a_twist_has_its_cofactor() {
    has_the_trace_zero_cofactor::<bw13_310::g1::Config, bw13_310::g2::Config>();
    has_the_trace_zero_cofactor::<bw19_286::g1::Config, bw19_286::g2::Config>();
}

#[test]
fn the_generic_profile_refuses_g1_as_g2_although_it_has_order_r() {
    use bw13_310::{Fq13, G1Affine, G2Affine};
    let (x, y) = G1Affine::generator().xy().unwrap();
    let [x, y] = [x, y].map(Fq13::from_base_prime_field);
    let (g1, g2) = (G2Affine::new_unchecked(x, y), G2Affine::generator());
    let check = |point| checker(0).check_with(&Profile::weierstrass(), &[point]);
    for bad in [g1, (g1 + g2).into()] {
        assert!(is_killed_by_r(&bad));
        assert_eq!(check(bad), Err(Error::NotInSubgroup));
    }
    assert_eq!(check(g2.mul_bigint([12345]).into()), Ok(()));
}

/// Long batches are dear on BW13 and BW19, so only the case `hardest` is put into one.
fn get_the_verdicts<T: FromCase>(group: &str, hardest: &str, method: Method, len: usize) {
    let cases = cases::<T>(group);
    let members = cases.iter().filter(|case| case.member).map(|case| case.element);
    let members = Vec::from_iter(members.cycle().take(len));
    let with = |element: T, len: usize| [&members[..len - 1], &[element]].concat();
    for case in &cases {
        let expected = match (case.ambient, case.member) {
            (false, _) => Err(T::outside(4)),
            (true, false) => Err(Error::NotInSubgroup),
            (true, true) => Ok(()),
        };
        assert_eq!(is_member(&case.element), case.member, "{}", case.name);
        for method in [Method::Exact, Method::TwoStep] {
            let verdict = checker(1).method(method).check(&with(case.element, 5));
            assert_eq!(verdict, expected, "{}, {method:?}", case.name);
        }
    }
    let bad = cases.iter().find(|case| case.name.contains(hardest)).unwrap().element;
    let mut checker = checker(2).method(method);
    assert!(checker.plan::<T>(len).to_string().contains("rounds"));
    assert_eq!(checker.check(&members), Ok(()));
    assert_eq!(checker.check(&with(bad, len)), Err(Error::NotInSubgroup));
}

#[test]
fn the_groups_without_a_twist_get_the_verdicts() {
    get_the_verdicts::<bw13_310::G2Affine>("bw13-310.g2", "plus_order_3_", Method::Auto, 1500);
    get_the_verdicts::<bw19_286::G2Affine>("bw19-286.g2", "plus_order_3_", Method::TwoStep, 40);
    get_the_verdicts::<bw13_310::Gt>("bw13-310.gt", "times_order_13", Method::TwoStep, 100);
    get_the_verdicts::<bw19_286::Gt>("bw19-286.gt", "times_order_17443", Method::TwoStep, 100);
}

/// The vectors as one list: it names the bad ones, and the others survive their bytes.
fn are_located_and_decoded<T: FromCase + PartialEq + ark_serialize::CanonicalDeserialize>(
    group: &str,
) {
    let cases = cases::<T>(group);
    let elements = Vec::from_iter(cases.iter().map(|case| case.element));
    let found = checker(0).find_invalid(&elements);
    let outside = (0..cases.len()).filter(|&i| !cases[i].member);
    assert!(found.iter().map(|invalid| invalid.index).eq(outside), "{group}");
    for case in cases.iter().filter(|case| case.ambient).step_by(2) {
        for compress in [Compress::Yes, Compress::No] {
            let mut bytes = Vec::new();
            case.element.serialize_with_mode(&mut bytes, compress).unwrap();
            assert_eq!(bytes.len(), case.element.serialized_size(compress));
            let expected = case.member.then_some(case.element);
            let ours = match compress {
                Compress::Yes => batch_subgroup::deserialize_compressed::<T>(&bytes[..]),
                Compress::No => batch_subgroup::deserialize_uncompressed::<T>(&bytes[..]),
            };
            assert!(ours.ok() == expected, "{group} {}", case.name);
            assert!(T::deserialize_with_mode(&bytes[..], compress, Validate::Yes).ok() == expected);
        }
    }
    let members = cases.iter().filter(|case| case.member).map(|case| case.element);
    let members = Vec::from_iter(members.cycle().take(20));
    assert_eq!(checker(0).method(Method::TwoStep).check(&members), Ok(()));
}

#[test]
fn each_group_is_located_and_decoded_on_a_small_stack() {
    let all = || {
        are_located_and_decoded::<kss16_330::G2Affine>("kss16-330.g2");
        are_located_and_decoded::<kss16_330::Gt>("kss16-330.gt");
        are_located_and_decoded::<kss18_348::G2Affine>("kss18-348.g2");
        are_located_and_decoded::<kss18_348::Gt>("kss18-348.gt");
        are_located_and_decoded::<bw13_310::G2Affine>("bw13-310.g2");
        are_located_and_decoded::<bw13_310::Gt>("bw13-310.gt");
        are_located_and_decoded::<bw19_286::G2Affine>("bw19-286.g2");
        are_located_and_decoded::<bw19_286::Gt>("bw19-286.gt");
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(all).unwrap().join().unwrap();
}

#[test]
fn an_unreduced_coefficient_is_out_of_range() {
    use ark_ff::{BigInteger, PrimeField};
    use bw13_310::{Fq, Fq13, G2Affine, Gt};
    let spoil = |x: Fq13| {
        let mut all = Vec::from_iter(x.to_base_prime_field_elements());
        all[12].0.add_with_carry(&Fq::MODULUS);
        Fq13::from_base_prime_field_elems(all).unwrap()
    };
    let generator = G2Affine::generator();
    let point = G2Affine::new_unchecked(spoil(generator.x), generator.y);
    assert_eq!(checker(0).check(&[generator, point]), Err(Error::NotOnCurve { index: 1 }));
    assert_eq!(checker(0).find_invalid(&[point])[0].reason, Reason::OutOfRange);
    assert_eq!(checker(0).find_invalid(&[Gt(spoil(Fq13::ONE))])[0].reason, Reason::OutOfRange);
}

//! The curves that this crate defines itself, against the formulas of their family.

use crate::support::is_killed_by_r;
use ark_ec::bls12::{Bls12, Bls12Config};
use ark_ec::pairing::Pairing;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{Field, Fp2, Fp6, Fp12, One, PrimeField, UniformRand, Zero};
use ark_std::test_rng;
use num_bigint::{BigInt, BigUint};

pub fn integer(limbs: &[u64]) -> BigInt {
    limbs.iter().rev().fold(BigInt::zero(), |sum, &limb| (sum << 64) + limb)
}

pub fn characteristic<F: Field>() -> BigInt {
    integer(F::characteristic())
}

fn seed<C: Bls12Config>() -> BigInt {
    if C::X_IS_NEGATIVE { -integer(C::X) } else { integer(C::X) }
}

fn is_bilinear_and_non_degenerate<E: Pairing>() {
    let rng = &mut test_rng();
    let (a, b) = (E::ScalarField::rand(rng), E::ScalarField::rand(rng));
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    let base = E::pairing(p, q);
    assert!(!base.0.is_one());
    assert!(base.0.pow(E::ScalarField::MODULUS).is_one());
    assert_eq!(E::pairing(p * a, q * b), base * (a * b));
    let (g1, g2) = ([p, p, E::G1Affine::zero(), p], [q, E::G2Affine::zero(), q, q]);
    assert_eq!(E::multi_pairing(g1, g2), base + base);
}

pub fn frobenius_is_the_power<F: Field>() {
    let x = F::rand(&mut test_rng());
    let mut power = x;
    for i in 0..=F::extension_degree() as usize {
        assert_eq!(x.frobenius_map(i), power, "power {i}");
        power = power.pow(F::characteristic());
    }
}

pub fn has_order<C: SWCurveConfig>(r: &BigInt, cofactor: &BigInt) {
    assert_eq!(&characteristic::<C::ScalarField>(), r);
    assert_eq!(&integer(C::COFACTOR), cofactor);
    let residue = C::ScalarField::from(BigUint::try_from(cofactor).unwrap());
    assert!((residue * C::COFACTOR_INV).is_one());

    let generator = C::GENERATOR;
    assert!(!generator.is_zero() && generator.is_on_curve() && is_killed_by_r(&generator));
    assert!(generator.is_in_correct_subgroup_assuming_on_curve());

    let rng = &mut test_rng();
    let draw = || Affine::<C>::get_point_from_x_unchecked(C::BaseField::rand(rng), false);
    let point = std::iter::repeat_with(draw).flatten().next().unwrap();
    assert_eq!(point.is_in_correct_subgroup_assuming_on_curve(), cofactor.is_one());
    assert!(is_killed_by_r(&point.mul_by_cofactor_to_group().into_affine()));
    assert!(is_killed_by_r(&point.clear_cofactor()) && !point.clear_cofactor().is_zero());
}

fn follows_from_the_seed<C: Bls12Config>() {
    let z = seed::<C>();
    let at_seed = |terms: &[i32]| terms.iter().fold(BigInt::zero(), |sum, &c| sum * &z + c);
    let r = at_seed(&[1, 0, -1, 0, 1]);
    let g1_cofactor = at_seed(&[1, -2, 1]) / 3;
    assert_eq!(characteristic::<C::Fp>(), &g1_cofactor * &r + &z);
    has_order::<C::G1Config>(&r, &g1_cofactor);
    // The test (z, −1) passes just the elements that q − z kills, so that must share only r with
    // the orders of the twist and of the cyclotomic subgroup.
    let q = characteristic::<C::Fp>();
    for order in [integer(C::G2Config::COFACTOR) * &r, q.pow(4) - q.pow(2) + 1] {
        assert_eq!(num_integer::gcd(&q - &z, order), r);
    }
    has_order::<C::G2Config>(&r, &(at_seed(&[1, -4, 5, 0, -4, 6, -4, -4, 13]) / 9));
}

#[cfg(any(feature = "bls12-376-strong", feature = "bls12-377-strong"))]
fn embeds_a_cycle<C: Bls12Config, Embedded: SWCurveConfig, Dual: SWCurveConfig>() {
    let z = seed::<C>();
    let (r, dual_r) = (z.pow(4) - z.pow(2) + 1, z.pow(4) - z.pow(2) * 3 + 3);
    assert_eq!(characteristic::<Embedded::BaseField>(), r);
    assert_eq!(characteristic::<Dual::BaseField>(), dual_r);
    has_order::<Embedded>(&dual_r, &BigInt::one());
    has_order::<Dual>(&r, &BigInt::one());
}

#[cfg(any(feature = "bls12-376-strong", feature = "bls12-377-strong"))]
fn glv_agrees_on_members<C: ark_ec::scalar_mul::glv::GLVConfig>() {
    let (rng, one) = (&mut test_rng(), C::ScalarField::one());
    let member = (C::GENERATOR * C::ScalarField::rand(rng)).into_affine();
    assert_eq!(C::endomorphism_affine(&member), member * C::LAMBDA);
    let edges = [C::ScalarField::zero(), one, -one, C::LAMBDA, -C::LAMBDA, C::LAMBDA + one];
    for k in edges.into_iter().chain((0..20).map(|_| C::ScalarField::rand(rng))) {
        let ((_, k1), (_, k2)) = C::scalar_decomposition(k);
        assert!(k1.max(k2) < C::ScalarField::from(2).pow([128]));
        for point in [member, Affine::identity()] {
            let expected = ark_ec::scalar_mul::double_and_add_affine(&point, k.into_bigint());
            assert_eq!(C::glv_mul_projective(point.into_group(), k), expected);
            assert_eq!(C::glv_mul_affine(point, k), expected);
        }
    }

    // The operators reduce nothing modulo r.
    let draw = || Affine::<C>::get_point_from_x_unchecked(C::BaseField::rand(rng), false);
    let outside = std::iter::repeat_with(draw).flatten().next().unwrap();
    let expected = ark_ec::scalar_mul::double_and_add_affine(&outside, (-one).into_bigint());
    assert_eq!((outside * -one, outside.into_group() * -one), (expected, expected));
    assert!(!(expected + outside).is_zero());
}

#[test]
fn the_bls12_curves_of_arkworks_follow_from_their_seeds() {
    follows_from_the_seed::<ark_bls12_381::Config>();
    follows_from_the_seed::<ark_bls12_377::Config>();
}

macro_rules! bls12 {
    ($feature:literal, $curve:ident $(, $embedded:ident, $dual:ident)?) => {
        #[cfg(feature = $feature)]
        mod $curve {
            use super::*;
            use batch_subgroup::curves::$curve::*;

            #[test]
            fn pairing_is_bilinear_and_non_degenerate() {
                is_bilinear_and_non_degenerate::<Bls12<Config>>();
            }

            #[test]
            fn frobenius_maps_are_powers_of_q() {
                frobenius_is_the_power::<Fp2<Fq2Config>>();
                frobenius_is_the_power::<Fp6<Fq6Config>>();
                frobenius_is_the_power::<Fp12<Fq12Config>>();
            }

            #[test]
            fn orders_follow_from_the_seed() {
                follows_from_the_seed::<Config>();
            }

            $(#[test]
            fn embedded_curves_form_a_cycle() {
                embeds_a_cycle::<Config, $embedded::Config, $dual::Config>();
            }

            #[test]
            fn glv_multiplies_members() {
                glv_agrees_on_members::<g1::Config>();
                glv_agrees_on_members::<g2::Config>();
            })?
        }
    };
}

bls12!("bls12-376-strong", bls12_376_strong, embedded, embedded_dual);
bls12!("bls12-377-strong", bls12_377_strong, embedded, embedded_dual);
bls12!("research-curves", bls12_379);
bls12!("research-curves", bls12_380);
bls12!("research-curves", bls12_383);
bls12!("research-curves", bls12_446);
bls12!("research-curves", bls12_461);
bls12!("research-curves", bls12_461_gt_strong);

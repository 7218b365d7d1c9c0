use ark_ec::{AffineRepr, CurveGroup};
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, EdwardsProjective, Fq, Fr};
use ark_ff::{AdditiveGroup, BigInteger, Field as _, PrimeField as _, UniformRand};
use ark_std::test_rng;

use super::models::{Montgomery, ShortWeierstrass, XOnly, check_psi};
use super::msm::{self, Glv};
use super::{LAMBDA, circuit, discriminants, integer, modulus};
use crate::arithmetic::{Field, Point, PrimeField};

fn scalars() -> Vec<Fr> {
    let mut rng = test_rng();
    [Fr::ONE, -Fr::ONE, LAMBDA].into_iter().chain((0..5).map(|_| Fr::rand(&mut rng))).collect()
}

#[test]
fn psi_multiplies_by_lambda_in_every_model() {
    assert_eq!(LAMBDA.square(), -Fr::from(2));
    for k in scalars() {
        assert_eq!(check_psi(k).map(|(holds, _)| holds), [true; 3]);
    }
}

#[test]
fn the_three_models_are_one_group() {
    let fq = PrimeField::new(&modulus::<Fq>());
    let (short, montgomery) = (ShortWeierstrass::new(fq), Montgomery::new(fq));
    assert_eq!(short.generator.y.square(), short.curve.y_squared(short.generator.x));
    // Montgomery's (0, 0) is the point (−44800, 0) that ψ kills.
    let (shift, one) = (fq.element(&44800.into()), fq.small(1));
    assert_eq!(short.psi(Point { x: -shift, y: fq.small(0) }), None);
    for k in scalars() {
        let ours = montgomery.ladder(montgomery.generator, &integer(k));
        let x = short.curve.mul(short.generator, &integer(k)).unwrap().x;
        assert_eq!(ours, XOnly((x + shift) * montgomery.a, shift.times(-3)));
        let y = fq.element(&integer((EdwardsAffine::generator() * k).into_affine().y));
        assert_eq!(ours, XOnly(one + y, one - y));
    }
    assert_eq!(montgomery.ladder(montgomery.generator, &modulus::<Fr>()), XOnly(one, fq.small(0)));
}

#[test]
fn halves_are_short_and_add_up() {
    let glv = Glv::new();
    for k in scalars() {
        let [first, second] = glv.halves(k);
        assert!(first.bits() <= 127 && second.bits() <= 127);
        assert_eq!((first + second * integer(LAMBDA) - integer(k)) % modulus::<Fr>(), 0.into());
    }
}

#[test]
fn both_msms_agree_with_one_product_at_a_time() {
    let (glv, mut rng) = (Glv::new(), test_rng());
    let mut points: Vec<_> = (0..70).map(|_| EdwardsAffine::rand(&mut rng)).collect();
    let mut scalars: Vec<_> = (0..62).map(|_| Fr::rand(&mut rng)).chain(scalars()).collect();
    (points[1], points[3], scalars[4]) = (EdwardsAffine::zero(), -points[2], Fr::ZERO);
    for len in [0, 1, 2, 5, 70] {
        let (points, scalars) = (&points[..len], &scalars[..len]);
        let slow: EdwardsProjective = points.iter().zip(scalars).map(|(p, k)| *p * k).sum();
        // Projective equality would accept (0 : 0 : 0).
        assert_eq!(msm::plain(points, scalars).into_affine(), slow.into_affine());
        assert_eq!(glv.msm(points, scalars).into_affine(), slow.into_affine());
    }
}

#[test]
fn the_circuit_has_3325_constraints_and_accepts_only_the_product() {
    let mut rng = test_rng();
    let (point, scalar) = (EdwardsAffine::rand(&mut rng), Fr::rand(&mut rng));
    let (bits, product) = (scalar.into_bigint().to_bits_le(), (point * scalar).into_affine());
    let circuit = circuit::multiplication(point, &bits, product).unwrap();
    assert_eq!((circuit.constraints, circuit.is_satisfied), (3325, true));
    assert!(!circuit::multiplication(point, &bits, -product).unwrap().is_satisfied);
}

#[test]
fn the_search_gives_table_2_and_one_more_discriminant() {
    let table = discriminants::table();
    let (absent, listed): (Vec<_>, Vec<_>) =
        table.body().iter().partition(|row| row[1].contains("absent"));
    assert_eq!(absent.iter().map(|row| &row[0]).collect::<Vec<_>>(), ["-187", "-187"]);
    let printed = discriminants::PRINTED.iter().flat_map(|(_, bits)| *bits);
    let expected: Vec<_> = printed.map(|bits| format!("{bits} [{bits}]")).collect();
    assert_eq!(listed.iter().map(|row| row[1].clone()).collect::<Vec<_>>(), expected);
    assert!(crate::cm::orders(&modulus::<Fq>(), 8).contains(&(modulus::<Fr>() * 4)));
}

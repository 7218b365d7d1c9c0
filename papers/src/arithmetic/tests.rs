use ark_bls12_377::{Fq, Fq12};
use ark_ff::{Field as _, PrimeField as _, UniformRand};
use ark_std::test_rng;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::{Counts, Extension, Field, Fp, PrimeField, count, sqrt};

fn bls12_377() -> &'static PrimeField {
    PrimeField::new(&BigUint::from(Fq::MODULUS).into())
}

#[test]
fn the_prime_field_agrees_with_integers() {
    // The first fills a limb, and the last leaves just the spare bit.
    let power = |bits: u32| BigInt::from(1) << bits;
    for q in [power(64) - 59, power(521) - 1, power(127) - 1] {
        let field = PrimeField::new(&q);
        let mut values = [0, 1, -1, 2, -256].map(|n| field.small(n)).to_vec();
        values.extend([field.element(&(&q / 2)), field.random(&mut test_rng())]);
        assert_eq!(values[4].value(), &q - 256);
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (*a, *b))) {
            assert_eq!((a + b).value(), (a.value() + b.value()) % &q);
            assert_eq!((a - b).value(), (a.value() - b.value()).mod_floor(&q));
            assert_eq!((a * b).value(), a.value() * b.value() % &q);
            assert!(b.is_zero() || a * b * b.inverse() == a);
        }
    }
}

#[test]
fn the_tower_agrees_with_arkworks() {
    let field = bls12_377();
    let i = Extension::<_, 2>::adjoin(field.small(-5)).unwrap();
    let w = Extension::<_, 2>::adjoin(Extension::<_, 3>::adjoin(i).unwrap()).unwrap();
    let ours = |x: Fq12| {
        let mut coefficients = x.to_base_prime_field_elements();
        w.map(&mut |_| field.element(&BigUint::from(coefficients.next().unwrap()).into()))
    };
    let mut rng = test_rng();
    let [a, b] = [(); 2].map(|()| Fq12::rand(&mut rng));
    assert_eq!(ours(a) * ours(b), ours(a * b));
    assert_eq!(ours(a).square(), ours(a.square()));
    assert_eq!(ours(a).inverse(), ours(a.inverse().unwrap()));
    assert_eq!(ours(a).frobenius(), ours(a.frobenius_map(1)));
    assert_eq!(ours(a).conjugate(), ours(a.frobenius_map(6)));
}

#[test]
fn only_a_nonresidue_makes_a_field_and_only_a_square_has_a_root() {
    let (field, mut rng) = (bls12_377(), test_rng());
    let x = field.random(&mut rng);
    assert!(Extension::<_, 2>::adjoin(x.square()).is_none());
    assert!(Extension::<_, 3>::adjoin(x.square() * x).is_none());
    assert!([Some(x), Some(-x)].contains(&sqrt(x.square(), &mut rng)));
    assert_eq!(sqrt(x.square().times(-5), &mut rng), None);
}

#[test]
fn only_zero_and_small_constants_are_free() {
    let field = bls12_377();
    let x = field.random(&mut test_rng());
    let products = |y: Fp| count(|| x * y).products;
    assert_eq!([0, 1, -5].map(|n| products(field.small(n))), [0; 3]);
    assert_eq!(products(field.element(&1.into())), 1);
    assert_eq!(products(field.small(2).pow(&100.into())), 1);
    let expected = Counts { products: 1, squarings: 1, additions: 2, inversions: 1 };
    assert_eq!(count(|| (x.square() + x) * x.inverse() - x), expected);
}

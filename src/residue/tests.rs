use super::{PowerSymbol, Symbol, legendre};
use crate::testing::{edge_values, rng};
use ark_ff::PrimeField;
use num_bigint::BigUint;

fn by_exponentiation<F: PrimeField>(x: &F, n: u64) -> Symbol {
    match x.pow(((Into::<BigUint>::into(F::MODULUS) - 1_u8) / n).to_u64_digits()) {
        power if power.is_zero() => Symbol::Zero,
        power if power.is_one() => Symbol::Residue,
        _ => Symbol::NonResidue,
    }
}

fn symbols_match<F: PrimeField>(orders: &[u64]) {
    let mut rng = rng(3);
    for x in edge_values::<F>().into_iter().chain((0..200).map(|_| F::rand(&mut rng))) {
        assert_eq!(legendre(&x), by_exponentiation(&x, 2), "{x}");
        for &n in orders {
            let power = PowerSymbol::new(n).unwrap();
            assert_eq!(power.symbol(&x), by_exponentiation(&x, n), "{x}, {n}");
            assert_eq!(power.symbol(&x.pow([n])) == Symbol::Residue, !x.is_zero());
        }
    }
}

#[test]
fn symbols_match_plain_exponentiation() {
    symbols_match::<ark_bls12_381::Fq>(&[1, 2, 3, 11, 10177]);
    symbols_match::<ark_bls12_377::Fq>(&[7, 1 << 46]);
    symbols_match::<ark_bls12_381::Fr>(&[8]);
}

#[test]
fn an_order_that_does_not_divide_q_minus_1_is_refused() {
    assert!(
        [0, 4, 5, u64::MAX].iter().all(|&n| PowerSymbol::<ark_bls12_381::Fq>::new(n).is_none())
    );
}

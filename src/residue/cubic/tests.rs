use super::eisenstein::{Eisenstein, Long};
use super::int::Int;
use super::*;
use crate::testing::{edge_values, rng};
use alloc::vec::Vec;

use ark_std::rand::Rng;
use num_bigint::BigUint;

macro_rules! on_each_field {
    ($test:ident) => {
        #[cfg(feature = "bls12-381")]
        $test::<ark_bls12_381::Fq>();
        #[cfg(feature = "bls12-376-strong")]
        $test::<crate::curves::bls12_376_strong::Fq>();
        #[cfg(feature = "bls12-377-strong")]
        $test::<crate::curves::bls12_377_strong::Fq>();
    };
}

/// −a/b for π = a + bω, worked out in the field.
fn omega<F: CubicField>() -> F {
    let z = F::from(F::SEED);
    let a = (F::ONE - z) * (z.square().double() - F::ONE) / F::from(3);
    -a.double() / (a + z + F::ONE)
}

/// The non-zero values, each with its exponent by the definition.
fn with_exponents<F: CubicField>(values: Vec<F>) -> impl Iterator<Item = (F, u32)> {
    let third = (BigUint::from(F::MODULUS) / 3_u8).to_u64_digits();
    let roots = [F::ONE, omega(), omega::<F>().square()];
    values.into_iter().filter(|x| !x.is_zero()).map(move |x| {
        let power = x.pow(&third);
        (x, roots.iter().position(|root| *root == power).unwrap() as u32)
    })
}

fn assert_euclid_answers<F: CubicField>(values: Vec<F>) {
    for (x, e) in with_exponents(values) {
        assert_eq!(exponent_by_euclid(&x, Limits::DEFAULT), HAS_IEEE_DOUBLES.then_some(e), "{x}");
        assert_eq!(cubic(&x), if e == 0 { Symbol::Residue } else { Symbol::NonResidue });
    }
}

#[test]
fn random_and_edge_values_match_exponentiation() {
    fn test<F: CubicField>() {
        let mut rng = rng(1);
        assert_euclid_answers((0..2000).map(|_| F::rand(&mut rng)).chain(edge_values()).collect());
        assert_eq!(cubic(&F::ZERO), Symbol::Zero);
    }
    on_each_field!(test);
}

#[test]
fn small_integers_and_powers_match_exponentiation() {
    fn test<F: CubicField>() {
        assert_euclid_answers((-200..=200).map(F::from).collect());
        for base in [F::from(2), F::from(3), F::ONE - omega::<F>()] {
            assert_euclid_answers((0..500).map(|n| base.pow([n])).collect());
        }
    }
    on_each_field!(test);
}

#[test]
fn small_eisenstein_integers_and_ratios_match_exponentiation() {
    fn test<F: CubicField>() {
        let (omega, mut rng) = (omega::<F>(), rng(2));
        let grid = (-9..=9).flat_map(|a| (-9..=9).map(move |b| F::from(a) + F::from(b) * omega));
        assert_euclid_answers(grid.collect());
        // Mixed lengths put a huge quotient at every depth.
        let mut short = || {
            let shift = rng.gen_range(0..127);
            let mut coordinate = || F::from(rng.gen_range(i128::MIN..=i128::MAX) >> shift);
            coordinate() + coordinate() * omega
        };
        let ratios = (0..1000).flat_map(|_| {
            let (top, bottom) = (short(), short());
            [top, top * bottom.inverse().unwrap_or(F::ONE)]
        });
        assert_euclid_answers(ratios.collect());
    }
    on_each_field!(test);
}

#[test]
fn exponentiation_answers_at_either_limit() {
    fn test<F: CubicField>() {
        let mut rng = rng(3);
        for (x, e) in with_exponents((0..30).map(|_| F::rand(&mut rng)).collect()) {
            for (passes, steps) in [(0, 320), (3, 320), (20, 0), (20, 60)] {
                assert_eq!(exponent_by_euclid(&x, Limits { passes, steps }), None);
                assert_eq!(exponent(&x, Limits { passes, steps }), e);
            }
        }
    }
    on_each_field!(test);
}

#[test]
fn a_common_factor_gives_no_answer() {
    for shift in [1, 40, 100] {
        let multiple = |n: i128| -> Long { Eisenstein(Int::new(n << shift), Int::ZERO) };
        assert_eq!(euclid::symbol_exponent(multiple(5), multiple(7), Limits::DEFAULT), None);
    }
}

/// Operands at the very ends of three limbs are longer than any π, and their remainders can be too.
#[test]
fn an_overflow_gives_no_answer() {
    let mut rng = rng(4);
    let mut extreme = || {
        let top = rng.gen_range(0x7000_0000_0000_0000..=i64::MAX) ^ -i64::from(rng.r#gen::<bool>());
        Int([rng.r#gen(), rng.r#gen(), top as u64])
    };
    let pairs: Vec<[Long; 2]> =
        (0..200).map(|_| [(); 2].map(|()| Eisenstein(extreme(), extreme()))).collect();
    let (one, mut overflows) = (Eisenstein(1, 0), 0);
    for [a, b] in pairs {
        let sum = a.mul_word(one).unwrap().add(b.mul_word(one).unwrap()).narrowed();
        let fits = |a: Int<3>, b: Int<3>| a.is_negative() != b.is_negative();
        assert_eq!(sum.is_some(), fits(a.0, b.0) && fits(a.1, b.1));
        overflows += usize::from(sum.is_none());
        assert_eq!(a.mul_word(Eisenstein(1 << 60, 0)), None);
        assert_eq!(a.mul_word(one).unwrap().shifted_from(b, 60), None);
    }
    assert!(overflows > 100);
}

//! The tower Fq\[c\]/(c²⁴ − 13), in steps of degree 2, 2, 2 and 3.
//!
//! q ≡ 1 mod 24, so Frobenius multiplies c by γ = 13^((q − 1)/24), which lies in Fq.

use super::Fq;
use crate::curves::family::const_field::powers;
use ark_ff::{
    AdditiveGroup, CubicExtConfig, CubicExtField, Field, QuadExtConfig, QuadExtField,
    SqrtPrecomputation,
};

const GAMMA: Fq =
    element!("0x4854ebf5faa94b293e2363a80d6a10bafad3a6215e415bc475fc109bd91a74461672fb81f212d3f");

/// A step whose generator is c^`$exponent`.
macro_rules! quadratic_step {
    ($field:ident, $config:ident over $base:ident, degree: $degree:literal, c ^ $exponent:literal, square: $square:expr) => {
        #[doc = concat!("The quadratic extension of [`", stringify!($base), "`].")]
        pub type $field = QuadExtField<$config>;
        #[doc = concat!("The parameters of [`", stringify!($field), "`].")]
        #[derive(Clone, Copy, Debug)]
        pub struct $config;

        impl QuadExtConfig for $config {
            type BasePrimeField = Fq;
            type BaseField = $base;
            type FrobCoeff = Fq;
            const DEGREE_OVER_BASE_PRIME_FIELD: usize = $degree;
            const NONRESIDUE: $base = $square;
            const FROBENIUS_COEFF_C1: &[Fq] = &powers::<_, 5, $degree>(GAMMA, $exponent);

            fn mul_base_field_by_frob_coeff(x: &mut $base, power: usize) {
                *x = x.mul_by_base_prime_field(&Self::FROBENIUS_COEFF_C1[power % $degree]);
            }
        }
    };
}

quadratic_step!(Fq2, Fq2Config over Fq, degree: 2, c ^ 12, square: element!("13"));
quadratic_step!(Fq4, Fq4Config over Fq2, degree: 4, c ^ 6, square: Fq2::new(Fq::ZERO, Fq::ONE));
quadratic_step!(Fq8, Fq8Config over Fq4, degree: 8, c ^ 3, square: Fq4::new(Fq2::ZERO, Fq2::ONE));

/// The cubic extension of [`Fq8`].
pub type Fq24 = CubicExtField<Fq24Config>;
/// The parameters of [`Fq24`].
#[derive(Clone, Copy, Debug)]
pub struct Fq24Config;

impl CubicExtConfig for Fq24Config {
    type BasePrimeField = Fq;
    type BaseField = Fq8;
    type FrobCoeff = Fq;
    const SQRT_PRECOMP: Option<SqrtPrecomputation<Fq24>> = None;
    const DEGREE_OVER_BASE_PRIME_FIELD: usize = 24;
    const NONRESIDUE: Fq8 = Fq8::new(Fq4::ZERO, Fq4::ONE);
    const FROBENIUS_COEFF_C1: &[Fq] = &powers::<_, 5, 24>(GAMMA, 1);
    const FROBENIUS_COEFF_C2: &[Fq] = &powers::<_, 5, 24>(GAMMA, 2);

    fn mul_base_field_by_frob_coeff(c1: &mut Fq8, c2: &mut Fq8, power: usize) {
        *c1 = c1.mul_by_base_prime_field(&Self::FROBENIUS_COEFF_C1[power % 24]);
        *c2 = c2.mul_by_base_prime_field(&Self::FROBENIUS_COEFF_C2[power % 24]);
    }
}

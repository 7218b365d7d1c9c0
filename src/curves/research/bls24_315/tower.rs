//! The tower Fq\[c\]/(c²⁴ − 13), in steps of degree 2, 2, 2 and 3.
//!
//! q ≡ 1 mod 24, so Frobenius multiplies c by γ = 13^((q − 1)/24), which lies in Fq.

use super::Fq;
use crate::curves::family::const_field::powers;
use ark_ff::{
    AdditiveGroup, CubicExtConfig, CubicExtField, Field, QuadExtConfig, QuadExtField,
    SqrtPrecomputation,
};
use core::marker::PhantomData;

const GAMMA: Fq =
    element!("0x4854ebf5faa94b293e2363a80d6a10bafad3a6215e415bc475fc109bd91a74461672fb81f212d3f");

/// The quadratic extension of [`Fq`].
pub type Fq2 = QuadExtField<Fq2Config>;
/// The quadratic extension of [`Fq2`].
pub type Fq4 = QuadExtField<Fq4Config>;
/// The quadratic extension of [`Fq4`].
pub type Fq8 = QuadExtField<Fq8Config>;

/// The parameters of [`Fq2`].
pub type Fq2Config = Step<Fq, 2>;
/// The parameters of [`Fq4`].
pub type Fq4Config = Step<Fq2, 4>;
/// The parameters of [`Fq8`].
pub type Fq8Config = Step<Fq4, 8>;

/// A field of the tower below a quadratic step.
trait Floor: Field<BasePrimeField = Fq> {
    /// The power of c that generates it. For Fq that is c²⁴.
    const GENERATOR: Self;
}

impl Floor for Fq {
    const GENERATOR: Self = element!("13");
}

impl<C: QuadExtConfig<BasePrimeField = Fq>> Floor for QuadExtField<C> {
    const GENERATOR: Self = Self::new(C::BaseField::ZERO, C::BaseField::ONE);
}

/// Adjoins c^(24/`DEGREE`) to `F`, which gives that degree over Fq.
#[derive(Clone, Copy, Debug)]
#[allow(unnameable_types, reason = "each step has an alias")]
pub struct Step<F, const DEGREE: usize>(PhantomData<F>);

impl<F: Floor, const DEGREE: usize> QuadExtConfig for Step<F, DEGREE> {
    type BasePrimeField = Fq;
    type BaseField = F;
    type FrobCoeff = Fq;
    const DEGREE_OVER_BASE_PRIME_FIELD: usize = DEGREE;
    const NONRESIDUE: F = F::GENERATOR;
    const FROBENIUS_COEFF_C1: &[Fq] = &powers::<_, 5, DEGREE>(GAMMA, 24 / DEGREE);

    fn mul_base_field_by_frob_coeff(x: &mut F, power: usize) {
        *x = x.mul_by_base_prime_field(&Self::FROBENIUS_COEFF_C1[power % DEGREE]);
    }
}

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

//! The pairing of a BW6 curve over a BLS12 or BLS24 curve.
//!
//! The pairing is the optimal ate pairing of El Housni and Guillevic. We replace three parts of
//! `ark-ec` 0.6:
//!
//! - It prepares a G2 point as if the seed filled its limb, so we prepare the point again.
//! - Its Miller loop counts a shared factor once for every four pairs, so we pass four at a time.
//! - Its hard part is for BLS12 only and misreads a negative h_t ± h_y, so we raise to Φ₆(q)/r.

use super::pairing::{Line, LoopCount, point_of_tangency};
use alloc::vec::Vec;
use ark_ec::bw6::{BW6, BW6Config, G1Prepared, G2Affine, G2Prepared, TwistType};
use ark_ec::pairing::MillerLoopOutput;
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::fields::fp6_2over3::{Fp6, Fp6Config};
use ark_ff::{BigInt, CyclotomicMultSubgroup, Fp3Config, PrimeField};
use core::marker::PhantomData;

/// What a BW6 curve states about itself, on the config of its G1.
#[allow(unnameable_types, reason = "it is sealed")]
pub trait Curve: SWCurveConfig<BaseField: PrimeField> + Eq {
    /// That of the inner curve.
    const SEED: i128;
    /// 2 over BLS12, and 4 over BLS24.
    const D: u32;
    /// The trace modulo r and then modulo the seed: 0 or 3.
    const TRACE: u8;
    const H_T: i64;
    const H_Y: i64;
    const TWIST: TwistType;
    /// Φ₆(q)/r.
    const GT_COFACTOR: &[u64];
    type G2: SWCurveConfig<BaseField = Self::BaseField, ScalarField = Self::ScalarField>;
    type Fq6: Fp6Config<Fp3Config: Fp3Config<Fp = Self::BaseField>>;
}

/// The parameters of the pairing of a BW6 curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(unnameable_types, reason = "each curve names its own, as `Config`")]
pub struct Config<C>(PhantomData<C>);

impl<C: Curve> Config<C> {
    const SECOND_COUNT: i128 = C::SEED.pow(C::D - 1) * (C::SEED - 1) - 1;
}

impl<C: Curve<BaseField: PrimeField<BigInt = BigInt<N>>>, const N: usize> BW6Config for Config<C> {
    const X: BigInt<N> = magnitude(C::SEED);
    const X_IS_NEGATIVE: bool = C::SEED < 0;
    const X_MINUS_1_DIV_3: BigInt<N> = magnitude((C::SEED - 1) / 3);
    const ATE_LOOP_COUNT_1: &[u64] = &magnitude::<1>(C::SEED).0;
    const ATE_LOOP_COUNT_1_IS_NEGATIVE: bool = C::SEED < 0;
    const ATE_LOOP_COUNT_2: &[i8] = LoopCount::new(Self::SECOND_COUNT).digits();
    const ATE_LOOP_COUNT_2_IS_NEGATIVE: bool = Self::SECOND_COUNT < 0;
    const TWIST_TYPE: TwistType = C::TWIST;
    const H_T: i64 = C::H_T;
    const H_Y: i64 = C::H_Y;
    const T_MOD_R_IS_ZERO: bool = C::TRACE == 0;
    type Fp = C::BaseField;
    type Fp3Config = <C::Fq6 as Fp6Config>::Fp3Config;
    type Fp6Config = C::Fq6;
    type G1Config = C;
    type G2Config = C::G2;

    fn final_exponentiation_hard_part(f: &Fp6<C::Fq6>) -> Fp6<C::Fq6> {
        f.cyclotomic_exp(C::GT_COFACTOR)
    }

    fn multi_miller_loop(
        g1: impl IntoIterator<Item = impl Into<G1Prepared<Self>>>,
        g2: impl IntoIterator<Item = impl Into<G2Prepared<Self>>>,
    ) -> MillerLoopOutput<BW6<Self>> {
        let (g1, g2) = (g1.into_iter().map(Into::into), g2.into_iter().map(Into::into));
        MillerLoopOutput(multi_miller_loop::<Self>(g1.collect(), g2.collect()))
    }
}

const fn magnitude<const N: usize>(value: i128) -> BigInt<N> {
    assert!(value.unsigned_abs() >> 64 == 0, "a seed has one limb");
    let mut limbs = [0; N];
    limbs[0] = value.unsigned_abs() as u64;
    BigInt(limbs)
}

/// `C` with arkworks' own loop, for one of the three uses below.
#[derive(PartialEq, Eq)]
struct Stock<C, const USE: u8>(PhantomData<C>);

/// Runs both loops.
const LOOPS: u8 = 0;
/// Prepares the first loop. The seed is shifted up, which only appends lines.
const FIRST: u8 = 1;
/// Prepares the second loop, from its own base point.
const SECOND: u8 = 2;

impl<C: BW6Config, const USE: u8> BW6Config for Stock<C, USE> {
    const X: <C::Fp as PrimeField>::BigInt = C::X;
    const X_IS_NEGATIVE: bool = C::X_IS_NEGATIVE;
    const X_MINUS_1_DIV_3: <C::Fp as PrimeField>::BigInt = C::X_MINUS_1_DIV_3;
    const ATE_LOOP_COUNT_1: &[u64] = match USE {
        FIRST => &[C::ATE_LOOP_COUNT_1[0] << C::ATE_LOOP_COUNT_1[0].leading_zeros()],
        SECOND => &[],
        _ => C::ATE_LOOP_COUNT_1,
    };
    const ATE_LOOP_COUNT_1_IS_NEGATIVE: bool = USE == LOOPS && C::ATE_LOOP_COUNT_1_IS_NEGATIVE;
    const ATE_LOOP_COUNT_2: &[i8] = if USE == FIRST { &[] } else { C::ATE_LOOP_COUNT_2 };
    const ATE_LOOP_COUNT_2_IS_NEGATIVE: bool = C::ATE_LOOP_COUNT_2_IS_NEGATIVE;
    const TWIST_TYPE: TwistType = C::TWIST_TYPE;
    const H_T: i64 = C::H_T;
    const H_Y: i64 = C::H_Y;
    const T_MOD_R_IS_ZERO: bool = C::T_MOD_R_IS_ZERO;
    type Fp = C::Fp;
    type Fp3Config = C::Fp3Config;
    type Fp6Config = C::Fp6Config;
    type G1Config = C::G1Config;
    type G2Config = C::G2Config;
}

fn multi_miller_loop<C: BW6Config>(
    g1: Vec<G1Prepared<C>>,
    g2: Vec<G2Prepared<C>>,
) -> Fp6<C::Fp6Config> {
    assert_eq!(g1.len(), g2.len(), "a pairing takes as many points of G1 as of G2");
    let mut g2 = g2.into_iter().map(prepare_again);
    let four_pairs = |g1: &[G1Prepared<C>]| {
        let g1 = g1.iter().map(|point| G1Prepared::<Stock<C, LOOPS>>(point.0));
        Stock::<C, LOOPS>::multi_miller_loop(g1, g2.by_ref().take(4)).0
    };
    g1.chunks(4).map(four_pairs).product()
}

fn prepare_again<C: BW6Config>(prepared: G2Prepared<C>) -> G2Prepared<Stock<C, LOOPS>> {
    let G2Prepared { ell_coeffs_1, ell_coeffs_2, infinity } = prepared;
    let seed = C::ATE_LOOP_COUNT_1[0];
    let point = match ell_coeffs_1.first() {
        Some(&tangent) if seed.leading_zeros() > 0 => {
            point_of_tangency::<C::G2Config>(tangent, matches!(C::TWIST_TYPE, TwistType::M))
        }
        _ => return G2Prepared { ell_coeffs_1, ell_coeffs_2, infinity },
    };
    let multiple = point.mul_bigint([seed]).into_affine();
    let multiple = if C::ATE_LOOP_COUNT_1_IS_NEGATIVE { -multiple } else { multiple };

    let mut ell_coeffs_1 = G2Prepared::<Stock<C, FIRST>>::from(point).ell_coeffs_1;
    ell_coeffs_1.truncate((seed.ilog2() + seed.count_ones() - 1) as usize);
    ell_coeffs_1.push(chord::<C>(multiple, point));
    let G2Prepared { ell_coeffs_2, infinity, .. } = G2Prepared::<Stock<C, SECOND>>::from(multiple);
    G2Prepared { ell_coeffs_1, ell_coeffs_2, infinity }
}

fn chord<C: BW6Config>(a: G2Affine<C>, b: G2Affine<C>) -> Line<C::Fp> {
    let (run, rise) = (a.x - b.x, a.y - b.y);
    let constant = rise * b.x - run * b.y;
    match C::TWIST_TYPE {
        TwistType::M => (constant, -rise, run),
        TwistType::D => (run, -rise, constant),
    }
}

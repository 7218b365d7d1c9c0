//! The tower, groups and pairing of a BW6 curve over a BLS12 or BLS24 curve.
//!
//! The pairing is the optimal ate pairing of El Housni and Guillevic. We replace three parts of
//! `ark-ec` 0.6:
//!
//! - It prepares a G2 point as if the seed filled its limb, so we prepare the point again.
//! - Its Miller loop counts a shared factor once for every four pairs, so we pass four at a time.
//! - Its hard part is for BLS12 only and misreads a negative h_t ± h_y, so we raise to Φ₆(q)/r.

use super::const_field::{Prime, mul};
use alloc::vec::Vec;
use ark_ec::bw6::{BW6Config, G1Prepared, G2Affine, G2Prepared, TwistType};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::biginteger::arithmetic::find_naf;
use ark_ff::fields::fp6_2over3::Fp6;
use ark_ff::{AdditiveGroup, BigInt, Field, MontConfig, PrimeField};
use core::marker::PhantomData;

/// Defines `Fq3` = Fq(∛ξ) and `Fq6` = Fq3(√∛ξ) over the `Fq` in scope.
///
/// `gamma` is ξ^((q − 1)/6). `half_odd_part` is (t − 1)/2, where t is the odd part of q³ − 1.
macro_rules! sextic_tower {
    (xi: $xi:tt, gamma: $gamma:tt, half_odd_part: $half_odd_part:expr $(,)?) => {
        /// The cubic extension of [`Fq`].
        pub type Fq3 = ark_ff::Fp3<Fq3Config>;
        /// The quadratic extension of [`Fq3`].
        pub type Fq6 = ark_ff::fields::fp6_2over3::Fp6<Fq6Config>;

        /// The parameters of [`Fq3`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq3Config;
        /// The parameters of [`Fq6`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq6Config;

        const _: () = {
            use ark_ff::FftField;
            const ROOTS: [Fq; 6] = $crate::curves::family::bw6_pairing::powers(element!($gamma));

            impl ark_ff::Fp3Config for Fq3Config {
                type Fp = Fq;
                const NONRESIDUE: Fq = element!($xi);
                const FROBENIUS_COEFF_FP3_C1: &[Fq] = &[ROOTS[0], ROOTS[2], ROOTS[4]];
                const FROBENIUS_COEFF_FP3_C2: &[Fq] = &[ROOTS[0], ROOTS[4], ROOTS[2]];
                // q² + q + 1 is odd, so Fq holds every root of unity whose order is a power of 2.
                const TWO_ADICITY: u32 = Fq::TWO_ADICITY;
                const QUADRATIC_NONRESIDUE_TO_T: Fq3 =
                    Fq3::new(Fq::TWO_ADIC_ROOT_OF_UNITY, element!("0"), element!("0"));
                const TRACE_MINUS_ONE_DIV_TWO: &[u64] =
                    &ark_ff::ark_ff_macros::to_sign_and_limbs!($half_odd_part).1;
            }

            impl ark_ff::fields::fp6_2over3::Fp6Config for Fq6Config {
                type Fp3Config = Fq3Config;
                const NONRESIDUE: Fq3 = element!(["0", "1", "0"]);
                const FROBENIUS_COEFF_FP6_C1: &[Fq] = &ROOTS;
            }
        };
    };
}

/// Defines G1, G2 and the pairing of a BW6 curve, over the `Fr` and the tower in scope.
///
/// `d` is 2 over BLS12 and 4 over BLS24. `trace` is the trace modulo r and then the seed, 0 or 3.
macro_rules! bw6 {
    (
        $(#[$doc:meta])*
        $name:ident, seed: $seed:expr, d: $d:expr, trace: $trace:expr,
        h_t: $h_t:expr, h_y: $h_y:expr, twist: $twist:ident,
        g1: $g1:tt, g2: $g2:tt, gt_cofactor: $gt_cofactor:expr,
    ) => {
        source_group!(g1, G1Affine, G1Projective, Fq, a: "0", $g1);
        source_group!(g2, G2Affine, G2Projective, Fq, a: "0", $g2);

        $(#[$doc])*
        pub type $name = ark_ec::bw6::BW6<Config>;

        /// The parameters of the pairing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Config;

        const _: () = {
            use ark_ec::bw6::{BW6Config, G1Prepared, G2Prepared, TwistType};
            use ark_ec::pairing::MillerLoopOutput;
            use ark_ff::{CyclotomicMultSubgroup, PrimeField};
            use $crate::curves::family::bn_pairing::LoopCount;
            use $crate::curves::family::bw6_pairing::{magnitude, multi_miller_loop};

            const SECOND_COUNT: i128 = i128::pow($seed, $d - 1) * ($seed - 1) - 1;

            impl BW6Config for Config {
                const X: <Fq as PrimeField>::BigInt = magnitude($seed);
                const X_IS_NEGATIVE: bool = $seed < 0;
                const X_MINUS_1_DIV_3: <Fq as PrimeField>::BigInt = magnitude(($seed - 1) / 3);
                const ATE_LOOP_COUNT_1: &[u64] = &[Self::X.0[0]];
                const ATE_LOOP_COUNT_1_IS_NEGATIVE: bool = $seed < 0;
                const ATE_LOOP_COUNT_2: &[i8] = LoopCount::new(SECOND_COUNT).digits();
                const ATE_LOOP_COUNT_2_IS_NEGATIVE: bool = SECOND_COUNT < 0;
                const TWIST_TYPE: TwistType = TwistType::$twist;
                const H_T: i64 = $h_t;
                const H_Y: i64 = $h_y;
                const T_MOD_R_IS_ZERO: bool = matches!($trace, 0);
                type Fp = Fq;
                type Fp3Config = Fq3Config;
                type Fp6Config = Fq6Config;
                type G1Config = g1::Config;
                type G2Config = g2::Config;

                fn final_exponentiation_hard_part(f: &Fq6) -> Fq6 {
                    f.cyclotomic_exp(ark_ff::ark_ff_macros::to_sign_and_limbs!($gt_cofactor).1)
                }

                fn multi_miller_loop(
                    g1: impl IntoIterator<Item = impl Into<G1Prepared<Self>>>,
                    g2: impl IntoIterator<Item = impl Into<G2Prepared<Self>>>,
                ) -> MillerLoopOutput<$name> {
                    let (g1, g2) = (g1.into_iter().map(Into::into), g2.into_iter().map(Into::into));
                    MillerLoopOutput(multi_miller_loop::<Self>(g1.collect(), g2.collect()))
                }
            }
        };
    };
}

/// 1, γ, …, γ⁵.
pub(crate) const fn powers<T: MontConfig<N>, const N: usize>(
    gamma: Prime<T, N>,
) -> [Prime<T, N>; 6] {
    let (mut table, mut i) = ([<Prime<T, N> as Field>::ONE; 6], 1);
    while i < 6 {
        table[i] = mul(table[i - 1], gamma);
        i += 1;
    }
    table
}

pub(crate) const fn magnitude<const N: usize>(value: i128) -> BigInt<N> {
    assert!(value.unsigned_abs() >> 64 == 0, "a seed has one limb");
    let mut limbs = [0; N];
    limbs[0] = value.unsigned_abs() as u64;
    BigInt(limbs)
}

/// l₀·P + l₁·φ(P), each l given as whether it is positive and its limbs. The ladder is our own
/// because P is outside the subgroup, so nothing may be reduced modulo r.
pub(crate) fn combine<C: SWCurveConfig>(
    point: &Affine<C>,
    root: C::BaseField,
    vector: [(bool, &[u64]); 2],
) -> Affine<C> {
    let Some((x, y)) = point.xy() else { return *point };
    let images = [*point, Affine::new_unchecked(root * x, y)];
    // The spare limb takes the carry of the non-adjacent form.
    let forms = vector.map(|(positive, limbs)| (positive, find_naf(&[limbs, &[0]].concat())));
    let mut sum = Projective::<C>::ZERO;
    for bit in (0..forms[0].1.len().max(forms[1].1.len())).rev() {
        sum.double_in_place();
        for (image, (positive, form)) in images.iter().zip(&forms) {
            if let Some(&digit @ (1 | -1)) = form.get(bit) {
                sum += if (digit > 0) == *positive { *image } else { -*image };
            }
        }
    }
    sum.into_affine()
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

pub(crate) fn multi_miller_loop<C: BW6Config>(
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
        Some(&tangent) if seed.leading_zeros() > 0 => point_of_tangency::<C>(tangent),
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

type Line<F> = (F, F, F);

fn chord<C: BW6Config>(a: G2Affine<C>, b: G2Affine<C>) -> Line<C::Fp> {
    let (run, rise) = (a.x - b.x, a.y - b.y);
    let constant = rise * b.x - run * b.y;
    match C::TWIST_TYPE {
        TwistType::M => (constant, -rise, run),
        TwistType::D => (run, -rise, constant),
    }
}

fn point_of_tangency<C: BW6Config>(tangent: Line<C::Fp>) -> G2Affine<C> {
    let ((TwistType::M, (_, three_x_squared, minus_two_y))
    | (TwistType::D, (minus_two_y, three_x_squared, _))) = (C::TWIST_TYPE, tangent);
    let y = -minus_two_y / C::Fp::from(2u64);
    let x_cubed = y.square() - C::G2Config::COEFF_B;
    let x = (x_cubed.double() + x_cubed) * three_x_squared.inverse().unwrap_or_default();
    G2Affine::<C>::new_unchecked(x, y)
}

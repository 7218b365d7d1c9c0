//! The pairing of a BLS12 curve, for a seed of any length.
//!
//! `ark-ec` 0.6 prepares a G2 point as if the seed filled its top limb, but skips leading zeros in
//! the loop. A shorter seed then gives a map that is not bilinear. The preparation cannot be
//! overridden, so we recover the point from its first line and prepare it again.

use super::pairing::{Line, point_of_tangency};
use alloc::vec::Vec;
use ark_ec::bls12::{Bls12, Bls12Config, G1Prepared, G2Prepared, TwistType};
use ark_ec::pairing::MillerLoopOutput;
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ff::{Fp2, Fp2Config, Fp6Config, Fp12Config, PrimeField};
use core::marker::PhantomData;

/// What a BLS12 curve states about itself, on the config of its G1.
#[allow(unnameable_types, reason = "it is sealed")]
pub trait Curve: SWCurveConfig<BaseField: PrimeField> {
    const SEED: i128;
    const TWIST: TwistType;
    type G2: SWCurveConfig<BaseField = Fp2<Self::Fq2>, ScalarField = Self::ScalarField>;
    type Fq2: Fp2Config<Fp = Self::BaseField>;
    type Fq12: Fp12Config<Fp6Config: Fp6Config<Fp2Config = Self::Fq2>>;
}

/// The parameters of the pairing of a BLS12 curve.
#[derive(Clone, Copy, Debug)]
#[allow(unnameable_types, reason = "each curve names its own, as `Config`")]
pub struct Config<C>(PhantomData<C>);

impl<C: Curve> Bls12Config for Config<C> {
    const X: &[u64] = match C::SEED.unsigned_abs() >> 64 {
        0 => &[C::SEED.unsigned_abs() as u64],
        _ => &[C::SEED.unsigned_abs() as u64, (C::SEED.unsigned_abs() >> 64) as u64],
    };
    const X_IS_NEGATIVE: bool = C::SEED < 0;
    const TWIST_TYPE: TwistType = C::TWIST;
    type Fp = C::BaseField;
    type Fp2Config = C::Fq2;
    type Fp6Config = <C::Fq12 as Fp12Config>::Fp6Config;
    type Fp12Config = C::Fq12;
    type G1Config = C;
    type G2Config = C::G2;

    fn multi_miller_loop(
        g1: impl IntoIterator<Item = impl Into<G1Prepared<Self>>>,
        g2: impl IntoIterator<Item = impl Into<G2Prepared<Self>>>,
    ) -> MillerLoopOutput<Bls12<Self>> {
        let g1 = g1.into_iter().map(|point| G1Prepared::<Stock<Self, false>>(point.into().0));
        let g2 = g2.into_iter().map(Into::into).map(|point| G2Prepared::<Stock<Self, false>> {
            infinity: point.infinity,
            ell_coeffs: lines(point),
        });
        MillerLoopOutput(Stock::<Self, false>::multi_miller_loop(g1, g2).0)
    }
}

/// `C` with arkworks' own loop. `ALIGNED` shifts the seed up, which only appends unused lines.
struct Stock<C, const ALIGNED: bool>(PhantomData<C>);

impl<C: Bls12Config, const ALIGNED: bool> Bls12Config for Stock<C, ALIGNED> {
    const X: &[u64] = match *C::X {
        [_] if ALIGNED => &[aligned(C::X)[1]],
        [_, _] if ALIGNED => &aligned(C::X),
        _ => C::X,
    };
    const X_IS_NEGATIVE: bool = C::X_IS_NEGATIVE;
    const TWIST_TYPE: TwistType = C::TWIST_TYPE;
    type Fp = C::Fp;
    type Fp2Config = C::Fp2Config;
    type Fp6Config = C::Fp6Config;
    type Fp12Config = C::Fp12Config;
    type G1Config = C::G1Config;
    type G2Config = C::G2Config;
}

const fn aligned(seed: &[u64]) -> [u64; 2] {
    let value = match *seed {
        [low] => low as u128,
        [low, high] => (high as u128) << 64 | low as u128,
        _ => panic!("a seed has one or two limbs"),
    };
    let value = value << value.leading_zeros();
    [value as u64, (value >> 64) as u64]
}

fn lines<C: Bls12Config>(point: G2Prepared<C>) -> Vec<Line<Fp2<C::Fp2Config>>> {
    let fills_top_limb = C::X[C::X.len() - 1].leading_zeros() == 0;
    match point.ell_coeffs.first() {
        Some(tangent) if !fills_top_limb => {
            let point =
                point_of_tangency::<C::G2Config>(*tangent, matches!(C::TWIST_TYPE, TwistType::M));
            G2Prepared::<Stock<C, true>>::from(point).ell_coeffs
        }
        _ => point.ell_coeffs,
    }
}

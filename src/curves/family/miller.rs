//! The BLS12 Miller loop for a seed of any length.
//!
//! `ark-ec` 0.6 prepares a G2 point as if the seed filled its top limb, but skips leading zeros in
//! the loop. A shorter seed then gives a map that is not bilinear. The preparation cannot be
//! overridden, so we recover the point from its first line and prepare it again.

use alloc::vec::Vec;
use ark_ec::bls12::{Bls12Config, G1Prepared, G2Affine, G2Prepared, TwistType};
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ff::{AdditiveGroup, Field, Fp2, Fp12};
use core::marker::PhantomData;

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

pub(crate) fn multi_miller_loop<C: Bls12Config>(
    g1: impl Iterator<Item = G1Prepared<C>>,
    g2: impl Iterator<Item = G2Prepared<C>>,
) -> Fp12<C::Fp12Config> {
    let g1 = g1.map(|point| G1Prepared::<Stock<C, false>>(point.0));
    let g2 = g2.map(|point| G2Prepared::<Stock<C, false>> {
        infinity: point.infinity,
        ell_coeffs: lines(point),
    });
    Stock::<C, false>::multi_miller_loop(g1, g2).0
}

type Line<C> = (Fp2<C>, Fp2<C>, Fp2<C>);

fn lines<C: Bls12Config>(point: G2Prepared<C>) -> Vec<Line<C::Fp2Config>> {
    let fills_top_limb = C::X[C::X.len() - 1].leading_zeros() == 0;
    match point.ell_coeffs.first() {
        Some(tangent) if !fills_top_limb => {
            G2Prepared::<Stock<C, true>>::from(point_of_tangency::<C>(*tangent)).ell_coeffs
        }
        _ => point.ell_coeffs,
    }
}

fn point_of_tangency<C: Bls12Config>(tangent: Line<C::Fp2Config>) -> G2Affine<C> {
    let ((TwistType::M, (_, three_x_squared, minus_two_y))
    | (TwistType::D, (minus_two_y, three_x_squared, _))) = (C::TWIST_TYPE, tangent);
    let y = -minus_two_y / Fp2::<C::Fp2Config>::from(2u64);
    let x_cubed = y.square() - C::G2Config::COEFF_B;
    let x = (x_cubed.double() + x_cubed) * three_x_squared.inverse().unwrap_or_default();
    G2Affine::<C>::new_unchecked(x, y)
}

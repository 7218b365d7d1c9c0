//! The pairing of a BLS12 curve, for a seed of any length.
//!
//! `ark-ec` 0.6 prepares a G2 point as if the seed filled its top limb, but skips leading zeros in
//! the loop. A shorter seed then gives a map that is not bilinear. The preparation cannot be
//! overridden, so we recover the point from its first line and prepare it again.

use super::pairing::{Line, point_of_tangency};
use alloc::vec::Vec;
use ark_ec::bls12::{Bls12Config, G1Prepared, G2Prepared, TwistType};
use ark_ff::{Fp2, Fp12};
use core::marker::PhantomData;

/// Defines G1, G2 and the pairing of a BLS12 curve, over the `Fr` and the tower in scope.
macro_rules! bls12 {
    ($(#[$doc:meta])* $name:ident, seed: $seed:expr, twist: $twist:ident, g1: $g1:tt, g2: $g2:tt,) => {
        source_group!(g1, G1Affine, G1Projective, Fq, a: "0", $g1);
        source_group!(g2, G2Affine, G2Projective, Fq2, a: ["0", "0"], $g2);

        $(#[$doc])*
        pub type $name = ark_ec::bls12::Bls12<Config>;

        /// The parameters of the pairing.
        #[derive(Clone, Copy, Debug)]
        pub struct Config;

        impl ark_ec::bls12::Bls12Config for Config {
            const X: &[u64] = match i128::unsigned_abs($seed) >> 64 {
                0 => &[i128::unsigned_abs($seed) as u64],
                _ => &[i128::unsigned_abs($seed) as u64, (i128::unsigned_abs($seed) >> 64) as u64],
            };
            const X_IS_NEGATIVE: bool = $seed < 0;
            const TWIST_TYPE: ark_ec::bls12::TwistType = ark_ec::bls12::TwistType::$twist;
            type Fp = Fq;
            type Fp2Config = Fq2Config;
            type Fp6Config = Fq6Config;
            type Fp12Config = Fq12Config;
            type G1Config = g1::Config;
            type G2Config = g2::Config;

            fn multi_miller_loop(
                g1: impl IntoIterator<Item = impl Into<ark_ec::bls12::G1Prepared<Self>>>,
                g2: impl IntoIterator<Item = impl Into<ark_ec::bls12::G2Prepared<Self>>>,
            ) -> ark_ec::pairing::MillerLoopOutput<$name> {
                let (g1, g2) = (g1.into_iter().map(Into::into), g2.into_iter().map(Into::into));
                let value = $crate::curves::family::bls12_pairing::miller_loop::<Self>(g1, g2);
                ark_ec::pairing::MillerLoopOutput(value)
            }
        }
    };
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

pub(crate) fn miller_loop<C: Bls12Config>(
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

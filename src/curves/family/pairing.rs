//! Pairings and their two source groups.

/// Defines the module of one source group, and its point types under arkworks' names.
macro_rules! source_group {
    ($module:ident, $affine:ident, $projective:ident, $base:ident, a: $a:tt, { $($data:tt)* }) => {
        #[doc = concat!("The source group over [`", stringify!($base), "`].")]
        pub mod $module {
            weierstrass! {
                base: super::$base, scalar: super::Fr, zero_flag: (),
                a: $a, $($data)*
                subgroup_test: $crate::is_member,
            }
        }
        pub use $module::{Affine as $affine, Projective as $projective};
    };
}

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
                let value = $crate::curves::family::miller::multi_miller_loop::<Self>(g1, g2);
                ark_ec::pairing::MillerLoopOutput(value)
            }
        }
    };
}

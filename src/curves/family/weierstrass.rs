//! Short Weierstrass groups.

/// Defines the module of one source group, and its point types under arkworks' names. The last
/// arguments are those of `weierstrass!`.
macro_rules! source_group {
    (
        $(#[$doc:meta])*
        $module:ident, $affine:ident, $projective:ident, base: $base:ident, scalar: $scalar:ident,
        $($data:tt)*
    ) => {
        #[doc = concat!("The source group over [`", stringify!($base), "`].")]
        #[doc = ""]
        $(#[$doc])*
        pub mod $module {
            weierstrass! {
                base: super::$base, scalar: super::$scalar, $($data)*
                subgroup_test: $crate::is_member,
            }
        }
        pub use $module::{Affine as $affine, Projective as $projective};
    };
}

/// Defines `Config`, `Affine` and `Projective` for y² = x³ + ax + b.
///
/// `zero_flag` must be `bool` if b = 0, because `()` stores the identity as (0, 0).
/// `bls_seed` gives a BLS G1 its fast cofactor clearing. For BW6, `clearing` is (l₀, l₁), where
/// l₀ + l₁φ clears the cofactor and φ(x, y) = (`root`·x, y).
macro_rules! weierstrass {
    (
        base: $base:ty, scalar: $scalar:ty, zero_flag: $zero_flag:ty,
        a: $a:tt, b: $b:tt, x: $x:tt, y: $y:tt,
        cofactor: $cofactor:expr, cofactor_inverse: $cofactor_inverse:tt,
        $(bls_seed: $bls_seed:expr,)?
        $(root: $root:expr, clearing: [$l0:expr, $l1:expr $(,)?],)?
        $(clear_cofactor: $clear_cofactor:path,)?
        $(subgroup_test: $subgroup_test:path,)?
    ) => {
        /// The parameters of the group.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Config;
        /// A point in affine coordinates.
        pub type Affine = ark_ec::short_weierstrass::Affine<Config>;
        /// A point in Jacobian coordinates.
        pub type Projective = ark_ec::short_weierstrass::Projective<Config>;

        impl ark_ec::CurveConfig for Config {
            type BaseField = $base;
            type ScalarField = $scalar;
            const COFACTOR: &[u64] = &ark_ff::ark_ff_macros::to_sign_and_limbs!($cofactor).1;
            const COFACTOR_INV: $scalar = element!($cofactor_inverse);
        }

        impl ark_ec::short_weierstrass::SWCurveConfig for Config {
            type ZeroFlag = $zero_flag;
            const COEFF_A: $base = element!($a);
            const COEFF_B: $base = element!($b);
            const GENERATOR: Affine = Affine::new_unchecked(element!($x), element!($y));

            $(fn is_in_correct_subgroup_assuming_on_curve(point: &Affine) -> bool {
                $subgroup_test(point)
            })?

            $(fn clear_cofactor(point: &Affine) -> Affine {
                $crate::curves::family::bls::clear_g1_cofactor(point, $bls_seed)
            })?

            $(fn clear_cofactor(point: &Affine) -> Affine {
                $clear_cofactor(point)
            })?

            $(/// Gives a member, but not the same one as multiplying by the cofactor.
            fn clear_cofactor(point: &Affine) -> Affine {
                use ark_ff::ark_ff_macros::to_sign_and_limbs;
                let (l0, l1) = (to_sign_and_limbs!($l0), to_sign_and_limbs!($l1));
                let vector = [(l0.0, &l0.1[..]), (l1.0, &l1.1[..])];
                $crate::curves::family::two_chain::clear_cofactor(point, $root, vector)
            })?
        }
    };
}

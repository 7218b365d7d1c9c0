//! GLV multiplication on a BLS12 curve (Gallant, Lambert and Vanstone, CRYPTO 2001).

/// Implements `GLVConfig` for a group on which (x, y) ↦ (`root`·x, y) is multiplication by −z².
///
/// `mul_projective` is left alone. GLV reduces its scalar modulo r, so it is wrong outside the
/// subgroup, where `*` and `mul_bigint` must stay right.
macro_rules! bls12_glv {
    ($config:ty, seed: $seed:expr, root: $root:expr) => {
        const _: () = {
            use ark_ec::short_weierstrass::{Affine, Projective};

            const SQUARE: u128 = i128::unsigned_abs($seed).pow(2);
            const fn integer(n: u128) -> ark_ff::BigInt<4> {
                ark_ff::BigInt([n as u64, (n >> 64) as u64, 0, 0])
            }

            /// Its multiplications are for members only. The operator `*` is right on any point.
            impl ark_ec::scalar_mul::glv::GLVConfig for $config {
                const ENDO_COEFFS: &[Self::BaseField] = &[$root];
                const LAMBDA: Fr = Fr::from_sign_and_limbs(false, &integer(SQUARE).0);
                // The rows (z², 1) and (−1, z² − 1), whose determinant is r.
                const SCALAR_DECOMP_COEFFS: [(bool, ark_ff::BigInt<4>); 4] = [
                    (true, integer(SQUARE)),
                    (true, integer(1)),
                    (false, integer(1)),
                    (true, integer(SQUARE - 1)),
                ];

                fn endomorphism(p: &Projective<Self>) -> Projective<Self> {
                    Projective::new_unchecked(p.x * Self::ENDO_COEFFS[0], p.y, p.z)
                }

                // The identity is stored as (0, 0), which stays.
                fn endomorphism_affine(p: &Affine<Self>) -> Affine<Self> {
                    Affine::new_unchecked(p.x * Self::ENDO_COEFFS[0], p.y)
                }
            }
        };
    };
}

//! GLV multiplication on a BLS12 curve (Gallant, Lambert and Vanstone, CRYPTO 2001).

use ark_ff::{BigInt, Fp, Fp256, MontBackend, MontConfig};

/// Implements `GLVConfig` for a group on which (x, y) ↦ (`root`·x, y) is multiplication by −z².
///
/// `mul_projective` is left alone. GLV reduces its scalar modulo r, so it is wrong outside the
/// subgroup, where `*` and `mul_bigint` must stay right.
macro_rules! bls12_glv {
    ($config:ty, seed: $seed:expr, root: $root:expr) => {
        const _: () = {
            use ark_ec::short_weierstrass::{Affine, Projective};
            use $crate::curves::family::glv::{basis, eigenvalue};

            /// Its multiplications are for members only. The operator `*` is right on any point.
            impl ark_ec::scalar_mul::glv::GLVConfig for $config {
                const ENDO_COEFFS: &[Self::BaseField] = &[$root];
                const LAMBDA: Self::ScalarField = eigenvalue($seed);
                const SCALAR_DECOMP_COEFFS: [(bool, ark_ff::BigInt<4>); 4] = basis($seed);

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

/// −z².
pub(crate) const fn eigenvalue<T: MontConfig<4>>(seed: i128) -> Fp256<MontBackend<T, 4>> {
    Fp::from_sign_and_limbs(false, &integer(seed.unsigned_abs().pow(2)).0)
}

/// The rows (z², 1) and (−1, z² − 1), whose determinant is r. `true` marks a positive entry.
pub(crate) const fn basis(seed: i128) -> [(bool, BigInt<4>); 4] {
    let square = seed.unsigned_abs().pow(2);
    [(true, integer(square)), (true, integer(1)), (false, integer(1)), (true, integer(square - 1))]
}

const fn integer(n: u128) -> BigInt<4> {
    BigInt([n as u64, (n >> 64) as u64, 0, 0])
}

//! How a pairing-friendly curve states the profiles of its three groups.

/// Inside G1's `impl BatchSubgroupCheck`, gives the facts of GT.
macro_rules! target_profile {
    ($pairing:ty, $facts:expr) => {
        fn target_profile<E: ark_ec::pairing::Pairing>(
            _: $crate::batch::Internal,
        ) -> $crate::Profile<ark_ec::pairing::PairingOutput<E>> {
            $crate::Profile::target_of::<$pairing>(|| $facts)
        }
    };
}

/// Implements `BatchSubgroupCheck` for the `g1` and `g2` in scope.
macro_rules! profiles {
    ($pairing:ty, g1: $g1:expr, g2: $g2:expr, gt: $gt:expr,) => {
        impl $crate::BatchSubgroupCheck for g1::Config {
            fn weierstrass() -> $crate::Profile<ark_ec::short_weierstrass::Affine<Self>> {
                $g1
            }

            target_profile!($pairing, $gt);
        }

        impl $crate::BatchSubgroupCheck for g2::Config {
            fn weierstrass() -> $crate::Profile<ark_ec::short_weierstrass::Affine<Self>> {
                $g2
            }
        }
    };
}

/// The profiles of a BLS12 curve with no filter, from the `SEED`, `ROOT` and `PSI` in scope.
macro_rules! bls12_profiles {
    ($pairing:ident, least_prime_of_gt: $least_prime:literal) => {
        const _: () = {
            use $crate::curves::family::bls;
            use $crate::profile::{Profile, TargetFacts};

            profiles! {
                $pairing,
                g1: Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
                g2: Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
                gt: TargetFacts { least_prime: $least_prime, relation: bls::frobenius_is_seed(SEED) },
            }
        };
    };
}

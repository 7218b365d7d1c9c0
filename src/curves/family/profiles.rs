//! How a pairing-friendly curve states the profiles of its three groups.

/// Implements `BatchSubgroupCheck` for the `g1` and `g2` in scope. G1 carries the profile of GT.
macro_rules! profiles {
    ($pairing:ty, g1: $g1:expr, g2: $g2:expr, gt: $gt:expr,) => {
        impl $crate::BatchSubgroupCheck for g1::Config {
            fn weierstrass() -> $crate::Profile<ark_ec::short_weierstrass::Affine<Self>> {
                $g1.target::<ark_ec::pairing::PairingOutput<$pairing>>(|| $gt)
            }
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
            use $crate::profile::{Profile, frobenius};

            profiles! {
                $pairing,
                g1: Profile::glv(ROOT, bls::g1(SEED, 12)),
                g2: Profile::psi(PSI, bls::frobenius_is_seed(SEED)),
                gt: frobenius($least_prime, bls::frobenius_is_seed(SEED)),
            }
        };
    };
}

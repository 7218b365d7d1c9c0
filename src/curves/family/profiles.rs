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

/// Implements `BatchSubgroupCheck` for the configs of G1 and G2.
macro_rules! profiles {
    ($g1_config:ty => $g1:expr, $g2_config:ty => $g2:expr, $pairing:ty => $gt:expr,) => {
        impl $crate::BatchSubgroupCheck for $g1_config {
            fn weierstrass() -> $crate::Profile<ark_ec::short_weierstrass::Affine<Self>> {
                $g1
            }

            target_profile!($pairing, $gt);
        }

        impl $crate::BatchSubgroupCheck for $g2_config {
            fn weierstrass() -> $crate::Profile<ark_ec::short_weierstrass::Affine<Self>> {
                $g2
            }
        }
    };
}

//! Curves of which only G1 is defined, because arkworks has no model of their pairing.

/// Defines G1 over the `Fq` and `Fr` in scope, with its profile.
macro_rules! g1_only {
    (profile: $profile:expr, $($data:tt)*) => {
        /// The source group over [`Fq`].
        pub mod g1 {
            weierstrass! {
                base: super::Fq, scalar: super::Fr, $($data)*
                subgroup_test: $crate::is_member,
            }
        }
        pub use g1::{Affine as G1Affine, Projective as G1Projective};

        impl $crate::BatchSubgroupCheck for g1::Config {
            fn weierstrass() -> $crate::Profile<G1Affine> {
                $profile
            }
        }
    };
}

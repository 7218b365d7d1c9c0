//! The 2-cycle of prime-order curves y² = x³ + b embedded in a pairing-friendly curve.

/// Defines the modules `embedded`, over the field `base`, and `embedded_dual`, of that order.
macro_rules! embedded_cycle {
    (
        base: $base:ident, $config:ident, order: { $($order:tt)* },
        embedded: $embedded:tt, dual: $dual:tt $(,)?
    ) => {
        /// The prime-order curve over the scalar field of the pairing.
        pub mod embedded {
            pub use super::{$base as Fq, $config as FqConfig};

            prime_field! {
                /// The scalar field, which is the base field of the dual curve.
                Fr, FrConfig, $($order)*
            }
            embedded_cycle!(@curve $embedded);
        }

        /// The curve that closes the cycle: it has the fields of [`embedded`], swapped.
        pub mod embedded_dual {
            pub use super::embedded::{Fr as Fq, FrConfig as FqConfig};
            pub use super::{$base as Fr, $config as FrConfig};

            embedded_cycle!(@curve $dual);
        }
    };
    (@curve { b: $b:tt, x: $x:tt, y: $y:tt $(,)? }) => {
        weierstrass! {
            base: Fq, scalar: Fr, zero_flag: (),
            a: "0", b: $b, x: $x, y: $y,
            cofactor: "1", cofactor_inverse: "1",
        }

        impl $crate::BatchSubgroupCheck for Config {
            fn weierstrass() -> $crate::Profile<Affine> {
                $crate::Profile::tuned_weierstrass()
            }
        }
    };
}

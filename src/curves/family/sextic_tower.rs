//! The tower of a BW6 curve.

/// Defines `Fq3` = Fq(∛ξ) and `Fq6` = Fq3(√∛ξ), where Fq is `base`.
///
/// `gamma` is ξ^((q − 1)/6). `half_odd_part` is (t − 1)/2, where t is the odd part of q³ − 1.
macro_rules! sextic_tower {
    (base: $base:ident, xi: $xi:tt, gamma: $gamma:tt, half_odd_part: $half_odd_part:expr $(,)?) => {
        /// The cubic extension of the base field.
        pub type Fq3 = ark_ff::Fp3<Fq3Config>;
        /// The quadratic extension of [`Fq3`].
        pub type Fq6 = ark_ff::fields::fp6_2over3::Fp6<Fq6Config>;

        /// The parameters of [`Fq3`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq3Config;
        /// The parameters of [`Fq6`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq6Config;

        const _: () = {
            use ark_ff::FftField;
            const ROOTS: [$base; 6] =
                $crate::curves::family::const_field::powers(element!($gamma), 1);

            impl ark_ff::Fp3Config for Fq3Config {
                type Fp = $base;
                const NONRESIDUE: $base = element!($xi);
                const FROBENIUS_COEFF_FP3_C1: &[$base] = &[ROOTS[0], ROOTS[2], ROOTS[4]];
                const FROBENIUS_COEFF_FP3_C2: &[$base] = &[ROOTS[0], ROOTS[4], ROOTS[2]];
                // q² + q + 1 is odd, so Fq holds every root of unity whose order is a power of 2.
                const TWO_ADICITY: u32 = $base::TWO_ADICITY;
                const QUADRATIC_NONRESIDUE_TO_T: Fq3 =
                    Fq3::new($base::TWO_ADIC_ROOT_OF_UNITY, element!("0"), element!("0"));
                const TRACE_MINUS_ONE_DIV_TWO: &[u64] =
                    &ark_ff::ark_ff_macros::to_sign_and_limbs!($half_odd_part).1;
            }

            impl ark_ff::fields::fp6_2over3::Fp6Config for Fq6Config {
                type Fp3Config = Fq3Config;
                const NONRESIDUE: Fq3 = element!(["0", "1", "0"]);
                const FROBENIUS_COEFF_FP6_C1: &[$base] = &ROOTS;
            }
        };
    };
}

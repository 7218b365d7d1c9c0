//! The tower Fq2 = Fq(√β), Fq6 = Fq2(∛ξ), Fq12 = Fq6(√∛ξ).

use super::const_field::{Prime, add, mul};
use ark_ff::{Fp, Fp2, Fp2Config, MontConfig};

/// Defines `Fq2`, `Fq6` and `Fq12` over `base`. `gamma` is ξ^((q − 1)/6).
macro_rules! tower {
    (base: $base:ty, beta: $beta:tt, xi: $xi:tt, gamma: $gamma:tt $(,)?) => {
        /// The quadratic extension of the base field.
        pub type Fq2 = ark_ff::Fp2<Fq2Config>;
        /// The cubic extension of [`Fq2`].
        pub type Fq6 = ark_ff::Fp6<Fq6Config>;
        /// The quadratic extension of [`Fq6`].
        pub type Fq12 = ark_ff::Fp12<Fq12Config>;

        /// The parameters of [`Fq2`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq2Config;
        /// The parameters of [`Fq6`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq6Config;
        /// The parameters of [`Fq12`].
        #[derive(Clone, Copy, Debug)]
        pub struct Fq12Config;

        const _: () = {
            use $crate::curves::family::tower::{frobenius_coefficients, squares};
            const SIXTH_ROOTS: [Fq2; 12] = frobenius_coefficients(element!($gamma));
            const CUBE_ROOTS: [Fq2; 6] = squares(&SIXTH_ROOTS);

            impl ark_ff::Fp2Config for Fq2Config {
                type Fp = $base;
                const NONRESIDUE: $base = element!($beta);
                const FROBENIUS_COEFF_FP2_C1: &[$base] = &[element!("1"), element!("-1")];

                #[inline(always)]
                fn mul_fp_by_nonresidue_in_place(x: &mut $base) -> &mut $base {
                    if const { matches!($beta.as_bytes(), b"-1") } {
                        return ark_ff::AdditiveGroup::neg_in_place(x);
                    }
                    *x *= Self::NONRESIDUE;
                    x
                }
            }

            impl ark_ff::Fp6Config for Fq6Config {
                type Fp2Config = Fq2Config;
                const NONRESIDUE: Fq2 = element!($xi);
                const FROBENIUS_COEFF_FP6_C1: &[Fq2] = &CUBE_ROOTS;
                const FROBENIUS_COEFF_FP6_C2: &[Fq2] = &squares(&CUBE_ROOTS);
            }

            impl ark_ff::Fp12Config for Fq12Config {
                type Fp6Config = Fq6Config;
                const NONRESIDUE: Fq6 = element!([["0", "0"], ["1", "0"], ["0", "0"]]);
                const FROBENIUS_COEFF_FP12_C1: &[Fq2] = &SIXTH_ROOTS;
            }
        };
    };
}

/// ξ^((qⁱ − 1)/6) for each i. An entry is γ times the conjugate of the one before.
pub(crate) const fn frobenius_coefficients<C, T, const N: usize>(gamma: Fp2<C>) -> [Fp2<C>; 12]
where
    C: Fp2Config<Fp = Prime<T, N>>,
    T: MontConfig<N>,
{
    let minus_one = Fp::from_sign_and_limbs(false, &[1]);
    let (mut table, mut i) = ([<Fp2<C> as ark_ff::Field>::ONE; 12], 1);
    while i < 12 {
        let conjugate = Fp2::<C>::new(table[i - 1].c0, mul(table[i - 1].c1, minus_one));
        table[i] = product(gamma, conjugate);
        i += 1;
    }
    table
}

/// The squares of the first six entries.
pub(crate) const fn squares<C, T, const N: usize>(entries: &[Fp2<C>]) -> [Fp2<C>; 6]
where
    C: Fp2Config<Fp = Prime<T, N>>,
    T: MontConfig<N>,
{
    let (mut table, mut i) = ([entries[0]; 6], 0);
    while i < 6 {
        table[i] = product(entries[i], entries[i]);
        i += 1;
    }
    table
}

const fn product<C, T, const N: usize>(a: Fp2<C>, b: Fp2<C>) -> Fp2<C>
where
    C: Fp2Config<Fp = Prime<T, N>>,
    T: MontConfig<N>,
{
    Fp2::<C>::new(
        add(mul(a.c0, b.c0), mul(C::NONRESIDUE, mul(a.c1, b.c1))),
        add(mul(a.c0, b.c1), mul(a.c1, b.c0)),
    )
}

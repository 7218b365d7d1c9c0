//! The tower i² = 2, u² = i, v² = u, w² = v.

use super::Fq;
use ark_ff::{AdditiveGroup, Field, Fp2, Fp2Config, QuadExtConfig, QuadExtField};

/// The quadratic extension of [`Fq`].
pub type Fq2 = Fp2<Fq2Config>;
/// The parameters of [`Fq2`].
#[derive(Clone, Copy, Debug)]
pub struct Fq2Config;

impl Fp2Config for Fq2Config {
    type Fp = Fq;
    const NONRESIDUE: Fq = element!("2");
    const FROBENIUS_COEFF_FP2_C1: &[Fq] = &[Fq::ONE, Fq::NEG_ONE];

    fn mul_fp_by_nonresidue_in_place(x: &mut Fq) -> &mut Fq {
        x.double_in_place()
    }
}

/// Adjoins a root g of the generator of `$base`, which extends `$half`. `$square` multiplies by
/// that generator's square. Entry i of `$frobenius` is g^(qⁱ − 1).
macro_rules! quadratic_step {
    ($field:ident, $config:ident over $base:ident over $half:ident, $square:path, $frobenius:ident) => {
        #[doc = concat!("The quadratic extension of [`", stringify!($base), "`].")]
        pub type $field = QuadExtField<$config>;
        #[doc = concat!("The parameters of [`", stringify!($field), "`].")]
        #[derive(Clone, Copy, Debug)]
        pub struct $config;

        impl QuadExtConfig for $config {
            type BasePrimeField = <$base as Field>::BasePrimeField;
            type BaseField = $base;
            type FrobCoeff = $half;
            const DEGREE_OVER_BASE_PRIME_FIELD: usize = $frobenius.len();
            const NONRESIDUE: $base = $base::new($half::ZERO, $half::ONE);
            const FROBENIUS_COEFF_C1: &[$half] = &$frobenius;

            fn mul_base_field_by_nonresidue_in_place(x: &mut $base) -> &mut $base {
                core::mem::swap(&mut x.c0, &mut x.c1);
                $square(&mut x.c0);
                x
            }

            fn mul_base_field_by_frob_coeff(x: &mut $base, power: usize) {
                x.mul_assign_by_basefield(&Self::FROBENIUS_COEFF_C1[power % $frobenius.len()]);
            }
        }
    };
}

quadratic_step!(Fq4, Fq4Config over Fq2 over Fq, Fq2Config::mul_fp_by_nonresidue_in_place, OF_U);
quadratic_step!(Fq8, Fq8Config over Fq4 over Fq2, Fq4Config::mul_base_field_by_nonresidue_in_place, OF_V);
quadratic_step!(Fq16, Fq16Config over Fq8 over Fq4, Fq8Config::mul_base_field_by_nonresidue_in_place, OF_W);

#[rustfmt::skip]
const OF_U: [Fq; 4] = [
    element!("1"),
    element!("0x28e46d9a3e26874872bd1d744ed7a9828415086cd11c2aeeb99daa3f463918c1849d951edbff2d3c89e"),
    element!("0x3e188081f2642b9c4e076f4d5f2829747b63d50a1272578fc37cdcb333418dc324597d9edb211a4fa0c"),
    element!("0x153412e7b43da453db4a51d910507ff1f74ecc9d41562ca109df3273ed0875019fbbe87fff21ed1316f"),
];

#[rustfmt::skip]
const OF_V: [Fq2; 8] = [
    element!(["1", "0"]),
    element!(["0", "0x337e770e1845597260624660d6ffe97b7fbc6ebb71c7413f3e8d43793cbd5342547b895edb9023c6156"]),
    element!(["0x153412e7b43da453db4a51d910507ff1f74ecc9d41562ca109df3273ed0875019fbbe87fff21ed1316f", "0"]),
    element!(["0", "0xa9a0973da1ed229eda528ec88283ff8fba7664ea0ab165084ef9939f6843a80cfddf43fff90f6898b8"]),
    element!(["0x3e188081f2642b9c4e076f4d5f2829747b63d50a1272578fc37cdcb333418dc324597d9edb211a4fa0c", "0"]),
    element!(["0", "0xa9a0973da1ed229eda528ec88283ff8fba7664ea0ab165084ef9939f6843a80cfddf43fff90f6898b7"]),
    element!(["0x28e46d9a3e26874872bd1d744ed7a9828415086cd11c2aeeb99daa3f463918c1849d951edbff2d3c89e", "0"]),
    element!(["0", "0x337e770e1845597260624660d6ffe97b7fbc6ebb71c7413f3e8d43793cbd5342547b895edb9023c6155"]),
];

#[rustfmt::skip]
const OF_W: [Fq4; 16] = [
    element!([["1", "0"], ["0", "0"]]),
    element!([["0", "0"], ["0", "0x15f1a31b00dfa1f2f9160a79c258ba0fcc8f2bed70c3a057fbfe39aba76f2b12c726f470690d5a1a261"]]),
    element!([["0", "0xa9a0973da1ed229eda528ec88283ff8fba7664ea0ab165084ef9939f6843a80cfddf43fff90f6898b8"], ["0", "0"]]),
    element!([["0", "0"], ["0x3d72c0512e7f8c9a2c121408e301462c6d4141bbc5b5d9fc641765406cf346b31d48885141f1c9ef48a", "0"]]),
    element!([["0x153412e7b43da453db4a51d910507ff1f74ecc9d41562ca109df3273ed0875019fbbe87fff21ed1316f", "0"], ["0", "0"]]),
    element!([["0", "0"], ["0", "0x28cc9d97b56928ab76e6c01818f652acbcf73c6aee6b34cb26e41a7a5220a9c064437e7c0b431095d2f"]]),
    element!([["0", "0xa9a0973da1ed229eda528ec88283ff8fba7664ea0ab165084ef9939f6843a80cfddf43fff90f6898b7"], ["0", "0"]]),
    element!([["0", "0"], ["0x2b3d86053ddaa4e3d036b9af088a90d78afbc48c94cac31c9896fbe488900f15873cf39338eb63d3f3f", "0"]]),
    element!([["0x3e188081f2642b9c4e076f4d5f2829747b63d50a1272578fc37cdcb333418dc324597d9edb211a4fa0c", "0"], ["0", "0"]]),
    element!([["0", "0"], ["0", "0x2826dd66f18489a954f164d39ccf6f64aed4a91ca1aeb737c77ea3078bd262b05d32892e7213c0357ac"]]),
    element!([["0", "0x337e770e1845597260624660d6ffe97b7fbc6ebb71c7413f3e8d43793cbd5342547b895edb9023c6155"], ["0", "0"]]),
    element!([["0", "0"], ["0xa5c030c3e49f0221f55b447c26e3480e22934e4cbc7d935f657772c64e47100710f54d992f5060583", "0"]]),
    element!([["0x28e46d9a3e26874872bd1d744ed7a9828415086cd11c2aeeb99daa3f463918c1849d951edbff2d3c89e", "0"], ["0", "0"]]),
    element!([["0", "0"], ["0", "0x154be2ea3cfb02f0d720af354631d6c7be6c989f240722c49c98c238e120e402c015ff22cfde09b9cde"]]),
    element!([["0", "0x337e770e1845597260624660d6ffe97b7fbc6ebb71c7413f3e8d43793cbd5342547b895edb9023c6156"], ["0", "0"]]),
    element!([["0", "0"], ["0x12dafa7cb48986b87dd0b59e569d989cf068107d7da794732ae5e0ceaab17ead9d1c8a0ba235b67bace", "0"]]),
];

mod twin;

use super::plain::Arkworks;
use super::scalar::Scalar;
use super::{SquareRoots, TunedField};
use crate::testing::{edge_values, rng};
use alloc::vec;
use ark_ff::MontConfig;
use rand_core::RngCore;
use twin::*;

fn prime_field_agrees<P: MontConfig<N>, const N: usize>()
where
    Prime<P, N>: TunedField,
{
    let values = edge_values::<Prime<P, N>>();
    all_kernels_agree(&values);
    agrees_with_arkworks(&Scalar::<P, N>::new(None), &values);
    values.into_iter().for_each(gcd_finishes_below_its_cap);
}

#[test]
fn kernels_agree_on_edge_values_with_no_one_and_two_spare_bits() {
    prime_field_agrees::<Bits256, 4>();
    prime_field_agrees::<Bits255, 4>();
    prime_field_agrees::<Bits254, 4>();
    prime_field_agrees::<Bits383, 6>();
    prime_field_agrees::<Bits382, 6>();
}

#[test]
fn kernels_agree_on_edge_values_of_every_other_length() {
    prime_field_agrees::<Bits319, 5>();
    prime_field_agrees::<Bits447, 7>();
    prime_field_agrees::<Bits511, 8>();
    prime_field_agrees::<Bits575, 9>();
    prime_field_agrees::<Bits639, 10>();
    prime_field_agrees::<Bits703, 11>();
    prime_field_agrees::<Bits767, 12>();
    prime_field_agrees::<Bits831, 13>();
}

#[test]
fn bls12_fields_and_towers_agree_with_arkworks() {
    prime_field_agrees::<ark_bls12_381::FqConfig, 6>();
    prime_field_agrees::<ark_bls12_377::FqConfig, 6>();
    all_kernels_agree(&edge_values::<ark_bls12_381::Fq2>());
    all_kernels_agree(&edge_values::<ark_bls12_377::Fq2>());
    all_kernels_agree(&edge_values::<ark_bls12_381::Fq12>());
    agrees_with_arkworks(&Arkworks::<ark_bls12_381::Fq>::new(), &edge_values());
}

#[test]
fn kernels_agree_on_seeded_limbs() {
    let (mut rng, mut bytes) = (rng(2), vec![0; 8192]);
    for property in PROPERTIES.repeat(60) {
        rng.fill_bytes(&mut bytes);
        property(&mut arbitrary::Unstructured::new(&bytes)).unwrap();
    }
}

#[test]
fn roots_agree_with_arkworks() {
    fn in_field<F: SquareRoots>() {
        let (tables, mut rng, mut values) = (F::tables(), rng(1), edge_values::<F>());
        values.extend(edge_values().into_iter().map(F::from_base_prime_field));
        values.extend((0..200).map(|_| F::rand(&mut rng)));
        values.extend(values.clone().iter().map(F::square));
        values.chunks(1).chain(values.chunks(13)).for_each(|chunk| roots_agree(&tables, chunk));
    }
    in_field::<ark_bls12_381::Fq>();
    in_field::<ark_bls12_377::Fq>();
    in_field::<ark_bls12_381::Fr>();
    in_field::<ark_bls12_377::Fr>();
    in_field::<ark_bls12_381::Fq2>();
    in_field::<ark_bls12_377::Fq2>();
}

mod intervals;
pub(crate) mod twin;

use super::kernels::serial;
use super::{Arithmetic, HasKernels, Plain, SquareRoots, Tuned, on_best_kernels};
use crate::arch::portable::{EmulatedFma, EmulatedIfma, EmulatedSimd128, Narrow};
use crate::arch::{Backend, Multiplier, portable};
use crate::testing::{edge_values, rng};
use alloc::vec;
use ark_ff::{BigInt, BigInteger, Field, Fp, MontConfig};
use num_bigint::BigUint;
use rand_core::RngCore;
use twin::*;

/// Against a·b ≡ product·2^(64N), in integers.
fn limb_products_are_the_integers<P: MontConfig<N>, const N: usize>(a: BigInt<N>, b: BigInt<N>) {
    let (modulus, p) = (&super::serial::Prime::of::<P>().modulus, BigUint::from(P::MODULUS));
    let (best, plain) = (Multiplier::best_for(modulus), portable::Multiplier);
    for (b, product) in [
        (b, best.mul(&a.0, &b.0, modulus)),
        (b, plain.mul(&a.0, &b.0, modulus)),
        (a, best.square(&a.0, modulus)),
        (a, plain.square(&a.0, modulus)),
    ] {
        let product = BigUint::from(BigInt(product));
        assert!(product < p);
        assert_eq!((product << (64 * N)) % &p, BigUint::from(a) * BigUint::from(b) % &p);
    }
}

fn prime_field_agrees<P: MontConfig<N>, const N: usize>()
where
    Prime<P, N>: AllKernels,
{
    let values = edge_values::<Prime<P, N>>();
    all_kernels_agree(&values);
    for (a, b) in values.iter().zip(values.iter().cycle().skip(7)) {
        limb_products_are_the_integers::<P, N>(a.0, b.0);
        let inverse = a.inverse().unwrap_or_default();
        assert_eq!(serial::<P, N>().invert_by_power(&a.0.0), inverse.0.0);
    }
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
}

#[test]
fn kernels_agree_on_seeded_limbs() {
    let (mut rng, mut bytes) = (rng(2), vec![0; 8192]);
    for property in PROPERTIES.repeat(30) {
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

/// Without this, a run that asks for other kernels could test the same ones again.
#[test]
fn the_kernels_that_were_asked_for_are_the_ones_that_run() {
    type Fq = ark_bls12_381::Fq;
    let active = Backend::active();
    if let Some(name) = std::env::var_os("BATCH_SUBGROUP_KERNELS") {
        assert_eq!(active.name(), name, "BATCH_SUBGROUP_KERNELS is unknown, or absent here");
    } else {
        #[cfg(target_arch = "x86_64")]
        let expected: &[_] = {
            use std::is_x86_feature_detected as has;
            let limbs = if has!("adx") { Backend::Adx } else { Backend::Portable };
            match (has!("avx512ifma"), has!("avx2") && has!("fma")) {
                (true, _) => &[Backend::Ifma],
                // That depends on the model.
                (_, true) => &[Backend::Fma, limbs],
                _ => &[limbs],
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let expected = [Backend::Portable];
        assert!(expected.contains(&active), "{active:?}");
    }
    let width = |count| on_best_kernels!(Fq, Tuned, count, |f| width_of(f));
    let widest = match active {
        Backend::Ifma => 8,
        Backend::Fma => 4,
        _ => 1,
    };
    assert_eq!([1, 2, 3, 1000].map(width), [1, 1, widest, widest]);
    let limbs = std::format!("{:?}", <Fq as HasKernels>::on_limbs());
    // Haswell has FMA and no ADX.
    assert!(active == Backend::Fma || limbs.contains("Adx") == (active >= Backend::Adx));
}

fn width_of<A: Arithmetic>(_: &A) -> usize {
    A::WIDTH
}

#[test]
fn doubles_serve_the_fields_whose_bounds_are_proved_and_the_planner_knows_which() {
    fn served<F: AllKernels>() -> [bool; 2] {
        let kind = <F as HasKernels>::kind();
        assert_eq!(<F as HasKernels<EmulatedFma>>::on_doubles().is_some(), kind.fits_fma);
        assert_eq!(<F as HasKernels<EmulatedSimd128>>::on_doubles().is_some(), kind.fits_simd128);
        [kind.fits_fma, kind.fits_simd128]
    }
    assert_eq!(served::<ark_bls12_381::Fq2>(), [true, true]);
    assert_eq!(served::<ark_bls12_377::Fq>(), [true, true]);
    assert_eq!(served::<Prime<Bits255, 4>>(), [true, true]);
    assert_eq!(served::<Prime<Bits254, 4>>(), [true, true]);
    assert_eq!(served::<Prime<Bits256, 4>>(), [false, false]);
    assert_eq!(served::<Prime<Bits319, 5>>(), [false, false]);
    assert_eq!(served::<Prime<Bits382, 6>>(), [false, false]);
}

#[test]
fn digits_serve_the_fields_that_leave_them_room_and_no_others() {
    fn served<F: AllKernels>() -> [bool; 2] {
        [
            <F as HasKernels<EmulatedIfma>>::on_digits().is_some(),
            <F as HasKernels<Narrow>>::on_digits().is_some(),
        ]
    }
    assert_eq!(served::<ark_bls12_381::Fq2>(), [true, true]);
    assert_eq!(served::<Prime<Bits255, 4>>(), [true, true]);
    assert_eq!(served::<Prime<Bits383, 6>>(), [true, true]);
    assert_eq!(served::<Prime<Bits575, 9>>(), [true, false]);
    assert_eq!(served::<Prime<Bits767, 12>>(), [true, false]);
    assert_eq!(served::<Prime<Bits256, 4>>(), [false, false]);
    assert_eq!(served::<Prime<Bits831, 13>>(), [false, false]);
}

#[test]
fn limbs_from_the_modulus_up_are_unreduced_and_break_no_kernel() {
    fn survives<A: Arithmetic>(f: &A, element: &A::Element) {
        let x = f.splat(element);
        let y = f.mul_unreduced(&f.square(&x), &f.signed_difference(5, &x, &f.add(&x, &x)));
        f.invert(&f.sub_both(&x, &y, &y)).inspect(|inverse| _ = f.first_lane(inverse, element));
    }
    fn test<P: MontConfig<N>, const N: usize>()
    where
        Prime<P, N>: HasKernels<Stored = [u64; N]>,
    {
        let shifted = |step: u8, up: bool| {
            let mut limbs = P::MODULUS;
            _ = if up {
                limbs.add_with_carry(&step.into())
            } else {
                limbs.sub_with_borrow(&step.into())
            };
            limbs
        };
        for limbs in
            [BigInt::zero(), shifted(1, false), P::MODULUS, shifted(1, true), BigInt([!0; N])]
        {
            let x: Prime<P, N> = Fp::new_unchecked(limbs);
            assert_eq!(HasKernels::<Tuned>::is_reduced(&x), limbs < P::MODULUS);
            assert_eq!(HasKernels::<Plain>::is_reduced(&x), limbs < P::MODULUS);
            survives(&<Prime<P, N> as HasKernels>::on_limbs(), &limbs.0);
            <Prime<P, N> as HasKernels>::on_digits().inspect(|f| survives(f, &limbs.0));
            <Prime<P, N> as HasKernels>::on_doubles().inspect(|f| survives(f, &limbs.0));
            survives(&super::Arkworks::default(), &x);
        }
    }
    test::<Bits256, 4>();
    test::<ark_bls12_381::FrConfig, 4>();
    test::<ark_bls12_381::FqConfig, 6>();
    test::<Bits767, 12>();
}

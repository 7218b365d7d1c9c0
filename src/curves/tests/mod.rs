//! The filters and what they claim to leave, against the cofactor and the definition.

mod relations;

use crate::Element;
use crate::batch::HasProfile;
use crate::bounds::Cofactor;
use crate::testing::rng;
use alloc::vec::Vec;
use ark_ec::pairing::PairingOutput;
use ark_ec::scalar_mul::double_and_add_affine;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{PrimeField, UniformRand, Zero};
use num_bigint::BigUint;

fn times<C: SWCurveConfig>(point: &Affine<C>, k: &BigUint) -> Affine<C> {
    double_and_add_affine(point, k.to_u64_digits()).into_affine()
}

fn random_points<C: SWCurveConfig>() -> impl Iterator<Item = Affine<C>> {
    let mut rng = rng(4);
    core::iter::repeat_with(move || {
        Affine::get_point_from_x_unchecked(C::BaseField::rand(&mut rng), true)
    })
    .flatten()
}

/// Every point of the group that `generators` span, which must be small.
fn span<C: SWCurveConfig>(generators: impl Iterator<Item = Affine<C>>) -> Vec<Affine<C>> {
    let mut all = alloc::vec![Affine::<C>::identity()];
    for generator in generators {
        let (old, mut shift) = (all.clone(), generator);
        while !old.contains(&shift) {
            all.extend(old.iter().map(|p| (*p + shift).into_affine()));
            shift = (shift + generator).into_affine();
        }
    }
    all
}

fn is_probable_prime(n: u64) -> bool {
    [2_u8, 3, 5, 7]
        .iter()
        .all(|&a| BigUint::from(a).modpow(&(n - 1).into(), &n.into()) == 1_u8.into())
}

fn filters_do_what_they_claim<C: SWCurveConfig>()
where
    Affine<C>: Element,
{
    let profile = Affine::<C>::profile();
    let cofactor =
        C::COFACTOR.iter().rev().fold(BigUint::ZERO, |high, limb| (high << 64_u8) + *limb);
    let r: BigUint = C::ScalarField::MODULUS.into();
    assert!(!profile.filters.is_empty());
    for (filter, shape) in profile.filters.iter().zip(&profile.facts.filters) {
        let without = |mut n: BigUint, prime: u64| {
            while (&n % prime).is_zero() {
                n /= prime;
            }
            n
        };
        let rest = shape.primes.iter().fold(cofactor.clone(), |n, &prime| without(n, prime.into()));
        let p = shape.least_prime;
        let nothing_below = |n: &BigUint, bound: u64| (2..bound).all(|d| !(n % d).is_zero());
        assert!(
            is_probable_prime(p)
                && (rest == BigUint::from(p).pow(2) || p < 1 << 20 && nothing_below(&rest, p))
        );
        if shape.inert {
            assert!(p % 6 == 5 && nothing_below(&without(rest.clone(), p), 3 * (p - 1).pow(2) + 1));
            let (point, rotate) = (random_points::<C>().next().unwrap(), profile.rotation.unwrap());
            assert!(
                rotate(&point) != point
                    && (point + rotate(&point) + rotate(&rotate(&point))).is_zero()
            );
        }

        // The whole torsion at the removed primes, so every zero and pole and every coset.
        let torsion = span(random_points::<C>().take(12).map(|point| times(&point, &(&rest * &r))));
        assert_eq!(BigUint::from(torsion.len()), &cofactor / &rest);
        let passing = random_points::<C>().take(2).map(|point| times(&point, &(&cofactor / &rest)));
        for base in passing.chain([Affine::identity(), Affine::generator()]) {
            let coset: Vec<_> = torsion.iter().map(|t| (base + t).into_affine()).collect();
            let expected: Vec<_> = torsion.iter().map(Affine::is_zero).collect();
            assert_eq!(filter.verdicts(&coset), expected);
            assert!(
                coset
                    .iter()
                    .zip(expected)
                    .take(20)
                    .all(|(point, passes)| filter.verdicts(&[*point]) == [passes])
            );
        }
    }
}

#[test]
fn each_filter_removes_exactly_its_primes() {
    #[cfg(feature = "bls12-381")]
    filters_do_what_they_claim::<ark_bls12_381::g1::Config>();
    #[cfg(feature = "bls12-376-strong")]
    filters_do_what_they_claim::<super::bls12_376_strong::g1::Config>();
    #[cfg(feature = "bls12-377-strong")]
    filters_do_what_they_claim::<super::bls12_377_strong::g1::Config>();
}

/// A GT, with the field that it lies in.
trait Target: Element {
    type Field: ark_ff::Field;
}

impl<E: ark_ec::pairing::Pairing<G1Affine: Element>> Target for PairingOutput<E> {
    type Field = E::TargetField;
}

macro_rules! targets {
    ($($curve:ident $field:ident),*) => {$(
        #[cfg(feature = "research-curves")]
        impl Target for super::$curve::Gt {
            type Field = super::$curve::$field;
        }
    )*};
}
targets!(bls24_315 Fq24, bw13_310 Fq13, bw19_286 Fq19, kss16_330 Fq16, kss18_348 Fq18);

/// The order of the subgroup that the ambient test of GT admits.
fn cyclotomic_order<F: ark_ff::Field>() -> BigUint {
    let (q, k): (BigUint, _) = (F::BasePrimeField::MODULUS.into(), F::extension_degree() as u32);
    match k % 6 {
        0 => q.pow(k / 3) - q.pow(k / 6) + 1_u8,
        2 | 4 => q.pow(k / 2) + 1_u8,
        _ => (q.pow(k) - 1_u8) / (q - 1_u8),
    }
}

/// The order of the cyclotomic subgroup is a multiple of the cofactor.
fn target_has_no_smaller_prime<T: Target>() {
    let Cofactor::NoPrimeBelow(bound) = T::profile().facts.cofactor else { panic!("no bound") };
    let order = cyclotomic_order::<T::Field>();
    assert!(bound > 2 || (&order % 2_u8).is_zero());
    assert!((2..bound).all(|d| !(&order % d).is_zero()));
}

/// The whole curve has G1's cofactor, r and G2's cofactor as its index, and the filter leaves the last.
#[test]
#[cfg(feature = "research-curves")]
fn g2_without_a_twist_has_no_prime_below_its_stated_bounds() {
    fn check<G1: SWCurveConfig, G2: SWCurveConfig>()
    where
        Affine<G2>: Element,
    {
        let integer =
            |limbs: &[u64]| limbs.iter().rfold(BigUint::ZERO, |high, limb| (high << 64_u8) + *limb);
        let nothing_below = |n: BigUint, bound: u64| (2..bound).all(|d| !(&n % d).is_zero());
        let profile = Affine::<G2>::profile();
        let Cofactor::NoPrimeBelow(bound) = profile.facts.cofactor else { panic!("no bound") };
        assert!(nothing_below(integer(G1::COFACTOR) * integer(G2::COFACTOR), bound));
        assert!(nothing_below(integer(G2::COFACTOR), profile.facts.filters[0].least_prime));

        // A point over the prime field is its own image, so its trace is k times itself.
        let lift = |c: G1::BaseField| {
            let integer: BigUint = c.to_base_prime_field_elements().next().unwrap().into();
            G2::BaseField::from_base_prime_field(integer.into())
        };
        let rational = random_points::<G1>().next().unwrap();
        let rational = Affine::<G2>::new_unchecked(lift(rational.x), lift(rational.y));
        let any = random_points::<G2>().next().unwrap();
        let image = Affine::<G2>::new_unchecked(any.x.frobenius_map(1), any.y.frobenius_map(1));
        let trace_zero = (image - any).into_affine();
        let shifted = (G2::GENERATOR + rational).into_affine();
        let points = [Affine::identity(), G2::GENERATOR, trace_zero, any, rational, shifted];
        assert_eq!(profile.filters[0].verdicts(&points), [true, true, true, false, false, false]);
    }
    use super::{bw13_310, bw19_286};
    use ark_ff::Field;
    check::<bw13_310::g1::Config, bw13_310::g2::Config>();
    check::<bw19_286::g1::Config, bw19_286::g2::Config>();
}

#[test]
fn no_cofactor_of_gt_has_a_prime_below_its_stated_bound() {
    #[cfg(feature = "bls12-381")]
    target_has_no_smaller_prime::<PairingOutput<ark_bls12_381::Bls12_381>>();
    #[cfg(feature = "bls12-377")]
    target_has_no_smaller_prime::<PairingOutput<ark_bls12_377::Bls12_377>>();
    #[cfg(feature = "bls12-376-strong")]
    target_has_no_smaller_prime::<PairingOutput<super::bls12_376_strong::Bls12_376Strong>>();
    #[cfg(feature = "bls12-377-strong")]
    target_has_no_smaller_prime::<PairingOutput<super::bls12_377_strong::Bls12_377Strong>>();
    #[cfg(feature = "bn254")]
    target_has_no_smaller_prime::<PairingOutput<ark_bn254::Bn254>>();
    #[cfg(feature = "bw6-761")]
    target_has_no_smaller_prime::<PairingOutput<ark_bw6_761::BW6_761>>();
    #[cfg(feature = "bw6-767")]
    target_has_no_smaller_prime::<PairingOutput<ark_bw6_767::BW6_767>>();
    #[cfg(feature = "cp6-782")]
    target_has_no_smaller_prime::<PairingOutput<ark_cp6_782::CP6_782>>();
    #[cfg(feature = "research-curves")]
    {
        target_has_no_smaller_prime::<PairingOutput<super::bls12_379::Bls12_379>>();
        target_has_no_smaller_prime::<PairingOutput<super::bls12_380::Bls12_380>>();
        target_has_no_smaller_prime::<PairingOutput<super::bls12_383::Bls12_383>>();
        target_has_no_smaller_prime::<PairingOutput<super::bls12_446::Bls12_446>>();
        target_has_no_smaller_prime::<PairingOutput<super::bls12_461::Bls12_461>>();
        target_has_no_smaller_prime::<PairingOutput<super::bls12_461_gt_strong::Bls12_461GtStrong>>(
        );
        target_has_no_smaller_prime::<PairingOutput<super::bn446::Bn446>>();
        target_has_no_smaller_prime::<PairingOutput<super::bw6_633::BW6_633>>();
        target_has_no_smaller_prime::<PairingOutput<super::bw6_672::BW6_672>>();
        target_has_no_smaller_prime::<PairingOutput<super::bw6_764::BW6_764>>();
        target_has_no_smaller_prime::<super::bls24_315::Gt>();
        target_has_no_smaller_prime::<super::bw13_310::Gt>();
        target_has_no_smaller_prime::<super::bw19_286::Gt>();
        target_has_no_smaller_prime::<super::kss16_330::Gt>();
        target_has_no_smaller_prime::<super::kss18_348::Gt>();
    }
}

//! Only members satisfy each profile's relation Σ cᵢ·φⁱ = 0.
//!
//! If φ² − tφ + n = 0, the resultant of the two polynomials kills every solution, and so does the
//! group's order. Where their GCD is r, the solutions are members (Dai, Lin, Zhao and Zhou).

use super::super::*;
use super::{Target, cyclotomic_order};
use crate::Element;
use crate::batch::HasProfile;
use crate::exact::Test;
use ark_ec::pairing::PairingOutput;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Field, PrimeField};
use num_bigint::BigInt;
use num_integer::Integer;

/// The trace and the degree of an endomorphism.
type Map = [BigInt; 2];

fn integer(limbs: &[u64]) -> BigInt {
    limbs.iter().rev().fold(BigInt::ZERO, |high, limb| (high << 64_u8) + limb)
}

fn modulus<F: Field>() -> BigInt {
    integer(F::characteristic())
}

fn order<C: SWCurveConfig>() -> BigInt {
    integer(C::COFACTOR) * modulus::<C::ScalarField>()
}

fn cube_root() -> Map {
    [(-1).into(), 1.into()]
}

fn square_root() -> Map {
    [0.into(), 1.into()]
}

/// ψ has the equation of Frobenius on the curve of G1.
fn psi<G1: SWCurveConfig>() -> Map {
    let q = modulus::<G1::BaseField>();
    [&q + 1 - order::<G1>(), q]
}

#[track_caller]
fn test_is_exact<C: SWCurveConfig>(test: &Test<Affine<C>>, map: Map) {
    is_exact::<C>(&test.relation.as_ref().unwrap().coefficients(), map);
}

#[track_caller]
fn is_exact<C: SWCurveConfig>(coefficients: &[BigInt], [t, n]: Map) {
    // The relation as a + bφ.
    let horner = |(a, b): (BigInt, BigInt), c: &BigInt| (c - &b * &n, a + b * &t);
    let (a, b) = coefficients.iter().rfold(Default::default(), horner);
    let resultant: BigInt = &a * &a + &a * &b * &t + &b * &b * &n;
    assert_eq!(resultant.gcd(&order::<C>()), modulus::<C::ScalarField>());
}

#[track_caller]
fn on_curve<C: SWCurveConfig>(map: Map)
where
    Affine<C>: Element,
{
    test_is_exact(&Affine::<C>::profile().exact, map);
}

/// Frobenius is the power q, on the cyclotomic subgroup.
#[track_caller]
fn in_target<T: Target, R: PrimeField>() {
    let (q, relation) = (modulus::<T::Field>(), T::profile().exact.relation.unwrap());
    let exponent = relation.coefficients().iter().rfold(BigInt::ZERO, |sum, c| sum * &q + c);
    assert_eq!(exponent.gcd(&cyclotomic_order::<T::Field>().into()), modulus::<R>());
}

macro_rules! pairings {
    ($g2_map:ident; $($feature:literal $module:ident $pairing:ident),* $(,)?) => {$(
        #[cfg(feature = $feature)]
        {
            use $module::{Fr, g1, g2, $pairing};
            if order::<g1::Config>() != modulus::<Fr>() {
                on_curve::<g1::Config>(cube_root());
            }
            on_curve::<g2::Config>(pairings!(@$g2_map));
            in_target::<PairingOutput<$pairing>, Fr>();
        }
    )*};
    (@psi) => { psi::<g1::Config>() };
    (@cube_root) => { cube_root() };
}

#[test]
fn only_members_satisfy_the_relations_of_each_pairing() {
    pairings!(psi;
        "bls12-381" ark_bls12_381 Bls12_381,
        "bls12-377" ark_bls12_377 Bls12_377,
        "bls12-376-strong" bls12_376_strong Bls12_376Strong,
        "bls12-377-strong" bls12_377_strong Bls12_377Strong,
        "bn254" ark_bn254 Bn254,
        "cp6-782" ark_cp6_782 CP6_782,
        "research-curves" bls12_379 Bls12_379,
        "research-curves" bls12_380 Bls12_380,
        "research-curves" bls12_383 Bls12_383,
        "research-curves" bls12_446 Bls12_446,
        "research-curves" bls12_461 Bls12_461,
        "research-curves" bls12_461_gt_strong Bls12_461GtStrong,
        "research-curves" bn446 Bn446,
    );
    pairings!(cube_root;
        "bw6-761" ark_bw6_761 BW6_761,
        "bw6-767" ark_bw6_767 BW6_767,
        "research-curves" bw6_633 BW6_633,
        "research-curves" bw6_672 BW6_672,
        "research-curves" bw6_764 BW6_764,
    );
}

#[test]
#[cfg(feature = "research-curves")]
fn only_members_satisfy_the_relations_of_the_other_groups() {
    fn rival_of_tate<C: TateCurve>() {
        test_is_exact(&C::by_endomorphism(), cube_root());
    }
    rival_of_tate::<bls24_315::g1::Config>();
    rival_of_tate::<bls24_509::g1::Config>();
    rival_of_tate::<bls48_575::g1::Config>();
    rival_of_tate::<bw13_310::g1::Config>();
    rival_of_tate::<bw19_286::g1::Config>();
    on_curve::<kss18_348::g1::Config>(cube_root());
    on_curve::<cp12_630::g1::Config>(cube_root());
    on_curve::<kss16_330::g1::Config>(square_root());
    on_curve::<cp8_632::g1::Config>(square_root());
    on_curve::<bls24_315::g2::Config>(psi::<bls24_315::g1::Config>());
    in_target::<bls24_315::Gt, bls24_315::Fr>();
}

#[test]
#[cfg(feature = "research-curves")]
fn only_members_satisfy_the_relations_of_the_large_towers() {
    /// a + bτ²π divides a² − abπ + b²π², since τ² + τ + 1 = 0. `order` counts the points of trace
    /// zero, the only ones that pass the rest of the test.
    fn without_twist<G1: SWCurveConfig, G2: SWCurveConfig>()
    where
        Affine<G2>: Element,
    {
        let coefficients = Affine::<G2>::profile().exact.relation.unwrap().coefficients();
        let [a, b] = &coefficients[..] else { panic!("two coefficients") };
        is_exact::<G2>(&[a * a, -a * b, b * b], psi::<G1>());
    }
    without_twist::<bw13_310::g1::Config, bw13_310::g2::Config>();
    without_twist::<bw19_286::g1::Config, bw19_286::g2::Config>();
    on_curve::<kss16_330::g2::Config>(psi::<kss16_330::g1::Config>());
    on_curve::<kss18_348::g2::Config>(psi::<kss18_348::g1::Config>());
    in_target::<bw13_310::Gt, bw13_310::Fr>();
    in_target::<bw19_286::Gt, bw19_286::Fr>();
    in_target::<kss16_330::Gt, kss16_330::Fr>();
    in_target::<kss18_348::Gt, kss18_348::Fr>();
}

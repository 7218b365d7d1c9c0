//! The curves that have no pairing here, against the polynomials of their family.

#![cfg(feature = "research-curves")]

use crate::pairings::{characteristic, frobenius_is_the_power, has_order, integer};
use ark_ec::CurveConfig;
use ark_ec::short_weierstrass::SWCurveConfig;
use batch_subgroup::curves::*;
use num_bigint::BigInt;

fn polynomial(seed: i128, coefficients: &[i32]) -> BigInt {
    coefficients.iter().fold(BigInt::ZERO, |sum, &c| sum * seed + c)
}

fn has_trace<C: SWCurveConfig>(q: BigInt, r: BigInt, trace: BigInt) {
    assert_eq!(characteristic::<C::BaseField>(), q);
    has_order::<C>(&r, &((q + 1 - trace) / &r));
}

fn bls<C: SWCurveConfig>(seed: i128, k: u32) {
    let z = BigInt::from(seed);
    let r = z.pow(k / 3) - z.pow(k / 6) + 1;
    has_trace::<C>(polynomial(seed, &[1, -2, 1]) * &r / 3 + &z, r, z + 1);
}

fn brezing_weng<C: SWCurveConfig>(seed: i128, k: u32) {
    let z = BigInt::from(seed);
    let multiple: BigInt = z.pow(2 * k) - z.pow(k) + 1;
    let q = polynomial(seed, &[1, 2, 1]) * &multiple / 3 - z.pow(2 * k + 1);
    has_trace::<C>(q, multiple / polynomial(seed, &[1, -1, 1]), z.clone() + 1 - z.pow(k + 1));
}

fn kss16<C: SWCurveConfig>(seed: i128) {
    let q = polynomial(seed, &[1, 2, 5, 0, 48, 152, 240, 0, 625, 2398, 3125]) / 980;
    let r = polynomial(seed, &[1, 0, 0, 0, 48, 0, 0, 0, 625]) / 61250;
    has_trace::<C>(q, r, polynomial(seed, &[2, 0, 0, 0, 41, 35]) / 35);
}

fn kss18<C: SWCurveConfig>(seed: i128) {
    let q = polynomial(seed, &[1, 5, 7, 37, 188, 259, 343, 1763, 2401]) / 21;
    let r = polynomial(seed, &[1, 0, 0, 37, 0, 0, 343]) / 343;
    has_trace::<C>(q, r, polynomial(seed, &[1, 0, 0, 16, 7]) / 7);
}

/// These are outer curves of BLS24-315, with embedding degree k.
fn cocks_pinch<C: SWCurveConfig>(k: u32) {
    let (q, r) = (characteristic::<C::BaseField>(), characteristic::<bls24_315::Fq>());
    assert_eq!((1..=k).find(|&e| q.modpow(&e.into(), &r) == 1.into()), Some(k));
    has_order::<C>(&r, &integer(C::COFACTOR));
}

#[test]
fn orders_follow_from_the_seed() {
    bls::<bls24_315::g1::Config>(-0xbfcfffff, 24);
    bls::<bls24_509::g1::Config>(-0x800000ffff801, 24);
    bls::<bls48_575::g1::Config>(0xfffbfbf0, 48);
    brezing_weng::<bw13_310::g1::Config>(-0x8b0, 13);
    brezing_weng::<bw19_286::g1::Config>(-0x91, 19);
    kss16::<kss16_330::g1::Config>(-0x3f87007ff);
    kss18::<kss18_348::g1::Config>(0x1000003ffe02);
    cocks_pinch::<cp8_632::g1::Config>(8);
    cocks_pinch::<cp12_630::g1::Config>(12);
}

#[test]
fn bls24_315_has_its_tower_and_its_twist() {
    frobenius_is_the_power::<bls24_315::Fq4>();
    frobenius_is_the_power::<bls24_315::Fq24>();
    let cofactor = integer(bls24_315::g2::Config::COFACTOR);
    has_order::<bls24_315::g2::Config>(&characteristic::<bls24_315::Fr>(), &cofactor);
}

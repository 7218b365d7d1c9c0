//! BN446 and the BW6 research curves: their parameters, pairings and cofactor clearing.
#![cfg(feature = "research-curves")]

use ark_ec::bn::BnConfig;
use ark_ec::bw6::{BW6, BW6Config};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{AdditiveGroup, BitIteratorBE, Field, Fp3, PrimeField, UniformRand, Zero};
use batch_subgroup::curves::{bn446, bw6_633, bw6_672, bw6_764};
use num_bigint::{BigInt, BigUint};

fn integer(limbs: &[u64]) -> BigInt {
    limbs.iter().rev().fold(BigInt::ZERO, |sum, &limb| (sum << 64) + limb)
}

fn modulus<F: PrimeField>() -> BigInt {
    Into::<BigUint>::into(F::MODULUS).into()
}

/// A plain ladder, which cannot reduce the scalar modulo r.
fn times<C: SWCurveConfig>(point: Affine<C>, scalar: &BigInt) -> Affine<C> {
    let step = |sum: Projective<C>, bit| if bit { sum.double() + point } else { sum.double() };
    BitIteratorBE::new(scalar.to_u64_digits().1).fold(Projective::ZERO, step).into_affine()
}

fn curve_points<C: SWCurveConfig>() -> impl Iterator<Item = Affine<C>> {
    let mut rng = ark_std::test_rng();
    std::iter::repeat_with(move || C::BaseField::rand(&mut rng))
        .filter_map(|x| Affine::get_point_from_x_unchecked(x, true))
}

fn has_cofactor<C: SWCurveConfig>(cofactor: &BigInt) {
    let r = modulus::<C::ScalarField>();
    assert_eq!(&integer(C::COFACTOR), cofactor);
    assert_eq!(C::COFACTOR_INV * C::ScalarField::from(cofactor.magnitude().clone()), Field::ONE);
    assert!(C::GENERATOR.is_on_curve() && !C::GENERATOR.is_zero());
    assert!(times(C::GENERATOR, &r).is_zero());
    assert!(times(curve_points::<C>().next().unwrap(), &(cofactor * r)).is_zero());
}

fn is_a_pairing<E: Pairing>() {
    let rng = &mut ark_std::test_rng();
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    let base = E::pairing(p, q);
    assert!(!base.is_zero());
    assert_eq!(base.0.pow(E::ScalarField::MODULUS), Field::ONE);
    let (a, b) = (E::ScalarField::rand(rng), E::ScalarField::rand(rng));
    assert_eq!(E::pairing(p * a, q * b), base * (a * b));
    assert_eq!(E::pairing(p, E::G2Affine::zero()), PairingOutput::ZERO);

    // More than the four pairs that arkworks takes at a time, with an identity among them.
    let scalar = |k: u64| E::ScalarField::from(k);
    let (g1, g2) = ((0..6).map(|k| p * scalar(k)), (0..6).map(|k| q * scalar(k + 1)));
    assert_eq!(E::multi_pairing(g1, g2), base * scalar(70));
}

/// `d` is 2 over BLS12 and 4 over BLS24.
fn follows_from_the_seed<C: BW6Config>(seed: i128, d: u32) {
    let z = BigInt::from(seed);
    assert_eq!((integer(C::X.as_ref()), C::X_IS_NEGATIVE), (seed.abs().into(), seed < 0));
    let r: BigInt = BigInt::from(seed - 1).pow(2) * (z.pow(2 * d) - z.pow(d) + 1) / 3 + &z;
    let coefficients: &[i8] = match d {
        2 => &[1, -3, 3, 0, -1, 0],
        _ => &[1, -3, 4, -4, 3, 0, -2, 2, -1, 0],
    };
    let w = coefficients.iter().fold(BigInt::ZERO, |sum, &c| sum * &z + c);
    let (t, y) = if C::T_MOD_R_IS_ZERO { (-&w, &w / 3) } else { (&w + 3, &w / 3 + 1) };
    let (t, y): (BigInt, BigInt) = (t + &r * C::H_T, y + &r * C::H_Y);
    let q: BigInt = (&t * &t + 3 * &y * &y) / 4;
    assert_eq!(modulus::<C::Fp>(), q);
    assert_eq!(modulus::<<C::G1Config as CurveConfig>::ScalarField>(), r);

    let twist_trace = (&t + &y * if C::T_MOD_R_IS_ZERO { -3 } else { 3 }) / 2;
    has_cofactor::<C::G1Config>(&((&q + 1 - t) / &r));
    has_cofactor::<C::G2Config>(&((&q + 1 - twist_trace) / &r));

    let rng = &mut ark_std::test_rng();
    let f = <BW6<C> as Pairing>::TargetField::rand(rng);
    let power = |exponent: &BigInt| f.pow(exponent.to_u64_digits().1);
    assert_eq!(f.frobenius_map(1), power(&q));
    let whole = BW6::<C>::final_exponentiation(ark_ec::pairing::MillerLoopOutput(f)).unwrap();
    assert_eq!(whole.0, power(&((q.pow(6) - 1) / r)));
    let square = Fp3::<C::Fp3Config>::rand(rng).square();
    assert_eq!(square.sqrt().unwrap().square(), square);
}

/// `primes` divide the cofactor.
fn clears_the_cofactor<C: SWCurveConfig>(primes: &[u32]) {
    let r = modulus::<C::ScalarField>();
    assert!(!C::GENERATOR.clear_cofactor().is_zero());
    assert!(Affine::<C>::identity().clear_cofactor().is_zero());
    for point in curve_points::<C>().take(3) {
        let cleared = point.clear_cofactor();
        assert!(cleared.is_on_curve() && !cleared.is_zero() && times(cleared, &r).is_zero());
    }
    for &prime in primes {
        let mut rest = integer(C::COFACTOR) * &r;
        while (&rest % prime).is_zero() {
            rest /= prime;
        }
        let small = curve_points::<C>().take(20).map(|point| times(point, &rest));
        let small: Vec<_> = small.filter(|point| !point.is_zero()).take(2).collect();
        assert!(!small.is_empty() && small.iter().all(|point| point.clear_cofactor().is_zero()));
    }
}

#[test]
fn bn446_follows_from_the_seed() {
    let z = integer(bn446::Config::X);
    assert_eq!(z, BigInt::from((1u128 << 110) + (1 << 36) + 1));
    let at_seed =
        |coefficients: [u8; 5]| coefficients.iter().fold(BigInt::ZERO, |s, &c| s * &z + c);
    let (q, r) = (at_seed([36, 36, 24, 6, 1]), at_seed([36, 36, 18, 6, 1]));
    assert_eq!((&modulus::<bn446::Fq>(), &modulus::<bn446::Fr>()), (&q, &r));
    has_cofactor::<bn446::g1::Config>(&1.into());
    has_cofactor::<bn446::g2::Config>(&(2 * q - r));
}

#[test]
fn bn446_is_a_pairing() {
    is_a_pairing::<bn446::Bn446>();
}

macro_rules! bw6_tests {
    ($tests:ident, $curve:ident, seed: $seed:expr, d: $d:expr, primes: $g1:expr, $g2:expr) => {
        mod $tests {
            use super::{BW6, $curve};

            #[test]
            fn follows_from_the_seed() {
                super::follows_from_the_seed::<$curve::Config>($seed, $d);
            }

            #[test]
            fn is_a_pairing() {
                super::is_a_pairing::<BW6<$curve::Config>>();
            }

            #[test]
            fn clears_the_cofactors() {
                super::clears_the_cofactor::<$curve::g1::Config>(&$g1);
                super::clears_the_cofactor::<$curve::g2::Config>(&$g2);
            }
        }
    };
}

bw6_tests!(on_633, bw6_633, seed: -0xbfcfffff, d: 4, primes: [3, 7], [2, 613]);
bw6_tests!(on_672, bw6_672, seed: -0xbfcfffff, d: 4, primes: [7, 109], [3]);
bw6_tests!(on_764, bw6_764, seed: 0x9b04000000000001, d: 2, primes: [2, 3, 83], [5107]);

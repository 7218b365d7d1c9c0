//! The lines of a Miller loop that gnark stores beside a point Q of G2. Its verifier pairs with
//! the lines and never looks at Q, so whoever chooses them chooses what it accepts.
//!
//! The loop takes a point T to 2T + A at each step, where A is a multiple of Q that the curve fixes,
//! or nothing. A line y = λx − μ is stored as λ and μ. Each step has room for two, and what it
//! leaves unused is zero.

use crate::formats::curves::Curve;
use alloc::{vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, Zero};

const BN254_SEED: u64 = 0x44e9_92b4_4a69_09f1;
/// Without its sign, which gnark applies after the loop.
const BLS12_381_SEED: u64 = 0xd201_0000_0001_0000;
/// BW6-761 is built on the same.
const BLS12_377_SEED: u64 = 0x8508_c000_0000_0001;

/// Where the lines are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// In the order of the loop, but for the last two of BN254, which come first.
    KzgKey,
    /// In the opposite order.
    PlonkKey,
}

/// How a step reaches 2T + A. The products of its two lines differ by vertical lines, which the
/// pairing does not see, so every version of gnark verifies alike with both.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// (T + T) + A, as gnark 0.10 does.
    DoubleFirst,
    /// (T + A) + T, as later versions do.
    AddFirst,
}

/// Points, as their ratios to Q.
struct Loop<F> {
    start: F,
    addends: Vec<F>,
    /// Two more additions, without a doubling.
    closing: Option<[F; 2]>,
}

type Line<P> = [<P as AffineRepr>::BaseField; 2];

/// Whether `stored` are the lines of the two members `points`, as some version of gnark writes them.
pub(crate) fn are_of<P: AffineRepr>(
    stored: &[u8],
    points: [P; 2],
    curve: Curve,
    storage: Storage,
) -> bool {
    let plan = Loop::of(curve);
    [Route::AddFirst, Route::DoubleFirst].into_iter().any(|route| {
        points.map(|point| write::<P>(lines(point, &plan, route), storage)).concat() == stored
    })
}

impl<F: PrimeField> Loop<F> {
    fn of(curve: Curve) -> Self {
        let binary = |seed: u64| Vec::from_iter((0..64).map(|i| F::from(seed >> i & 1)));
        let signed = |number: F| {
            let digits = number.into_bigint().find_wnaf(2).expect("the width is allowed");
            Vec::from_iter(digits.into_iter().map(F::from))
        };
        let (mut digits, closing) = match curve.name() {
            "bn254" => {
                let z = F::from(BN254_SEED);
                // On G2 the Frobenius map multiplies by p, which is 6z² modulo r.
                let p = F::from(6) * z.square();
                (signed(F::from(6) * z + F::from(2)), Some([p, -p.square()]))
            }
            "bls12-381" => (binary(BLS12_381_SEED), None),
            "bls12-377" => (binary(BLS12_377_SEED), None),
            _ => {
                // One loop computes a·Q + b·φ(Q), which is the identity for an automorphism φ.
                let z = F::from(BLS12_377_SEED);
                let (a, b) = (z + F::ONE, z * (z.square() - z - F::ONE));
                let phi = -a / b;
                let mut digits = Vec::from_iter(signed(b).into_iter().map(|digit| digit * phi));
                digits.iter_mut().zip(signed(a)).for_each(|(digit, more)| *digit += more);
                (digits, None)
            }
        };
        digits.reverse();
        Self { start: digits.remove(0), addends: digits, closing }
    }
}

/// The two lines of each step.
fn lines<P: AffineRepr>(q: P, plan: &Loop<P::ScalarField>, route: Route) -> Vec<[Line<P>; 2]> {
    let unused = [P::BaseField::ZERO; 2];
    // There are at most five distinct addends.
    let mut multiples = vec![(P::ScalarField::ZERO, P::zero())];
    let mut times = |k: P::ScalarField| match multiples.iter().find(|known| known.0 == k) {
        Some(known) => known.1,
        None => {
            multiples.push((k, (q * k).into_affine()));
            multiples[multiples.len() - 1].1
        }
    };
    let (mut t, mut steps) = (times(plan.start), Vec::new());
    for &addend in &plan.addends {
        let a = times(addend);
        let ((tangent, double), (chord, sum)) = (add(t, t), add(t, a));
        let step;
        (step, t) = if a.is_zero() || route == Route::AddFirst && (double + a).is_zero() {
            ([tangent, unused], double)
        } else if route == Route::DoubleFirst {
            let (second, end) = add(double, a);
            ([tangent, second], end)
        } else {
            let (second, end) = add(t, sum);
            ([chord, second], end)
        };
        steps.push(step);
    }
    if let Some([a, b]) = plan.closing {
        let (first, sum) = add(t, times(a));
        steps.insert(0, [add(sum, times(b)).0, first]);
    }
    steps
}

/// The line through two points of a curve y² = x³ + b, and their sum. A vertical line gets the slope
/// zero, which is gnark's inverse of zero.
fn add<P: AffineRepr>(p: P, q: P) -> (Line<P>, P) {
    let [(x, y), (u, v)] = [p, q].map(|point| point.xy().unwrap_or_default());
    let (rise, run) =
        if p == q { (x.square().double() + x.square(), y.double()) } else { (v - y, u - x) };
    let slope = rise * run.inverse().unwrap_or_default();
    ([slope, slope * x - y], (p + q).into_affine())
}

/// All the first lines, and then all the second. gnark's encoder knows a prime field, and writes its
/// integers. It takes an extension field, or an array, for plain words: those of the Montgomery form.
fn write<P: AffineRepr>(mut steps: Vec<[Line<P>; 2]>, storage: Storage) -> Vec<u8> {
    if storage == Storage::PlonkKey {
        steps.reverse();
    }
    let is_integer = storage == Storage::KzgKey && P::BaseField::extension_degree() == 1;
    let values = (0..2).flat_map(|row| steps.iter().flat_map(move |step| step[row]));
    let coefficients =
        values.flat_map(|value| Vec::from_iter(value.to_base_prime_field_elements()));
    coefficients
        .flat_map(|c| if is_integer { c.into_bigint().to_bytes_be() } else { montgomery_words(c) })
        .collect()
}

/// The lowest word first, each big-endian.
fn montgomery_words<F: PrimeField>(value: F) -> Vec<u8> {
    let scaled = value * F::from(2).pow([64 * F::BigInt::NUM_LIMBS as u64]);
    scaled.into_bigint().as_ref().iter().flat_map(|word| word.to_be_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sha2::{Digest, Sha256};

    /// Each digest is the start of the SHA-256 of the generator's lines in a KZG key and then in a
    /// PLONK key, as gnark 0.10.0 and 0.16.1 wrote them.
    fn assert_digests<P: AffineRepr>(name: &str, digests: [&str; 2]) {
        let plan = Loop::of(*Curve::ALL.iter().find(|curve| curve.name() == name).unwrap());
        for (route, digest) in [Route::DoubleFirst, Route::AddFirst].into_iter().zip(digests) {
            let steps = lines(P::generator(), &plan, route);
            let both = [Storage::KzgKey, Storage::PlonkKey].map(|at| write::<P>(steps.clone(), at));
            assert_eq!(&hex::encode(Sha256::digest(both.concat()))[..32], digest, "{name}");
        }
    }

    #[test]
    fn the_lines_of_the_generators_are_those_that_gnark_writes() {
        assert_digests::<ark_bn254::G2Affine>(
            "bn254",
            ["5e294024180ecdda89a00c882f302159", "0ba7542ddc231b38e1165a86b196b91f"],
        );
        assert_digests::<ark_bls12_381::G2Affine>(
            "bls12-381",
            ["9ad540ec2fb193361db27ca6d5163f5b", "fc8ccd62e3edd7d34abe6a5bc342428a"],
        );
        #[cfg(feature = "bls12-377")]
        assert_digests::<ark_bls12_377::G2Affine>(
            "bls12-377",
            ["889fd410dc3d7f49bce936bb8adb6e7d", "01e57ddd148a24d803fd03928487a874"],
        );
        #[cfg(feature = "bw6-761")]
        assert_digests::<ark_bw6_761::G2Affine>(
            "bw6-761",
            ["0d1976b21fb58a7171cec34c5db08243", "fdb5caec6b15dda9eddb2ae7e9f41456"],
        );
    }
}

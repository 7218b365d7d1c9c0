//! Multiplies a member by a scalar in 126 doublings and about 56 additions, half the usual work.
//!
//! The endomorphism ψ = √−2 acts on members as a scalar λ, so k·P = k₁·P + k₂·ψ(P) for two halves
//! that share their doublings (Gallant, Lambert and Vanstone). The map and its constants are due to
//! Masson, Sanso and Zhang, "Bandersnatch", Section 3.2; the group law to Hisil, Wong, Carter and
//! Dawson, "Twisted Edwards curves revisited".

use ark_ec::twisted_edwards::TECurveConfig;
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, EdwardsConfig, EdwardsProjective, Fq, Fr};
use ark_ff::{AdditiveGroup, Field, MontFp, PrimeField, Zero};
use num_bigint::BigUint;

const PSI_B: Fq = MontFp!("0x52c9f28b828426a561f00d3a63511a882ea712770d9af4d6ee0f014d172510b4");
const PSI_C: Fq = MontFp!("0x6cc624cf865457c3a97c6efd6c17d1078456abcfff36f4e9515c806cdf650b3d");

/// U + V·λ = 0 and U² + 2V² = r, so (U, V) and (−2V, U) span the pairs that stand for zero.
const U: u128 = 0x555f_e200_4be6_928e_4b02_f94a_9789_181f;
const V: u128 = 0x0814_b3ee_e55e_8f5d_f8e2_591a_23d6_1f44;

const HALF_BITS: usize = 126;
const WINDOW_BITS: u32 = 5;
const TABLE_LEN: usize = 1 << (WINDOW_BITS - 2);

/// Returns `scalar` times `point`, which must be a member of the prime-order subgroup.
///
/// **Members only.** Check untrusted points first: for any other point the result is meaningless,
/// and may be the identity. No input panics.
///
/// **Variable time.** Branches and memory accesses depend on the scalar, so it must not be secret.
///
/// ```
/// use ark_ec::AffineRepr;
/// use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, Fr};
/// use batch_subgroup::curves::bandersnatch::mul_glv;
///
/// let (point, scalar) = (EdwardsAffine::generator(), Fr::from(2) / Fr::from(7));
/// assert_eq!(mul_glv(&point, &scalar), point * scalar);
/// ```
pub fn mul_glv(point: &EdwardsAffine, scalar: &Fr) -> EdwardsProjective {
    let tables = [Fractions::new(point), psi(point)].map(odd_multiples);
    let digits = halves(scalar).map(windowed_digits);
    let mut sum = Fractions::new(&EdwardsAffine::zero());
    for place in (0..=HALF_BITS).rev().skip_while(|&i| digits.iter().all(|half| half[i] == 0)) {
        sum = sum.doubled();
        for (table, half) in tables.iter().zip(&digits) {
            let digit = half[place];
            if digit != 0 {
                let multiple = &table[usize::from(digit.unsigned_abs() / 2)];
                sum = sum.plus(&if digit < 0 { multiple.negated() } else { *multiple });
            }
        }
    }
    // Z = 0 would panic in `into_affine`. Among members only the identity leads there, through ψ.
    let product = sum.extended();
    if product.z.is_zero() { EdwardsProjective::zero() } else { product }
}

/// Gives 0/0 at the identity.
fn psi(point: &EdwardsAffine) -> Fractions {
    let y_squared = point.y.square();
    Fractions {
        x_top: PSI_C * (Fq::ONE - y_squared),
        x_bottom: point.x * point.y,
        y_top: PSI_B * (y_squared + PSI_B),
        y_bottom: y_squared - PSI_B,
    }
}

/// k₁ and k₂ with k₁ + k₂·λ = `scalar`, each at most U/2 + V in size.
fn halves(scalar: &Fr) -> [i128; 2] {
    let low_bits = |n: &BigUint| {
        n.iter_u64_digits().take(2).rfold(0, |high, low| high << 64 | u128::from(low))
    };
    let (k, r) = (BigUint::from(*scalar), BigUint::from(Fr::MODULUS));
    let [m, n] = [U, V].map(|entry| low_bits(&((&k * entry + (&r >> 1_u8)) / &r)));
    // The halves fit in an `i128`, so the higher bits cancel.
    let first = low_bits(&k).wrapping_sub(m.wrapping_mul(U)).wrapping_sub(n.wrapping_mul(2 * V));
    let second = n.wrapping_mul(U).wrapping_sub(m.wrapping_mul(V));
    [first.cast_signed(), second.cast_signed()]
}

/// The windowed non-adjacent form, lowest digit first.
fn windowed_digits(mut half: i128) -> [i8; HALF_BITS + 1] {
    let spare_bits = i8::BITS - WINDOW_BITS;
    let mut digits = [0; HALF_BITS + 1];
    for digit in &mut digits {
        if half & 1 == 1 {
            *digit = (half as i8) << spare_bits >> spare_bits;
            half -= i128::from(*digit);
        }
        half >>= 1;
    }
    digits
}

/// P, 3P, 5P and so on.
fn odd_multiples(mut multiple: Fractions) -> [Addend; TABLE_LEN] {
    let twice = Addend::new(&multiple.doubled());
    let mut table = [Addend::new(&multiple); TABLE_LEN];
    for entry in &mut table[1..] {
        multiple = multiple.plus(&twice);
        *entry = Addend::new(&multiple);
    }
    table
}

/// A point whose coordinates keep separate denominators, so that a doubling never pays for T.
struct Fractions {
    x_top: Fq,
    x_bottom: Fq,
    y_top: Fq,
    y_bottom: Fq,
}

impl Fractions {
    fn new(point: &EdwardsAffine) -> Self {
        Self { x_top: point.x, x_bottom: Fq::ONE, y_top: point.y, y_bottom: Fq::ONE }
    }

    fn projective(&self) -> [Fq; 3] {
        [self.x_top * self.y_bottom, self.y_top * self.x_bottom, self.x_bottom * self.y_bottom]
    }

    fn extended(&self) -> EdwardsProjective {
        let [x, y, z] = self.projective();
        EdwardsProjective::new_unchecked(x, y, self.x_top * self.y_top, z)
    }

    fn doubled(&self) -> Self {
        let [x, y, z] = self.projective();
        let (minus_axx, yy) = (times_minus_a(x.square()), y.square());
        let x_bottom = yy - minus_axx;
        Self {
            x_top: (x * y).double(),
            x_bottom,
            y_top: yy + minus_axx,
            y_bottom: z.square().double() - x_bottom,
        }
    }

    /// The law is not complete on this curve, but it has no exception among points of odd order.
    fn plus(&self, other: &Addend) -> Self {
        let EdwardsProjective { x, y, t, z } = self.extended();
        let (xx, yy, dtt, zz) = (x * other.x, y * other.y, t * other.dt, z * other.z);
        Self {
            x_top: (x + y) * (other.x + other.y) - xx - yy,
            x_bottom: zz + dtt,
            y_top: yy + times_minus_a(xx),
            y_bottom: zz - dtt,
        }
    }
}

fn times_minus_a(value: Fq) -> Fq {
    value.double().double() + value
}

/// Extended coordinates, with T already multiplied by the coefficient d.
#[derive(Clone, Copy)]
struct Addend {
    x: Fq,
    y: Fq,
    dt: Fq,
    z: Fq,
}

impl Addend {
    fn new(point: &Fractions) -> Self {
        let EdwardsProjective { x, y, t, z } = point.extended();
        Self { x, y, dt: EdwardsConfig::COEFF_D * t, z }
    }

    fn negated(&self) -> Self {
        Self { x: -self.x, dt: -self.dt, ..*self }
    }
}

#[cfg(test)]
mod tests;

//! Outer curves, whose r is the q of an inner BLS curve: Sections 4.1 to 4.4.
//!
//! Modulo r, the trace is t₀ = ζₖ + 1, and y₀ = (t₀ − 2)/√−D. Both constructions lift these to
//! t = t₀ + hₜ·r and y = y₀ + h_y·r, until q = (t² + D·y²)/4 is a prime.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use crate::family::{BLS12_Q, BLS24_Q, Curve, Polynomial, Twist};
use crate::integers::{centred, is_prime, root_of_unity};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inner {
    Bls12,
    Bls24,
}

impl Inner {
    /// d, where r = u^2d − u^d + 1.
    pub fn degree(self) -> u32 {
        self.k() / 6
    }

    pub fn k(self) -> u32 {
        self.choose(12, 24)
    }

    pub fn q(self) -> Polynomial {
        self.choose(BLS12_Q, BLS24_Q)
    }

    /// t_bw,0 of Tables 3 and 5. The other trace is 3 minus this.
    pub fn trace_zero(self) -> Polynomial {
        let bls24: &[i64] = &[-1, 3, -4, 4, -3, 0, 2, -2, 1, 0];
        Polynomial::new(self.choose(&[-1, 3, -3, 0, 1, 0][..], bls24), 1)
    }

    /// Φ₆(t_bw − 1)/3r of the same tables.
    pub fn cofactor_term(self) -> Polynomial {
        let bls24: &[i64] = &[1, -4, 8, -12, 15, -14, 10, -6, 3];
        Polynomial::new(self.choose(&[1, -4, 7, -6, 3][..], bls24), 1)
    }

    /// v of Eq. 32, for which (u + 1)·v − 1 = u^(d+1) − u^d − u.
    pub fn v(self) -> Polynomial {
        Polynomial::new(self.choose(&[1, -2, 1][..], &[1, -2, 2, -2, 1]), 1)
    }

    fn choose<T>(self, bls12: T, bls24: T) -> T {
        if self == Self::Bls12 { bls12 } else { bls24 }
    }
}

/// The constant term of the trace modulo r.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trace {
    Zero = 0,
    Three = 3,
}

/// Which BW6 curve to put on an inner curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub trace: Trace,
    pub h_t: i64,
    pub h_y: i64,
}

impl Lift {
    pub const fn new(trace: Trace, h_t: i64, h_y: i64) -> Self {
        Self { trace, h_t, h_y }
    }

    /// (hₜ² + 3h_y²)/4, by which q exceeds r², and on which the final exponentiation depends.
    pub fn norm(self) -> i64 {
        (self.h_t.pow(2) + 3 * self.h_y.pow(2)) / 4
    }

    /// q, r and the trace. hₜ − h_y must be even.
    fn parameters(self, inner: Inner, seed: &BigInt) -> [BigInt; 3] {
        let (r, t) = (inner.q().at(seed), inner.trace_zero().at(seed));
        let (t, y): (BigInt, BigInt) = match self.trace {
            Trace::Zero => (t.clone(), -t / 3),
            Trace::Three => (3 - &t, 1 - t / 3),
        };
        let (t, y) = (t + &r * self.h_t, y + &r * self.h_y);
        [(&t * &t + &y * &y * 3) / 4, r, t]
    }

    pub fn curve(self, inner: Inner, seed: &BigInt) -> Result<Curve, String> {
        Curve::new(seed, self.parameters(inner, seed), 6, Twist::Sextic)
    }
}

/// The lifts among `cofactors` that give a prime q, with either trace.
fn prime_lifts(
    inner: Inner,
    seed: &BigInt,
    cofactors: impl IntoIterator<Item = (i64, i64)>,
) -> impl Iterator<Item = Lift> {
    (cofactors.into_iter())
        .filter(|(h_t, h_y)| (h_t - h_y).is_even() && h_t % 3 != 0)
        .flat_map(|(h_t, h_y)| [Trace::Zero, Trace::Three].map(|t| Lift::new(t, h_t, h_y)))
        .filter(move |lift| is_prime(&lift.parameters(inner, seed)[0]))
}

/// The BW6 curves whose norm is at most `bound`, by increasing norm.
pub fn smallest_lifts(inner: Inner, seed: &BigInt, bound: i64) -> impl Iterator<Item = Lift> {
    let norm = |&(h_t, h_y): &(i64, i64)| Lift::new(Trace::Zero, h_t, h_y).norm();
    let range = || -(4 * bound).isqrt()..=(4 * bound).isqrt();
    let mut cofactors: Vec<_> = range().flat_map(|h_t| range().map(move |h| (h_t, h))).collect();
    cofactors.retain(|pair| norm(pair) <= bound);
    cofactors.sort_by_key(|pair| (norm(pair), pair.0.abs()));
    prime_lifts(inner, seed, cofactors)
}

/// The BW6 curves with h_y = 0 and a q of exactly `bits`, whose norm has at most `weight` digits
/// in its non-adjacent form. The paper finds BW6-672 in this way.
pub fn sparse_lifts(inner: Inner, seed: &BigInt, bits: u64, weight: u32) -> Vec<Lift> {
    let r = inner.q().at(seed);
    let h_t_at = |bits: u64| ((BigInt::from(4) << bits).sqrt() / &r).to_i64().expect("hₜ is short");
    let is_light = |norm: i64| (norm ^ (3 * norm)).count_ones() <= weight;
    let sizes = (h_t_at(bits - 1) - 1..=h_t_at(bits) + 1).filter(|h_t| is_light(h_t * h_t / 4));
    prime_lifts(inner, seed, sizes.flat_map(|h_t| [(h_t, 0), (-h_t, 0)]))
        .filter(|lift| lift.parameters(inner, seed)[0].bits() == bits)
        .collect()
}

/// The Cocks-Pinch curves of embedding degree 8 or 12 with |hₜ|, |h_y| ≤ `bound`, by increasing q.
/// t₀ is the residue of least size, and y₀ the positive one.
pub fn cocks_pinch(inner: &Curve, k: u32, bound: i64) -> Vec<((i64, i64), Curve)> {
    let r = &inner.q;
    let Some(zeta) = root_of_unity(k, r) else {
        return vec![];
    };
    // ζ₈² = √−1 and 2ζ₁₂² − 1 = √−3.
    let (d, root, twist): (u8, BigInt, _) = match k {
        8 => (1, zeta.pow(2), Twist::Quartic),
        _ => (3, zeta.pow(2) * 2 - 1, Twist::Sextic),
    };
    let inverse = root.modinv(r).expect("r is prime");
    let mut curves = vec![];
    for power in (1..k).filter(|i| i.gcd(&k) == 1).map(|i| zeta.pow(i)) {
        let (t, y) = (centred(&(&power + 1), r), centred(&((power - 1) * &inverse), r).abs());
        for (h_t, h_y) in (-bound..=bound).flat_map(|t| (-bound..=bound).map(move |y| (t, y))) {
            let (t, y) = (&t + r * h_t, &y + r * h_y);
            let (q, rest) = (&t * &t + &y * &y * d).div_rem(&4.into());
            if rest == BigInt::ZERO
                && let Ok(curve) = Curve::new(&inner.seed, [q, r.clone(), t], k, twist)
            {
                curves.push(((h_t, h_y), curve));
            }
        }
    }
    curves.sort_by(|(_, a), (_, b)| a.q.cmp(&b.q));
    curves
}

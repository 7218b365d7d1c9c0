//! The final exponentiation, by a multiple of (q^k − 1)/r that is prime to r.

use num_bigint::BigInt;
use num_integer::Integer;

use super::outer::{Inner, Lift, Trace};
use super::pairing::{Family, Pairing, Target, flatten};
use crate::arithmetic::Field;
use crate::family::Polynomial;
use crate::integers::Digits;
use crate::lattice::{Lattice, Vector, evaluate};

/// From here on a table of eight odd powers pays.
const WIDE_WINDOW_FROM_BITS: u64 = 128;

impl<F: Field, const N: usize> Pairing<F, N> {
    pub fn final_exponentiation(&self, f: Target<F, N>) -> Target<F, N> {
        let f = self.easy_part(f);
        match self.family {
            Family::Bls => self.hard_part_of_bls(f),
            Family::Bw6(inner, lift) => self.hard_part_of_bw6(f, inner, lift),
            Family::CocksPinch => {
                let images = (0..4).map(|i| f.frobenius_power(i));
                self.product(images.zip(self.hard_part_in_base_q()))
            }
        }
    }

    /// The exponent, over (q^k − 1)/r.
    #[cfg(test)]
    pub fn multiple(&self) -> BigInt {
        match self.family {
            Family::Bls => 3.into(),
            Family::Bw6(..) => (&self.curve.seed + 1) * 3,
            Family::CocksPinch => {
                evaluate(&self.hard_part_in_base_q(), &self.curve.q) / &self.curve.ht
            }
        }
    }

    /// Leads into the cyclotomic subgroup.
    pub fn easy_part(&self, f: Target<F, N>) -> Target<F, N> {
        let f = f.conjugate() * f.inverse();
        if N == 3 { f.frobenius_power(F::DEGREE) * f } else { f }
    }

    /// By 3Φₖ(q)/r = (u − 1)²(u + q)(u² + q²)…(u^d + q^d − 1) + 3, where d = k/6, after Hayashida,
    /// Hayasaka and Teruya.
    fn hard_part_of_bls(&self, f: Target<F, N>) -> Target<F, N> {
        let below_seed = |g| self.product([(g, &self.curve.seed - 1)]);
        let factor = |g: Target<F, N>, i: u32| {
            self.seed_powers(g, i as usize)[i as usize] * g.frobenius_power(i)
        };
        let g = (0..F::DEGREE.ilog2()).map(|i| 1 << i).fold(below_seed(below_seed(f)), factor);
        factor(g, F::DEGREE) * g.conjugate() * self.product([(f, 3.into())])
    }

    /// Eqs. 23 and 24, and their likes in Section 4.3: 3(c + hₜ)·a + 9b, for short a and b. By
    /// Eqs. 3 and 4, c + hₜ is a combination of r, t_bw and one more polynomial in u.
    fn hard_part_of_bw6(&self, f: Target<F, N>, inner: Inner, lift: Lift) -> Target<F, N> {
        let d = inner.degree() as usize;
        let powers = self.seed_powers(f, d + 1);
        let (top, to_v) = (powers[d + 1] * powers[d].conjugate(), self.at_seed(&powers, inner.v()));
        let (shifted, to_q) = ((powers[1] * f).frobenius(), f.frobenius());
        let (a, b) = match lift.trace {
            Trace::Zero => ((top * f).conjugate() * shifted, to_v * f * to_q.conjugate()),
            Trace::Three => (top * powers[1].conjugate() * shifted, to_v * to_q),
        };

        let powers = self.seed_powers(a, 2 * d + 2);
        let to_trace_zero = self.at_seed(&powers, inner.trace_zero());
        let (to_trace, weight) = match lift.trace {
            Trace::Zero => (to_trace_zero, lift.h_t - lift.h_y),
            Trace::Three => {
                (self.product([(a, 3.into())]) * to_trace_zero.conjugate(), lift.h_t + lift.h_y)
            }
        };
        // The numerator of the inner curve's q is 3r.
        self.product([
            (self.at_seed(&powers, inner.q()), lift.norm().into()),
            (to_trace, (3 * weight / 2).into()),
            (self.at_seed(&powers, inner.cofactor_term()), 3.into()),
            (b, 9.into()),
        ])
    }

    /// A multiple of Φₖ(q)/r as four short digits in the base q. A Cocks-Pinch curve has no seed
    /// to write it in.
    fn hard_part_in_base_q(&self) -> Vector {
        let (q, hard) = (&self.curve.q, &self.curve.ht);
        let lattice = Lattice::vanishing_at(q, hard, 4);
        let keeps_gt = |digits: &&Vector| !evaluate(digits, q).is_multiple_of(&self.curve.r);
        lattice.basis().iter().find(keeps_gt).expect("r does not divide the hard part").clone()
    }

    /// f, f^u, f^(u²) and so on, up to `degree`.
    fn seed_powers(&self, f: Target<F, N>, degree: usize) -> Vec<Target<F, N>> {
        let mut powers = vec![f];
        (0..degree).for_each(|i| powers.push(self.product([(powers[i], self.curve.seed.clone())])));
        powers
    }

    /// The power by the numerator of `polynomial` at the seed.
    fn at_seed(&self, powers: &[Target<F, N>], polynomial: Polynomial) -> Target<F, N> {
        let coefficients = polynomial.numerator.iter().rev().map(|&c| BigInt::from(c));
        self.product(powers.iter().copied().zip(coefficients))
    }

    /// Π gᵢ^eᵢ in the cyclotomic subgroup, with shared squarings.
    fn product(&self, powers: impl IntoIterator<Item = (Target<F, N>, BigInt)>) -> Target<F, N> {
        let prepare = |(g, exponent): (Target<F, N>, BigInt)| {
            if exponent.bits() < WIDE_WINDOW_FROM_BITS {
                return (vec![g], Digits::NAF.of(&exponent));
            }
            let mut odd_powers = vec![g];
            let square = self.cyclotomic_square(g);
            (0..7).for_each(|i| odd_powers.push(odd_powers[i] * square));
            (odd_powers, Digits::Signed(5).of(&exponent))
        };
        let prepared: Vec<_> = powers.into_iter().map(prepare).collect();
        let length = prepared.iter().map(|(_, digits)| digits.len()).max().unwrap_or(0);
        (0..length).rev().fold(self.w.small(1), |mut result, place| {
            result = self.cyclotomic_square(result);
            for (odd_powers, digits) in &prepared {
                if let Some(&digit) = digits.get(place).filter(|&&digit| digit != 0) {
                    let power = odd_powers[usize::from(digit.unsigned_abs() / 2)];
                    result = result * if digit < 0 { power.conjugate() } else { power };
                }
            }
            result
        })
    }

    pub fn cyclotomic_square(&self, f: Target<F, N>) -> Target<F, N> {
        let [g0, g1, g2, g3, g4, g5] = flatten(&f)[..] else {
            // The norm is 1, so one squaring gives both a² and b².
            let [a, b] = f.coefficients;
            let bb = b.square();
            let aa = f.nonresidue() * bb + b.small(1);
            return f.with(&[aa.times(2) - a.small(1), (a + b).square() - aa - bb]);
        };
        // Granger and Scott: three squarings in F[w³].
        let xi = self.xi();
        let square = |a: F, b: F| {
            let ab = a * b;
            (((a + b) * (a + xi * b) - ab - xi * ab).times(3), ab.times(6))
        };
        let ((a0, a1), (b0, b1), (c0, c1)) = (square(g0, g3), square(g1, g4), square(g2, g5));
        self.assemble(&[
            a0 - g0.times(2),
            xi * c1 + g1.times(2),
            b0 - g2.times(2),
            a1 + g3.times(2),
            c0 - g4.times(2),
            b1 + g5.times(2),
        ])
    }
}

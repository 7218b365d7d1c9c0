//! The Eisenstein prime π of norm q, derived at compile time, and reduction modulo it.

use super::eisenstein::{Eisenstein, Long};
use super::int::Int;
use ark_ff::BigInt;

/// Fractional bits of 1/π: a word more than any x has, so that x/π is off by less than 2^−64.
const PRECISION: u32 = 448;

pub(super) struct Prime {
    pub(super) pi: Long,
    /// (q − 1)/3.
    pub(super) third_of_order: [u64; 6],
    /// The coordinates of 1/π = π̄/q.
    inverse: Eisenstein<Fraction>,
}

impl Prime {
    /// Runs only at compile time, so a failed assertion is a build error.
    pub(super) const fn new(seed: i128, modulus: BigInt<6>) -> Self {
        let q = Int(modulus.0);
        // Operands stay within |π|, so their coordinates within 2√(q/3) < 2^191.
        assert!(!q.is_negative() && q.bit_length() <= 381, "operands must fit three limbs");
        assert!(seed.unsigned_abs() < 1 << 64 && (1 - seed) % 3 == 0, "not a BLS12 seed");

        // From 4q = (z + 1)² + 3a². This π need not be primary: reciprocity allows for units.
        let z = Int::<6>::new(seed);
        let a = Int::new((1 - seed) / 3).mul(z.mul(z.add(z)).sub(Int::new(1)));
        let b: Int<6> = a.add(Int::new(seed + 1)).shr(1);
        let excess = a.mul(a.sub(b)).add(b.mul(b)).sub(q);
        assert!(excess.abs().bit_length() == 0, "the seed does not give the modulus");

        Self {
            pi: Eisenstein(a.shr(0), b.shr(0)),
            third_of_order: q.scaled_div(0, Int::new(3)).0,
            inverse: Eisenstein(Fraction::new(a.sub(b), q), Fraction::new(Int::ZERO.sub(b), q)),
        }
    }

    /// A value congruent to x mod π, of modulus below 0.87·|π|.
    #[inline]
    pub(super) fn reduce(&self, x: BigInt<6>) -> Long {
        let x = Int(x.0);
        let quotient = Eisenstein(self.inverse.0.round_mul(x), self.inverse.1.round_mul(x));
        Eisenstein(x.shr(0), Int::ZERO).sub(self.pi.mul(quotient))
    }
}

/// A fixed-point number with `PRECISION` fractional bits.
struct Fraction {
    magnitude: Int<5>,
    negative: bool,
}

impl Fraction {
    const fn new(numerator: Int<6>, q: Int<6>) -> Self {
        let bits = numerator.abs().bit_length() + PRECISION + 1 - q.bit_length();
        assert!(bits <= 320, "1/π must fit five limbs");
        let magnitude = numerator.abs().scaled_div(PRECISION, q).shr(0);
        Self { magnitude, negative: numerator.is_negative() }
    }

    #[inline]
    fn round_mul(&self, x: Int<6>) -> Int<3> {
        let product: Int<11> = x.mul_unsigned(self.magnitude);
        let halves: Int<4> = product.shr(PRECISION - 1);
        halves.add(Int::new(1)).shr(1).negated_if(self.negative)
    }
}

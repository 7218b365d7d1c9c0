//! Eisenstein integers a + bω, where ω² = −1 − ω, with limbs, words or floats as coordinates.

use super::int::Int;
use ark_ff::PrimeField;

/// The coordinates of 1 and of ω.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Eisenstein<T>(pub(super) T, pub(super) T);

/// Arithmetic wraps, so only results need to fit, not the products on the way.
pub(super) type Long = Eisenstein<Int<3>>;
/// Holds every sum of a few products of a `Long` and a short `Word`.
pub(super) type Wide = Eisenstein<Int<4>>;
pub(super) type Word = Eisenstein<i64>;
pub(super) type Float = Eisenstein<f64>;

impl Long {
    pub(super) const ZERO: Self = Self(Int::ZERO, Int::ZERO);

    #[inline]
    pub(super) fn sub(self, other: Self) -> Self {
        Self(self.0.sub(other.0), self.1.sub(other.1))
    }

    #[inline]
    pub(super) fn mul(self, k: Self) -> Self {
        let Self(a, b) = self;
        Self(a.mul(k.0).sub(b.mul(k.1)), b.mul(k.0).add(a.sub(b).mul(k.1)))
    }

    /// The exact product, or `None` if a coordinate of k has more than 60 bits.
    #[inline(always)]
    pub(super) fn mul_word(self, k: Word) -> Option<Wide> {
        let Self(a, b) = self;
        ((k.0.unsigned_abs() | k.1.unsigned_abs()) >> 60 == 0).then(|| {
            Eisenstein(
                a.mul_word(k.0).sub(b.mul_word(k.1)),
                b.mul_word(k.0 - k.1).add(a.mul_word(k.1)),
            )
        })
    }

    /// That of the longer coordinate.
    #[inline]
    pub(super) fn bit_length(self) -> u32 {
        self.0.bit_length().max(self.1.bit_length())
    }

    /// The bits from `shift` up, of which there must be at most 53.
    #[inline]
    pub(super) fn top(self, shift: u32) -> Float {
        let top = |coordinate: Int<3>| coordinate.shr::<1>(shift).0[0] as i64 as f64;
        Eisenstein(top(self.0), top(self.1))
    }

    pub(super) fn evaluate<F: PrimeField>(self, omega: F) -> F {
        self.0.to_field::<F>() + self.1.to_field::<F>() * omega
    }
}

impl Wide {
    #[inline]
    pub(super) fn add(self, other: Self) -> Self {
        Self(self.0.add(other.0), self.1.add(other.1))
    }

    /// `minuend` − 2^`bits`·self, or `None` if the shift could overflow.
    pub(super) fn shifted_from(self, minuend: Long, bits: u32) -> Option<Self> {
        let coordinate = |minuend: Int<3>, own: Int<4>| {
            (own.bit_length() + bits <= 250)
                .then(|| minuend.shr::<4>(0).sub(own.mul(Int::power_of_two(bits))))
        };
        Some(Self(coordinate(minuend.0, self.0)?, coordinate(minuend.1, self.1)?))
    }

    /// `None` if it does not fit. BLS12-381 leaves less than half a bit to spare.
    #[inline]
    pub(super) fn narrowed(self) -> Option<Long> {
        let narrow = |wide: Int<4>| Some(wide.shr::<3>(0)).filter(|short| short.shr(0) == wide);
        Some(Eisenstein(narrow(self.0)?, narrow(self.1)?))
    }
}

impl Word {
    /// self − k·other.
    #[inline]
    pub(super) fn sub_mul(self, k: Self, other: Self) -> Self {
        let Self(a, b) = other;
        let real = k.0.wrapping_mul(a).wrapping_sub(k.1.wrapping_mul(b));
        let omega = k.0.wrapping_mul(b).wrapping_add(k.1.wrapping_mul(a.wrapping_sub(b)));
        Self(self.0.wrapping_sub(real), self.1.wrapping_sub(omega))
    }
}

impl Float {
    #[inline]
    pub(super) fn norm(self) -> f64 {
        self.0 * (self.0 - self.1) + self.1 * self.1
    }

    /// A nearby quotient k and the remainder self − k·divisor, for a non-zero divisor.
    ///
    /// The remainder's norm is at most 7/16 of the divisor's, up to rounding error. For integer
    /// coordinates of 50 bits it is exact, as every term of it is an integer below 2^53.
    #[inline]
    pub(super) fn div_rem(self, divisor: Self) -> (Word, Self) {
        let (Self(a, b), Self(c, d), norm) = (self, divisor, divisor.norm());
        // For the exact quotient u + vω, these are v and the real part u − v/2.
        let v = (b * c - a * d) / norm;
        let real = (a * (c - 0.5 * d) + b * (d - 0.5 * c)) / norm;
        let (k1, k1_word) = round(v);
        let (k0, k0_word) = round(real + 0.5 * k1);
        (Eisenstein(k0_word, k1_word), Self(a + k1 * d - k0 * c, b - k1 * (c - d) - k0 * d))
    }
}

/// The nearest integer, for |x| ≤ 2^51, without libm.
#[inline]
fn round(x: f64) -> (f64, i64) {
    // Doubles near this one are 1 apart, and so are their bit patterns.
    const OFFSET: f64 = (3_u64 << 51) as f64;
    let sum = x + OFFSET;
    (sum - OFFSET, sum.to_bits().wrapping_sub(OFFSET.to_bits()) as i64)
}

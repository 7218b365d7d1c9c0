//! Fixed-width integers in two's complement, usable at compile time. Arithmetic wraps.

use ark_ff::PrimeField;

/// `N` limbs, least significant first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Int<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Int<N> {
    pub(super) const ZERO: Self = Self([0; N]);

    pub(super) const fn new(value: i128) -> Self {
        Int([value as u64, (value >> 64) as u64]).shr(0)
    }

    pub(super) const fn is_negative(self) -> bool {
        self.sign_limb() != 0
    }

    const fn sign_limb(self) -> u64 {
        (self.0[N - 1] as i64 >> 63) as u64
    }

    const fn limb(&self, i: usize) -> u64 {
        if i < N { self.0[i] } else { self.sign_limb() }
    }

    #[inline]
    pub(super) const fn add(mut self, other: Self) -> Self {
        let (mut i, mut carry) = (0, 0);
        while i < N {
            let sum = self.0[i] as u128 + other.0[i] as u128 + carry;
            (self.0[i], carry) = (sum as u64, sum >> 64);
            i += 1;
        }
        self
    }

    #[inline]
    pub(super) const fn sub(mut self, other: Self) -> Self {
        let (mut i, mut borrow) = (0, 0);
        while i < N {
            let difference = self.0[i] as i128 - other.0[i] as i128 + borrow;
            (self.0[i], borrow) = (difference as u64, difference >> 64);
            i += 1;
        }
        self
    }

    pub(super) const fn negated_if(self, negate: bool) -> Self {
        if negate { Self::ZERO.sub(self) } else { self }
    }

    pub(super) const fn abs(self) -> Self {
        self.negated_if(self.is_negative())
    }

    /// The low `P` limbs of the product, with both factors read as unsigned.
    #[inline]
    pub(super) const fn mul_unsigned<const M: usize, const P: usize>(self, by: Int<M>) -> Int<P> {
        let mut product = [0; P];
        let mut i = 0;
        while i < M {
            let (mut j, mut carry) = (0, 0);
            while j < N && i + j < P {
                let sum = by.0[i] as u128 * self.0[j] as u128 + product[i + j] as u128 + carry;
                (product[i + j], carry) = (sum as u64, sum >> 64);
                j += 1;
            }
            if i + N < P {
                product[i + N] = carry as u64;
            }
            i += 1;
        }
        Int(product)
    }

    #[inline]
    pub(super) const fn mul(self, other: Self) -> Self {
        self.mul_unsigned(other)
    }

    /// ⌊self / 2^bits⌋, cut or sign-extended to `M` limbs.
    #[inline]
    pub(super) const fn shr<const M: usize>(self, bits: u32) -> Int<M> {
        let mut shifted = [0; M];
        let mut i = 0;
        while i < M {
            let from = i + bits as usize / 64;
            let pair = (self.limb(from + 1) as u128) << 64 | self.limb(from) as u128;
            shifted[i] = (pair >> (bits % 64)) as u64;
            i += 1;
        }
        Int(shifted)
    }

    pub(super) fn power_of_two(exponent: u32) -> Self {
        Self(core::array::from_fn(|i| u64::from(i as u32 == exponent / 64) << (exponent % 64)))
    }

    /// The least L with −2^L ≤ self < 2^L.
    #[inline]
    pub(super) const fn bit_length(self) -> u32 {
        let mut i = N;
        while i > 0 {
            let limb = self.0[i - 1] ^ self.sign_limb();
            if limb != 0 {
                return 64 * i as u32 - limb.leading_zeros();
            }
            i -= 1;
        }
        0
    }

    /// ⌊2^shift·self / divisor⌋, for self ≥ 0 and a positive divisor with a bit to spare.
    pub(super) const fn scaled_div(self, shift: u32, divisor: Self) -> Self {
        let (mut quotient, mut remainder) = (Self::ZERO, Self::ZERO);
        let mut position = self.bit_length() + shift;
        while position > 0 {
            position -= 1;
            quotient = quotient.add(quotient);
            remainder = remainder.add(remainder);
            if position >= shift {
                remainder.0[0] |= self.shr::<1>(position - shift).0[0] & 1;
            }
            let reduced = remainder.sub(divisor);
            if !reduced.is_negative() {
                remainder = reduced;
                quotient.0[0] |= 1;
            }
        }
        quotient
    }

    pub(super) fn to_field<F: PrimeField>(self) -> F {
        let radix = F::from(1_u128 << 64);
        let top_borrow = -F::from(self.is_negative());
        self.0.iter().rev().fold(top_borrow, |high, &limb| high * radix + F::from(limb))
    }
}

impl Int<3> {
    /// The exact product.
    #[inline(always)]
    pub(super) fn mul_word(self, word: i64) -> Int<4> {
        // Read as unsigned, a negative factor is too large by its radix. The signs are too random to
        // branch on.
        let ([low, middle, high], sign) = (self.0, (word >> 63) as u64);
        let top = (high & sign).wrapping_add(word as u64 & self.sign_limb());
        Int::sub(self.mul_unsigned(Int([word as u64])), Int([0, low & sign, middle & sign, top]))
    }

    /// A small integer congruent to this one mod 9.
    pub(super) fn fold_mod_9(self) -> i64 {
        // 2^64, 2^128 and 2^192 are 7, 4 and 1 mod 9.
        let [low, middle, high] = self.0.map(|limb| (limb % 9) as i64);
        low + 7 * middle + 4 * high - i64::from(self.is_negative())
    }
}

//! What the kernel needs to know of a prime, worked out at compile time.

use crate::field::serial::Prime;

/// Numbers of D digits, lowest first. A negative one is taken modulo S.
pub(crate) struct Constants<const N: usize, const D: usize> {
    pub(super) p: [u64; D],
    /// −1/p mod 2^B.
    pub(super) minus_inverse: u64,
    /// 5p, where each digit but the top has borrowed 2 from the next, so that subtracting two
    /// digits from it leaves none negative.
    pub(super) offset: [u64; D],
    pub(super) minus_p: [u64; D],
    pub(super) minus_2p: [u64; D],
    pub(super) minus_7p: [u64; D],
    /// −2^e·p.
    pub(super) minus_shifted_p: [u64; D],
    /// The bits that the top limb of a number below p can have.
    pub(super) top_limb: u64,
    /// Quotients by p are estimated in units of u = 2^(B(D − 2) + `unit_shift`).
    pub(super) unit_shift: u32,
    /// 2^B·u/p, rounded down.
    pub(super) reciprocal: u64,
    /// Whether quotients can be estimated up to 32, and not just 8. That takes one more spare bit.
    pub(super) reduces_32p: bool,
}

impl<const N: usize, const D: usize> Constants<N, D> {
    /// For digits of `b` bits. `None` if they leave this prime too little room.
    pub(crate) const fn new(prime: &Prime<N>, b: u32) -> Option<Self> {
        let (limbs, spare) = (&prime.modulus.limbs, prime.modulus.spare_bits());
        let Some(e) = (b * D as u32).checked_sub(64 * N as u32) else { return None };
        let bits = 64 * N as u32 - spare;
        // The kernel reduces numbers below 2^longest, which must be fewer than 2^(B − 1) units.
        let reduces_32p = spare + e > 5;
        let room = if reduces_32p { 5 } else { 3 };
        let longest = bits + if e > room { e } else { room };
        let least_unit = b * (D as u32 - 2) + 3;
        let unit = if longest + 1 - b > least_unit { longest + 1 - b } else { least_unit };
        // In turn: a top limb; 2^e·p < S/2; 32p ≤ S; and 4u ≤ p.
        if spare == 64 || spare == 0 || spare + e < 5 || unit + 3 > bits {
            return None;
        }
        // p is below `top` units of 2^(bits − 64).
        let top = ((limbs[N - 1] as u128) << 64 | limbs[N - 2] as u128) << spare >> 64;
        let reciprocal = ((1 << (b + 64 + unit - bits)) / (top + 1)) as u64;

        let p = digits(limbs, 0, b);
        let (mut offset, mut j) = (times(p, 5, b), 1);
        while j < D {
            offset[j - 1] = offset[j - 1].wrapping_add(2 << b);
            offset[j] = offset[j].wrapping_sub(2);
            j += 1;
        }
        Some(Self {
            p,
            minus_inverse: prime.modulus.minus_inverse & ((1 << b) - 1),
            offset,
            minus_p: times(p, -1, b),
            minus_2p: times(p, -2, b),
            minus_7p: times(p, -7, b),
            minus_shifted_p: times(digits(limbs, e, b), -1, b),
            top_limb: u64::MAX >> spare,
            unit_shift: unit - b * (D as u32 - 2),
            reciprocal,
            reduces_32p,
        })
    }
}

/// The digits of `limbs`·2^`shift`.
const fn digits<const N: usize, const D: usize>(limbs: &[u64; N], shift: u32, b: u32) -> [u64; D] {
    let (mut digits, mut bit) = ([0; D], 0);
    while bit < 64 * N {
        let place = bit as u32 + shift;
        digits[(place / b) as usize] |= (limbs[bit / 64] >> (bit % 64) & 1) << (place % b);
        bit += 1;
    }
    digits
}

/// k·`digits` mod S.
const fn times<const D: usize>(mut digits: [u64; D], k: i64, b: u32) -> [u64; D] {
    let (mut carry, mut j) = (0, 0);
    while j < D {
        carry += k * digits[j] as i64;
        (digits[j], carry) = (carry as u64 & ((1 << b) - 1), carry >> b);
        j += 1;
    }
    digits
}

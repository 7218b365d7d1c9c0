//! What the kernel needs to know of a prime, worked out at compile time.

use core::ops::RangeInclusive;

/// Signed digits, lowest first, each in every lane of a vector `V`.
pub(crate) struct Constants<V, const D: usize> {
    pub(crate) p: [V; D],
    /// Row i < D − 2 is 2^(B(i − D + 2)) mod p, which moves digit i of a product to column D − 2.
    pub(crate) folds: [[V; D]; D],
    /// −1/p mod 2^B.
    pub(crate) minus_inverse: V,
    /// 1/T.
    pub(crate) reciprocal: V,
    /// T, the top digit of p.
    pub(crate) top: u64,
}

/// The values of T for which the bounds are proved. T must dwarf the carries that reach the top
/// digit; products need 9p ≤ S; and storing needs 2p to fit in the limbs.
pub(super) const fn tops(limbs: usize, digits: usize, b: i32) -> RangeInclusive<u64> {
    let (for_products, for_limbs) =
        ((1 << b) / 9, 1 << (64 * limbs - b as usize * (digits - 1) - 1));
    1 << 11..=if for_products < for_limbs { for_products } else { for_limbs }
}

pub(super) const fn admits<const N: usize>(p: &[u64; N], digits: usize, b: i32) -> bool {
    let (top, tops) = (signed_digit(p, digits - 1, digits, b) as u64, tops(N, digits, b));
    p[N - 1] >> 63 == 0 && *tops.start() <= top && top <= *tops.end()
}

impl<const D: usize> Constants<f64, D> {
    /// For digits of `b` bits. `None` if the bounds are not proved for this prime.
    pub(crate) const fn new<const N: usize>(
        p: &[u64; N],
        minus_inverse: u64,
        b: i32,
    ) -> Option<Self> {
        if !admits(p, D, b) {
            return None;
        }
        let (digits, top) = (signed_digits(p, b), signed_digit(p, D - 1, D, b) as u64);
        let (mut folds, mut fold, mut i) = ([[0.0; D]; D], [0; N], D - 2);
        fold[0] = 1;
        while i > 0 {
            (fold, i) = (halved(fold, b, p), i - 1);
            folds[i] = signed_digits(&fold, b);
        }
        let minus_inverse = ((minus_inverse as i64) << (64 - b) >> (64 - b)) as f64;
        Some(Self { p: digits, folds, minus_inverse, reciprocal: 1.0 / top as f64, top })
    }
}

/// An `Option<Constants<f64, $d>>` on the vectors of `$lanes`. A generic function for this could
/// not be `const`.
macro_rules! in_every_lane {
    ($lanes:ty, $d:expr, $constants:expr) => {
        if let Some(plain) = $constants {
            let (mut p, mut folds) =
                ([<$lanes>::constant(0.0); $d], [[<$lanes>::constant(0.0); $d]; $d]);
            let mut place = 0;
            while place < $d * $d {
                let (i, j) = (place / $d, place % $d);
                p[j] = <$lanes>::constant(plain.p[j]);
                folds[i][j] = <$lanes>::constant(plain.folds[i][j]);
                place += 1;
            }
            Some($crate::field::doubles::Constants {
                p,
                folds,
                minus_inverse: <$lanes>::constant(plain.minus_inverse),
                reciprocal: <$lanes>::constant(plain.reciprocal),
                top: plain.top,
            })
        } else {
            None
        }
    };
}
pub(in crate::field) use in_every_lane;

/// Digit `place` of the `count` that x has. All but the top one are at most 2^(`b` − 1) in size: a
/// digit whose highest bit is set lends it to the next.
const fn signed_digit<const N: usize>(x: &[u64; N], place: usize, count: usize, b: i32) -> i64 {
    let start = place * b as usize;
    let (limb, shift) = (start / 64, start % 64);
    let next = if limb + 1 < N { x[limb + 1] } else { 0 };
    let bits = (((next as u128) << 64 | x[limb] as u128) >> shift) as i64 & ((1 << b) - 1);
    let lent = if place + 1 < count { bits >> (b - 1) } else { 0 };
    let borrowed = if place > 0 { x[(start - 1) / 64] >> ((start - 1) % 64) & 1 } else { 0 };
    bits - (lent << b) + borrowed as i64
}

const fn signed_digits<const N: usize, const D: usize>(x: &[u64; N], b: i32) -> [f64; D] {
    let (mut digits, mut j) = ([0.0; D], 0);
    while j < D {
        digits[j] = signed_digit(x, j, D, b) as f64;
        j += 1;
    }
    digits
}

/// x / 2^`count` mod p, for x < p < 2^(64N − 1).
const fn halved<const N: usize>(mut x: [u64; N], mut count: i32, p: &[u64; N]) -> [u64; N] {
    while count > 0 {
        let (odd, mut carry, mut j) = (x[0] & 1, 0, 0);
        while j < N {
            carry += x[j] as u128 + (odd * p[j]) as u128;
            if j > 0 {
                x[j - 1] |= (carry as u64) << 63;
            }
            (x[j], carry) = (carry as u64 >> 1, carry >> 64);
            j += 1;
        }
        count -= 1;
    }
    x
}

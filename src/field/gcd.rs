//! Modular division and the Jacobi symbol by Pornin's variable-time binary GCD (ePrint 2020/972).
//!
//! The binary GCD keeps b odd and repeats: if a is odd, order the two so that a ≥ b and subtract;
//! then halve a. Pornin runs a batch of these steps on one-word stand-ins, made of the top and the
//! bottom bits of each number, and applies the resulting matrix to the long numbers once.
//!
//! The stand-ins can misjudge an order. That makes one number negative, never both, and costs only
//! time: parities come from the bottom bits, which are exact. Results are returned only once
//! a = 0, so they do not depend on the convergence argument; at the cap, callers fall back.

use ark_ff::BigInteger;

const EXACT_LOW_BITS: u32 = 31;
/// The last step of a batch still needs three exact bits for the Jacobi symbol.
const STEPS: u32 = EXACT_LOW_BITS - 2;

/// The new a and b are (row[0]·a + row[1]·b) / 2^STEPS.
type Matrix = [[i64; 2]; 2];

struct Gcd<B> {
    a: B,
    b: B,
    /// The limbs in use by a or b.
    len: usize,
    /// Bit 1 says that the symbol of the inputs is minus the symbol (a | b).
    flips: u64,
}

impl<B: BigInteger> Gcd<B> {
    /// Runs to a = 0, reporting each matrix. `None` at the cap, or if the GCD is not 1.
    #[inline(always)]
    fn run(a: &B, b: &B, mut on_matrix: impl FnMut(&Matrix)) -> Option<Self> {
        let mut gcd = Self { a: *a, b: *b, len: B::NUM_LIMBS, flips: 0 };
        // Each step takes a bit off one of the two numbers.
        for _ in 0..2 * 64 * B::NUM_LIMBS / STEPS as usize + 3 {
            if gcd.a.is_zero() {
                return (gcd.b == B::from(1u64)).then_some(gcd);
            }
            let mut matrix = gcd.batch_of_steps();
            gcd.apply(&mut matrix);
            on_matrix(&matrix);
        }
        None
    }

    #[inline(always)]
    fn stand_ins(&mut self) -> [u64; 2] {
        let (a, b) = (self.a.as_ref(), self.b.as_ref());
        while self.len > 1 && a[self.len - 1] | b[self.len - 1] == 0 {
            self.len -= 1;
        }
        if self.len == 1 {
            return [a[0], b[0]];
        }
        let top = self.len - 1;
        let shift = (a[top] | b[top]).leading_zeros();
        let low = (1 << EXACT_LOW_BITS) - 1;
        [a, b].map(|x| {
            let high = ((u128::from(x[top]) << 64 | u128::from(x[top - 1])) << shift >> 64) as u64;
            high & !low | x[0] & low
        })
    }

    #[inline(always)]
    fn batch_of_steps(&mut self) -> Matrix {
        use core::hint::select_unpredictable as select;
        let [mut a, mut b] = self.stand_ins();
        // A row's two entries share a word, as row[0] + row[1]·2^32.
        let (mut row_a, mut row_b) = (1_i64, 1_i64 << 32);
        let mut left = STEPS;
        let mut zeros = a.trailing_zeros();
        loop {
            let halvings = zeros.min(left);
            a >>= halvings;
            row_b <<= halvings;
            // (2 | b) = −1 for b = ±3 mod 8.
            self.flips ^= (b ^ (b >> 1)) & u64::from(halvings << 1);
            left -= halvings;
            if left == 0 {
                break;
            }
            let swap = a < b;
            zeros = a.wrapping_sub(b).trailing_zeros();
            // Reciprocity: swapping flips the sign if both are 3 mod 4.
            self.flips ^= select(swap, a & b, 0);
            (a, b) = (a.abs_diff(b), a.min(b));
            let (forward, backward) = (row_a.wrapping_sub(row_b), row_b.wrapping_sub(row_a));
            (row_a, row_b) = (select(swap, backward, forward), select(swap, row_a, row_b));
        }
        [row_a, row_b].map(|row| {
            let first = i64::from(row as i32);
            [first, (row - first) >> 32]
        })
    }

    /// Updates a and b, and negates each row whose result was negative.
    #[inline(always)]
    fn apply(&mut self, matrix: &mut Matrix) {
        let (a, b, len) = (self.a, self.b, self.len);
        let mut negative = [false; 2];
        for (i, out) in [&mut self.a, &mut self.b].into_iter().enumerate() {
            let (row, out) = (&mut matrix[i], &mut out.as_mut()[..len]);
            negative[i] = combine([(row[0], &a), (row[1], &b)], out) < 0;
            if negative[i] {
                *row = row.map(|entry| -entry);
                combine([(row[0], &a), (row[1], &b)], out);
            }
        }
        // (−1 | b) = −1 for b = 3 mod 4. The sign of b does not matter.
        self.flips ^= if negative[0] { self.b.as_ref()[0] } else { 0 };
    }
}

/// Writes the low limbs of (Σ factor·number) / 2^STEPS, and returns the signed part above them.
#[inline(always)]
fn combine<B: BigInteger, const K: usize>(terms: [(i64, &B); K], out: &mut [u64]) -> i64 {
    let column = |i: usize| -> i128 {
        terms.iter().map(|(k, x)| i128::from(*k) * i128::from(x.as_ref()[i])).sum()
    };
    let mut sum = column(0);
    for i in 1..=out.len() {
        let low = sum as u64;
        sum = (sum >> 64) + if i < out.len() { column(i) } else { 0 };
        out[i - 1] = low >> STEPS | (sum as u64) << (64 - STEPS);
    }
    (sum >> STEPS) as i64
}

/// numerator / denominator modulo an odd `modulus` whose top bit is clear. Both are reduced, and
/// `minus_inverse` is −1/modulus mod 2^64. `None` for zero, and at the cap.
pub(crate) fn divide<B: BigInteger>(
    numerator: &B,
    denominator: &B,
    modulus: &B,
    minus_inverse: u64,
) -> Option<B> {
    // Throughout, u·denominator = a·numerator and v·denominator = b·numerator.
    let (mut u, mut v) = (*numerator, B::from(0u64));
    Gcd::run(denominator, modulus, |matrix| {
        [u, v] = matrix.map(|[f, g]| {
            let low = (f as u64).wrapping_mul(u.as_ref()[0]);
            let low = low.wrapping_add((g as u64).wrapping_mul(v.as_ref()[0]));
            // This multiple of the modulus makes the division exact. As |f| + |g| ≤ 2^STEPS, the
            // quotient is above −modulus and below twice the modulus.
            let k = (low.wrapping_mul(minus_inverse) & ((1 << STEPS) - 1)) as i64;
            let mut out = u;
            if combine([(f, &u), (g, &v), (k, modulus)], out.as_mut()) < 0 {
                out.add_with_carry(modulus);
            } else if out >= *modulus {
                out.sub_with_borrow(modulus);
            }
            out
        });
    })?;
    Some(v)
}

/// Whether the Jacobi symbol (a | b) is 1, for odd b. `None` if it is 0, and at the cap.
pub(crate) fn jacobi_is_one<B: BigInteger>(a: &B, b: &B) -> Option<bool> {
    Gcd::run(a, b, |_| {}).map(|gcd| gcd.flips & 2 == 0)
}

//! Montgomery multiplication on 64-bit limbs, for any odd modulus p.
//!
//! Row i adds a·b_i to a running value t, then the multiple of p that clears t's lowest limb, and
//! drops that limb. So t < 2p between rows, which N limbs and a bit hold.

use crate::arch::{Modulus, unroll};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Multiplier;

/// sum + a·b + carry, whose high limb is the next carry.
#[inline(always)]
fn multiply_add(sum: u64, a: u64, b: u64, carry: &mut u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(sum) + u128::from(*carry);
    *carry = (wide >> 64) as u64;
    wide as u64
}

/// `FULL` says whether 2p needs that extra bit.
#[inline(always)]
fn rows<const N: usize, const FULL: bool>(a: &[u64; N], b: &[u64; N], p: &Modulus<N>) -> [u64; N] {
    let (mut t, mut top) = ([0; N], 0);
    for &b in b {
        let (mut carry, mut reduction_carry) = (0, 0);
        unroll!(j < N, { t[j] = multiply_add(t[j], a[j], b, &mut carry) });
        let k = t[0].wrapping_mul(p.minus_inverse);
        multiply_add(t[0], k, p.limbs[0], &mut reduction_carry);
        unroll!(j < N - 1, {
            t[j] = multiply_add(t[j + 1], k, p.limbs[j + 1], &mut reduction_carry);
        });
        let high = u128::from(carry) + u128::from(reduction_carry) + u128::from(top);
        (t[N - 1], top) = (high as u64, if FULL { (high >> 64) as u8 } else { 0 });
    }
    p.reduce_once(&t, top)
}

impl Multiplier {
    pub(crate) fn best_for<const N: usize>(_: &Modulus<N>) -> Self {
        Self
    }

    /// a·b / 2^(64N) mod p, for a, b < p.
    #[inline(never)]
    pub(crate) fn mul<const N: usize>(
        self,
        a: &[u64; N],
        b: &[u64; N],
        p: &Modulus<N>,
    ) -> [u64; N] {
        if p.spare_bits() == 0 { rows::<N, true>(a, b, p) } else { rows::<N, false>(a, b, p) }
    }

    pub(crate) fn shares_reductions<const N: usize>(self, _: &Modulus<N>) -> bool {
        false
    }

    /// (a₀·b₀ + a₁·b₁) / 2^(64N) mod p.
    #[cold]
    pub(crate) fn sum_of_products<const N: usize>(
        self,
        a: &[[u64; N]; 2],
        b: &[[u64; N]; 2],
        p: &Modulus<N>,
    ) -> [u64; N] {
        p.add(&self.mul(&a[0], &b[0], p), &self.mul(&a[1], &b[1], p))
    }

    /// a² / 2^(64N) mod p, with each cross product taken once.
    #[inline(never)]
    pub(crate) fn square<const N: usize>(self, a: &[u64; N], p: &Modulus<N>) -> [u64; N] {
        if const { N > 6 } {
            return self.mul(a, a, p);
        }
        let mut halves = [[0; N]; 2];
        let t = halves.as_flattened_mut();
        unroll!(i < N, {
            let mut carry = 0;
            for j in i + 1..N {
                t[i + j] = multiply_add(t[i + j], a[i], a[j], &mut carry);
            }
            t[i + N] = carry;
        });
        let (mut carry, mut shifted_out) = (0, 0);
        for i in 0..N {
            let (low, high) = (t[2 * i], t[2 * i + 1]);
            t[2 * i] = multiply_add(low << 1 | shifted_out, a[i], a[i], &mut carry);
            t[2 * i + 1] = multiply_add(high << 1 | low >> 63, 0, 0, &mut carry);
            shifted_out = high >> 63;
        }
        let mut top = 0;
        unroll!(i < N, {
            let (k, mut carry) = (t[i].wrapping_mul(p.minus_inverse), 0);
            for j in 0..N {
                t[i + j] = multiply_add(t[i + j], k, p.limbs[j], &mut carry);
            }
            t[i + N] = multiply_add(t[i + N], carry, 1, &mut top);
        });
        p.reduce_once(&halves[1], top as u8)
    }
}

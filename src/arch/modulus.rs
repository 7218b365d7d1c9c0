//! Sums and differences modulo an odd number of N limbs, without a branch.

use super::native::{add_with_carry, opaque, sub_with_borrow};

/// A modulus p, then −1/p mod 2^64. The assembly relies on this layout.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct Modulus<const N: usize> {
    pub(crate) limbs: [u64; N],
    pub(crate) minus_inverse: u64,
}

impl<const N: usize> Modulus<N> {
    /// How many top bits of the last limb are clear.
    pub(crate) const fn spare_bits(&self) -> u32 {
        self.limbs[N - 1].leading_zeros()
    }

    /// Whether a < p. The top limb nearly always decides.
    #[inline(always)]
    pub(crate) fn exceeds(&self, a: &[u64; N]) -> bool {
        a[N - 1] < self.limbs[N - 1] || sub_limbs(a, &self.limbs).1 == 1
    }

    /// a + b mod p, for a, b < p.
    #[inline(always)]
    pub(crate) fn add(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let (sum, carry) = add_limbs(a, b);
        self.reduce_once(&sum, carry)
    }

    /// a − b mod p, for a, b < p.
    #[inline(always)]
    pub(crate) fn sub(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let (difference, borrow) = sub_limbs(a, b);
        self.add_if(borrow, &difference)
    }

    /// p − a, for a ≤ p.
    #[inline(always)]
    pub(crate) fn minus(&self, a: &[u64; N]) -> [u64; N] {
        sub_limbs(&self.limbs, a).0
    }

    /// a + `top`·2^(64N) mod p, for a number below 2p.
    #[inline(always)]
    pub(crate) fn reduce_once(&self, a: &[u64; N], top: u8) -> [u64; N] {
        let (difference, borrow) = sub_limbs(a, &self.limbs);
        self.add_if(borrow & !top, &difference)
    }

    #[inline(always)]
    fn add_if(&self, bit: u8, a: &[u64; N]) -> [u64; N] {
        let (mask, mut masked) = (opaque(u64::from(bit & 1).wrapping_neg()), self.limbs);
        for limb in &mut masked {
            *limb = opaque(*limb & mask);
        }
        add_limbs(a, &masked).0
    }
}

#[inline(always)]
fn add_limbs<const N: usize>(a: &[u64; N], b: &[u64; N]) -> ([u64; N], u8) {
    let (mut sum, mut carry) = ([0; N], 0);
    for i in 0..N {
        sum[i] = add_with_carry(a[i], b[i], &mut carry);
    }
    (sum, carry)
}

#[inline(always)]
fn sub_limbs<const N: usize>(a: &[u64; N], b: &[u64; N]) -> ([u64; N], u8) {
    let (mut difference, mut borrow) = ([0; N], 0);
    for i in 0..N {
        difference[i] = sub_with_borrow(a[i], b[i], &mut borrow);
    }
    (difference, borrow)
}

//! Prime-field arithmetic at compile time, which arkworks keeps private.

use ark_ff::{BigInt, Fp, MontBackend, MontConfig};

pub(super) type Prime<T, const N: usize> = Fp<MontBackend<T, N>, N>;

pub(super) const fn add<T: MontConfig<N>, const N: usize>(
    a: Prime<T, N>,
    b: Prime<T, N>,
) -> Prime<T, N> {
    let (sum, carry) = add_multiple(a.0.0, b.0.0, 1);
    reduce(sum, carry as u128)
}

/// Montgomery's product, one limb of `b` at a time.
pub(crate) const fn mul<T: MontConfig<N>, const N: usize>(
    a: Prime<T, N>,
    b: Prime<T, N>,
) -> Prime<T, N> {
    let (mut limbs, mut top, mut i) = ([0; N], 0, 0);
    while i < N {
        let (sum, first) = add_multiple(limbs, a.0.0, b.0.0[i]);
        let (sum, second) = add_multiple(sum, T::MODULUS.0, sum[0].wrapping_mul(T::INV));
        top += first as u128 + second as u128;
        let mut j = 1;
        while j < N {
            limbs[j - 1] = sum[j];
            j += 1;
        }
        limbs[N - 1] = top as u64;
        top >>= 64;
        i += 1;
    }
    reduce(limbs, top)
}

/// base^(step·i), for i = 0, 1, …
pub(crate) const fn powers<T: MontConfig<N>, const N: usize, const LEN: usize>(
    base: Prime<T, N>,
    step: usize,
) -> [Prime<T, N>; LEN] {
    let (mut table, mut i) = ([Fp::new_unchecked(T::R); LEN], 0);
    let mut power = table[0];
    while i < step * LEN {
        if i % step == 0 {
            table[i / step] = power;
        }
        (power, i) = (mul(power, base), i + 1);
    }
    table
}

/// a + k·b, and the limb that overflows.
const fn add_multiple<const N: usize>(mut a: [u64; N], b: [u64; N], k: u64) -> ([u64; N], u64) {
    let (mut carry, mut i) = (0, 0);
    while i < N {
        let wide = a[i] as u128 + b[i] as u128 * k as u128 + carry as u128;
        (a[i], carry) = (wide as u64, (wide >> 64) as u64);
        i += 1;
    }
    (a, carry)
}

/// The value must be below twice the modulus.
const fn reduce<T: MontConfig<N>, const N: usize>(limbs: [u64; N], top: u128) -> Prime<T, N> {
    let (mut difference, mut borrow, mut i) = ([0; N], 0, 0);
    while i < N {
        let wide = limbs[i] as i128 - T::MODULUS.0[i] as i128 - borrow;
        (difference[i], borrow) = (wide as u64, (wide < 0) as i128);
        i += 1;
    }
    Fp::new_unchecked(BigInt(if borrow as u128 > top { limbs } else { difference }))
}

//! Real doubles at the ends of their ranges, which no loaded element reaches, against integers.
//!
//! The kernel needs only an odd modulus, so the moduli are extreme too.

use crate::arch::portable::{EmulatedFma, EmulatedSimd128};
use crate::arch::{Column, Doubles, Mask, Modulus, power};
use crate::field::Arithmetic;
use crate::field::doubles::constants::tops;
use crate::field::doubles::{Constants, SignedDigits, digit_bits};
use crate::field::lanes::{Kernel, OnLanes, Reduced, Unreduced};
use crate::field::serial::{Prime, Serial};
use crate::testing::rng;
use alloc::{boxed::Box, vec::Vec};
use ark_std::rand::Rng;
use core::array::from_fn;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

fn value(digits: &[i64], b: i32) -> BigInt {
    digits.iter().rfold(BigInt::ZERO, |high, digit| (high << b) + digit)
}

fn limbs<const N: usize>(x: &BigInt) -> [u64; N] {
    from_fn(|i| x.iter_u64_digits().nth(i).unwrap_or(0))
}

fn field<L: Doubles, const N: usize, const D: usize>(
    lanes: L,
    p: &BigInt,
) -> OnLanes<SignedDigits<L, N, D>, N> {
    let radix = BigInt::from(1_u128 << 64);
    let minus_inverse = limbs::<1>(&(&radix - p.modinv(&radix).unwrap()))[0];
    let modulus = Modulus { limbs: limbs(p), minus_inverse };
    let prime: &Prime<N> = Box::leak(Box::new(Prime { modulus, r: [0; N], r_squared: [0; N] }));
    let plain =
        Constants::new(&prime.modulus.limbs, minus_inverse, digit_bits(N, L::FUSED)).unwrap();
    let splat = |digit| lanes.splat(digit);
    let constants = Box::leak(Box::new(Constants {
        p: plain.p.map(splat),
        folds: plain.folds.map(|fold| fold.map(splat)),
        minus_inverse: splat(plain.minus_inverse),
        reciprocal: splat(plain.reciprocal),
        top: plain.top,
    }));
    OnLanes::new(SignedDigits { lanes, constants, modulus: &prime.modulus }, Serial::new(prime))
}

/// Each digit is at its bound or just short of it. The first turns have one sign throughout.
fn extreme<const D: usize>(
    bound: impl Fn(usize) -> u64,
    turn: usize,
    rng: &mut impl Rng,
) -> [i64; D] {
    let negative: bool = rng.r#gen();
    from_fn(|j| {
        let size = bound(j) as i64 - rng.gen_range(0..=turn as i64 % 4);
        if if turn < 24 { negative } else { rng.r#gen() } { -size } else { size }
    })
}

fn agrees_with_integers<L: Doubles, const N: usize, const D: usize>(lanes: L, p: &BigInt) {
    let (f, bits, mut rng) = (field::<L, N, D>(lanes, p), digit_bits(N, L::FUSED), rng(4));
    let (s, excess) = (BigInt::from(1) << (bits as usize * D), bits as usize * D - 64 * N);
    let bound = |j| SignedDigits::<L, N, D>::bound(j, f.kernel.constants.top);
    let number = |digits: [i64; D]| (digits.map(|d| lanes.splat(d as f64)), value(&digits, bits));
    let read = |result: Reduced<[L::Vector; D]>| {
        assert!(f.kernel.is_within(&result.0, true));
        value(&result.0.map(|digit| lanes.integers(digit)[L::WIDTH - 1]), bits)
    };
    let same = |a: BigInt, b: BigInt| assert!(((a - b) % p).is_zero(), "modulo {p}");
    for turn in 0..64 {
        let [(a, x), (b, y)] = [(); 2].map(|()| number(extreme(bound, turn, &mut rng)));
        let [(c, z), (d, w)] = [(); 2].map(|()| number(extreme(|j| 2 * bound(j), turn, &mut rng)));
        let (a, b, c, d) = (Reduced(a), Reduced(b), Unreduced(c), Unreduced(d));
        same(read(f.mul_unreduced(&a, &c)) * &s, &x * &z);
        same(read(f.sum_of_products([&a, &b], [&c, &d])) * &s, &x * &z + &y * &w);
        same(read(f.square(&a)) * &s, &x * &x);
        same(read(f.add(&a, &b)), &x + &y);
        same(read(f.sub_both(&a, &b, &b)), &x - 2 * &y);
        same(read(f.times(&a, 15)), 15 * &x);
        same(read(f.reduced(&c)), z);
        same(read(f.reduced(&f.signed_difference(Mask::MAX, &a, &b))), -&x - &y);

        let stored = f.first_lane(&a, &[0; N]);
        let unshifted = x * (BigInt::from(1) << excess).modinv(p).unwrap();
        assert_eq!(stored, limbs(&unshifted.mod_floor(p)));
        // The two stand for one element, and often differ by p.
        let all = OnLanes::<SignedDigits<L, N, D>, N>::ALL;
        assert_eq!(f.may_be_zero(&f.difference(&a, &f.splat(&stored))), all);
        assert_eq!((f.equal(&a, &f.splat(&stored)), f.zeros(&a)), (all, 0));
    }
    for x in [BigInt::ZERO, p / 2, p - 1] {
        same(read(f.splat(&limbs(&x))), &x << excess);
        assert_eq!(f.first_lane(&f.splat(&limbs(&x)), &[0; N]), limbs(&x));
    }
    read(f.splat(&[!0; N]));
    for j in 0..D {
        assert_eq!(f.zeros(&Reduced(number(from_fn(|i| (i == j).into())).0)), 0);
    }
}

fn at_extreme_moduli<L: Doubles, const N: usize, const D: usize>(lanes: L) {
    let (b, mut rng) = (digit_bits(N, L::FUSED), rng(5));
    let tops = tops(N, D, b);
    let mut moduli = Vec::new();
    for top in [*tops.start(), *tops.end() - 1, *tops.end()] {
        for turn in [1, 2, 3, 30] {
            let mut digits = extreme::<D>(|_| (1 << (b - 1)) - 3, turn, &mut rng);
            (digits[0], digits[D - 1]) = (digits[0] | 1, top as i64);
            moduli.push(value(&digits, b));
        }
    }
    moduli.retain(|p| p.bits() < 64 * N as u64);
    assert!(moduli.len() >= 8);
    moduli.iter().for_each(|p| agrees_with_integers::<L, N, D>(lanes, p));
}

/// The operations that round, at the very ends of what their contracts allow.
fn contracts_hold<L: Doubles>(v: L, b: i32) {
    let (half, read) = (1_i128 << (b - 1), |a| i128::from(v.integers(a)[0]));
    for sign in [1, -1] {
        let number = |x: i128| v.splat((sign * x) as f64);
        for t in [0, half - 1, half, half + 1, 3 * half, (1 << 53) - half - 1, 1 << 53] {
            let (r, q) = v.split(number(t), b);
            assert!(read(r) + (read(q) << b) == sign * t && read(r).abs() <= half);
        }
        for (t, d) in [(1 << 50, 1), (1 << 50, 3), ((1 << 50) - 1, 2049), (3 << 44, 1 << 45)] {
            let (r, q) = v.divide(number(t), v.splat(d as f64), v.splat(1.0 / d as f64));
            assert!(read(r) + read(q) * d == sign * t && read(r).abs() <= d / 2 + 1);
        }
        assert_eq!(read(number(1 << 51)), sign << 51);
        let longest = if L::FUSED { 52 } else { 54 - b };
        for (x, y) in [(1 << longest, half), ((1 << longest) - 1, half - 1), (1, half)] {
            let (a, row) = (number(x), [v.splat(y as f64)]);
            let r = read(v.low_product(a, row[0], b));
            assert!((sign * x * y - r) % (2 * half) == 0 && r.abs() <= half);
            assert_eq!(read(v.shift_out(a, row[0], v.splat(-r as f64), b)) << b, sign * x * y - r);
            if L::FUSED {
                let start = Column { low: v.splat(power(10)), ..v.column(b) };
                let sum = v.add_product::<0, 1>(start, a, &row);
                assert_eq!(read(sum.low) + (read(v.overflow(sum, b)) << b), 1024 + sign * x * y);
                assert!((read(sum.low) - 1024).abs() <= half);
            }
        }
    }
}

fn with_fma<L: Doubles>(lanes: L) {
    [44, 48].into_iter().for_each(|bits| contracts_hold(lanes, bits));
    at_extreme_moduli::<L, 4, 6>(lanes);
    at_extreme_moduli::<L, 6, 8>(lanes);
}

#[test]
fn emulated_doubles_are_right_at_the_extremes() {
    with_fma(EmulatedFma::default());
    let lanes = EmulatedSimd128::default();
    contracts_hold(lanes, 24);
    at_extreme_moduli::<_, 4, 11>(lanes);
    at_extreme_moduli::<_, 6, 16>(lanes);
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod x86_64 {
    use super::*;
    use crate::arch::Backend;
    use crate::arch::native::{double_lanes, with_mxcsr};
    use crate::field::tests::twin::report_skipped;
    use crate::field::{HasKernels, SquareRoots};
    use ark_bls12_381::Fq;
    use ark_ff::{Field, UniformRand};

    #[test]
    fn avx2_is_right_at_the_extremes() {
        double_lanes().map_or_else(|| report_skipped(Backend::Fma), with_fma);
    }

    #[test]
    fn no_floating_point_mode_changes_a_result() {
        if double_lanes().is_none() {
            return report_skipped(Backend::Fma);
        }
        let (tables, mut rng) = (Fq::tables(), rng(6));
        let values = [(); 16].map(|()| Fq::rand(&mut rng));
        let stored = |x: Fq| <Fq as HasKernels>::stored(&x);
        let results = || {
            let mut roots = values.map(|x| stored(x.square()));
            let found = Fq::take_roots(&tables, &mut roots);
            let square = <Fq as HasKernels>::on_doubles()
                .map(|f| f.first_lane(&f.square(&f.splat(&roots[0])), &roots[0]));
            (roots, found, square)
        };
        let (roots, found, square) = results();
        assert_eq!((&found[..], square), (&[true; 16][..], Some(stored(values[0].square()))));
        const DEFAULT: u32 = 0x1f80;
        // Down, up, toward zero, and a trap on every rounding: doubles stay off.
        for mxcsr in [DEFAULT | 0x2000, DEFAULT | 0x4000, DEFAULT | 0x6000, DEFAULT & !0x1000] {
            assert_eq!(with_mxcsr(mxcsr, &results), (roots, found.clone(), None), "{mxcsr:#x}");
        }
        // Audio software flushes subnormal numbers to zero, which does no harm.
        assert_eq!(with_mxcsr(DEFAULT | 0x8040, &results), (roots, found, square));
    }
}

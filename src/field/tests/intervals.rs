//! Runs the real kernel on intervals, to show that no word overflows, whatever the digits.
//!
//! That numbers stay below 2p or 7p is argued beside the code and asserted in debug builds. Here,
//! each digit that comes in may be anything below 2^B.

use super::twin::*;
use crate::arch::{Lanes, MAX_WIDTH, Mask, Vectors};
use crate::field::digits::Digits;
use crate::field::kernels::constants;
use crate::field::lanes::Kernel;
use ark_ff::MontConfig;

/// The true integers that a word can stand for, both ends included.
#[derive(Clone, Copy, Debug)]
struct Interval(i128, i128);

impl Interval {
    /// A negative word is right modulo 2^64, which suffices for sums and for its low bits.
    fn word(self) -> Self {
        assert!(-(1 << 63) <= self.0 && self.1 < 1 << 64, "overflow: {self:?}");
        self
    }

    fn below(self, bits: u32) -> Self {
        assert!(0 <= self.0 && self.1 < 1 << bits, "{self:?} is not below 2^{bits}");
        self
    }
}

#[derive(Clone, Copy)]
struct Intervals<const BITS: u32>;

impl<const BITS: u32> Intervals<BITS> {
    const DIGIT: Interval = Interval(0, (1 << BITS) - 1);

    fn product(a: Interval, b: Interval) -> Interval {
        Interval(a.below(BITS).0 * b.below(BITS).0, a.1 * b.1)
    }
}

impl<const BITS: u32> Vectors for Intervals<BITS> {
    const WIDTH: usize = 1;
}

// In place, the assertions would take minutes to compile.
impl<const BITS: u32> Lanes for Intervals<BITS> {
    type Vector = Interval;

    const BITS: u32 = BITS;

    /// The offset's top digit can be negative, and no other constant has 64 bits.
    fn splat(self, word: u64) -> Interval {
        Interval((word as i64).into(), (word as i64).into())
    }
    #[inline(never)]
    fn add(self, a: Interval, b: Interval) -> Interval {
        Interval(a.0 + b.0, a.1 + b.1).word()
    }
    #[inline(never)]
    fn sub(self, a: Interval, b: Interval) -> Interval {
        Interval(a.0 - b.1, a.1 - b.0).word()
    }
    fn and(self, a: Interval, mask: Interval) -> Interval {
        Interval(0, if a.0 < 0 { mask.below(64).1 } else { a.1.min(mask.below(64).1) })
    }
    fn or(self, a: Interval, b: Interval) -> Interval {
        Interval(
            0,
            if a.0 < 0 || b.0 < 0 { u64::MAX.into() } else { (a.1 + b.1).min(u64::MAX.into()) },
        )
    }
    /// Only low bits of the result are ever used, so it may drop high ones. It leaves room to add.
    fn shl(self, _: Interval, bits: u32) -> Interval {
        assert!(bits < 64);
        Interval(-(1 << 63), -1)
    }
    /// A carry must be exact.
    #[inline(never)]
    fn shr(self, a: Interval, bits: u32) -> Interval {
        Interval(a.below(64).0 >> bits, a.1 >> bits)
    }
    fn zeros(self, _: Interval) -> Mask {
        0
    }
    fn shuffle(self, a: Self::Vector, _: [u8; MAX_WIDTH]) -> Self::Vector {
        a
    }
    fn select(self, _: Mask, a: Interval, b: Interval) -> Interval {
        Interval(a.0.min(b.0), a.1.max(b.1))
    }
    #[inline(never)]
    fn add_low(self, sum: Interval, a: Interval, b: Interval) -> Interval {
        let product = Self::product(a, b);
        self.add(sum, if BITS < 32 { product } else { Self::DIGIT })
    }
    #[inline(never)]
    fn add_high(self, sum: Interval, a: Interval, b: Interval) -> Interval {
        if BITS < 32 { sum } else { self.add(sum, self.high(a, b)) }
    }
    fn low(self, _: Interval, digit: Interval) -> Interval {
        digit.below(BITS);
        Self::DIGIT
    }
    fn high(self, a: Interval, b: Interval) -> Interval {
        let product = Self::product(a, b);
        Interval(product.0 >> BITS, product.1 >> BITS)
    }
    fn load<const N: usize>(self, _: &[&[u64; N]; MAX_WIDTH]) -> [Interval; N] {
        [Interval(0, u64::MAX.into()); N]
    }
    fn store<const N: usize>(self, _: &[Interval; N], _: &mut [Option<&mut [u64; N]>; MAX_WIDTH]) {}
}

/// Whether the digits serve the prime at all.
fn no_word_overflows<P: MontConfig<N>, const BITS: u32, const N: usize, const D: usize>() -> bool {
    constants::<P, Intervals<BITS>, N, D>()
        .map(|constants| run(Digits { lanes: Intervals::<BITS>, constants }))
        .is_some()
}

fn run<const BITS: u32, const N: usize, const D: usize>(kernel: Digits<Intervals<BITS>, N, D>) {
    let any = &[Intervals::<BITS>::DIGIT; D];
    kernel.store(any, &mut Default::default());
    kernel.may_be_zero(any);
    kernel.zeros(any);
    for result in [
        kernel.sum_of_products([any], [any]),
        kernel.sum_of_products([any; 2], [any; 2]),
        kernel.square(any),
        kernel.prepare(any),
        kernel.prepared_product([any; 2], any),
        kernel.add(any, any),
        kernel.times(any, 15),
        kernel.sub(any, [any]),
        kernel.sub(any, [any; 2]),
        kernel.difference(1, any, any),
        kernel.reduce(*any),
        kernel.load(&[&[0; N]; MAX_WIDTH]),
    ] {
        result.iter().for_each(|digit| _ = digit.below(BITS));
    }
}

/// Each config must have digits of 52 bits, and those of 4 or 6 limbs also digits of 29.
macro_rules! moduli {
    ($($limbs:tt: $($config:ty),+;)*) => {$($(
        assert!(no_word_overflows::<$config, 52, $limbs, { usize::div_ceil(64 * $limbs, 52) }>());
        moduli!(@narrow $limbs $config);
    )+)*};
    (@narrow 4 $config:ty) => { assert!(no_word_overflows::<$config, 29, 4, 9>()) };
    (@narrow 6 $config:ty) => { assert!(no_word_overflows::<$config, 29, 6, 14>()) };
    (@narrow 7 $config:ty) => { assert!(no_word_overflows::<$config, 29, 7, 16>()) };
    (@narrow $limbs:tt $config:ty) => {};
}

#[test]
fn no_word_overflows_for_the_longest_primes() {
    moduli! {
        4: Bits255, Bits254;
        5: Bits319;
        6: Bits383, Bits382, ark_bls12_381::FqConfig, ark_bls12_377::FqConfig;
        7: Bits447;
        8: Bits511;
        9: Bits575;
        10: Bits639;
        11: Bits703;
        12: Bits767;
    }
}

#[test]
#[cfg(all(feature = "all-curves", feature = "research-curves"))]
fn no_word_overflows_for_any_shipped_modulus() {
    use crate::curves::*;
    moduli! {
        4: ark_bn254::FqConfig, ark_bn254::FrConfig, ark_bls12_381::FrConfig, ark_bls12_377::FrConfig,
            ark_ed25519::FqConfig;
        5: bls24_315::FqConfig, bw13_310::FqConfig, bw19_286::FqConfig;
        6: ark_bls12_381::FqConfig, ark_bls12_377::FqConfig, bls12_376_strong::FqConfig,
            bls12_377_strong::FqConfig, bls12_379::FqConfig, bls12_380::FqConfig, bls12_383::FqConfig;
        7: bls12_446::FqConfig, bn446::FqConfig;
        8: bls12_461::FqConfig, bls12_461_gt_strong::FqConfig, bls24_509::FqConfig;
        9: bls48_575::FqConfig;
        10: bw6_633::FqConfig, cp8_632::FqConfig, cp12_630::FqConfig;
        11: bw6_672::FqConfig;
        12: ark_bw6_761::FqConfig, ark_bw6_767::FqConfig, bw6_764::FqConfig;
        13: ark_cp6_782::FqConfig;
    }
    // These are too short for 14 narrow digits, and stay on limbs there.
    assert!(no_word_overflows::<kss16_330::FqConfig, 52, 6, 8>());
    assert!(no_word_overflows::<kss18_348::FqConfig, 52, 6, 8>());
    assert!(!no_word_overflows::<kss16_330::FqConfig, 29, 6, 14>());
    assert!(!no_word_overflows::<kss18_348::FqConfig, 29, 6, 14>());
}

#[test]
#[should_panic(expected = "overflow")]
fn digits_that_are_too_wide_are_caught() {
    no_word_overflows::<ark_bls12_381::FqConfig, 31, 6, 13>();
}

//! The proof of the bounds: the real kernel, run on intervals of integers.
//!
//! A plain operation asserts that its result is exact. One that rounds asserts what its contract in
//! `arch/doubles.rs` asks, and returns all that the contract allows. The digits of p are intervals
//! too, so one run covers every prime whose top digit lies in a short range.

use crate::arch::{Column, Doubles, MAX_WIDTH, Mask, Modulus, Vectors};
use crate::field::doubles::constants::tops;
use crate::field::doubles::{Constants, SignedDigits, digit_bits, digit_count};
use crate::field::lanes::Kernel;
use alloc::boxed::Box;
use core::array::from_fn;
use core::ops::RangeInclusive;

/// Both ends are included.
#[derive(Clone, Copy, Debug)]
struct Interval(i128, i128);

impl Interval {
    fn around_zero(size: i128) -> Self {
        Self(-size, size)
    }

    fn size(self) -> i128 {
        self.1.max(-self.0)
    }

    #[track_caller]
    fn within(self, bits: i32) -> Self {
        assert!(self.size() <= 1 << bits, "{self:?} exceeds 2^{bits}");
        self
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    fn negated(self) -> Self {
        Self(-self.1, -self.0)
    }

    fn times(self, other: Self) -> Self {
        let mut ends = [self.0 * other.0, self.0 * other.1, self.1 * other.0, self.1 * other.1];
        ends.sort_unstable();
        Self(ends[0], ends[3])
    }

    /// Over 2^`bits`, rounded either way.
    fn over(self, bits: i32) -> Self {
        Self(self.0 >> bits, -(-self.1 >> bits))
    }

    fn hull(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }
}

/// A double holds every integer up to 2^53.
const EXACT: i32 = 53;

/// The `high` of a column is its h.
#[derive(Clone, Copy)]
struct Intervals<const FUSED: bool> {
    digit_bits: i32,
}

impl<const FUSED: bool> Intervals<FUSED> {
    /// A product that is about to be added. Only FMA keeps all of a long one.
    fn product(a: Interval, b: Interval) -> Interval {
        if FUSED { a.times(b) } else { a.times(b).within(EXACT) }
    }
}

impl<const FUSED: bool> Vectors for Intervals<FUSED> {
    const WIDTH: usize = 1;
}

// In place, the assertions would take minutes to compile.
impl<const FUSED: bool> Doubles for Intervals<FUSED> {
    type Vector = Interval;
    type Words = ();

    const FUSED: bool = FUSED;

    #[inline(never)]
    fn splat(self, value: f64) -> Interval {
        assert_eq!(value.fract(), 0.0);
        Interval(value as i128, value as i128).within(EXACT)
    }
    #[inline(never)]
    fn add(self, a: Interval, b: Interval) -> Interval {
        a.plus(b).within(EXACT)
    }
    fn sub(self, a: Interval, b: Interval) -> Interval {
        self.add(a, b.negated())
    }
    #[inline(never)]
    fn mul(self, a: Interval, b: Interval) -> Interval {
        a.times(b).within(EXACT)
    }
    #[inline(never)]
    fn mul_add(self, a: Interval, b: Interval, c: Interval) -> Interval {
        self.add(Self::product(a, b), c)
    }
    fn sub_product(self, c: Interval, a: Interval, b: Interval) -> Interval {
        self.mul_add(a.negated(), b, c)
    }
    fn negate(self, _: Mask, a: Interval) -> Interval {
        a.hull(a.negated())
    }
    fn select(self, _: Mask, set: Interval, unset: Interval) -> Interval {
        set.hull(unset)
    }
    fn at_most(self, _: Interval, _: f64) -> Mask {
        1
    }
    fn load<const N: usize>(self, _: &[&[u64; N]; MAX_WIDTH]) -> [(); N] {
        [(); N]
    }
    fn bits(self, (): (), _: Option<()>, shift: u32, mask: u64) -> Interval {
        assert!(shift < 64 && mask < 1 << 52);
        Interval(0, mask.into())
    }
    fn to_bits(self, _: Interval) -> [u64; MAX_WIDTH] {
        unreachable!("only `integers` looks at an encoding")
    }

    fn integers(self, a: Interval) -> [i64; MAX_WIDTH] {
        a.within(51);
        [0; MAX_WIDTH]
    }
    #[inline(never)]
    fn split(self, t: Interval, bits: i32) -> (Interval, Interval) {
        (Interval::around_zero(1 << (bits - 1)), t.within(51 + bits).over(bits))
    }
    #[inline(never)]
    fn divide(self, t: Interval, d: Interval, _: Interval) -> (Interval, Interval) {
        assert!(d.within(50).0 >= 1);
        let rest = d.1 / 2 + 1;
        (Interval::around_zero(rest), Interval::around_zero((t.within(50).size() + rest) / d.0))
    }
    #[inline(never)]
    fn low_product(self, a: Interval, b: Interval, bits: i32) -> Interval {
        Self::product(a, b).within(51 + bits);
        Interval::around_zero(1 << (bits - 1))
    }
    #[inline(never)]
    fn shift_out(self, a: Interval, b: Interval, c: Interval, bits: i32) -> Interval {
        Self::product(a, b).plus(c).over(bits).within(EXACT)
    }
    fn column(self, bits: i32) -> Column<Interval> {
        assert_eq!(bits, self.digit_bits);
        Column { high: Interval(0, 0), low: Interval(0, 0) }
    }
    fn overflow(self, column: Column<Interval>, bits: i32) -> Interval {
        assert_eq!(bits, self.digit_bits);
        column.high
    }
    #[inline(never)]
    fn add_product<const J: usize, const D: usize>(
        self,
        Column { high, low }: Column<Interval>,
        a: Interval,
        row: &[Interval; D],
    ) -> Column<Interval> {
        assert!(FUSED);
        let b = self.digit_bits;
        let sum = Interval(high.0 << b, high.1 << b).plus(a.times(row[J])).within(51 + b);
        Column { high: sum.over(b), low: self.add(low, Interval::around_zero(1 << (b - 1))) }
    }
}

/// For all primes with a top digit from `least` to `most`. Operands get the bounds of the largest,
/// and results must keep those of the least.
fn bounds_hold<const FUSED: bool, const N: usize, const D: usize>(least: u64, most: u64) {
    assert_eq!(D, digit_count(N, FUSED));
    let lanes = Intervals::<FUSED> { digit_bits: digit_bits(N, FUSED) };
    let digit = Interval::around_zero(1 << (lanes.digit_bits - 1));
    let number = |least: u64| {
        from_fn(|j| if j + 1 < D { digit } else { Interval(least.into(), most.into()) })
    };
    // `divide` does not look at the reciprocal.
    let (minus_inverse, reciprocal) = (digit, Interval(0, 1));
    let constants =
        Constants { p: number(least), folds: [number(0); D], minus_inverse, reciprocal, top: most };
    let modulus = const { &Modulus { limbs: [0; N], minus_inverse: 0 } };
    let kernel = SignedDigits { lanes, constants: Box::leak(Box::new(constants)), modulus };

    let bound = |j, top| i128::from(SignedDigits::<Intervals<FUSED>, N, D>::bound(j, top));
    let [reduced, unreduced]: &[[Interval; D]; 2] =
        &[1, 2].map(|times| from_fn(|j| Interval::around_zero(times * bound(j, most))));
    kernel.store(reduced, &mut Default::default());
    kernel.may_be_zero(unreduced);
    for (name, result) in [
        ("load", kernel.load(&[&[0; N]; MAX_WIDTH])),
        ("product", kernel.sum_of_products([reduced], [unreduced])),
        ("two products", kernel.sum_of_products([reduced; 2], [unreduced; 2])),
        ("square", kernel.square(reduced)),
        ("add", kernel.add(reduced, reduced)),
        ("sub", kernel.sub(reduced, [reduced])),
        ("sub both", kernel.sub(reduced, [reduced; 2])),
        ("times", kernel.times(reduced, 15)),
        ("reduce", kernel.reduce(*unreduced)),
    ] {
        for (j, digit) in result.iter().enumerate() {
            assert!(digit.size() <= bound(j, least), "digit {j} of {name} outgrows T = {least}");
        }
    }
    // These never look at p.
    for (result, limit) in
        [(kernel.neg(reduced), reduced), (kernel.difference(1, reduced, reduced), unreduced)]
    {
        assert!(result.iter().zip(limit).all(|(digit, limit)| digit.size() <= limit.size()));
    }
    // The digits below the top are worth less than one unit of it, in p and in a reduced number.
    assert!(bound(0, most) < (1 << lanes.digit_bits) - 1 && bound(D - 1, most) + 2 <= least.into());
}

fn bounds_hold_for<const FUSED: bool, const N: usize, const D: usize>(tops: RangeInclusive<u64>) {
    let mut least = *tops.start();
    while least <= *tops.end() {
        let most = (least + least / 128).min(*tops.end());
        bounds_hold::<FUSED, N, D>(least, most);
        least = most + 1;
    }
}

#[test]
fn every_operation_is_exact_and_keeps_the_bounds_for_every_admitted_prime() {
    bounds_hold_for::<true, 4, 6>(tops(4, 6, digit_bits(4, true)));
    bounds_hold_for::<true, 6, 8>(tops(6, 8, digit_bits(6, true)));
    bounds_hold_for::<false, 4, 11>(tops(4, 11, digit_bits(4, false)));
    bounds_hold_for::<false, 6, 16>(tops(6, 16, digit_bits(6, false)));
}

#[test]
#[should_panic(expected = "outgrows")]
fn a_prime_that_is_too_large_is_caught() {
    bounds_hold::<true, 6, 8>(1 << 45, 1 << 45);
}

#[test]
#[should_panic(expected = "outgrows")]
fn a_prime_that_is_too_small_is_caught() {
    bounds_hold::<false, 4, 11>(1 << 8, 1 << 8);
}

#[test]
#[should_panic(expected = "exceeds 2^99")]
fn a_column_that_leaves_its_binade_is_caught() {
    bounds_hold::<true, 6, 8>(1 << 48, 1 << 48);
}

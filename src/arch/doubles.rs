//! What the arithmetic on signed digits needs of a processor: lanes of IEEE 754 doubles.
//!
//! Every double here holds an integer. The plain operations are used only where their result is at
//! most 2^53 in size, and so exact. All rounding happens in the provided methods, each of which
//! states its contract. They rest on one fact: the doubles from 2^(52 + B) to 2^(53 + B) are the
//! multiples of 2^B. So adding x to their midpoint, for |x| ≤ 2^(51 + B), rounds x to the nearest
//! such multiple. docs/back-ends.md has the whole proof.

#![allow(dead_code, reason = "some processors have no lanes of doubles")]

use super::{MAX_WIDTH, Mask, Vectors};

/// 2^`exponent`.
pub(crate) const fn power(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// The midpoint of the doubles whose last place is 2^`bits`.
const fn midpoint(bits: i32) -> f64 {
    3.0 * power(51 + bits)
}

/// A sum of products, as low + 2^B·h. The double `high` is the midpoint plus 2^B·h.
#[derive(Clone, Copy)]
pub(crate) struct Column<V> {
    pub(crate) high: V,
    pub(crate) low: V,
}

/// Operations on vectors of doubles. A value of the type also proves that they round to nearest.
pub(crate) trait Doubles: Vectors {
    type Vector: Copy + 'static;
    /// A 64-bit word in each lane.
    type Words: Copy;

    /// Whether [`Self::mul_add`] and [`Self::sub_product`] round only once.
    const FUSED: bool;

    fn splat(self, value: f64) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// a·b + c.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    /// c − a·b.
    fn sub_product(self, c: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// −a in the lanes of `mask`, and a in the others.
    fn negate(self, mask: Mask, a: Self::Vector) -> Self::Vector;
    fn select(self, mask: Mask, set: Self::Vector, unset: Self::Vector) -> Self::Vector;
    /// The lanes in which |a| ≤ `bound`, and no bit beyond the lanes.
    fn at_most(self, a: Self::Vector, bound: f64) -> Mask;

    /// Vector j takes limb j of each number. N is even.
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [Self::Words; N];
    /// The integer ((low + 2^64·high) >> `shift`) & `mask`, for a shift below 64 and a mask below
    /// 2^52. `high` is `None` where it would be masked away.
    fn bits(
        self,
        low: Self::Words,
        high: Option<Self::Words>,
        shift: u32,
        mask: u64,
    ) -> Self::Vector;
    /// The encoding of each lane.
    fn to_bits(self, a: Self::Vector) -> [u64; MAX_WIDTH];

    /// Each lane as an integer, for |a| ≤ 2^51. Consecutive doubles have consecutive encodings.
    #[inline(always)]
    fn integers(self, a: Self::Vector) -> [i64; MAX_WIDTH] {
        let shifted = self.to_bits(self.add(a, self.splat(midpoint(0))));
        shifted.map(|bits| bits.wrapping_sub(midpoint(0).to_bits()) as i64)
    }

    /// (r, q) with t = r + 2^`bits`·q and |r| ≤ 2^(`bits` − 1), for |t| ≤ 2^(51 + `bits`).
    #[inline(always)]
    fn split(self, t: Self::Vector, bits: i32) -> (Self::Vector, Self::Vector) {
        let (up, down) = (self.splat(power(bits)), self.splat(power(-bits)));
        // Scaling by a power of two is exact. Each way is the shortest for its instructions.
        if Self::FUSED {
            let round = self.splat(midpoint(0));
            let q = self.sub(self.mul_add(t, down, round), round);
            (self.sub_product(t, q, up), q)
        } else {
            let round = self.splat(midpoint(bits));
            let multiple = self.sub(self.add(t, round), round);
            (self.sub(t, multiple), self.mul(multiple, down))
        }
    }

    /// (r, q) with t = r + d·q and |r| ≤ d/2 + 1, for |t| ≤ 2^50, 1 ≤ d ≤ 2^50 and the double
    /// nearest to 1/d. The estimate of t/d is rounded twice at most, so it errs by under 1/2d.
    #[inline(always)]
    fn divide(
        self,
        t: Self::Vector,
        d: Self::Vector,
        reciprocal: Self::Vector,
    ) -> (Self::Vector, Self::Vector) {
        let round = self.splat(midpoint(0));
        let q = self.sub(self.mul_add(t, reciprocal, round), round);
        (self.sub_product(t, q, d), q)
    }

    /// An r ≡ a·b mod 2^`bits` with |r| ≤ 2^(`bits` − 1), for |a·b| ≤ 2^(51 + `bits`). Unless
    /// `FUSED`, a·b must be at most 2^53 in size.
    #[inline(always)]
    fn low_product(self, a: Self::Vector, b: Self::Vector, bits: i32) -> Self::Vector {
        let round = self.splat(midpoint(bits));
        self.mul_add(a, b, self.sub(round, self.mul_add(a, b, round)))
    }

    /// (a·b + c) / 2^`bits`, where that is an integer of at most 2^53 in size. Unless `FUSED`, so
    /// must a·b be.
    #[inline(always)]
    fn shift_out(
        self,
        a: Self::Vector,
        b: Self::Vector,
        c: Self::Vector,
        bits: i32,
    ) -> Self::Vector {
        self.mul(self.mul_add(a, b, c), self.splat(power(-bits)))
    }

    /// The column that holds zero.
    #[inline(always)]
    fn column(self, bits: i32) -> Column<Self::Vector> {
        // Adding −0 changes nothing, so the compiler may drop it.
        Column { high: self.splat(midpoint(bits)), low: self.splat(-0.0) }
    }

    /// The h of a column.
    #[inline(always)]
    fn overflow(self, column: Column<Self::Vector>, bits: i32) -> Self::Vector {
        self.mul_add(column.high, self.splat(power(-bits)), self.splat(-midpoint(0)))
    }

    /// Adds a·`row[J]` to a column, whose `low` changes by at most 2^(B − 1). It needs `FUSED`,
    /// |2^B·h + a·`row[J]`| ≤ 2^(51 + B), and that `low` stays at most 2^53 in size.
    #[inline(always)]
    fn add_product<const J: usize, const D: usize>(
        self,
        Column { high: old, low }: Column<Self::Vector>,
        a: Self::Vector,
        row: &[Self::Vector; D],
    ) -> Column<Self::Vector> {
        let high = self.mul_add(a, row[J], old);
        let rounded_away = self.mul_add(a, row[J], self.sub(old, high));
        Column { high, low: self.add(low, rounded_away) }
    }
}

//! What the arithmetic on digits needs of a processor: 64-bit lanes, and products of digits.

/// How many digits or limbs [`unroll`] can take.
pub(crate) const MAX_DIGITS: usize = 16;

/// One bit for each lane, the first lane lowest. Bits beyond the lanes mean nothing.
pub(crate) type Mask = u8;

pub(crate) const MAX_WIDTH: usize = Mask::BITS as usize;

/// Whether `mask` holds `lane`.
#[inline]
pub(crate) fn has_lane(mask: Mask, lane: usize) -> bool {
    (mask >> lane) & 1 == 1
}

/// Operations on vectors of `WIDTH` words. A value of the type proves that they can run here.
///
/// A *digit* is a word below 2^`BITS`. Sums and differences wrap.
pub(crate) trait Lanes: Copy {
    type Vector: Copy;

    const WIDTH: usize;
    const BITS: u32;

    /// Runs `work` where the operations below compile to single instructions.
    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
    /// [`Self::enabled`], in a function of its own, for work that is too long to repeat.
    #[inline(never)]
    fn outlined<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(self, word: u64) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// For fewer than 64 bits, like `shr`.
    fn shl(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shr(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn zeros(self, a: Self::Vector) -> Mask;
    fn select(self, mask: Mask, set: Self::Vector, unset: Self::Vector) -> Self::Vector;
    /// Lane i takes lane `from[i]` mod `WIDTH`.
    fn shuffle(self, a: Self::Vector, from: [u8; MAX_WIDTH]) -> Self::Vector;

    /// Adds to `sum` the part of the digits' product that stays in their own column.
    fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds the rest of it, over 2^`BITS`. Where a word holds a whole product, there is no rest.
    fn add_high(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The product of a word and a digit, modulo 2^`BITS`.
    fn low(self, word: Self::Vector, digit: Self::Vector) -> Self::Vector;
    /// The product of two digits over 2^`BITS`, rounded down.
    fn high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Vector j takes limb j of each number.
    fn load<const N: usize>(self, numbers: &[&[u64; N]; MAX_WIDTH]) -> [Self::Vector; N];
    /// The reverse, for as many numbers as there are.
    fn store<const N: usize>(
        self,
        limbs: &[Self::Vector; N],
        numbers: &mut [Option<&mut [u64; N]>; MAX_WIDTH],
    );
}

/// Repeats `$body` for `$i` in `0..$count`, so indices are constant and words stay in registers.
macro_rules! unroll {
    ($i:ident < $count:expr, $body:block) => {
        unroll!(@ $i, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@ $i:ident, $count:expr, $body:block, $($value:literal)*) => {{
        const { assert!($count <= $crate::arch::MAX_DIGITS) };
        $(if const { $value < $count } {
            let $i: usize = core::convert::identity($value);
            $body
        })*
    }};
}
pub(crate) use unroll;

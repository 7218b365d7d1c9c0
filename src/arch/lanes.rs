//! What the arithmetic on digits needs of a processor: 64-bit lanes, and products of digits.

use super::{MAX_WIDTH, Mask, Vectors};

/// Operations on vectors of words. A *digit* is a word below 2^`BITS`. Sums and differences wrap.
pub(crate) trait Lanes: Vectors {
    type Vector: Copy;

    const BITS: u32;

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

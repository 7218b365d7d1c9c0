//! What all vector units share: lanes, masks of lanes, and a way to switch the instructions on.

/// One bit for each lane, the first lane lowest. Bits beyond the lanes mean nothing.
pub(crate) type Mask = u8;

pub(crate) const MAX_WIDTH: usize = Mask::BITS as usize;

/// How many digits or limbs [`unroll`] can take.
pub(crate) const MAX_DIGITS: usize = 16;

/// Whether `mask` holds `lane`.
#[inline]
pub(crate) fn has_lane(mask: Mask, lane: usize) -> bool {
    (mask >> lane) & 1 == 1
}

/// A set of vector instructions. A value of the type proves that they can run here.
pub(crate) trait Vectors: Copy {
    /// The number of lanes: 1, 2, 4 or 8.
    const WIDTH: usize;

    /// Runs `work` where the operations on vectors compile to single instructions.
    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
    /// [`Self::enabled`], in a function of its own, for work that is too long to repeat.
    #[inline(never)]
    fn outlined<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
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

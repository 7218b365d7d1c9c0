//! Multiplication by a constant of a prime field, by additions where the constant is small.

use super::Arithmetic;
use super::serial::Serial;

/// Constants below 2^4 take at most seven additions, which is cheaper than a multiplication.
const SMALL_BITS: u32 = 4;

#[derive(Debug)]
pub(crate) enum PrimeFactor<E> {
    Zero,
    Small { magnitude: u8, negative: bool },
    Large(E),
}

impl<const N: usize> PrimeFactor<[u64; N]> {
    pub(super) fn new(f: &Serial<N>, constant: &[u64; N]) -> Self {
        if f.zeros(constant) != 0 {
            return Self::Zero;
        }
        let integer = f.integer(constant);
        for (value, negative) in [(integer, false), (f.neg(&integer), true)] {
            if value[0] < 1 << SMALL_BITS && value[1..].iter().all(|&limb| limb == 0) {
                return Self::Small { magnitude: value[0] as u8, negative };
            }
        }
        Self::Large(*constant)
    }
}

impl<E: Copy> PrimeFactor<E> {
    #[inline]
    pub(super) fn add_to<A: Arithmetic<Element = E>>(
        &self,
        f: &A,
        sum: &mut A::Lanes,
        a: &A::Lanes,
    ) {
        match self {
            Self::Zero => {}
            Self::Small { magnitude: 1, negative: false } => *sum = f.add(sum, a),
            Self::Small { magnitude: 1, negative: true } => *sum = f.sub(sum, a),
            _ => self.add_multiple_to(f, sum, a),
        }
    }

    #[inline(never)]
    fn add_multiple_to<A: Arithmetic<Element = E>>(&self, f: &A, sum: &mut A::Lanes, a: &A::Lanes) {
        match *self {
            Self::Zero => {}
            Self::Small { magnitude, negative } => {
                f.hot(
                    #[inline(always)]
                    || {
                        let multiple = f.times(a, magnitude);
                        *sum = if negative { f.sub(sum, &multiple) } else { f.add(sum, &multiple) };
                    },
                );
            }
            Self::Large(constant) => *sum = f.add(sum, &f.mul(a, &f.splat(&constant))),
        }
    }
}

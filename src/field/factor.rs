//! Multiplication by a constant of a prime field, by additions where the constant is small.

use super::Arithmetic;
use ark_ff::{BigInteger, PrimeField};

/// Constants below 2^4 take at most seven additions, which is cheaper than a multiplication.
const SMALL_BITS: u32 = 4;

#[derive(Debug)]
pub(crate) enum PrimeFactor<F> {
    Zero,
    Small { magnitude: u64, negative: bool },
    Large(F),
}

impl<F: PrimeField> PrimeFactor<F> {
    pub(crate) fn new(constant: &F) -> Self {
        if constant.is_zero() {
            return Self::Zero;
        }
        for (value, negative) in [(*constant, false), (-*constant, true)] {
            let value = value.into_bigint();
            if value.num_bits() <= SMALL_BITS {
                return Self::Small { magnitude: value.as_ref()[0], negative };
            }
        }
        Self::Large(*constant)
    }

    #[inline]
    pub(crate) fn add_to<A: Arithmetic<Field = F>>(&self, f: &A, sum: &mut A::Lanes, a: &A::Lanes) {
        match self {
            Self::Zero => {}
            Self::Small { magnitude: 1, negative: false } => *sum = f.add(sum, a),
            Self::Small { magnitude: 1, negative: true } => *sum = f.sub(sum, a),
            _ => self.add_multiple_to(f, sum, a),
        }
    }

    #[inline(never)]
    fn add_multiple_to<A: Arithmetic<Field = F>>(&self, f: &A, sum: &mut A::Lanes, a: &A::Lanes) {
        match *self {
            Self::Zero => {}
            Self::Small { magnitude, negative } => {
                let mut multiple = *a;
                for bit in (0..magnitude.ilog2()).rev() {
                    multiple = f.double(&multiple);
                    if (magnitude >> bit) & 1 == 1 {
                        multiple = f.add(&multiple, a);
                    }
                }
                *sum = if negative { f.sub(sum, &multiple) } else { f.add(sum, &multiple) };
            }
            Self::Large(constant) => *sum = f.add(sum, &f.mul(a, &f.splat(&constant))),
        }
    }
}

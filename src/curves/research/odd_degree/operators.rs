//! The many forms of each operator that arkworks asks of a field.

use super::field::{Extends, OddExtension};
use ark_ff::{AdditiveGroup, Field};
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};

/// Each form of one operator, from its assignment by reference.
macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $apply:expr) => {
        operator!($op $method, $assign $assign_method, $apply; Self, &Self, &mut Self);
    };
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $apply:expr; $($other:ty),*) => {$(
        impl<F: Extends<K>, const K: usize> $assign<$other> for OddExtension<F, K> {
            #[inline]
            fn $assign_method(&mut self, other: $other) {
                $apply(self, core::borrow::Borrow::borrow(&other));
            }
        }

        impl<F: Extends<K>, const K: usize> $op<$other> for OddExtension<F, K> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: $other) -> Self {
                self.$assign_method(other);
                self
            }
        }
    )*};
}

operator!(Add add, AddAssign add_assign, add);
operator!(Sub sub, SubAssign sub_assign, subtract);
operator!(Mul mul, MulAssign mul_assign, multiply);
operator!(Div div, DivAssign div_assign, divide);

#[inline(never)]
fn add<F: Extends<K>, const K: usize>(a: &mut OddExtension<F, K>, b: &OddExtension<F, K>) {
    a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a += b);
}

#[inline(never)]
fn subtract<F: Extends<K>, const K: usize>(a: &mut OddExtension<F, K>, b: &OddExtension<F, K>) {
    a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a -= b);
}

#[inline(never)]
fn multiply<F: Extends<K>, const K: usize>(a: &mut OddExtension<F, K>, b: &OddExtension<F, K>) {
    a.0 = F::trinomial().mul(&a.0, &b.0);
}

#[inline(never)]
fn divide<F: Extends<K>, const K: usize>(a: &mut OddExtension<F, K>, b: &OddExtension<F, K>) {
    multiply(a, &b.inverse().expect("the divisor is not zero"));
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl<F: Extends<K>, const K: usize> From<$integer> for OddExtension<F, K> {
            #[inline]
            fn from(value: $integer) -> Self {
                Self::constant(value.into())
            }
        }
    )*};
}

from_integers!(bool u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

impl<F: Extends<K>, const K: usize> Sum for OddExtension<F, K> {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl<'a, F: Extends<K>, const K: usize> Sum<&'a Self> for OddExtension<F, K> {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.copied().sum()
    }
}

impl<F: Extends<K>, const K: usize> Product for OddExtension<F, K> {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl<'a, F: Extends<K>, const K: usize> Product<&'a Self> for OddExtension<F, K> {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.copied().product()
    }
}

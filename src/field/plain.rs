//! [`Arithmetic`] on the operators of arkworks: right for any field, and the twin of the kernels.

use super::arithmetic::always_reduced;
use super::{Arithmetic, Mask};
use ark_ff::Field;
use core::marker::PhantomData;

/// Whether every coefficient is below the modulus, for a field whose limbs are out of reach.
/// arkworks' addition subtracts the modulus from any sum that is not below it.
#[inline]
pub(crate) fn is_reduced<F: Field>(element: &F) -> bool {
    *element + F::ZERO == *element
}

#[derive(Debug, Default)]
pub(crate) struct Arkworks<F>(PhantomData<F>);

impl<F: Field> Arithmetic for Arkworks<F> {
    type Element = F;
    type Lanes = F;
    type Factor = F;

    const WIDTH: usize = 1;

    always_reduced!();

    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &F + Copy) -> F {
        // On other values arkworks may overflow, or never end an inversion.
        Some(*part(&items[0])).filter(is_reduced).unwrap_or_default()
    }
    fn store<T>(&self, lanes: &F, items: &mut [T], part: impl Fn(&mut T) -> &mut F + Copy) {
        *part(&mut items[0]) = *lanes;
    }
    fn as_integers(&self, a: &F) -> F {
        *a
    }
    fn zero(&self) -> F {
        F::ZERO
    }
    fn one(&self) -> F {
        F::ONE
    }
    fn add(&self, a: &F, b: &F) -> F {
        *a + b
    }
    fn sub(&self, a: &F, b: &F) -> F {
        *a - b
    }
    #[inline(never)]
    fn mul(&self, a: &F, b: &F) -> F {
        *a * b
    }
    #[inline(never)]
    fn square(&self, a: &F) -> F {
        a.square()
    }
    fn invert(&self, a: &F) -> Option<F> {
        a.inverse()
    }
    fn zeros(&self, a: &F) -> Mask {
        a.is_zero().into()
    }
    fn select(&self, mask: Mask, set: &F, unset: &F) -> F {
        *[unset, set][usize::from(mask & 1)]
    }
    fn factor(&self, constant: &F) -> F {
        *constant
    }
    fn add_scaled(&self, sum: &mut F, a: &F, factor: &F) {
        if !factor.is_zero() {
            *sum += self.mul(a, factor);
        }
    }
}

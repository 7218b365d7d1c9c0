//! [`Arithmetic`] on the operators of arkworks: right for any field, and the twin of the kernels.

use super::{Arithmetic, Mask};
use ark_ff::Field;
use core::marker::PhantomData;

#[derive(Debug)]
pub(crate) struct Arkworks<F>(PhantomData<F>);

impl<F> Arkworks<F> {
    pub(crate) fn new() -> Self {
        Self(PhantomData)
    }
}

impl<F: Field> Arithmetic for Arkworks<F> {
    type Field = F;
    type Lanes = F;
    type Factor = F;

    const WIDTH: usize = 1;
    const MUL_NS: f64 = (size_of::<F>() * size_of::<F>()) as f64 / 45.0;

    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &F + Copy) -> F {
        *part(&items[0])
    }
    fn store<T>(&self, lanes: &F, items: &mut [T], part: impl Fn(&mut T) -> &mut F + Copy) {
        *part(&mut items[0]) = *lanes;
    }
    fn add(&self, a: &F, b: &F) -> F {
        *a + b
    }
    fn sub(&self, a: &F, b: &F) -> F {
        *a - b
    }
    fn mul(&self, a: &F, b: &F) -> F {
        *a * b
    }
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
            *sum += *a * factor;
        }
    }
}

//! [`Arithmetic`] on the IFMA kernels. Their one requirement is the processor, which the token in
//! a [`Wide`] proves.

use super::ifma::{self, Digits, WideModulus};
use super::{Adx, Ifma};
use crate::field::factor::PrimeFactor;
use crate::field::scalar::{Modulus, Prime, Scalar};
use crate::field::{Arithmetic, Mask};
use ark_ff::{AdditiveGroup, Field, MontConfig};
use core::array::from_fn;

/// A prime field of N limbs, or L digits, on eight lanes.
#[derive(Debug)]
pub(crate) struct Wide<P, const N: usize, const L: usize> {
    _token: Ifma,
    scalar: Scalar<P, N>,
}

impl<P: MontConfig<N>, const N: usize, const L: usize> Wide<P, N, L> {
    const MODULUS: &'static WideModulus<N, L> = &WideModulus::new(&P::MODULUS.0, P::INV);

    pub(in crate::field) fn detect() -> Option<Self> {
        let _token = Ifma::detect().filter(|_| Modulus::of::<P>().spare_bits() >= 1)?;
        Some(Self { _token, scalar: Scalar::new(Adx::detect()) })
    }
}

impl<P: MontConfig<N>, const N: usize, const L: usize> Arithmetic for Wide<P, N, L> {
    type Field = Prime<P, N>;
    type Lanes = Digits<L>;
    type Factor = PrimeFactor<Prime<P, N>>;

    const WIDTH: usize = 8;
    const MUL_NS: f64 = 1.65 * (L * L) as f64;

    #[inline]
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Field + Copy) -> Digits<L> {
        let elements = from_fn(|lane| &part(&items[lane.min(items.len() - 1)]).0.0);
        // SAFETY: `self` holds the token.
        unsafe { ifma::load(&elements) }
    }

    #[inline]
    fn store<T>(
        &self,
        lanes: &Digits<L>,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut Self::Field + Copy,
    ) {
        let mut items = items.iter_mut();
        let mut elements = from_fn(|_| items.next().map(|item| &mut part(item).0.0));
        // SAFETY: `self` holds the token.
        unsafe { ifma::store(lanes, &mut elements) }
    }

    fn splat(&self, value: &Self::Field) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { ifma::splat(&value.0.0) }
    }

    #[inline]
    fn add(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { Self::MODULUS.add(a, b) }
    }

    #[inline]
    fn sub(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { Self::MODULUS.sub(a, b) }
    }

    #[inline]
    fn mul(&self, a: &Digits<L>, b: &Digits<L>) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { Self::MODULUS.mul(a, b) }
    }

    #[inline]
    fn square(&self, a: &Digits<L>) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { Self::MODULUS.square(a) }
    }

    /// Montgomery's trick across the lanes.
    fn invert(&self, a: &Digits<L>) -> Option<Digits<L>> {
        let f = &self.scalar;
        let mut values = [Self::Field::ZERO; 8];
        self.store(a, &mut values, |value| value);
        let mut product = Self::Field::ONE;
        let mut inverses = values.map(|value| {
            let before = product;
            product = f.mul(&product, &value);
            before
        });
        let mut inverse = f.invert(&product)?;
        for (before, value) in inverses.iter_mut().zip(&values).rev() {
            *before = f.mul(before, &inverse);
            inverse = f.mul(&inverse, value);
        }
        Some(self.load(&inverses, |value| value))
    }

    #[inline]
    fn zeros(&self, a: &Digits<L>) -> Mask {
        // SAFETY: `self` holds the token.
        unsafe { ifma::zeros(a) }
    }

    #[inline]
    fn select(&self, mask: Mask, set: &Digits<L>, unset: &Digits<L>) -> Digits<L> {
        // SAFETY: `self` holds the token.
        unsafe { ifma::select(mask, set, unset) }
    }

    fn factor(&self, constant: &Self::Field) -> Self::Factor {
        PrimeFactor::new(constant)
    }

    #[inline]
    fn add_scaled(&self, sum: &mut Digits<L>, a: &Digits<L>, factor: &Self::Factor) {
        factor.add_to(self, sum, a);
    }
}

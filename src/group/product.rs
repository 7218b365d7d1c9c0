//! Multiplicative groups of fields: GT, and the values of Miller functions.

use super::{Summand, bytes, surely_differ};
use crate::error::Rejected;
use crate::field::{Arithmetic, Kernels, on_best_kernels};
use alloc::vec::Vec;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{CyclotomicMultSubgroup, Field, One, PrimeField};

/// A field element, whose "addition" is multiplication.
pub(crate) trait Multiplicative: Summand {
    type Field: Field;

    fn value(&self) -> &Self::Field;
    fn value_mut(&mut self) -> &mut Self::Field;
}

impl<E: Pairing> Summand for PairingOutput<E> {
    const IS_POINT: bool = false;

    fn identity() -> Self {
        Self(E::TargetField::ONE)
    }
    fn is_identity(&self) -> bool {
        self.0.is_one()
    }
    fn negated(&self) -> Self {
        self.0.cyclotomic_inverse().map_or(*self, Self)
    }
    fn describe_group(out: &mut Vec<u8>) {
        bytes::write_group::<E::TargetField, E::ScalarField>(b'T', &[], out);
    }
    fn write_coordinates(&self, out: &mut Vec<u8>) {
        bytes::write_element(&self.0, out);
    }
}

impl<E: Pairing> Multiplicative for PairingOutput<E> {
    type Field = E::TargetField;

    fn value(&self) -> &Self::Field {
        &self.0
    }
    fn value_mut(&mut self) -> &mut Self::Field {
        &mut self.0
    }
}

/// A non-zero element of a prime field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unit<F>(pub(crate) F);

impl<F: PrimeField> Summand for Unit<F> {
    const IS_POINT: bool = false;

    fn identity() -> Self {
        Self(F::ONE)
    }
    #[inline]
    fn is_identity(&self) -> bool {
        !surely_differ(&self.0, &F::ONE) && self.0.is_one()
    }
    fn negated(&self) -> Self {
        self.0.inverse().map_or(*self, Self)
    }
    fn describe_group(out: &mut Vec<u8>) {
        bytes::write_group::<F, F>(b'U', &[], out);
    }
    fn write_coordinates(&self, out: &mut Vec<u8>) {
        bytes::write_element(&self.0, out);
    }
}

impl<F: PrimeField> Multiplicative for Unit<F> {
    type Field = F;

    fn value(&self) -> &F {
        &self.0
    }
    fn value_mut(&mut self) -> &mut F {
        &mut self.0
    }
}

pub(crate) fn add_pairs<T: Multiplicative, K: Kernels<T::Field>>(
    left: &mut [T],
    right: &[T],
    subtract: &[bool],
) -> Result<(), Rejected> {
    fn on<T: Multiplicative, A: Arithmetic<Field = T::Field>>(f: &A, left: &mut [T], right: &[T]) {
        for (left, right) in left.chunks_mut(A::WIDTH).zip(right.chunks(A::WIDTH)) {
            f.store(&f.mul(&f.load(left, T::value), &f.load(right, T::value)), left, T::value_mut);
        }
    }
    let signed: Vec<T>;
    let right = if subtract.contains(&true) {
        signed = right
            .iter()
            .zip(subtract)
            .map(|(x, &minus)| if minus { x.negated() } else { *x })
            .collect();
        &signed
    } else {
        right
    };
    on_best_kernels!(K, left.len(), |f| on(f, left, right));
    Ok(())
}

/// The first value that is zero, or outside the subgroup in which every GT of this field lies. For
/// a degree k that 6 divides, its order is q^(k/3) − q^(k/6) + 1; for other even k, q^(k/2) + 1.
pub(crate) fn first_not_cyclotomic<T: Multiplicative, K: Kernels<T::Field>>(
    values: &[T],
) -> Option<usize> {
    fn on<T: Multiplicative, A: Arithmetic<Field = T::Field>>(
        f: &A,
        values: &[T],
    ) -> Option<usize> {
        let k = T::Field::extension_degree() as usize;
        super::first_outside::<A, _>(values, |values| {
            let image = |power: usize| {
                let images: Vec<_> =
                    values.iter().map(|x| x.value().frobenius_map(power)).collect();
                f.load(&images, |x| x)
            };
            let x = f.load(values, T::value);
            let in_subgroup = match k % 6 {
                0 => f.equal(&f.mul(&image(k / 3), &x), &image(k / 6)),
                2 | 4 => f.equal(&f.mul(&image(k / 2), &x), &f.splat(&Field::ONE)),
                _ => !0,
            };
            in_subgroup & !f.zeros(&x)
        })
    }
    on_best_kernels!(K, values.len(), |f| on(f, values))
}

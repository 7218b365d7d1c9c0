//! Multiplicative groups of fields: GT, and the values of Miller functions.

use super::sums::{self, Adder, Feed};
use super::{Buckets, Elements, Law, Summand, by_lanes, describe};
use crate::error::{Invalid, Rejected};
use crate::field::{Arithmetic, HasKernels, Mask, on_best_kernels};
use crate::plan::costs;
use alloc::vec::Vec;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{CyclotomicMultSubgroup, Field, One, PrimeField};
use core::any::Any;

/// An element of the field `F`, whose "addition" is multiplication.
pub(crate) trait Multiplicative<F>: Summand {
    fn value(&self) -> &F;
    fn from_value(value: F) -> Self;
    /// The inverse, for an element of the ambient group.
    fn inverted(&self) -> Self;
}

impl<E: Pairing> Summand for PairingOutput<E> {
    const IS_POINT: bool = false;

    fn identity() -> Self {
        Self(E::TargetField::ONE)
    }
    fn is_identity(&self) -> bool {
        self.0.is_one()
    }
    fn describe_group(out: &mut Vec<u8>) {
        describe::<E::TargetField, E::ScalarField>(b'T', &[], out);
    }
}

/// `F` must be the target field. A curve can name its own, but no bound lets it tell that to code
/// that is generic over `E`. The casts compile to nothing.
impl<E: Pairing, F: Field> Multiplicative<F> for PairingOutput<E> {
    #[inline(always)]
    fn value(&self) -> &F {
        (&self.0 as &dyn Any).downcast_ref().expect("F is the target field")
    }
    #[inline(always)]
    fn from_value(value: F) -> Self {
        Self(*(&value as &dyn Any).downcast_ref().expect("F is the target field"))
    }
    fn inverted(&self) -> Self {
        self.0.cyclotomic_inverse().map_or(*self, Self)
    }
}

/// A non-zero element of a prime field: the value of a Miller function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MillerValue<F>(pub(crate) F);

impl<F: PrimeField> Summand for MillerValue<F> {
    const IS_POINT: bool = false;

    fn identity() -> Self {
        Self(F::ONE)
    }
    fn is_identity(&self) -> bool {
        self.0.is_one()
    }
    fn describe_group(out: &mut Vec<u8>) {
        describe::<F, F>(b'U', &[], out);
    }
}

impl<F: PrimeField> Multiplicative<F> for MillerValue<F> {
    #[inline(always)]
    fn value(&self) -> &F {
        &self.0
    }
    #[inline(always)]
    fn from_value(value: F) -> Self {
        Self(value)
    }
    #[cold]
    fn inverted(&self) -> Self {
        self.0.inverse().map_or(*self, Self)
    }
}

pub(crate) fn law<T: Multiplicative<F>, F: HasKernels<K>, K>() -> Law<T> {
    Law {
        faults: faults::<T, F, K>,
        sums: sums::<T, F, K>,
        write: |values, out| values.iter().for_each(|x| x.value().write(out)),
        field: F::kind(),
        cost: costs::PRODUCT,
    }
}

/// The values that are zero, or outside the subgroup in which every GT of this field lies. For a
/// degree k that 6 divides, its order is q^(k/3) − q^(k/6) + 1; for other even k, q^(k/2) + 1. For
/// odd k it holds the values that `inverted` inverts, which for a `Gt` are those of norm 1.
fn faults<T: Multiplicative<F>, F: HasKernels<K>, K>(values: &[T]) -> Vec<Invalid> {
    let k = F::extension_degree() as usize;
    let row = |element: &T| {
        let x = Some(element.value()).filter(|x| x.is_reduced())?;
        let (factor, product) = match k % 6 {
            0 => (x.frobenius_map(k / 3), x.frobenius_map(k / 6)),
            2 | 4 => (x.frobenius_map(k / 2), F::ONE),
            _ if k > 1 => (*element.inverted().value(), F::ONE),
            _ => (F::ONE, *x),
        };
        Some([x.stored(), factor.stored(), product.stored()])
    };
    let with = |inside: &dyn Fn(&[_]) -> Mask| super::faults(values, row, inside);
    on_best_kernels!(F, K, values.len(), |f| with(&non_zero_products(f)))
}

/// The rows (x, y, z) with x ≠ 0 and xy = z.
fn non_zero_products<A: Arithmetic>(f: &A) -> impl Fn(&[[A::Element; 3]]) -> Mask {
    move |rows| {
        by_lanes(rows, A::WIDTH, |rows| {
            let column = |i: usize| f.load(rows, |row| &row[i]);
            let x = column(0);
            f.equal(&f.mul(&x, &column(1)), &column(2)) & !f.zeros(&x)
        })
    }
}

fn sums<T: Multiplicative<F>, F: HasKernels<K>, K>(
    values: &Elements<'_, T>,
    buckets: &Buckets,
) -> Result<Vec<T>, Rejected> {
    let to_row = |x: &T, invert, row: &mut F::Stored| {
        *row = if invert { x.inverted() } else { *x }.value().stored();
    };
    let from_row = |row: &F::Stored| T::from_value(F::from_stored(*row));
    let with =
        |on: &sums::RowSums<'_, _>| sums::of_elements(values, buckets, (to_row, from_row), on);
    let one = F::ONE.stored();
    on_best_kernels!(F, K, buckets.entries.len() / 2, |f| with(&sums::on(Products { f, one })))
}

/// Its rows arrive already inverted where they are to be subtracted.
pub(super) struct Products<'a, A: Arithmetic> {
    pub(super) f: &'a A,
    pub(super) one: A::Element,
}

impl<A: Arithmetic> Adder for Products<'_, A> {
    type Row = A::Element;
    type Slot = A::Lanes;

    const WIDTH: usize = A::WIDTH;

    fn identity(&self) -> A::Element {
        self.one
    }

    fn blank(&self) -> A::Lanes {
        self.f.zero()
    }

    fn start(&self, slot: &mut A::Lanes, rows: &[A::Element], _: Mask) {
        *slot = self.f.load(rows, |row| row);
    }

    fn step(
        &self,
        slots: &mut [A::Lanes],
        feed: &mut Feed<'_, A::Element>,
    ) -> Result<(), Rejected> {
        for slot in slots {
            *slot = self.f.mul(slot, &self.f.load(feed.take(A::WIDTH).0, |row| row));
        }
        Ok(())
    }

    fn finish(&self, slot: &A::Lanes, rows: &mut [A::Element]) {
        self.f.store(slot, rows, |row| row);
    }
}

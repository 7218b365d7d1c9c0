//! ax² + y² = 1 + dx²y² in affine coordinates, with a shared inversion.
//!
//! Where the law is incomplete, a denominator vanishes when P + Q or P − Q lies at infinity. Such
//! points have even order, so members never give one, and it rejects.

use super::{Quotients, Summand, bytes, surely_differ};
use crate::error::Rejected;
use crate::field::{Arithmetic, Kernels, mask_of, on_best_kernels};
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ec::twisted_edwards::{Affine, TECurveConfig};
use ark_ff::{AdditiveGroup, Field};

/// The cost of an addition, in multiplications.
pub(crate) const ADD_MULS: f64 = 16.0;

impl<C: TECurveConfig> Summand for Affine<C> {
    fn identity() -> Self {
        Self::zero()
    }
    #[inline]
    fn is_identity(&self) -> bool {
        !surely_differ(&self.x, &C::BaseField::ZERO) && self.is_zero()
    }
    fn negated(&self) -> Self {
        -*self
    }
    fn describe_group(out: &mut Vec<u8>) {
        let constants = [C::COEFF_A, C::COEFF_D, C::GENERATOR.x, C::GENERATOR.y];
        bytes::write_group::<_, C::ScalarField>(b'E', &constants, out);
    }
    fn write_coordinates(&self, out: &mut Vec<u8>) {
        bytes::write_element(&self.x, out);
        bytes::write_element(&self.y, out);
    }
}

pub(crate) fn coordinates<C: TECurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    points: &[Affine<C>],
) -> (A::Lanes, A::Lanes) {
    (f.load(points, |p| &p.x), f.load(points, |p| &p.y))
}

pub(crate) fn first_off_curve<C: TECurveConfig, K: Kernels<C::BaseField>>(
    points: &[Affine<C>],
) -> Option<usize> {
    fn on<C: TECurveConfig, A: Arithmetic<Field = C::BaseField>>(
        f: &A,
        points: &[Affine<C>],
    ) -> Option<usize> {
        let (a, d, one) = (f.factor(&C::COEFF_A), f.splat(&C::COEFF_D), f.splat(&Field::ONE));
        super::first_outside::<A, _>(points, |points| {
            let (x, y) = coordinates(f, points);
            let (xx, mut left) = (f.square(&x), f.square(&y));
            let right = f.add(&one, &f.mul(&d, &f.mul(&xx, &left)));
            f.add_scaled(&mut left, &xx, &a);
            f.equal(&left, &right)
        })
    }
    on_best_kernels!(K, points.len(), |f| on(f, points))
}

pub(crate) fn add_pairs<C: TECurveConfig, K: Kernels<C::BaseField>>(
    left: &mut [Affine<C>],
    right: &[Affine<C>],
    subtract: &[bool],
) -> Result<(), Rejected> {
    on_best_kernels!(K, left.len(), |f| add_pairs_on(f, left, right, subtract))
}

/// The sum of two points is (`x` / (1 + `t`), `y` / (1 − `t`)).
pub(crate) struct Sum<L> {
    pub(crate) x: L,
    pub(crate) y: L,
    pub(crate) t: L,
}

/// The constants of the addition law.
pub(crate) struct Law<A: Arithmetic> {
    pub(crate) minus_a: A::Factor,
    d: A::Lanes,
}

impl<A: Arithmetic> Law<A> {
    pub(crate) fn new<C: TECurveConfig<BaseField = A::Field>>(f: &A) -> Self {
        Self { minus_a: f.factor(&-C::COEFF_A), d: f.splat(&C::COEFF_D) }
    }

    #[inline]
    pub(crate) fn add(
        &self,
        f: &A,
        [x1, y1]: [&A::Lanes; 2],
        [x2, y2]: [&A::Lanes; 2],
    ) -> Sum<A::Lanes> {
        let (xx, mut y) = (f.mul(x1, x2), f.mul(y1, y2));
        let x = f.sub(&f.sub(&f.mul(&f.add(x1, y1), &f.add(x2, y2)), &xx), &y);
        let t = f.mul(&self.d, &f.mul(&xx, &y));
        f.add_scaled(&mut y, &xx, &self.minus_a);
        Sum { x, y, t }
    }
}

fn add_pairs_on<C: TECurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    left: &mut [Affine<C>],
    right: &[Affine<C>],
    subtract: &[bool],
) -> Result<(), Rejected> {
    let (law, one) = (Law::new::<C>(f), f.splat(&Field::ONE));
    let mut inverses = Quotients::new(f, left.len());
    let mut numerators = Vec::with_capacity(left.len().div_ceil(A::WIDTH));
    for start in (0..left.len()).step_by(A::WIDTH) {
        let ((x1, y1), (x2, y2)) =
            (coordinates(f, &left[start..]), coordinates(f, &right[start..]));
        let x2 = f.select(mask_of::<A>(&subtract[start..]), &f.neg(&x2), &x2);
        let Sum { x, y, t } = law.add(f, [&x1, &y1], [&x2, &y2]);
        let (plus, minus) = (f.add(&one, &t), f.sub(&one, &t));
        inverses.push(f, &one, &f.mul(&plus, &minus));
        numerators.push((f.mul(&x, &minus), f.mul(&y, &plus)));
    }
    inverses.divide(f, |i, inverse| {
        let ((x, y), sums) = (&numerators[i], &mut left[i * A::WIDTH..]);
        f.store(&f.mul(x, inverse), sums, |p| &mut p.x);
        f.store(&f.mul(y, inverse), sums, |p| &mut p.y);
    })
}

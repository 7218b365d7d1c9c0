//! y² = x³ + ax + b in affine coordinates. With a shared inversion, an addition is 5M + 1S.

use super::{Quotients, Summand, bytes, surely_differ};
use crate::error::Rejected;
use crate::field::{Arithmetic, Kernels, Mask, has_lane, mask_of, on_best_kernels};
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::Field;

/// The cost of an addition, in multiplications.
pub(crate) const ADD_MULS: f64 = 8.5;

impl<C: SWCurveConfig> Summand for Affine<C> {
    fn identity() -> Self {
        Self::identity()
    }
    #[inline]
    fn is_identity(&self) -> bool {
        let stored_as_origin = size_of::<C::ZeroFlag>() == 0;
        !(stored_as_origin && surely_differ(&self.x, &Self::identity().x)) && self.is_zero()
    }
    #[inline]
    fn negated(&self) -> Self {
        -*self
    }
    fn describe_group(out: &mut Vec<u8>) {
        let constants = [C::COEFF_A, C::COEFF_B, C::GENERATOR.x, C::GENERATOR.y];
        bytes::write_group::<_, C::ScalarField>(b'W', &constants, out);
    }
    fn write_coordinates(&self, out: &mut Vec<u8>) {
        out.push(self.is_zero().into());
        bytes::write_element(&self.x, out);
        bytes::write_element(&self.y, out);
    }
}

pub(crate) fn coordinates<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    points: &[Affine<C>],
) -> (A::Lanes, A::Lanes) {
    (f.load(points, |p| &p.x), f.load(points, |p| &p.y))
}

/// x³ + ax + b.
pub(crate) fn right_side<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
) -> impl Fn(&A::Lanes) -> A::Lanes {
    let (a, b) = (f.factor(&C::COEFF_A), f.splat(&C::COEFF_B));
    move |x| {
        let mut sum = f.add(&f.mul(&f.square(x), x), &b);
        f.add_scaled(&mut sum, x, &a);
        sum
    }
}

pub(crate) fn first_off_curve<C: SWCurveConfig, K: Kernels<C::BaseField>>(
    points: &[Affine<C>],
) -> Option<usize> {
    fn on<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>>(
        f: &A,
        points: &[Affine<C>],
    ) -> Option<usize> {
        let right_side = right_side::<C, A>(f);
        super::first_outside::<A, _>(points, |points| {
            let (x, y) = coordinates(f, points);
            f.equal(&f.square(&y), &right_side(&x))
        })
    }
    on_best_kernels!(K, points.len(), |f| on(f, points))
}

pub(crate) fn add_pairs<C: SWCurveConfig, K: Kernels<C::BaseField>>(
    left: &mut [Affine<C>],
    right: &[Affine<C>],
    subtract: &[bool],
) -> Result<(), Rejected> {
    on_best_kernels!(K, left.len(), |f| add_pairs_on(f, left, right, subtract))
}

/// What the second half of an addition needs, besides the slope.
struct Pending<L> {
    x1: L,
    y1: L,
    x_sum: L,
    /// The lanes whose sum is the identity.
    cancelled: Mask,
}

fn add_pairs_on<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    left: &mut [Affine<C>],
    right: &[Affine<C>],
    subtract: &[bool],
) -> Result<(), Rejected> {
    let mut slopes = Quotients::new(f, left.len());
    let mut pending = Vec::with_capacity(left.len().div_ceil(A::WIDTH));
    for start in (0..left.len()).step_by(A::WIDTH) {
        let (x1, y1) = coordinates(f, &left[start..]);
        let (x2, y2) = coordinates(f, &right[start..]);
        let y2 = f.select(mask_of::<A>(&subtract[start..]), &f.neg(&y2), &y2);
        let (mut rise, mut run) = (f.sub(&y2, &y1), f.sub(&x2, &x1));
        let (same_x, mut cancelled) = (f.zeros(&run), 0);
        if same_x != 0 {
            // Here y2 = ±y1. So y1 + y2 is the tangent's 2y for equal points, and zero for
            // opposite ones, which include a point of order 2 taken twice.
            let xx = f.square(&x1);
            let tangent = f.add(&f.add(&f.double(&xx), &xx), &f.splat(&C::COEFF_A));
            rise = f.select(same_x, &tangent, &rise);
            run = f.select(same_x, &f.add(&y1, &y2), &run);
            cancelled = f.zeros(&run);
            run = f.select(cancelled, &f.splat(&Field::ONE), &run);
        }
        slopes.push(f, &rise, &run);
        pending.push(Pending { x_sum: f.add(&x1, &x2), x1, y1, cancelled });
    }
    slopes.divide(f, |i, slope| {
        let Pending { x1, y1, x_sum, cancelled } = &pending[i];
        let x = f.sub(&f.square(slope), x_sum);
        let y = f.sub(&f.mul(slope, &f.sub(x1, &x)), y1);
        let sums = &mut left[i * A::WIDTH..];
        f.store(&x, sums, |p| &mut p.x);
        f.store(&y, sums, |p| &mut p.y);
        if *cancelled != 0 {
            for (lane, sum) in sums.iter_mut().take(A::WIDTH).enumerate() {
                if has_lane(*cancelled, lane) {
                    *sum = Affine::identity();
                }
            }
        }
    })
}

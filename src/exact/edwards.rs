//! The ladder of twisted Edwards curves, in projective coordinates.
//!
//! Where the law is incomplete, a step can give Z = 0. Members never do, and later steps could
//! hide it, so a lane that does is marked as failed for good.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Arithmetic, Kernels, Mask, Speed, on_best_kernels};
use crate::group::edwards::{Law, Sum, coordinates};
use ark_ec::twisted_edwards::{Affine, TECurveConfig};
use ark_ff::Field;

/// Tests r·P = O.
pub(crate) fn edwards_test<C: TECurveConfig, K: Kernels<C::BaseField>>() -> Test<Affine<C>> {
    let relation = Relation::order::<C::ScalarField>();
    Test::new(Speed::of::<_, K>().times(relation.cost(7.5, 13.0)), move |points| {
        on_best_kernels!(K, points.len(), |f| relation.verdicts(
            &Projective(f, Law::new::<C>(f)),
            &|p| *p,
            points
        ))
    })
}

struct Projective<'a, A: Arithmetic>(&'a A, Law<A>);

#[derive(Clone, Copy)]
struct Point<L> {
    x: L,
    y: L,
    z: L,
    failed: Mask,
}

impl<A: Arithmetic> Projective<'_, A> {
    /// The point (x / x_over, y / y_over).
    #[inline]
    fn join(&self, [x, x_over, y, y_over]: [&A::Lanes; 4], failed: Mask) -> Point<A::Lanes> {
        let f = self.0;
        let z = f.mul(x_over, y_over);
        Point { x: f.mul(x, y_over), y: f.mul(y, x_over), failed: failed | f.zeros(&z), z }
    }
}

impl<C: TECurveConfig, A: Arithmetic<Field = C::BaseField>> Ladder<Affine<C>>
    for Projective<'_, A>
{
    type Value = Point<A::Lanes>;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, points: &[Affine<C>]) -> Self::Value {
        let (x, y) = coordinates(self.0, points);
        Point { x, y, z: self.0.splat(&Field::ONE), failed: 0 }
    }

    #[inline]
    fn double(&self, p: &Self::Value) -> Self::Value {
        // On the curve, 1 + dx²y² = ax² + y².
        let f = self.0;
        let yy = f.square(&p.y);
        let mut y = yy;
        f.add_scaled(&mut y, &f.square(&p.x), &self.1.minus_a);
        let x_over = f.sub(&f.double(&yy), &y);
        let y_over = f.sub(&f.double(&f.square(&p.z)), &x_over);
        self.join([&f.double(&f.mul(&p.x, &p.y)), &x_over, &y, &y_over], p.failed)
    }

    fn add(&self, p: &Self::Value, q: &Self::Value) -> Self::Value {
        let f = self.0;
        let (Sum { x, y, t }, z) = (self.1.add(f, [&p.x, &p.y], [&q.x, &q.y]), f.mul(&p.z, &q.z));
        let zz = f.square(&z);
        self.join(
            [&f.mul(&x, &z), &f.add(&zz, &t), &f.mul(&y, &z), &f.sub(&zz, &t)],
            p.failed | q.failed,
        )
    }

    fn neg(&self, p: &Self::Value) -> Self::Value {
        Point { x: self.0.neg(&p.x), ..*p }
    }

    fn equal(&self, p: &Self::Value, q: &Self::Value) -> Mask {
        let f = self.0;
        let same =
            |of_p: &A::Lanes, of_q: &A::Lanes| f.equal(&f.mul(of_p, &q.z), &f.mul(of_q, &p.z));
        same(&p.x, &q.x) & same(&p.y, &q.y) & !p.failed & !q.failed
    }
}

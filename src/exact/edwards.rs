//! The ladder of twisted Edwards curves, in projective coordinates.
//!
//! Where the law is incomplete, a step can give Z = 0. Members never do, and later steps could
//! hide it, so a lane that does is marked as failed for good.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Arithmetic, HasKernels, Mask, on_best_kernels};
use crate::group::edwards::{Curve, Sum, coefficients, reduced_row};
use crate::plan::costs;
use ark_ec::twisted_edwards::{Affine, TECurveConfig};

/// Tests r·P = O.
pub(crate) fn edwards_test<C: TECurveConfig<BaseField: HasKernels<K>>, K: 'static>()
-> Test<Affine<C>> {
    let relation = Relation::order::<C::ScalarField>();
    let work = relation.work(costs::EDWARDS_LADDER);
    Test::of_relation(work, relation, reduced_row::<C, K>, |relation, rows| {
        on_best_kernels!(C::BaseField, K, rows.len(), |f| {
            relation.verdicts(&Projective(f, Curve::new(f, &coefficients::<C, K>())), &|p| *p, rows)
        })
    })
}

struct Projective<'a, A: Arithmetic>(&'a A, Curve<'a, A>);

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

impl<A: Arithmetic> Ladder for Projective<'_, A> {
    type Row = [A::Element; 2];
    type Value = Point<A::Lanes>;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, points: &[Self::Row]) -> Self::Value {
        let [x, y] = self.0.load_pairs(points);
        Point { x, y, z: self.0.one(), failed: 0 }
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
        let (Sum { x, y, t }, z) = (self.1.add([&p.x, &p.y], [&q.x, &q.y]), f.mul(&p.z, &q.z));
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

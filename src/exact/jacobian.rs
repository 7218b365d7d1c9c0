//! The ladder of Weierstrass curves, in Jacobian coordinates with y doubled.
//!
//! The formulas fail on equal or opposite operands and on doubling a point of order 2. Each failure
//! gives Z = 0, which every later step keeps, and which rejects. So an accepted point was computed
//! correctly. Whether a member fails depends only on the multiples of it that occur, modulo r, and
//! those are the same for all members: a test that the generator passes proves that none does.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Arithmetic, HasKernels, Mask, on_best_kernels};
use crate::group::weierstrass::{Row, point, reduced_row, row};
use crate::plan::costs;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::Zero;

/// Tests `relation`, in which φ is `endomorphism`.
pub(crate) fn weierstrass_test<C: SWCurveConfig<BaseField: HasKernels<K>>, K: 'static>(
    relation: Relation,
    endomorphism: impl Fn(&Affine<C>) -> Affine<C> + Send + Sync + 'static,
) -> Test<Affine<C>> {
    let a = (!C::COEFF_A.is_zero()).then(|| C::COEFF_A.stored());
    let ladder = if a.is_some() { costs::JACOBIAN_LADDER_WITH_A } else { costs::JACOBIAN_LADDER };
    Test::of_relation(
        relation.work(ladder),
        relation,
        reduced_row::<C, K>,
        move |relation, rows| {
            let phi = |p: &Row<C, K>| row::<C, K>(&endomorphism(&point::<C, K>(p)));
            on_best_kernels!(C::BaseField, K, rows.len(), |f| {
                relation.verdicts(&Jacobian(f, a.map(|a| f.splat(&a))), &phi, rows)
            })
        },
    )
}

/// The field, and the curve's a unless it is zero.
struct Jacobian<'a, A: Arithmetic>(&'a A, Option<A::Lanes>);

/// The point (x/z², w/2z³).
#[derive(Clone, Copy)]
struct Point<L> {
    x: L,
    w: L,
    z: L,
    /// z = 1.
    affine: bool,
}

impl<A: Arithmetic> Jacobian<'_, A> {
    /// x and w of `p`, as they are when its z is multiplied by that of `other`.
    fn rescaled(&self, p: &Point<A::Lanes>, other: &Point<A::Lanes>) -> (A::Lanes, A::Lanes) {
        let f = self.0;
        if other.affine {
            return (p.x, p.w);
        }
        let zz = f.square(&other.z);
        (f.mul(&p.x, &zz), f.mul(&p.w, &f.mul(&zz, &other.z)))
    }
}

impl<A: Arithmetic> Ladder for Jacobian<'_, A> {
    type Row = [A::Element; 2];
    type Value = Point<A::Lanes>;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, points: &[Self::Row]) -> Self::Value {
        let f = self.0;
        let [x, y] = f.load_pairs(points);
        Point { x, w: f.double(&y), z: f.one(), affine: true }
    }

    #[inline]
    fn double(&self, p: &Self::Value) -> Self::Value {
        let f = self.0;
        f.hot(
            #[inline(always)]
            || {
                let (xx, ww, z) = (f.square(&p.x), f.square(&p.w), f.mul(&p.w, &p.z));
                let mut m = f.add(&f.double(&xx), &xx);
                if let Some(a) = &self.1 {
                    m = f.add(&m, &f.mul(a, &f.square(&f.square(&p.z))));
                }
                let s = f.mul(&p.x, &ww);
                let (mm, wwww) = (f.square(&m), f.square(&ww));
                let x = f.sub_both(&mm, &s, &s);
                let w = f.sub(&f.mul_unreduced(&f.double(&m), &f.difference(&s, &x)), &wwww);
                Point { x, w, z, affine: false }
            },
        )
    }

    fn add(&self, p: &Self::Value, q: &Self::Value) -> Self::Value {
        let f = self.0;
        let ((x1, w1), (x2, w2)) = (self.rescaled(p, q), self.rescaled(q, p));
        let (h, r) = (f.sub(&x2, &x1), f.sub(&w2, &w1));
        let twice_h = f.double(&h);
        let i = f.square(&twice_h);
        let (j, v) = (f.mul(&h, &i), f.mul(&x1, &i));
        let x = f.sub_both(&f.square(&r), &j, &f.double(&v));
        let y = f.sub(&f.mul(&r, &f.sub(&v, &x)), &f.mul(&w1, &j));
        let z = f.mul(&p.z, &twice_h);
        Point { x, w: f.double(&y), z: if q.affine { z } else { f.mul(&z, &q.z) }, affine: false }
    }

    fn neg(&self, p: &Self::Value) -> Self::Value {
        Point { w: self.0.neg(&p.w), ..*p }
    }

    fn equal(&self, p: &Self::Value, q: &Self::Value) -> Mask {
        let f = self.0;
        let ((x1, w1), (x2, w2)) = (self.rescaled(p, q), self.rescaled(q, p));
        f.equal(&x1, &x2) & f.equal(&w1, &w2) & !f.zeros(&p.z) & !f.zeros(&q.z)
    }
}

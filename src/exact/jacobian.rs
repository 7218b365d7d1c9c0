//! The ladder of Weierstrass curves, in Jacobian coordinates with y doubled.
//!
//! The formulas fail on equal or opposite operands and on doubling a point of order 2. Each failure
//! gives Z = 0, which every later step keeps, and which rejects. So an accepted point was computed
//! correctly. Whether a member fails depends only on the multiples of it that occur, modulo r, and
//! those are the same for all members: a test that the generator passes proves that none does.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Arithmetic, Kernels, Mask, Speed, on_best_kernels};
use crate::group::weierstrass::coordinates;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Field, Zero};

/// Tests `relation`, in which φ is `endomorphism`.
pub(crate) fn weierstrass_test<C: SWCurveConfig, K: Kernels<C::BaseField>>(
    relation: Relation,
    endomorphism: impl Fn(&Affine<C>) -> Affine<C> + Send + Sync + 'static,
) -> Test<Affine<C>> {
    let double = if C::COEFF_A.is_zero() { 6.5 } else { 9.5 };
    let speed = Speed::of::<_, K>().times(relation.cost(double, 12.0));
    Test::of_relation(speed, relation, move |relation, points| {
        on_best_kernels!(K, points.len(), |f| relation.verdicts(
            &Jacobian(f),
            &endomorphism,
            points
        ))
    })
}

struct Jacobian<'a, A>(&'a A);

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

impl<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>> Ladder<Affine<C>> for Jacobian<'_, A> {
    type Value = Point<A::Lanes>;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, points: &[Affine<C>]) -> Self::Value {
        let f = self.0;
        let (x, y) = coordinates(f, points);
        Point { x, w: f.double(&y), z: f.splat(&Field::ONE), affine: true }
    }

    #[inline]
    fn double(&self, p: &Self::Value) -> Self::Value {
        let f = self.0;
        let (xx, ww, z) = (f.square(&p.x), f.square(&p.w), f.mul(&p.w, &p.z));
        let mut m = f.add(&f.double(&xx), &xx);
        if !C::COEFF_A.is_zero() {
            m = f.add(&m, &f.mul(&f.splat(&C::COEFF_A), &f.square(&f.square(&p.z))));
        }
        let s = f.mul(&p.x, &ww);
        let (mm, wwww) = (f.square(&m), f.square(&ww));
        let x = f.sub(&mm, &f.double(&s));
        let w = f.sub(&f.mul(&f.double(&m), &f.sub(&s, &x)), &wwww);
        Point { x, w, z, affine: false }
    }

    fn add(&self, p: &Self::Value, q: &Self::Value) -> Self::Value {
        let f = self.0;
        let ((x1, w1), (x2, w2)) = (self.rescaled(p, q), self.rescaled(q, p));
        let (h, r) = (f.sub(&x2, &x1), f.sub(&w2, &w1));
        let twice_h = f.double(&h);
        let i = f.square(&twice_h);
        let (j, v) = (f.mul(&h, &i), f.mul(&x1, &i));
        let x = f.sub(&f.sub(&f.square(&r), &j), &f.double(&v));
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

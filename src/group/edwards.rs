//! ax² + y² = 1 + dx²y² in affine coordinates, with a shared inversion.
//!
//! Where the law is incomplete, a denominator vanishes when P + Q or P − Q lies at infinity. Such
//! points have even order, so members never give one, and it rejects.

use super::sums::{self, Adder, Feed};
use super::{Buckets, Elements, Law, Summand, by_lanes, describe};
use crate::error::{Invalid, Rejected};
use crate::field::{Arithmetic, HasKernels, Mask, on_best_kernels};
use crate::plan::costs;
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ec::twisted_edwards::{Affine, TECurveConfig};

impl<C: TECurveConfig> Summand for Affine<C> {
    fn identity() -> Self {
        Self::zero()
    }
    #[inline]
    fn is_identity(&self) -> bool {
        self.is_zero()
    }
    fn describe_group(out: &mut Vec<u8>) {
        let constants = [C::COEFF_A, C::COEFF_D, C::GENERATOR.x, C::GENERATOR.y];
        describe::<_, C::ScalarField>(b'E', &constants, out);
    }
}

pub(crate) use super::weierstrass::Row;

#[inline(always)]
pub(crate) fn row<C: TECurveConfig<BaseField: HasKernels<K>>, K>(p: &Affine<C>) -> Row<C, K> {
    [p.x.stored(), p.y.stored()]
}

#[inline(always)]
pub(crate) fn reduced_row<C: TECurveConfig<BaseField: HasKernels<K>>, K>(
    p: &Affine<C>,
) -> Option<Row<C, K>> {
    (p.x.is_reduced() && p.y.is_reduced()).then(|| row::<C, K>(p))
}

/// −a and d.
pub(crate) fn coefficients<C: TECurveConfig<BaseField: HasKernels<K>>, K>() -> Row<C, K> {
    [(-C::COEFF_A).stored(), C::COEFF_D.stored()]
}

pub(crate) fn law<C: TECurveConfig<BaseField: HasKernels<K>>, K>() -> Law<Affine<C>> {
    let write = |points: &[Affine<C>], out: &mut Vec<u8>| {
        for point in points {
            point.x.write(out);
            point.y.write(out);
        }
    };
    let field = <C::BaseField as HasKernels<K>>::kind();
    Law { faults: faults::<C, K>, sums: sums::<C, K>, write, field, cost: costs::EDWARDS_SUM }
}

fn faults<C: TECurveConfig<BaseField: HasKernels<K>>, K>(points: &[Affine<C>]) -> Vec<Invalid> {
    let coefficients = coefficients::<C, K>();
    let with = |inside: &dyn Fn(&[_]) -> Mask| super::faults(points, reduced_row::<C, K>, inside);
    on_best_kernels!(C::BaseField, K, points.len(), |f| with(&on_curve(f, &coefficients)))
}

fn on_curve<A: Arithmetic>(
    f: &A,
    coefficients: &[A::Element; 2],
) -> impl Fn(&[[A::Element; 2]]) -> Mask {
    let (curve, one) = (Curve::new(f, coefficients), f.one());
    move |rows| {
        by_lanes(rows, A::WIDTH, |rows| {
            let [x, y] = f.load_pairs(rows);
            let (xx, yy) = (f.square(&x), f.square(&y));
            let mut right = f.mul(&curve.d, &f.mul(&xx, &yy));
            f.add_scaled(&mut right, &xx, &curve.minus_a);
            f.zeros(&f.sub_both(&yy, &one, &right))
        })
    }
}

fn sums<C: TECurveConfig<BaseField: HasKernels<K>>, K>(
    points: &Elements<'_, Affine<C>>,
    buckets: &Buckets,
) -> Result<Vec<Affine<C>>, Rejected> {
    let (coefficients, identity) = (coefficients::<C, K>(), row::<C, K>(&Affine::zero()));
    let to_row = |p: &Affine<C>, _, row: &mut Row<C, K>| {
        row[0] = p.x.stored();
        row[1] = p.y.stored();
    };
    let from_row = |&[x, y]: &Row<C, K>| {
        Affine::new_unchecked(HasKernels::<K>::from_stored(x), HasKernels::<K>::from_stored(y))
    };
    let with =
        |on: &sums::RowSums<'_, _>| sums::of_elements(points, buckets, (to_row, from_row), on);
    on_best_kernels!(C::BaseField, K, buckets.entries.len() / 2, |f| with(&sums::on(Unified {
        curve: Curve::new(f, &coefficients),
        identity
    })))
}

/// The sum of two points is (`x` / (1 + `t`), `y` / (1 − `t`)).
pub(crate) struct Sum<L> {
    pub(crate) x: L,
    pub(crate) y: L,
    pub(crate) t: L,
}

pub(crate) struct Curve<'a, A: Arithmetic> {
    pub(crate) f: &'a A,
    pub(crate) minus_a: A::Factor,
    d: A::Lanes,
}

impl<'a, A: Arithmetic> Curve<'a, A> {
    pub(crate) fn new(f: &'a A, [minus_a, d]: &[A::Element; 2]) -> Self {
        Self { f, minus_a: f.factor(minus_a), d: f.splat(d) }
    }

    #[inline]
    pub(crate) fn add(&self, [x1, y1]: [&A::Lanes; 2], [x2, y2]: [&A::Lanes; 2]) -> Sum<A::Lanes> {
        let f = self.f;
        let (xx, mut y) = (f.mul(x1, x2), f.mul(y1, y2));
        let x = f.sub_both(&f.mul(&f.add(x1, y1), &f.add(x2, y2)), &xx, &y);
        let t = f.mul(&self.d, &f.mul(&xx, &y));
        f.add_scaled(&mut y, &xx, &self.minus_a);
        Sum { x, y, t }
    }
}

/// One formula for all pairs of points.
pub(super) struct Unified<'a, A: Arithmetic> {
    pub(super) curve: Curve<'a, A>,
    pub(super) identity: [A::Element; 2],
}

pub(super) struct Slot<A: Arithmetic> {
    /// During a step, their numerators over `denominator`.
    x: A::Lanes,
    y: A::Lanes,
    denominator: A::Lanes,
    /// The product of the denominators of all earlier slots.
    before: A::Lanes,
}

impl<A: Arithmetic> Adder for Unified<'_, A> {
    type Row = [A::Element; 2];
    type Slot = Slot<A>;

    const WIDTH: usize = A::WIDTH;

    fn identity(&self) -> Self::Row {
        self.identity
    }

    fn blank(&self) -> Slot<A> {
        let x = self.curve.f.zero();
        Slot { x, y: x, denominator: x, before: x }
    }

    fn start(&self, slot: &mut Slot<A>, rows: &[Self::Row], negate: Mask) {
        let [x, y] = self.curve.f.load_pairs(rows);
        (slot.x, slot.y) = (self.curve.f.negate(negate, &x), y);
    }

    fn step(&self, slots: &mut [Slot<A>], feed: &mut Feed<'_, Self::Row>) -> Result<(), Rejected> {
        let f = self.curve.f;
        f.hot(
            #[inline(always)]
            || {
                let (one, mut product) = (f.one(), f.one());
                for slot in slots.iter_mut() {
                    let (rows, negate) = feed.take(A::WIDTH);
                    let [x, y] = f.load_pairs(rows);
                    let sum = self.curve.add([&slot.x, &slot.y], [&f.negate(negate, &x), &y]);
                    let (plus, minus) = (f.add(&one, &sum.t), f.difference(&one, &sum.t));
                    (slot.x, slot.y) = (f.mul_unreduced(&sum.x, &minus), f.mul(&sum.y, &plus));
                    (slot.denominator, slot.before) = (f.mul_unreduced(&plus, &minus), product);
                    product = f.mul(&product, &slot.denominator);
                }
                let mut inverse = f.invert(&product).ok_or(Rejected)?;
                for slot in slots.iter_mut().rev() {
                    let own = f.mul(&inverse, &slot.before);
                    inverse = f.mul(&inverse, &slot.denominator);
                    (slot.x, slot.y) = (f.mul(&slot.x, &own), f.mul(&slot.y, &own));
                }
                Ok(())
            },
        )
    }

    fn finish(&self, slot: &Slot<A>, rows: &mut [Self::Row]) {
        self.curve.f.store_pairs([&slot.x, &slot.y], rows);
    }
}

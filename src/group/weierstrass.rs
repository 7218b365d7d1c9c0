//! y² = x³ + ax + b in affine coordinates. With a shared inversion, an addition is 5M + 1S.

use super::sums::{self, Adder, Feed};
use super::{Buckets, Elements, Law, Summand, by_lanes, describe};
use crate::error::{Invalid, Rejected};
use crate::field::{Arithmetic, HasKernels, Mask, has_lane, on_best_kernels};
use crate::plan::costs;
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{AdditiveGroup, Field, Zero};

impl<C: SWCurveConfig> Summand for Affine<C> {
    fn identity() -> Self {
        Self::identity()
    }
    #[inline]
    fn is_identity(&self) -> bool {
        self.is_zero()
    }
    fn describe_group(out: &mut Vec<u8>) {
        let constants = [C::COEFF_A, C::COEFF_B, C::GENERATOR.x, C::GENERATOR.y];
        describe::<_, C::ScalarField>(b'W', &constants, out);
    }
}

/// Whether arkworks takes the curve's point (0, 0), of order 2, for the identity. Sums cannot be
/// stored then.
pub(crate) fn hides_a_point<C: SWCurveConfig>() -> bool {
    size_of::<C::ZeroFlag>() == 0 && C::COEFF_B.is_zero()
}

pub(crate) type Row<C, K> = [<<C as ark_ec::CurveConfig>::BaseField as HasKernels<K>>::Stored; 2];

#[inline(always)]
pub(crate) fn row<C: SWCurveConfig<BaseField: HasKernels<K>>, K>(p: &Affine<C>) -> Row<C, K> {
    [p.x.stored(), p.y.stored()]
}

#[inline(always)]
pub(crate) fn point<C: SWCurveConfig<BaseField: HasKernels<K>>, K>(row: &Row<C, K>) -> Affine<C> {
    Affine::new_unchecked(
        HasKernels::<K>::from_stored(row[0]),
        HasKernels::<K>::from_stored(row[1]),
    )
}

#[inline(always)]
pub(crate) fn reduced_row<C: SWCurveConfig<BaseField: HasKernels<K>>, K>(
    p: &Affine<C>,
) -> Option<Row<C, K>> {
    (p.x.is_reduced() && p.y.is_reduced()).then(|| row::<C, K>(p))
}

pub(crate) fn law<C: SWCurveConfig<BaseField: HasKernels<K>>, K>() -> Law<Affine<C>> {
    let write = |points: &[Affine<C>], out: &mut Vec<u8>| {
        for point in points {
            out.push(point.is_zero().into());
            point.x.write(out);
            point.y.write(out);
        }
    };
    let field = <C::BaseField as HasKernels<K>>::kind();
    Law { faults: faults::<C, K>, sums: sums::<C, K>, write, field, cost: costs::WEIERSTRASS_SUM }
}

fn faults<C: SWCurveConfig<BaseField: HasKernels<K>>, K>(points: &[Affine<C>]) -> Vec<Invalid> {
    let coefficients = [C::COEFF_A.stored(), C::COEFF_B.stored()];
    let with = |inside: &dyn Fn(&[_]) -> Mask| super::faults(points, reduced_row::<C, K>, inside);
    on_best_kernels!(C::BaseField, K, points.len(), |f| with(&on_curve(f, &coefficients)))
}

fn on_curve<A: Arithmetic>(
    f: &A,
    coefficients: &[A::Element; 2],
) -> impl Fn(&[[A::Element; 2]]) -> Mask {
    let equation = Equation::new(f, coefficients);
    move |rows| {
        by_lanes(rows, A::WIDTH, |rows| {
            f.hot(
                #[inline(always)]
                || equation.holds(&[f.load(rows, |row| &row[0]), f.load(rows, |row| &row[1])]),
            )
        })
    }
}

pub(crate) struct Equation<'a, A: Arithmetic> {
    f: &'a A,
    a: A::Factor,
    b: A::Lanes,
}

impl<'a, A: Arithmetic> Equation<'a, A> {
    pub(crate) fn new(f: &'a A, [a, b]: &[A::Element; 2]) -> Self {
        Self { f, a: f.factor(a), b: f.splat(b) }
    }

    /// x³ + ax.
    #[inline(always)]
    fn cubic_part(&self, x: &A::Lanes) -> A::Lanes {
        let mut sum = self.f.mul(&self.f.square(x), x);
        self.f.add_scaled(&mut sum, x, &self.a);
        sum
    }

    pub(crate) fn right_side(&self, x: &A::Lanes) -> A::Lanes {
        self.f.add(&self.cubic_part(x), &self.b)
    }

    #[inline(always)]
    pub(crate) fn holds(&self, [x, y]: &[A::Lanes; 2]) -> Mask {
        let f = self.f;
        f.zeros(&f.sub_both(&f.square(y), &self.cubic_part(x), &self.b))
    }
}

fn sums<C: SWCurveConfig<BaseField: HasKernels<K>>, K>(
    points: &Elements<'_, Affine<C>>,
    buckets: &Buckets,
) -> Result<Vec<Affine<C>>, Rejected> {
    let (a, identity) = (C::COEFF_A.stored(), identity_row::<C, K>());
    // Without a flag, arkworks' identity is that row.
    let has_flag = || size_of::<C::ZeroFlag>() > 0;
    let to_row = |p: &Affine<C>, _, row: &mut Row<C, K>| {
        if has_flag() && p.is_zero() {
            *row = identity;
        } else {
            row[0] = p.x.stored();
            row[1] = p.y.stored();
        }
    };
    let from_row = |row: &Row<C, K>| {
        if has_flag() && *row == identity { Affine::identity() } else { point::<C, K>(row) }
    };
    let with =
        |on: &sums::RowSums<'_, _>| sums::of_elements(points, buckets, (to_row, from_row), on);
    on_best_kernels!(C::BaseField, K, buckets.entries.len() / 2, |f| with(&sums::on(Chords {
        f,
        a,
        identity
    })))
}

/// A pair with x = 0 that is not on the curve.
fn identity_row<C: SWCurveConfig<BaseField: HasKernels<K>>, K>() -> Row<C, K> {
    let y = if C::COEFF_B.is_zero() { C::BaseField::ONE } else { C::BaseField::ZERO };
    [C::BaseField::ZERO.stored(), y.stored()]
}

/// The law of chords and tangents. It is complete: every pair of points gets its true sum.
pub(super) struct Chords<'a, A: Arithmetic> {
    pub(super) f: &'a A,
    pub(super) a: A::Element,
    pub(super) identity: [A::Element; 2],
}

pub(super) struct Slot<A: Arithmetic> {
    x: A::Lanes,
    y: A::Lanes,
    /// The lanes whose sum is the identity, where `x` and `y` mean nothing.
    empty: Mask,
    // The rest lasts for one step.
    other_x: A::Lanes,
    run: A::Unreduced,
    /// The rise, times the runs of all earlier slots.
    numerator: A::Unreduced,
    /// The lanes whose sum is already known.
    settled: Mask,
}

impl<A: Arithmetic> Chords<'_, A> {
    #[inline]
    fn identities(&self, x: &A::Lanes, y: &A::Lanes) -> Mask {
        match self.f.zeros(x) {
            0 => 0,
            candidates => candidates & self.f.equal(y, &self.f.splat(&self.identity[1])),
        }
    }

    /// Sets the run and returns the rise where some lane has no chord: an operand is the identity,
    /// or both have the same x.
    #[inline(never)]
    fn prepare_special(&self, slot: &mut Slot<A>, y: &A::Lanes, negate: Mask) -> A::Unreduced {
        let (f, x) = (self.f, &slot.other_x);
        let (absent, y) = (self.identities(x, y), &f.negate(negate, y));
        if slot.empty != 0 {
            (slot.x, slot.y) = (f.select(slot.empty, x, &slot.x), f.select(slot.empty, y, &slot.y));
        }
        (slot.settled, slot.empty) = (slot.empty | absent, slot.empty & absent);
        let (mut rise, mut run) = (f.sub(y, &slot.y), f.sub(x, &slot.x));
        let same_x = f.zeros(&run) & !slot.settled;
        if same_x != 0 {
            // Here y₂ = ±y₁. So y₁ + y₂ is the tangent's 2y for equal points, and zero for opposite
            // ones, which include a point of order 2 taken twice.
            let xx = f.square(x);
            let tangent = f.add(&f.add(&f.double(&xx), &xx), &f.splat(&self.a));
            rise = f.select(same_x, &tangent, &rise);
            run = f.select(same_x, &f.add(y, &slot.y), &run);
            let cancelled = same_x & f.zeros(&run);
            (slot.settled, slot.empty) = (slot.settled | cancelled, slot.empty | cancelled);
        }
        slot.run = f.unreduced(&f.select(slot.settled, &f.one(), &run));
        f.unreduced(&rise)
    }
}

impl<A: Arithmetic> Adder for Chords<'_, A> {
    type Row = [A::Element; 2];
    type Slot = Slot<A>;

    const WIDTH: usize = A::WIDTH;

    fn identity(&self) -> Self::Row {
        self.identity
    }

    fn blank(&self) -> Slot<A> {
        let (x, run) = (self.f.zero(), self.f.unreduced(&self.f.zero()));
        Slot { x, y: x, empty: A::ALL, other_x: x, run, numerator: run, settled: 0 }
    }

    fn start(&self, slot: &mut Slot<A>, rows: &[Self::Row], negate: Mask) {
        let f = self.f;
        f.hot(
            #[inline(always)]
            || {
                let y = f.load(rows, |row| &row[1]);
                (slot.x, slot.y) = (f.load(rows, |row| &row[0]), f.negate(negate, &y));
                slot.empty = self.identities(&slot.x, &y);
            },
        );
    }

    /// Montgomery's trick: forward to multiply the runs, and back to divide by each.
    fn step(&self, slots: &mut [Slot<A>], feed: &mut Feed<'_, Self::Row>) -> Result<(), Rejected> {
        let f = self.f;
        f.hot(
            #[inline(always)]
            || {
                let mut product = f.one();
                for slot in slots.iter_mut() {
                    let (rows, negate) = feed.take(A::WIDTH);
                    slot.other_x = f.load(rows, |row| &row[0]);
                    let y = f.load(rows, |row| &row[1]);
                    (slot.run, slot.settled) = (f.difference(&slot.other_x, &slot.x), 0);
                    let rise = match slot.empty | f.may_be_zero(&slot.run) | f.zeros(&slot.other_x)
                    {
                        0 => f.signed_difference(negate, &y, &slot.y),
                        _ => self.prepare_special(slot, &y, negate),
                    };
                    slot.numerator =
                        f.unreduced(&f.mul_and_advance(&mut product, &rise, &slot.run));
                }
                let mut inverse = f.invert(&product).ok_or(Rejected)?;
                for slot in slots.iter_mut().rev() {
                    let slope = f.mul_and_advance(&mut inverse, &slot.numerator, &slot.run);
                    let x = f.sub_both(&f.square(&slope), &slot.x, &slot.other_x);
                    let y = f.sub(&f.mul_unreduced(&slope, &f.difference(&slot.x, &x)), &slot.y);
                    if slot.settled == 0 {
                        (slot.x, slot.y) = (x, y);
                    } else {
                        slot.x = f.select(slot.settled, &slot.x, &x);
                        slot.y = f.select(slot.settled, &slot.y, &y);
                    }
                }
                Ok(())
            },
        )
    }

    fn finish(&self, slot: &Slot<A>, rows: &mut [Self::Row]) {
        self.f.store_pairs([&slot.x, &slot.y], rows);
        for (_, row) in rows.iter_mut().enumerate().filter(|(lane, _)| has_lane(slot.empty, *lane))
        {
            *row = self.identity;
        }
    }
}

//! One Miller loop, evaluated at two points that share their y.
//!
//! Claim: the loop keeps the monic function g_m with divisor m(P) + (−mP) − (m + 1)(O), which is
//! f_{m,P} times the vertical at T = mP. With t the tangent at −T, and l the line from 2T to the
//! point added next, g_2m = g_m²·(x − x_2T)/t, g_4m = g_m⁴·l/t², g_(2m+1) = g_m²·l/t and
//! g_(2m−1) = g_m²·l/(t·(x − x_P)).
//! Proof: compare divisors; every factor is monic. A factor that vanishes leaves its side of the
//! fraction zero to the end, because the sides are only ever multiplied.
//!
//! Cost: 16 multiplications for two zero bits with stored lines, and 40 without.

use super::exponent::raise;
use super::lines::{self, Lines, Scale, Step, Table};
use crate::field::{Arithmetic, HasKernels};
use alloc::vec::Vec;

/// A value whose division is put off.
pub(super) struct Fraction<T> {
    pub(super) above: T,
    pub(super) below: T,
}

pub(super) struct Miller<F> {
    base: [F; 2],
    steps: Vec<Step>,
    /// Whether the steps end at a point of order 2, which remains to be doubled.
    halfway: bool,
    stored: Option<Table<F>>,
}

impl<F: HasKernels> Miller<F> {
    /// The loop for g_n.
    pub(super) fn new(base: [F; 2], n: u128) -> Self {
        Self { base, steps: lines::steps(n), halfway: false, stored: None }
    }

    /// The loop for f_{n,P}, where n is the order of P. That is g_(n−1), and also g_(n/2)² over
    /// the vertical at (n/2)P.
    pub(super) fn to_identity(base: [F; 2], n: u128) -> Self {
        let halfway = n.is_multiple_of(2);
        Self { halfway, ..Self::new(base, if halfway { n / 2 } else { n - 1 }) }
    }

    pub(super) fn store_lines(&mut self) {
        self.stored = lines::affine(self.base, &self.steps);
    }

    /// The multiplications and squarings of one evaluation.
    pub(super) fn muls(&self) -> usize {
        let of_step = |step: &Step| match step {
            Step::Double => [10, 24],
            Step::Quadruple => [16, 40],
            Step::Add => [12, 36],
            Step::Subtract => [14, 38],
        }[usize::from(self.stored.is_none())];
        self.steps.iter().map(of_step).sum::<usize>() + 6 * usize::from(self.halfway)
    }

    /// Brings the constants into the form of `f`, once for all points.
    pub(super) fn prepare<'a, A: Arithmetic<Element = F::Stored>>(
        &'a self,
        f: &'a A,
    ) -> Prepared<'a, F, A> {
        let one = |constant: &F| f.splat(&constant.stored());
        let splat = |lines: &Lines<F>| Lines {
            x: one(&lines.x),
            y: one(&lines.y),
            tangent: one(&lines.tangent),
            slope: one(&lines.slope),
        };
        let stored = self.stored.as_ref();
        Prepared {
            f,
            miller: self,
            base: self.base.each_ref().map(one),
            stored: stored.map(|(table, end)| (table.iter().map(splat).collect(), one(end))),
        }
    }
}

pub(super) struct Prepared<'a, F, A: Arithmetic> {
    f: &'a A,
    miller: &'a Miller<F>,
    base: [A::Lanes; 2],
    stored: Option<Table<A::Lanes>>,
}

impl<F: HasKernels, A: Arithmetic<Element = F::Stored>> Prepared<'_, F, A> {
    /// The function at (x, y), for both x.
    pub(super) fn at(&self, xs: &[A::Lanes; 2], y: &A::Lanes) -> [Fraction<A::Lanes>; 2] {
        let (f, steps) = (self.f, &self.miller.steps);
        let one = f.one();
        let mut values = xs.map(|x| Fraction { above: f.sub(&x, &self.base[0]), below: one });
        let (end_x, end_z) = if let Some((table, end)) = &self.stored {
            for (step, lines) in steps.iter().zip(table) {
                self.absorb(&mut values, xs, y, *step, lines, None);
            }
            (*end, one)
        } else {
            let mut t = [self.base[0], self.base[1], one];
            for step in steps {
                let (lines, scale) = lines::advance(f, &mut t, &self.base, *step);
                self.absorb(&mut values, xs, y, *step, &lines, Some(&scale));
            }
            (t[0], t[2])
        };
        if self.miller.halfway {
            let zz = f.square(&end_z);
            for (value, x) in values.iter_mut().zip(xs) {
                value.above = f.mul(&f.square(&value.above), &zz);
                value.below = f.mul(&f.square(&value.below), &f.sub(&f.mul(x, &zz), &end_x));
            }
        }
        values
    }

    /// f_{n²+n+1,P}(x, y) from the loop for g_n, where nP = (w·x_P, y_P) and `xs` is x and w²x.
    /// It is monic because n ≡ 1 mod 3.
    pub(super) fn lifted(
        &self,
        n: u128,
        w: &F,
        xs: &[A::Lanes; 2],
        y: &A::Lanes,
    ) -> Fraction<A::Lanes> {
        let f = self.f;
        let end_x = f.splat(&(self.miller.base[0] * w).stored());
        let mut values = self.at(xs, y);
        for (value, x) in values.iter_mut().zip(xs) {
            value.below = f.mul(&value.below, &f.sub(x, &end_x));
        }
        let [here, turned] = values;
        let above = f.mul(&turned.above, &f.sub(y, &self.base[1]));
        Fraction {
            above: f.mul(&raise(f, &here.above, n + 1), &above),
            below: f.mul(&raise(f, &here.below, n + 1), &turned.below),
        }
    }

    /// Takes one step. Unlike in a pairing to an extension field, the final exponentiation removes
    /// no constant, so the denominators in `scale` are all accounted for.
    #[inline]
    fn absorb(
        &self,
        values: &mut [Fraction<A::Lanes>; 2],
        xs: &[A::Lanes; 2],
        y: &A::Lanes,
        step: Step,
        lines: &Lines<A::Lanes>,
        scale: Option<&Scale<A::Lanes>>,
    ) {
        let f = self.f;
        let scaled = |a: &A::Lanes, by: fn(&Scale<A::Lanes>) -> &A::Lanes| {
            scale.map_or(*a, |scale| f.mul(a, by(scale)))
        };
        let dy = f.sub(&scaled(y, |s| &s.zzz), &lines.y);
        let dy_run = if step == Step::Double { dy } else { scaled(&dy, |s| &s.run) };
        for (value, x) in values.iter_mut().zip(xs) {
            let dx = f.sub(&scaled(x, |s| &s.zz), &lines.x);
            let tangent = f.add(&dy, &f.mul(&lines.tangent, &dx));
            let (above, below) = (f.square(&value.above), f.mul(&f.square(&value.below), &tangent));
            let line = || f.sub(&dy_run, &f.mul(&lines.slope, &dx));
            (value.above, value.below) = match step {
                Step::Double => (f.mul(&above, &scaled(&dx, |s| &s.z)), below),
                Step::Quadruple => (
                    f.mul(&f.square(&above), &scaled(&line(), |s| &s.zzz)),
                    scaled(&f.square(&below), |s| &s.run),
                ),
                Step::Add => (f.mul(&above, &line()), scaled(&below, |s| &s.run)),
                Step::Subtract => (
                    f.mul(&above, &line()),
                    f.mul(&scaled(&below, |s| &s.run), &f.sub(x, &self.base[0])),
                ),
            };
        }
    }
}

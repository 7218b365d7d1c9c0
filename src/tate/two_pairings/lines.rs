//! The steps of a Miller loop on y² = x³ + b, and the lines that each needs.
//!
//! Every step doubles T first, and both of its lines pass through ±2T: the tangent at −T, and the
//! line from 2T to whatever is added next. The base points have such large orders that no step
//! meets the identity or a vertical line.
//!
//! Cost: 9 to 20 multiplications a step, in Jacobian coordinates.

use crate::field::Arithmetic;
use alloc::vec::Vec;
use ark_ff::Field;

/// What becomes of T.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// 2T.
    Double,
    /// 4T.
    Quadruple,
    /// 2T + P.
    Add,
    /// 2T − P.
    Subtract,
}

/// The steps from P to nP, by the non-adjacent form of n.
pub(super) fn steps(mut n: u128) -> Vec<Step> {
    let mut steps = Vec::new();
    while n > 1 {
        let (step, rest) = match n % 4 {
            0 => (Step::Quadruple, n / 4),
            2 => (Step::Double, n / 2),
            3 if n > 3 => (Step::Subtract, n / 2 + 1),
            _ => (Step::Add, n / 2),
        };
        steps.push(step);
        n = rest;
    }
    steps.reverse();
    steps
}

/// The lines of one step.
#[derive(Clone, Copy)]
pub(super) struct Lines<T> {
    /// The coordinates of 2T.
    pub(super) x: T,
    pub(super) y: T,
    /// The slope at T.
    pub(super) tangent: T,
    /// The slope of the second line, which [`Step::Double`] does not have.
    pub(super) slope: T,
}

/// In Jacobian [`Lines`], x stands over Z², y over Z³, `tangent` over Z and `slope` over Z·`run`.
pub(super) struct Scale<T> {
    pub(super) z: T,
    pub(super) zz: T,
    pub(super) zzz: T,
    pub(super) run: T,
}

/// The affine lines of all steps, and the x at which they end.
pub(super) type Table<T> = (Vec<Lines<T>>, T);

/// The table of `steps` from `base`.
pub(super) fn affine<F: Field>(base: [F; 2], steps: &[Step]) -> Option<Table<F>> {
    let tangent_at = |[x, y]: [F; 2]| Some(x.square() * F::from(3_u8) * y.double().inverse()?);
    let sum = |[x, y]: [F; 2], other_x: F, slope: F| {
        let sum_x = slope.square() - x - other_x;
        [sum_x, slope * (x - sum_x) - y]
    };
    let (mut t, mut table) = (base, Vec::with_capacity(steps.len()));
    for step in steps {
        let tangent = tangent_at(t)?;
        let [x, y] = sum(t, t[0], tangent);
        let (other_x, slope) = match step {
            Step::Double | Step::Quadruple => (x, tangent_at([x, y])?),
            Step::Add => (base[0], (y - base[1]) * (x - base[0]).inverse()?),
            Step::Subtract => (base[0], (y + base[1]) * (x - base[0]).inverse()?),
        };
        table.push(Lines { x, y, tangent, slope });
        t = if *step == Step::Double { [x, y] } else { sum([x, y], other_x, slope) };
    }
    Some((table, t[0]))
}

/// Takes `step` from the Jacobian point `t`, and gives its lines.
pub(super) fn advance<A: Arithmetic>(
    f: &A,
    t: &mut [A::Lanes; 3],
    [base_x, base_y]: &[A::Lanes; 2],
    step: Step,
) -> (Lines<A::Lanes>, Scale<A::Lanes>) {
    let tangent = double(f, t);
    let [x, y, z] = *t;
    let zz = f.square(&z);
    let zzz = f.mul(&zz, &z);
    let (slope, run) = match step {
        Step::Double => (tangent, z),
        Step::Quadruple => (double(f, t), f.double(&y)),
        Step::Add | Step::Subtract => {
            let other_y = f.mul(base_y, &zzz);
            let other_y = if step == Step::Add { other_y } else { f.neg(&other_y) };
            let (rise, run) = (f.sub(&other_y, &y), f.sub(&f.mul(base_x, &zz), &x));
            let run2 = f.square(&run);
            let (run3, moved) = (f.mul(&run2, &run), f.mul(&run2, &x));
            let sum_x = f.sub(&f.sub(&f.square(&rise), &run3), &f.double(&moved));
            let sum_y = f.sub(&f.mul(&rise, &f.sub(&moved, &sum_x)), &f.mul(&y, &run3));
            *t = [sum_x, sum_y, f.mul(&z, &run)];
            (rise, run)
        }
    };
    (Lines { x, y, tangent, slope }, Scale { z, zz, zzz, run })
}

/// Doubles `t`, and gives the slope of the tangent times the new Z.
fn double<A: Arithmetic>(f: &A, t: &mut [A::Lanes; 3]) -> A::Lanes {
    let [x, y, z] = &*t;
    let (xx, yy2) = (f.square(x), f.double(&f.square(y)));
    let (rise, moved) = (f.add(&f.double(&xx), &xx), f.double(&f.mul(x, &yy2)));
    let new_x = f.sub(&f.square(&rise), &f.double(&moved));
    let new_y = f.sub(&f.mul(&rise, &f.sub(&moved, &new_x)), &f.double(&f.square(&yy2)));
    *t = [new_x, new_y, f.double(&f.mul(y, z))];
    rise
}

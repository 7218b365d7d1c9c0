//! The Miller function f of a point T of small order n: its divisor is n(T) − n(O).
//!
//! The lines are derived from T, once for a batch. Each is monic, so that f is normalised at O and
//! f(P) alone gives the Tate pairing. They meet the curve only in multiples of T.

use crate::field::{Arithmetic, HasKernels};
use alloc::vec::Vec;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};

enum Step<F> {
    Square,
    /// Multiplies by y − slope·x − intercept.
    Line {
        slope: F,
        intercept: F,
    },
    /// Multiplies by x − root.
    Vertical {
        root: F,
    },
    /// Divides by x − root.
    OverVertical {
        root: F,
    },
}

pub(crate) struct Miller<F> {
    order: u32,
    steps: Vec<Step<F>>,
}

impl<F: HasKernels> Miller<F> {
    /// `point` has exactly the order `order` ≥ 2.
    pub(crate) fn new<C: SWCurveConfig<BaseField = F>>(
        point: &Affine<C>,
        order: u32,
        invert: impl Fn(&F) -> Option<F>,
    ) -> Self {
        let mut steps = Vec::new();
        let add = |steps: &mut Vec<_>, (x1, y1): (F, F), (x2, y2): (F, F)| {
            let (rise, run) = if x1 == x2 {
                (x1.square().double() + x1.square() + C::COEFF_A, y1 + y2)
            } else {
                (y2 - y1, x2 - x1)
            };
            let Some(inverse) = invert(&run) else {
                // The sum is O. After an addition, the same vertical has just been divided by.
                match steps.last() {
                    Some(Step::OverVertical { .. }) => drop(steps.pop()),
                    _ => steps.push(Step::Vertical { root: x1 }),
                }
                return (x1, y1);
            };
            let slope = rise * inverse;
            let (intercept, x3) = (y1 - slope * x1, slope.square() - x1 - x2);
            steps.extend([Step::Line { slope, intercept }, Step::OverVertical { root: x3 }]);
            (x3, -(slope * x3 + intercept))
        };
        let mut multiple = (point.x, point.y);
        for bit in (0..order.ilog2()).rev() {
            if !steps.is_empty() {
                steps.push(Step::Square);
            }
            multiple = add(&mut steps, multiple, multiple);
            if order >> bit & 1 == 1 {
                multiple = add(&mut steps, multiple, (point.x, point.y));
            }
        }
        Self { order, steps }
    }

    /// f(x, y) times an n-th power. It is zero at every zero and pole of a line.
    pub(crate) fn value<A: Arithmetic<Element = F::Stored>>(
        &self,
        f: &A,
        x: &A::Lanes,
        y: &A::Lanes,
    ) -> A::Lanes {
        let times = |product: Option<A::Lanes>, factor: A::Lanes| {
            Some(product.map_or(factor, |p| f.mul(&p, &factor)))
        };
        let splat = |constant: &F| f.splat(&constant.stored());
        let (mut above, mut below) = (None, None);
        for step in &self.steps {
            match step {
                Step::Square => [above, below] = [above, below].map(|p| p.map(|p| f.square(&p))),
                Step::Line { slope, intercept } => {
                    above =
                        times(above, f.sub(&f.sub(y, &f.mul(x, &splat(slope))), &splat(intercept)));
                }
                Step::Vertical { root } => above = times(above, f.sub(x, &splat(root))),
                Step::OverVertical { root } => below = times(below, f.sub(x, &splat(root))),
            }
        }
        // 1/v and v^(n − 1) differ by an n-th power.
        let mut exponent = self.order - 1;
        while let Some(power) = below.filter(|_| exponent > 0) {
            if exponent & 1 == 1 {
                above = times(above, power);
            }
            (below, exponent) = (Some(f.square(&power)), exponent >> 1);
        }
        above.expect("there is at least one line")
    }
}

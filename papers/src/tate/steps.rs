//! The seven subroutines of Table 3, and Algorithms 2 to 4 over them.
//!
//! The loop keeps g_m, with the divisor m(P) + (−mP) − (m + 1)(O), as a fraction at R and at φ²(R).
//! The final exponentiation removes no constant, so every denominator is accounted for.

use num_bigint::BigInt;

use crate::arithmetic::{Field, Fp, Point, Weierstrass};
use crate::integers::Digits;

/// What becomes of T, in the order of n₁ to n₇.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Double,
    Add,
    Subtract,
    DoubleAdd,
    DoubleSubtract,
    /// 2T − P, where 2T is the identity.
    Last,
    Quadruple,
}

/// The steps from P to (`order` − 1)·P, at which g is f_{order,P}.
pub fn schedule(order: &BigInt) -> Vec<Step> {
    let mut digits = Digits::NAF.of(&(order - 1));
    // Table 6 starts with 1, 1 in place of 1, 0, −1, which saves a doubling.
    if digits.ends_with(&[-1, 0, 1]) {
        digits.splice(digits.len() - 3.., [1, 1]);
    }
    let last = (digits[0] == -1).then(|| digits.remove(0)).map(|_| Step::Last);
    let (mut digits, mut steps) = (digits.into_iter().rev().skip(1), vec![]);
    while let Some(digit) = digits.next() {
        let following = if digit == 0 { digits.next() } else { None };
        steps.extend_from_slice(match (digit, following) {
            (1, _) => &[Step::DoubleAdd],
            (-1, _) => &[Step::DoubleSubtract],
            (_, None) => &[Step::Double],
            (_, Some(0)) => &[Step::Quadruple],
            (_, Some(1)) => &[Step::Quadruple, Step::Add],
            _ => &[Step::Quadruple, Step::Subtract],
        });
    }
    steps.extend(last);
    steps
}

/// The constants of one step: a point on its lines, and the slopes of the tangent and of the other.
pub struct Stored {
    point: Point<Fp>,
    tangent: Fp,
    slope: Fp,
}

/// Algorithm 3.
pub fn store(curve: &Weierstrass<Fp>, p: Point<Fp>, steps: &[Step]) -> Vec<Stored> {
    // A vertical line has no slope, and no step asks for one.
    let slope = |a, b| curve.slope(a, b).unwrap_or(p.x.small(0));
    let add = |a, b| curve.add(Some(a), Some(b)).expect("no step ends at the identity");
    let mut t = p;
    let mut next = |&step: &Step| {
        let (before, tangent) = (t, slope(t, t));
        let (point, slope) = match step {
            Step::Last => (before, tangent),
            Step::Add => {
                t = add(before, p);
                (before, slope(before, p))
            }
            Step::Subtract => {
                t = add(before, -p);
                (t, slope(-before, p))
            }
            Step::Double => {
                t = add(before, before);
                (t, tangent)
            }
            Step::DoubleAdd | Step::DoubleSubtract | Step::Quadruple => {
                let twice = add(before, before);
                let other = match step {
                    Step::DoubleAdd => p,
                    Step::DoubleSubtract => -p,
                    _ => twice,
                };
                t = add(twice, other);
                (twice, slope(twice, other))
            }
        };
        Stored { point, tangent, slope }
    };
    steps.iter().map(&mut next).collect()
}

/// A numerator and a denominator.
pub type Fraction = (Fp, Fp);

pub struct Miller {
    p: Point<Fp>,
    /// T in Jacobian coordinates. Stored steps leave it alone.
    t: [Fp; 3],
    /// The two points of evaluation, which share y, and their distances from P.
    xs: [Fp; 2],
    y: Fp,
    runs: [Fp; 2],
    rise: Fp,
    pub values: [Fraction; 2],
}

impl Miller {
    /// Eq. 5.
    pub fn new(p: Point<Fp>, xs: [Fp; 2], y: Fp) -> Self {
        // Not a free constant, so that the first step costs what the others do.
        let one = y.prime_field().element(&1.into());
        let runs = xs.map(|x| x - p.x);
        let values = runs.map(|run| (run, one));
        Self { p, t: [p.x, p.y, one], xs, y, runs, rise: y - p.y, values }
    }

    /// A step of Algorithm 4.
    pub fn stored_step(&mut self, step: Step, stored: &Stored) {
        let Stored { point, tangent, slope } = *stored;
        let dxs = self.xs.map(|x| x - point.x);
        let factors = match step {
            Step::Last => dxs.map(|dx| (dx.small(1), dx)),
            Step::Add => [0, 1].map(|i| (self.rise - slope * self.runs[i], dxs[i])),
            Step::Subtract => [0, 1].map(|i| (dxs[i], self.rise - slope * self.runs[i])),
            _ => {
                let dy = self.y - point.y;
                let line = |dx| if step == Step::Double { dx } else { dy - slope * dx };
                dxs.map(|dx| (line(dx), dy + tangent * dx))
            }
        };
        self.absorb(step, factors);
    }

    /// A step of Algorithm 2. Appendix A has three of them; the rest follow from Table 3.
    pub fn fresh_step(&mut self, step: Step) {
        let ([x, _, z], p) = (self.t, self.p);
        let factors = match step {
            Step::Last => {
                let zz = z.square();
                self.xs.map(|at| (zz, at * zz - x))
            }
            Step::Add => {
                let Chord { rise, run, .. } = self.add(p);
                let (scale, slope, offset) = (self.t[2] * z, rise * z, run * x);
                let height = self.rise * scale;
                [0, 1].map(|i| (height - slope * self.runs[i], scale * self.xs[i] - offset))
            }
            Step::Subtract => {
                let slope = self.add(-p).rise;
                let [x, _, z] = self.t;
                let (zz, height) = (z.square(), self.rise * z);
                [0, 1].map(|i| (self.xs[i] * zz - x, (height + slope * self.runs[i]) * z))
            }
            Step::Double => {
                let (tangent, _) = self.double();
                let [x, y, z] = self.t;
                let (dxs, dy) = self.offsets(Point { x, y }, powers(z));
                dxs.map(|dx| (dx * z, dy + tangent * dx))
            }
            Step::DoubleAdd | Step::DoubleSubtract => {
                let (tangent, _) = self.double();
                let [x, y, _] = self.t;
                let Chord { rise, run, scale } =
                    self.add(if step == Step::DoubleAdd { p } else { -p });
                let (dxs, dy) = self.offsets(Point { x, y }, scale);
                let (dy, tangent) = (dy * run, tangent * run);
                dxs.map(|dx| (dy - rise * dx, dy + tangent * dx))
            }
            Step::Quadruple => {
                let (tangent, _) = self.double();
                let tangent = tangent * self.t[1].times(2);
                let (slope, twice) = self.double();
                let scale = powers(self.t[2]);
                let (dxs, dy) = self.offsets(twice, scale);
                dxs.map(|dx| ((dy - slope * dx) * scale[1], dy + tangent * dx))
            }
        };
        self.absorb(step, factors);
    }

    fn absorb(&mut self, step: Step, factors: [Fraction; 2]) {
        self.values = [0, 1].map(|i| {
            let ((above, below), (line, under)) = (self.values[i], factors[i]);
            match step {
                Step::Add | Step::Subtract => (above * line, below * under),
                // The square belongs to the denominator: Table 3 has it in the numerator.
                Step::Quadruple => {
                    (above.square().square() * line, (below.square() * under).square())
                }
                Step::DoubleSubtract => {
                    (above.square() * line, below.square() * under * self.runs[i])
                }
                _ => (above.square() * line, below.square() * under),
            }
        });
    }

    /// How far the points of evaluation are from a Jacobian point, times its Z² and Z³.
    fn offsets(&self, from: Point<Fp>, [zz, zzz]: [Fp; 2]) -> ([Fp; 2], Fp) {
        (self.xs.map(|x| x * zz - from.x), self.y * zzz - from.y)
    }

    /// Doubles T. Gives the slope times the new Z, and the old T over the new Z.
    fn double(&mut self) -> (Fp, Point<Fp>) {
        let [x, y, z] = self.t;
        let (rise, yy) = (x.square().times(3), y.square());
        let old = Point { x: (x * yy).times(4), y: yy.square().times(8) };
        let new_x = rise.square() - old.x.times(2);
        self.t = [new_x, rise * (old.x - new_x) - old.y, (y * z).times(2)];
        (rise, old)
    }

    fn add(&mut self, other: Point<Fp>) -> Chord {
        let [x, y, z] = self.t;
        let scale = powers(z);
        let (rise, run) = (other.y * scale[1] - y, other.x * scale[0] - x);
        let [run2, run3] = powers(run);
        let moved = x * run2;
        let new_x = rise.square() - moved.times(2) - run3;
        self.t = [new_x, rise * (moved - new_x) - y * run3, z * run];
        Chord { rise, run, scale }
    }
}

/// The slope is `rise` over the new Z, which is `run` times the old.
struct Chord {
    rise: Fp,
    run: Fp,
    /// The square and the cube of the old Z.
    scale: [Fp; 2],
}

fn powers(z: Fp) -> [Fp; 2] {
    let square = z.square();
    [square, square * z]
}

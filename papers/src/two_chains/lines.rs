//! The doubling and addition steps of Table 7, each with its line.
//!
//! The formulas are those of Costello, Lange and Naehrig, "Faster pairing computations on curves
//! with high-degree twists". A line is known only up to a factor in F, which the final
//! exponentiation removes.

use crate::arithmetic::{Field, Point, Weierstrass};

/// The function `y`·y + `x`·x + `constant`.
pub struct Line<F> {
    pub y: F,
    pub x: F,
    pub constant: F,
}

pub type Projective<F> = [F; 3];

#[derive(Clone, Copy)]
pub enum Model<F> {
    /// y² = x³ + `above`/`below` with x = X/Z and y = Y/Z. As a fraction, b/ξ stays small.
    Sextic { above: F, below: F },
    /// y² = x³ + ax with x = X/Z and y = Y/Z².
    Quartic { a: F },
}

impl<F: Field> Model<F> {
    /// The model with twists of degree 2`n`, and the coefficient `above`/`below`.
    pub fn new(n: usize, above: F, below: F) -> Self {
        match n {
            3 => Self::Sextic { above, below },
            _ if below == below.small(1) => Self::Quartic { a: above },
            _ => Self::Quartic { a: above * below.inverse() },
        }
    }

    pub fn equation(&self) -> Weierstrass<F> {
        match *self {
            Self::Sextic { above, below } => Weierstrass::of_j_zero(above * below.inverse()),
            Self::Quartic { a } => Weierstrass { a, b: a.small(0) },
        }
    }

    pub fn affine(&self, [x, y, z]: Projective<F>) -> Point<F> {
        let inverse = z.inverse();
        match self {
            Self::Sextic { .. } => Point { x: x * inverse, y: y * inverse },
            Self::Quartic { .. } => Point { x: x * inverse, y: y * inverse.square() },
        }
    }

    /// Doubles `t`, and gives the tangent.
    pub fn double(&self, t: &mut Projective<F>) -> Line<F> {
        let [x, y, z] = *t;
        let (xx, yy, zz) = (x.square(), y.square(), z.square());
        let two_yz = (y + z).square() - yy - zz;
        match *self {
            Self::Sextic { above, below } => {
                let (b, e, h) = (below * yy, above * zz.times(3), below * two_yz);
                *t = [
                    below * (x * y).times(2) * (b - e.times(3)),
                    (b + e.times(3)).square() - e.square().times(12),
                    (b * h).times(4),
                ];
                Line { y: h, x: below * xx.times(-3), constant: b - e }
            }
            Self::Quartic { a } => {
                let (sum, difference) = (xx + a * zz, xx - a * zz);
                let new_x = difference.square();
                let new_y =
                    (sum.square().times(2) - new_x) * ((difference + y).square() - yy - new_x);
                *t = [new_x, new_y, yy.times(4)];
                Line {
                    y: two_yz.times(2),
                    x: z * (sum + xx.times(2)).times(-2),
                    constant: (x + difference).square() - xx - new_x,
                }
            }
        }
    }

    /// Adds `p` ≠ `t` to `t`, and gives the chord.
    pub fn add(&self, t: &mut Projective<F>, p: Point<F>) -> Line<F> {
        let [x, y, z] = *t;
        let p_x = p.x * z;
        let (rise, run) = match self {
            Self::Sextic { .. } => {
                let (rise, run) = (y - p.y * z, x - p_x);
                let run2 = run.square();
                let (run3, moved) = (run2 * run, run2 * x);
                let h = run3 + z * rise.square() - moved.times(2);
                *t = [run * h, rise * (moved - h) - run3 * y, z * run3];
                (rise, run)
            }
            Self::Quartic { .. } => {
                let (rise, run) = (y - p.y * z.square(), z * (x - p_x));
                let new_z = run.square();
                let new_x = rise.square() - (x + p_x) * (x - p_x) * run;
                *t = [new_x, rise * run * (p.x * new_z - new_x) - p.y * new_z.square(), new_z];
                (rise, run)
            }
        };
        Line { y: run, x: -rise, constant: rise * p.x - run * p.y }
    }
}

//! The textbook group law and Miller function, in affine coordinates. `None` is the identity.

use std::ops::Neg;

use ark_std::rand::Rng;
use num_bigint::BigInt;
use num_traits::Signed;

use super::{Field, sqrt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point<F> {
    pub x: F,
    pub y: F,
}

impl<F: Field> Neg for Point<F> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: self.x, y: -self.y }
    }
}

/// y² = x³ + ax + b.
#[derive(Clone, Copy)]
pub struct Weierstrass<F> {
    pub a: F,
    pub b: F,
}

impl<F: Field> Weierstrass<F> {
    pub fn of_j_zero(b: F) -> Self {
        Self { a: b.small(0), b }
    }

    pub fn y_squared(&self, x: F) -> F {
        (x.square() + self.a) * x + self.b
    }

    pub fn random_point(&self, rng: &mut impl Rng) -> Point<F> {
        loop {
            let x = self.b.random(rng);
            if let Some(y) = sqrt(self.y_squared(x), rng) {
                return Point { x, y };
            }
        }
    }

    /// A point of the prime order `r`, unless `cofactor` times a random point is not one.
    pub fn member(&self, cofactor: &BigInt, r: &BigInt, rng: &mut impl Rng) -> Option<Point<F>> {
        self.mul(self.random_point(rng), cofactor).filter(|&point| self.mul(point, r).is_none())
    }

    /// Of the chord or tangent, unless that is vertical.
    pub fn slope(&self, p: Point<F>, q: Point<F>) -> Option<F> {
        if p == -q {
            None
        } else if p == q {
            Some((p.x.square().times(3) + self.a) * p.y.times(2).inverse())
        } else {
            Some((q.y - p.y) * (q.x - p.x).inverse())
        }
    }

    pub fn add(&self, p: Option<Point<F>>, q: Option<Point<F>>) -> Option<Point<F>> {
        let (Some(p), Some(q)) = (p, q) else {
            return p.or(q);
        };
        let slope = self.slope(p, q)?;
        let x = slope.square() - p.x - q.x;
        Some(Point { x, y: slope * (p.x - x) - p.y })
    }

    pub fn mul(&self, point: Point<F>, n: &BigInt) -> Option<Point<F>> {
        let point = if n.is_negative() { -point } else { point };
        (0..n.bits()).rev().fold(None, |sum, i| {
            self.add(self.add(sum, sum), n.magnitude().bit(i).then_some(point))
        })
    }

    /// f_{n,P}(R), with every vertical line: Algorithm 1 of both papers on pairings. P has order n.
    #[cfg(test)]
    pub fn miller(&self, n: &BigInt, p: Point<F>, r: Point<F>) -> F {
        let one = r.x.small(1);
        let step = |(t, above, below): (Option<Point<F>>, F, F), other: Option<Point<F>>| {
            let (u, v) = t.zip(other).expect("only the last step meets the identity");
            match self.slope(u, v).zip(self.add(t, other)) {
                Some((slope, sum)) => {
                    (Some(sum), above * (r.y - u.y - slope * (r.x - u.x)), below * (r.x - sum.x))
                }
                None => (None, above * (r.x - u.x), below),
            }
        };
        let (_, above, below) =
            (0..n.bits() - 1).rev().fold((Some(p), one, one), |(t, f, g), i| {
                let doubled = step((t, f * f, g * g), t);
                if n.bit(i) { step(doubled, Some(p)) } else { doubled }
            });
        above * below.inverse()
    }
}

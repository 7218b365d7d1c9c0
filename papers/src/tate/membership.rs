//! Algorithm 5, with two corrections without which it accepts points outside G1.

use ark_std::test_rng;
use num_bigint::BigInt;
use num_integer::Integer;

use super::exponent::{is_one_by_seed, is_one_by_windows};
use super::steps::{Fraction, Miller, Step, Stored, schedule, store};
use crate::arithmetic::{Field, Fp, Point, PrimeField, Weierstrass};
use crate::family::Curve;
use crate::integers::{factor, root_of_unity};

const RHO_STEPS: usize = 1 << 18;

#[derive(Clone, Copy)]
pub enum Lines {
    Fresh,
    Stored,
}

pub struct TwoPairings {
    pub curve: Curve,
    pub equation: Weierstrass<Fp>,
    /// e₂. The cofactor is e₂²/3.
    pub order: BigInt,
    pub omega: Fp,
    pub base: Point<Fp>,
    pub steps: Vec<Step>,
    pub stored: Vec<Stored>,
}

impl TwoPairings {
    pub fn new(curve: Curve, b: i16) -> Self {
        let fq = PrimeField::new(&curve.q);
        let (equation, order) = (Weierstrass::of_j_zero(fq.small(b)), (&curve.h1 * 3u8).sqrt());
        let omega = fq.element(&root_of_unity(3, &curve.q).expect("j is 0"));
        let mut rng = test_rng();
        let points = std::iter::repeat_with(|| equation.random_point(&mut rng));
        let base = (points.filter_map(|point| equation.mul(point, &curve.r)))
            .find(|&point| generates_with_its_image(&equation, omega, point, &order))
            .expect("the points never end");
        let steps = schedule(&order);
        let stored = store(&equation, base, &steps);
        Self { curve, equation, order, omega, base, steps, stored }
    }

    /// f_{e₂,P} at φ²(R) and at R.
    pub fn miller_values(&self, r: Point<Fp>, lines: Lines) -> [Fraction; 2] {
        // 1 + ω + ω² = 0.
        let mut miller = Miller::new(self.base, [-r.x - self.omega * r.x, r.x], r.y);
        for (&step, stored) in self.steps.iter().zip(&self.stored) {
            match lines {
                Lines::Fresh => miller.fresh_step(step),
                Lines::Stored => miller.stored_step(step, stored),
            }
        }
        miller.values
    }

    /// For a point on the curve, other than the identity.
    pub fn is_member(&self, r: Point<Fp>, lines: Lines) -> bool {
        let [(n1, d1), (n2, d2)] = self.miller_values(r, lines);
        if [n1, d1, n2, d2].iter().any(Fp::is_zero) {
            return false;
        }
        let inverse = (d1 * d2).inverse();
        let (first, second) = (inverse * d2 * n1, inverse * d1 * n2);
        let exponent = &self.curve.q / &self.order;
        // If 3 divides e₁, the paper's exponent (q − 1)/e₁ lets points of order 3 pass.
        let first_is_one = if self.order.is_multiple_of(&9.into()) {
            is_one_by_windows(first, &exponent)
        } else {
            is_one_by_seed(first, &(&exponent * 3), &self.curve.seed)
        };
        first_is_one && is_one_by_windows(second, &exponent)
    }
}

/// Whether P and φ(P) generate all the points of an order that divides e₂. Lemma 1 asks too little:
/// for each prime ℓ, the multiple of order ℓ must exist and, unless ℓ = 3, be no eigenvector of φ.
fn generates_with_its_image(e: &Weierstrass<Fp>, omega: Fp, p: Point<Fp>, order: &BigInt) -> bool {
    let factors = factor(order, RHO_STEPS);
    assert!(factors.composites.is_empty(), "e₂ is short enough to factor");
    factors.primes.keys().all(|prime| {
        e.mul(p, &(order / prime)).is_some_and(|part| {
            // An eigenvalue is a cube root of unity, and φ² has the other one.
            let multiple = root_of_unity(3, prime).and_then(|root| e.mul(part, &root));
            let images = [omega, omega.square()].map(|w| Some(Point { x: part.x * w, ..part }));
            !images.contains(&multiple)
        })
    })
}

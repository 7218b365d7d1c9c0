//! A curve with its twist and its tower.
//!
//! The twist has degree 2N and lies over F. The target field is F\[w\]/(w^2N − ξ), built as an
//! extension of degree N and then one of degree 2.

use ark_std::test_rng;

use super::lines::Model;
use super::outer::{Inner, Lift};
use crate::arithmetic::{Extension, Field, Fp, Point, Weierstrass};
use crate::family::Curve;

pub type Target<F, const N: usize> = Extension<Extension<F, N>, 2>;

/// The coefficients of 1, w, w², …
pub fn flatten<F: Field, const N: usize>(f: &Target<F, N>) -> Vec<F> {
    (0..2 * N).map(|i| f.coefficients[i % 2].coefficients[i / 2]).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Bls,
    Bw6(Inner, Lift),
    CocksPinch,
}

/// (x, y) ↦ (x·w², y·w³) leads from the curve to an M twist, and from a D twist to the curve.
#[derive(Clone, Copy, PartialEq)]
pub enum TwistType {
    M,
    D,
}

pub struct Pairing<F: 'static, const N: usize> {
    pub curve: Curve,
    pub family: Family,
    pub twist_type: TwistType,
    pub w: Target<F, N>,
    /// The curve, then the twist.
    pub models: [Model<F>; 2],
    /// A generator of G1, with its coordinates lifted to F, and one of G2 on the twist.
    pub generators: [Point<F>; 2],
    /// ψ and φ multiply the coordinates by these.
    psi: Point<F>,
    phi: Point<F>,
}

impl<F: Field, const N: usize> Pairing<F, N> {
    /// `coefficient` is b of y² = x³ + b if N = 3, and a of y² = x³ + ax if N = 2. `None` if ξ
    /// makes no field, or if the curve or its twist has the wrong order.
    pub fn new(
        curve: Curve,
        family: Family,
        coefficient: Fp,
        xi: F,
        twist_type: TwistType,
    ) -> Option<Self> {
        let w = Extension::adjoin(Extension::adjoin(xi)?)?;
        let (c, one) = (xi.lift(coefficient), xi.small(1));
        let (above, below) = if twist_type == TwistType::M { (c * xi, one) } else { (c, xi) };
        let models = [Model::new(N, c, one), Model::new(N, above, below)];

        let mut rng = test_rng();
        let over_fq: Weierstrass<Fp> = Model::new(N, coefficient, coefficient.small(1)).equation();
        let p = over_fq.member(&curve.h1, &curve.r, &mut rng)?;
        let q = models[1].equation().member(&curve.h2, &curve.r, &mut rng)?;
        let generators = [Point { x: xi.lift(p.x), y: xi.lift(p.y) }, q];

        // Frobenius multiplies w by ξ^((q − 1)/2N). On G2, ψ^deg(F) is an automorphism that acts
        // as q^deg(F). On G1 its inverse does.
        let unit = if twist_type == TwistType::D { xi } else { xi.inverse() };
        let scaling = |u: F| Point { x: u.square(), y: u.square() * u };
        let psi = scaling(unit.pow(&(&curve.q / (2 * N))));
        let phi = scaling(unit.pow(&(xi.size() / (2 * N))).inverse());
        Some(Self { curve, family, twist_type, w, models, generators, psi, phi })
    }

    pub fn xi(&self) -> F {
        self.w.coefficients[0].nonresidue()
    }

    /// The inverse of [`flatten`].
    pub fn assemble(&self, coefficients: &[F]) -> Target<F, N> {
        let half = |parity: usize| {
            let every_other: Vec<F> = coefficients[parity..].iter().step_by(2).copied().collect();
            self.w.coefficients[0].with(&every_other)
        };
        self.w.with(&[half(0), half(1)])
    }

    /// Multiplies a member of G2 by q.
    pub fn psi(&self, q: Point<F>) -> Point<F> {
        Point { x: q.x.frobenius() * self.psi.x, y: q.y.frobenius() * self.psi.y }
    }

    /// Multiplies a member of G1 by λ = q^deg(F).
    pub fn phi(&self, p: Point<F>) -> Point<F> {
        Point { x: p.x * self.phi.x, y: p.y * self.phi.y }
    }
}

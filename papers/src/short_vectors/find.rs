//! Algorithms 1 to 3, and the search behind Theorem 2.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::family::{Curve, Twist, totient};
use crate::integers::centred;
use crate::lattice::{Lattice, Vector, evaluate, squared_norm};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    G1,
    G2,
    GT,
}

pub const GROUPS: [Group; 3] = [Group::G1, Group::G2, Group::GT];

/// How the automorphism of order 3 or 4 acts on G1, if the curve has one.
pub fn glv_eigenvalue(curve: &Curve) -> Option<BigInt> {
    let root = match curve.twist {
        Twist::Sextic => curve.q.pow(2 * curve.k / 3),
        Twist::Quartic => curve.q.pow(curve.k / 4),
        Twist::None => -curve.seed.pow(curve.k),
        Twist::Quadratic => return None,
    };
    Some(centred(&root, &curve.r))
}

/// The vectors that annihilate a group.
pub struct Candidates<'a> {
    curve: &'a Curve,
    group: Group,
    lattice: Lattice,
}

impl<'a> Candidates<'a> {
    pub fn new(curve: &'a Curve, group: Group) -> Self {
        let lattice = match (group, glv_eigenvalue(curve)) {
            (Group::G1, Some(eigenvalue)) => Lattice::vanishing_at(&eigenvalue, &curve.r, 2),
            (Group::G1, None) => Lattice::vanishing_at(&BigInt::one(), &curve.r, 1),
            _ => Lattice::vanishing_at(&curve.q, &curve.r, totient(curve.k)),
        };
        Self { curve, group, lattice }
    }

    /// The largest v to try. The number of vectors grows as v to half the dimension.
    pub fn last_v(&self) -> u32 {
        match self.lattice.basis().len() {
            ..=4 => 16,
            5..=8 => 4,
            _ => 2,
        }
    }

    /// Those whose squared norm is at most `v` times the least. Ties go to the lower degree.
    pub fn by_length(&self, v: u32) -> Vec<Vector> {
        let mut vectors = self.lattice.short_vectors(v);
        vectors.sort_by_cached_key(|vector| {
            (squared_norm(vector), vector.iter().rposition(|entry| !entry.is_zero()))
        });
        vectors
    }

    /// The shortest vector that gives an exact test, and the least v that reaches it.
    pub fn first_exact(&self) -> Option<(u32, Vector)> {
        let is_exact = |vector: &Vector| condition_gcd(self.curve, self.group, vector).is_one();
        (1..=self.last_v()).find_map(|v| Some((v, self.by_length(v).into_iter().find(is_exact)?)))
    }
}

/// 1 proves that the test by `vector` accepts members only.
pub fn condition_gcd(curve: &Curve, group: Group, vector: &[BigInt]) -> BigInt {
    let glv_trace = if curve.twist == Twist::Quartic { 0 } else { -1 };
    let (kernel_multiple, cofactor) = match group {
        Group::G1 => (resultant(vector, &glv_trace.into(), &BigInt::one()), &curve.h1),
        Group::G2 => (resultant(vector, &curve.trace, &curve.q), &curve.h2),
        Group::GT => (evaluate(vector, &curve.q), &curve.ht),
    };
    (kernel_multiple / &curve.r).gcd(cofactor)
}

/// The resultant with x^2 - trace * x + degree, the endomorphism's characteristic polynomial.
fn resultant(vector: &[BigInt], trace: &BigInt, degree: &BigInt) -> BigInt {
    let (a, b) = vector.iter().rfold((BigInt::zero(), BigInt::zero()), |(a, b), coefficient| {
        (coefficient - &b * degree, a + b * trace)
    });
    &a * &a + &a * &b * trace + &b * &b * degree
}

/// Theorem 2: a point of trace zero is in G2 exactly when πⁱ(Q) = b·τ(Q).
#[derive(Debug, PartialEq)]
pub struct WithoutTwist {
    pub i: u32,
    /// The inverse of 3i modulo k.
    pub m: u32,
    pub b: BigInt,
}

/// The shortest b that meets Eq. 20, for either automorphism τ of order 3.
pub fn without_twist(curve: &Curve) -> Option<WithoutTwist> {
    let Curve { q, r, trace, k, h2, .. } = curve;
    let root = glv_eigenvalue(curve).filter(|_| curve.twist == Twist::None)?;
    let mut tests = vec![];
    for i in 1..*k {
        let m = (1..*k).find(|m| 3 * i * m % k == 1)?;
        let b = |root: BigInt| centred(&(q.modpow(&i.into(), r) * root), r);
        tests.extend([root.clone(), root.pow(2)].map(|root| WithoutTwist { i, m, b: b(root) }));
    }
    tests.sort_by_key(|test| test.b.magnitude().clone());
    tests.into_iter().find(|WithoutTwist { m, b, .. }| {
        let eigenvalue = b.pow(3 * m);
        ((&eigenvalue - trace) * &eigenvalue + q).gcd(&(h2 * r)) == *r
    })
}

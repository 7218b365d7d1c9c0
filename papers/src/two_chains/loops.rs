//! The paper's Miller loops. Each belongs to a short vector with Σ aᵢ·λⁱ ≡ 0 mod r, where λ is the
//! eigenvalue of ψ for an ate pairing, and that of φ for a Tate pairing.

use num_bigint::BigInt;

use super::miller::{Miller, Moving, Sum, Term};
use super::outer::{Inner, Trace};
use super::pairing::{Family, Pairing, Target};
use crate::arithmetic::{Field, Point};
use crate::integers::Digits;
use crate::lattice::{Lattice, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loop {
    /// f_{u,Q} on a BLS curve. On a BW6 curve, the two functions of Eq. 14 or 16 one by one.
    Ate,
    /// Eq. 15 or 17: the second function continues from f_u.
    AteFromU,
    /// Eq. 32: it continues from f_{u+1}, by a lighter scalar.
    AteFromUPlusOne,
    /// Algorithm 2 on BW6 curves, and Algorithm 4 on Cocks-Pinch curves.
    JointAte(Digits),
    /// Algorithm 2.
    JointTate(Digits),
}

impl<F: Field, const N: usize> Pairing<F, N> {
    pub fn loops(&self) -> Vec<Loop> {
        let joint = [Digits::BINARY, Digits::NAF].map(|d| [Loop::JointAte(d), Loop::JointTate(d)]);
        match self.family {
            Family::Bls => vec![Loop::Ate],
            Family::Bw6(..) => {
                [&[Loop::Ate, Loop::AteFromU, Loop::AteFromUPlusOne], joint.as_flattened()].concat()
            }
            Family::CocksPinch => joint.concat(),
        }
    }

    pub fn eigenvalue(&self, which: Loop) -> BigInt {
        self.curve.q.pow(if matches!(which, Loop::JointTate(_)) { F::DEGREE } else { 1 })
    }

    pub fn vector(&self, which: Loop) -> Vector {
        let u = &self.curve.seed;
        match self.family {
            Family::Bls => vec![u.clone(), (-1).into()],
            // Eqs. 18 and 26, or 20 and 27.
            Family::Bw6(inner, lift) => {
                let long = u.pow(inner.degree()) * (u - 1) - u;
                if lift.trace == Trace::Zero { vec![long, u + 1] } else { vec![u + 1, long] }
            }
            Family::CocksPinch => {
                let dimension = if matches!(which, Loop::JointTate(_)) { 2 } else { 4 };
                Lattice::vanishing_at(&self.eigenvalue(which), &self.curve.r, dimension).shortest()
            }
        }
    }

    /// `which` is one of [`Self::loops`], and the points are members other than the identity.
    pub fn miller_loop(&self, which: Loop, p: Point<F>, q: Point<F>) -> Target<F, N> {
        let (ate, vector) = (Miller::new(self, Moving::G2, p), self.vector(which));
        match (which, self.family) {
            (Loop::JointTate(digits), _) => {
                let tate = Miller::new(self, Moving::G1, q);
                tate.joint(&[tate.start(p), tate.start(self.phi(p))], &vector, digits).value
            }
            (Loop::JointAte(digits), _) => {
                let mut images = vec![q];
                (1..vector.len()).for_each(|i| images.push(self.psi(images[i - 1])));
                let terms: Vec<_> = images.into_iter().map(|image| ate.start(image)).collect();
                ate.joint(&terms, &vector, digits).value
            }
            (_, Family::Bw6(inner, lift)) => {
                let [short, long] = self.bw6_functions(&ate, which, inner, ate.start(q));
                match lift.trace {
                    Trace::Zero => long * short.frobenius(),
                    Trace::Three => short * long.frobenius(),
                }
            }
            _ => multiple(&ate, ate.start(q), self.curve.seed.clone()).value,
        }
    }

    /// The functions of u + 1 and of u^(d+1) − u^d − u.
    fn bw6_functions(
        &self,
        ate: &Miller<F, N>,
        which: Loop,
        inner: Inner,
        q: Term<F, N>,
    ) -> [Target<F, N>; 2] {
        let u = &self.curve.seed;
        let over_u: BigInt = u.pow(inner.degree() - 1) * (u - 1) - 1;
        match which {
            Loop::AteFromU => {
                let at_u = ate.normalised(multiple(ate, q, u.clone()));
                [ate.plus(at_u.into(), q).value, multiple(ate, at_u, over_u).value]
            }
            Loop::AteFromUPlusOne => {
                let first = ate.normalised(multiple(ate, q, u + 1));
                let second = multiple(ate, first, inner.v().at(u));
                [first.value, ate.plus(second, q.negated()).value]
            }
            _ => [u + 1, over_u * u].map(|scalar| multiple(ate, q, scalar).value),
        }
    }
}

fn multiple<F: Field, const N: usize>(
    miller: &Miller<F, N>,
    term: Term<F, N>,
    scalar: BigInt,
) -> Sum<F, N> {
    miller.joint(&[term], &[scalar], Digits::NAF)
}

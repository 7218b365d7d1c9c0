//! Tests by Tate pairings of small order: Step 1 of Algorithm 1 of Koshelev, El Housni and
//! Fotiadis.
//!
//! Claim: let n divide q − 1, and let some points T of order n generate E(F_q)\[n\]. A point P ≠ O
//! lies in n·E(F_q) exactly when each f_{n,T}(P) is an n-th power, unless P is a zero or a pole.
//! Proof: the Tate pairing E(F_q)\[n\] × E(F_q)/nE(F_q) → F_q^* / (F_q^*)^n is non-degenerate.
//! Zeros and poles are multiples of T, never members, so they reject.
//!
//! Where n kills the whole part of E(F_q) that belongs to its prime, a point that passes has no
//! component there. The prime then no longer limits the coefficients of the rounds.

#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "each curve has one shape"))]
mod edwards;
#[cfg(feature = "ed25519")]
pub(crate) mod halving;
mod miller;
mod residue_test;
#[cfg(feature = "research-curves")]
pub(crate) mod two_pairings;

use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, HasKernels, MAX_WIDTH, Mask, Stored, Tuned, on_best_kernels};
use crate::group::Summand;
use crate::plan::Work;
use alloc::vec::Vec;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::PrimeField;
pub(crate) use edwards::TwoPart;
use miller::Miller;
pub(crate) use residue_test::ResidueTest;

/// The pairing with one point, whose order is that of `powers`.
pub(crate) struct TatePairing<C: SWCurveConfig> {
    pub(crate) point: Affine<C>,
    pub(crate) powers: ResidueTest<C::BaseField>,
}

impl<C: SWCurveConfig<BaseField: PrimeField + HasKernels>> TatePairing<C> {
    #[cfg_attr(not(feature = "bls12-381"), allow(dead_code, reason = "the curves call it"))]
    pub(crate) const fn new(
        powers: ResidueTest<C::BaseField>,
        x: C::BaseField,
        y: C::BaseField,
    ) -> Self {
        Self { point: Affine::new_unchecked(x, y), powers }
    }

    pub(crate) fn miller(&self) -> Miller<C::BaseField> {
        let f = C::BaseField::on_limbs();
        let invert = |x: &C::BaseField| {
            let inverse = f.first_lane(&f.invert(&f.splat(&x.stored()))?, &x.stored());
            Some(C::BaseField::from_stored(inverse))
        };
        Miller::new(&self.point, self.powers.order, invert)
    }
}

/// Some Miller functions on the points T, each of which is an n-th power on members.
pub(crate) trait MillerValues<T>: Copy + Send + Sync + 'static {
    type Field: PrimeField + HasKernels;

    fn count(&self) -> usize;
    fn powers(&self, which: usize) -> ResidueTest<Self::Field>;
    /// The coordinates of a point.
    fn row(point: &T) -> [Stored<Self::Field>; 2];
    /// One of the functions, on a lane's worth of points. At the identity it means nothing.
    fn function<A: Arithmetic<Element = Stored<Self::Field>>>(
        self,
        f: &A,
        which: usize,
    ) -> impl Fn(&[A::Lanes; 2]) -> A::Lanes;

    /// The coordinates of a lane's worth of points.
    fn load<A: Arithmetic<Element = Stored<Self::Field>>>(f: &A, points: &[T]) -> [A::Lanes; 2] {
        let mut rows = [Self::row(&points[0]); MAX_WIDTH];
        rows.iter_mut().zip(points).skip(1).for_each(|(row, point)| *row = Self::row(point));
        f.load_pairs(&rows)
    }
}

impl<C: SWCurveConfig<BaseField: PrimeField + HasKernels>> MillerValues<Affine<C>>
    for &'static [TatePairing<C>]
{
    type Field = C::BaseField;

    fn count(&self) -> usize {
        self.len()
    }

    fn powers(&self, which: usize) -> ResidueTest<C::BaseField> {
        self[which].powers
    }

    fn row(point: &Affine<C>) -> [Stored<C::BaseField>; 2] {
        [point.x.stored(), point.y.stored()]
    }

    fn function<A: Arithmetic<Element = Stored<C::BaseField>>>(
        self,
        f: &A,
        which: usize,
    ) -> impl Fn(&[A::Lanes; 2]) -> A::Lanes {
        let miller = self[which].miller();
        move |[x, y]| miller.value(f, x, y)
    }
}

/// Passes the points whose pairings are all trivial.
pub(crate) fn test<T: Summand, M: MillerValues<T>>(miller: M) -> Test<T> {
    let one = |which: usize| {
        let powers = miller.powers(which);
        powers.work().plus(Work::in_lanes(2.0 * f64::from(powers.order)))
    };
    Test::new((0..miller.count()).map(one).fold(Work::default(), Work::plus), move |points| {
        on_best_kernels!(M::Field, Tuned, points.len(), |f| verdicts(f, miller, points))
    })
}

fn verdicts<T: Summand, M: MillerValues<T>, A: Arithmetic<Element = Stored<M::Field>>>(
    f: &A,
    miller: M,
    points: &[T],
) -> Vec<bool> {
    let prepare = |which| (miller.function(f, which), miller.powers(which).prepare(f));
    let prepared: Vec<_> = (0..miller.count()).map(prepare).collect();
    verdicts_by_lane(points, A::WIDTH, |lanes| {
        let coordinates = M::load(f, lanes);
        prepared.iter().fold(Mask::MAX, |all, (function, residues)| {
            all & residues(&function(&coordinates), lanes.len())
        })
    })
}

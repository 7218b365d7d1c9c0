//! Tests by Tate pairings of small order: Step 1 of the paper's Algorithm 1.
//!
//! Claim: let n divide q − 1, and let some points T of order n generate E(F_q)\[n\]. A point P ≠ O
//! lies in n·E(F_q) exactly when each f_{n,T}(P) is an n-th power, unless P is a zero or a pole.
//! Proof: the Tate pairing E(F_q)\[n\] × E(F_q)/nE(F_q) → F_q^* / (F_q^*)^n is non-degenerate.
//! Zeros and poles are multiples of T, never members, so they reject.
//!
//! Where n kills the whole part of E(F_q) that belongs to its prime, a point that passes has no
//! component there. The prime then no longer limits the coefficients of the rounds.

mod edwards;
mod miller;
#[cfg(feature = "research-curves")]
pub(crate) mod two_pairings;

use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, Kernels, Mask, Speed, Tuned, TunedField, on_best_kernels};
use crate::group::Summand;
use crate::group::weierstrass::coordinates;
use crate::residue::{PowerSymbol, Symbol, legendre};
use alloc::vec::Vec;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::PrimeField;
pub(crate) use edwards::TwoPart;
use miller::Miller;

/// How to tell the n-th powers of a field.
#[derive(Clone, Copy)]
pub(crate) struct Powers<F> {
    pub(crate) order: u32,
    /// A symbol that is faster than exponentiation.
    euclid: Option<fn(&F) -> Symbol>,
}

impl<F: PrimeField + TunedField> Powers<F> {
    pub(crate) const fn of_order(order: u32) -> Self {
        Self { order, euclid: if order == 2 { Some(legendre) } else { None } }
    }

    pub(crate) fn speed(&self) -> Speed {
        let (mul, bits) = (Speed::of::<F, Tuned>(), f64::from(F::MODULUS_BIT_SIZE));
        match self.euclid {
            Some(_) => Speed::on_one_lane(if self.order == 2 { 6.0 } else { 9.0 } * bits),
            None => mul.times(1.05 * bits),
        }
    }

    /// A function that gives the lanes, of the first `len`, that hold a non-zero n-th power.
    pub(crate) fn prepare<A: Arithmetic<Field = F>>(
        self,
        f: &A,
    ) -> impl Fn(&A::Lanes, usize) -> Mask {
        let method = self
            .euclid
            .ok_or_else(|| PowerSymbol::new(self.order.into()).expect("n divides q - 1"));
        move |lanes, len| match &method {
            Ok(symbol) => {
                let mut values = [F::ZERO; 8];
                f.store(lanes, &mut values, |value| value);
                values[..len]
                    .iter()
                    .rev()
                    .fold(0, |mask, x| mask << 1 | Mask::from(symbol(x) == Symbol::Residue))
            }
            Err(power) => power.residues(f, lanes),
        }
    }
}

impl<F: crate::residue::CubicField> Powers<F> {
    pub(crate) const CUBES: Self = Self { order: 3, euclid: Some(crate::residue::cubic) };
}

/// The pairing with one point, whose order is that of `powers`.
pub(crate) struct TatePairing<C: SWCurveConfig> {
    pub(crate) point: Affine<C>,
    pub(crate) powers: Powers<C::BaseField>,
}

impl<C: SWCurveConfig<BaseField: PrimeField + TunedField>> TatePairing<C> {
    pub(crate) const fn new(
        powers: Powers<C::BaseField>,
        x: C::BaseField,
        y: C::BaseField,
    ) -> Self {
        Self { point: Affine::new_unchecked(x, y), powers }
    }

    pub(crate) fn miller(&self) -> Miller<C::BaseField> {
        let f = C::BaseField::narrow();
        let invert = |x: &C::BaseField| {
            let mut inverse = [*x];
            f.store(&f.invert(&f.splat(x))?, &mut inverse, |x| x);
            Some(inverse[0])
        };
        Miller::new(&self.point, self.powers.order, invert)
    }
}

/// Some Miller functions on the points T, each of which is an n-th power on members.
pub(crate) trait MillerValues<T>: Copy + Send + Sync + 'static {
    type Field: PrimeField + TunedField;

    fn count(&self) -> usize;
    fn powers(&self, which: usize) -> Powers<Self::Field>;
    /// One of the functions, on a lane's worth of points. At the identity it means nothing.
    fn function<A: Arithmetic<Field = Self::Field>>(
        self,
        f: &A,
        which: usize,
    ) -> impl Fn(&[T]) -> A::Lanes;
}

impl<C: SWCurveConfig<BaseField: PrimeField + TunedField>> MillerValues<Affine<C>>
    for &'static [TatePairing<C>]
{
    type Field = C::BaseField;

    fn count(&self) -> usize {
        self.len()
    }

    fn powers(&self, which: usize) -> Powers<C::BaseField> {
        self[which].powers
    }

    fn function<A: Arithmetic<Field = C::BaseField>>(
        self,
        f: &A,
        which: usize,
    ) -> impl Fn(&[Affine<C>]) -> A::Lanes {
        let miller = self[which].miller();
        move |points| {
            let (x, y) = coordinates(f, points);
            miller.value(f, &x, &y)
        }
    }
}

/// Passes the points whose pairings are all trivial.
pub(crate) fn test<T: Summand, M: MillerValues<T>>(miller: M) -> Test<T> {
    let one = |which: usize| {
        let powers = miller.powers(which);
        powers.speed().plus(Speed::of::<M::Field, Tuned>().times(2.0 * f64::from(powers.order)))
    };
    let speed = (0..miller.count()).map(one).fold(Speed::on_one_lane(0.0), Speed::plus);
    Test::new(speed, move |points| {
        on_best_kernels!(Tuned as Kernels<M::Field>, points.len(), |f| verdicts(f, miller, points))
    })
}

fn verdicts<T: Summand, M: MillerValues<T>, A: Arithmetic<Field = M::Field>>(
    f: &A,
    miller: M,
    points: &[T],
) -> Vec<bool> {
    let prepare = |which| (miller.function(f, which), miller.powers(which).prepare(f));
    let prepared: Vec<_> = (0..miller.count()).map(prepare).collect();
    verdicts_by_lane(points, A::WIDTH, |lanes| {
        prepared.iter().fold(Mask::MAX, |all, (function, residues)| {
            all & residues(&function(lanes), lanes.len())
        })
    })
}

//! Tests by Tate pairings of small order: Step 1 of the paper's Algorithm 1.
//!
//! Claim: let n divide q − 1, and let some points T of order n generate E(F_q)\[n\]. A point P ≠ O
//! lies in n·E(F_q) exactly when each f_{n,T}(P) is an n-th power, unless P is a zero or a pole.
//! Proof: the Tate pairing E(F_q)\[n\] × E(F_q)/nE(F_q) → F_q^* / (F_q^*)^n is non-degenerate.
//! Zeros and poles are multiples of T, never members, so they reject.
//!
//! Where n kills the whole part of E(F_q) that belongs to its prime, a point that passes has no
//! component there. The prime then no longer limits the coefficients of the rounds.

mod miller;

use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, Kernels, Mask, Speed, Tuned, TunedField, on_best_kernels};
use crate::group::weierstrass::coordinates;
use crate::residue::{PowerSymbol, Symbol, legendre};
use alloc::vec::Vec;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::PrimeField;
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

/// Passes the points whose pairings are all trivial.
pub(crate) fn test<C: SWCurveConfig<BaseField: PrimeField + TunedField>>(
    pairings: &'static [TatePairing<C>],
) -> Test<Affine<C>> {
    let miller = |order: u32| Speed::of::<C::BaseField, Tuned>().times(2.0 * f64::from(order));
    let speed = pairings
        .iter()
        .map(|p| p.powers.speed().plus(miller(p.powers.order)))
        .fold(Speed::on_one_lane(0.0), Speed::plus);
    Test::new(speed, move |points| {
        on_best_kernels!(Tuned as Kernels<C::BaseField>, points.len(), |f| verdicts(
            f, pairings, points
        ))
    })
}

fn verdicts<C, A>(f: &A, pairings: &[TatePairing<C>], points: &[Affine<C>]) -> Vec<bool>
where
    C: SWCurveConfig<BaseField: PrimeField + TunedField>,
    A: Arithmetic<Field = C::BaseField>,
{
    let prepared: Vec<_> = pairings.iter().map(|p| (p.miller(), p.powers.prepare(f))).collect();
    verdicts_by_lane(points, A::WIDTH, |lanes| {
        let (x, y) = coordinates(f, lanes);
        let each = prepared
            .iter()
            .map(|(miller, residues)| residues(&miller.value(f, &x, &y), lanes.len()));
        each.fold(Mask::MAX, |all, mask| all & mask)
    })
}

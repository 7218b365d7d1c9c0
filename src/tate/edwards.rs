//! Miller functions in Edwards coordinates, for curves whose cofactor is a power of 2 that divides
//! q − 1. There the Tate pairing alone decides membership (Koshelev, ePrint 2022/037).
//!
//! The curve is ax² + y² = 1 + dx²y², and c = a − d. Each value is that of a Miller function of the
//! Weierstrass form Y² = X³ + 2(a + d)X² + c²X, times an n-th power that clears its denominator.
//! It vanishes only at points of small order.

use super::{MillerValues, ResidueTest};
use crate::field::{Arithmetic, HasKernels, Stored};
use ark_ec::twisted_edwards::{Affine, TECurveConfig};
use ark_ff::{Field, PrimeField};

/// The shape of the 2-part of the curve, with the constants of its test.
#[derive(Clone, Copy)]
pub(crate) enum TwoPart<F> {
    /// Z/2 × Z/2: c(1 − y²) and k(1 − y)(1 − sy) are squares, where s² = d/a and k = 2a(1 + s).
    TwoByTwo { s: F },
    /// Z/4: F₄ = 4c(1 + y)(1 − y)³x²(1 − σx)² is a fourth power, where σ² = a.
    Four { sigma: F },
    /// Z/8: F₄·((1 − y)·y·(1 + y + σx(1 − y) − mxy))⁴ is an eighth power. m is the slope of the
    /// tangent at a point whose double is (c, 2cσ).
    Eight { sigma: F, m: F },
}

impl<C: TECurveConfig<BaseField: PrimeField + HasKernels>> MillerValues<Affine<C>>
    for TwoPart<C::BaseField>
{
    type Field = C::BaseField;

    fn count(&self) -> usize {
        if matches!(self, Self::TwoByTwo { .. }) { 2 } else { 1 }
    }

    fn powers(&self, _: usize) -> ResidueTest<C::BaseField> {
        ResidueTest::of_order(match self {
            Self::TwoByTwo { .. } => 2,
            Self::Four { .. } => 4,
            Self::Eight { .. } => 8,
        })
    }

    fn row(point: &Affine<C>) -> [Stored<C::BaseField>; 2] {
        [point.x.stored(), point.y.stored()]
    }

    fn function<A: Arithmetic<Element = Stored<C::BaseField>>>(
        self,
        f: &A,
        which: usize,
    ) -> impl Fn(&[A::Lanes; 2]) -> A::Lanes {
        let c = C::COEFF_A - C::COEFF_D;
        let splat = |constant: &C::BaseField| f.splat(&constant.stored());
        let constant = splat(&match self {
            Self::TwoByTwo { .. } if which == 0 => c,
            Self::TwoByTwo { s } => (C::COEFF_A + C::COEFF_A) * (s + C::BaseField::ONE),
            _ => (c + c) + (c + c),
        });
        let one = f.one();
        move |&[x, y]| {
            let (plus, minus) = (f.add(&one, &y), f.sub(&one, &y));
            let times = |a: &A::Lanes, k: &C::BaseField| f.mul(a, &splat(k));
            let f4_with = |root: &A::Lanes| f.mul(&plus, &f.square(root));
            let quartic_root =
                |sigma_x: &A::Lanes| f.mul(&f.mul(&minus, &x), &f.sub(&one, sigma_x));
            let rest = match self {
                Self::TwoByTwo { .. } if which == 0 => plus,
                Self::TwoByTwo { s } => f.sub(&one, &times(&y, &s)),
                Self::Four { sigma } => f4_with(&quartic_root(&times(&x, &sigma))),
                Self::Eight { sigma, m } => {
                    let sigma_x = times(&x, &sigma);
                    let n =
                        f.sub(&f.add(&plus, &f.mul(&sigma_x, &minus)), &times(&f.mul(&x, &y), &m));
                    f4_with(
                        &f.mul(&quartic_root(&sigma_x), &f.square(&f.mul(&f.mul(&minus, &y), &n))),
                    )
                }
            };
            f.mul(&f.mul(&constant, &minus), &rest)
        }
    }
}

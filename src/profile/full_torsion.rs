//! Membership on a curve that may hold all r² points of order r, as that of G2 does on BW13.
//!
//! There r·P = O does not show that P is a multiple of the generator G. The Weil pairing does: for
//! points of prime order r, e(P, G) = 1 exactly when they generate the same group. By Miller ("The
//! Weil pairing, and its efficient calculation", 2004), e(P, G) = (−1)^r·f_P(G)/f_G(P).
//!
//! Only a curve whose `COFACTOR` is not used comes here, so this is written to be plain, not fast.

use crate::exact::Test;
use crate::field::is_reduced;
use crate::plan::Work;
use ark_ec::{AffineRepr, short_weierstrass as sw, twisted_edwards as te};
use ark_ff::{BitIteratorBE, Field, PrimeField};

/// `None` is the identity.
type Point<F> = Option<(F, F)>;

/// y² = x³ + a₂x² + a₄x + a₆. Addition never reads a₆.
#[derive(Clone, Copy)]
struct Cubic<F> {
    a2: F,
    a4: F,
}

/// Of the points with r·P = O, passes the multiples of the generator.
pub(super) fn weierstrass_test<C: sw::SWCurveConfig>() -> Test<sw::Affine<C>> {
    test(Cubic { a2: 0.into(), a4: C::COEFF_A }, Some)
}

/// The same, on the isomorphic curve Y² = X³ + 2(a + d)X² + (a − d)²X.
pub(super) fn edwards_test<C: te::TECurveConfig>() -> Test<te::Affine<C>> {
    let (sum, difference) = (C::COEFF_A + C::COEFF_D, C::COEFF_A - C::COEFF_D);
    test(
        Cubic { a2: sum + sum, a4: difference.square() },
        move |(x, y): (C::BaseField, C::BaseField)| {
            let one = C::BaseField::ONE;
            let image = difference * (one + y) * (one - y).inverse()?;
            // Only the point of order 2 has x = 0 too, and it maps to (0, 0).
            Some((image, (image + image) * x.inverse().unwrap_or(x)))
        },
    )
}

fn test<P: AffineRepr>(
    curve: Cubic<P::BaseField>,
    to_cubic: impl Fn((P::BaseField, P::BaseField)) -> Point<P::BaseField> + Send + Sync + 'static,
) -> Test<P> {
    let passes = move |point: &P| {
        let Some((x, y)) = point.xy() else { return true };
        let (generator, order) = (P::generator().xy(), P::ScalarField::MODULUS);
        // arkworks may never finish inverting an unreduced value.
        let point = (is_reduced(&x) && is_reduced(&y)).then_some((x, y));
        let pair = point.and_then(&to_cubic).zip(generator.and_then(&to_cubic));
        pair.is_some_and(|(p, g)| curve.pair_to_one(p, g, order.as_ref()))
    };
    Test::new(Work::default(), move |points| points.iter().map(&passes).collect())
}

impl<F: Field> Cubic<F> {
    /// The lines of f_P meet the curve only at multiples of P. So a zero shows that the points
    /// generate the same group too, and it makes one of the two sides zero.
    fn pair_to_one(self, p: (F, F), g: (F, F), order: &[u64]) -> bool {
        let ([p_above, p_below], [g_above, g_below]) =
            (self.miller(p, g, order), self.miller(g, p, order));
        let (left, right) = (p_above * g_below, g_above * p_below);
        (left * right).is_zero() || left == if order[0] % 2 == 1 { -right } else { right }
    }

    /// The numerator and denominator, at `at`, of the monic function with divisor r(P) − r(O).
    fn miller(self, p: (F, F), at: (F, F), order: &[u64]) -> [F; 2] {
        let (mut multiple, mut value) = (Some(p), [F::ONE; 2]);
        for bit in BitIteratorBE::without_leading_zeros(order).skip(1) {
            value = value.map(|part| part.square());
            multiple = self.add(multiple, multiple, at, &mut value);
            if bit {
                multiple = self.add(multiple, Some(p), at, &mut value);
            }
        }
        value
    }

    /// Gives a + b, and multiplies `value` by the line through a and b over the vertical at a + b.
    fn add(self, a: Point<F>, b: Point<F>, (x, y): (F, F), value: &mut [F; 2]) -> Point<F> {
        let (Some((x1, y1)), Some((x2, y2))) = (a, b) else { return a.or(b) };
        let (rise, run) = match x1 == x2 {
            true => ((x1.double() + x1 + self.a2.double()) * x1 + self.a4, y1 + y2),
            false => (y2 - y1, x2 - x1),
        };
        let Some(slope) = run.inverse().map(|inverse| rise * inverse) else {
            value[0] *= x - x1;
            return None;
        };
        let x3 = slope.square() - self.a2 - x1 - x2;
        value[0] *= y - y1 - slope * (x - x1);
        value[1] *= x - x3;
        Some((x3, slope * (x1 - x3) - y1))
    }
}

//! What the pairings of all families share.

use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{AdditiveGroup, Field};

/// The coefficients of a line, as arkworks prepares them.
pub(super) type Line<F> = (F, F, F);

/// The point of G2 whose prepared form starts with `tangent`.
pub(super) fn point_of_tangency<C: SWCurveConfig>(
    tangent: Line<C::BaseField>,
    is_m_twist: bool,
) -> Affine<C> {
    let ((true, (_, three_x_squared, minus_two_y)) | (false, (minus_two_y, three_x_squared, _))) =
        (is_m_twist, tangent);
    let y = -minus_two_y / C::BaseField::from(2_u64);
    let x_cubed = y.square() - C::COEFF_B;
    let x = (x_cubed.double() + x_cubed) * three_x_squared.inverse().unwrap_or_default();
    Affine::new_unchecked(x, y)
}

/// The non-adjacent form of an absolute value, at compile time.
pub(crate) struct LoopCount {
    digits: [i8; 128],
    len: usize,
}

impl LoopCount {
    pub(crate) const fn new(value: i128) -> Self {
        let (mut rest, mut digits, mut len) = (value.unsigned_abs(), [0; 128], 0);
        while rest != 0 {
            if rest % 2 == 1 {
                digits[len] = 2 - (rest % 4) as i8;
            }
            rest = rest / 2 + (digits[len] < 0) as u128;
            len += 1;
        }
        Self { digits, len }
    }

    /// Lowest first. The last is 1, as arkworks' loops assume.
    pub(crate) const fn digits(&self) -> &[i8] {
        self.digits.split_at(self.len).0
    }
}

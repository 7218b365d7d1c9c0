//! What the pairings of all families share.

use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{AdditiveGroup, Field};

/// Defines the module of one source group, and its point types under arkworks' names.
macro_rules! source_group {
    ($module:ident, $affine:ident, $projective:ident, $base:ident, a: $a:tt, { $($data:tt)* }) => {
        #[doc = concat!("The source group over [`", stringify!($base), "`].")]
        pub mod $module {
            weierstrass! {
                base: super::$base, scalar: super::Fr, zero_flag: (),
                a: $a, $($data)*
                subgroup_test: $crate::is_member,
            }
        }
        pub use $module::{Affine as $affine, Projective as $projective};
    };
}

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

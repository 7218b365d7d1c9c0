//! Curves of odd prime embedding degree k, which have no twist: BW13 and BW19.

mod field;
pub(super) mod groups;
mod operators;
mod polynomials;

pub(super) use field::Extends;
pub(crate) use field::OddExtension;
pub(super) use polynomials::Trinomial;

/// x + πx + … + π^(len − 1)x, by doubling the length. `frobenius` takes the power of π.
fn orbit_sum<T: Copy>(
    x: &T,
    len: usize,
    frobenius: impl Fn(&T, usize) -> T,
    add: impl Fn(&T, &T) -> T,
) -> T {
    (0..len.ilog2()).rev().fold(*x, |sum, bit| {
        let doubled = add(&sum, &frobenius(&sum, len >> (bit + 1)));
        if len >> bit & 1 == 1 { add(&frobenius(&doubled, 1), x) } else { doubled }
    })
}

//! Field arithmetic on one, two, four or eight elements at a time.
//!
//! Algorithms are written once against [`Arithmetic`], and [`on_best_kernels`] runs them on the
//! fastest implementation that the processor has. An implementation takes its modulus and its tower
//! as values, so all curves of one size share its code. [`HasKernels`] is the door from arkworks.

mod arithmetic;
pub(crate) mod chain;
mod cyclotomic;
mod digits;
mod doubles;
mod factor;
pub(crate) mod gcd;
mod kernels;
mod lanes;
mod plain;
mod serial;
mod sextic;
mod sqrt;
#[cfg(test)]
pub(crate) mod tests;
mod tower;

pub(crate) use crate::arch::{MAX_WIDTH, Mask, has_lane};
pub(crate) use arithmetic::Arithmetic;
pub(crate) use cyclotomic::Cyclotomic;
pub(crate) use kernels::{
    FieldKind, HasKernels, Limbs, Plain, Stored, Tuned, on_best_kernels, write_limbs,
};
pub(crate) use plain::{Arkworks, is_reduced};
pub(crate) use sextic::Sextic;
pub(crate) use sqrt::{PrimeTables, SquareRoots};

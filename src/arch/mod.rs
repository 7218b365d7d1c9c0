//! All that differs between processors, and all of the crate's `unsafe`. It knows no arkworks.
//!
//! A processor offers a [`Multiplier`] of 64-bit limbs, and may offer [`Lanes`] of shorter digits.

mod backend;
mod lanes;
mod modulus;
pub(crate) mod portable;
// The assembly takes pointers in 64-bit registers, which the x32 ABI does not fill.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"))]
#[allow(unsafe_code)]
mod x86_64;

pub(crate) use backend::Backend;
pub(crate) use lanes::{Lanes, MAX_DIGITS, MAX_WIDTH, Mask, has_lane, unroll};
pub(crate) use modulus::Modulus;

#[cfg(not(all(
    target_arch = "x86_64",
    target_feature = "sse2",
    target_pointer_width = "64"
)))]
use portable as native;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"))]
use x86_64 as native;

pub(crate) use native::{DigitLanes, Multiplier, digit_lanes, prefetch};

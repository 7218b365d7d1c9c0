//! All that differs between processors, and all of the crate's `unsafe`. It knows no arkworks.
//!
//! A processor offers a [`Multiplier`] of 64-bit limbs. It may also offer [`Lanes`] of shorter
//! digits, and lanes of [`Doubles`]. docs/back-ends.md says which runs where.

mod backend;
mod doubles;
mod lanes;
mod modulus;
pub(crate) mod portable;
mod vectors;

// The assembly takes pointers in 64-bit registers, which the ABIs with short pointers do not fill.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"))]
#[allow(unsafe_code)]
#[path = "x86_64/mod.rs"]
pub(crate) mod native;
#[cfg(all(target_arch = "aarch64", target_pointer_width = "64"))]
#[allow(unsafe_code)]
#[path = "aarch64.rs"]
pub(crate) mod native;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "wasm32.rs"]
pub(crate) mod native;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"),
    all(target_arch = "aarch64", target_pointer_width = "64"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
pub(crate) use portable as native;

pub(crate) use backend::Backend;
pub(crate) use doubles::{Column, Doubles, power};
pub(crate) use lanes::Lanes;
pub(crate) use modulus::Modulus;
pub(crate) use native::{DigitLanes, Multiplier, digit_lanes};
pub(crate) use vectors::{MAX_DIGITS, MAX_WIDTH, Mask, Vectors, has_lane, unroll};

/// Starts to bring `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    const CACHE_LINE: usize = 64;
    let start = core::ptr::from_ref(value).cast::<u8>();
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
        native::prefetch_line(start.wrapping_add(line * CACHE_LINE));
    }
    native::prefetch_line(start.wrapping_add(size_of::<T>().saturating_sub(1)));
}

//! Field arithmetic on one or eight elements at a time. All of the crate's `unsafe` is in here.
//!
//! Algorithms are written once against [`Arithmetic`], and [`on_best_kernels`] runs them on the
//! fastest implementation that the processor has. Every implementation keeps its values fully
//! reduced, in the Montgomery form of arkworks, so they all compute the same bits.

// The assembly takes pointers in 64-bit registers, which the x32 ABI does not fill.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"))]
#[allow(unsafe_code)]
#[path = "x86_64/mod.rs"]
mod cpu;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64")))]
#[path = "other_cpu.rs"]
mod cpu;

pub(crate) mod chain;
mod cyclotomic;
mod factor;
pub(crate) mod gcd;
mod kernels;
mod plain;
mod scalar;
mod sqrt;
#[cfg(test)]
mod tests;
mod tower;

use ark_ff::{AdditiveGroup, Field};
use core::hash::Hasher;
pub(crate) use cpu::prefetch;
pub(crate) use cyclotomic::Cyclotomic;
pub(crate) use kernels::{Kernels, Plain, Speed, Tuned, TunedField, on_best_kernels};
pub(crate) use sqrt::{PrimeTables, SquareRoots};

/// One bit for each lane, the first lane lowest.
pub(crate) type Mask = u8;

/// The operations of a field, applied to `WIDTH` elements side by side.
pub(crate) trait Arithmetic: Sized {
    /// The field as arkworks knows it.
    type Field: Field;
    /// `WIDTH` elements.
    type Lanes: Copy;
    /// A constant, prepared for [`Self::add_scaled`].
    type Factor;

    /// The number of lanes: 1 or 8.
    const WIDTH: usize;
    /// About how long `mul` takes, for the planner. It never affects soundness.
    const MUL_NS: f64;

    /// Takes one element from each of the first `WIDTH` items. Spare lanes repeat the last item.
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Field + Copy) -> Self::Lanes;
    /// Writes one lane into each of the first `WIDTH` items.
    fn store<T>(
        &self,
        lanes: &Self::Lanes,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut Self::Field + Copy,
    );

    /// a + b.
    fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    /// a − b.
    fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    /// a · b.
    fn mul(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes;
    /// a².
    fn square(&self, a: &Self::Lanes) -> Self::Lanes;
    /// 1/a, or `None` if any lane is zero.
    fn invert(&self, a: &Self::Lanes) -> Option<Self::Lanes>;
    /// The lanes that are zero.
    fn zeros(&self, a: &Self::Lanes) -> Mask;
    /// `set` in the lanes of `mask`, and `unset` in the others.
    fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes;

    /// Prepares a constant, so that multiplying by a small or sparse one costs only additions.
    fn factor(&self, constant: &Self::Field) -> Self::Factor;
    /// sum += a · factor.
    fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, factor: &Self::Factor);

    /// `value` in every lane.
    #[inline]
    fn splat(&self, value: &Self::Field) -> Self::Lanes {
        self.load(core::slice::from_ref(value), |value| value)
    }
    /// 2a.
    #[inline]
    fn double(&self, a: &Self::Lanes) -> Self::Lanes {
        self.add(a, a)
    }
    /// −a.
    #[inline]
    fn neg(&self, a: &Self::Lanes) -> Self::Lanes {
        self.sub(&self.splat(&Self::Field::ZERO), a)
    }
    /// The lanes in which a = b.
    #[inline]
    fn equal(&self, a: &Self::Lanes, b: &Self::Lanes) -> Mask {
        self.zeros(&self.sub(a, b))
    }
}

/// Whether `mask` holds `lane`.
#[inline]
pub(crate) fn has_lane(mask: Mask, lane: usize) -> bool {
    (mask >> lane) & 1 == 1
}

/// The mask of up to eight flags. Spare lanes repeat the last flag, as in [`Arithmetic::load`].
#[inline]
pub(crate) fn mask_of<A: Arithmetic>(flags: &[bool]) -> Mask {
    (0..A::WIDTH).fold(0, |mask, lane| mask | Mask::from(flags[lane.min(flags.len() - 1)]) << lane)
}

/// One word of an element, as `Hash` hands it over, so equal elements give equal words. `==` on
/// arkworks fields calls `memcmp`, which is too slow to run on every sum.
#[inline(always)]
pub(crate) fn fingerprint<F: Field>(element: &F) -> u64 {
    struct LastWord(u64);
    impl Hasher for LastWord {
        #[inline(always)]
        fn write(&mut self, bytes: &[u8]) {
            self.0 = bytes.first_chunk().map_or(self.0, |word| u64::from_le_bytes(*word));
        }
        fn finish(&self) -> u64 {
            self.0
        }
    }
    let mut word = LastWord(0);
    element.hash(&mut word);
    word.finish()
}

//! The door between the fields of arkworks and the implementations of [`Arithmetic`].

use super::Arithmetic;
use super::digits::{Constants, Digits};
use super::plain::Arkworks;
use super::serial::{Prime, Serial};
use super::tower::{Cubic, Quadratic};
use crate::arch::{self, DigitLanes, Lanes, MAX_DIGITS};
use alloc::vec::Vec;
use ark_ff::{
    BigInt, CubicExtConfig, CubicExtField, Field, Fp, MontBackend, MontConfig, PrimeField,
    QuadExtConfig, QuadExtField,
};

/// This crate's kernels: for Montgomery prime fields of 4 to 13 limbs, and towers over them.
pub(crate) struct Tuned;
/// The arithmetic of arkworks, for fields whose limbs are out of reach.
pub(crate) struct Plain;

/// A field that the kernels `K` serve.
pub(crate) trait HasKernels<K = Tuned>: Field {
    /// An element as those kernels store it.
    type Stored: Copy + PartialEq + Send + Sync + 'static;
    /// One lane, on any processor.
    type OnLimbs: Arithmetic<Element = Self::Stored>;
    /// The processor's lanes of digits.
    type OnDigits: Arithmetic<Element = Self::Stored>;

    /// Whether every coefficient is below the modulus, which `Fp::new_unchecked` does not see to.
    fn is_reduced(&self) -> bool;
    fn stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Self;
    /// Appends bytes of one length, which no other reduced element gives.
    fn write(&self, out: &mut Vec<u8>);

    fn on_limbs() -> Self::OnLimbs;
    /// `None` unless this processor has digits that fit the field.
    fn on_digits() -> Option<Self::OnDigits>;
    fn kind() -> FieldKind;

    /// [`Self::on_digits`], if that is faster for `count` elements.
    fn on_digits_for(count: usize) -> Option<Self::OnDigits> {
        if count >= WIDE_FROM.min(Self::OnDigits::WIDTH) { Self::on_digits() } else { None }
    }
}

pub(crate) type Stored<F> = <F as HasKernels>::Stored;

/// Eight lanes cost about as much as this many single operations.
const WIDE_FROM: usize = 3;

/// Evaluates `$body` with `$f` bound to the fastest arithmetic for `$count` elements.
macro_rules! on_best_kernels {
    ($field:ty, $kernels:ty, $count:expr, |$f:ident| $body:expr) => {
        match <$field as $crate::field::HasKernels<$kernels>>::on_digits_for($count) {
            Some(ref $f) => $body,
            None => {
                let $f = &<$field as $crate::field::HasKernels<$kernels>>::on_limbs();
                $body
            }
        }
    };
}
pub(crate) use on_best_kernels;

/// What decides how long an operation of a field takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FieldKind {
    pub(crate) limbs: usize,
    /// Over the prime field.
    pub(crate) degree: usize,
    /// Whether it runs on this crate's kernels.
    pub(crate) tuned: bool,
}

/// Stored elements as a row of limbs, lowest coefficient first.
pub(crate) trait Limbs: Copy {
    /// The limbs of one coefficient.
    const N: usize;
    const ZERO: Self;

    fn flatten(elements: &mut [Self]) -> &mut [u64];
    fn lowest(&self) -> u64;
}

impl<const N: usize> Limbs for [u64; N] {
    const N: usize = N;
    const ZERO: Self = [0; N];

    #[inline(always)]
    fn flatten(elements: &mut [Self]) -> &mut [u64] {
        elements.as_flattened_mut()
    }
    #[inline(always)]
    fn lowest(&self) -> u64 {
        self[0]
    }
}

impl<E: Limbs, const DEGREE: usize> Limbs for [E; DEGREE] {
    const N: usize = E::N;
    const ZERO: Self = [E::ZERO; DEGREE];

    #[inline(always)]
    fn flatten(elements: &mut [Self]) -> &mut [u64] {
        E::flatten(elements.as_flattened_mut())
    }
    #[inline(always)]
    fn lowest(&self) -> u64 {
        self[0].lowest()
    }
}

impl<F: Field> HasKernels<Plain> for F {
    type Stored = F;
    type OnLimbs = Arkworks<F>;
    type OnDigits = Arkworks<F>;

    fn is_reduced(&self) -> bool {
        super::is_reduced(self)
    }
    fn stored(&self) -> F {
        *self
    }
    fn from_stored(stored: F) -> F {
        stored
    }
    fn write(&self, out: &mut Vec<u8>) {
        for coefficient in self.to_base_prime_field_elements() {
            write_limbs(coefficient.into_bigint().as_ref(), out);
        }
    }
    fn on_limbs() -> Arkworks<F> {
        Arkworks::default()
    }
    fn on_digits() -> Option<Arkworks<F>> {
        None
    }
    fn kind() -> FieldKind {
        let (limbs, degree) = (F::characteristic().len(), F::extension_degree() as usize);
        FieldKind { limbs, degree, tuned: false }
    }
}

#[inline]
pub(crate) fn write_limbs(limbs: &[u64], out: &mut Vec<u8>) {
    limbs.iter().for_each(|limb| out.extend_from_slice(&limb.to_le_bytes()));
}

pub(super) fn serial<P: MontConfig<N>, const N: usize>() -> Serial<N> {
    Serial::new(const { &Prime::of::<P>() })
}

pub(super) const fn constants<P: MontConfig<N>, L: Lanes, const N: usize, const D: usize>()
-> Option<&'static Constants<N, D>> {
    const { &Constants::new(&Prime::of::<P>(), L::BITS) }.as_ref()
}

/// `None` if D digits of these lanes leave the prime too little room.
pub(super) fn digits<P: MontConfig<N>, L: Lanes, const N: usize, const D: usize>(
    lanes: L,
) -> Option<Digits<L, N, D>> {
    Some(Digits::new(lanes, constants::<P, L, N, D>()?, serial::<P, N>()))
}

/// Longer fields get too few digits, and so stay on limbs.
const fn digit_count(limbs: usize, bits: u32) -> usize {
    let needed = (64 * limbs).div_ceil(bits as usize);
    if needed < MAX_DIGITS { needed } else { MAX_DIGITS }
}

macro_rules! prime_fields {
    ($kernels:ty, $lanes:ty = $detect:expr; $($limbs:literal)*) => {$(
        impl<P: MontConfig<$limbs>> HasKernels<$kernels> for Fp<MontBackend<P, $limbs>, $limbs> {
            type Stored = [u64; $limbs];
            type OnLimbs = Serial<$limbs>;
            type OnDigits = Digits<$lanes, $limbs, { digit_count($limbs, <$lanes>::BITS) }>;

            #[inline(always)]
            fn is_reduced(&self) -> bool {
                const { &Prime::of::<P>().modulus }.exceeds(&self.0.0)
            }
            #[inline(always)]
            fn stored(&self) -> Self::Stored {
                self.0.0
            }
            #[inline(always)]
            fn from_stored(stored: Self::Stored) -> Self {
                Self::new_unchecked(BigInt(stored))
            }
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                write_limbs(&self.0.0, out);
            }
            fn on_limbs() -> Self::OnLimbs {
                serial::<P, $limbs>()
            }
            fn on_digits() -> Option<Self::OnDigits> {
                digits::<P, _, $limbs, _>($detect?)
            }
            fn kind() -> FieldKind {
                FieldKind { limbs: $limbs, degree: 1, tuned: true }
            }
        }
    )*};
}
prime_fields!(Tuned, DigitLanes = arch::digit_lanes(); 4 5 6 7 8 9 10 11 12 13);

macro_rules! extension_fields {
    ($kernels:ty) => {
        extension_fields!($kernels;
            QuadExtField of QuadExtConfig by Quadratic, 2: c0 c1;
            CubicExtField of CubicExtConfig by Cubic, 3: c0 c1 c2;
        );
    };
    ($kernels:ty; $($field:ident of $config:ident by $arithmetic:ident, $degree:literal: $($c:ident)*;)*) => {$(
        impl<P: $config<BaseField: HasKernels<$kernels>>> HasKernels<$kernels> for $field<P> {
            type Stored = [<P::BaseField as HasKernels<$kernels>>::Stored; $degree];
            type OnLimbs = $arithmetic<<P::BaseField as HasKernels<$kernels>>::OnLimbs>;
            type OnDigits = $arithmetic<<P::BaseField as HasKernels<$kernels>>::OnDigits>;

            #[inline(always)]
            fn is_reduced(&self) -> bool {
                true $(&& self.$c.is_reduced())*
            }
            #[inline(always)]
            fn stored(&self) -> Self::Stored {
                [$(self.$c.stored()),*]
            }
            #[inline(always)]
            fn from_stored([$($c),*]: Self::Stored) -> Self {
                Self::new($(P::BaseField::from_stored($c)),*)
            }
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$c.write(out);)*
            }
            fn on_limbs() -> Self::OnLimbs {
                $arithmetic::new(P::BaseField::on_limbs(), &P::NONRESIDUE.stored())
            }
            fn on_digits() -> Option<Self::OnDigits> {
                Some($arithmetic::new(P::BaseField::on_digits()?, &P::NONRESIDUE.stored()))
            }
            fn kind() -> FieldKind {
                let base = P::BaseField::kind();
                FieldKind { degree: $degree * base.degree, ..base }
            }
        }
    )*};
}
extension_fields!(Tuned);

/// The digits of other processors, so that any machine tests them.
#[cfg(any(test, fuzzing))]
mod foreign {
    use super::*;
    use crate::arch::portable::{EmulatedIfma, Narrow};

    prime_fields!(EmulatedIfma, EmulatedIfma = Some(EmulatedIfma::default()); 4 5 6 7 8 9 10 11 12 13);
    prime_fields!(Narrow, Narrow = Some(Narrow::default()); 4 5 6 7 8 9 10 11 12 13);
    extension_fields!(EmulatedIfma);
    extension_fields!(Narrow);
}

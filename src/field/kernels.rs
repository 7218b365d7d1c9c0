//! The door between the fields of arkworks and the implementations of [`Arithmetic`].

use super::Arithmetic;
use super::digits::{Constants, Digits};
use super::doubles;
use super::lanes::OnLanes;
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
    /// The processor's lanes of doubles.
    type OnDoubles: Arithmetic<Element = Self::Stored>;

    /// Whether every coefficient is below the modulus, which `Fp::new_unchecked` does not see to.
    fn is_reduced(&self) -> bool;
    fn stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Self;
    /// Appends bytes of one length, which no other reduced element gives.
    fn write(&self, out: &mut Vec<u8>);

    fn on_limbs() -> Self::OnLimbs;
    /// `None` unless this processor has digits that fit the field.
    fn on_digits() -> Option<Self::OnDigits>;
    /// `None` unless this processor has doubles that fit the field.
    fn on_doubles() -> Option<Self::OnDoubles>;
    fn kind() -> FieldKind;

    /// [`Self::on_digits`], if that is faster for `count` elements.
    fn on_digits_for(count: usize) -> Option<Self::OnDigits> {
        if count >= WIDE_FROM.min(Self::OnDigits::WIDTH) { Self::on_digits() } else { None }
    }
    /// [`Self::on_doubles`], if that is faster for `count` elements than limbs or digits.
    fn on_doubles_for(count: usize) -> Option<Self::OnDoubles> {
        let width = Self::OnDoubles::WIDTH;
        let outdone = || Self::OnDigits::WIDTH > width && arch::digit_lanes().is_some();
        if count >= WIDE_FROM.min(width) && !outdone() { Self::on_doubles() } else { None }
    }
}

pub(crate) type Stored<F> = <F as HasKernels>::Stored;

/// Four lanes of doubles, or eight of digits, cost less than this many single operations.
const WIDE_FROM: usize = 3;

/// Evaluates `$body` with `$f` bound to the fastest arithmetic for `$count` elements.
macro_rules! on_best_kernels {
    ($field:ty, $kernels:ty, $count:expr, |$f:ident| $body:expr) => {
        if let Some(ref $f) =
            <$field as $crate::field::HasKernels<$kernels>>::on_doubles_for($count)
        {
            $body
        } else if let Some(ref $f) =
            <$field as $crate::field::HasKernels<$kernels>>::on_digits_for($count)
        {
            $body
        } else {
            let $f = &<$field as $crate::field::HasKernels<$kernels>>::on_limbs();
            $body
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
    /// Whether doubles can serve its prime, with FMA and without.
    pub(crate) fits_fma: bool,
    pub(crate) fits_simd128: bool,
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
    type OnDoubles = Arkworks<F>;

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
    fn on_doubles() -> Option<Arkworks<F>> {
        None
    }
    fn kind() -> FieldKind {
        let (limbs, degree) = (F::characteristic().len(), F::extension_degree() as usize);
        FieldKind { limbs, degree, tuned: false, fits_fma: false, fits_simd128: false }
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

/// Longer fields get too few digits, and so stay on limbs.
const fn digit_count(limbs: usize, bits: u32) -> usize {
    let needed = (64 * limbs).div_ceil(bits as usize);
    if needed < MAX_DIGITS { needed } else { MAX_DIGITS }
}

/// The type `$name` and the function `$get` of [`HasKernels`], for a prime `P` of so many limbs.
/// Where there are no such lanes the type is that of the limbs, which adds no code.
macro_rules! lanes {
    ($name:ident, $get:ident, $limbs:tt, [digits: $lanes:ty = $detect:expr]) => {
        type $name = OnLanes<Digits<$lanes, $limbs, { digit_count($limbs, <$lanes>::BITS) }>, $limbs>;

        fn $get() -> Option<Self::$name> {
            let kernel = Digits { lanes: $detect?, constants: constants::<P, $lanes, $limbs, _>()? };
            Some(OnLanes::new(kernel, serial::<P, $limbs>()))
        }
    };
    // The sizes of `doubles::fits`.
    ($name:ident, $get:ident, 4, [doubles: $($lanes:tt)*]) => { lanes!(@ $name, $get, 4, $($lanes)*); };
    ($name:ident, $get:ident, 6, [doubles: $($lanes:tt)*]) => { lanes!(@ $name, $get, 6, $($lanes)*); };
    (@ $name:ident, $get:ident, $limbs:tt, $lanes:ty = $detect:expr) => {
        type $name = OnLanes<
            doubles::SignedDigits<$lanes, $limbs, { doubles::digit_count($limbs, <$lanes as arch::Doubles>::FUSED) }>,
            $limbs,
        >;

        fn $get() -> Option<Self::$name> {
            const FUSED: bool = <$lanes as arch::Doubles>::FUSED;
            const D: usize = doubles::digit_count($limbs, FUSED);
            const B: i32 = doubles::digit_bits($limbs, FUSED);
            let constants = const {
                &doubles::in_every_lane!($lanes, D, doubles::Constants::<f64, D>::new(&P::MODULUS.0, P::INV, B))
            };
            let serial = serial::<P, $limbs>();
            let (lanes, modulus) = ($detect?, &serial.prime.modulus);
            let kernel = doubles::SignedDigits { lanes, constants: constants.as_ref()?, modulus };
            Some(OnLanes::new(kernel, serial))
        }
    };
    ($name:ident, $get:ident, $limbs:tt, $none:tt) => {
        type $name = Serial<$limbs>;

        fn $get() -> Option<Self::$name> {
            None
        }
    };
}

macro_rules! prime_fields {
    ($kernels:ty, $digits:tt, $doubles:tt) => {
        prime_fields!($kernels, $digits, $doubles; 4 5 6 7 8 9 10 11 12 13);
    };
    ($kernels:ty, $digits:tt, $doubles:tt; $($limbs:tt)*) => {$(
        impl<P: MontConfig<$limbs>> HasKernels<$kernels> for Fp<MontBackend<P, $limbs>, $limbs> {
            type Stored = [u64; $limbs];
            type OnLimbs = Serial<$limbs>;

            lanes!(OnDigits, on_digits, $limbs, $digits);
            lanes!(OnDoubles, on_doubles, $limbs, $doubles);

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
            fn kind() -> FieldKind {
                let fits = |fused| doubles::fits(&P::MODULUS.0, fused);
                let (fits_fma, fits_simd128) = (fits(true), fits(false));
                FieldKind { limbs: $limbs, degree: 1, tuned: true, fits_fma, fits_simd128 }
            }
        }
    )*};
}

#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
prime_fields!(
    Tuned,
    [digits: DigitLanes = arch::digit_lanes()],
    [doubles: arch::native::DoubleLanes = arch::native::double_lanes()]
);
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2", target_pointer_width = "64"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
prime_fields!(Tuned, [digits: DigitLanes = arch::digit_lanes()], []);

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
            type OnDoubles = $arithmetic<<P::BaseField as HasKernels<$kernels>>::OnDoubles>;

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
            fn on_doubles() -> Option<Self::OnDoubles> {
                Some($arithmetic::new(P::BaseField::on_doubles()?, &P::NONRESIDUE.stored()))
            }
            fn kind() -> FieldKind {
                let base = P::BaseField::kind();
                FieldKind { degree: $degree * base.degree, ..base }
            }
        }
    )*};
}
extension_fields!(Tuned);

/// The lanes of other processors, so that any machine tests the widths 1, 2, 4 and 8.
#[cfg(any(test, fuzzing))]
mod foreign {
    use super::*;
    use crate::arch::portable::{EmulatedFma, EmulatedIfma, EmulatedSimd128, Narrow};

    macro_rules! emulated {
        ($($kernels:ident: $digits:tt, $doubles:tt;)*) => {$(
            prime_fields!($kernels, $digits, $doubles);
            extension_fields!($kernels);
        )*};
    }

    emulated! {
        Narrow: [digits: Narrow = Some(Narrow::default())], [];
        EmulatedSimd128: [], [doubles: EmulatedSimd128 = Some(EmulatedSimd128::default())];
        EmulatedFma: [], [doubles: EmulatedFma = Some(EmulatedFma::default())];
        EmulatedIfma: [digits: EmulatedIfma = Some(EmulatedIfma::default())], [];
    }
}

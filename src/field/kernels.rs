//! Which implementations of [`Arithmetic`] serve which field.

use super::Arithmetic;
use super::cpu;
use super::plain::Arkworks;
use super::scalar::Scalar;
use super::tower::{Cubic, Quadratic};
use ark_ff::{
    CubicExtConfig, CubicExtField, Field, Fp, MontBackend, MontConfig, QuadExtConfig, QuadExtField,
};

/// Eight lanes cost about as much as this many single operations.
const WIDE_FROM: usize = 3;

/// A pair of implementations of the field `F`.
pub(crate) trait Kernels<F: Field>: 'static {
    /// One lane, on any processor.
    type Narrow: Arithmetic<Field = F>;
    /// Eight lanes.
    type Wide: Arithmetic<Field = F>;

    /// The narrow implementation.
    fn narrow() -> Self::Narrow;
    /// The wide implementation, if this processor can run it.
    fn wide() -> Option<Self::Wide>;

    /// The wide implementation, if it is the faster one for `count` elements.
    fn wide_for(count: usize) -> Option<Self::Wide> {
        if count >= WIDE_FROM { Self::wide() } else { None }
    }
}

/// Evaluates `$body` with `$f` bound to the fastest arithmetic for `$count` elements.
macro_rules! on_best_kernels {
    ($kernels:ty $(as $field:path)?, $count:expr, |$f:ident| $body:expr) => {
 match <$kernels $(as $field)?>::wide_for($count) {
            Some(ref $f) => $body,
            None => {
                let $f = &<$kernels $(as $field)?>::narrow();
                $body
            }
        }
    };
}
pub(crate) use on_best_kernels;

/// The arithmetic of arkworks, for fields whose limbs are out of reach.
pub(crate) struct Plain;

impl<F: Field> Kernels<F> for Plain {
    type Narrow = Arkworks<F>;
    type Wide = Arkworks<F>;

    fn narrow() -> Self::Narrow {
        Arkworks::new()
    }
    fn wide() -> Option<Self::Wide> {
        None
    }
}

/// This crate's kernels.
pub(crate) struct Tuned;

impl<F: TunedField> Kernels<F> for Tuned {
    type Narrow = F::Narrow;
    type Wide = F::Wide;

    fn narrow() -> Self::Narrow {
        F::narrow()
    }
    fn wide() -> Option<Self::Wide> {
        F::wide()
    }
}

/// A Montgomery prime field of 4 to 13 limbs, or a tower of quadratic and cubic extensions of one.
pub(crate) trait TunedField: Field {
    /// See [`Kernels::Narrow`].
    type Narrow: Arithmetic<Field = Self>;
    /// See [`Kernels::Wide`].
    type Wide: Arithmetic<Field = Self>;
    /// See [`Kernels::narrow`].
    fn narrow() -> Self::Narrow;
    /// See [`Kernels::wide`].
    fn wide() -> Option<Self::Wide>;
}

macro_rules! prime_fields {
    ($($limbs:literal)*) => {$(
        impl<P: MontConfig<$limbs>> TunedField for Fp<MontBackend<P, $limbs>, $limbs> {
            type Narrow = Scalar<P, $limbs>;
            type Wide = cpu::Wide<P, $limbs, { usize::div_ceil(64 * $limbs, 52) }>;

            fn narrow() -> Self::Narrow {
                Scalar::new(cpu::Adx::detect())
            }
            fn wide() -> Option<Self::Wide> {
                Self::Wide::detect()
            }
        }
    )*};
}
prime_fields!(4 5 6 7 8 9 10 11 12 13);

macro_rules! extension_fields {
    ($($field:ident of $config:ident by $arithmetic:ident),*) => {$(
        impl<P: $config<BaseField: TunedField>> TunedField for $field<P> {
            type Narrow = $arithmetic<<P::BaseField as TunedField>::Narrow, P>;
            type Wide = $arithmetic<<P::BaseField as TunedField>::Wide, P>;

            fn narrow() -> Self::Narrow {
                $arithmetic::new(P::BaseField::narrow())
            }
            fn wide() -> Option<Self::Wide> {
                P::BaseField::wide().map($arithmetic::new)
            }
        }
    )*};
}
extension_fields!(QuadExtField of QuadExtConfig by Quadratic, CubicExtField of CubicExtConfig by Cubic);

/// Nanoseconds that one multiplication takes on this processor, for the planner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed {
    /// One element alone.
    pub(crate) single: f64,
    /// Eight elements together.
    pub(crate) eight: f64,
}

impl Speed {
    pub(crate) fn of<F: Field, K: Kernels<F>>() -> Self {
        let single = K::Narrow::MUL_NS;
        let wide = K::Wide::WIDTH > 1 && cpu::has_wide_lanes();
        Self { single, eight: if wide { K::Wide::MUL_NS } else { 8.0 * single } }
    }

    /// Work that takes `ns` for each element, however many there are.
    pub(crate) fn on_one_lane(ns: f64) -> Self {
        Self { single: ns, eight: 8.0 * ns }
    }

    /// The speed of doing both.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { single: self.single + other.single, eight: self.eight + other.eight }
    }

    /// The speed of `count` such operations in a row.
    pub(crate) fn times(self, count: f64) -> Self {
        Self { single: self.single * count, eight: self.eight * count }
    }

    /// Nanoseconds for `count` elements.
    pub(crate) fn for_count(self, count: usize) -> f64 {
        (self.single * count as f64).min(self.eight * count.div_ceil(8) as f64)
    }
}

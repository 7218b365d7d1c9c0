//! [`Points`] and [`Decode`] for containers, and for values that hold no element.

use super::{Decode, Decoder, LoadError, Points, Visitor};
use crate::batch::Internal;
use crate::error::Reason;
use crate::field::is_reduced;
use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::{boxed::Box, string::String, vec::Vec};
use ark_ff::{CubicExtConfig, CubicExtField, Fp, FpConfig, QuadExtConfig, QuadExtField};
use core::fmt::Debug;
use core::marker::PhantomData;

macro_rules! without_elements {
    ($([$($generics:tt)*] $type:ty),* $(,)?) => {$(
        impl<$($generics)*> Points for $type {
            fn visit<'a>(&'a self, _: &mut impl Visitor<'a>) {}
            fn visit_slice<'a>(_: &'a [Self], _: &mut impl Visitor<'a>, _: Internal) {}
        }
        impl<$($generics)*> Decode for $type {
            fn has_only_decoded_elements(_: Internal) -> bool {
                true
            }
        }
    )*};
}

without_elements!(
    [] (), [] bool, [] u8, [] u16, [] u32, [] u64, [] usize, [] i8, [] i16, [] i32, [] i64, [] String,
    [T: Send + Sync] PhantomData<T>,
);

/// `Fp::new_unchecked` takes limbs that are not below the modulus, and arithmetic on those is wrong.
macro_rules! scalars {
    ($([$($generics:tt)*] $type:ty),* $(,)?) => {$(
        impl<$($generics)*> Points for $type {
            fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
                visitor.condition(|| is_reduced(self).then_some(()).ok_or(Reason::OutOfRange.into()));
            }
        }
        impl<$($generics)*> Decode for $type {
            fn has_only_decoded_elements(_: Internal) -> bool {
                true
            }
        }
    )*};
}

scalars!(
    [P: FpConfig<N>, const N: usize] Fp<P, N>,
    [P: QuadExtConfig] QuadExtField<P>,
    [P: CubicExtConfig] CubicExtField<P>,
);

impl<T: Points> Points for [T] {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        T::visit_slice(self, visitor, Internal);
    }
}

/// Types that stand for what they hold.
macro_rules! transparent {
    ($([$($generics:tt)*] $type:ty => $inner:ty),* $(,)?) => {$(
        impl<$($generics)*> Points for $type {
            fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
                <$inner>::visit(self, visitor);
            }
        }
    )*};
}

transparent!(
    [T: Points + ?Sized] &T => T,
    [T: Points + ?Sized] Box<T> => T,
    [T: Points] Vec<T> => [T],
    [T: Points, const N: usize] [T; N] => [T],
    [T: Points + Clone] Cow<'_, [T]> => [T],
);

impl<T: Decode> Decode for Vec<T> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        let len = decoder.length()?;
        T::decode_many(decoder, len, Internal)
    }
    fn has_only_decoded_elements(_: Internal) -> bool {
        T::has_only_decoded_elements(Internal)
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        T::decode_many(decoder, N, Internal)?.try_into().map_err(|_| Reason::Truncated.into())
    }
    fn has_only_decoded_elements(_: Internal) -> bool {
        T::has_only_decoded_elements(Internal)
    }
}

impl<T: Points> Points for Option<T> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        self.iter().for_each(|value| value.visit(visitor));
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        bool::decode(decoder)?.then(|| decoder.nested(T::decode)).transpose()
    }
    fn has_only_decoded_elements(_: Internal) -> bool {
        T::has_only_decoded_elements(Internal)
    }
}

impl<K: Points + Debug, V: Points> Points for BTreeMap<K, V> {
    fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        for (key, value) in self {
            visitor.item(key, key);
            visitor.item(key, value);
        }
    }
}

impl<K: Decode + Debug + Ord, V: Decode> Decode for BTreeMap<K, V> {
    /// As in arkworks, a repeated key keeps its last value. The replaced one is checked too.
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
        let (len, mut map) = (decoder.length()?, Self::new());
        decoder.repeat(len, |decoder, _| {
            let key = K::decode(decoder)?;
            let value = V::decode(decoder).map_err(|error| error.at(&key))?;
            if let Some((old_key, old_value)) = map.remove_entry(&key) {
                decoder
                    .validate_now(&old_key)
                    .and(decoder.validate_now(&old_value))
                    .map_err(|error| error.at(&key))?;
            }
            map.insert(key, value);
            Ok(())
        })?;
        Ok(map)
    }
}

macro_rules! tuples {
    ($(($($index:tt $type:ident),*))*) => {$(
        impl<$($type: Points),*> Points for ($($type,)*) {
            fn visit<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
                $(visitor.field(stringify!($index), &self.$index);)*
            }
        }
        impl<$($type: Decode),*> Decode for ($($type,)*) {
            fn decode(decoder: &mut Decoder<'_>) -> Result<Self, LoadError> {
                Ok(($(decoder.field(stringify!($index))?,)*))
            }
            fn has_only_decoded_elements(_: Internal) -> bool {
                true $(&& $type::has_only_decoded_elements(Internal))*
            }
        }
    )*};
}

tuples!((0 A) (0 A, 1 B) (0 A, 1 B, 2 C) (0 A, 1 B, 2 C, 3 D) (0 A, 1 B, 2 C, 3 D, 4 E));

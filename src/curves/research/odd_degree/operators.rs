//! The many forms of each operator that arkworks asks of a field.

/// Each form of one operator, from its assignment by reference.
macro_rules! operator {
    ($field:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, $apply:expr) => {
        impl core::ops::$assign<&Self> for $field {
            #[inline(never)]
            fn $assign_method(&mut self, other: &Self) {
                let apply: fn(&mut Self, &Self) = $apply;
                apply(self, other);
            }
        }
        impl core::ops::$assign<&mut Self> for $field {
            #[inline]
            fn $assign_method(&mut self, other: &mut Self) {
                core::ops::$assign::$assign_method(self, &*other);
            }
        }
        impl core::ops::$assign for $field {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                core::ops::$assign::$assign_method(self, &other);
            }
        }
        operator!(@by_value $field, $op $method, $assign $assign_method, Self, &Self, &mut Self);
    };
    (@by_value $field:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, $($other:ty),*) => {$(
        impl core::ops::$op<$other> for $field {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: $other) -> Self {
                core::ops::$assign::$assign_method(&mut self, other);
                self
            }
        }
    )*};
}

/// The conversions from integers, and the sums and products of iterators.
macro_rules! conversions {
    ($field:ident, from: $($integer:ty)*; iterators: $($item:ty),*) => {
        $(impl From<$integer> for $field {
            #[inline]
            fn from(value: $integer) -> Self {
                Self::constant(value.into())
            }
        })*
        $(#[allow(clippy::extra_unused_lifetimes, reason = "one of the items is a reference")]
        const _: () = {
            impl<'a> core::iter::Sum<$item> for $field {
                fn sum<I: Iterator<Item = $item>>(terms: I) -> Self {
                    terms.fold(Self::ZERO, |sum, term| sum + term)
                }
            }
            impl<'a> core::iter::Product<$item> for $field {
                fn product<I: Iterator<Item = $item>>(factors: I) -> Self {
                    factors.fold(Self::ONE, |product, factor| product * factor)
                }
            }
        };)*
    };
}

//! GT of a curve whose pairing arkworks has no model of, and so no `PairingOutput` for.

use ark_ff::{CubicExtConfig, CubicExtField, QuadExtConfig, QuadExtField};

/// Defines `Gt` in `$field`, whose order is the modulus of `scalar`. `inverse` need only be right in
/// the cyclotomic subgroup. In a field of odd degree it must be the product of the other
/// conjugates, because it also tests the norm.
macro_rules! target_group {
    ($field:ident, scalar: $scalar:ty, inverse: $inverse:expr, profile: $profile:expr $(,)?) => {
        #[doc = concat!("A value of [`", stringify!($field), "`] that is meant to lie in GT.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ark_serialize::CanonicalSerialize)]
        pub struct Gt(pub $field);

        const _: () = {
            use alloc::{borrow::Cow, vec::Vec};
            use ark_serialize::{
                CanonicalDeserialize, Compress, Read, SerializationError, Valid, Validate,
            };
            use $crate::group::{Summand, describe, product::Multiplicative};

            impl $crate::Element for Gt {}

            impl $crate::Checkable for Gt {}

            impl $crate::batch::HasProfile for Gt {
                fn profile() -> $crate::Profile<Self> {
                    $profile
                }
            }

    $crate::decode::stored_as!([] Gt, Self, Cow::Borrowed);

            impl Summand for Gt {
                const IS_POINT: bool = false;

                fn identity() -> Self {
                    Self(ark_ff::Field::ONE)
                }
                fn is_identity(&self) -> bool {
                    ark_ff::One::is_one(&self.0)
                }
                fn describe_group(out: &mut Vec<u8>) {
                    describe::<$field, $scalar>(b'T', &[], out);
                }
            }

            impl Multiplicative<$field> for Gt {
                fn value(&self) -> &$field {
                    &self.0
                }
                fn from_value(value: $field) -> Self {
                    Self(value)
                }
                fn inverted(&self) -> Self {
                    let inverse: fn(&$field) -> $field = $inverse;
                    Self(inverse(&self.0))
                }
            }

            impl Valid for Gt {
                fn check(&self) -> Result<(), SerializationError> {
                    $crate::is_member(self).then_some(()).ok_or(SerializationError::InvalidData)
                }
            }

            impl CanonicalDeserialize for Gt {
                fn deserialize_with_mode<R: Read>(
                    reader: R,
                    compress: Compress,
                    validate: Validate,
                ) -> Result<Self, SerializationError> {
                    let value = Self($field::deserialize_with_mode(reader, compress, validate)?);
                    if validate == Validate::Yes {
                        value.check().map(|()| value)
                    } else {
                        Ok(value)
                    }
                }
            }
        };
    };
}

/// The image of `g` under w ↦ −w, in a tower that ends in s² = ξ, w³ = s.
pub(crate) fn conjugate<C, Q>(g: &CubicExtField<C>) -> CubicExtField<C>
where
    C: CubicExtConfig<BaseField = QuadExtField<Q>>,
    Q: QuadExtConfig,
{
    let bar = |x: QuadExtField<Q>| QuadExtField::new(x.c0, -x.c1);
    CubicExtField::new(bar(g.c0), -bar(g.c1), bar(g.c2))
}

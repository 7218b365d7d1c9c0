//! The macro for users' structs.

/// Implements [`Points`](crate::Points) and [`Decode`](crate::Decode) for a struct that derives
/// `CanonicalDeserialize`.
///
/// List its fields in the order of their declaration, which is that of the bytes. Generic
/// parameters and their bounds go in square brackets.
///
/// ```
/// use ark_serialize::CanonicalDeserialize;
/// use batch_subgroup::{BatchPairing, impl_decode};
///
/// #[derive(Debug, CanonicalDeserialize)]
/// struct Srs<E: BatchPairing> {
///     degree: u64,
///     powers: Vec<E::G1Affine>,
///     h: E::G2Affine,
/// }
/// impl_decode!([E: BatchPairing] Srs<E> { degree, powers, h });
///
/// let srs = batch_subgroup::deserialize_compressed::<Srs<ark_bls12_381::Bls12_381>>(&[0; 16][..]);
/// assert_eq!(srs.unwrap_err().to_string(), "h: the input ends too soon");
/// ```
///
/// A forgotten field does not compile. This does:
///
/// ```
/// # use ark_bls12_381::G1Affine;
/// #[derive(ark_serialize::CanonicalDeserialize)]
/// struct Pair { a: G1Affine, b: G1Affine }
/// batch_subgroup::impl_decode!(Pair { a, b });
/// ```
///
/// But not this:
///
/// ```compile_fail
/// # use ark_bls12_381::G1Affine;
/// # #[derive(ark_serialize::CanonicalDeserialize)]
/// # struct Pair { a: G1Affine, b: G1Affine }
/// batch_subgroup::impl_decode!(Pair { a });
/// ```
#[macro_export]
macro_rules! impl_decode {
    ([$($generics:tt)*] $type:ty { $($field:ident),* $(,)? }) => {
        impl<$($generics)*> $crate::Points for $type {
            fn visit<'visit>(&'visit self, visitor: &mut impl $crate::Visitor<'visit>) {
                $(visitor.field(::core::stringify!($field), &self.$field);)*
            }
        }

        impl<$($generics)*> $crate::Decode for $type {
            fn decode(decoder: &mut $crate::Decoder<'_>) -> ::core::result::Result<Self, $crate::LoadError> {
                ::core::result::Result::Ok(Self { $($field: decoder.field(::core::stringify!($field))?),* })
            }
        }
    };
    ($type:ty { $($field:ident),* $(,)? }) => {
        $crate::impl_decode!([] $type { $($field),* });
    };
}

//! Extensions of odd prime degree as fields of arkworks, which has only degrees 2 and 3.

/// Defines Fq\[w\]/(w^degree − alpha − beta·w) over the `Fq` in scope. Its order and its bytes
/// follow the extension fields of arkworks.
macro_rules! odd_extension {
    ($(#[$doc:meta])* $field:ident, degree: $k:literal, alpha: $alpha:tt, beta: $beta:tt $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $field([Fq; $k]);

        const _: () = {
            use ark_ff::{AdditiveGroup, Field, LegendreSymbol, One, PrimeField, Zero};
            use ark_serialize::{
                CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize,
                CanonicalSerializeWithFlags, Compress, EmptyFlags, Flags, Read, SerializationError,
                Valid, Validate, Write,
            };
            use ark_std::rand::{Rng, distributions::{Distribution, Standard}};
            use core::{cmp::Ordering, fmt};
            use $crate::curves::research::odd_degree::polynomials::Trinomial;

            static MODULUS: Trinomial<Fq, $k> = Trinomial::new(element!($alpha), element!($beta));

            impl $field {
                const fn constant(value: Fq) -> Self {
                    let mut coefficients = [Fq::ZERO; $k];
                    coefficients[0] = value;
                    Self(coefficients)
                }

                /// The norm over `self`.
                fn other_conjugates(&self) -> Self {
                    Self(MODULUS.conjugates(&self.0, 1))
                }
            }

            operator!($field, Add add, AddAssign add_assign, |a, b| {
                a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a += b)
            });
            operator!($field, Sub sub, SubAssign sub_assign, |a, b| {
                a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a -= b)
            });
            operator!($field, Mul mul, MulAssign mul_assign, |a, b| a.0 = MODULUS.mul(&a.0, &b.0));
            operator!($field, Div div, DivAssign div_assign, |a, b| {
                *a *= b.inverse().expect("the divisor is not zero")
            });
            conversions!($field, from: bool u8 u16 u32 u64 u128 i8 i16 i32 i64 i128; iterators: Self, &'a Self);

            impl core::ops::Neg for $field {
                type Output = Self;

                fn neg(self) -> Self {
                    Self::ZERO - self
                }
            }

            impl Zero for $field {
                fn zero() -> Self {
                    Self::ZERO
                }
                fn is_zero(&self) -> bool {
                    self.0.iter().all(Fq::is_zero)
                }
            }

            impl One for $field {
                fn one() -> Self {
                    Self::ONE
                }
            }

            impl AdditiveGroup for $field {
                type Scalar = Self;
                const ZERO: Self = Self::constant(Fq::ZERO);
            }

            impl Field for $field {
                type BasePrimeField = Fq;
                const SQRT_PRECOMP: Option<ark_ff::SqrtPrecomputation<Self>> = None;
                const ONE: Self = Self::constant(Fq::ONE);
                const NEG_ONE: Self = Self::constant(Fq::NEG_ONE);

                fn extension_degree() -> u64 {
                    $k
                }
                fn to_base_prime_field_elements(&self) -> impl Iterator<Item = Fq> {
                    self.0.into_iter()
                }
                fn from_base_prime_field_elems(all: impl IntoIterator<Item = Fq>) -> Option<Self> {
                    alloc::vec::Vec::from_iter(all.into_iter().take($k + 1)).try_into().ok().map(Self)
                }
                fn from_base_prime_field(value: Fq) -> Self {
                    Self::constant(value)
                }
                fn from_random_bytes_with_flags<F: Flags>(bytes: &[u8]) -> Option<(Self, F)> {
                    let (mut all, each) = ([Fq::ZERO; $k], bytes.len() / $k);
                    for (i, coefficient) in all[..$k - 1].iter_mut().enumerate() {
                        *coefficient = Fq::from_random_bytes(&bytes[i * each..][..each])?;
                    }
                    let flags;
                    (all[$k - 1], flags) = Fq::from_random_bytes_with_flags(&bytes[($k - 1) * each..])?;
                    Some((Self(all), flags))
                }
                fn legendre(&self) -> LegendreSymbol {
                    MODULUS.norm(&self.0).0.legendre()
                }
                /// With y = x^(q + q³ + … + q^(k−2)) and s = y^((q + 1)/2), the norm is xs².
                fn sqrt(&self) -> Option<Self> {
                    let root_of_norm = MODULUS.norm(&self.0).0.sqrt()?;
                    let y = Self(MODULUS.conjugates(&self.0, 2));
                    let s = y.pow(Fq::MODULUS_MINUS_ONE_DIV_TWO) * y;
                    Some(s.inverse().unwrap_or_default().mul_by_base_prime_field(&root_of_norm))
                }
                fn square(&self) -> Self {
                    *self * self
                }
                fn square_in_place(&mut self) -> &mut Self {
                    *self = self.square();
                    self
                }
                fn inverse(&self) -> Option<Self> {
                    let (norm, others) = MODULUS.norm(&self.0);
                    Some(Self(others).mul_by_base_prime_field(&norm.inverse()?))
                }
                fn inverse_in_place(&mut self) -> Option<&mut Self> {
                    *self = self.inverse()?;
                    Some(self)
                }
                fn frobenius_map_in_place(&mut self, power: usize) {
                    self.0 = MODULUS.frobenius(&self.0, power);
                }
                fn mul_by_base_prime_field(&self, factor: &Fq) -> Self {
                    Self(self.0.map(|coefficient| coefficient * factor))
                }
            }

            impl Ord for $field {
                fn cmp(&self, other: &Self) -> Ordering {
                    self.0.iter().rev().cmp(other.0.iter().rev())
                }
            }

            impl PartialOrd for $field {
                fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                    Some(self.cmp(other))
                }
            }

            impl fmt::Display for $field {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    write!(f, "{}", self.0[0])?;
                    (1..$k).try_for_each(|i| write!(f, " + {} * w^{i}", self.0[i]))
                }
            }

            impl zeroize::Zeroize for $field {
                fn zeroize(&mut self) {
                    self.0.zeroize();
                }
            }

            impl Distribution<$field> for Standard {
                fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> $field {
                    $field(core::array::from_fn(|_| self.sample(rng)))
                }
            }

            impl CanonicalSerialize for $field {
                fn serialize_with_mode<W: Write>(
                    &self,
                    writer: W,
                    _: Compress,
                ) -> Result<(), SerializationError> {
                    self.serialize_with_flags(writer, EmptyFlags)
                }
                fn serialized_size(&self, _: Compress) -> usize {
                    self.serialized_size_with_flags::<EmptyFlags>()
                }
            }

            impl Valid for $field {
                fn check(&self) -> Result<(), SerializationError> {
                    Ok(())
                }
            }

            impl CanonicalDeserialize for $field {
                fn deserialize_with_mode<R: Read>(
                    reader: R,
                    _: Compress,
                    _: Validate,
                ) -> Result<Self, SerializationError> {
                    Self::deserialize_with_flags(reader).map(|(value, EmptyFlags)| value)
                }
            }

            impl CanonicalSerializeWithFlags for $field {
                fn serialize_with_flags<W: Write, F: Flags>(
                    &self,
                    mut writer: W,
                    flags: F,
                ) -> Result<(), SerializationError> {
                    self.0[..$k - 1].iter().try_for_each(|c| c.serialize_compressed(&mut writer))?;
                    self.0[$k - 1].serialize_with_flags(writer, flags)
                }
                fn serialized_size_with_flags<F: Flags>(&self) -> usize {
                    ($k - 1) * Fq::ZERO.compressed_size() + Fq::ZERO.serialized_size_with_flags::<F>()
                }
            }

            impl CanonicalDeserializeWithFlags for $field {
                fn deserialize_with_flags<R: Read, F: Flags>(
                    mut reader: R,
                ) -> Result<(Self, F), SerializationError> {
                    let mut all = [Fq::ZERO; $k];
                    for coefficient in &mut all[..$k - 1] {
                        *coefficient = Fq::deserialize_compressed(&mut reader)?;
                    }
                    let flags;
                    (all[$k - 1], flags) = Fq::deserialize_with_flags(reader)?;
                    Ok((Self(all), flags))
                }
            }
        };
    };
}

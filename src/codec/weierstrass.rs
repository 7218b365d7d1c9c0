//! The two encodings of short Weierstrass points, and their decompression.

use super::{Codec, reason, signed};
use crate::error::Reason;
use crate::field::{Arithmetic, Kernels, SquareRoots, Tuned, on_best_kernels};
use crate::group::weierstrass::right_side;
use alloc::{boxed::Box, vec::Vec};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig, SWFlags};
use ark_ff::{BigInt, Field, PrimeField};
use ark_serialize::Compress;

enum Parsed<F> {
    Identity,
    Whole { x: F, y: F },
    Compressed { x: F, larger: bool },
}

type Parser<F> = fn(&[u8], Compress) -> Result<Parsed<F>, Reason>;

struct Weierstrass<F: SquareRoots> {
    parse: Parser<F>,
    /// Present if the points are compressed.
    tables: Option<F::Tables>,
}

fn codec<C: SWCurveConfig<BaseField: SquareRoots>>(
    parse: Parser<C::BaseField>,
    compress: Compress,
) -> Box<dyn Codec<Affine<C>>> {
    Box::new(Weierstrass { parse, tables: (compress == Compress::Yes).then(C::BaseField::tables) })
}

/// The default of arkworks: little-endian, with two flags in the last byte.
pub(crate) fn default<C: SWCurveConfig<BaseField: SquareRoots>>(
    compress: Compress,
) -> Box<dyn Codec<Affine<C>>> {
    codec(parse_default, compress)
}

/// That of Zcash, for BLS12-381: big-endian, with three flags in the first byte.
pub(crate) fn zcash<C>(compress: Compress) -> Box<dyn Codec<Affine<C>>>
where
    C: SWCurveConfig<BaseField: SquareRoots<BasePrimeField: PrimeField<BigInt = BigInt<6>>>>,
{
    codec(parse_zcash, compress)
}

fn parse_default<F: Field>(mut bytes: &[u8], compress: Compress) -> Result<Parsed<F>, Reason> {
    let fault = |error| reason(&error, Reason::OutOfRange);
    let x = (compress == Compress::No)
        .then(|| F::deserialize_uncompressed(&mut bytes))
        .transpose()
        .map_err(fault)?;
    let (last, flags) = F::deserialize_with_flags::<_, SWFlags>(bytes).map_err(fault)?;
    Ok(match (flags.is_positive(), x) {
        (None, _) => Parsed::Identity,
        (Some(_), Some(x)) => Parsed::Whole { x, y: last },
        (Some(smaller), None) => Parsed::Compressed { x: last, larger: !smaller },
    })
}

fn parse_zcash<F: Field<BasePrimeField: PrimeField<BigInt = BigInt<6>>>>(
    bytes: &[u8],
    compress: Compress,
) -> Result<Parsed<F>, Reason> {
    const FLAG_BITS: u32 = 3;
    let [compressed, infinity, larger] = [0x80, 0x40, 0x20].map(|flag| bytes[0] & flag != 0);
    if compressed != (compress == Compress::Yes) || larger && (infinity || !compressed) {
        return Err(Reason::BadFlags);
    }
    if infinity {
        let empty = bytes[0] << FLAG_BITS == 0 && bytes[1..].iter().all(|&byte| byte == 0);
        return if empty { Ok(Parsed::Identity) } else { Err(Reason::BadFlags) };
    }
    let (words, degree) = (bytes.as_chunks::<8>().0, F::extension_degree() as usize);
    let word = |i: usize| {
        u64::from_be_bytes(words[i]) & if i == 0 { u64::MAX >> FLAG_BITS } else { u64::MAX }
    };
    let coordinate = |which: usize| {
        // The highest coefficient comes first. One out of range leaves too few.
        let integers = (which * degree..(which + 1) * degree)
            .rev()
            .map(|k| BigInt(core::array::from_fn(|limb| word(6 * k + 5 - limb))));
        F::from_base_prime_field_elems(integers.filter_map(F::BasePrimeField::from_bigint))
            .ok_or(Reason::OutOfRange)
    };
    let x = coordinate(0)?;
    Ok(if compressed {
        Parsed::Compressed { x, larger }
    } else {
        Parsed::Whole { x, y: coordinate(1)? }
    })
}

impl<C: SWCurveConfig<BaseField: SquareRoots>> Codec<Affine<C>> for Weierstrass<C::BaseField> {
    fn decode(&self, bytes: &[u8], size: usize) -> Vec<Result<Affine<C>, Reason>> {
        let compress = if self.tables.is_some() { Compress::Yes } else { Compress::No };
        let parsed: Vec<_> =
            bytes.chunks_exact(size).map(|bytes| (self.parse)(bytes, compress)).collect();
        let x_alone = |parsed: &_| {
            if let Ok(Parsed::Compressed { x, .. }) = parsed { Some(*x) } else { None }
        };
        let mut values: Vec<_> = parsed.iter().filter_map(x_alone).collect();
        let found = self.tables.as_ref().map(|tables| {
            on_best_kernels!(Tuned as Kernels<C::BaseField>, values.len(), |f| to_right_sides::<
                C,
                _,
            >(
                f, &mut values
            ));
            C::BaseField::take_roots(tables, &mut values)
        });
        let mut roots = values.into_iter().zip(found.into_iter().flatten());
        let finish = |parsed| match parsed? {
            Parsed::Identity => Ok(Affine::identity()),
            Parsed::Whole { x, y } => Ok(Affine::new_unchecked(x, y)),
            Parsed::Compressed { x, larger } => match roots.next() {
                Some((root, true)) => Ok(Affine::new_unchecked(x, signed(root, larger))),
                _ => Err(Reason::NotOnCurve),
            },
        };
        parsed.into_iter().map(finish).collect()
    }
}

fn to_right_sides<C: SWCurveConfig, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    xs: &mut [C::BaseField],
) {
    let right_side = right_side::<C, A>(f);
    for xs in xs.chunks_mut(A::WIDTH) {
        f.store(&right_side(&f.load(xs, |x| x)), xs, |x| x);
    }
}

//! Decompression of twisted Edwards points.
//!
//! x² = u/v with u = 1 − y² and v = a − dy², so x = u/√(uv). The root comes out inverted anyway,
//! and no inversion is left to share.

use super::{Arkworks, Codec, reason, signed};
use crate::error::Reason;
use crate::field::{
    Arithmetic, Kernels, PrimeTables, Tuned, TunedField, has_lane, on_best_kernels,
};
use alloc::{boxed::Box, vec::Vec};
use ark_ec::twisted_edwards::{Affine, TECurveConfig, TEFlags};
use ark_ff::{AdditiveGroup, Field, PrimeField};
use ark_serialize::{CanonicalDeserializeWithFlags, Compress};

/// The default of arkworks: y, with the sign of x in the last bit.
pub(crate) fn default<C: TECurveConfig<BaseField: PrimeField + TunedField>>(
    compress: Compress,
) -> Box<dyn Codec<Affine<C>>> {
    match compress {
        Compress::Yes => Box::new(Compressed(PrimeTables::new())),
        Compress::No => Box::new(Arkworks(compress)),
    }
}

struct Compressed<F>(PrimeTables<F>);

impl<C: TECurveConfig<BaseField: PrimeField + TunedField>> Codec<Affine<C>>
    for Compressed<C::BaseField>
{
    fn decode(&self, bytes: &[u8], size: usize) -> Vec<Result<Affine<C>, Reason>> {
        let parse = |bytes| {
            C::BaseField::deserialize_with_flags(bytes)
                .map_err(|error| reason(&error, Reason::OutOfRange))
        };
        let parsed: Vec<_> = bytes.chunks_exact(size).map(parse).collect();
        on_best_kernels!(Tuned as Kernels<C::BaseField>, parsed.len(), |f| decompress(
            f, &self.0, &parsed
        ))
    }
}

fn decompress<C: TECurveConfig<BaseField: PrimeField>, A: Arithmetic<Field = C::BaseField>>(
    f: &A,
    tables: &PrimeTables<A::Field>,
    parsed: &[Result<(A::Field, TEFlags), Reason>],
) -> Vec<Result<Affine<C>, Reason>> {
    let [a, d, one] = [C::COEFF_A, C::COEFF_D, Field::ONE].map(|k| f.splat(&k));
    let mut points = Vec::with_capacity(parsed.len());
    for parsed in parsed.chunks(A::WIDTH) {
        let mut values = [C::BaseField::ZERO; 8];
        values.iter_mut().zip(parsed).for_each(|(y, parsed)| *y = parsed.map_or(*y, |(y, _)| y));
        let yy = f.square(&f.load(&values, |y| y));
        let (u, v) = (f.sub(&one, &yy), f.sub(&a, &f.mul(&d, &yy)));
        let x = f.mul(&u, &tables.inverse_root(f, &f.mul(&u, &v)));
        let found = f.equal(&f.mul(&v, &f.square(&x)), &u);
        f.store(&x, &mut values, |x| x);
        points.extend(parsed.iter().zip(values).enumerate().map(|(lane, (parsed, x))| {
            let (y, flags) = (*parsed)?;
            has_lane(found, lane)
                .then(|| Affine::new_unchecked(signed(x, flags.is_negative()), y))
                .ok_or(Reason::NotOnCurve)
        }));
    }
    points
}

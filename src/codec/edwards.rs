//! Decompression of twisted Edwards points.
//!
//! x² = u/v with u = 1 − y² and v = a − dy², so x = u/√(uv). The root comes out inverted anyway,
//! and no inversion is left to share.

use super::{ByArkworks, Codec, Report, reason, signed};
use crate::error::Reason;
use crate::field::{
    Arithmetic, HasKernels, Limbs, PrimeTables, Stored, Tuned, has_lane, on_best_kernels,
};
use alloc::{boxed::Box, vec::Vec};
use ark_ec::twisted_edwards::{Affine, TECurveConfig, TEFlags};
use ark_ff::PrimeField;
use ark_serialize::{CanonicalDeserializeWithFlags, Compress};

/// The default of arkworks: y, with the sign of x in the last bit.
pub(crate) fn default<C: TECurveConfig<BaseField: PrimeField + HasKernels<Stored: Limbs>>>(
    compress: Compress,
) -> Box<dyn Codec<Affine<C>>> {
    match compress {
        Compress::Yes => Box::new(Compressed(PrimeTables::new::<C::BaseField>())),
        Compress::No => Box::new(ByArkworks(compress)),
    }
}

struct Compressed<E>(PrimeTables<E>);

impl<C: TECurveConfig<BaseField: PrimeField + HasKernels<Stored: Limbs>>> Codec<Affine<C>>
    for Compressed<Stored<C::BaseField>>
{
    fn decode(&self, bytes: &[u8], size: usize, points: &mut [Affine<C>]) -> Report {
        let parse = |bytes| {
            C::BaseField::deserialize_with_flags::<_, TEFlags>(bytes)
                .map_err(|error| reason(&error, Reason::OutOfRange))
        };
        let parsed: Vec<_> = bytes.chunks_exact(size).map(parse).collect();
        let y_or_zero =
            |parsed: &Result<(C::BaseField, _), _>| parsed.map_or(Limbs::ZERO, |(y, _)| y.stored());
        let mut values = Vec::from_iter(parsed.iter().map(y_or_zero));
        let coefficients = [C::COEFF_A.stored(), C::COEFF_D.stored()];
        let found = on_best_kernels!(C::BaseField, Tuned, values.len(), |f| {
            solve_for_x(f, &self.0, &coefficients, &mut values)
        });
        let outcomes = parsed.into_iter().zip(values).zip(found).map(|((parsed, x), found)| {
            let (y, flags) = parsed?;
            let x = signed(C::BaseField::from_stored(x), flags.is_negative());
            found.then(|| Affine::new_unchecked(x, y)).ok_or(Reason::NotOnCurve)
        });
        Report::of(outcomes, points, true)
    }
}

/// Replaces each y by an x, and says which of those pairs are on the curve.
fn solve_for_x<A: Arithmetic<Element: Limbs>>(
    f: &A,
    tables: &PrimeTables<A::Element>,
    [a, d]: &[A::Element; 2],
    values: &mut [A::Element],
) -> Vec<bool> {
    let (a, d, one) = (f.splat(a), f.splat(d), f.one());
    let mut all_found = Vec::with_capacity(values.len());
    for values in values.chunks_mut(A::WIDTH) {
        let yy = f.square(&f.load(values, |y| y));
        let (u, v) = (f.sub(&one, &yy), f.sub(&a, &f.mul(&d, &yy)));
        let x = f.mul(&u, &tables.inverse_root(f, &f.mul(&u, &v)));
        let found = f.equal(&f.mul(&v, &f.square(&x)), &u);
        f.store(&x, values, |x| x);
        all_found.extend((0..values.len()).map(|lane| has_lane(found, lane)));
    }
    all_found
}

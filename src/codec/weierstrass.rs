//! Short Weierstrass points from bytes. One trip through the lanes brings a block's integers into
//! Montgomery form and tests the curve equation, or solves it.

use super::layouts::{Flags, Integers, Layout, Rule};
use super::{Codec, Report, signed};
use crate::error::{Invalid, Reason};
use crate::field::{Arithmetic, HasKernels, Limbs, SquareRoots, Tuned, has_lane, on_best_kernels};
use crate::group::weierstrass::{Equation, point};
use alloc::{boxed::Box, vec, vec::Vec};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{BigInteger, Field, PrimeField};
use ark_serialize::Compress;

/// The default of arkworks.
pub(crate) fn default<C>(compress: Compress) -> Box<dyn Codec<Affine<C>>>
where
    C: SWCurveConfig<BaseField: SquareRoots<Stored: Limbs>>,
{
    codec(Layout::Arkworks { compressed: compress == Compress::Yes }, false)
}

/// That of Zcash, for BLS12-381.
pub(crate) fn zcash<C>(compress: Compress) -> Box<dyn Codec<Affine<C>>>
where
    C: SWCurveConfig<BaseField: SquareRoots<Stored: Limbs>>,
{
    codec(Layout::Zcash { compressed: compress == Compress::Yes }, false)
}

pub(crate) fn codec<C>(layout: Layout, is_strict: bool) -> Box<dyn Codec<Affine<C>>>
where
    C: SWCurveConfig<BaseField: SquareRoots<Stored: Limbs>>,
{
    let rule = layout.rule(C::BaseField::characteristic(), is_strict);
    if layout.is_compressed() {
        Box::new(Compressed::<C::BaseField>(rule, C::BaseField::tables()))
    } else {
        Box::new(Whole(rule))
    }
}

type Parsed = Result<Flags, Reason>;

/// The integers of the K coordinates of each point, and its flags.
fn parse<E: Limbs, const K: usize>(
    rule: Rule,
    bytes: &[u8],
    size: usize,
    p: &[u64],
) -> (Vec<[E; K]>, Vec<Parsed>) {
    let (mut rows, p) = (vec![[E::ZERO; K]; bytes.len() / size], &p[..E::N]);
    let parse = |(row, bytes): (&mut [E; K], _)| rule.parse(bytes, p, row);
    let flags = rows.iter_mut().zip(bytes.chunks_exact(size)).map(parse).collect();
    (rows, flags)
}

fn is_point(parsed: &Parsed) -> bool {
    matches!(parsed, Ok(Flags::Point { .. }))
}

struct Whole(Rule);

impl<C: SWCurveConfig<BaseField: HasKernels<Stored: Limbs>>> Codec<Affine<C>> for Whole {
    fn decode(&self, bytes: &[u8], size: usize, points: &mut [Affine<C>]) -> Report {
        let (mut rows, flags) = parse(self.0, bytes, size, C::BaseField::characteristic());
        let coefficients = [C::COEFF_A.stored(), C::COEFF_B.stored()];
        let on_curve = on_best_kernels!(C::BaseField, Tuned, rows.len(), |f| {
            convert_and_test(f, &coefficients, self.0.integers, &mut rows, &flags)
        });
        // Not `Report::of`, whose copies would be a tenth of the work.
        let mut invalid = Vec::new();
        for (index, (out, (row, flags))) in
            points.iter_mut().zip(rows.iter().zip(flags)).enumerate()
        {
            match flags {
                Ok(Flags::Point { .. }) => *out = point::<C, Tuned>(row),
                Ok(Flags::Identity) => *out = Affine::identity(),
                Err(reason) => invalid.push(Invalid { index, reason }),
            }
        }
        Report { invalid, are_ambient: on_curve }
    }
}

/// Brings the rows into Montgomery form, and says whether those of points are all on the curve.
fn convert_and_test<A: Arithmetic>(
    f: &A,
    coefficients: &[A::Element; 2],
    integers: Integers,
    rows: &mut [[A::Element; 2]],
    flags: &[Parsed],
) -> bool {
    let (equation, mut all_hold) = (Equation::new(f, coefficients), true);
    f.hot(
        #[inline(always)]
        || {
            for (rows, flags) in rows.chunks_mut(A::WIDTH).zip(flags.chunks(A::WIDTH)) {
                let mut xy = f.load_pairs(rows);
                if integers != Integers::Montgomery {
                    xy = [f.as_integers(&xy[0]), f.as_integers(&xy[1])];
                    f.store_pairs([&xy[0], &xy[1]], rows);
                }
                let holds = equation.holds(&xy);
                all_hold &= holds == A::ALL
                    || flags
                        .iter()
                        .enumerate()
                        .all(|(i, own)| has_lane(holds, i) || !is_point(own));
            }
        },
    );
    all_hold
}

struct Compressed<F: SquareRoots>(Rule, F::Tables);

impl<C> Codec<Affine<C>> for Compressed<C::BaseField>
where
    C: SWCurveConfig<BaseField: SquareRoots<Stored: Limbs>>,
{
    fn decode(&self, bytes: &[u8], size: usize, points: &mut [Affine<C>]) -> Report {
        let (rows, flags) = parse::<_, 1>(self.0, bytes, size, C::BaseField::characteristic());
        let of_points = rows.into_iter().zip(&flags).filter(|(_, flags)| is_point(flags));
        let mut xs = Vec::from_iter(of_points.map(|([x], _)| x));
        let coefficients = [C::COEFF_A.stored(), C::COEFF_B.stored()];
        let mut ys = on_best_kernels!(C::BaseField, Tuned, xs.len(), |f| {
            convert_and_evaluate(f, &coefficients, &mut xs)
        });
        let found = C::BaseField::take_roots(&self.1, &mut ys);
        let mut solutions = xs.into_iter().zip(ys).zip(found);
        let outcomes = flags.into_iter().map(|flags| {
            let Flags::Point { sign } = flags? else { return Ok(Affine::identity()) };
            let Some(((x, y), true)) = solutions.next() else { return Err(Reason::NotOnCurve) };
            let y = match (self.0.layout, C::BaseField::from_stored(y)) {
                (Layout::Halo2 { .. }, y) => with_parity(y, sign),
                (_, y) => signed(y, sign),
            };
            Ok(Affine::new_unchecked(C::BaseField::from_stored(x), y))
        });
        Report::of(outcomes, points, true)
    }
}

/// Whichever of ±`root` has a lowest coefficient that is `odd`.
fn with_parity<F: Field>(root: F, odd: bool) -> F {
    let lowest = root.to_base_prime_field_elements().next();
    if lowest.is_some_and(|c| c.into_bigint().is_odd() != odd) { -root } else { root }
}

/// Brings each x into Montgomery form, and gives x³ + ax + b.
fn convert_and_evaluate<A: Arithmetic>(
    f: &A,
    coefficients: &[A::Element; 2],
    xs: &mut [A::Element],
) -> Vec<A::Element> {
    let (equation, mut sides) = (Equation::new(f, coefficients), xs.to_vec());
    for (xs, sides) in xs.chunks_mut(A::WIDTH).zip(sides.chunks_mut(A::WIDTH)) {
        let x = f.as_integers(&f.load(xs, |x| x));
        f.store(&x, xs, |x| x);
        f.store(&equation.right_side(&x), sides, |side| side);
    }
    sides
}

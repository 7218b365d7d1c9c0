//! Square roots of many elements at once: one exponentiation each in a prime field, two in F_q².
//!
//! Write q − 1 = 2^s·t, and let g generate the 2^s-th roots of unity. With y = x^((t−1)/2), the
//! product xy² is a power of g. Tables cancel its exponent a few bits at a time, as in Bernstein's
//! "Faster square roots in annoying finite fields", which leaves xy² = 1 for a square and g for any
//! other x ≠ 0. Every root is squared and compared before it is reported.

use super::chain::{Chain, square_repeatedly};
use super::{Arithmetic, Kernels, Mask, Tuned, TunedField, fingerprint, has_lane, on_best_kernels};
use alloc::vec::Vec;
use ark_ff::{Field, Fp, FpConfig, PrimeField, QuadExtConfig, QuadExtField};
use core::iter::successors;

/// Wider windows save few squarings, and their tables cost more than a root.
const WINDOW: u32 = 6;

/// A field whose square roots have a fast path.
pub(crate) trait SquareRoots: TunedField {
    type Tables: Send + Sync + 'static;

    fn tables() -> Self::Tables;
    /// Replaces each square by one of its roots, and says which were squares.
    fn take_roots(tables: &Self::Tables, values: &mut [Self]) -> Vec<bool>;
}

pub(crate) struct PrimeTables<F> {
    chain: Chain,
    /// The powers of the root of unity of order 2^window, with their fingerprints.
    small_roots: Vec<(u64, F)>,
    /// For each window at bit o and digit d: g^(−d·2^o), and its root (d·2^o rounded to even).
    corrections: Vec<Vec<[F; 2]>>,
}

impl<F: PrimeField> PrimeTables<F> {
    const WINDOW: u32 = if F::TWO_ADICITY < WINDOW { F::TWO_ADICITY } else { WINDOW };

    pub(crate) fn new() -> Self {
        let powers =
            |base: F| successors(Some(F::ONE), move |x| Some(*x * base)).take(1 << Self::WINDOW);
        let squares =
            |base: F| successors(Some(base), |x| Some(x.square())).take(F::TWO_ADICITY as usize);
        let roots: Vec<F> = squares(F::TWO_ADIC_ROOT_OF_UNITY).collect();
        // The exponents 1, 2, 4, … add up to 2^s − 1, which is −1.
        let inverses: Vec<F> = squares(roots.iter().product()).collect();
        let window = |offset: usize| match offset.checked_sub(1) {
            Some(below) => powers(inverses[below]).map(|half| [half.square(), half]).collect(),
            None => powers(inverses[0])
                .zip(powers(inverses[0]).flat_map(|half| [half; 2]))
                .map(Into::into)
                .collect(),
        };
        Self {
            chain: Chain::new(&F::TRACE_MINUS_ONE_DIV_TWO.into()),
            small_roots: powers(roots[(F::TWO_ADICITY - Self::WINDOW) as usize])
                .map(|x| (fingerprint(&x), x))
                .collect(),
            corrections: (0..F::TWO_ADICITY as usize)
                .step_by(Self::WINDOW as usize)
                .map(window)
                .collect(),
        }
    }

    /// A y with xy² = 1 if x is a non-zero square, and xy² = g if it is no square.
    pub(crate) fn inverse_root<A: Arithmetic<Field = F>>(&self, f: &A, x: &A::Lanes) -> A::Lanes {
        let mut y = self.chain.raise(f, x);
        if F::TWO_ADICITY == 1 {
            return y;
        }
        let (mut excess, mut bits_left) = (f.mul(x, &f.square(&y)), F::TWO_ADICITY);
        for corrections in &self.corrections {
            let width = bits_left.min(Self::WINDOW);
            bits_left -= width;
            let mut small = [F::ONE; 8];
            f.store(&square_repeatedly(f, excess, bits_left), &mut small, |x| x);
            let chosen = small.map(|x| {
                let print = fingerprint(&x);
                // Only x = 0 is not found, and any digit does for it.
                let log = self
                    .small_roots
                    .iter()
                    .position(|root| root.0 == print && root.1 == x)
                    .unwrap_or(0);
                corrections[log >> (Self::WINDOW - width)]
            });
            excess = f.mul(&excess, &f.load(&chosen, |pair| &pair[0]));
            y = f.mul(&y, &f.load(&chosen, |pair| &pair[1]));
        }
        y
    }
}

/// Runs `roots` on a lane's worth of values at a time, and spreads its masks out.
fn by_lane<T>(
    values: &mut [T],
    width: usize,
    mut roots: impl FnMut(&mut [T]) -> Mask,
) -> Vec<bool> {
    let flags = |lanes: &mut [T]| {
        let mask = roots(lanes);
        (0..lanes.len()).map(move |lane| has_lane(mask, lane))
    };
    values.chunks_mut(width).flat_map(flags).collect()
}

impl<P: FpConfig<N>, const N: usize> SquareRoots for Fp<P, N>
where
    Self: TunedField + PrimeField,
{
    type Tables = PrimeTables<Self>;

    fn tables() -> Self::Tables {
        PrimeTables::new()
    }

    fn take_roots(tables: &Self::Tables, values: &mut [Self]) -> Vec<bool> {
        fn on<F: PrimeField, A: Arithmetic<Field = F>>(
            f: &A,
            tables: &PrimeTables<F>,
            values: &mut [F],
        ) -> Vec<bool> {
            by_lane(values, A::WIDTH, |values| {
                let x = f.load(values, |x| x);
                let root = f.mul(&x, &tables.inverse_root(f, &x));
                f.store(&root, values, |x| x);
                f.equal(&f.square(&root), &x)
            })
        }
        on_best_kernels!(Tuned as Kernels<Self>, values.len(), |f| on(f, tables, values))
    }
}

pub(crate) struct QuadraticTables<F> {
    base: PrimeTables<F>,
    half: F,
    /// κ² = 1/(gβ).
    kappa: F,
}

impl<P: QuadExtConfig<BaseField: PrimeField + TunedField>> SquareRoots for QuadExtField<P> {
    type Tables = QuadraticTables<P::BaseField>;

    fn tables() -> Self::Tables {
        let (base, f) = (PrimeTables::<P::BaseField>::new(), P::BaseField::narrow());
        let mut kappa =
            [<P::BaseField as ark_ff::FftField>::TWO_ADIC_ROOT_OF_UNITY * P::NONRESIDUE];
        if kappa != [Field::ONE] {
            f.store(&base.inverse_root(&f, &f.splat(&kappa[0])), &mut kappa, |x| x);
        }
        let half = -P::BaseField::from(P::BaseField::MODULUS_MINUS_ONE_DIV_TWO);
        QuadraticTables { base, half, kappa: kappa[0] }
    }

    fn take_roots(tables: &Self::Tables, values: &mut [Self]) -> Vec<bool> {
        on_best_kernels!(Tuned as Kernels<P::BaseField>, values.len(), |f| quadratic_roots(
            f, tables, values
        ))
    }
}

/// If (c0 + c1·u)² = a0 + a1·u, then c0² and β·c1² are (a0 ± √norm)/2. Call one of them δ: whether
/// it is a square tells which, and its inverse root gives both coordinates.
fn quadratic_roots<P, A>(
    f: &A,
    tables: &QuadraticTables<P::BaseField>,
    values: &mut [QuadExtField<P>],
) -> Vec<bool>
where
    P: QuadExtConfig<BaseField: PrimeField>,
    A: Arithmetic<Field = P::BaseField>,
{
    let [beta, half, kappa, one] =
        [P::NONRESIDUE, tables.half, tables.kappa, Field::ONE].map(|k| f.splat(&k));
    by_lane(values, A::WIDTH, |values| {
        let (a0, a1) = (f.load(values, |a| &a.c0), f.load(values, |a| &a.c1));
        let norm = f.sub(&f.square(&a0), &f.mul(&beta, &f.square(&a1)));
        let delta = f.mul(&half, &f.add(&a0, &f.mul(&norm, &tables.base.inverse_root(f, &norm))));
        // If this one is zero, the other is a0.
        let delta = f.select(f.zeros(&delta), &a0, &delta);
        let y = tables.base.inverse_root(f, &delta);
        let (root, other) = (f.mul(&delta, &y), f.mul(&f.mul(&a1, &half), &y));
        let is_square = f.equal(&f.mul(&root, &y), &one);
        let c0 = f.select(is_square, &root, &f.mul(&f.mul(&other, &kappa), &beta));
        let c1 = f.select(is_square, &other, &f.mul(&root, &kappa));
        f.store(&c0, values, |a| &mut a.c0);
        f.store(&c1, values, |a| &mut a.c1);
        let real = f.add(&f.square(&c0), &f.mul(&beta, &f.square(&c1)));
        f.equal(&real, &a0) & f.equal(&f.double(&f.mul(&c0, &c1)), &a1)
    })
}

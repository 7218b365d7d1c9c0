//! Square roots of many elements at once: one exponentiation each in a prime field, two in F_q².
//!
//! Write q − 1 = 2^s·t, and let g generate the 2^s-th roots of unity. With y = x^((t−1)/2), the
//! product xy² is a power of g. Tables cancel its exponent a few bits at a time, as in Bernstein's
//! "Faster square roots in annoying finite fields", which leaves xy² = 1 for a square and g for any
//! other x ≠ 0. Every root is squared and compared before it is reported.

use super::chain::{Chain, square_repeatedly};
use super::{Arithmetic, HasKernels, Limbs, MAX_WIDTH, Mask, Tuned, has_lane, on_best_kernels};
use alloc::vec::Vec;
use ark_ff::{Field, Fp, FpConfig, PrimeField, QuadExtConfig, QuadExtField};
use core::iter::successors;

/// Wider windows save few squarings, and their tables cost more than a root.
const WINDOW: u32 = 6;

/// A field whose square roots have a fast path.
pub(crate) trait SquareRoots: HasKernels {
    type Tables: Send + Sync + 'static;

    fn tables() -> Self::Tables;
    /// Replaces each square by one of its roots, and says which were squares.
    fn take_roots(tables: &Self::Tables, values: &mut [Self::Stored]) -> Vec<bool>;
}

pub(crate) struct PrimeTables<E> {
    chain: Chain,
    two_adicity: u32,
    /// The powers of the root of unity of order 2^window.
    small_roots: Vec<E>,
    /// For each window at bit o and digit d: g^(−d·2^o), and its root (d·2^o rounded to even).
    corrections: Vec<Vec<[E; 2]>>,
}

impl<E: Copy + PartialEq> PrimeTables<E> {
    pub(crate) fn new<F: PrimeField + HasKernels<Stored = E>>() -> Self {
        let root = F::TWO_ADIC_ROOT_OF_UNITY.stored();
        let chain = Chain::new(&F::TRACE_MINUS_ONE_DIV_TWO.into());
        Self::from_root(&F::on_limbs(), root, F::TWO_ADICITY, chain)
    }

    fn from_root<A>(f: &A, root: E, two_adicity: u32, chain: Chain) -> Self
    where
        A: Arithmetic<Element = E>,
    {
        let (width, root, like) = (two_adicity.min(WINDOW), f.splat(&root), root);
        let stored = |x: A::Lanes| f.first_lane(&x, &like);
        let powers =
            |base| successors(Some(f.one()), move |x| Some(f.mul(x, &base))).take(1 << width);
        let squares =
            |base| successors(Some(base), |x| Some(f.square(x))).take(two_adicity as usize);
        let roots: Vec<_> = squares(root).collect();
        // The exponents 1, 2, 4, … add up to 2^s − 1, which is −1.
        let inverses: Vec<_> = squares(roots.iter().fold(f.one(), |x, y| f.mul(&x, y))).collect();
        let window = |offset: usize| match offset.checked_sub(1) {
            Some(below) => {
                powers(inverses[below]).map(|half| [f.square(&half), half].map(stored)).collect()
            }
            None => powers(inverses[0])
                .zip(powers(inverses[0]).flat_map(|half| [half; 2]))
                .map(|(whole, half)| [whole, half].map(stored))
                .collect(),
        };
        Self {
            chain,
            two_adicity,
            small_roots: powers(roots[(two_adicity - width) as usize]).map(stored).collect(),
            corrections: (0..two_adicity as usize).step_by(width as usize).map(window).collect(),
        }
    }

    /// A y with xy² = 1 if x is a non-zero square, and xy² = g if it is no square.
    pub(crate) fn inverse_root<A: Arithmetic<Element = E>>(&self, f: &A, x: &A::Lanes) -> A::Lanes
    where
        E: Limbs,
    {
        let mut y = self.chain.raise(f, x);
        if self.two_adicity == 1 {
            return y;
        }
        let (mut excess, mut bits_left) = (f.mul(x, &f.square(&y)), self.two_adicity);
        for corrections in &self.corrections {
            let width = bits_left.min(WINDOW);
            bits_left -= width;
            let mut small = [E::ZERO; MAX_WIDTH];
            f.store(&square_repeatedly(f, excess, bits_left), &mut small, |x| x);
            let mut chosen = [corrections[0]; MAX_WIDTH];
            for (chosen, x) in chosen.iter_mut().zip(&small[..A::WIDTH]) {
                // Only x = 0 is not found, and any digit does for it.
                let is_x = |root: &E| root.lowest() == x.lowest() && root == x;
                let log = self.small_roots.iter().position(is_x).unwrap_or(0);
                *chosen = corrections[log >> (self.two_adicity.min(WINDOW) - width)];
            }
            let [whole, half] = f.load_pairs(&chosen);
            (excess, y) = (f.mul(&excess, &whole), f.mul(&y, &half));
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
    Self: HasKernels<Stored: Limbs> + PrimeField,
{
    type Tables = PrimeTables<Self::Stored>;

    fn tables() -> Self::Tables {
        PrimeTables::new::<Self>()
    }

    fn take_roots(tables: &Self::Tables, values: &mut [Self::Stored]) -> Vec<bool> {
        on_best_kernels!(Self, Tuned, values.len(), |f| prime_roots(f, tables, values))
    }
}

fn prime_roots<A: Arithmetic<Element: Limbs>>(
    f: &A,
    tables: &PrimeTables<A::Element>,
    values: &mut [A::Element],
) -> Vec<bool> {
    by_lane(values, A::WIDTH, |values| {
        let x = f.load(values, |x| x);
        let root = f.mul(&x, &tables.inverse_root(f, &x));
        f.store(&root, values, |x| x);
        f.equal(&f.square(&root), &x)
    })
}

pub(crate) struct QuadraticTables<E> {
    base: PrimeTables<E>,
    beta: E,
    half: E,
    /// κ² = 1/(gβ).
    kappa: E,
}

impl<F, P> SquareRoots for QuadExtField<P>
where
    F: PrimeField + HasKernels<Stored: Limbs>,
    P: QuadExtConfig<BaseField = F>,
    Self: HasKernels<Stored = [F::Stored; 2]>,
{
    type Tables = QuadraticTables<F::Stored>;

    fn tables() -> Self::Tables {
        let (base, f) = (PrimeTables::new::<F>(), F::on_limbs());
        let mut kappa = (F::TWO_ADIC_ROOT_OF_UNITY * P::NONRESIDUE).stored();
        if kappa != <F as Field>::ONE.stored() {
            kappa = f.first_lane(&base.inverse_root(&f, &f.splat(&kappa)), &kappa);
        }
        let half = (-F::from(F::MODULUS_MINUS_ONE_DIV_TWO)).stored();
        QuadraticTables { base, beta: P::NONRESIDUE.stored(), half, kappa }
    }

    fn take_roots(tables: &Self::Tables, values: &mut [[F::Stored; 2]]) -> Vec<bool> {
        on_best_kernels!(F, Tuned, values.len(), |f| quadratic_roots(f, tables, values))
    }
}

/// If (c0 + c1·u)² = a0 + a1·u, then c0² and β·c1² are (a0 ± √norm)/2. Call one of them δ: whether
/// it is a square tells which, and its inverse root gives both coordinates.
fn quadratic_roots<A: Arithmetic<Element: Limbs>>(
    f: &A,
    tables: &QuadraticTables<A::Element>,
    values: &mut [[A::Element; 2]],
) -> Vec<bool> {
    let ([beta, half, kappa], one) =
        ([&tables.beta, &tables.half, &tables.kappa].map(|k| f.splat(k)), f.one());
    by_lane(values, A::WIDTH, |values| {
        let [a0, a1] = f.load_pairs(values);
        let norm = f.sub(&f.square(&a0), &f.mul(&beta, &f.square(&a1)));
        let delta = f.mul(&half, &f.add(&a0, &f.mul(&norm, &tables.base.inverse_root(f, &norm))));
        // If this one is zero, the other is a0.
        let delta = f.select(f.zeros(&delta), &a0, &delta);
        let y = tables.base.inverse_root(f, &delta);
        let (root, other) = (f.mul(&delta, &y), f.mul(&f.mul(&a1, &half), &y));
        let is_square = f.equal(&f.mul(&root, &y), &one);
        let c0 = f.select(is_square, &root, &f.mul(&f.mul(&other, &kappa), &beta));
        let c1 = f.select(is_square, &other, &f.mul(&root, &kappa));
        f.store_pairs([&c0, &c1], values);
        let real = f.add(&f.square(&c0), &f.mul(&beta, &f.square(&c1)));
        f.equal(&real, &a0) & f.equal(&f.double(&f.mul(&c0, &c1)), &a1)
    })
}

//! The exact G1 test by two Tate pairings, after Dai, He, Koshelev, Peng and Yang, "Revisiting
//! subgroup membership testing on pairing-friendly curves via the Tate pairing".
//!
//! Claim: let E(F_q) ≅ Z/e₁ × Z/e₂r, where e₂ = 3e₁ divides q − 1, and let P₁ and P₂ generate
//! E(F_q)\[e₂\]. A point R ≠ O is a member exactly when f_{e₂,P₁}(R) and f_{e₂,P₂}(R) are non-zero
//! e₂-th powers. If 3 ∤ e₁ and P₂ has order e₂, the first value need only be an e₁-th power.
//! Proof: the Tate pairing of order e₂ is non-degenerate, and e₂·E(F_q) is the subgroup. If 3 ∤ e₁,
//! the part of order 3 is cyclic, so P₂ covers it alone. Every line meets the curve only in
//! E(F_q)\[e₂\], which φ(x, y) = (ωx, y) preserves, so a zero or a pole rightly rejects.
//!
//! On BLS curves P₁ = φ(P₂), and pairing φ(P₂) with R is pairing P₂ with φ²(R), so one loop gives
//! both values (their Theorem 2). On BW curves e₂ = n² + n + 1 for n = −z, and each base point has
//! nP = (wx, y) for a cube root of unity w. Then f_{e₂,P}(x, y) is
//! f_{n,P}(x, y)^(n + 1) · f_{n,P}(w²x, y) · (y − y_P), from a loop half as long (their Theorem 3).
//!
//! Cost: for each bit of e₂, about 8 multiplications with stored lines and 20 without. Then one
//! inversion and two exponentiations of log(q/e₂) bits.

mod exponent;
mod lines;
mod miller;
#[cfg(test)]
mod tests;

use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, HasKernels, Mask, Stored, Tuned, on_best_kernels};
use crate::group::weierstrass::row;
use crate::plan::Work;
use alloc::{boxed::Box, vec, vec::Vec};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{Field, PrimeField};
use core::fmt;
use exponent::Exponent;
use miller::{Fraction, Miller};
use num_bigint::BigUint;
use once_cell::race::OnceBox;

/// About what an inversion costs, in multiplications.
const INVERSION_MULS: usize = 60;

/// The G1 of a curve that [`TateTest`] supports: BLS12-381, BLS12-446, BLS24-315, BLS24-509,
/// BLS48-575, BW13-310 or BW19-286. This trait is sealed.
pub trait TateCurve: TateConstants {}

/// Keeps the constants, on which soundness rests, inside the crate.
pub(crate) trait TateConstants: SWCurveConfig<BaseField: PrimeField + HasKernels> {
    /// The constants of the curve.
    const DATA: Data<Self::BaseField>;
    /// The exact test that uses the endomorphism.
    fn by_endomorphism() -> Test<Affine<Self>>;
    /// Where the test that profiles share is kept.
    fn cache() -> &'static OnceBox<TateTest<Self>>
    where
        Self: TateCurve;
}

/// The constants of a curve y² = x³ + b.
#[derive(Debug)]
pub(crate) struct Data<F> {
    pub(crate) seed: i128,
    /// The cube root of unity ω.
    pub(crate) root: F,
    pub(crate) family: Family<F>,
}

/// The family, with the coordinates of its base points.
#[derive(Debug)]
pub(crate) enum Family<F> {
    /// P₂, which together with φ(P₂) generates E(F_q)\[e₂\].
    Bls { p2: [F; 2] },
    /// P₁ of order e₁ with −zP₁ = φ(P₁), and P₂ of order e₂ with −zP₂ = φ²(P₂). The seed is
    /// negative.
    Bw { p1: [F; 2], p2: [F; 2] },
}

impl<F> Data<F> {
    /// e₂, the exponent of the cofactor's part of the group.
    fn order(&self) -> u128 {
        match self.family {
            Family::Bls { .. } => self.seed - 1,
            Family::Bw { .. } => self.seed * self.seed - self.seed + 1,
        }
        .unsigned_abs()
    }
}

/// The exact G1 membership test by two Tate pairings, of Dai, He, Koshelev, Peng and Yang.
///
/// It gives the same verdicts as [`is_member`](crate::is_member), and is public so that the two can
/// be compared. Its running time depends on the point.
///
/// ```
/// use ark_ec::AffineRepr;
/// use batch_subgroup::curves::{TateTest, bls24_315::G1Affine};
///
/// assert!(TateTest::precomputed().is_member(&G1Affine::generator()));
/// ```
pub struct TateTest<C: TateCurve> {
    /// One loop for each base point.
    loops: Vec<Miller<C::BaseField>>,
    /// The final exponents of the pairings with P₁ and P₂.
    exponents: [Exponent; 2],
}

impl<C: TateCurve> TateTest<C> {
    /// The test that works out the lines of its Miller loop anew for each point.
    #[must_use]
    pub fn new() -> Self {
        let (order, seed) = (C::DATA.order(), C::DATA.seed.unsigned_abs());
        let loops = match C::DATA.family {
            Family::Bls { p2 } => vec![Miller::to_identity(p2, order)],
            Family::Bw { p1, p2 } => vec![Miller::new(p1, seed), Miller::new(p2, seed)],
        };
        // If 3 divides e₁, the exponent (q − 1)/e₁ would let points of order 3 pass.
        let first = if order % 9 == 0 { order } else { order / 3 };
        let q: BigUint = C::BaseField::MODULUS.into();
        Self { loops, exponents: [first, order].map(|e| Exponent::new(&((&q - 1_u8) / e), seed)) }
    }

    /// The faster test that stores those lines, in less than 10 kB.
    #[must_use]
    pub fn precomputed() -> Self {
        let mut test = Self::new();
        test.loops.iter_mut().for_each(Miller::store_lines);
        test
    }

    /// Whether `point` is on the curve and in the subgroup of prime order.
    #[must_use]
    pub fn is_member(&self, point: &Affine<C>) -> bool {
        is_on_curve(point)
            && self.verdicts_on(&C::BaseField::on_limbs(), core::slice::from_ref(point)) == [true]
    }

    /// The same verdict by the endomorphism test, for comparison. [`is_member`](crate::is_member)
    /// uses whichever of the two is faster on the curve.
    #[must_use]
    pub fn is_member_by_endomorphism(point: &Affine<C>) -> bool {
        is_on_curve(point) && C::by_endomorphism().verdicts(core::slice::from_ref(point)) == [true]
    }

    /// The test with stored lines, which are worked out once in a process.
    pub(crate) fn for_profile() -> Test<Affine<C>> {
        let test = C::cache().get_or_init(|| Box::new(Self::precomputed()));
        Test::new(Work::in_lanes(test.muls() as f64), move |points| test.verdicts(points))
    }

    /// About how many multiplications and squarings one test takes.
    fn muls(&self) -> usize {
        let seed = C::DATA.seed.unsigned_abs();
        let lifts = match C::DATA.family {
            Family::Bls { .. } => 0,
            Family::Bw { .. } => 2 * (2 * exponent::raise_muls(seed + 1) + 6),
        };
        let loops: usize = self.loops.iter().map(Miller::muls).sum();
        let powers: usize = self.exponents.iter().map(Exponent::muls).sum();
        loops + lifts + INVERSION_MULS + powers
    }

    /// Whether each point, which must be on the curve, is a member.
    fn verdicts(&self, points: &[Affine<C>]) -> Vec<bool> {
        on_best_kernels!(C::BaseField, Tuned, points.len(), |f| self.verdicts_on(f, points))
    }

    fn verdicts_on<A: Arithmetic<Element = Stored<C::BaseField>>>(
        &self,
        f: &A,
        points: &[Affine<C>],
    ) -> Vec<bool> {
        let loops: Vec<_> = self.loops.iter().map(|miller| miller.prepare(f)).collect();
        let root = f.splat(&C::DATA.root.stored());
        verdicts_by_lane(points, A::WIDTH, |points| {
            let [x, y] = f.load_pairs(&Vec::from_iter(points.iter().map(row::<C, Tuned>)));
            let once = f.mul(&x, &root);
            // 1 + ω + ω² = 0.
            let twice = f.neg(&f.add(&x, &once));
            let values = match C::DATA.family {
                Family::Bls { .. } => loops[0].at(&[twice, x], &y),
                Family::Bw { .. } => {
                    let n = C::DATA.seed.unsigned_abs();
                    [
                        loops[0].lifted(n, &C::DATA.root, &[x, twice], &y),
                        loops[1].lifted(n, &C::DATA.root.square(), &[x, once], &y),
                    ]
                }
            };
            self.both_trivial(f, &values)
        })
    }

    /// The lanes in which neither value is a zero or a pole, and both pairings are 1.
    fn both_trivial<A: Arithmetic>(&self, f: &A, [a, b]: &[Fraction<A::Lanes>; 2]) -> Mask {
        let below = f.mul(&a.below, &b.below);
        let broken = f.zeros(&below) | f.zeros(&a.above) | f.zeros(&b.above);
        // A pole in one lane must not spoil the inversion of the others.
        let Some(inverse) = f.invert(&f.select(broken, &f.one(), &below)) else {
            return 0;
        };
        let trivial = |exponent: &Exponent, above, other_below| {
            exponent.gives_one(f, &f.mul(&f.mul(above, other_below), &inverse))
        };
        !broken
            & trivial(&self.exponents[0], &a.above, &b.below)
            & trivial(&self.exponents[1], &b.above, &a.below)
    }
}

fn is_on_curve<C: TateCurve>(point: &Affine<C>) -> bool {
    point.x.is_reduced() && point.y.is_reduced() && point.is_on_curve()
}

impl<C: TateCurve> Default for TateTest<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: TateCurve> fmt::Debug for TateTest<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TateTest").finish_non_exhaustive()
    }
}

//! The test of a twisted Edwards curve with cofactor 8 over a field where q ≡ 5 mod 8, by half a
//! halving and a quartic symbol (after Pornin, ePrint 2022/1164, and Koshelev, ePrint 2022/037).
//!
//! The Montgomery form is E: v² = u³ + Au² + u, and its 2-part is cyclic. It is the image of
//! E′: Y² = X³ − 2AX² + (A² − 4)X under the 2-isogeny with kernel T = (0, 0), and the points that
//! have a preimage over F_q are those of 2E, whose u is a square. So E′/T has a cyclic 2-part of
//! order 4, and P is a member just if its preimage P′ lies in T + 4E′ or 4E′. The Tate pairing of
//! order 4 is perfect on E′, so one point R of order 4 has just those cosets as its kernel.
//!
//! With 2R = (e, 0) and e = A + 2, its Miller function is (Y − λ(X − e))²/(X − e). That has zeros
//! and poles only at multiples of R, whose images are not members.

use crate::exact::{Test, verdicts_by_lane};
use crate::field::{Arithmetic, HasKernels, Limbs, Mask, PrimeTables, Tuned, on_best_kernels};
use crate::group::edwards::reduced_row;
use crate::plan::{Work, costs};
use crate::residue::PowerSymbol;
use alloc::vec::Vec;
use ark_ec::twisted_edwards::{Affine, TECurveConfig};
use ark_ff::{AdditiveGroup, PrimeField};

#[derive(Clone, Copy)]
pub(crate) struct Halving<F> {
    pub(crate) e: F,
    /// The κ of v = κu/x, where u = (1 + y)/(1 − y).
    pub(crate) kappa: F,
    /// The slope λ of the tangent at R.
    pub(crate) slope: F,
}

impl<F: PrimeField + HasKernels<Stored: Limbs>> Halving<F> {
    pub(crate) fn test<C: TECurveConfig<BaseField = F>>(self) -> Test<Affine<C>> {
        let work = Work::in_lanes(2.0 * costs::CHAIN_MULS * f64::from(F::MODULUS_BIT_SIZE));
        Test::new(work, move |points| {
            on_best_kernels!(F, Tuned, points.len(), |f| self.verdicts(f, points))
        })
    }

    fn verdicts<C, A>(self, f: &A, points: &[Affine<C>]) -> Vec<bool>
    where
        C: TECurveConfig<BaseField = F>,
        A: Arithmetic<Element = F::Stored>,
    {
        let roots = PrimeTables::new::<F>();
        let quartic = PowerSymbol::<F>::new(4).expect("4 divides q - 1");
        // Where x = 0 the value is zero, so an unreduced point fails.
        let row =
            |p| reduced_row::<C, Tuned>(p).unwrap_or([<F as AdditiveGroup>::ZERO.stored(); 2]);
        let rows = Vec::from_iter(points.iter().map(row));
        let mut blocks = rows.chunks(A::WIDTH);
        verdicts_by_lane(points, A::WIDTH, |_| {
            blocks.next().map_or(0, |rows| {
                let (has_preimage, value) = self.miller_value(f, &roots, &f.load_pairs(rows));
                has_preimage & quartic.residues(f, &value)
            })
        })
    }

    /// The lanes in 2E, and there the Miller value of P′, up to a fourth power.
    fn miller_value<A: Arithmetic<Element = F::Stored>>(
        self,
        f: &A,
        roots: &PrimeTables<F::Stored>,
        [x, y]: &[A::Lanes; 2],
    ) -> (Mask, A::Lanes) {
        let times = |a: &A::Lanes, k: F| f.mul(a, &f.splat(&k.stored()));
        // √u = t/m, and P′ = (A + 2u + 2v/√u, 2√u·X).
        let (m, tt) = (f.sub(&f.one(), y), f.sub(&f.one(), &f.square(y)));
        let t = f.mul(&tt, &roots.inverse_root(f, &tt));
        // X − e = run/z, and Y − λ(X − e) = line/(mz).
        let z = f.mul(&m, x);
        let run = f.double(&f.add(&f.double(&f.mul(x, y)), &times(&t, self.kappa)));
        let height = f.mul(&f.double(&t), &f.add(&run, &times(&z, self.e)));
        let line = f.sub(&height, &times(&f.mul(&m, &run), self.slope));
        let z_run = f.mul(&z, &run);
        let value = f.mul(&f.square(&f.mul(&f.mul(&line, &m), &z_run)), &z_run);
        (f.equal(&f.square(&t), &tt), value)
    }
}

//! A polynomial is stored as its n coefficients cᵢ, and then its values vⱼ on the m = 4n powers of a
//! root w. A prover uses both, so they must agree.
//!
//! With eⱼ = Σᵢ (ρ/wʲ)ⁱ, the sum Σ eⱼvⱼ is m·Σ ρⁱc′ᵢ for the coefficients c′ that the values have.
//! So wrong values pass for fewer than m of the secret ρ.

use super::{SCALARS_PER_JOB, scale};
use crate::formats::error::{Result, refuse};
use crate::formats::report::SetupReport;
use crate::parallel;
use crate::setup::{Domain, SNARKJS_GENERATOR, root_of_unity};
use alloc::format;
use ark_ff::PrimeField;

pub(super) struct Values<F> {
    rho: F,
    /// The inverses of the n rows, and of the 4n nodes.
    rows: Domain<F>,
    nodes: Domain<F>,
    /// Of the polynomial at hand: how many scalars have come, and the two sums so far.
    position: usize,
    of_coefficients: F,
    of_values: F,
    /// How many polynomials of the Lagrange basis have come.
    basis_len: usize,
}

impl<F: PrimeField> Values<F> {
    pub(super) fn new(rows: u64, rho: F) -> Result<Self> {
        let domain = |size: u64| {
            let size = usize::try_from(size).ok().filter(|&size| size < usize::MAX / 2)?;
            Domain::new(size, root_of_unity::<F>(SNARKJS_GENERATOR, size)?.inverse()?).ok()
        };
        let Some((rows, nodes)) = domain(rows).zip(domain(4 * rows)) else {
            refuse!(TooLarge, "the curve has no domain for a key of {rows} rows");
        };
        Ok(Self {
            rho,
            rows,
            nodes,
            position: 0,
            of_coefficients: F::ZERO,
            of_values: F::ZERO,
            basis_len: 0,
        })
    }

    /// The next scalars of one polynomial or, in the basis, of several.
    pub(super) fn take(
        &mut self,
        mut scalars: &[F],
        is_basis: bool,
        name: &str,
        report: &mut SetupReport,
    ) {
        let (n, rho) = (self.rows.size, self.rho);
        while !scalars.is_empty() {
            let (start, end) = (self.position, if self.position < n { n } else { 5 * n });
            let (own, rest) = scalars.split_at(scalars.len().min(end - start));
            let jobs = (start..).step_by(SCALARS_PER_JOB).zip(own.chunks(SCALARS_PER_JOB));
            let sums = parallel::map(jobs, |(at, job)| match at.checked_sub(n) {
                None => job.iter().rfold(F::ZERO, |sum, c| sum * rho + c) * rho.pow([at as u64]),
                Some(j) => self
                    .nodes
                    .weights(rho, j..j + job.len())
                    .iter()
                    .zip(job)
                    .map(|(e, v)| *e * v)
                    .sum(),
            });
            *(if start < n { &mut self.of_coefficients } else { &mut self.of_values }) +=
                sums.iter().sum::<F>();
            (self.position, scalars) = (start + own.len(), rest);
            if self.position == 5 * n {
                self.end_polynomial(is_basis, name, report);
            }
        }
    }

    fn end_polynomial(&mut self, is_basis: bool, name: &str, report: &mut SetupReport) {
        let times_n = self.of_coefficients * F::from(self.rows.size as u64);
        let why = format!("the stored values of {name} are not those of its coefficients");
        let agree = self.of_values == times_n * F::from(4_u8);
        report.test("each polynomial's stored values are those of its coefficients", agree, why);
        if is_basis {
            let k = self.basis_len;
            let holds = k < self.rows.size
                && times_n == self.rows.weights(self.rho, k..k + 1)[0] * scale::<F>();
            report.test(
                "the Lagrange polynomials",
                holds,
                format!("Lagrange polynomial {k} is wrong"),
            );
            self.basis_len += 1;
        }
        (self.position, self.of_coefficients, self.of_values) = (0, F::ZERO, F::ZERO);
    }
}

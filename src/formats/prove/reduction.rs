//! The reduction from constraints to polynomials that the keys of snarkjs are made for.
//!
//! Let the polynomials a, b and c take the values of the rows of A, B and C on a domain of N roots
//! of unity, on which z = X^N − 1 vanishes. A proof needs (a·b − c)(τ)/δ in the exponent.
//! arkworks sends the coefficients of (a·b − c)/z. snarkjs sends the values of a·b − c on a coset
//! of the domain, which fix it because z divides it and its degree is below 2N.

use alloc::{vec, vec::Vec};
use ark_ff::PrimeField;
use ark_groth16::r1cs_to_qap::R1CSToQAP;
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use ark_relations::gr1cs::{
    ConstraintSystemRef, Matrix, R1CS_PREDICATE_LABEL, Result, SynthesisError,
};

/// The reduction for keys of snarkjs, as in `Groth16::<E, SnarkjsReduction>`.
/// [`Zkey::prove`](crate::formats::Zkey::prove) uses it.
///
/// It works on the roots of unity of snarkjs, whatever domain arkworks offers. On BLS12-381 the
/// two differ.
#[derive(Clone, Copy, Debug)]
pub struct SnarkjsReduction;

/// The N of snarkjs for so many rows, with those that it adds for the public inputs.
pub(super) fn domain_size(rows: usize) -> Option<usize> {
    rows.max(2).checked_next_power_of_two()
}

/// The domain for so many rows, and its coset.
fn domains<F: PrimeField>(rows: usize) -> Result<[Radix2EvaluationDomain<F>; 2]> {
    let find = || {
        let mut domain = Radix2EvaluationDomain::new(domain_size(rows)?)?;
        let log = domain.log_size_of_group;
        // snarkjs takes its roots from the least non-residue, which is 5 on both its curves.
        let non_residue = (2_u64..).map(F::from).find(|x| x.legendre().is_qnr())?;
        let root =
            |log| (log..F::TWO_ADICITY).fold(non_residue.pow(F::TRACE), |root, _| root.square());
        (domain.group_gen, domain.group_gen_inv) = (root(log), root(log).inverse()?);
        let offset = if log < F::TWO_ADICITY { root(log + 1) } else { non_residue.square() };
        Some([domain, domain.get_coset(offset)?])
    };
    find().ok_or(SynthesisError::PolynomialDegreeTooLarge)
}

impl R1CSToQAP for SnarkjsReduction {
    fn witness_map_from_matrices<F: PrimeField, D: EvaluationDomain<F>>(
        matrices: &[Matrix<F>],
        num_inputs: usize,
        num_constraints: usize,
        full_assignment: &[F],
    ) -> Result<Vec<F>> {
        let [domain, coset] = domains::<F>(num_constraints.saturating_add(num_inputs))?;
        let term = |&(k, wire): &(F, usize)| Some(k * full_assignment.get(wire)?);
        let values = |matrix: usize, added_rows: usize| {
            let rows = matrices.get(matrix)?.get(..num_constraints)?.iter();
            let mut values: Vec<F> =
                rows.map(|row| row.iter().map(term).sum()).collect::<Option<_>>()?;
            values.extend(full_assignment.get(..added_rows)?);
            values.resize(domain.size(), F::ZERO);
            Some(values)
        };
        let (mut a, mut b) =
            values(0, num_inputs).zip(values(1, 0)).ok_or(SynthesisError::AssignmentMissing)?;
        // A key does not hold C, but on a right witness its rows are these products.
        let mut c = domain.mul_polynomials_in_evaluation_domain(&a, &b);
        for values in [&mut a, &mut b, &mut c] {
            domain.ifft_in_place(values);
            coset.fft_in_place(values);
        }
        Ok(a.into_iter().zip(b).zip(c).map(|((a, b), c)| a * b - c).collect())
    }

    fn instance_map_with_evaluation<F: PrimeField, D: EvaluationDomain<F>>(
        cs: ConstraintSystemRef<F>,
        t: &F,
    ) -> Result<(Vec<F>, Vec<F>, Vec<F>, F, usize, usize)> {
        let matrices = cs.to_matrices()?.remove(R1CS_PREDICATE_LABEL);
        let matrices = matrices.ok_or(SynthesisError::PredicateNotFound)?;
        let (rows, inputs) = (cs.num_constraints(), cs.num_instance_variables());
        let wires = inputs + cs.num_witness_variables();
        let [domain, _] = domains::<F>(rows + inputs)?;
        let lagrange = domain.evaluate_all_lagrange_coefficients(*t);

        let mut columns = [(); 3].map(|()| vec![F::ZERO; wires]);
        columns[0][..inputs].copy_from_slice(&lagrange[rows..][..inputs]);
        for (columns, matrix) in columns.iter_mut().zip(&matrices) {
            for (row, at_t) in matrix.iter().zip(&lagrange) {
                row.iter().for_each(|&(k, wire)| columns[wire] += k * at_t);
            }
        }
        let [a, b, c] = columns;
        Ok((a, b, c, domain.evaluate_vanishing_polynomial(*t), wires - 1, domain.size()))
    }

    /// For each point x of the coset, its Lagrange polynomial there at t, times z(t)/z(x)/δ.
    fn h_query_scalars<F: PrimeField, D: EvaluationDomain<F>>(
        max_power: usize,
        t: F,
        zt: F,
        delta_inverse: F,
    ) -> Result<Vec<F>> {
        let [domain, coset] = domains::<F>(max_power.saturating_add(1))?;
        let z_on_coset = domain.evaluate_vanishing_polynomial(coset.offset);
        let scale =
            zt * delta_inverse * z_on_coset.inverse().ok_or(SynthesisError::DivisionByZero)?;
        Ok(coset.evaluate_all_lagrange_coefficients(t).into_iter().map(|l| l * scale).collect())
    }
}

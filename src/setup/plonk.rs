//! The constants of a PLONK key, which its verifier trusts.

use ark_ff::Field;

/// Whether the domain of `size` points, and its multiples by each of `shifts`, are disjoint.
/// Otherwise the permutation argument confuses two wires.
pub(crate) fn are_disjoint_cosets<F: Field>(size: u64, shifts: [F; 2]) -> bool {
    let [a, b] = shifts.map(|shift| shift.pow([size]));
    a != b && [a, b].iter().all(|power| !power.is_zero() && !power.is_one())
}

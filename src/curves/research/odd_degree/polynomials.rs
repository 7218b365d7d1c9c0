//! Arithmetic in Fq\[w\]/(w^K − α − βw), on coefficients with the lowest first.

use super::orbit_sum;
use alloc::{boxed::Box, vec, vec::Vec};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use once_cell::race::OnceBox;

/// By rows.
type Matrix<F, const K: usize> = [[F; K]; K];

/// An irreducible w^K − α − βw, for an odd prime K. If β = 0, then K divides q − 1.
pub(crate) struct Trinomial<F, const K: usize> {
    alpha: F,
    beta: F,
    /// The matrix of each power of Frobenius.
    frobenius: OnceBox<Vec<Matrix<F, K>>>,
}

impl<F: PrimeField, const K: usize> Trinomial<F, K> {
    pub(crate) const fn new(alpha: F, beta: F) -> Self {
        Self { alpha, beta, frobenius: OnceBox::new() }
    }

    /// The columns of multiplication by b are b, bw, bw², …
    #[inline(never)]
    pub(crate) fn mul(&self, a: &[F; K], b: &[F; K]) -> [F; K] {
        let (mut matrix, mut column) = ([*b; K], *b);
        for j in 0..K {
            matrix.iter_mut().zip(&column).for_each(|(row, entry)| row[j] = *entry);
            let top = column[K - 1];
            column.copy_within(..K - 1, 1);
            column[0] = self.alpha * top;
            if !self.beta.is_zero() {
                column[1] += self.beta * top;
            }
        }
        apply(&matrix, a)
    }

    /// a^(q^power).
    #[inline(never)]
    pub(crate) fn frobenius(&self, a: &[F; K], power: usize) -> [F; K] {
        let matrix = &self.frobenius.get_or_init(|| Box::new(self.matrices()))[power % K];
        if self.beta.is_zero() {
            // w^q is a multiple of w, so the matrix is diagonal.
            core::array::from_fn(|i| a[i] * matrix[i][i])
        } else {
            apply(matrix, a)
        }
    }

    #[cold]
    fn matrices(&self) -> Vec<Matrix<F, K>> {
        let monomial = |degree| core::array::from_fn(|i| F::from(i == degree));
        let (one, w) = (monomial(0), monomial(1));
        let w_to_q = F::MODULUS.to_bits_be().into_iter().fold(one, |power, bit| {
            let square = self.mul(&power, &power);
            if bit { self.mul(&square, &w) } else { square }
        });
        let (mut matrices, mut image_of_w) = (vec![[one; K]; K], w);
        for power in 0..K {
            let mut column = one;
            for j in 0..K {
                matrices[power].iter_mut().zip(&column).for_each(|(row, entry)| row[j] = *entry);
                column = self.mul(&column, &image_of_w);
            }
            image_of_w = if power == 0 { w_to_q } else { apply(&matrices[1], &image_of_w) };
        }
        matrices
    }

    /// a^(q + q^(1 + step) + q^(1 + 2·step) + …), with the exponents of q below K.
    pub(crate) fn conjugates(&self, a: &[F; K], step: usize) -> [F; K] {
        let frobenius = |x: &[F; K], power| self.frobenius(x, power * step);
        orbit_sum(&self.frobenius(a, 1), (K - 1) / step, frobenius, |x, y| self.mul(x, y))
    }

    /// The norm of a, and the product of its other conjugates.
    pub(crate) fn norm(&self, a: &[F; K]) -> (F, [F; K]) {
        let others = self.conjugates(a, 1);
        (self.mul(a, &others)[0], others)
    }
}

/// Each row is reduced once, not once for each product.
#[inline(never)]
fn apply<F: Field, const K: usize>(matrix: &Matrix<F, K>, a: &[F; K]) -> [F; K] {
    let mut image = [<F as AdditiveGroup>::ZERO; K];
    for (entry, row) in image.iter_mut().zip(matrix) {
        *entry = F::sum_of_products(row, a);
    }
    image
}

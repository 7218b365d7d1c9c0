//! LLL reduction and enumeration by norm, in integers only, for small dimensions.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::integers::nearest_quotient;

pub type Vector = Vec<BigInt>;

pub fn squared_norm(vector: &[BigInt]) -> BigInt {
    dot(vector, vector)
}

fn dot(left: &[BigInt], right: &[BigInt]) -> BigInt {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn add_multiple(vector: &[BigInt], multiple: &BigInt, other: &[BigInt]) -> Vector {
    vector.iter().zip(other).map(|(a, b)| a + multiple * b).collect()
}

/// Σ cᵢ·xⁱ.
pub fn evaluate(vector: &[BigInt], x: &BigInt) -> BigInt {
    vector.iter().rfold(BigInt::zero(), |sum, c| sum * x + c)
}

pub struct Lattice {
    basis: Vec<Vector>,
    /// `minors[i]` is the Gram determinant of the first i basis vectors.
    minors: Vector,
    /// The Gram-Schmidt coefficient (i, j) times `minors[j + 1]`, which makes it an integer.
    scaled_mu: Vec<Vector>,
}

impl Lattice {
    /// The polynomials with `dimension` coefficients that vanish at `root` modulo `r`.
    pub fn vanishing_at(root: &BigInt, r: &BigInt, dimension: usize) -> Self {
        let mut basis = vec![vec![BigInt::zero(); dimension]; dimension];
        basis[0][0] = r.clone();
        for (degree, vector) in basis.iter_mut().enumerate().skip(1) {
            vector[0] = -root.modpow(&degree.into(), r);
            vector[degree] = BigInt::one();
        }
        Self::new(basis).reduced()
    }

    fn new(basis: Vec<Vector>) -> Self {
        let mut lattice = Self { basis, minors: vec![BigInt::one()], scaled_mu: vec![] };
        for i in 0..lattice.basis.len() {
            lattice.scaled_mu.push(lattice.scaled_projections(&lattice.basis[i], i));
            let minor = lattice.scaled_projections(&lattice.basis[i], i + 1).swap_remove(i);
            lattice.minors.push(minor);
        }
        lattice
    }

    /// LLL with delta = 3/4, as in Cohen's *Course in Computational Algebraic Number Theory*, 2.6.7.
    fn reduced(mut self) -> Self {
        let mut i = 1;
        while i < self.basis.len() {
            (0..i).rev().for_each(|j| self.shorten(i, j));
            let swapped =
                &self.minors[i + 1] * &self.minors[i - 1] + self.scaled_mu[i][i - 1].pow(2);
            if &swapped * 4 < self.minors[i].pow(2) * 3 {
                self.swap_down(i, swapped / &self.minors[i]);
                i = (i - 1).max(1);
            } else {
                i += 1;
            }
        }
        self
    }

    /// Subtracts from vector i the best multiple of vector j < i.
    fn shorten(&mut self, i: usize, j: usize) {
        let multiple = -nearest_quotient(&self.scaled_mu[i][j], &self.minors[j + 1]);
        if !multiple.is_zero() {
            self.basis[i] = add_multiple(&self.basis[i], &multiple, &self.basis[j]);
            let lower = add_multiple(&self.scaled_mu[i], &multiple, &self.scaled_mu[j]);
            self.scaled_mu[i].splice(..j, lower);
            self.scaled_mu[i][j] += multiple * &self.minors[j + 1];
        }
    }

    /// Swaps vectors i − 1 and i, after which `minors[i]` is `minor`.
    fn swap_down(&mut self, i: usize, minor: BigInt) {
        self.basis.swap(i - 1, i);
        let mu = self.scaled_mu[i].pop().expect("i is positive");
        self.scaled_mu.swap(i - 1, i);
        for row in &mut self.scaled_mu[i + 1..] {
            let old = row[i].clone();
            row[i] = (&self.minors[i + 1] * &row[i - 1] - &mu * &old) / &self.minors[i];
            row[i - 1] = (&minor * old + &mu * &row[i]) / &self.minors[i + 1];
        }
        self.scaled_mu[i].push(mu);
        self.minors[i] = minor;
    }

    pub fn basis(&self) -> &[Vector] {
        &self.basis
    }

    pub fn shortest(&self) -> Vector {
        let candidates = self.within(&self.minors[1]).into_iter();
        candidates.min_by_key(|vector| squared_norm(vector)).expect("the first vector is in range")
    }

    /// Every non-zero vector whose squared norm is at most `v` times the least.
    pub fn short_vectors(&self, v: u32) -> Vec<Vector> {
        self.within(&(squared_norm(&self.shortest()) * v))
    }

    fn within(&self, bound: &BigInt) -> Vec<Vector> {
        let dimension = self.basis.len();
        let mut found = vec![];
        self.enumerate(dimension, &vec![BigInt::zero(); dimension], bound, &mut found);
        found.retain(|vector| (&BigInt::one()..=bound).contains(&&squared_norm(vector)));
        found
    }

    /// Fincke-Pohst over the first `free` basis vectors. Rounding only widens the search.
    fn enumerate(&self, free: usize, partial: &[BigInt], budget: &BigInt, found: &mut Vec<Vector>) {
        let Some(level) = free.checked_sub(1) else {
            return found.push(partial.to_vec());
        };
        let minor = &self.minors[free];
        let scale = &self.minors[level] * minor;
        let radius = (budget * &scale).sqrt();
        let centre = self.scaled_projections(partial, free).swap_remove(level);
        let mut multiple = (-&radius - &centre).div_ceil(minor);
        let mut height = &multiple * minor + centre;
        while height <= radius {
            let extended = add_multiple(partial, &multiple, &self.basis[level]);
            self.enumerate(level, &extended, &(budget - height.pow(2) / &scale), found);
            multiple += 1;
            height += minor;
        }
    }

    /// The first `count` Gram-Schmidt coefficients of `vector`, scaled as in `scaled_mu`.
    fn scaled_projections(&self, vector: &[BigInt], count: usize) -> Vector {
        let mut row = Vector::new();
        for j in 0..count {
            row.push((0..j).fold(dot(vector, &self.basis[j]), |entry, k| {
                (entry * &self.minors[k + 1] - &row[k] * &self.scaled_mu[j][k]) / &self.minors[k]
            }));
        }
        row
    }
}

//! LLL reduction and enumeration by norm, in integers only, for small dimensions.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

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

pub fn nearest_quotient(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    (numerator * 2u8 + denominator).div_floor(&(denominator * 2u8))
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

    /// LLL with delta = 3/4. At these sizes, recomputing the minors is cheap enough.
    fn reduced(mut self) -> Self {
        let mut i = 1;
        while i < self.basis.len() {
            for j in (0..i).rev() {
                let multiple = -nearest_quotient(&self.scaled_mu[i][j], &self.minors[j + 1]);
                self.basis[i] = add_multiple(&self.basis[i], &multiple, &self.basis[j]);
                self = Self::new(self.basis);
            }
            let swapped =
                &self.minors[i + 1] * &self.minors[i - 1] + self.scaled_mu[i][i - 1].pow(2);
            if swapped * 4 < self.minors[i].pow(2) * 3 {
                self.basis.swap(i - 1, i);
                self = Self::new(self.basis);
                i = (i - 1).max(1);
            } else {
                i += 1;
            }
        }
        self
    }

    /// Every non-zero vector at most `stretch` times as long as the shortest.
    pub fn short_vectors(&self, stretch: u32) -> Vec<Vector> {
        let shortest = self.within(&self.minors[1]).iter().map(|vector| squared_norm(vector)).min();
        self.within(&(shortest.expect("the first basis vector is in range") * stretch.pow(2)))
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

//! Section 4.2: a multi-scalar multiplication on n full scalars, or by GLV on 2n half ones.
//! Both use the same Pippenger's method, and are for members only.

use ark_ec::AdditiveGroup;
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, EdwardsProjective, Fq, Fr};
use ark_ff::{Field, Zero, batch_inversion};
use num_bigint::{BigInt, Sign};

use super::models::{EDWARDS_PSI, edwards_psi};
use super::{LAMBDA, integer, modulus};
use crate::integers::nearest_quotient;
use crate::lattice::Lattice;

pub struct Glv {
    /// A short basis of the pairs with k₁ + k₂·λ ≡ 0 mod r.
    lattice: Lattice,
    determinant: BigInt,
}

impl Glv {
    pub fn new() -> Self {
        let lattice = Lattice::vanishing_at(&integer(LAMBDA), &modulus::<Fr>(), 2);
        let (u, v) = (&lattice.basis()[0], &lattice.basis()[1]);
        Self { determinant: &u[0] * &v[1] - &u[1] * &v[0], lattice }
    }

    /// k₁ and k₂ with k₁ + k₂·λ = `scalar`, by Babai's rounding.
    pub fn halves(&self, scalar: Fr) -> [BigInt; 2] {
        let (u, v, k) = (&self.lattice.basis()[0], &self.lattice.basis()[1], integer(scalar));
        let m = nearest_quotient(&(&k * &v[1]), &self.determinant);
        let n = nearest_quotient(&-(&k * &u[1]), &self.determinant);
        [k - &m * &u[0] - &n * &v[0], -m * &u[1] - n * &v[1]]
    }

    pub fn msm(&self, points: &[EdwardsAffine], scalars: &[Fr]) -> EdwardsProjective {
        let pairs = points.iter().zip(images(points)).zip(scalars);
        pippenger(pairs.flat_map(|((&p, image), &k)| [p, image].into_iter().zip(self.halves(k))))
    }
}

pub fn plain(points: &[EdwardsAffine], scalars: &[Fr]) -> EdwardsProjective {
    pippenger(points.iter().copied().zip(scalars.iter().map(|&k| integer(k))))
}

/// ψ of each point, with one inversion for all.
pub fn images(points: &[EdwardsAffine]) -> Vec<EdwardsAffine> {
    let images: Vec<_> =
        points.iter().map(|p| edwards_psi([p.x, p.y, Fq::ONE], EDWARDS_PSI)).collect();
    let mut inverses: Vec<_> = images.iter().map(|[_, _, z]| *z).collect();
    batch_inversion(&mut inverses);
    let affine = |([x, y, _], inverse): ([Fq; 3], Fq)| match inverse.is_zero() {
        true => EdwardsAffine::zero(),
        false => EdwardsAffine::new_unchecked(x * inverse, y * inverse),
    };
    images.into_iter().zip(inverses).map(affine).collect()
}

/// arkworks' own always runs over the windows of a full scalar, which would hide GLV's saving.
fn pippenger(terms: impl Iterator<Item = (EdwardsAffine, BigInt)>) -> EdwardsProjective {
    let positive = |(point, k): (EdwardsAffine, BigInt)| {
        (if k.sign() == Sign::Minus { -point } else { point }, k.into_parts().1)
    };
    let terms: Vec<_> = terms.map(positive).collect();
    let bits = terms.iter().map(|(_, k)| k.bits()).max().unwrap_or(0);
    let additions = |width: &u64| bits.div_ceil(*width) * (terms.len() as u64 + (2 << width) - 4);
    let width = (1..=16).min_by_key(additions).expect("the range is not empty");
    let mut sum = EdwardsProjective::ZERO;
    for window in (0..bits.div_ceil(width)).rev() {
        (0..width).for_each(|_| _ = sum.double_in_place());
        let mut buckets = vec![EdwardsProjective::ZERO; (1 << width) - 1];
        for (point, k) in &terms {
            let digit =
                (0..width).map(|i| usize::from(k.bit(window * width + i)) << i).sum::<usize>();
            if digit > 0 {
                buckets[digit - 1] += point;
            }
        }
        let mut running = EdwardsProjective::ZERO;
        for bucket in buckets.iter().rev() {
            running += bucket;
            sum += running;
        }
    }
    sum
}

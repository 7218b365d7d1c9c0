//! The ladder of GT, whose endomorphism is Frobenius. Its inputs are cyclotomic and not zero.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Cyclotomic, HasKernels, Mask, Tuned, on_best_kernels};
use crate::group::product::Multiplicative;
use crate::plan::costs;

/// From this many squarings in a row, Karabina's save more than their inversion costs.
const COMPRESS_FROM: usize = 14;

/// Tests Π g^(c_i·q^i) = 1.
pub(crate) fn frobenius_test<T, F>(relation: Relation) -> Test<T>
where
    T: Multiplicative<F>,
    F: HasKernels<OnLimbs: Cyclotomic, OnDigits: Cyclotomic>,
{
    let row = |g: &T| g.value().is_reduced().then(|| g.value().stored());
    Test::of_relation(relation.work(costs::CYCLOTOMIC_LADDER), relation, row, |relation, rows| {
        let frobenius = |g: &F::Stored| F::from_stored(*g).frobenius_map(1).stored();
        on_best_kernels!(F, Tuned, rows.len(), |f| {
            relation.verdicts(&CyclotomicLadder(f), &frobenius, rows)
        })
    })
}

struct CyclotomicLadder<'a, A>(&'a A);

impl<A: Cyclotomic> Ladder for CyclotomicLadder<'_, A> {
    type Row = A::Element;
    type Value = A::Lanes;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, values: &[A::Element]) -> A::Lanes {
        self.0.load(values, |value| value)
    }
    fn double(&self, a: &A::Lanes) -> A::Lanes {
        self.0.cyclotomic_square(a)
    }
    fn add(&self, a: &A::Lanes, b: &A::Lanes) -> A::Lanes {
        self.0.mul(a, b)
    }
    fn neg(&self, a: &A::Lanes) -> A::Lanes {
        self.0.cyclotomic_inverse(a)
    }
    fn equal(&self, a: &A::Lanes, b: &A::Lanes) -> Mask {
        self.0.equal(a, b)
    }
    fn shortcut(&self, a: &A::Lanes, count: usize) -> Option<A::Lanes> {
        (count >= COMPRESS_FROM).then(|| self.0.compressed_squares(a, count))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;
    use ark_bls12_381::Fq12;
    use ark_ff::{Field, UniformRand};

    fn agree<A: Cyclotomic<Element = <Fq12 as HasKernels>::Stored>>(f: &A) {
        let mut rng = rng(0);
        let mut values = [(); 8].map(|()| {
            let x = Fq12::rand(&mut rng);
            let unitary = x.frobenius_map(6) / x;
            unitary.frobenius_map(2) * unitary
        });
        let load =
            |values: [Fq12; 8]| f.load(&values.map(|x| HasKernels::<Tuned>::stored(&x)), |x| x);
        for count in [0, 1, 40] {
            let squares = f.compressed_squares(&load(values), count).unwrap();
            assert_eq!(f.equal(&squares, &load(values.map(|x| x.pow([1 << count])))), A::ALL);
        }
        // The identity cannot be decompressed, so its lanes take the long way.
        values[0] = Fq12::ONE;
        assert!(f.compressed_squares(&load(values), 40).is_none());
    }

    #[test]
    fn compressed_squarings_are_squarings() {
        for count in [1, 8] {
            on_best_kernels!(Fq12, Tuned, count, |f| agree(f));
        }
    }
}

//! The ladder of GT, whose endomorphism is Frobenius. Its inputs are cyclotomic and not zero.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Cyclotomic, HasKernels, Mask, Tuned, on_best_kernels};
use crate::group::product::Multiplicative;
use crate::plan::costs;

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
}

//! The ladder of GT in a field of odd degree, where norm 1 makes no squaring cheaper.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Mask, is_reduced};
use crate::group::product::Multiplicative;
use crate::plan::costs;
use ark_ff::Field;
use core::marker::PhantomData;

/// Tests Π g^(c_i·q^i) = 1, for inputs of norm 1.
pub(crate) fn norm_one_test<T: Multiplicative<F>, F: Field>(relation: Relation) -> Test<T> {
    let work = relation.work(costs::Ladder { double: 1.0, add: 1.0 });
    let row = |g: &T| Some(*g.value()).filter(is_reduced);
    Test::of_relation(work, relation, row, |relation, rows| {
        relation.verdicts(&NormOne::<T, F>(PhantomData), &|g| g.frobenius_map(1), rows)
    })
}

struct NormOne<T, F>(PhantomData<(T, F)>);

impl<T: Multiplicative<F>, F: Field> Ladder for NormOne<T, F> {
    type Row = F;
    type Value = F;
    const WIDTH: usize = 1;

    fn load(&self, values: &[F]) -> F {
        values[0]
    }
    fn double(&self, a: &F) -> F {
        a.square()
    }
    fn add(&self, a: &F, b: &F) -> F {
        *a * b
    }
    fn neg(&self, a: &F) -> F {
        *T::from_value(*a).inverted().value()
    }
    fn equal(&self, a: &F, b: &F) -> Mask {
        (a == b).into()
    }
}

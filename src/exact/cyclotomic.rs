//! The ladder of GT, whose endomorphism is Frobenius. Its inputs are cyclotomic and not zero.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Cyclotomic, Kernels, Mask, Speed, Tuned, TunedField, on_best_kernels};
use crate::group::product::Multiplicative;
use ark_ff::Field;

/// Tests Π g^(c_i·q^i) = 1.
pub(crate) fn frobenius_test<T>(relation: Relation) -> Test<T>
where
    T: Multiplicative<Field: TunedField<Narrow: Cyclotomic, Wide: Cyclotomic>>,
{
    let frobenius = |g: &T| {
        let mut image = *g;
        image.value_mut().frobenius_map_in_place(1);
        image
    };
    let speed = Speed::of::<T::Field, Tuned>().times(relation.cost(0.45, 1.0));
    Test::of_relation(speed, relation, move |relation, values| {
        on_best_kernels!(Tuned as Kernels<T::Field>, values.len(), |f| relation.verdicts(
            &Powers(f),
            &frobenius,
            values
        ))
    })
}

struct Powers<'a, A>(&'a A);

impl<T: Multiplicative, A: Cyclotomic<Field = T::Field>> Ladder<T> for Powers<'_, A> {
    type Value = A::Lanes;
    const WIDTH: usize = A::WIDTH;

    fn load(&self, values: &[T]) -> A::Lanes {
        self.0.load(values, T::value)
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

//! The ladder of GT, whose endomorphism is Frobenius. Its inputs are cyclotomic and not zero.

use super::relation::Ladder;
use super::{Relation, Test};
use crate::field::{Arithmetic, Cyclotomic, HasKernels, Mask, Sextic, Tuned, on_best_kernels};
use crate::group::product::Multiplicative;
use crate::plan::costs;

/// From this many squarings in a row, Karabina's save more than their inversion costs.
const COMPRESS_FROM: usize = 14;
/// From this many elements, a lane for each is faster than spreading each over the lanes.
const SIDE_BY_SIDE_FROM: usize = 4;

/// Tests Π g^(c_i·q^i) = 1.
pub(crate) fn frobenius_test<T, F>(relation: Relation) -> Test<T>
where
    T: Multiplicative<F>,
    F: HasKernels<OnLimbs: Cyclotomic, OnDigits: Cyclotomic, OnDoubles: Cyclotomic>,
{
    let row = |g: &T| g.value().is_reduced().then(|| g.value().stored());
    Test::of_relation(relation.work(costs::CYCLOTOMIC_LADDER), relation, row, |relation, rows| {
        let frobenius = |g: &F::Stored| F::from_stored(*g).frobenius_map(1).stored();
        if rows.len() < SIDE_BY_SIDE_FROM
            && let Some(f) = F::on_digits()
            && let Some(sextic) = f.spread()
        {
            return relation.verdicts(&sextic, &frobenius, rows);
        }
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

impl<B: Arithmetic, E: Copy> Ladder for Sextic<'_, B, E> {
    type Row = E;
    type Value = B::Lanes;
    const WIDTH: usize = 1;

    fn load(&self, values: &[E]) -> B::Lanes {
        self.load(&values[0])
    }
    fn double(&self, a: &B::Lanes) -> B::Lanes {
        self.cyclotomic_square(a)
    }
    fn add(&self, a: &B::Lanes, b: &B::Lanes) -> B::Lanes {
        self.mul(a, b)
    }
    fn neg(&self, a: &B::Lanes) -> B::Lanes {
        self.conjugate(a)
    }
    fn equal(&self, a: &B::Lanes, b: &B::Lanes) -> Mask {
        self.equal(a, b).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arch::Backend;
    use crate::arch::portable::EmulatedIfma;
    use crate::field::tests::twin::report_skipped;
    use crate::testing::rng;
    use ark_bls12_381::Fq12;
    use ark_ff::Field;

    fn cyclotomic<F: Field>() -> [F; 8] {
        let (mut rng, k) = (rng(0), F::extension_degree() as usize);
        [(); 8].map(|()| {
            let x = F::rand(&mut rng);
            let unitary = x.frobenius_map(k / 2) / x;
            unitary.frobenius_map(k / 6) * unitary
        })
    }

    fn agree<A: Cyclotomic<Element = <Fq12 as HasKernels>::Stored>>(f: &A) {
        let mut values = cyclotomic::<Fq12>();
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

    fn agrees_when_spread<F: HasKernels<K, OnDigits: Cyclotomic>, K>() {
        let Some(f) = F::on_digits() else { return report_skipped(Backend::Ifma) };
        let f = f.spread().unwrap();
        let (values, load) = (cyclotomic::<F>(), |x: F| f.load(&x.stored()));
        for (x, y) in values.into_iter().zip(values.map(|x| x.double() + values[0])) {
            assert!(f.equal(&f.mul(&load(x), &load(y)), &load(x * y)));
            assert!(f.equal(&f.cyclotomic_square(&load(x)), &load(x.square())));
            assert!(f.equal(&f.conjugate(&load(x)), &load(x.inverse().unwrap())));
        }
        for place in 0..F::extension_degree() {
            let unit = (0..F::extension_degree()).map(|i| u8::from(i == place).into());
            let other = values[0] + F::from_base_prime_field_elems(unit).unwrap();
            assert!(!f.equal(&load(values[0]), &load(other)), "{place}");
        }
    }

    #[test]
    fn an_element_spread_over_the_lanes_computes_as_arkworks_does() {
        assert!(<Fq12 as HasKernels<EmulatedIfma>>::on_digits().is_some());
        agrees_when_spread::<Fq12, EmulatedIfma>();
        agrees_when_spread::<Fq12, Tuned>();
        #[cfg(feature = "bw6-761")]
        agrees_when_spread::<ark_bw6_761::Fq6, Tuned>();
    }
}

//! Quadratic and cubic extensions of any [`Arithmetic`], by Karatsuba's formulas.

use super::{Arithmetic, Mask};
use ark_ff::{AdditiveGroup, CubicExtConfig, CubicExtField, Field, QuadExtConfig, QuadExtField};
use core::array::from_fn;
use core::marker::PhantomData;

/// The operations that treat each coordinate by itself.
macro_rules! by_coordinate {
    ($($i:literal $c:ident),*) => {
        const WIDTH: usize = A::WIDTH;

        fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Field + Copy) -> Self::Lanes {
            [$(self.base.load(items, move |item| &part(item).$c)),*]
        }
        fn store<T>(
            &self,
            lanes: &Self::Lanes,
            items: &mut [T],
            part: impl Fn(&mut T) -> &mut Self::Field + Copy,
        ) {
            $(self.base.store(&lanes[$i], items, move |item| &mut part(item).$c);)*
        }
        #[inline(never)]
        fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            [$(self.base.add(&a[$i], &b[$i])),*]
        }
        #[inline(never)]
        fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            [$(self.base.sub(&a[$i], &b[$i])),*]
        }
        fn neg(&self, a: &Self::Lanes) -> Self::Lanes {
            [$(self.base.neg(&a[$i])),*]
        }
        fn zeros(&self, a: &Self::Lanes) -> Mask {
            Mask::MAX $(& self.base.zeros(&a[$i]))*
        }
        fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes {
            [$(self.base.select(mask, &set[$i], &unset[$i])),*]
        }
        #[inline(never)]
        fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, matrix: &Self::Factor) {
            for (sum, row) in sum.iter_mut().zip(matrix) {
                for (a, entry) in a.iter().zip(row) {
                    self.base.add_scaled(sum, a, entry);
                }
            }
        }
    };
}

/// The matrix of multiplication by Σ k_i·u^i, where u^D = β.
fn matrix<A: Arithmetic, const D: usize>(
    base: &A,
    k: [A::Field; D],
    beta: A::Field,
) -> [[A::Factor; D]; D] {
    from_fn(|row| {
        from_fn(|column| match row.checked_sub(column) {
            Some(i) => base.factor(&k[i]),
            None => base.factor(&(k[row + D - column] * beta)),
        })
    })
}

/// a_0·b_1 + a_1·b_0, given a_0·b_0 and a_1·b_1.
#[inline]
fn cross<A: Arithmetic>(
    f: &A,
    a: [&A::Lanes; 2],
    b: [&A::Lanes; 2],
    v: [&A::Lanes; 2],
) -> A::Lanes {
    f.sub(&f.sub(&f.mul(&f.add(a[0], a[1]), &f.add(b[0], b[1])), v[0]), v[1])
}

/// The field A\[u\]/(u² − β).
pub(crate) struct Quadratic<A: Arithmetic, P> {
    pub(super) base: A,
    pub(super) beta: A::Factor,
    minus_one_minus_beta: A::Factor,
    config: PhantomData<P>,
}

impl<A: Arithmetic, P: QuadExtConfig<BaseField = A::Field>> Quadratic<A, P> {
    pub(super) fn new(base: A) -> Self {
        Self {
            beta: base.factor(&P::NONRESIDUE),
            minus_one_minus_beta: base.factor(&-(P::NONRESIDUE + A::Field::ONE)),
            base,
            config: PhantomData,
        }
    }
}

impl<A: Arithmetic, P: QuadExtConfig<BaseField = A::Field>> Arithmetic for Quadratic<A, P> {
    type Field = QuadExtField<P>;
    type Lanes = [A::Lanes; 2];
    type Factor = [[A::Factor; 2]; 2];

    const MUL_NS: f64 = 3.4 * A::MUL_NS;

    by_coordinate!(0 c0, 1 c1);

    #[inline(never)]
    fn mul(&self, [a0, a1]: &Self::Lanes, [b0, b1]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base;
        let (mut v0, v1) = (f.mul(a0, b0), f.mul(a1, b1));
        let c1 = cross(f, [a0, a1], [b0, b1], [&v0, &v1]);
        f.add_scaled(&mut v0, &v1, &self.beta);
        [v0, c1]
    }

    #[inline(never)]
    fn square(&self, [a0, a1]: &Self::Lanes) -> Self::Lanes {
        // a0² + β·a1² = (a0 + a1)(a0 + β·a1) − (1 + β)·a0·a1
        let f = &self.base;
        let product = f.mul(a0, a1);
        let mut twisted = *a0;
        f.add_scaled(&mut twisted, a1, &self.beta);
        let mut c0 = f.mul(&f.add(a0, a1), &twisted);
        f.add_scaled(&mut c0, &product, &self.minus_one_minus_beta);
        [c0, f.double(&product)]
    }

    fn invert(&self, [a0, a1]: &Self::Lanes) -> Option<Self::Lanes> {
        let f = &self.base;
        let minus_a1 = f.neg(a1);
        let mut norm = f.square(a0);
        f.add_scaled(&mut norm, &f.mul(a1, &minus_a1), &self.beta);
        let inverse = f.invert(&norm)?;
        Some([f.mul(a0, &inverse), f.mul(&minus_a1, &inverse)])
    }

    fn factor(&self, k: &Self::Field) -> Self::Factor {
        matrix(&self.base, [k.c0, k.c1], P::NONRESIDUE)
    }
}

/// The field A\[v\]/(v³ − β).
pub(crate) struct Cubic<A: Arithmetic, P> {
    pub(super) base: A,
    pub(super) beta: A::Factor,
    config: PhantomData<P>,
}

impl<A: Arithmetic, P: CubicExtConfig<BaseField = A::Field>> Cubic<A, P> {
    pub(super) fn new(base: A) -> Self {
        Self { beta: base.factor(&P::NONRESIDUE), base, config: PhantomData }
    }

    /// a + β·b.
    fn plus_beta_times(&self, mut a: A::Lanes, b: &A::Lanes) -> A::Lanes {
        self.base.add_scaled(&mut a, b, &self.beta);
        a
    }
}

impl<A: Arithmetic, P: CubicExtConfig<BaseField = A::Field>> Arithmetic for Cubic<A, P> {
    type Field = CubicExtField<P>;
    type Lanes = [A::Lanes; 3];
    type Factor = [[A::Factor; 3]; 3];

    const MUL_NS: f64 = 7.0 * A::MUL_NS;

    by_coordinate!(0 c0, 1 c1, 2 c2);

    #[inline(never)]
    fn mul(&self, [a0, a1, a2]: &Self::Lanes, [b0, b1, b2]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base;
        let (v0, v1, v2) = (f.mul(a0, b0), f.mul(a1, b1), f.mul(a2, b2));
        [
            self.plus_beta_times(v0, &cross(f, [a1, a2], [b1, b2], [&v1, &v2])),
            self.plus_beta_times(cross(f, [a0, a1], [b0, b1], [&v0, &v1]), &v2),
            f.add(&cross(f, [a0, a2], [b0, b2], [&v0, &v2]), &v1),
        ]
    }

    fn square(&self, a: &Self::Lanes) -> Self::Lanes {
        self.mul(a, a)
    }

    fn invert(&self, [a0, a1, a2]: &Self::Lanes) -> Option<Self::Lanes> {
        // The product of the other two conjugates, over the norm.
        let f = &self.base;
        let zero = f.splat(&A::Field::ZERO);
        let c0 = self.plus_beta_times(f.square(a0), &f.sub(&zero, &f.mul(a1, a2)));
        let c1 = self.plus_beta_times(f.sub(&zero, &f.mul(a0, a1)), &f.square(a2));
        let c2 = f.sub(&f.square(a1), &f.mul(a0, a2));
        let norm = self.plus_beta_times(f.mul(a0, &c0), &f.add(&f.mul(a2, &c1), &f.mul(a1, &c2)));
        let inverse = f.invert(&norm)?;
        Some([c0, c1, c2].map(|c| f.mul(&c, &inverse)))
    }

    fn factor(&self, k: &Self::Field) -> Self::Factor {
        matrix(&self.base, [k.c0, k.c1, k.c2], P::NONRESIDUE)
    }
}

//! Quadratic and cubic extensions of any [`Arithmetic`], by Karatsuba's formulas.

use super::arithmetic::always_reduced;
use super::{Arithmetic, MAX_WIDTH, Mask};
use core::array::from_fn;

/// The operations that treat each coordinate by itself.
macro_rules! by_coordinate {
    ($($i:literal)*) => {
        const WIDTH: usize = A::WIDTH;

        #[inline]
        fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Element + Copy) -> Self::Lanes {
            [$(self.base.load(items, move |item| &part(item)[$i])),*]
        }
        fn store<T>(
            &self,
            lanes: &Self::Lanes,
            items: &mut [T],
            part: impl Fn(&mut T) -> &mut Self::Element + Copy,
        ) {
            $(self.base.store(&lanes[$i], items, move |item| &mut part(item)[$i]);)*
        }
        fn as_integers(&self, a: &Self::Lanes) -> Self::Lanes {
            [$(self.base.as_integers(&a[$i])),*]
        }
        fn zero(&self) -> Self::Lanes {
            [self.base.zero(); _]
        }
        fn one(&self) -> Self::Lanes {
            let mut one = self.zero();
            one[0] = self.base.one();
            one
        }
        #[inline(never)]
        fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            [$(self.base.add(&a[$i], &b[$i])),*]
        }
        #[inline(never)]
        fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
            [$(self.base.sub(&a[$i], &b[$i])),*]
        }
        #[inline(never)]
        fn sub_both(&self, a: &Self::Lanes, b: &Self::Lanes, c: &Self::Lanes) -> Self::Lanes {
            [$(self.base.sub_both(&a[$i], &b[$i], &c[$i])),*]
        }
        fn neg(&self, a: &Self::Lanes) -> Self::Lanes {
            [$(self.base.neg(&a[$i])),*]
        }
        #[inline]
        fn zeros(&self, a: &Self::Lanes) -> Mask {
            Mask::MAX $(& self.base.zeros(&a[$i]))*
        }
        #[inline]
        fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes {
            [$(self.base.select(mask, &set[$i], &unset[$i])),*]
        }
        #[inline(always)]
        fn shuffle(&self, a: &Self::Lanes, from: [u8; MAX_WIDTH]) -> Self::Lanes {
            [$(self.base.shuffle(&a[$i], from)),*]
        }
        #[inline(never)]
        fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, matrix: &Self::Factor) {
            for (sum, row) in sum.iter_mut().zip(matrix) {
                for (a, entry) in a.iter().zip(row) {
                    self.base.add_scaled(sum, a, entry);
                }
            }
        }
        fn factor(&self, k: &Self::Element) -> Self::Factor {
            matrix(&self.base, k, &self.beta)
        }
        #[inline(always)]
        fn hot<R>(&self, work: impl FnOnce() -> R) -> R {
            self.base.hot(work)
        }
    };
}

/// a + β·b.
#[inline]
fn plus_times<A: Arithmetic>(f: &A, mut a: A::Lanes, beta: &A::Factor, b: &A::Lanes) -> A::Lanes {
    f.add_scaled(&mut a, b, beta);
    a
}

/// The matrix of multiplication by Σ k_i·u^i, where u^D = β.
fn matrix<A: Arithmetic, const D: usize>(
    f: &A,
    k: &[A::Element; D],
    beta: &A::Factor,
) -> [[A::Factor; D]; D] {
    let mut wrapped = *k;
    for k in &mut wrapped[1..] {
        *k = f.first_lane(&f.scaled(&f.splat(k), beta), k);
    }
    from_fn(|row| {
        from_fn(|column| {
            f.factor(&[&wrapped, k][usize::from(row >= column)][(row + D - column) % D])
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
    f.sub_both(&f.mul(&f.add(a[0], a[1]), &f.add(b[0], b[1])), v[0], v[1])
}

/// The field A\[u\]/(u² − β).
pub(crate) struct Quadratic<A: Arithmetic> {
    pub(super) base: A,
    pub(super) beta: A::Factor,
    minus_one_minus_beta: A::Factor,
}

impl<A: Arithmetic> Quadratic<A> {
    pub(super) fn new(base: A, beta: &A::Element) -> Self {
        let other = base.sub_both(&base.zero(), &base.splat(beta), &base.one());
        let minus_one_minus_beta = base.factor(&base.first_lane(&other, beta));
        Self { beta: base.factor(beta), minus_one_minus_beta, base }
    }

    /// Four products and two reductions, where Karatsuba has three of each. `twisted` is β·a₁.
    #[inline(always)]
    fn schoolbook(
        &self,
        [a0, a1]: &[A::Lanes; 2],
        twisted: &A::Lanes,
        b: [&A::Unreduced; 2],
    ) -> [A::Lanes; 2] {
        [self.base.sum_of_products([a0, twisted], b), self.base.sum_of_products([a1, a0], b)]
    }
}

impl<A: Arithmetic> Arithmetic for Quadratic<A> {
    type Element = [A::Element; 2];
    type Lanes = [A::Lanes; 2];
    type Unreduced = [A::Unreduced; 2];
    type Factor = [[A::Factor; 2]; 2];

    by_coordinate!(0 1);

    #[inline(never)]
    fn mul(&self, a: &Self::Lanes, [b0, b1]: &Self::Lanes) -> Self::Lanes {
        let (f, [a0, a1]) = (&self.base, a);
        if f.shares_reductions() {
            return f.hot(
                #[inline(always)]
                || {
                    self.schoolbook(
                        a,
                        &f.scaled(a1, &self.beta),
                        [&f.unreduced(b0), &f.unreduced(b1)],
                    )
                },
            );
        }
        let (mut v0, v1) = (f.mul(a0, b0), f.mul(a1, b1));
        let c1 = cross(f, [a0, a1], [b0, b1], [&v0, &v1]);
        f.add_scaled(&mut v0, &v1, &self.beta);
        [v0, c1]
    }

    #[inline]
    fn mul_unreduced(&self, a: &Self::Lanes, b: &Self::Unreduced) -> Self::Lanes {
        if self.base.shares_reductions() {
            return self.base.hot(
                #[inline(always)]
                || self.schoolbook(a, &self.base.scaled(&a[1], &self.beta), b.each_ref()),
            );
        }
        self.mul(a, &self.reduced(b))
    }

    #[inline]
    fn mul_and_advance(
        &self,
        a: &mut Self::Lanes,
        b: &Self::Unreduced,
        step: &Self::Unreduced,
    ) -> Self::Lanes {
        let product;
        (product, *a) = if self.base.shares_reductions() {
            let twisted = &self.base.scaled(&a[1], &self.beta);
            self.base.hot(
                #[inline(always)]
                || {
                    (
                        self.schoolbook(a, twisted, b.each_ref()),
                        self.schoolbook(a, twisted, step.each_ref()),
                    )
                },
            )
        } else {
            (self.mul_unreduced(a, b), self.mul_unreduced(a, step))
        };
        product
    }

    #[inline(never)]
    fn square(&self, [a0, a1]: &Self::Lanes) -> Self::Lanes {
        // a0² + β·a1² = (a0 + a1)(a0 + β·a1) − (1 + β)·a0·a1
        let f = &self.base;
        f.hot(
            #[inline(always)]
            || {
                let product = f.mul(a0, a1);
                let mut c0 = f.mul(&f.add(a0, a1), &plus_times(f, *a0, &self.beta, a1));
                f.add_scaled(&mut c0, &product, &self.minus_one_minus_beta);
                [c0, f.double(&product)]
            },
        )
    }

    fn invert(&self, [a0, a1]: &Self::Lanes) -> Option<Self::Lanes> {
        let f = &self.base;
        let minus_a1 = f.neg(a1);
        let inverse = f.invert(&plus_times(f, f.square(a0), &self.beta, &f.mul(a1, &minus_a1)))?;
        Some([f.mul(a0, &inverse), f.mul(&minus_a1, &inverse)])
    }

    #[inline]
    fn difference(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        [self.base.difference(&a[0], &b[0]), self.base.difference(&a[1], &b[1])]
    }

    #[inline]
    fn signed_difference(&self, negate: Mask, a: &Self::Lanes, b: &Self::Lanes) -> Self::Unreduced {
        let f = &self.base;
        [f.signed_difference(negate, &a[0], &b[0]), f.signed_difference(negate, &a[1], &b[1])]
    }

    #[inline]
    fn may_be_zero(&self, [a0, a1]: &Self::Unreduced) -> Mask {
        self.base.may_be_zero(a0) & self.base.may_be_zero(a1)
    }

    #[inline]
    fn reduced(&self, [a0, a1]: &Self::Unreduced) -> Self::Lanes {
        [self.base.reduced(a0), self.base.reduced(a1)]
    }

    #[inline]
    fn unreduced(&self, [a0, a1]: &Self::Lanes) -> Self::Unreduced {
        [self.base.unreduced(a0), self.base.unreduced(a1)]
    }
}

/// The field A\[v\]/(v³ − β).
pub(crate) struct Cubic<A: Arithmetic> {
    pub(super) base: A,
    pub(super) beta: A::Factor,
}

impl<A: Arithmetic> Cubic<A> {
    pub(super) fn new(base: A, beta: &A::Element) -> Self {
        Self { beta: base.factor(beta), base }
    }
}

impl<A: Arithmetic> Arithmetic for Cubic<A> {
    type Element = [A::Element; 3];
    type Lanes = [A::Lanes; 3];
    type Factor = [[A::Factor; 3]; 3];

    by_coordinate!(0 1 2);
    always_reduced!();

    #[inline(never)]
    fn mul(&self, [a0, a1, a2]: &Self::Lanes, [b0, b1, b2]: &Self::Lanes) -> Self::Lanes {
        let (f, beta) = (&self.base, &self.beta);
        let (v0, v1, v2) = (f.mul(a0, b0), f.mul(a1, b1), f.mul(a2, b2));
        [
            plus_times(f, v0, beta, &cross(f, [a1, a2], [b1, b2], [&v1, &v2])),
            plus_times(f, cross(f, [a0, a1], [b0, b1], [&v0, &v1]), beta, &v2),
            f.add(&cross(f, [a0, a2], [b0, b2], [&v0, &v2]), &v1),
        ]
    }

    fn square(&self, a: &Self::Lanes) -> Self::Lanes {
        self.mul(a, a)
    }

    fn invert(&self, [a0, a1, a2]: &Self::Lanes) -> Option<Self::Lanes> {
        // The product of the other two conjugates, over the norm.
        let (f, beta) = (&self.base, &self.beta);
        let c0 = plus_times(f, f.square(a0), beta, &f.neg(&f.mul(a1, a2)));
        let c1 = plus_times(f, f.neg(&f.mul(a0, a1)), beta, &f.square(a2));
        let c2 = f.sub(&f.square(a1), &f.mul(a0, a2));
        let norm = plus_times(f, f.mul(a0, &c0), beta, &f.add(&f.mul(a2, &c1), &f.mul(a1, &c2)));
        let inverse = f.invert(&norm)?;
        Some([f.mul(&c0, &inverse), f.mul(&c1, &inverse), f.mul(&c2, &inverse)])
    }
}

//! Shortcuts that are right only in the cyclotomic subgroup of a field.

use super::Arithmetic;
use super::tower::{Cubic, Quadratic};

/// A field B\[w\]/(w⁶ − ξ) or B\[w\]/(w⁴ − ξ), built in two steps.
pub(crate) trait Cyclotomic: Arithmetic {
    /// a².
    fn cyclotomic_square(&self, a: &Self::Lanes) -> Self::Lanes;
    /// 1/a, which is the image of a under w ↦ −w.
    fn cyclotomic_inverse(&self, a: &Self::Lanes) -> Self::Lanes;
}

/// The tower v³ = ξ, w² = v, which arkworks uses for degrees 6 and 12.
impl<B: Arithmetic> Cyclotomic for Quadratic<Cubic<B>> {
    fn cyclotomic_square(&self, [[g0, g2, g4], [g1, g3, g5]]: &Self::Lanes) -> Self::Lanes {
        let [[g0, g3], [g1, g4], [g2, g5]] =
            granger_scott(&self.base.base, &self.base.beta, [[g0, g3], [g1, g4], [g2, g5]]);
        [[g0, g2, g4], [g1, g3, g5]]
    }

    fn cyclotomic_inverse(&self, [even, odd]: &Self::Lanes) -> Self::Lanes {
        [*even, self.base.neg(odd)]
    }
}

/// The tower s² = ξ, w³ = s.
impl<B: Arithmetic> Cyclotomic for Cubic<Quadratic<B>> {
    fn cyclotomic_square(&self, a: &Self::Lanes) -> Self::Lanes {
        granger_scott(&self.base.base, &self.base.beta, a.each_ref().map(<[_; 2]>::each_ref))
    }

    fn cyclotomic_inverse(&self, [[g0, g3], [g1, g4], [g2, g5]]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base.base;
        [[*g0, f.neg(g3)], [f.neg(g1), *g4], [*g2, f.neg(g5)]]
    }
}

/// The tower v² = ξ, w² = v. Here a + bw is cyclotomic if a² − vb² = 1.
impl<B: Arithmetic> Cyclotomic for Quadratic<Quadratic<B>> {
    fn cyclotomic_square(&self, [a, b]: &Self::Lanes) -> Self::Lanes {
        let f = &self.base;
        [f.sub(&f.double(&f.square(a)), &f.one()), f.double(&f.mul(a, b))]
    }

    fn cyclotomic_inverse(&self, [a, b]: &Self::Lanes) -> Self::Lanes {
        [*a, self.base.neg(b)]
    }
}

/// Granger and Scott's squaring (PKC 2010). With s = w³ and a bar for s ↦ −s, the square of
/// a + bw + cw² is (3a² − 2ā) + (3sc² + 2b̄)w + (3b² − 2c̄)w².
fn granger_scott<B: Arithmetic>(
    f: &B,
    xi: &B::Factor,
    [a, b, c]: [[&B::Lanes; 2]; 3],
) -> [[B::Lanes; 2]; 3] {
    let square = |[x, y]: [&B::Lanes; 2]| {
        let (mut real, yy) = (f.square(x), f.square(y));
        let mixed = f.sub_both(&f.square(&f.add(x, y)), &real, &yy);
        f.add_scaled(&mut real, &yy, xi);
        (real, mixed)
    };
    let minus = |new: &B::Lanes, old: &B::Lanes| f.add(&f.double(&f.sub(new, old)), new);
    let plus = |new: &B::Lanes, old: &B::Lanes| f.add(&f.double(&f.add(new, old)), new);
    let (aa, bb, cc) = (square(a), square(b), square(c));
    let mut xi_cc = f.zero();
    f.add_scaled(&mut xi_cc, &cc.1, xi);
    [
        [minus(&aa.0, a[0]), plus(&aa.1, a[1])],
        [plus(&xi_cc, b[0]), minus(&cc.0, b[1])],
        [minus(&bb.0, c[0]), plus(&bb.1, c[1])],
    ]
}

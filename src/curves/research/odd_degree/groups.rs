//! G2 and GT without a twist, by Theorem 2 and Table 5 of Dai, Lin, Zhao and Zhou.
//!
//! G2 is the part of E\[r\] on which Frobenius π is multiplication by q. The curve over F_q^k holds
//! all of E\[r\], so r·Q = O proves nothing, and the relation is exact only on points of trace zero.
//!
//! The ambient group is the whole curve, where the least prime is that of G1's cofactor. The trace
//! is part of the exact test, and also a filter, after which the least prime is that of `COFACTOR`.

use super::orbit_sum;
use crate::Profile;
use crate::bounds::{Cofactor, FilterFacts};
use crate::exact::{Relation, Test, norm_one_test, weierstrass_test};
use crate::field::{Plain, is_reduced};
use crate::group::product::{self, Multiplicative};
use crate::group::{Law, weierstrass};
use crate::plan::{Work, costs};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, Zero};

type Prime<C> = <<C as ark_ec::CurveConfig>::BaseField as Field>::BasePrimeField;

/// The least primes of two cofactors: of G2 among the points of trace zero, and of GT among the
/// elements of norm 1.
pub(crate) struct LeastPrimes {
    pub(crate) g2: u64,
    pub(crate) gt: u64,
}

fn frobenius<C: SWCurveConfig>(point: &Projective<C>, power: usize) -> Projective<C> {
    let [x, y, z] = [&point.x, &point.y, &point.z].map(|c| c.frobenius_map(power));
    Projective::new_unchecked(x, y, z)
}

/// πP − P has trace zero.
pub(crate) fn clear_cofactor<C: SWCurveConfig>(point: &Affine<C>) -> Affine<C> {
    (frobenius(&point.into_group(), 1) - point).into_affine().mul_by_cofactor()
}

/// Tests Q + πQ + … + π^(k−1)Q = O.
fn trace_test<C: SWCurveConfig>() -> Test<Affine<C>> {
    let k = C::BaseField::extension_degree() as usize;
    let has_trace_zero = move |point: &Affine<C>| {
        let trace = || orbit_sum(&point.into_group(), k, frobenius, |p, q| *p + q);
        point.is_zero() || is_reduced(&point.x) && is_reduced(&point.y) && trace().is_zero()
    };
    let work = Work::in_lanes(f64::from(k.ilog2() + k.count_ones()) * costs::JACOBIAN_LADDER.add);
    Test::new(work, move |points| points.iter().map(has_trace_zero).collect())
}

/// Members satisfy πQ = −z·τQ, where τ(x, y) = (`root`·x, y). So z·Q + τ²πQ = O.
pub(crate) fn g2<C: SWCurveConfig>(
    seed: i128,
    root: Prime<C>,
    least_prime: u64,
) -> Profile<Affine<C>> {
    let root = root.square();
    let phi = move |p: &Affine<C>| {
        let x = p.x.frobenius_map(1).mul_by_base_prime_field(&root);
        Affine::new_unchecked(x, p.y.frobenius_map(1))
    };
    let exact = weierstrass_test::<C, Plain>(Relation::new([seed, 1]), phi).and(trace_test());
    Profile::new(weierstrass::law::<C, Plain>(), Cofactor::NoPrimeBelow(3), exact)
        .with_filter(trace_test(), FilterFacts { primes: &[3], least_prime, inert: false })
}

/// The vector (z², −z, 1), whose entries are positive. The ambient group is that of norm 1.
pub(crate) fn gt<T: Multiplicative<F>, F: Field>(seed: i128, least_prime: u64) -> Profile<T> {
    let relation = Relation::without_subtractions([-seed, 1]).then(&(-seed).into(), [0, 0, 1]);
    // Half of the terms of a sum are inverted, so it costs about what it does on a curve.
    let law = Law { cost: costs::WEIERSTRASS_SUM, ..product::law::<T, F, Plain>() };
    Profile::new(law, Cofactor::NoPrimeBelow(least_prime), norm_one_test::<T, F>(relation))
}

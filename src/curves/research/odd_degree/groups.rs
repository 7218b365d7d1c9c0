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

/// Defines G2 over `$field`, and GT in it, from the `SEED`, `ROOT` and `Fr` in scope.
macro_rules! groups_without_twist {
    (
        $field:ident, least_primes: { g2: $g2:literal, gt: $gt:literal }, b: $b:tt,
        x: [$($x:tt),* $(,)?], y: [$($y:tt),* $(,)?],
        cofactor: $cofactor:tt, cofactor_inverse: $cofactor_inverse:tt $(,)?
    ) => {
        #[doc = concat!("The source group over [`", stringify!($field), "`], on the curve of G1.")]
        ///
        /// This curve holds all points of order r, so no multiplication leads into G2. `COFACTOR`
        /// is the index of G2 among the points of trace zero. `clear_cofactor` gives a member, but
        /// `mul_by_cofactor` and `rand` do not.
        pub mod g2 {
            use super::$field;
            use $crate::curves::research::odd_degree::groups;

            /// The parameters of the group.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct Config;
            /// A point in affine coordinates.
            pub type Affine = ark_ec::short_weierstrass::Affine<Config>;
            /// A point in Jacobian coordinates.
            pub type Projective = ark_ec::short_weierstrass::Projective<Config>;

            impl ark_ec::CurveConfig for Config {
                type BaseField = $field;
                type ScalarField = super::Fr;
                const COFACTOR: &[u64] = &ark_ff::ark_ff_macros::to_sign_and_limbs!($cofactor).1;
                const COFACTOR_INV: super::Fr = element!($cofactor_inverse);
            }

            impl ark_ec::short_weierstrass::SWCurveConfig for Config {
                type ZeroFlag = ();
                const COEFF_A: $field = $field::constant(element!("0"));
                const COEFF_B: $field = $field::constant(element!($b));
                const GENERATOR: Affine =
                    Affine::new_unchecked($field([$(element!($x)),*]), $field([$(element!($y)),*]));

                fn is_in_correct_subgroup_assuming_on_curve(point: &Affine) -> bool {
                    $crate::is_member(point)
                }

                fn clear_cofactor(point: &Affine) -> Affine {
                    groups::clear_cofactor(point)
                }
            }

            impl $crate::BatchSubgroupCheck for Config {
                fn weierstrass() -> $crate::Profile<Affine> {
                    groups::g2(super::SEED, super::ROOT, $g2)
                }
            }
        }
        pub use g2::{Affine as G2Affine, Projective as G2Projective};

        target_group! {
            $field,
            inverse: $field::other_conjugates,
            profile: $crate::curves::research::odd_degree::groups::gt::<_, $field>(SEED, $gt),
        }
    };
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

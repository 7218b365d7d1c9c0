//! Bucket sums and ambient tests on every kind of kernels, against arkworks.

use super::product::MillerValue;
use super::*;
use crate::arch::portable::{EmulatedFma, EmulatedIfma, EmulatedSimd128, Narrow};
use crate::field::Tuned;
use crate::field::tests::twin::report_absent_kernels;
use crate::testing::rng;
use ark_bls12_377 as bls377;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{BigInteger, MontFp, UniformRand, Zero};
use ark_std::rand::Rng;
use core::fmt::Debug;

/// Empty, short and long buckets; one that fills many tiles; and more than one tile of them.
fn shapes(elements: usize, scale: usize) -> Vec<Buckets> {
    let mut rng = rng(1);
    let shapes =
        [(1, 0), (1, 1), (1, 2), (3, 3), (30, 6), (2, 5 * scale), (scale, 5), (scale / 20, 60)];
    let shape = |(count, longest): (usize, usize)| {
        let mut buckets = Buckets::new();
        for bucket in 0..count {
            let len = if bucket == 0 { longest } else { rng.gen_range(0..=longest) };
            buckets.push((0..len).map(|_| Entry::new(rng.gen_range(0..elements), rng.r#gen())));
        }
        buckets
    };
    shapes.map(shape).into()
}

fn sums_agree<T: Summand + PartialEq + Debug>(
    laws: &[Law<T>],
    elements: &[T],
    scale: usize,
    sum: impl Fn(&mut dyn Iterator<Item = (T, bool)>) -> T,
) {
    report_absent_kernels();
    let (a, b) = elements.split_at(elements.len() / 2);
    for buckets in shapes(elements.len(), scale) {
        let bucket = |ends: &[u32]| {
            let entries = buckets.entries[ends[0] as usize..ends[1] as usize].iter();
            sum(&mut entries.map(|entry| (elements[entry.index()], entry.is_negative())))
        };
        let expected = Ok(Vec::from_iter(buckets.starts.windows(2).map(bucket)));
        for (which, law) in laws.iter().enumerate() {
            let parts = if which % 2 == 0 { &[elements][..] } else { &[a, b] };
            assert!((law.sums)(&Elements::new(parts), &buckets) == expected, "law {which}");
        }
    }
}

/// Distinct points; then so few that equal, opposite and special operands meet all the time.
fn points_agree<P: AffineRepr + Summand>(laws: &[Law<P>], base: P, special: &[P]) {
    let walk = core::iter::successors(Some(base.into_group()), |p| Some(*p + *p + base));
    let distinct = P::Group::normalize_batch(&Vec::from_iter(walk.take(300)));
    let sum = |terms: &mut dyn Iterator<Item = (P, bool)>| {
        terms.fold(P::Group::zero(), |sum, (p, minus)| if minus { sum - p } else { sum + p }).into()
    };
    let few = [&[P::zero(), base], special].concat();
    for elements in [&distinct[..], &few, &[base], &[P::zero()], &[&distinct[..40], &few].concat()]
    {
        assert!(laws.iter().all(|law| (law.faults)(elements).is_empty()));
        sums_agree(laws, elements, if elements.len() > 100 { 2500 } else { 300 }, sum);
    }
}

/// This processor's; those of widths 8, 4, 2 and 1; and that of arkworks.
macro_rules! laws {
    ($model:ident, $($generics:ty),*) => {
        &[
            $model::law::<$($generics,)* Tuned>(),
            $model::law::<$($generics,)* EmulatedIfma>(),
            $model::law::<$($generics,)* EmulatedFma>(),
            $model::law::<$($generics,)* EmulatedSimd128>(),
            $model::law::<$($generics,)* Narrow>(),
            $model::law::<$($generics,)* Plain>(),
        ]
    };
}

#[test]
fn weierstrass_sums_are_true_for_equal_opposite_identity_and_small_order_points() {
    let [order_2, order_3] =
        [(-1, 0), (0, 1)].map(|(x, y)| Affine::new_unchecked(x.into(), y.into()));
    points_agree(laws!(weierstrass, bls377::g1::Config), Affine::generator(), &[order_2, order_3]);
    points_agree(laws!(weierstrass, bls377::g2::Config), Affine::generator(), &[]);
}

/// y² = x³ + x over a field of four limbs. Only its equation matters here.
struct ThroughOrigin;

impl CurveConfig for ThroughOrigin {
    type BaseField = ark_bls12_381::Fr;
    type ScalarField = ark_bls12_381::Fr;
    const COFACTOR: &[u64] = &[2];
    const COFACTOR_INV: Self::ScalarField = MontFp!("1");
}

impl SWCurveConfig for ThroughOrigin {
    type ZeroFlag = bool;
    const COEFF_A: Self::BaseField = MontFp!("1");
    const COEFF_B: Self::BaseField = MontFp!("0");
    const GENERATOR: Affine<Self> = Affine::new_unchecked(MontFp!("0"), MontFp!("0"));
}

#[test]
fn the_point_at_the_origin_is_not_taken_for_the_identity() {
    let base = (2..).find_map(|x| Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    let (origin, laws) = (ThroughOrigin::GENERATOR, laws!(weierstrass, ThroughOrigin));
    points_agree(laws, base, &[origin, (base + origin).into()]);
    // The row that stands for the identity is not accepted as a point.
    let stand_in = Affine::new_unchecked(0.into(), 1.into());
    assert!(laws.iter().all(|law| (law.faults)(&[stand_in; 9]).len() == 9));
}

#[test]
fn edwards_sums_are_true_for_equal_opposite_identity_and_small_order_points() {
    let order_2 = bls377::g1::G1TEAffine::new_unchecked(0.into(), (-1).into());
    points_agree(laws!(edwards, bls377::g1::Config), AffineRepr::generator(), &[order_2]);
}

#[test]
fn products_are_true_in_gt_and_among_miller_values() {
    type Gt = PairingOutput<bls377::Bls12_377>;
    let base =
        bls377::Bls12_377::pairing(bls377::G1Affine::generator(), bls377::G2Affine::generator());
    let walk =
        Vec::from_iter(core::iter::successors(Some(Gt::zero()), |g| Some(*g + base)).take(30));
    let laws =
        [product::law::<_, bls377::Fq12, Tuned>(), product::law::<_, bls377::Fq12, EmulatedIfma>()];
    sums_agree(&laws, &walk, 100, |terms| terms.map(|(g, minus)| if minus { -g } else { g }).sum());

    let mut rng = rng(2);
    let values = Vec::from_iter((0..50).map(|_| MillerValue(bls377::Fr::rand(&mut rng))));
    sums_agree(laws!(product, MillerValue<bls377::Fr>, bls377::Fr), &values, 200, |terms| {
        MillerValue(
            terms.map(|(x, invert)| if invert { x.0.inverse().unwrap() } else { x.0 }).product(),
        )
    });
}

#[test]
fn every_fault_is_named_in_any_lane_whatever_its_neighbours() {
    let (good, mut rng) = (bls377::G2Affine::generator(), rng(3));
    let (off_curve, mut unreduced) = (Affine::new_unchecked(good.x, good.x), good);
    unreduced.y.c1.0.add_with_carry(&<bls377::Fq as PrimeField>::MODULUS);
    let kinds = [
        (good, None),
        (Affine::identity(), None),
        (off_curve, Some(Reason::NotOnCurve)),
        (unreduced, Some(Reason::OutOfRange)),
    ];
    // Short and thick with faults, then long with few.
    for (len, odds) in (0..200).map(|turn| if turn < 150 { (turn % 20, 4) } else { (turn, 150) }) {
        let (points, reasons): (Vec<_>, Vec<_>) =
            (0..len).map(|_| *kinds.get(rng.gen_range(0..odds)).unwrap_or(&kinds[0])).unzip();
        let named = |(index, reason): (usize, Option<_>)| Some(Invalid { index, reason: reason? });
        let expected = Vec::from_iter(reasons.into_iter().enumerate().filter_map(named));
        for law in laws!(weierstrass, bls377::g2::Config) {
            assert_eq!((law.faults)(&points), expected);
        }
    }
}

#[test]
fn each_row_gets_its_own_bit_at_every_width() {
    for (width, len) in [1, 2, 4, 8].into_iter().flat_map(|w| (1..=8).map(move |len| (w, len))) {
        let own = Mask::MAX >> (8 - len);
        for passing in 0..=own {
            let rows = Vec::from_iter((0..len).map(|row| has_lane(passing, row)));
            // Bits beyond the rows may be anything, so these are set.
            let mask =
                |rows: &[bool]| rows.iter().rfold(!0, |mask, &row| mask << 1 | Mask::from(row));
            assert_eq!(by_lanes(&rows, width, mask) & own, passing, "width {width}");
        }
    }
}

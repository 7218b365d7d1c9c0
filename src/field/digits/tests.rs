//! The ends of the ranges, which no loaded element reaches and few computations come near.

use super::Digits;
use crate::arch::portable::{EmulatedIfma, Narrow};
use crate::arch::{Lanes, Mask};
use crate::field::arithmetic::times_by_additions;
use crate::field::lanes::{Kernel, OnLanes, Reduced, Unreduced};
use crate::field::tests::twin::{Bits254, Bits255, Bits383, Prime};
use crate::field::{Arithmetic, HasKernels};

type OnDigits<L, const N: usize, const D: usize> = OnLanes<Digits<L, N, D>, N>;

/// p − 1, 2p − 1 and 7p − 1 stand for one element, so they must give the same results.
fn largest_act_as_their_residues<L: Lanes, const N: usize, const D: usize>(f: OnDigits<L, N, D>) {
    let c = f.kernel.constants;
    let just_below =
        |minus: [u64; D]| f.kernel.splat(&minus.map(|digit| (1 << L::BITS) - 1 - digit));
    let (least, most) = (Reduced(just_below(c.minus_p)), Reduced(just_below(c.minus_2p)));
    let unreduced = Unreduced(just_below(c.minus_7p));
    assert!(f.kernel.is_within(&most.0, true) && f.kernel.try_sub(&most.0, &c.minus_p).1 == 0);
    assert!(f.kernel.is_within(&unreduced.0, false) && !f.kernel.is_within(&unreduced.0, true));

    let same = |a, b| assert_eq!(f.first_lane(&a, &[0; N]), f.first_lane(&b, &[0; N]));
    let (zero, square) = (f.zero(), f.mul(&least, &least));
    same(most, least);
    same(f.reduced(&unreduced), least);
    same(f.square(&most), square);
    let mut advanced = most;
    same(f.mul_and_advance(&mut advanced, &unreduced, &unreduced), square);
    same(advanced, square);
    same(f.sum_of_products([&most; 2], [&unreduced; 2]), f.double(&square));
    same(f.add(&f.sub_both(&zero, &most, &most), &f.add(&most, &most)), zero);
    same(f.reduced(&f.difference(&most, &zero)), least);
    same(
        f.reduced(&f.signed_difference(Mask::MAX, &most, &most)),
        f.sub_both(&zero, &least, &least),
    );
    for k in 1..=15 {
        same(f.times(&most, k), times_by_additions(&f, &least, k));
    }
}

/// A multiple that it missed would let a doubling go by as an addition.
fn every_multiple_may_be_zero<L: Lanes, const N: usize, const D: usize>(f: OnDigits<L, N, D>) {
    for k in 1..=8 {
        let lowest = k * f.kernel.constants.p[0] % (1 << L::BITS);
        let flagged = f.kernel.may_be_zero(&f.kernel.splat(&[lowest; D]));
        assert_eq!(flagged, OnDigits::<L, N, D>::ALL, "{k}p");
    }
}

#[test]
fn no_multiple_of_p_passes_for_a_unit() {
    type Fq = ark_bls12_381::Fq;
    every_multiple_may_be_zero(<Fq as HasKernels<EmulatedIfma>>::on_digits().unwrap());
    every_multiple_may_be_zero(<Fq as HasKernels<Narrow>>::on_digits().unwrap());
}

#[test]
fn the_largest_numbers_act_as_their_residues() {
    macro_rules! in_fields {
        ($($field:ty),*) => {$(
            largest_act_as_their_residues(<$field as HasKernels<EmulatedIfma>>::on_digits().unwrap());
            largest_act_as_their_residues(<$field as HasKernels<Narrow>>::on_digits().unwrap());
        )*};
    }
    in_fields!(Prime<Bits254, 4>, Prime<Bits255, 4>, Prime<Bits383, 6>, ark_bls12_381::Fq);
}

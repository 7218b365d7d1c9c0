use super::super::{Fold, are_twins, same_scalar};
use super::*;
use ark_bls12_381::{Bls12_381, G2Affine};
use ark_ec::AffineRepr;

/// Long enough to be compressed.
const LEN: usize = 3000;

fn fold<T: Point>(points: &[T], key: u8, piece: usize) -> T {
    let mut fold = Fold::new::<Bls12_381>([key; 32]);
    fold.chunk_len = 2000;
    points.chunks(piece).for_each(|piece| fold.extend(piece));
    fold.finish().unwrap()
}

#[test]
fn one_key_gives_one_map_in_both_groups_however_the_points_come() {
    let (g1, g2) = (doublings::<G1Affine>(LEN), doublings::<G2Affine>(LEN));
    assert!(same_scalar::<Bls12_381>(fold(&g1, 1, 77), fold(&g2, 1, LEN)));
    assert_ne!(fold(&g1, 1, LEN), fold(&g1, 2, LEN));
    assert!(fold::<G1Affine>(&[], 1, 1).is_zero());
}

#[test]
fn no_point_is_left_out_and_no_two_errors_cancel() {
    let g = G1Affine::generator();
    for first in [0, 999, 1999, 2000, LEN - 1] {
        // The second place has the same index in the other chunk, or is the next.
        for second in
            [None, Some(first % 2000 + 2000 * usize::from(first < 1000)), Some((first + 1) % LEN)]
        {
            for sign in [g, -g] {
                let mut points = alloc::vec![G1Affine::zero(); LEN];
                second.into_iter().for_each(|second| points[second] = sign);
                points[first] = g;
                assert!(!fold(&points, 3, 500).is_zero(), "{first} {second:?}");
            }
        }
    }
}

#[test]
fn twins_are_members_with_the_same_scalars() {
    let outside = (1..).find_map(|x| G2Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    // A pairing need not see this part of a point.
    let torsion = outside.mul_bigint(<ark_bls12_381::Fr as ark_ff::PrimeField>::MODULUS).into();
    for len in [2, 40, LEN] {
        let (g1, g2) = (doublings::<G1Affine>(len), doublings::<G2Affine>(len));
        let holds = |change: &dyn Fn(&mut Vec<G1Affine>, &mut Vec<G2Affine>)| {
            let (mut g1, mut g2) = (g1.clone(), g2.clone());
            change(&mut g1, &mut g2);
            are_twins::<Bls12_381>(&g1, &g2)
        };
        assert!(
            holds(&|_, _| ())
                && holds(&|g1, g2| (g1[1], g2[1]) = (G1Affine::zero(), G2Affine::zero()))
        );
        assert!(!holds(&|g1, _| g1.swap(0, len - 1)));
        assert!(!holds(&|g1, _| g1.push(G1Affine::zero())));
        assert!(!holds(&|_, g2| g2[len - 1] = -g2[len - 1]));
        assert!(!holds(&|_, g2| g2[1] = plus(g2[1], torsion)));
        // A weight that 3 divides would hide it, a third of the time.
        assert!((0..16).all(|_| !holds(&|g1, _| g1[1] = plus(g1[1], order_3()))));
    }
}

#[test]
fn weights_fill_128_bits() {
    use ark_ff::PrimeField;
    let weights =
        super::super::coins::weights::<ark_bls12_381::Fr>(64, &mut crate::testing::coins(1));
    let ones = |limb: usize| weights.iter().fold(0, |all, k| all | k.into_bigint().0[limb]);
    assert_eq!([0, 1, 2, 3].map(ones), [!0, !0, 0, 0]);
}

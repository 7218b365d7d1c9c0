use super::*;
use crate::testing::{edge_values, rng};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BitIteratorBE, UniformRand};

const LAMBDA: Fr = MontFp!("0x13b4f3dc4a39a493edf849562b38c72bcfc49db970a5056ed13d21408783df05");

fn double_and_add(point: EdwardsAffine, scalar: Fr) -> EdwardsAffine {
    let step = |sum: EdwardsProjective, bit| if bit { sum + sum + point } else { sum + sum };
    BitIteratorBE::new(scalar.into_bigint()).fold(EdwardsProjective::zero(), step).into_affine()
}

fn scalars(random: usize) -> Vec<Fr> {
    let mut rng = rng(1);
    let mut scalars = edge_values();
    for centre in [Fr::ZERO, LAMBDA, -LAMBDA, U.into(), V.into(), (U / 2).into()] {
        scalars.extend((-33..=33).map(|offset| centre + Fr::from(offset)));
    }
    scalars.extend((0..random).map(|_| Fr::rand(&mut rng)));
    scalars
}

#[test]
fn agrees_with_double_and_add() {
    let mut rng = rng(2);
    for scalar in scalars(200) {
        let random = EdwardsAffine::rand(&mut rng);
        for point in [EdwardsAffine::zero(), EdwardsAffine::generator(), random] {
            let product = mul_glv(&point, &scalar);
            assert_eq!(product.into_affine(), double_and_add(point, scalar), "{scalar}");
            assert_eq!(product.t * product.z, product.x * product.y);
        }
    }
}

#[test]
fn psi_acts_as_a_root_of_minus_two() {
    assert_eq!(LAMBDA.square(), -Fr::from(2));
    let mut rng = rng(3);
    for point in (0..16).map(|_| EdwardsAffine::rand(&mut rng)) {
        assert_eq!(psi(&point).extended().into_affine(), double_and_add(point, LAMBDA));
    }
}

#[test]
fn the_basis_spans_the_lattice() {
    let (u, v) = (Fr::from(U), Fr::from(V));
    assert_eq!([u + v * LAMBDA, u * LAMBDA - v.double()], [Fr::ZERO; 2]);
    let determinant = BigUint::from(U) * U + BigUint::from(V) * (2 * V);
    assert_eq!(determinant, BigUint::from(Fr::MODULUS));
}

#[test]
fn halves_are_short_and_recombine() {
    let bound = U / 2 + V;
    assert_eq!(bound.ilog2() as usize + 1, HALF_BITS);
    for scalar in scalars(5000) {
        let [first, second] = halves(&scalar);
        assert_eq!(Fr::from(first) + Fr::from(second) * LAMBDA, scalar);
        assert!(first.unsigned_abs().max(second.unsigned_abs()) <= bound);
    }
}

#[test]
fn digits_hold_the_largest_halves() {
    let bound = (U / 2 + V).cast_signed();
    for half in (0..64).flat_map(|i| [i, -i, bound - i, i - bound]) {
        let digits = windowed_digits(half);
        assert_eq!(digits.iter().rfold(0, |sum, &digit| 2 * sum + i128::from(digit)), half);
    }
}

#[test]
fn non_members_do_not_panic() {
    let scalars = [Fr::ZERO, Fr::ONE, -Fr::ONE, LAMBDA, Fr::rand(&mut rng(4))];
    let mut coordinates = edge_values::<Fq>();
    coordinates.extend(PSI_B.sqrt());
    for y in coordinates {
        let mostly_off_curve = [Fq::ZERO, Fq::ONE, y].map(|x| EdwardsAffine::new_unchecked(x, y));
        let on_curve = EdwardsAffine::get_point_from_y_unchecked(y, true);
        for point in mostly_off_curve.into_iter().chain(on_curve) {
            assert!(scalars.iter().all(|scalar| !mul_glv(&point, scalar).z.is_zero()));
        }
    }
}

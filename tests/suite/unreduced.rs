//! Limbs that are not below the modulus, which no decoder of arkworks gives, and `.zkey` readers do.

use crate::support::{checker, members};
use ark_bls12_381::{Bls12_381, G1Affine, G1Projective, G2Affine};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, twisted_edwards as te};
use ark_ff::{BigInt, BigInteger, Fp, MontBackend, MontConfig};
use batch_subgroup::{Element, Method, Profile, Reason, find_invalid, is_member, validate};

/// The same residue, in other limbs.
fn add_modulus<P: MontConfig<N>, const N: usize>(x: &mut Fp<MontBackend<P, N>, N>) {
    assert!(!x.0.add_with_carry(&P::MODULUS));
}

fn all_ones<P: MontConfig<N>, const N: usize>(x: &mut Fp<MontBackend<P, N>, N>) {
    x.0 = BigInt([u64::MAX; N]);
}

fn is_refused_everywhere<T: Element>(clean: &[T], spoilers: &[fn(&mut T)]) {
    let places = [(1, 0), (2, 1), (11, 8), (clean.len(), 0), (clean.len(), clean.len() - 1)];
    for (spoil, (len, index)) in spoilers.iter().flat_map(|spoil| places.map(|at| (spoil, at))) {
        let mut batch = clean[..len].to_vec();
        spoil(&mut batch[index]);
        assert!(!is_member(&batch[index]));
        for method in [Method::Auto, Method::Exact, Method::TwoStep] {
            assert_eq!(checker(0).method(method).check(&batch).unwrap_err().index(), Some(index));
        }
        let found = Vec::from_iter(find_invalid(&batch).iter().map(|bad| (bad.index, bad.reason)));
        assert_eq!(found, [(index, Reason::OutOfRange)]);
        let error = validate(&batch).unwrap_err();
        assert_eq!((error.index(), error.reason()), (Some(index), Reason::OutOfRange));

        let mut streaming = checker(1);
        let mut stream = streaming.stream().chunk_len(len.div_ceil(3));
        let verdict = stream.extend_from_slice(&batch).and(stream.finish());
        assert_eq!(verdict.unwrap_err().index(), Some(index));
        // Here the verdict is free, but there must be one.
        _ = checker(2).check_assuming_on_curve(&batch);
    }
}

#[test]
fn an_unreduced_scalar_is_refused_with_its_place() {
    let mut value = (vec![ark_bls12_381::Fr::from(7); 5], ark_bls12_381::Fq12::from(7));
    assert!(validate(&value).is_ok());
    add_modulus(&mut value.1.c1.c2.c0);
    assert_eq!(validate(&value).unwrap_err().path(), "1");
    all_ones(&mut value.0[3]);
    let error = validate(&value).unwrap_err();
    assert_eq!((error.path(), error.reason()), ("0[3]", Reason::OutOfRange));
}

#[test]
fn unreduced_weierstrass_coordinates_are_refused_with_their_index() {
    is_refused_everywhere(
        &members::<G1Affine>(4096),
        &[|p| add_modulus(&mut p.x), |p| add_modulus(&mut p.y), |p| all_ones(&mut p.x)],
    );
    is_refused_everywhere(
        &members::<G2Affine>(500),
        &[|p| add_modulus(&mut p.x.c1), |p| add_modulus(&mut p.y.c0), |p| all_ones(&mut p.y.c1)],
    );
    is_refused_everywhere(&[G1Affine::identity(); 300], &[|p| add_modulus(&mut p.x)]);
}

#[test]
#[cfg(feature = "bn254")]
fn so_are_those_of_bn254_where_g1_has_no_other_test() {
    is_refused_everywhere(
        &members::<ark_bn254::G1Affine>(300),
        &[|p| add_modulus(&mut p.x), |p| add_modulus(&mut p.y), |p| all_ones(&mut p.x)],
    );
    is_refused_everywhere(&members::<ark_bn254::G2Affine>(4096), &[|p| add_modulus(&mut p.x.c0)]);
}

#[test]
fn so_are_edwards_coordinates_and_coefficients_in_gt() {
    type Edwards = te::Affine<ark_bls12_377::g1::Config>;
    is_refused_everywhere(
        &members::<Edwards>(300),
        &[|p| add_modulus(&mut p.x), |p| add_modulus(&mut p.y)],
    );
    #[cfg(feature = "jubjub")]
    is_refused_everywhere(
        &members::<ark_ed_on_bls12_381::EdwardsAffine>(3000),
        &[|p| add_modulus(&mut p.y), |p| all_ones(&mut p.x)],
    );
    let g: PairingOutput<Bls12_381> =
        Pairing::pairing(G1Affine::generator(), G2Affine::generator());
    is_refused_everywhere(
        &[g; 100],
        &[|g| add_modulus(&mut g.0.c0.c0.c0), |g| all_ones(&mut g.0.c1.c2.c1)],
    );
}

#[test]
fn so_are_those_of_a_curve_on_the_arithmetic_of_arkworks() {
    for spoil in [add_modulus, all_ones] {
        let mut batch = members::<G1Affine>(300);
        spoil(&mut batch[299].y);
        let verdict = checker(0).check_with(&Profile::weierstrass(), &batch);
        assert_eq!(verdict.unwrap_err().index(), Some(299));
    }
}

/// Normalising would reduce x or y, and never end on a z that is an unreduced zero.
#[test]
fn so_are_projective_coordinates() {
    fn refused<T: batch_subgroup::Points + Copy>(clean: T, spoilers: &[fn(&mut T)]) {
        for spoil in spoilers {
            let mut batch = [clean; 5];
            spoil(&mut batch[3]);
            let error = validate(&batch).unwrap_err();
            assert_eq!((error.index(), error.reason()), (Some(3), Reason::OutOfRange));
        }
    }
    let doubled = G1Affine::generator() + G1Affine::generator();
    refused(
        doubled,
        &[|p| add_modulus(&mut p.x), |p| add_modulus(&mut p.y), |p| all_ones(&mut p.z)],
    );
    refused(G1Projective::default(), &[|p| add_modulus(&mut p.z)]);
    let edwards = te::Affine::<ark_bls12_377::g1::Config>::generator();
    refused(edwards + edwards, &[|p| add_modulus(&mut p.t), |p| add_modulus(&mut p.z)]);
}

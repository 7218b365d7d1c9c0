use super::super::groth16::Secrets;
use super::super::plonk::are_disjoint_cosets;
use super::super::secrets::{Multiples, flaw, repeat};
use super::*;
use ark_bls12_381::{Bls12_381, Fr, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::FftField;

fn times<T: Point>(k: impl Into<T::ScalarField>) -> T {
    (T::generator() * k.into()).into()
}

#[test]
fn every_small_ratio_is_found_and_no_large_one() {
    let base: G1Affine = times(TAU);
    let multiples = Multiples::of(base);
    // The ends of the baby steps, of a stride and of the whole range.
    let edges =
        [0, 1, 42, 1337, 4095, 4096, 4097, 8191, 8192, 12_288, 12_289, (1 << 24) - 1, 1 << 24];
    for k in edges.into_iter().flat_map(|k: i64| [k, -k]) {
        assert_eq!(multiples.find((base * Fr::from(k)).into()), Some(k));
    }
    for k in [1_i64 << 25, -(1 << 25), 1 << 40] {
        assert_eq!(multiples.find((base * Fr::from(k)).into()), None);
    }
    assert_eq!(Multiples::of(G2Affine::generator()).find(times(-9_999_999)), Some(-9_999_999));
}

#[test]
fn a_root_of_unity_is_no_secret() {
    let (g, root) = (G1Affine::generator(), |order| Fr::get_root_of_unity(order).unwrap());
    assert!(flaw("tau", [g, times(-root(4))]).unwrap().contains("fourth root"));
    assert_eq!(flaw("tau", [g, times(TAU)]), None);
    let powers: Vec<G1Affine> = multiples(&Vec::from_iter((1..12).map(|i| root(16).pow([i]))));
    assert_eq!((repeat(g, &powers), repeat(g, &powers[..7])), (Some(7), None));
}

#[test]
fn each_small_ratio_in_a_groth16_key_is_a_flaw() {
    let [a, b, c, d] = [1, 2, 3, 4].map(|power| Fr::from(TAU).pow([power]));
    let key = |[alpha, beta, gamma, delta]: [Fr; 4]| Secrets::<Bls12_381> {
        alpha: times(alpha),
        beta: times(beta),
        gamma: Some(times(gamma)),
        delta: times(delta),
    };
    let (one, k) = (Fr::ONE, Fr::from(42));
    assert_eq!([key([a, b, c, d]).flaws(), key([a, b, one, d]).flaws()].concat(), [""; 0]);
    for (secrets, why, is_evident) in [
        ([a, b, c, c], "gamma = delta", true),
        ([a, b, c, -c], "gamma = -delta", true),
        ([a, b, c, k * c], "delta = 42*gamma", false),
        ([a, -c, c, d], "beta = -gamma", true),
        ([a, d, c, d], "beta = delta", true),
        ([a, -k * d, c, d], "beta = -42*delta", false),
        ([one, b, c, d], "alpha = 1,", true),
        ([k, b, c, d], "alpha = 42,", false),
        ([a, -one, c, d], "beta = -1,", true),
        ([a, one, one, d], "beta = gamma", true),
        ([a, b, c, k], "delta = 42,", false),
    ] {
        let (flaws, evident) = (key(secrets).flaws(), key(secrets).evident_flaws());
        assert!(matches!(&flaws[..], [only] if only.starts_with(why)), "{why}: {flaws:?}");
        assert_eq!(evident, &flaws[..usize::from(is_evident)]);
    }
}

#[test]
fn the_shifts_of_plonk_must_leave_the_domain_and_each_other() {
    let (w, two) = (Fr::get_root_of_unity(8).unwrap(), Fr::from(2));
    assert!(are_disjoint_cosets(8, [two, Fr::from(3)]));
    for shifts in [[w, two], [two, w], [two, two * w], [Fr::from(0), two], [two, Fr::from(0)]] {
        assert!(!are_disjoint_cosets(8, shifts));
    }
}

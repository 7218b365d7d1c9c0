use ark_std::test_rng;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::find::{
    Candidates, GROUPS, Group, WithoutTwist, condition_gcd, glv_eigenvalue, without_twist,
};
use super::tables::{Published, published};
use crate::arithmetic::{Field, Point, PrimeField, Weierstrass, sqrt};
use crate::batch::inspect::PUBLISHED;
use crate::family::Curve;
use crate::integers::constant;
use crate::lattice::{evaluate, squared_norm};
use crate::tests::output;

fn bn_vector(z: &BigInt) -> Vec<BigInt> {
    vec![z + 1, z.clone(), z.clone(), z * -2]
}

#[test]
fn every_published_vector_is_found_and_none_is_shorter_than_ours() {
    for Published { name, curve, vectors, .. } in published() {
        for (group, mut theirs) in GROUPS.into_iter().zip(vectors).filter(|(_, v)| !v.is_empty()) {
            let candidates = Candidates::new(&curve, group);
            let (v, ours) = candidates.first_exact().unwrap();
            assert!(squared_norm(&ours) <= squared_norm(&theirs), "{name} {group:?}");
            assert!(condition_gcd(&curve, group, &theirs).is_one(), "{name} {group:?}");
            // The other eigenvalue of G1 reverses a vector. The paper's may be a little longer.
            theirs.resize(ours.len(), BigInt::ZERO);
            let reversed = theirs.iter().rev().cloned().collect();
            let all = candidates.by_length((v + 1).min(candidates.last_v()));
            let found = all.contains(&theirs) || group == Group::G1 && all.contains(&reversed);
            assert!(found, "{name} {group:?}");
            let root = if group == Group::G1 { glv_eigenvalue(&curve) } else { None };
            let root = root.unwrap_or(curve.q.clone());
            assert!(evaluate(&ours, &root).is_multiple_of(&curve.r), "{name} {group:?}");
        }
    }
}

#[test]
fn the_cofactors_are_those_that_pari_found() {
    // The bits and the least prime of h2 and of hT, then their gcds with h1.
    let table = super::tables::cofactors();
    let row = |name: &str| table.body().iter().find(|row| row[0] == name).unwrap()[4..].join(", ");
    assert_eq!(row("KSS16-330"), "1064 bits; 2, 2384 bits; 2, 2, 2");
    assert_eq!(row("BW13-310"), "3451 bits; 53197, 3451 bits; 13, 1, 1");
    assert_eq!(row("BW19-286"), "4883 bits; >2^20, 4883 bits; 17443, 1, 1");
}

#[test]
fn theorem_2_gives_table_3() {
    for (k, z, m) in [(13, -2224, 9), (19, -145, 13)] {
        let curve = Curve::bw(k, &z.into()).unwrap();
        assert_eq!(without_twist(&curve), Some(WithoutTwist { i: 1, m, b: (-z).into() }));
    }
}

#[test]
fn the_gcd_tells_which_tests_are_exact_on_a_whole_toy_curve() {
    // y² = x³ + b over F_727, with r = 241 and the cofactor 3.
    let curve = Curve::bls(12, &4.into()).unwrap();
    let (fq, mut rng) = (PrimeField::new(&curve.q), test_rng());
    let mut curves = (1..).map(|b| Weierstrass::of_j_zero(fq.small(b)));
    let (e, member) =
        curves.find_map(|e| Some((e, e.member(&curve.h1, &curve.r, &mut rng)?))).unwrap();
    let root = e.mul(member, &glv_eigenvalue(&curve).unwrap()).unwrap().x * member.x.inverse();
    let xs = (0..727).map(|x| fq.element(&x.into()));
    let points: Vec<_> =
        xs.filter_map(|x| Some(Point { x, y: sqrt(e.y_squared(x), &mut rng)? })).collect();
    let mut verdicts = vec![];
    for vector in Candidates::new(&curve, Group::G1).by_length(4) {
        let is_exact = points.iter().all(|&p| {
            let sum = e.add(e.mul(p, &vector[0]), e.mul(Point { x: p.x * root, ..p }, &vector[1]));
            sum.is_none() == e.mul(p, &curve.r).is_none()
        });
        assert_eq!(is_exact, condition_gcd(&curve, Group::G1, &vector).is_one());
        verdicts.push(is_exact);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn bls12_gets_the_known_vectors() {
    for (_, seed) in PUBLISHED {
        let text = output(&format!("vectors bls12 {seed}")).unwrap();
        for start in ["G1  (z^2, 1) ", "G2  (z, -1, 0, 0) ", "GT  (z, -1, 0, 0) "] {
            let passes = |line: &str| line.starts_with(start) && line.ends_with("passes");
            assert!(text.lines().any(passes), "{text}");
        }
    }
}

#[test]
fn the_command_knows_the_other_families() {
    for (arguments, part) in [
        ("bw6 0x8508c00000000001", "761 bits"),
        ("bls24 -0xbfcfffff", "G2  (z, -1, 0, ...)"),
        ("kss18 0x1000003ffe02", "GT  (2z/7, 1, 0, z/7, 0, 0)"),
        ("bw13 -2224", "pi^1(Q) = (-z) * tau(Q)"),
    ] {
        let text = output(&format!("vectors {arguments}")).unwrap();
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn bn254_gets_a_vector_as_short_as_the_usual_one() {
    let curve = Curve::bn(&constant("0x44e992b44a6909f1")).unwrap();
    for group in [Group::G2, Group::GT] {
        let (_, ours) = Candidates::new(&curve, group).first_exact().unwrap();
        assert!(squared_norm(&ours) <= squared_norm(&bn_vector(&curve.seed)));
    }
}

#[test]
fn the_bn_vector_fails_for_the_exceptional_seeds() {
    // Example 1 gives this residue class.
    let curve = (0..).find_map(|i: u64| Curve::bn(&(5422 + 21961 * i).into()).ok()).unwrap();
    assert_eq!(condition_gcd(&curve, Group::G2, &bn_vector(&curve.seed)), 21961.into());
}

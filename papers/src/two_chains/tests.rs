use ark_ec::pairing::Pairing as _;
use ark_ff::Field as _;
use ark_std::test_rng;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

use super::loops::Loop;
use super::outer::{Inner, Trace, smallest_lifts};
use super::pairing::{Family, Pairing, Target, TwistType};
use super::short_list::{Name, Visitor};
use super::{costs, searches, seeds};
use crate::arithmetic::{Field, Point, PrimeField, Weierstrass};
use crate::family::Curve;
use crate::integers::{constant, naf_weight};
use crate::lattice::{Lattice, evaluate, squared_norm};

/// Every loop, with the fast final exponentiation, is a known power of the textbook Tate pairing.
struct AgainstTate;

impl Visitor for AgainstTate {
    type Output = ();

    fn visit<F: Field, const N: usize>(self, pairing: &Pairing<F, N>) {
        let (Curve { q, r, k, .. }, w) = (&pairing.curve, pairing.w);
        let embed = |x: F| pairing.assemble(&[x]);
        let unit = if pairing.twist_type == TwistType::D { w } else { w.inverse() };
        let [g1, g2] = pairing.generators;
        let p = Point { x: embed(g1.x), y: embed(g1.y) };
        let untwisted = Point { x: embed(g2.x) * unit * unit, y: embed(g2.y) * unit * unit * unit };
        let Weierstrass { a, b } = pairing.models[0].equation();
        let curve = Weierstrass { a: embed(a), b: embed(b) };
        assert_eq!(untwisted.y.square(), curve.y_squared(untwisted.x));

        let tate = |p, q_point| -> Target<F, N> {
            curve.miller(r, p, q_point).pow(&((q.pow(*k) - 1) / r))
        };
        let on_g2 = tate(untwisted, p);
        let on_g1 = (pairing.family != Family::Bls).then(|| tate(p, untwisted));
        for which in pairing.loops() {
            let (base, order) = match which {
                Loop::JointTate(_) => (on_g1.unwrap(), 2 * N as u32),
                _ => (on_g2, *k),
            };
            // Vercauteren, "Optimal pairings", Theorem 1: if Σ aᵢλⁱ = m·r and λⁿ − 1 = l·r, the
            // power is m − l·(Σ i·aᵢλ^(i−1))/(n·λ^(n−1)).
            let (lambda, vector) = (pairing.eigenvalue(which), pairing.vector(which));
            let (m, rest) = evaluate(&vector, &lambda).div_rem(r);
            assert!(rest.is_zero());
            let derivative: Vec<_> = (1..vector.len()).map(|i| &vector[i] * i).collect();
            let l: BigInt = (lambda.pow(order) - 1) / r;
            let below = (lambda.pow(order - 1) * order).modinv(r).unwrap();
            let power = (m - l * evaluate(&derivative, &lambda) * below) * pairing.multiple();
            let ours = pairing.final_exponentiation(pairing.miller_loop(which, g1, g2));
            assert_eq!(ours, base.pow(&power.mod_floor(r)), "{which:?}");
            assert_ne!(ours, w.small(1), "{which:?}");
        }
    }
}

macro_rules! against_tate {
    ($($test:ident: $name:ident,)*) => {
        mod is_a_power_of_the_textbook_pairing {
            $(#[test] fn $test() { super::Name::$name.visit(super::AgainstTate) })*
        }
    };
}

against_tate! {
    bls12_377: Bls12_377,
    bls12_379: Bls12_379,
    bls24_315: Bls24_315,
    bw6_761: Bw6_761,
    bw6_764: Bw6_764,
    bw6_633: Bw6_633,
    bw6_672: Bw6_672,
    cp8_632: Cp8_632,
    cp12_630: Cp12_630,
}

fn coefficients<F: Field, A: From<BigUint>>(x: F) -> Vec<A> {
    let mut all = vec![];
    x.map(&mut |c| {
        all.push(c.value().into_parts().1.into());
        c
    });
    all
}

#[test]
fn the_bls12_377_pairing_is_that_of_arkworks() {
    use ark_bls12_377::{Bls12_377, Fq2, Fq12, G1Affine, G2Affine};
    struct Compare;
    impl Visitor for Compare {
        type Output = ();

        fn visit<F: Field, const N: usize>(self, pairing: &Pairing<F, N>) {
            let [p, q] = pairing.generators;
            let fq2 = |x: F| Fq2::from_base_prime_field_elems(coefficients(x)).unwrap();
            let g1 = G1Affine::new(fq2(p.x).c0, fq2(p.y).c0);
            let theirs = Bls12_377::pairing(g1, G2Affine::new(fq2(q.x), fq2(q.y))).0;
            let ours = pairing.final_exponentiation(pairing.miller_loop(Loop::Ate, p, q));
            assert_eq!(Fq12::from_base_prime_field_elems(coefficients(ours)), Some(theirs));
        }
    }
    Name::Bls12_377.visit(Compare);
}

#[test]
fn a_wrong_tower_or_twist_is_refused() {
    let curve = Name::Bw6_633.curve();
    let fq = PrimeField::new(&curve.q);
    let builds = |b, xi, twist| {
        Pairing::<_, 3>::new(curve.clone(), Family::Bls, fq.small(b), fq.small(xi), twist).is_some()
    };
    assert!(builds(4, 2, TwistType::M));
    assert!(!builds(4, 2, TwistType::D) && !builds(1, 2, TwistType::M));
    assert!(!builds(4, 4, TwistType::M) && !builds(4, 8, TwistType::M));
}

#[test]
fn the_hard_part_holds_on_curves_outside_the_short_list() {
    // The short list has no curve with the trace t_bw,0 over BLS12.
    let (inner, seed) = Name::Bls12_379.inner();
    let lift = smallest_lifts(inner, &seed, 50).find(|lift| lift.trace == Trace::Zero).unwrap();
    let curve = lift.curve(inner, &seed).unwrap();
    let fq = PrimeField::new(&curve.q);
    let choices = (2..20).flat_map(|xi| (1..20).map(move |b| (b, xi)));
    let mut pairings = choices.filter_map(|(b, xi)| {
        let (b, xi, family) = (fq.small(b), fq.small(xi), Family::Bw6(inner, lift));
        Pairing::<_, 3>::new(curve.clone(), family, b, xi, TwistType::M)
    });
    let pairing = pairings.next().unwrap();
    AgainstTate.visit(&pairing);
    let f = pairing.w.random(&mut test_rng());
    let exponent = (curve.q.pow(6) - 1) / &curve.r * 3 * (seed + 1);
    assert_eq!(pairing.final_exponentiation(f), f.pow(&exponent));
}

#[test]
fn the_outer_curves_have_the_fields_that_pari_found() {
    for (name, low_digits) in [
        (Name::Bw6_761, "0xf49d00000000008b"),
        (Name::Bw6_672, "0x5b873523829d0007"),
        (Name::Cp8_632, "0x8934c7021b91ac85"),
        (Name::Cp12_630, "0xaa316c5c35449b"),
    ] {
        let modulus = BigInt::from(1) << (4 * (low_digits.len() - 2));
        assert_eq!(name.curve().q % modulus, constant(low_digits), "{name}");
    }
}

#[test]
fn no_hard_part_of_a_cocks_pinch_curve_has_digits_below_550_bits() {
    for Curve { q, ht, .. } in [Name::Cp8_632, Name::Cp12_630].map(Name::curve) {
        // Four digits below 2^549 have a squared norm below 2^1100.
        assert!(squared_norm(&Lattice::vanishing_at(&q, &ht, 4).shortest()).bits() > 1100);
    }
}

#[test]
fn the_searches_find_the_short_list() {
    let inner = searches::inner_curves();
    assert!(inner.body().iter().all(|row| row[7] == "yes"), "{inner}");
    // The counts and places are those of a search in PARI/GP, without our filters.
    assert!(inner.to_string().contains("\n138 BLS12 seeds"), "{inner}");
    assert!(inner.to_string().contains("\n10 BLS24 seeds"), "{inner}");
    let outer = searches::outer_curves();
    let places: Vec<_> = outer.body().iter().map(|row| &row[4]).collect();
    let expected = [
        "norm 103: 0 better, 1 as good",
        "norm 163: 4 better, 1 as good",
        "norm 13: 0 better, 1 as good",
        "weight of the norm 8: 9 better, 17 as good",
        "0 with a smaller q, of 1 with h <= 6",
        "1 with a smaller q, of 5 with h <= 6",
    ];
    assert_eq!(places, expected);
}

#[test]
fn the_seed_search_agrees_with_trying_every_integer() {
    for (inner, field_bits) in [(Inner::Bls12, 20..=80), (Inner::Bls24, 20..=135)] {
        let meets = |u: &BigInt| {
            Curve::bls(inner.k(), u).is_ok_and(|curve| field_bits.contains(&curve.q.bits()))
                && (u - 1u8).is_multiple_of(&4.into())
                && naf_weight(u) <= 6
        };
        let slow: Vec<_> = (-15_000..15_000).map(BigInt::from).filter(meets).collect();
        let two_adicity = 2 + inner.degree().ilog2();
        let criteria = seeds::Criteria { inner, field_bits, two_adicity, weight: 6 };
        assert!(!slow.is_empty());
        assert_eq!(criteria.search(), slow);
    }
}

/// Our figure and the paper's, from a cell that has both.
fn both(cell: &str) -> Option<(f64, f64)> {
    let (ours, theirs) = cell.strip_suffix(']')?.split_once(" [")?;
    Some((ours.parse().unwrap(), theirs.parse().unwrap()))
}

#[test]
fn the_steps_cost_what_tables_6_and_7_say() {
    let table = costs::steps();
    for (row, column) in table.body().iter().flat_map(|row| [1, 2, 4, 5, 6, 8, 9].map(|i| (row, i)))
    {
        let (ours, theirs) = both(&row[column]).unwrap();
        // Table 6 has 119 for an inverse of degree 12, where its own 97m + i make 122.
        let theirs =
            if (row[0].as_str(), column) == ("CP12-630", 5) { 97.0 + 25.0 } else { theirs };
        assert_eq!(ours, theirs, "{table}");
    }
}

#[test]
fn the_bw6_pairings_cost_about_what_table_9_says() {
    let table = costs::pairings();
    let rows = table.body().iter().filter(|row| row[0].starts_with("BW6"));
    let cells: Vec<_> = rows.flatten().filter_map(|cell| both(cell)).collect();
    assert_eq!(cells.len(), 14);
    assert!(cells.iter().all(|(ours, theirs)| (ours / theirs - 1.0).abs() < 0.06), "{table}");
}

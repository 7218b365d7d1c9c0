use std::iter::successors;

use ark_std::test_rng;

use super::membership::{Lines, TwoPairings};
use super::tables::{PUBLISHED, TABLE_5, step_costs, tally};
use crate::arithmetic::{Field, Point, PrimeField, Weierstrass};
use crate::family::Curve;
use crate::integers::factor;

#[test]
fn both_loops_give_the_textbook_miller_function() {
    for published in PUBLISHED {
        let test = published.test();
        let r = test.equation.random_point(&mut test_rng());
        let turned = Point { x: r.x * test.omega.square(), ..r };
        let slow = [turned, r].map(|at| test.equation.miller(&test.order, test.base, at));
        for lines in [Lines::Fresh, Lines::Stored] {
            let ours = test.miller_values(r, lines).map(|(above, below)| above * below.inverse());
            assert_eq!(ours, slow, "{}", published.name);
        }
        assert_eq!(tally(&test), published.steps, "{}", published.name);
    }
}

#[test]
fn a_member_passes_until_a_point_of_prime_order_is_added() {
    for published in PUBLISHED {
        let test = published.test();
        let (e, Curve { h1, r, .. }) = (&test.equation, &test.curve);
        let member = e.member(h1, r, &mut test_rng()).unwrap();
        let verdicts = |point| [Lines::Fresh, Lines::Stored].map(|l| test.is_member(point, l));
        assert_eq!(verdicts(member), [true; 2]);
        assert_eq!(verdicts(test.base), [false; 2]);
        for prime in factor(&test.order, 1 << 18).primes.keys() {
            let part = e.mul(test.base, &(&test.order / prime)).unwrap();
            for part in [part, Point { x: part.x * test.omega, ..part }] {
                let point = e.add(Some(member), Some(part)).unwrap();
                assert_eq!(verdicts(point), [false; 2], "{} {prime}", published.name);
            }
        }
    }
}

#[test]
fn of_all_the_cosets_on_a_toy_curve_only_the_subgroup_passes() {
    // 7 is a prime with eigenvectors, and 9 divides e₂ on BLS24-315.
    for divisor in [7, 9] {
        let seeds = (10..).flat_map(|z: i32| [z, -z]).filter(|z| (z - 1) % divisor == 0);
        let curve = seeds.into_iter().find_map(|z| Curve::bls(12, &z.into()).ok()).unwrap();
        let fq = PrimeField::new(&curve.q);
        let member_for = |b| {
            let e = Weierstrass::of_j_zero(fq.small(b));
            Some((b, e.member(&curve.h1, &curve.r, &mut test_rng())?))
        };
        let (b, member) = (1..).find_map(member_for).unwrap();
        let test = TwoPairings::new(curve, b);
        let (e, order) = (&test.equation, usize::try_from(&test.order).unwrap());
        let walk =
            |from, by| successors(Some(from), move |&p| e.add(Some(p), Some(by))).take(order);
        let image = Point { x: test.base.x * test.omega, ..test.base };
        let mut members = 0;
        for point in walk(member, test.base).flat_map(|p| walk(p, image)) {
            assert_eq!(test.is_member(point, Lines::Stored), point == member);
            members += usize::from(point == member);
        }
        // There are e₂²/3 cosets, so P and φ(P) reach them all if they reach each three times.
        assert_eq!(members, 3);
    }
}

#[test]
fn the_subroutines_cost_what_table_5_says() {
    let test = PUBLISHED[0].test();
    for (step, name, printed_fresh, printed_stored, additions) in TABLE_5 {
        let [fresh, stored] = step_costs(&test, step);
        assert_eq!((fresh.products, fresh.squarings), printed_fresh, "{name}");
        assert_eq!((stored.products, stored.squarings), printed_stored, "{name}");
        assert_eq!(stored.additions, additions, "{name}");
    }
}

//! Each hypothesis of the proofs, broken by itself in a chain that is otherwise admitted.

use crate::bounds::*;
use alloc::{vec, vec::Vec};

const GRAPH: Compression = Compression {
    len: 65_536,
    graph: Graph { girth: 8, q: 17 },
    scatters: 1,
    buckets: 716,
    signed: true,
};
const FILTER: Stage = Stage::Filter { index: 0, primes: &[3] };
const PLAIN: Rounds = Rounds {
    count: 83,
    digits: Digits(3),
    length: 1,
    coefficients: Coefficients::Integers,
    evaluation: Evaluation::Pippenger { passes: 17 },
};
const ROTATED: Rounds = Rounds {
    count: 19,
    digits: Digits(11),
    length: 2,
    coefficients: Coefficients::Eisenstein,
    ..PLAIN
};

fn facts(least_prime: u64, after_filter: u64, inert: bool) -> Facts {
    let filters = vec![FilterFacts { primes: &[3], least_prime: after_filter, inert }];
    Facts { cofactor: Cofactor::NoPrimeBelow(least_prime), filters, values_per_element: None }
}

fn chain(graph: Compression, plain: Rounds, rotated: Rounds) -> Vec<Stage> {
    vec![Stage::Compress(graph), Stage::Rounds(plain), FILTER, Stage::Rounds(rotated)]
}

fn admits(stages: Vec<Stage>) -> bool {
    certify(&facts(3, 11, true), GRAPH.len, stages, 128).is_some()
}

#[test]
fn a_real_chain_is_admitted_at_its_level_and_no_higher() {
    let at = |len, bits| certify(&facts(3, 11, true), len, chain(GRAPH, PLAIN, ROTATED), bits);
    assert!(at(GRAPH.len, 128).is_some() && at(1, 128).is_some());
    assert!(at(GRAPH.len, 129).is_none() && at(GRAPH.len + 1, 128).is_none());
}

#[test]
fn the_errors_of_all_stages_count() {
    assert!(!admits(chain(Compression { buckets: 500, ..GRAPH }, PLAIN, ROTATED)));
    assert!(!admits(chain(GRAPH, Rounds { count: 81, ..PLAIN }, ROTATED)));
    assert!(!admits(chain(GRAPH, PLAIN, Rounds { count: 18, ..ROTATED })));
}

#[test]
fn a_graph_must_be_one_of_the_families_and_hold_its_elements() {
    let strong = Compression { scatters: 7, ..GRAPH };
    assert!(admits(chain(strong, PLAIN, ROTATED)));
    for (girth, q) in [(8, 21), (8, 25), (8, 13), (6, 37), (10, 17), (7, 43), (8, 97), (8, 0)] {
        assert!(!admits(chain(
            Compression { graph: Graph { girth, q }, ..strong },
            PLAIN,
            ROTATED
        )));
    }
    assert!(!admits(chain(Compression { buckets: 0, ..strong }, PLAIN, ROTATED)));
    assert!(!admits(
        [
            vec![Stage::Compress(strong)],
            chain(Compression { len: 14_000, ..strong }, PLAIN, ROTATED)
        ]
        .concat()
    ));
}

#[test]
fn signs_and_coefficients_must_fit_the_least_prime() {
    let alone = |prime, stage| certify(&facts(prime, 11, true), 9, vec![stage], 100).is_some();
    let strong = Compression { scatters: 7, ..GRAPH };
    assert!(alone(3, Stage::Compress(strong)) && !alone(2, Stage::Compress(strong)));
    assert!(alone(2, Stage::Compress(Compression { signed: false, ..strong })));
    assert!(alone(3, Stage::Rounds(PLAIN)) && !alone(2, Stage::Rounds(PLAIN)));
    let two_digits = Stage::Rounds(Rounds { length: 2, ..PLAIN });
    assert!(alone(11, two_digits) && !alone(7, two_digits));
}

#[test]
fn rotations_need_an_inert_prime_after_its_filter() {
    let with = |p: u32, inert, stages: fn(Stage) -> Vec<Stage>| {
        let rounds = Stage::Rounds(Rounds { count: 40, digits: Digits(p), ..ROTATED });
        certify(&facts(3, p.into(), inert), 9, stages(rounds), 128).is_some()
    };
    assert!(with(11, true, |rounds| vec![FILTER, rounds]));
    assert!(!with(11, false, |rounds| vec![FILTER, rounds]));
    assert!(!with(11, true, |rounds| vec![rounds, FILTER]));
    // 7 splits, and 8 is no prime.
    assert!(!with(7, true, |rounds| vec![FILTER, rounds]));
    assert!(!with(8, true, |rounds| vec![FILTER, rounds]));
    assert!(!admits(chain(GRAPH, PLAIN, Rounds { length: 3, ..ROTATED })));
    assert!(!admits(chain(GRAPH, PLAIN, Rounds { digits: Digits(17), ..ROTATED })));
    assert!(!admits(vec![Stage::Filter { index: 1, primes: &[] }]));
}

#[test]
fn every_row_must_have_a_pass_whose_slots_hold_it() {
    for passes in [0, 2, 84] {
        let evaluation = Evaluation::Pippenger { passes };
        assert!(!admits(chain(GRAPH, Rounds { evaluation, ..PLAIN }, ROTATED)));
    }
}

#[test]
fn sums_need_a_trusted_cofactor_and_a_level_that_the_key_can_give() {
    let many = vec![Stage::Rounds(Rounds { count: 170, ..PLAIN })];
    assert!(certify(&facts(3, 11, true), 9, many.clone(), MAX_BITS).is_some());
    assert!(certify(&facts(3, 11, true), 9, many.clone(), MAX_BITS + 1).is_none());
    assert!(certify(&facts(3, 11, true), MAX_CHUNK + 1, many.clone(), 128).is_none());
    let untrusted = Facts { cofactor: Cofactor::Untrusted, ..facts(3, 11, true) };
    assert!(certify(&untrusted, 9, many, 128).is_none());
    assert_eq!(certify(&untrusted, 9, Vec::new(), 1000).unwrap().error(), 0.0);
}

#[test]
fn miller_values_come_first_and_multiply_the_length() {
    let valued = Facts { values_per_element: Some(2), ..facts(3, 11, true) };
    let with = |facts: &Facts, len, first: &[Stage]| {
        certify(facts, len, [first, &chain(GRAPH, PLAIN, ROTATED)].concat(), 128).is_some()
    };
    assert!(with(&valued, GRAPH.len / 2, &[Stage::Values(2)]));
    assert!(!with(&valued, GRAPH.len / 2 + 1, &[Stage::Values(2)]));
    assert!(!with(&valued, 9, &[]) && !with(&valued, 9, &[Stage::Values(1)]));
    assert!(!with(&valued, 9, &[Stage::Values(2); 2]));
    assert!(!with(&facts(3, 11, true), 9, &[Stage::Values(2)]));
}

#[test]
fn no_stage_is_larger_than_the_engine_can_hold() {
    let admits = |stage| certify(&facts(1 << 40, 11, true), 9, vec![stage], 0).is_some();
    let scatters = |scatters| admits(Stage::Compress(Compression { scatters, ..GRAPH }));
    assert!(scatters(7) && !scatters(8));
    let rounds = |count, base, length, passes| {
        let (digits, evaluation) = (Digits(base), Evaluation::Pippenger { passes });
        admits(Stage::Rounds(Rounds { count, digits, length, evaluation, ..PLAIN }))
    };
    assert!(rounds(30, 2, 1, 1) && !rounds(31, 2, 1, 1));
    assert!(rounds(1, 2, 1, 1) && !rounds(1, 1, 1, 1) && !rounds(0, 2, 1, 1));
    assert!(rounds(256, 2, 2, 512) && !rounds(257, 2, 2, 512) && !rounds(513, 2, 1, 512));
}

//! Plans that must fail. Each is a sound plan with one fault, so only that fault can be why.

use super::assert_current;
use super::coq::{self, Chain};
use crate::bounds::Coefficients::{self, Eisenstein, Integers};
use crate::bounds::{
    Cofactor, Compression, Digits, Evaluation, Facts, FilterFacts, Graph, Rounds, Stage,
};
use std::{format, string::String, vec::Vec};

const LEN: usize = 2000;
const GRAPH: Compression = Compression {
    len: LEN,
    graph: Graph { girth: 6, q: 17 },
    scatters: 5,
    buckets: 60,
    signed: true,
};
/// Those of G1 of BLS12-381: the least prime that each leaves, and whether it allows Z[ω].
const FILTERS: &[(u64, bool)] = &[(11, true), (10177, false)];

fn chain(prime: u64, filters: &[(u64, bool)], stages: &[Stage]) -> Chain {
    let filters =
        filters.iter().map(|&(least_prime, inert)| FilterFacts { primes: &[], least_prime, inert });
    let facts = Facts {
        cofactor: Cofactor::NoPrimeBelow(prime),
        filters: filters.collect(),
        values_per_element: if let Stage::Values(each) = stages[0] { Some(each) } else { None },
    };
    Chain { facts, chunk_len: LEN, stages: stages.to_vec() }
}

fn rounds(count: usize, base: u32, length: usize, coefficients: Coefficients) -> Stage {
    let (digits, evaluation) = (Digits(base), Evaluation::Straus);
    Stage::Rounds(Rounds { count, digits, length, coefficients, evaluation })
}

fn filter(index: usize) -> Stage {
    Stage::Filter { index, primes: &[] }
}

#[derive(Default)]
struct Table {
    sound: Vec<String>,
    faulty: Vec<String>,
}

impl Table {
    /// A plan that falls short of the level of its twin.
    fn weak(&mut self, fault: &str, [sound, faulty]: [Chain; 2]) {
        self.refuse(fault, &sound, &faulty, sound.level());
    }

    /// A plan outside the hypotheses of the proof, which fails at any level.
    fn unproved(&mut self, fault: &str, [sound, faulty]: [Chain; 2]) {
        self.refuse(fault, &sound, &faulty, 1);
    }

    fn refuse(&mut self, fault: &str, sound: &Chain, faulty: &Chain, bits: u32) {
        assert!(!faulty.meets(bits), "{fault}");
        self.faulty.push(format!("(* {fault} *) {}", faulty.at(bits)));
        let twin = sound.at(sound.level());
        if !self.sound.contains(&twin) {
            self.sound.push(twin);
        }
    }

    fn of_compression(&mut self) {
        let odd = |stage| chain(3, &[], &[Stage::Compress(stage)]);
        let changed = |faulty| [GRAPH, faulty].map(odd);
        let on = |girth, q| Compression { graph: Graph { girth, q }, ..GRAPH };
        self.weak("a scatter pass too few", changed(Compression { scatters: 4, ..GRAPH }));
        self.weak("too few buckets", changed(Compression { buckets: 55, ..GRAPH }));
        self.weak("no signs", changed(Compression { signed: false, ..GRAPH }));
        self.weak("a crowded graph", changed(on(6, 13)));
        self.unproved("q is a square", changed(on(6, 25)));
        self.unproved("girth 10", changed(on(10, 17)));
        self.unproved("girth 7", changed(on(7, 17)));
        self.unproved("no bucket", [1, 0].map(|buckets| odd(Compression { buckets, ..GRAPH })));
        self.unproved("the chunk is too long", changed(Compression { len: LEN - 1, ..GRAPH }));
        let edges = GRAPH.graph.edges();
        self.unproved(
            "more elements than edges",
            [edges, edges + 1].map(|len| odd(Compression { len, ..GRAPH })),
        );
        let sums = GRAPH.output_len();
        self.unproved(
            "the second stage is too short",
            [sums, sums - 1].map(|len| {
                chain(3, &[], &[GRAPH, Compression { len, ..GRAPH }].map(Stage::Compress))
            }),
        );
        self.unproved(
            "signs on an even cofactor",
            [3, 2].map(|prime| chain(prime, &[], &[Stage::Compress(GRAPH)])),
        );
        let unsigned = Stage::Compress(Compression { signed: false, ..GRAPH });
        self.unproved(
            "the Miller values do not fit",
            [1, 2].map(|each| chain(2, &[], &[Stage::Values(each), unsigned])),
        );
    }

    fn of_rounds(&mut self) {
        let plain = |prime, count, base, length| {
            chain(prime, &[], &[rounds(count, base, length, Integers)])
        };
        self.weak("a round too few, m = 2", [128, 127].map(|count| plain(2, count, 2, 1)));
        self.weak("a round too few, m = 3", [81, 80].map(|count| plain(3, count, 3, 1)));
        self.weak("a digit too few", [12, 11].map(|length| plain(4099, 11, 2, length)));
        let stages = [rounds(128, 2, 1, Integers); 2];
        self.weak("the errors add", [1, 2].map(|count| chain(2, &[], &stages[..count])));
        self.unproved("base 3 on an even cofactor", [3, 2].map(|prime| plain(prime, 81, 3, 1)));
        self.unproved("m = 16 above p = 13", [3, 4].map(|length| plain(13, 43, 2, length)));
    }

    fn of_filters(&mut self) {
        let g1 = |stages: &[Stage]| chain(3, FILTERS, stages);
        let (wide, omega) = (rounds(38, 11, 1, Integers), rounds(19, 11, 2, Eisenstein));
        let after = |stage| g1(&[filter(0), stage]);
        self.unproved("the filter comes too late", [after(wide), g1(&[wide, filter(0)])]);
        self.unproved("no such filter", [0, 2].map(|index| g1(&[filter(index), wide])));
        let wider = rounds(10, 2, 13, Integers);
        self.unproved("the wrong filter", [1, 0].map(|index| g1(&[filter(index), wider])));
        self.weak(
            "a round too few, m = 121",
            [19, 18].map(|n| after(rounds(n, 11, 2, Eisenstein))),
        );
        self.unproved("m = 121 in Z", [omega, rounds(19, 11, 2, Integers)].map(after));
        self.unproved("Z[ω] in base 13", [omega, rounds(19, 13, 2, Eisenstein)].map(after));
        self.unproved("Z[ω] with three digits", [omega, rounds(19, 11, 3, Eisenstein)].map(after));
        self.unproved("Z[ω] with no filter", [after(omega), chain(11, &[], &[omega])]);
        self.unproved(
            "Z[ω] that the filter does not allow",
            [true, false].map(|inert| chain(3, &[(11, inert)], &[filter(0), omega])),
        );
        let at = |p: u32| chain(3, &[(p.into(), true)], &[filter(0), rounds(19, p, 2, Eisenstein)]);
        self.unproved("Z[ω] at a prime that splits", [5, 7].map(at));
        self.unproved("Z[ω] at a composite", [5, 35].map(at));
    }
}

#[test]
fn coq_has_the_plans_that_certify_refuses() {
    let mut table = Table::default();
    table.of_compression();
    table.of_rounds();
    table.of_filters();
    let lists =
        [coq::definition("faulty_plans", &table.faulty), coq::definition("twins", &table.sound)];
    assert_current("FaultyPlans", &lists.concat());
}

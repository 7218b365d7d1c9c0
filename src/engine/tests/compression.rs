use super::passes::{engine_sums, plain_sums};
use crate::bounds::{Compression, Graph, formulas};
use crate::coins::Coins;
use crate::engine::compression::{draw, scatter, wave};
use crate::engine::on_graph::OnGraph;
use crate::engine::passes::Pass;
use crate::engine::{List, Wave};
use crate::group::Summand;
use crate::testing::{Toy, Wide, assert_rate, coins, on_each_pool};
use alloc::{vec, vec::Vec};

fn stage(len: usize, girth: usize, q: u32, signed: bool) -> Compression {
    Compression { len, graph: Graph { girth, q }, scatters: 2, buckets: 37, signed }
}

#[test]
fn a_scatter_pass_beside_a_graph_may_be_dealt_to_many_threads() {
    let stage = Compression { scatters: 1, buckets: 2500, ..stage(20_000, 6, 29, true) };
    let (elements, profile) = (Wide::random(stage.len, 1), Wide::profile(2));
    let expected = plain_sums(&elements, &draw(&stage, stage.len, &mut coins(5)));
    on_each_pool(|| {
        let list: &dyn List<'_> = &profile.list(&[&elements]);
        let sums = list.sums_of(wave(&stage, stage.len, &mut coins(5))).unwrap();
        assert_eq!(Wide::read(&*sums), expected);
    });
}

#[test]
fn passes_are_the_textbook_ones_on_the_same_coins() {
    // The last two have rows longer than a word, and several runs on one thread.
    for stage in [
        stage(20_000, 6, 29, true),
        stage(20_000, 8, 13, true),
        stage(20_000, 8, 13, false),
        stage(200_000, 6, 89, true),
        stage(250_000, 8, 23, true),
    ] {
        let (len, mut replay, profile) = (stage.len, coins(5), Wide::profile(2));
        let elements = Wide::random(len, 1);
        let edges = replay.injection(len, stage.graph.edges()).by_element();
        let mut expected: Vec<Vec<i32>> = Vec::new();
        for end in 0..2 {
            let slot = |&(edge, bits): &(u32, u32)| {
                let sign = if stage.signed && bits >> end & 1 == 1 { -1 } else { 1 };
                (stage.graph.ends()(edge)[end] as i32 + 1) * sign
            };
            expected.push(edges.iter().map(slot).collect());
        }
        for _ in 0..2 {
            expected.push(match stage.signed {
                true => {
                    replay.uniform_values(len, 74, |v| (v as i32 / 2 + 1) * [1, -1][v as usize % 2])
                }
                false => replay.uniform_values(len, 37, |v| v as i32 + 1),
            });
        }
        on_each_pool(|| {
            let passes = draw(&stage, len, &mut coins(5));
            assert!(passes.iter().map(|pass| &pass.slots).eq(&expected));
            let list: &dyn List<'_> = &profile.list(&[&elements[..77], &elements[77..]]);
            let sums = Wide::read(&*list.sums_of(wave(&stage, len, &mut coins(5))).unwrap());
            assert_eq!((sums.len(), sums), (stage.output_len(), plain_sums(&elements, &passes)));
        });
    }
}

fn all_clean<const M: i64>(
    elements: &[Toy<M>],
    slots: impl IntoIterator<Item = Vec<i32>>,
    buckets: usize,
) -> bool {
    let passes: Vec<_> = slots.into_iter().map(|slots| Pass { start: 0, slots, buckets }).collect();
    engine_sums(&[elements], &passes).iter().all(Toy::is_identity)
}

#[test]
fn a_scatter_pass_misses_within_its_bound() {
    fn measure<const M: i64>(batch: &[Toy<M>], signed: bool, tight: bool) {
        const TRIALS: usize = 20_000;
        let (mut coins, bound) = (coins(6), formulas::scatter(batch.len().min(6), 4, signed));
        let misses = (0..TRIALS)
            .filter(|_| all_clean(batch, [scatter(batch.len(), 4, signed, &mut coins)], 4));
        assert_rate(misses.count(), TRIALS, if tight { bound } else { 0.0 }, bound);
    }
    measure(&[Toy::<3>(1, 0), Toy(2, 0)], true, true);
    measure(&[Toy::<3>(1, 0); 2], true, true);
    measure(&[Toy::<2>(1, 0); 2], false, true);
    measure(&[Toy::<2>(1, 0); 4], false, true);
    for len in [4, 6, 40] {
        measure(&vec![Toy::<3>(1, 0); len], true, false);
        measure(&vec![Toy::<2>(1, 0); len], false, false);
        measure(&[Toy::<2>(1, 0), Toy(0, 1)].repeat(len / 2), false, false);
    }
}

/// The edges of some shortest cycle, in order.
fn shortest_cycle(graph: Graph) -> Vec<u32> {
    fn extend(graph: Graph, path: &mut Vec<u32>) -> bool {
        let (ends, last, side) = (graph.ends(), path[path.len() - 1], path.len() % 2);
        if path.len() == graph.girth {
            return ends(last)[0] == ends(path[0])[0];
        }
        (0..graph.edges() as u32)
            .filter(|&edge| edge != last && ends(edge)[side] == ends(last)[side])
            .any(|edge| {
                path.push(edge);
                extend(graph, path) || path.pop().is_none()
            })
    }
    let mut path = vec![0];
    assert!(extend(graph, &mut path));
    path
}

/// Whether `errors` hide when they are moved to `edges`, with the signs that they drew.
fn hide_on<const M: i64>(
    edges: &[u32],
    errors: &[Toy<M>],
    stage: &Compression,
    coins: &mut Coins,
) -> bool {
    let mut injection = coins.injection(errors.len(), stage.graph.edges());
    injection.tenants.sort_by_key(|tenant| edges[*tenant as usize / 4]);
    injection.taken.fill(0);
    edges.iter().for_each(|edge| injection.taken[*edge as usize / 64] |= 1 << (edge % 64));
    let on_graph = Some(OnGraph::new(stage.graph, stage.signed, injection));
    let wave = Wave { on_graph, passes: Vec::new() };
    let profile = Toy::profile(2);
    let list: &dyn List<'_> = &profile.list(&[errors]);
    Toy::<M>::read(&*list.sums_of(wave).unwrap()).iter().all(Toy::is_identity)
}

#[test]
fn errors_forced_onto_a_shortest_cycle_hide_at_the_rate_sigma_to_the_g() {
    const TRIALS: usize = 40_000;
    for girth in [6, 8] {
        let (signed, mut coins) = (stage(girth, girth, 5, true), coins(7));
        let cycle = shortest_cycle(signed.graph);
        let errors = vec![Toy::<3>(1, 0); girth];
        let misses = (0..TRIALS).filter(|_| hide_on(&cycle, &errors, &signed, &mut coins));
        let rate = 0.5_f64.powi(girth as i32);
        assert_rate(misses.count(), TRIALS, rate, rate);

        // Signs do nothing to an element of order 2, and a cycle less an edge hides nothing.
        let errors = vec![Toy::<2>(1, 0); girth];
        assert!(hide_on(&cycle, &errors, &signed, &mut coins));
        assert!(!hide_on(&cycle[1..], &errors[1..], &signed, &mut coins));
    }
}

#[test]
fn fewer_errors_than_the_girth_never_hide() {
    let (stage, mut coins) = (Compression { scatters: 0, ..stage(125, 6, 5, false) }, coins(8));
    for bad in [2, 4] {
        let mut batch = vec![Toy::<2>(0, 0); 125];
        batch[125 - bad..].fill(Toy(1, 0));
        for _ in 0..2000 {
            assert!(!all_clean(
                &batch,
                draw(&stage, 125, &mut coins).into_iter().map(|pass| pass.slots),
                25
            ));
        }
    }
}

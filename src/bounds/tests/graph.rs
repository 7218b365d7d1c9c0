use crate::bounds::Graph;
use alloc::{vec, vec::Vec};

#[test]
fn every_graph_is_regular() {
    assert_ne!(Graph::all().count(), 0);
    for graph in Graph::all() {
        assert!((2..graph.q).all(|d| graph.q % d != 0));
        let (ends, mut degrees) = (graph.ends(), vec![[0_u8; 2]; graph.side()]);
        for edge in 0..graph.edges() as u32 {
            let [left, right] = ends(edge);
            degrees[left as usize][0] += 1;
            degrees[right as usize][1] += 1;
        }
        assert!(degrees.iter().all(|degree| *degree == [graph.q as u8; 2]), "{graph:?}");
    }
}

fn edges_at(graph: Graph, end: usize, vertex: u32) -> impl Iterator<Item = u32> {
    let (q, vertex) = (graph.q as usize, vertex as usize);
    graph.strips(end, vertex / q).map(move |(start, shift)| (start + (vertex + shift) % q) as u32)
}

/// The graph is regular, so q distinct edges at a vertex are all that it has.
#[test]
fn the_strips_hold_the_textbook_edges_of_each_vertex() {
    for (graph, end) in Graph::all().flat_map(|graph| [(graph, 0), (graph, 1)]) {
        let (q, ends) = (graph.q, graph.ends());
        assert!(graph.q as usize <= Graph::MAX_DEGREE);
        for row in 0..graph.side() as u32 / q {
            let strips = Vec::from_iter(graph.strips(end, row as usize));
            assert!(strips.len() == q as usize && strips.iter().all(|strip| strip.1 < q as usize));
            assert!(strips.windows(2).all(|pair| pair[0].0 + q as usize <= pair[1].0));
            for vertex in [0, row % q, q - 1].map(|last| row * q + last) {
                assert!(edges_at(graph, end, vertex).all(|edge| ends(edge)[end] == vertex));
            }
        }
    }
}

/// Shifting b or c maps the graph to itself, so one left vertex for each a stands for all. A cycle
/// shorter than g through it would let two walks of at most g/2 − 1 steps meet.
#[test]
fn no_graph_has_a_cycle_shorter_than_its_girth() {
    for graph in Graph::all() {
        let (q, ends) = (graph.q, graph.ends());
        let per_a = graph.side() as u32 / q;
        for start in (0..q).map(|a| a * per_a + per_a - 1) {
            let mut seen = vec![[false; 2]; graph.side()];
            let mut frontier = vec![(start, u32::MAX)];
            seen[start as usize][0] = true;
            for side in [1, 0, 1].into_iter().take(graph.girth / 2 - 1) {
                for (vertex, came_by) in core::mem::take(&mut frontier) {
                    let edges = edges_at(graph, 1 - side, vertex);
                    for edge in edges.filter(|edge| *edge != came_by) {
                        let next = ends(edge)[side];
                        assert!(
                            !core::mem::replace(&mut seen[next as usize][side], true),
                            "{graph:?}"
                        );
                        frontier.push((next, edge));
                    }
                }
            }
        }
    }
}

#[test]
fn primes_are_told_from_the_start() {
    let primes = (0..26).filter(|&n| crate::bounds::graph::is_prime(n));
    assert!(primes.eq([2, 3, 5, 7, 11, 13, 17, 19, 23]));
}

use crate::bounds::Graph;
use alloc::vec;

/// The ends of an edge, by the table in the module's documentation.
fn textbook(graph: Graph, edge: u32) -> [u32; 2] {
    let (q, edge) = (u64::from(graph.q), u64::from(edge));
    let digit = |i: u32| edge / q.pow(i) % q;
    let t = digit(0);
    let ends = if graph.girth == 6 {
        let (a, b) = (digit(2), digit(1));
        [a * q + b, t * q + (b + a * t) % q]
    } else {
        let (a, b, c) = (digit(3), digit(2), digit(1));
        [(a * q + b) * q + c, (t * q + (b + a * t) % q) * q + (c + a * t * t) % q]
    };
    ends.map(|vertex| vertex as u32)
}

#[test]
fn every_graph_is_the_textbook_one_and_regular() {
    assert_ne!(Graph::all().count(), 0);
    for graph in Graph::all() {
        assert!((2..graph.q).all(|d| graph.q % d != 0));
        let (ends, mut degrees) = (graph.ends(), vec![[0_u8; 2]; graph.side()]);
        for edge in 0..graph.edges() as u32 {
            let [left, right] = ends(edge);
            degrees[left as usize][0] += 1;
            degrees[right as usize][1] += 1;
            assert!(edge % 13 != 0 || [left, right] == textbook(graph, edge));
        }
        assert!(degrees.iter().all(|degree| *degree == [graph.q as u8; 2]), "{graph:?}");
    }
}

/// Shifting b or c maps the graph to itself, so one left vertex for each a stands for all. A cycle
/// shorter than g through it would let two walks of at most g/2 − 1 steps meet.
#[test]
fn no_graph_has_a_cycle_shorter_than_its_girth() {
    for graph in Graph::all() {
        let (q, ends) = (graph.q, graph.ends());
        let per_a = graph.side() as u32 / q;
        // The one edge with a given a at a right vertex, solved from the table and then checked.
        let edge_at = |right: u32, a: u32| {
            let t = right / per_a;
            let minus = |x: u32, y: u32| (x + q - y % q) % q;
            let rest = match graph.girth {
                6 => minus(right % q, a * t),
                _ => minus(right / q % q, a * t) * q + minus(right % q, a * t * t),
            };
            let edge = (a * per_a + rest) * q + t;
            assert_eq!(ends(edge)[1], right);
            edge
        };
        for start in (0..q).map(|a| a * per_a + per_a - 1) {
            let mut seen = vec![[false; 2]; graph.side()];
            let mut frontier = vec![(start, u32::MAX)];
            seen[start as usize][0] = true;
            for side in [1, 0, 1].into_iter().take(graph.girth / 2 - 1) {
                for (vertex, came_by) in core::mem::take(&mut frontier) {
                    let edges =
                        (0..q).map(|i| if side == 1 { vertex * q + i } else { edge_at(vertex, i) });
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

//! The bounds against the formulas of docs/soundness.md in exact integers.

use crate::bounds::{Graph, formulas};
use alloc::{vec, vec::Vec};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::sync::LazyLock;

/// S(w, j), by the size of the last item's block, which is not the recurrence that ships.
static PARTITIONS: LazyLock<Vec<Vec<BigUint>>> = LazyLock::new(|| {
    let mut s = vec![vec![BigUint::ZERO; 33]; 65];
    s[0][0] = 1_u8.into();
    for w in 2..=64 {
        for others in 1..w {
            let ways = falling(w - 1, others) / falling(others, others);
            for j in 1..=32 {
                s[w][j] = &s[w][j] + &ways * &s[w - 1 - others][j - 1];
            }
        }
    }
    s
});

fn falling(x: usize, count: usize) -> BigUint {
    (0..count).map(|i| BigUint::from(x.saturating_sub(i))).product()
}

fn power(x: usize, exponent: usize) -> BigUint {
    BigUint::from(x).pow(exponent as u32)
}

/// The nearest float, near enough: its error is far inside the margin of the bounds.
fn ratio(above: BigUint, below: BigUint) -> f64 {
    let shift = 64 + below.bits() as i32 - above.bits() as i32;
    let quotient = (above << shift.max(0)) / (below << (-shift).max(0));
    quotient.to_f64().unwrap() * 0.5_f64.powi(shift)
}

/// `halves` is 1/σ.
fn exact_scatter(k: usize, buckets: usize, halves: usize) -> f64 {
    let terms = (1..=k / 2).map(|j| &PARTITIONS[k][j] * falling(buckets, j) * power(halves, k - j));
    ratio(terms.sum(), power(buckets * halves, k))
}

fn exact_graph(graph: Graph, len: usize, halves: usize) -> f64 {
    let (g, q, m) = (graph.girth, graph.q as usize, graph.edges());
    let counted = |w: usize| {
        let terms = (g / 2..=w / 2).map(|j| &PARTITIONS[w][j] * power(q, j) * power(halves, w - j));
        match w == g {
            true => ratio(falling(g - 1, g - 1) * power(q, g), power(halves, g) * falling(m, g)),
            false => ratio(terms.sum::<BigUint>().pow(2), power(halves, 2 * w) * falling(m, w)),
        }
    };
    let tail = |k| ratio(power(m, k), falling(m - len + k, k)) * exact_scatter(k, m / q, halves);
    let counted: Vec<_> = (g..len.min(64)).map(counted).collect();
    let splits = (g + 2..=len.min(64)).step_by(2);
    splits.map(|k| counted[..k - g].iter().fold(tail(k), |a, b| a.max(*b))).fold(1.0, f64::min)
}

#[track_caller]
fn assert_just_above(bound: f64, exact: f64) {
    assert!(bound > exact * (1.0 + 1e-12) || bound == 1.0, "{bound} is not above {exact}");
    assert!(bound < exact * 1.000_001 + 1e-180, "{bound} is far above {exact}");
}

#[test]
fn the_graph_bound_is_just_above_its_exact_value() {
    for graph in [6, 8].into_iter().flat_map(|girth| [3, 5, 13, 89].map(|q| Graph { girth, q })) {
        let filled = [20, 50, 70, 80, 90, 98, 100].map(|part| graph.edges() as u64 * part / 100);
        for len in filled.map(|len| len as usize).into_iter().chain([7, 8, 9, 10]) {
            assert_just_above(formulas::graph(graph, len, true), exact_graph(graph, len, 2));
            assert_just_above(formulas::graph(graph, len, false), exact_graph(graph, len, 1));
        }
    }
}

#[test]
fn the_scatter_bound_is_just_above_its_exact_value() {
    // With the most buckets, the value is below the allowance for underflow.
    for buckets in [1, 3, 16, 100, 4913, 1 << 30] {
        for k in [2, 6, 8, 24, 64] {
            assert_just_above(formulas::scatter(k, buckets, true), exact_scatter(k, buckets, 2));
            assert_just_above(formulas::scatter(k, buckets, false), exact_scatter(k, buckets, 1));
        }
    }
}

/// These values come from a separate program in rational arithmetic.
#[test]
fn the_exact_values_match_known_ones() {
    for (exact, known) in [
        (exact_graph(Graph { girth: 6, q: 19 }, 4096, 1), 9.494962842482997e-13),
        (exact_graph(Graph { girth: 8, q: 23 }, 262144, 2), 3.714280229619572e-20),
        (exact_graph(Graph { girth: 8, q: 47 }, 4194304, 2), 1.4582919307493867e-39),
        (exact_scatter(24, 4913, 2), 4.119018366724719e-37),
        (exact_scatter(64, 30, 1), 5.9448417186166266e-05),
    ] {
        assert!((exact / known - 1.0).abs() < 1e-14, "{exact} is not {known}");
    }
}

/// How many sets of w edges meet every vertex an even number of times, for each w.
fn even_subgraphs(graph: Graph) -> Vec<f64> {
    // Gaussian elimination on the edges' vertex sets leaves a basis of the cycles.
    let (mut pivots, mut cycles) = (Vec::<(u64, u128)>::new(), Vec::new());
    for edge in 0..graph.edges() as u32 {
        let [left, right] = graph.ends()(edge);
        let own = (1 << left | 1 << (graph.side() as u32 + right), 1 << edge);
        let reduce =
            |set: (u64, u128), pivot: &(u64, u128)| set.min((set.0 ^ pivot.0, set.1 ^ pivot.1));
        match pivots.iter().fold(own, reduce) {
            (0, cycle) => cycles.push(cycle),
            pivot => pivots.push(pivot),
        }
    }
    let (mut counts, mut edges) = (vec![0_u32; graph.edges() + 1], 0_u128);
    for gray_step in 1..1_u32 << cycles.len() {
        edges ^= cycles[gray_step.trailing_zeros() as usize];
        counts[edges.count_ones() as usize] += 1;
    }
    counts.into_iter().map(f64::from).collect()
}

/// Equal errors of order 2 hide exactly when their edges form such a set, and for q = 3 all of
/// those can be counted. This tries the graph theorem itself, and not only its arithmetic.
#[test]
fn the_graph_bound_covers_the_exact_miss_rate_of_the_smallest_graphs() {
    for girth in [6, 8] {
        let graph = Graph { girth, q: 3 };
        let (hiding, mut all_sets, mut worst) = (even_subgraphs(graph), 1.0, 0.0_f64);
        assert_eq!(hiding.iter().position(|&count| count > 0.0), Some(girth));
        for (len, hiding) in hiding.iter().enumerate().skip(1) {
            all_sets *= (graph.edges() + 1 - len) as f64 / len as f64;
            worst = worst.max(hiding / all_sets);
            assert!(worst <= formulas::graph(graph, len, false), "{len} elements on {graph:?}");
        }
        assert!(formulas::graph(graph, girth + 2, false) < 0.1, "the bound says nothing");
    }
}

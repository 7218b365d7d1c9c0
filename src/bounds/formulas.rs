//! The error bounds of compression. docs/soundness.md proves them, with the same letters.
//!
//! Each is a sum of products of positive numbers, evaluated in fewer than 2^12 roundings of 2^−53.
//! [`rounded_up`] covers that, and any underflow, many times over.

use super::graph::Graph;
use super::probability::of_bits;

/// The largest k tried between the counting bound and the tail bound.
const MAX_SPLIT: usize = 64;

/// S(w, j): the ways to split w labelled items into j blocks of two or more.
static PARTITIONS: [[f64; MAX_SPLIT / 2 + 1]; MAX_SPLIT + 1] = {
    let mut s = [[0.0; MAX_SPLIT / 2 + 1]; MAX_SPLIT + 1];
    s[0][0] = 1.0;
    let mut w = 2;
    while w <= MAX_SPLIT {
        let mut j = 1;
        while j <= w / 2 {
            s[w][j] = j as f64 * s[w - 1][j] + (w - 1) as f64 * s[w - 2][j - 1];
            j += 1;
        }
        w += 1;
    }
    s
};

fn rounded_up(p: f64) -> f64 {
    (p * (1.0 + of_bits(30)) + of_bits(600)).min(1.0)
}

/// σ: the chance that a bucket with several bad elements is clean.
fn sigma(signed: bool) -> f64 {
    if signed { 0.5 } else { 1.0 }
}

/// R_k(B): a scatter pass leaves all B buckets clean, with k or more bad elements, for even k.
pub(crate) fn scatter(k: usize, buckets: usize, signed: bool) -> f64 {
    let inverse = 1.0 / buckets as f64;
    // `placed` is σ^j·(B)_j / B^j, and `sum` has the terms so far over B^(k − j).
    let (mut sum, mut placed, mut scale) = (0.0, 1.0, 1.0);
    for (j, partitions) in PARTITIONS[k][1..=k / 2].iter().enumerate() {
        placed *= sigma(signed) * buckets.saturating_sub(j) as f64 * inverse;
        sum = sum * inverse + partitions * placed;
        scale *= inverse;
    }
    rounded_up(sum * scale)
}

/// ε: the graph leaves all its buckets clean, however many of its `len` elements are bad.
pub(crate) fn graph(graph: Graph, len: usize, signed: bool) -> f64 {
    let (g, edges) = (graph.girth, graph.edges() as f64);
    let free = graph.edges().checked_sub(len).expect("each element has its own edge") as f64;
    let s = sigma(signed) * f64::from(graph.q);
    let power = |exponent: usize| (0..exponent).fold(1.0, |power, _| power * s);
    let side = |w: usize| {
        PARTITIONS[w][g / 2..=w / 2].iter().rev().fold(0.0, |sum, ways| sum * s + ways)
            * power(g / 2)
    };

    // 1 / (M)_w, as two factors that stay in range, and M^w / (M − N + w)_w.
    let (mut falling, mut crowding) = ([1.0, 1.0], 1.0);
    let (mut best, mut below) = (1.0_f64, 0.0_f64);
    for w in 1..=MAX_SPLIT.min(len) {
        falling[w % 2] /= edges - (w - 1) as f64;
        crowding *= edges / (free + w as f64);
        if w > g && w % 2 == 0 {
            let tail = crowding * scatter(w, graph.side(), signed);
            best = best.min(below.max(tail));
            if tail <= below {
                break;
            }
        }
        if w == g {
            let cycles = (1..g).product::<usize>() as f64;
            below = cycles * power(g) * falling[0] * falling[1];
        } else if w > g {
            let side = side(w);
            below = below.max((side * falling[0]) * (side * falling[1]));
        }
    }
    rounded_up(best)
}

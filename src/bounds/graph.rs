//! Two families of bipartite graphs without short cycles.
//!
//! For a prime q, with arithmetic modulo q:
//!
//! | Girth | Edge         | Left vertex | Right vertex           |
//! |-------|--------------|-------------|------------------------|
//! | 6     | (a, b, t)    | (a, b)      | (t, b + at)            |
//! | 8     | (a, b, c, t) | (a, b, c)   | (t, b + at, c + at²)   |
//!
//! Every vertex has degree q. Tuples are numbers in base q, but an edge has t as its second digit,
//! as in (a, t, b, c). Neighbouring vertices then have neighbouring edges, on both sides.

/// The largest is what a chunk can fill to a sixteenth.
const PRIMES: [u32; 22] =
    [5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89];

pub(super) fn is_prime(n: u32) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Graph {
    pub(crate) girth: usize,
    pub(crate) q: u32,
}

impl Graph {
    pub(crate) const MAX_DEGREE: usize = 89;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [6, 8].into_iter().flat_map(|girth| PRIMES.map(|q| Self { girth, q }))
    }

    /// Whether it is one of the two families, with a degree that the engine has room for.
    pub(super) fn is_valid(self) -> bool {
        matches!(self.girth, 6 | 8) && self.q as usize <= Self::MAX_DEGREE && is_prime(self.q)
    }

    /// The number of vertices on each side.
    pub(crate) fn side(self) -> usize {
        (self.q as usize).pow(self.girth as u32 / 2 - 1)
    }

    pub(crate) fn edges(self) -> usize {
        self.side() * self.q as usize
    }

    /// The edges at a *row*: the q vertices that differ only in their last coordinate, on the left
    /// if `end` is 0. It gives q strips (start, shift), with shift < q. The vertex with the last
    /// coordinate c has the edge start + (c + shift) mod q of each.
    pub(crate) fn strips(self, end: usize, row: usize) -> impl Iterator<Item = (usize, usize)> {
        let (q, row) = (self.q, row as u32);
        let rows_per_first = if self.girth == 6 { 1 } else { q };
        let (first, middle) = (row / rows_per_first, row % rows_per_first);
        let minus = move |x: u32, y: u32| (x + q * q * q - y) % q;
        (0..q).map(move |other| {
            let (a, t) = if end == 0 { (first, other) } else { (other, first) };
            let (middle, shift) = match (end, self.girth) {
                (0, _) => (middle, 0),
                (_, 6) => (0, minus(0, a * t)),
                _ => (minus(middle, a * t), minus(0, a * t * t)),
            };
            ((((a * q + t) * rows_per_first + middle) * q) as usize, shift as usize)
        })
    }

    /// The left and right vertex of an edge, by the table above: the twin of [`Self::strips`].
    #[cfg(test)]
    pub(crate) fn ends(self) -> impl Fn(u32) -> [u32; 2] {
        let q = self.q;
        move |edge| {
            let digit = |i: u32| edge / q.pow(i) % q;
            if self.girth == 6 {
                let (a, t, b) = (digit(2), digit(1), digit(0));
                [a * q + b, t * q + (b + a * t) % q]
            } else {
                let (a, t, b, c) = (digit(3), digit(2), digit(1), digit(0));
                [(a * q + b) * q + c, (t * q + (b + a * t) % q) * q + (c + a * t * t) % q]
            }
        }
    }
}

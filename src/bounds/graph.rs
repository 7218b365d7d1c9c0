//! Two families of bipartite graphs without short cycles.
//!
//! For a prime q, with arithmetic modulo q:
//!
//! | Girth | Edge         | Left vertex | Right vertex           |
//! |-------|--------------|-------------|------------------------|
//! | 6     | (a, b, t)    | (a, b)      | (t, b + at)            |
//! | 8     | (a, b, c, t) | (a, b, c)   | (t, b + at, c + at²)   |
//!
//! Every vertex has degree q.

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
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [6, 8].into_iter().flat_map(|girth| PRIMES.map(|q| Self { girth, q }))
    }

    /// Whether it is one of the two families, and small enough for [`Self::ends`].
    pub(super) fn is_valid(self) -> bool {
        matches!(self.girth, 6 | 8) && self.q <= 89 && is_prime(self.q)
    }

    /// The number of vertices on each side.
    pub(crate) fn side(self) -> usize {
        (self.q as usize).pow(self.girth as u32 / 2 - 1)
    }

    pub(crate) fn edges(self) -> usize {
        self.side() * self.q as usize
    }

    /// The map from an edge to its left and right vertex. Tuples are numbers in base q.
    pub(crate) fn ends(self) -> impl Fn(u32) -> [u32; 2] + Sync {
        // Multiplying by this divides exactly while n·q < 2^40, and n < q^4 < 2^26.
        let (q, reciprocal) = (self.q, (1_u64 << 40).div_ceil(self.q.into()));
        let divide = move |n: u32| {
            let quotient = ((u64::from(n) * reciprocal) >> 40) as u32;
            (quotient, n - quotient * q)
        };
        move |edge| {
            let (left, t) = divide(edge);
            let (high, low) = divide(left);
            let right = if self.girth == 6 {
                let (a, b) = (high, low);
                t * q + divide(b + a * t).1
            } else {
                let ((a, b), c) = (divide(high), low);
                (t * q + divide(b + a * t).1) * q + divide(c + a * t * t).1
            };
            [left, right]
        }
    }
}

//! The shape of a stage of rounds, its error, and the cheapest shape for a batch.

use super::Shape;
use super::probability::{divide_up, of_bits};

/// Larger bases gain nothing over more digits.
const MAX_BASE: u32 = 31;
/// More buckets than this in a pass leave the cache.
const MAX_BUCKETS: usize = 1 << 17;

/// Straus's table grows with the batch, so it is for short ones.
const MAX_STRAUS_LEN: usize = 1024;

/// The digits of a base: centred on zero if it is odd, and from zero up if it is even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Digits(pub(crate) u32);

impl Digits {
    pub(crate) fn base(self) -> u32 {
        self.0
    }

    /// The least number of `width` digits.
    pub(crate) fn least(self, width: u32) -> i32 {
        if self.0 % 2 == 1 { -((self.0.pow(width) / 2) as i32) } else { 0 }
    }

    /// The greatest number of `width` digits.
    pub(crate) fn greatest(self, width: u32) -> usize {
        (self.least(width) + self.0.pow(width) as i32 - 1) as usize
    }

    /// The low `width` digits of `number`, and the digits above them.
    pub(crate) fn split(self, number: i32, width: u32) -> (i32, i32) {
        let (radix, least) = (self.0.pow(width) as i32, self.least(width));
        ((number - least).rem_euclid(radix) + least, (number - least).div_euclid(radix))
    }

    /// The fewest uniform digits that are guessed with probability at most 2^−bits.
    pub(super) fn needed_for(self, bits: u32) -> usize {
        self.chances().take_while(|&chance| chance > of_bits(bits)).count()
    }

    /// Upper bounds on base^−k, for k = 0, 1, …
    fn chances(self) -> impl Iterator<Item = f64> {
        core::iter::successors(Some(1.0), move |&chance| Some(divide_up(chance, self.0)))
    }
}

/// How the digits of a coefficient combine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Coefficients {
    /// As a number in their base.
    Integers,
    /// Two digits as a + bω.
    Eisenstein,
}

/// How the sums are computed. It has no bearing on their distribution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evaluation {
    /// Buckets, with the digits shared out among this many passes.
    Pippenger { passes: usize },
    /// A table of each element's small multiples.
    Straus,
}

/// `count` random sums, whose coefficients have `length` digits each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rounds {
    pub(crate) count: usize,
    pub(crate) digits: Digits,
    pub(crate) length: usize,
    pub(crate) coefficients: Coefficients,
    pub(crate) evaluation: Evaluation,
}

impl Rounds {
    /// The fewest rounds that reach `bits` with at most `length` digits each.
    pub(super) fn new(coefficients: Coefficients, base: u32, length: usize, bits: u32) -> Self {
        let rows = Digits(base).needed_for(bits);
        let count = rows.div_ceil(length);
        let length =
            if coefficients == Coefficients::Integers { rows.div_ceil(count) } else { length };
        Self { count, digits: Digits(base), length, coefficients, evaluation: Evaluation::Straus }
    }

    pub(super) fn passes(&self) -> usize {
        match self.evaluation {
            Evaluation::Pippenger { passes } => passes,
            Evaluation::Straus => self.rows(),
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.count * self.length
    }

    /// How many rows each pass serves.
    pub(crate) fn pass_widths(&self) -> impl Iterator<Item = u32> + use<> {
        let (rows, passes) = (self.rows(), self.passes());
        (0..passes).map(move |pass| ((rows + pass) / passes) as u32)
    }

    /// m^−n.
    pub(crate) fn error(&self) -> f64 {
        self.digits.chances().nth(self.rows()).expect("the sequence is endless")
    }

    /// The same sums, evaluated in the cheapest way, and its cost.
    pub(super) fn tuned(self, shape: &Shape, len: usize) -> (f64, Self) {
        let room = (4 * len).min(MAX_BUCKETS);
        let widths = (1..).take_while(|&width| width == 1 || self.digits.greatest(width) <= room);
        let pippenger = widths
            .map(|width| Evaluation::Pippenger { passes: self.rows().div_ceil(width as usize) });
        let straus =
            (self.digits.greatest(1) > 1 && len <= MAX_STRAUS_LEN).then_some(Evaluation::Straus);
        let options = pippenger.chain(straus).map(|evaluation| Self { evaluation, ..self });
        super::cheapest(options.map(|rounds| (rounds.cost(shape, len), rounds))).expect("width 1")
    }

    /// For each base, the fewest rounds with at most `values` coefficients that reach `bits`.
    pub(super) fn over_integers(values: u64, bits: u32) -> impl Iterator<Item = Self> {
        let bases = [2].into_iter().chain((3..=MAX_BASE).step_by(2));
        bases.filter(move |&base| u64::from(base) <= values).map(move |base| {
            Self::new(Coefficients::Integers, base, values.ilog(base.into()) as usize, bits)
        })
    }

    /// The paper's rounds, with m = 2^⌊log₂ `prime`⌋, for each base of which m is a power.
    pub(super) fn over_powers_of_two(prime: u64, bits: u32) -> impl Iterator<Item = Self> {
        let log_m = prime.ilog2();
        (1..=MAX_BASE.ilog2()).filter(move |log| log_m.is_multiple_of(*log)).map(move |log| {
            let length = (log_m / log) as usize;
            Self { length, ..Self::new(Coefficients::Integers, 1 << log, length, bits) }
        })
    }
}

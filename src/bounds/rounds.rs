//! A stage of rounds, and its error.

use super::probability::{divide_up, of_bits};

/// More than any level needs.
const MAX_ROWS: usize = 512;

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
    pub(crate) fn needed_for(self, bits: u32) -> usize {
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
    /// Whether the engine computes exactly the sums that it describes, with slots of 31 bits.
    pub(super) fn is_well_formed(&self) -> bool {
        let fits = |width| self.digits.base().checked_pow(width).is_some_and(|all| all <= 1 << 30);
        self.digits.base() >= 2
            && (1..=MAX_ROWS).contains(&self.count)
            && (1..=MAX_ROWS / self.count).contains(&self.length)
            && (1..=self.rows()).contains(&self.passes())
            && fits(self.rows().div_ceil(self.passes()) as u32)
    }

    pub(crate) fn passes(&self) -> usize {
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
}

//! The shape of a stage of rounds, its error, and the cheapest shape for a batch.

use super::Shape;
use super::probability::{divide_up, of_bits};
use core::fmt;

/// Larger bases gain nothing over more digits.
const MAX_BASE: u32 = 31;
/// More buckets than this in a pass leave the cache.
const MAX_BUCKETS: usize = 1 << 17;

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

/// `count` random sums, whose coefficients have `length` digits each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rounds {
    pub(crate) count: usize,
    pub(crate) digits: Digits,
    pub(crate) length: usize,
    /// How many passes share out the digits.
    pub(crate) passes: usize,
}

impl Rounds {
    pub(crate) fn rows(&self) -> usize {
        self.count * self.length
    }

    /// How many rows each pass serves.
    pub(crate) fn pass_widths(&self) -> impl Iterator<Item = u32> + use<> {
        let (rows, passes) = (self.rows(), self.passes);
        (0..passes).map(move |pass| ((rows + pass) / passes) as u32)
    }

    /// m^−n.
    pub(crate) fn error(&self) -> f64 {
        self.digits.chances().nth(self.rows()).expect("the sequence is endless")
    }

    /// About how many additions it makes on `len` elements, and how many inversions.
    pub(super) fn work(&self, len: usize) -> (f64, f64) {
        let (n, rows, base) = (len as f64, self.rows() as f64, self.digits.base());
        let (greatest, digit_bits) = (self.digits.greatest(1) as f64, f64::from(base.ilog2()));
        let horner = (self.length - 1) as f64 * (digit_bits + f64::from(base.count_ones()));

        let pass = |width: u32| {
            let buckets = self.digits.greatest(width) as f64;
            let entering = n * (1.0 - 1.0 / f64::from(base.pow(width)));
            let occupied = buckets * entering / (buckets + 0.6 * entering).max(entering);
            let folding = if width > 1 { 1.9 * occupied + 0.15 * buckets } else { 0.0 };
            entering - occupied + folding
        };
        let (width, wider) = ((self.rows() / self.passes) as u32, self.rows() % self.passes);
        let mut additions = (self.passes - wider) as f64 * pass(width);
        if wider > 0 {
            additions += wider as f64 * pass(width + 1);
        }
        additions += rows * (greatest - 1.0) * digit_bits / 2.0 + self.count as f64 * horner;
        let drains = (len + 1).ilog2() + 3 * width.ilog2() + 2 * (base.ilog2() - 1);
        (additions, f64::from(drains) + horner)
    }

    pub(super) fn cost(&self, shape: &Shape, len: usize) -> f64 {
        let (additions, inversions) = self.work(len);
        additions * shape.add_ns + inversions * shape.inversion_ns
    }

    /// The same sums, evaluated in the cheapest way, and its cost.
    pub(super) fn tuned(self, shape: &Shape, len: usize) -> (f64, Self) {
        let room = (4 * len).min(MAX_BUCKETS);
        let widths = (1..).take_while(|&width| width == 1 || self.digits.greatest(width) <= room);
        let options =
            widths.map(|width| Self { passes: self.rows().div_ceil(width as usize), ..self });
        super::cheapest(options.map(|rounds| (rounds.cost(shape, len), rounds))).expect("width 1")
    }

    /// For each base, the fewest rounds with at most `values` coefficients that reach `bits`.
    pub(super) fn over_integers(values: u64, bits: u32) -> impl Iterator<Item = Self> {
        let bases = [2].into_iter().chain((3..=MAX_BASE).step_by(2));
        bases.filter(move |&base| u64::from(base) <= values).map(move |base| {
            let digits = Digits(base);
            let rows = digits.needed_for(bits);
            let count = rows.div_ceil(values.ilog(base.into()) as usize);
            Self { count, digits, length: rows.div_ceil(count), passes: rows }
        })
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.count == 1 { "" } else { "s" };
        write!(f, "{} round{plural} (m = {}", self.count, self.digits.base())?;
        if self.length > 1 {
            write!(f, "^{}", self.length)?;
        }
        write!(f, ", passes: {})", self.passes)
    }
}

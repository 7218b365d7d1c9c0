//! Estimates of time. They only choose among plans that meet the level, so soundness does not rest
//! on this file.

use super::{Coefficients, Compression, Evaluation, Plan, Rounds, Shape, Stage};

/// Drawing an element's edge, and its slot in one pass.
const EDGE_NS: f64 = 15.0;
const SLOT_NS: f64 = 3.0;

impl Rounds {
    /// A quick lower bound on the rounds that reach `bits` with `values` coefficients.
    pub(super) fn fewest(values: u64, bits: u32) -> usize {
        (bits / (values.ilog2() + 1)) as usize
    }

    /// About how many additions it makes on `len` elements, and how many inversions.
    fn work(&self, len: usize) -> (f64, f64) {
        let (n, rows, base) = (len as f64, self.rows() as f64, self.digits.base());
        let (greatest, digit_bits) = (self.digits.greatest(1) as f64, f64::from(base.ilog2()));
        let horner = match self.coefficients {
            Coefficients::Integers => {
                (self.length - 1) as f64 * (digit_bits + f64::from(base.count_ones() - 1).max(1.0))
            }
            Coefficients::Eisenstein => 1.0,
        };
        if self.evaluation == Evaluation::Straus {
            // Each row also looks through the whole table.
            let row = n * (1.0 - 1.0 / f64::from(base) + 0.015 * greatest) - 1.0;
            let additions = n * (greatest - 1.0) + rows * row + self.count as f64 * horner;
            return (additions, greatest + f64::from((len + 1).ilog2()) + horner);
        }

        let pass = |width: u32| {
            let buckets = self.digits.greatest(width) as f64;
            let entering = n * (1.0 - 1.0 / f64::from(base.pow(width)));
            let occupied = buckets * entering / (buckets + 0.6 * entering).max(entering);
            let folding = if width > 1 { 1.9 * occupied + 0.15 * buckets } else { 0.0 };
            entering - occupied + folding
        };
        let (width, wider) = ((self.rows() / self.passes()) as u32, self.rows() % self.passes());
        let mut additions = (self.passes() - wider) as f64 * pass(width);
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
}

impl Compression {
    fn additions(&self) -> f64 {
        ((2 + self.scatters) * self.len - self.output_len()) as f64
    }

    pub(super) fn cost(&self, shape: &Shape) -> f64 {
        let coins = self.len as f64 * (EDGE_NS + SLOT_NS * (2 + self.scatters) as f64);
        let drain = f64::from((self.len / self.output_len()).ilog2() + 4);
        coins
            + (self.additions() + 0.5 * self.output_len() as f64) * shape.add_ns
            + drain * shape.inversion_ns
    }
}

impl Plan {
    /// About how many additions it makes for each element.
    pub(super) fn additions_per_element(&self) -> f64 {
        let (mut len, mut additions) = (self.chunk_len, 0.0);
        for stage in &self.stages {
            additions += match stage {
                Stage::Compress(stage) => stage.additions(),
                Stage::Rounds(rounds) => rounds.work(len).0,
                Stage::Values(_) | Stage::Filter { .. } => 0.0,
            };
            len = stage.output_len(len);
        }
        additions / self.chunk_len as f64
    }
}

/// A fit to the cost of the best plans, 2N + 560·√N additions at 128 bits, which spares a search.
pub(super) fn rough_cost(shape: &Shape, len: usize, bits: u32) -> f64 {
    (2.0 * len as f64 + 4.4 * f64::from(bits) * len.isqrt() as f64) * shape.add_ns
}

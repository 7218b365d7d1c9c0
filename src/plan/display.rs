//! A plan as text, for people.

use super::Plan;
use crate::bounds::{Coefficients, Compression, Evaluation, Rounds, Stage};
use core::fmt;

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut len = if self.is_exact() { self.len } else { self.chain.chunk_len() };
        write!(f, "{} element{}", self.len, plural(self.len))?;
        if len < self.len {
            write!(f, " in chunks of {len}")?;
        }
        for stage in self.chain.stages() {
            match stage {
                Stage::Values(each) => write!(f, " -> {} Miller values", each * len)?,
                Stage::Compress(stage) => write!(f, " -> {stage}")?,
                Stage::Rounds(rounds) => write!(f, " -> {rounds}")?,
                Stage::Filter { primes, .. } => write!(f, " -> Tate filter for {primes:?}")?,
            }
            len = stage.output_len(len);
        }
        write!(f, " -> {len} exact test{}", plural(len))?;
        if self.chain.error() > 0.0 {
            write!(f, "; {:.1} additions each", self.additions_per_element())?;
            // Rounded down, like the level itself.
            let tenths = (10.0 * self.error_bits()) as u32;
            write!(f, "; error at most 2^-{}.{}", tenths / 10, tenths % 10)?;
        }
        Ok(())
    }
}

impl fmt::Display for Compression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} sums (girth {}, q = {}", self.output_len(), self.graph.girth, self.graph.q)?;
        if self.scatters > 0 {
            write!(f, ", scatter {} x {}", self.scatters, self.buckets)?;
        }
        f.write_str(")")
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (base, length) = (self.digits.base(), self.length);
        write!(f, "{} round{} (m = ", self.count, plural(self.count))?;
        match self.coefficients {
            Coefficients::Eisenstein => write!(f, "{} in Z[ω]", base * base),
            Coefficients::Integers if length == 1 => write!(f, "{base}"),
            Coefficients::Integers if base.is_power_of_two() => {
                write!(f, "2^{}", base.ilog2() as usize * length)
            }
            Coefficients::Integers => write!(f, "{base}^{length}"),
        }?;
        match self.evaluation {
            Evaluation::Straus => f.write_str(", Straus)"),
            _ if self.passes() == self.rows() && base <= 3 => f.write_str(", plain sums)"),
            Evaluation::Pippenger { passes } => write!(f, ", Pippenger in {passes})"),
        }
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

//! Estimates of time, all in this file. Soundness does not rest on them.
//!
//! `cargo bench -p benchmarks --features figures --bench figures -- costs`
//! prints the times that they stand for. They are read off profiles on a Zen 4, and not fitted.

use super::Plan;
use crate::arch::Backend;
use crate::bounds::{Coefficients, Compression, Evaluation, Rounds, Stage};
use crate::field::FieldKind;
use alloc::vec::Vec;

/// Drawing an element's edge; then drawing and listing its slot in one pass.
const EDGE_NS: f64 = 10.0;
const SLOT_NS: f64 = 6.0;
/// Bringing a bucket into the lanes and out again, in additions: on digits, and on limbs.
const BUCKET_ADDS: [f64; 2] = [0.9, 0.25];
/// Fetching a byte of an element.
const BYTE_NS: f64 = 0.06;

// Multiplications in the group's field, with their share of additions.
pub(crate) const WEIERSTRASS_SUM: Sum = Sum { muls: 7.2, inversion: 130.0 };
pub(crate) const EDWARDS_SUM: Sum = Sum { muls: 15.0, inversion: 130.0 };
pub(crate) const PRODUCT: Sum = Sum { muls: 1.3, inversion: 0.0 };
pub(crate) const JACOBIAN_LADDER: Ladder = Ladder { double: 7.0, add: 12.0 };
pub(crate) const JACOBIAN_LADDER_WITH_A: Ladder = Ladder { double: 10.0, add: 12.0 };
pub(crate) const EDWARDS_LADDER: Ladder = Ladder { double: 7.5, add: 13.0 };
pub(crate) const CYCLOTOMIC_LADDER: Ladder = Ladder { double: 0.45, add: 1.0 };
/// For each bit of an exponent: by an addition chain, and by arkworks.
pub(crate) const CHAIN_MULS: f64 = 1.05;
pub(crate) const POW_MULS: f64 = 1.3;
/// A residue symbol by Euclid's algorithm, which has no lanes.
pub(crate) const EUCLID: Work = Work { muls: 0.0, serial_muls: 100.0 };

/// A group law in bucket sums.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    muls: f64,
    /// What each step of a tile costs once, in multiplications of the prime field.
    inversion: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ladder {
    pub(crate) double: f64,
    pub(crate) add: f64,
}

/// What a test does for each element, in multiplications.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    /// Those that fill the lanes.
    pub(crate) muls: f64,
    pub(crate) serial_muls: f64,
}

impl Work {
    pub(crate) fn in_lanes(muls: f64) -> Self {
        Self { muls, serial_muls: 0.0 }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { muls: self.muls + other.muls, serial_muls: self.serial_muls + other.serial_muls }
    }

    /// A guess at a user's test: an endomorphism halves the ladder, which runs on one lane.
    pub(crate) fn replaced(self) -> Self {
        Self { muls: 0.0, serial_muls: (self.muls + self.serial_muls) / 2.0 }
    }
}

/// Nanoseconds for one element alone, and for eight that fill the lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed {
    pub(crate) single: f64,
    pub(crate) eight: f64,
    /// The number of lanes. Idle ones cost as much as full ones.
    pub(crate) width: usize,
}

/// The width of the lanes that a field runs on, and the nanoseconds for eight products in its prime
/// field. `None` if it runs on limbs.
fn lanes(backend: Backend, field: FieldKind) -> Option<(usize, f64)> {
    let products = |digit_bits: usize| (64 * field.limbs).div_ceil(digit_bits).pow(2) as f64;
    match backend {
        Backend::Ifma if field.tuned => Some((8, 1.25 * products(52))),
        Backend::Fma if field.fits_fma => Some((4, 2.1 * products(48))),
        Backend::Simd128 if field.fits_simd128 => Some((2, 2.5 * products(24))),
        _ => None,
    }
}

impl Speed {
    /// That of a multiplication.
    fn of(backend: Backend, field: FieldKind) -> Self {
        let products = (field.limbs * field.limbs) as f64;
        let single = products
            * match (backend, field.tuned) {
                (Backend::Ifma | Backend::Fma | Backend::Adx, true) => 0.8,
                (Backend::Narrow | Backend::Simd128, true) => 3.3,
                (Backend::Narrow | Backend::Simd128, false) => 12.0,
                _ => 1.1,
            };
        let (width, eight) = lanes(backend, field).unwrap_or((1, 8.0 * single));
        // Karatsuba's formulas, with their additions.
        let (mut tower, mut degree) = (1.0, field.degree);
        for (step, muls) in [(2, 3.3), (3, 7.0)] {
            while degree % step == 0 {
                (tower, degree) = (tower * muls, degree / step);
            }
        }
        tower *= (degree * degree) as f64;
        Self { single: single * tower, eight: eight * tower, width }
    }

    fn doing(self, work: Work) -> Self {
        let serial = work.serial_muls * self.single;
        Self {
            single: work.muls * self.single + serial,
            eight: work.muls * self.eight + 8.0 * serial,
            ..self
        }
    }

    /// Nanoseconds for `count` elements.
    pub(super) fn for_count(self, count: usize) -> f64 {
        (self.single * count as f64)
            .min(self.eight / 8.0 * count.next_multiple_of(self.width) as f64)
    }
}

/// What the planner expects of a group on one back end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Costs {
    pub(crate) element_bytes: usize,
    pub(crate) add_ns: f64,
    pub(crate) bucket_ns: f64,
    /// The fixed cost of a step of additions.
    pub(crate) inversion_ns: f64,
    pub(crate) exact: Speed,
    pub(crate) filters: Vec<Speed>,
}

impl Costs {
    pub(crate) fn new(
        backend: Backend,
        field: FieldKind,
        (sum, element_bytes): (Sum, usize),
        exact: Work,
        filters: &[Work],
    ) -> Self {
        let (mul, in_prime_field) =
            (Speed::of(backend, field), Speed::of(backend, FieldKind { degree: 1, ..field }));
        let add_ns = sum.muls * mul.eight / 8.0 + BYTE_NS * element_bytes as f64;
        let on_digits =
            mul.width > 1 || field.tuned && matches!(backend, Backend::Narrow | Backend::Simd128);
        Self {
            element_bytes: element_bytes.max(1),
            add_ns,
            bucket_ns: add_ns * BUCKET_ADDS[usize::from(!on_digits)],
            inversion_ns: sum.inversion * in_prime_field.single + 2.0 * mul.eight,
            exact: mul.doing(exact),
            filters: filters.iter().map(|work| mul.doing(*work)).collect(),
        }
    }

    /// Those of rows of `width` elements, which are summed column by column.
    #[cfg(feature = "setup")]
    pub(crate) fn of_rows(self, width: usize) -> Self {
        let (element_bytes, times) = (self.element_bytes * width, width as f64);
        let exact = Speed {
            single: self.exact.single * times,
            eight: self.exact.eight * times,
            ..self.exact
        };
        let (add_ns, bucket_ns) = (self.add_ns * times, self.bucket_ns * times);
        Self { element_bytes, add_ns, bucket_ns, exact, ..self }
    }

    pub(super) fn of_rounds(&self, rounds: &Rounds, len: usize) -> f64 {
        let (additions, buckets, inversions) = rounds.work(len);
        additions * (self.add_ns + SLOT_NS)
            + buckets * self.bucket_ns
            + inversions * self.inversion_ns
    }

    pub(super) fn of_compression(&self, stage: &Compression) -> f64 {
        let coins = stage.len as f64 * (EDGE_NS + SLOT_NS * (2 + stage.scatters) as f64);
        let steps = f64::from((stage.len / stage.output_len()).ilog2() + 4);
        coins
            + stage.additions() * self.add_ns
            + stage.output_len() as f64 * self.bucket_ns
            + steps * self.inversion_ns
    }

    /// A fit to the cost of the best plans, 2N + 560·√N additions at 128 bits, to spare a search.
    pub(super) fn roughly(&self, len: usize, bits: u32) -> f64 {
        (2.0 * len as f64 + 4.4 * f64::from(bits) * len.isqrt() as f64) * (self.add_ns + SLOT_NS)
    }
}

impl Rounds {
    /// A quick lower bound on the rounds that reach `bits` with `values` coefficients.
    pub(super) fn fewest(values: u64, bits: u32) -> usize {
        (bits / (values.ilog2() + 1)) as usize
    }

    /// About how many additions it makes on `len` elements, how many buckets it fills, and how many
    /// inversions it takes.
    fn work(&self, len: usize) -> (f64, f64, f64) {
        let (n, rows, base) = (len as f64, self.rows() as f64, self.digits.base());
        let (greatest, digit_bits) = (self.digits.greatest(1) as f64, f64::from(base.ilog2()));
        let horner = match self.coefficients {
            Coefficients::Integers => {
                (self.length - 1) as f64 * (digit_bits + f64::from(base.count_ones() - 1).max(1.0))
            }
            Coefficients::Eisenstein => 1.0,
        };
        if self.evaluation == Evaluation::Straus {
            let row = n * (1.0 - 1.0 / f64::from(base)) - 1.0;
            let additions = n * (greatest - 1.0) + rows * row + self.count as f64 * horner;
            return (
                additions,
                n * (greatest - 1.0) + rows,
                digit_bits + f64::from((len + 1).ilog2()) + horner,
            );
        }

        let pass = |width: u32| {
            let buckets = self.digits.greatest(width) as f64;
            let entering = n * (1.0 - 1.0 / f64::from(base.pow(width)));
            let occupied = buckets * entering / (buckets + 0.6 * entering).max(entering);
            let folding = if width > 1 { 1.9 * occupied + 0.15 * buckets } else { 0.0 };
            (entering - occupied + folding, occupied)
        };
        let (width, wider) = ((self.rows() / self.passes()) as u32, self.rows() % self.passes());
        let (mut additions, mut filled) = (0.0, rows * greatest);
        for (width, count) in [(width, self.passes() - wider), (width + 1, wider)] {
            let (own_additions, occupied) = if count > 0 { pass(width) } else { (0.0, 0.0) };
            additions += count as f64 * own_additions;
            filled += count as f64 * occupied;
        }
        additions += rows * (greatest - 1.0) * digit_bits / 2.0 + self.count as f64 * horner;
        let drains = (len + 1).ilog2() + 3 * width.ilog2() + 2 * (base.ilog2() - 1);
        (additions, filled, f64::from(drains) + horner)
    }
}

impl Compression {
    fn additions(&self) -> f64 {
        ((2 + self.scatters) * self.len - self.output_len()) as f64
    }
}

impl Plan {
    /// About how many additions it makes for each element.
    pub(super) fn additions_per_element(&self) -> f64 {
        let (mut len, mut additions) = (self.chain.chunk_len(), 0.0);
        for stage in self.chain.stages() {
            additions += match stage {
                Stage::Compress(stage) => stage.additions(),
                Stage::Rounds(rounds) => rounds.work(len).0,
                Stage::Values(_) | Stage::Filter { .. } => 0.0,
            };
            len = stage.output_len(len);
        }
        additions / self.chain.chunk_len() as f64
    }
}

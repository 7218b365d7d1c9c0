//! The matrices A and B of a zkey, as provers will use them, and the queries that they imply.

use super::wires::WireSet;
use crate::formats::error::Result;
use crate::formats::part::Groth16;
use crate::formats::report::SetupReport;
use crate::formats::verify::context::needed;
use alloc::{format, vec::Vec};
use ark_ff::{BigInteger, PrimeField};

/// One coefficient, as the file has it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Entry {
    pub(crate) matrix: u32,
    pub(crate) row: u32,
    pub(crate) wire: u32,
    /// Times 2^512, and little-endian.
    pub(crate) value: [u8; 32],
}

impl Entry {
    pub(crate) const BYTES: usize = 44;

    pub(crate) fn all(bytes: &[u8]) -> impl Iterator<Item = Self> {
        bytes.as_chunks::<{ Self::BYTES }>().0.iter().map(|bytes| {
            let [matrix, row, wire] = [0, 1, 2].map(|i| u32::from_le_bytes(bytes.as_chunks().0[i]));
            Self { matrix, row, wire, value: *bytes.last_chunk().expect("it ends with the value") }
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Query {
    A,
    B,
    L,
}

/// The row that a matrix has reached. Its entries for one wire add up.
#[derive(Default)]
struct Matrix {
    row: Vec<Entry>,
    /// Those with a coefficient other than zero.
    used: WireSet,
}

impl Matrix {
    fn end_row<F: PrimeField>(&mut self) {
        self.row.sort_unstable_by_key(|entry| entry.wire);
        for same in self.row.chunk_by(|a, b| a.wire == b.wire) {
            let value = |entry: &Entry| F::from_le_bytes_mod_order(&entry.value);
            let is_zero = match same {
                [only] => only.value == [0; 32],
                _ => same.iter().map(value).sum::<F>().is_zero(),
            };
            if !is_zero {
                self.used.insert(same[0].wire.into());
            }
        }
        self.row.clear();
    }
}

pub(super) struct Entries<F> {
    wires: u64,
    pub(super) public: u64,
    pub(super) count: Option<u64>,
    seen: u64,
    /// Past the last row of the circuit's own, and then the first of those that snarkjs adds.
    own_rows: u64,
    is_sound: bool,
    /// The modulus with its highest byte first, and 1 as it is stored.
    modulus: Vec<u8>,
    one: Vec<u8>,
    matrices: [Matrix; 2],
    /// For each [`Query`], the wires that have the identity there.
    identities: [WireSet; 3],
    field: core::marker::PhantomData<F>,
}

impl<F: PrimeField> Entries<F> {
    pub(super) fn new(wires: u64) -> Self {
        let (public, count, seen, own_rows, matrices, identities, field) = Default::default();
        let (modulus, one) =
            (F::MODULUS.to_bytes_be(), F::from(2_u8).pow([512]).into_bigint().to_bytes_le());
        Self {
            wires,
            public,
            count,
            seen,
            own_rows,
            is_sound: true,
            modulus,
            one,
            matrices,
            identities,
            field,
        }
    }

    pub(super) fn identities(&mut self, query: Query, indices: &[u64]) {
        let first = if matches!(query, Query::L) { self.public + 1 } else { 0 };
        indices.iter().for_each(|index| self.identities[query as usize].insert(first + index));
    }

    pub(super) fn take(&mut self, bytes: &[u8], rows: u64, report: &mut SetupReport) {
        for entry in Entry::all(bytes).take(if self.is_sound { usize::MAX } else { 0 }) {
            if let Err(why) = self.add(entry, rows) {
                self.is_sound = false;
                return report.fail(format!("coefficients[{}]: {why}", self.seen));
            }
            self.seen += 1;
        }
    }

    fn add(&mut self, entry: Entry, rows: u64) -> core::result::Result<(), &'static str> {
        let (row, wire) = (u64::from(entry.row), u64::from(entry.wire));
        if entry.matrix > 1 || row >= rows || wire >= self.wires {
            return Err("no such matrix, row or wire");
        }
        if entry.value.iter().rev().ge(&self.modulus) {
            return Err("not below the modulus");
        }
        // The last entries are the added rows: for the constant and each public signal, a 1 in A.
        match (self.seen + self.public + 1).checked_sub(self.count.unwrap_or(0)) {
            None => self.own_rows = self.own_rows.max(row + 1),
            Some(signal) => {
                if signal == 0 && row >= self.own_rows {
                    self.own_rows = row;
                }
                let place = (entry.matrix, row, wire);
                if place != (0, self.own_rows + signal, signal) || entry.value[..] != self.one {
                    return Err(
                        "the rows that snarkjs adds for the public signals are missing or changed",
                    );
                }
            }
        }
        let matrix = &mut self.matrices[entry.matrix as usize];
        if matrix.row.last().is_some_and(|last| last.row != entry.row) {
            matrix.end_row::<F>();
        }
        matrix.row.push(entry);
        Ok(())
    }

    pub(super) fn finish(mut self, report: &mut SetupReport) -> Result<()> {
        let count = needed(
            self.count.filter(|&count| !self.is_sound || count == self.seen),
            Groth16::Entries,
        )?;
        let what = "rows and wires are in range, and the added rows are those of snarkjs";
        report.test(
            what,
            count > self.public,
            "the rows that snarkjs adds for the public signals are missing",
        );
        if !self.is_sound {
            return Ok(());
        }
        self.matrices.iter_mut().for_each(Matrix::end_row::<F>);
        let ([a, b], [in_a, in_b, in_l]) =
            (self.matrices.map(|matrix| matrix.used), &self.identities);
        let first = |wrong: &dyn Fn(u64) -> u64| {
            let mut words = (0..self.wires.div_ceil(64)).map(|at| (at, wrong(at)));
            let wire = words
                .find(|word| word.1 != 0)
                .map(|(at, word)| 64 * at + u64::from(word.trailing_zeros()));
            wire.filter(|&wire| wire < self.wires)
        };
        let hole = "is infinity, though the wire has a coefficient: was the download broken?";
        let stray = "is not infinity, though the wire has no coefficient there";
        for (query, wire, why) in [
            ("A", first(&|at| a.word(at) & in_a.word(at)), hole),
            ("B", first(&|at| b.word(at) & in_b.word(at)), hole),
            ("C", first(&|at| (a.word(at) | b.word(at)) & in_l.word(at)), hole),
            ("A", first(&|at| !(a.word(at) | in_a.word(at))), stray),
            ("B", first(&|at| !(b.word(at) | in_b.word(at))), stray),
        ] {
            let why = format!("the point of wire {} in {query} {why}", wire.unwrap_or(0));
            report.test(
                "a query has infinity only for the wires without a coefficient",
                wire.is_none(),
                why,
            );
        }
        Ok(())
    }
}

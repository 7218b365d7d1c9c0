//! The rows of A and B in a zkey. They mean something only once its verifier has passed the entries.

use crate::formats::error::Result;
use crate::formats::event::{Consumer, Event};
use crate::formats::part::{Groth16, Part};
use crate::formats::verify::Entry;
use crate::parallel;
use alloc::vec::Vec;
use ark_ff::PrimeField;

const ENTRIES_PER_JOB: usize = 1024;
/// H has a point of at least so many bytes for each row.
const BYTES_PER_ROW: u64 = 64;

type Row<F> = Vec<(F, usize)>;
pub(super) type Matrix<F> = Vec<Row<F>>;

pub(super) struct Matrices<F> {
    /// The rows whose memory the length of the file pays for.
    max_rows: u64,
    a_and_b: [Matrix<F>; 2],
    /// A value is stored times 2^512.
    unscale: F,
}

impl<F: PrimeField> Matrices<F> {
    pub(super) fn new(file_bytes: u64) -> Self {
        let unscale = F::from(2_u8).pow([512]).inverse().unwrap_or_default();
        Self { max_rows: file_bytes / BYTES_PER_ROW, a_and_b: Default::default(), unscale }
    }

    /// Each run of entries for one row, with its matrix and its number.
    fn rows(&self, bytes: &[u8]) -> Vec<(u32, u32, Row<F>)> {
        let entries = Vec::from_iter(Entry::all(bytes));
        // Most values are 1 or −1, or repeat in some other way.
        let mut recent = [([0; 32], F::ZERO); 16];
        let mut term = |entry: &Entry| {
            let slot = &mut recent[usize::from(entry.value[0]) % 16];
            if slot.0 != entry.value {
                let stored = F::deserialize_uncompressed(&entry.value[..]).unwrap_or_default();
                *slot = (entry.value, stored * self.unscale);
            }
            (slot.1, entry.wire as usize)
        };
        let runs = entries.chunk_by(|a, b| (a.matrix, a.row) == (b.matrix, b.row));
        runs.map(|run| (run[0].matrix, run[0].row, run.iter().map(&mut term).collect())).collect()
    }

    /// The last rows of A hold one public input each, and the prover adds them again.
    pub(super) fn without_added_rows(self, inputs: usize) -> [Matrix<F>; 2] {
        let constraints = self.a_and_b[0].len() - inputs;
        self.a_and_b.map(|mut rows| {
            rows.resize_with(constraints, Vec::new);
            rows
        })
    }
}

impl<F: PrimeField> Consumer for Matrices<F> {
    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        if event.part != Part::Groth16(Groth16::Entries) {
            return Ok(());
        }
        let jobs = parallel::map(event.bytes()?.chunks(ENTRIES_PER_JOB * Entry::BYTES), |bytes| {
            self.rows(bytes)
        });
        for (matrix, row, terms) in jobs.into_iter().flatten() {
            let rows =
                self.a_and_b.get_mut(matrix as usize).filter(|_| u64::from(row) < self.max_rows);
            let Some(rows) = rows else { continue };
            match rows.get_mut(row as usize) {
                Some(begun) => begun.extend(terms),
                None => {
                    rows.resize_with(row as usize, Vec::new);
                    rows.push(terms);
                }
            }
        }
        Ok(())
    }
}

//! A circuit, as circom writes it: rows of the matrices A, B and C. It holds no points.

use super::container::{self, CURVES, Contents};
use super::parser::Parser;
use super::reader::Reader;
use crate::codec::Layout;
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Circuit::{End, Entries, PublicSignals, Rows, Wires};
use alloc::vec::Vec;

pub(super) const READER: Reader = container::reader::<Header>();

/// A wire, and a value of 32 bytes.
const TERM_BYTES: usize = 36;
const BYTES_AT_ONCE: usize = 1 << 16;
const ROWS: &str = "the circuit's rows";

#[derive(Default)]
pub(super) struct Header {
    modulus: &'static [u64],
    wires: u64,
    rows: u64,
}

impl Contents for Header {
    const MAGIC: &str = "r1cs";
    const HEADER_SECTIONS: u64 = 1;

    fn section(&mut self, id: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<bool> {
        match id {
            1 => self.header(input, parser),
            2 => self.rows(input, parser),
            3 | 4 => parser.skip(input, "labels and names", input.remaining().unwrap_or(0), 1),
            // snarkjs drops them in silence.
            5 if input.u32_le("the uses of custom gates")? > 0 => {
                refuse!(Unread, "the circuit uses custom gates, which no Groth16 key enforces")
            }
            5 => Ok(()),
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    fn required(&self, _: &[u64]) -> Vec<u64> {
        Vec::from([1, 2])
    }

    fn order(&self) -> &'static [u64] {
        &[]
    }
}

impl Header {
    fn header(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        let modulus = container::modulus(input)?;
        let Some((curve, _, r)) = CURVES.into_iter().find(|(_, _, r)| *r == modulus) else {
            refuse!(Malformed, "the circuit's prime is not the group order of bn254 or bls12-381");
        };
        parser.set_curve(curve, Layout::Montgomery)?;
        let wires = parser.number(input, (Wires, "the number of wires"))?;
        let public = input.u32_le("the outputs")? + input.u32_le("the public inputs")?;
        if public >= wires {
            refuse!(Malformed, "the circuit has {public} public signals, but only {wires} wires");
        }
        parser.sink.number(PublicSignals.into(), public);
        input.skip(12, "the numbers of private inputs and of labels")?;
        let rows = parser.number(input, (Rows, "the number of rows"))?;
        *self = Self { modulus: r, wires, rows };
        Ok(())
    }

    fn rows(&self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        input.claim(self.rows, 12, ROWS)?;
        let (start, mut entries) = (input.offset(), Vec::new());
        for (row, matrix) in (0..self.rows as u32).flat_map(|row| [0_u32, 1, 2].map(|m| (row, m))) {
            let count = input.u32_le(ROWS)?;
            input.claim(count, TERM_BYTES as u64, ROWS)?;
            for _ in 0..count {
                let (offset, term) = (input.offset(), input.next(TERM_BYTES, ROWS)?);
                if let Some(why) = self.flaw(term) {
                    refuse!(Malformed, "row {row} has {why}, at byte {offset}");
                }
                entries.extend([matrix, row].map(u32::to_le_bytes).as_flattened());
                entries.extend(term);
                if entries.len() >= BYTES_AT_ONCE {
                    parser.sink.data(Entries.into(), ROWS, &entries);
                    entries.clear();
                }
            }
        }
        parser.sink.data(Entries.into(), ROWS, &entries);
        parser.sink.skipped(ROWS, start, input.offset() - start);
        parser.mark(End);
        Ok(())
    }

    fn flaw(&self, term: &[u8]) -> Option<&'static str> {
        let limbs = term[4..].as_chunks().0.iter().map(|limb| u64::from_le_bytes(*limb));
        if u64::from(u32::from_le_bytes(term.as_chunks().0[0])) >= self.wires {
            Some("a wire that the circuit lacks")
        } else {
            let is_reduced = limbs.rev().lt(self.modulus.iter().copied().rev());
            (!is_reduced).then_some("a value that is not below the prime")
        }
    }
}

//! The container of snarkjs: numbered sections in any order, which a header explains.

use super::parser::Parser;
use super::trailer;
use crate::codec::foreign::Layout;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::{Aside, Input};
use alloc::{collections::VecDeque, format, vec::Vec};
use ark_ff::PrimeField;

/// Real files have at most 17.
const MAX_SECTIONS: u64 = 64;
/// A section's number and its length.
const HEADING_BYTES: u64 = 12;
/// A name, an exponent and a beacon take at most 516.
const MAX_PARAMETER_BYTES: u64 = 1024;

/// Each curve with its moduli q and r, by which snarkjs names it.
const CURVES: [(Curve, &[u64], &[u64]); 2] = [
    (Curve::Bn254, &ark_bn254::Fq::MODULUS.0, &ark_bn254::Fr::MODULUS.0),
    (Curve::Bls12_381, &ark_bls12_381::Fq::MODULUS.0, &ark_bls12_381::Fr::MODULUS.0),
];

/// One kind of file in the container, and what its header has said so far.
pub(super) trait Contents: Default {
    const MAGIC: &str;
    /// Sections 1 to this make up the header. They are read first, in order.
    const HEADER_SECTIONS: u64;

    /// Reads a section, or returns false without reading if its number is unknown.
    fn section(&mut self, id: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<bool>;
    /// The sections that must be there, given those that are.
    fn required(&self, present: &[u64]) -> Vec<u64>;
}

struct Container<C> {
    contents: C,
    /// The sections that must be read before any other.
    due: VecDeque<u64>,
    waiting: Vec<(u64, Aside)>,
}

pub(super) fn read<C: Contents>(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    if input.bytes::<4>("the magic")? != C::MAGIC.as_bytes() {
        refuse!(Malformed, "the file does not start with \"{}\"", C::MAGIC);
    }
    let (version, count) = (input.u32_le("the version")?, input.u32_le("the number of sections")?);
    if version != 1 {
        refuse!(Malformed, "version {version} of the format is unknown; only 1 is");
    }
    if count > MAX_SECTIONS {
        refuse!(TooLarge, "the file claims {count} sections; the limit is {MAX_SECTIONS}");
    }
    let (due, mut present) = ((1..=C::HEADER_SECTIONS).collect(), Vec::new());
    let mut file = Container { contents: C::default(), due, waiting: Vec::new() };
    for nth in 1..=count {
        let what = format!("the heading of the section that comes as number {nth} of {count}");
        let (id, len) = (input.u32_le(&what)?, input.u64_le(&what)?);
        if present.contains(&id) {
            refuse!(
                Malformed,
                "section {id} is repeated at byte {}",
                input.offset() - HEADING_BYTES
            );
        }
        present.push(id);
        if file.is_ready_for(id) {
            file.section(id, len, input, parser)?;
            file.catch_up(input, parser)?;
        } else {
            file.waiting.push((id, input.set_aside(len, &format!("section {id}"))?));
        }
    }
    let mut required = (1..=C::HEADER_SECTIONS).chain(file.contents.required(&present));
    if let Some(id) = required.find(|id| !present.contains(id)) {
        refuse!(Malformed, "section {id} is missing");
    }
    // The sink may have asked for a section that is optional.
    file.due.retain(|id| file.waiting.iter().any(|(waiting, _)| waiting == id));
    file.catch_up(input, parser)?;

    let (offset, head) = (input.offset(), input.up_to(HEADING_BYTES)?);
    if let [id @ 1..=17, 0, 0, 0, _, _, _, _, _, _, 0, 0] = head[..] {
        refuse!(
            Unread,
            "section {id} at byte {offset} is repeated, or not in the count of sections"
        );
    }
    trailer::read(&head, input, parser)
}

impl<C: Contents> Container<C> {
    fn is_ready_for(&self, id: u64) -> bool {
        self.due.front().is_none_or(|&due| due == id)
    }

    fn catch_up(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        while let Some(at) = self.waiting.iter().position(|&(id, _)| self.is_ready_for(id)) {
            let (id, aside) = self.waiting.remove(at);
            let len = aside.len;
            input.revisit(aside, &mut |input| self.section(id, len, input, parser))?;
        }
        Ok(())
    }

    fn section(
        &mut self,
        id: u64,
        len: u64,
        input: &mut Input<'_>,
        parser: &mut Parser<'_>,
    ) -> Result<()> {
        let what = format!("section {id}");
        input.section(len, &what, &mut |input| {
            if self.contents.section(id, input, parser)? {
                return Ok(());
            }
            let why = format!("section {id} is unknown, and may hold points");
            parser.sink.doubt(Error::new(ErrorKind::Unread, why))?;
            parser.sink.unread(what.clone(), input.offset(), len)?;
            input.skip(len, &what)
        })?;
        self.due.pop_front();
        if id == C::HEADER_SECTIONS {
            self.due.extend(parser.sink.order());
        }
        Ok(())
    }
}

/// A length, then a little-endian number of that many bytes.
pub(super) fn modulus(input: &mut Input<'_>) -> Result<Vec<u64>> {
    match input.u32_le("the size of a modulus")? {
        len @ (32 | 48) => (0..len / 8).map(|_| input.u64_le("a modulus")).collect(),
        len => refuse!(Malformed, "a modulus of {len} bytes is not that of bn254 or bls12-381"),
    }
}

/// Reads the base field's modulus, which names the curve. Returns the group's order.
pub(super) fn curve(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<&'static [u64]> {
    let modulus = modulus(input)?;
    let Some((curve, _, r)) = CURVES.into_iter().find(|(_, q, _)| *q == modulus) else {
        refuse!(Malformed, "the modulus is not that of bn254 or bls12-381");
    };
    parser.set_curve(curve, Layout::Montgomery).map(|()| r)
}

/// What ends each contribution: a hash, a type, and parameters with their length.
pub(super) fn contribution_tail(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.field(input, "a contribution's hash", 64)?;
    parser.number(input, "a contribution's type")?;
    let (name, len) = ("a contribution's parameters", input.u32_le("a length of parameters")?);
    if input.claim(len, 1, name)? > MAX_PARAMETER_BYTES {
        refuse!(TooLarge, "{name} take {len} bytes; the limit is {MAX_PARAMETER_BYTES}");
    }
    parser.field(input, name, len as usize)
}

//! The container of snarkjs: numbered sections in any order, which a header explains.

use super::parser::Parser;
use super::reader::{Needs, Reader, Rule};
use super::trailer;
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::{Aside, Input};
use crate::formats::part::Record;
use alloc::{collections::VecDeque, format, string::String, vec::Vec};
use ark_ff::PrimeField;

/// Real files have at most 17.
const MAX_SECTIONS: u64 = 64;
/// A section's number and its length.
const HEADING_BYTES: u64 = 12;
/// A name, an exponent and a beacon take at most 516.
const MAX_PARAMETER_BYTES: u64 = 1024;

/// Each curve with its moduli q and r, by which snarkjs names it.
pub(super) const CURVES: [(Curve, &[u64], &[u64]); 2] = [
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
    /// The sections that its verifier needs right after the header, in this order.
    fn order(&self) -> &'static [u64];
}

/// A section's number, where its body starts, and its length.
type Place = (u64, u64, u64);

struct Container<C> {
    contents: C,
    /// The sections that must be read before any other.
    due: VecDeque<u64>,
    /// In a pipe: those that came before their turn.
    waiting: Vec<(u64, Aside)>,
    /// In a file: those that were read before their place, with their hashes.
    early: Vec<(Place, String)>,
}

fn read<C: Contents>(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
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
    let mut file =
        Container { contents: C::default(), due, waiting: Vec::new(), early: Vec::new() };
    for nth in 1..=count {
        let place @ (id, offset, _) = heading(input, nth, count)?;
        if present.contains(&id) {
            refuse!(Malformed, "section {id} is repeated at byte {}", offset - HEADING_BYTES);
        }
        present.push(id);
        if input.is_seekable() {
            file.in_a_file(place, (nth, count), input, parser)?;
        } else {
            file.in_a_pipe(place, input, parser)?;
        }
    }
    let mut required = (1..=C::HEADER_SECTIONS).chain(file.contents.required(&present));
    if let Some(id) = required.find(|id| !present.contains(id)) {
        refuse!(Malformed, "section {id} is missing");
    }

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

    fn in_a_pipe(
        &mut self,
        (id, _, len): Place,
        input: &mut Input<'_>,
        parser: &mut Parser<'_>,
    ) -> Result<()> {
        // A verifier may spend as much as a section claims to be worth, so it must have come whole.
        if self.is_ready_for(id) && (id <= C::HEADER_SECTIONS || self.due.is_empty()) {
            self.section(id, len, input, parser)?;
        } else {
            self.waiting.push((id, input.set_aside(len, &format!("section {id}"))?));
        }
        while let Some(at) = self.waiting.iter().position(|&(id, _)| self.is_ready_for(id)) {
            let (id, aside) = self.waiting.remove(at);
            let len = aside.len;
            aside.revisit(&mut |input| self.section(id, len, input, parser))?;
        }
        Ok(())
    }

    /// The file's hash must be that of the bytes that were checked, even if someone is writing to it.
    fn in_a_file(
        &mut self,
        place @ (id, _, len): Place,
        number: (u64, u64),
        input: &mut Input<'_>,
        parser: &mut Parser<'_>,
    ) -> Result<()> {
        if let Some((early, digest)) = self.early.iter().find(|early| early.0.0 == id) {
            if *early != place || *digest != input.digest(len, &format!("section {id}"))? {
                refuse!(Io, "section {id} changed while the file was being read");
            }
            return Ok(());
        }
        while let Some(&due) = self.due.front().filter(|&&due| due != id) {
            let early @ (_, offset, len) = find(due, place, number, input)?;
            let digest = input
                .look_ahead(offset, len, &mut |input| self.section(due, len, input, parser))?;
            self.early.push((early, digest));
        }
        self.section(id, len, input, parser)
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
            parser.sink.unread(what.clone(), input.offset(), len);
            input.skip(len, &what)
        })?;
        self.due.pop_front();
        if id == C::HEADER_SECTIONS && !parser.options.is_points_only() {
            self.due.extend(self.contents.order());
        }
        Ok(())
    }
}

fn heading(input: &mut Input<'_>, nth: u64, count: u64) -> Result<Place> {
    let what = format!("the heading of the section that comes as number {nth} of {count}");
    let (id, len) = (input.u32_le(&what)?, input.u64_le(&what)?);
    Ok((id, input.offset(), input.claim(len, 1, &format!("section {id}"))?))
}

/// The first section `wanted` after the one at `place`, which comes as number `nth` of `count`.
fn find(
    wanted: u64,
    mut place: Place,
    (nth, count): (u64, u64),
    input: &mut Input<'_>,
) -> Result<Place> {
    let end = input.offset() + input.remaining().unwrap_or(0);
    for nth in nth + 1..=count {
        let offset = place.1 + place.2;
        input.look_ahead(offset, end - offset, &mut |input| {
            heading(input, nth, count).map(|next| place = next)
        })?;
        if place.0 == wanted {
            return Ok(place);
        }
    }
    refuse!(Malformed, "section {wanted} is missing")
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
    parser.field(input, (Record::Hash, "a contribution's hash"), 64)?;
    parser.number(input, (Record::Type, "a contribution's type"))?;
    let (name, len) = ("a contribution's parameters", input.u32_le("a length of parameters")?);
    if input.claim(len, 1, name)? > MAX_PARAMETER_BYTES {
        refuse!(TooLarge, "{name} take {len} bytes; the limit is {MAX_PARAMETER_BYTES}");
    }
    parser.field(input, (Record::Parameters, name), len as usize)
}

pub(super) const fn reader<C: Contents>() -> Reader {
    let rule = Rule::Named(|start| start.starts_with(C::MAGIC.as_bytes()));
    Reader { read: read::<C>, needs: Needs::Nothing, rule }
}

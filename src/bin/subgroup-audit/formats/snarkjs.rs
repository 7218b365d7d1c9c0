//! The container of snarkjs: numbered sections in any order, which a header explains.

use super::{AFTER_THE_END, skip_rest};
use crate::Result;
use crate::audit::Audit;
use crate::curves::{CURVES, Snarkjs};
use crate::input::Input;
use std::collections::BTreeMap;

/// Real files have at most 14.
const MAX_SECTIONS: u64 = 64;
/// A section's number and its length.
const HEADING_BYTES: u64 = 12;

/// One kind of file in the container.
pub trait Contents: Sized {
    const MAGIC: &str;
    /// Sections 1 to this make up the header.
    const HEADER_SECTIONS: u64;

    /// Reads the header, given a way to read each of its sections.
    fn header(waiting: &mut Waiting, audit: &mut Audit<'_>) -> Result<Self>;
    /// Reads a later section, or returns false without reading if its number is unknown.
    fn section(&self, id: u64, input: &mut Input, audit: &mut Audit<'_>) -> Result<bool>;
    /// The sections that must be there, given those that are.
    fn required(&self, present: &[u64]) -> Vec<u64>;
}

/// Sections that were set aside until the header is whole, with their lengths.
#[derive(Default)]
pub struct Waiting(BTreeMap<u64, (Input, u64)>);

impl Waiting {
    pub fn read<T>(&mut self, id: u64, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        let (mut input, len) = self.0.remove(&id).ok_or(format!("section {id} is missing"))?;
        input
            .section(len, &format!("section {id}"), read)
            .map_err(|why| format!("in the header: {why}"))
    }
}

pub fn read<C: Contents>(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    if input.bytes::<4>("the magic")? != C::MAGIC.as_bytes() {
        return Err(format!("the file does not start with \"{}\"", C::MAGIC));
    }
    let (version, count) = (input.u32_le("the version")?, input.u32_le("the number of sections")?);
    if version != 1 {
        return Err(format!("version {version} of the format is unknown; only 1 is"));
    }
    if count > MAX_SECTIONS {
        return Err(format!("the file claims {count} sections; the limit is {MAX_SECTIONS}"));
    }
    let (mut present, mut waiting, mut contents) = (Vec::new(), Waiting::default(), None::<C>);
    for nth in 1..=count {
        let what = format!("the heading of the section that comes as number {nth} of {count}");
        let (id, len) = (input.u32_le(&what)?, input.u64_le(&what)?);
        if present.contains(&id) {
            return Err(format!(
                "section {id} is repeated at byte {}",
                input.offset() - HEADING_BYTES
            ));
        }
        present.push(id);
        if let Some(contents) = &contents {
            section(contents, id, len, input, audit)?;
            continue;
        }
        waiting.0.insert(id, (input.set_aside(len, &format!("section {id}"))?, len));
        if (1..=C::HEADER_SECTIONS).all(|id| present.contains(&id)) {
            let contents = contents.insert(C::header(&mut waiting, audit)?);
            for (id, (mut input, len)) in std::mem::take(&mut waiting.0) {
                section(contents, id, len, &mut input, audit)?;
            }
        }
    }
    let required =
        contents.map_or((1..=C::HEADER_SECTIONS).collect(), |contents| contents.required(&present));
    if let Some(id) = required.into_iter().find(|id| !present.contains(id)) {
        return Err(format!("section {id} is missing"));
    }
    refuse_uncounted_section(input, audit)
}

fn section<C: Contents>(
    contents: &C,
    id: u64,
    len: u64,
    input: &mut Input,
    audit: &mut Audit<'_>,
) -> Result<()> {
    let what = format!("section {id}");
    input.section(len, &what, |input| {
        if !contents.section(id, input, audit)? {
            audit.incomplete(format!("section {id} is unknown, and may hold points"));
            audit.not_understood(what.clone(), input.offset(), len)?;
            input.skip(len, &what)?;
        }
        Ok(())
    })
}

/// A section beyond the count would otherwise pass as harmless data after the end.
fn refuse_uncounted_section(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let offset = input.offset();
    match input.up_to(HEADING_BYTES)?[..] {
        [id @ 1..=15, 0, 0, 0, _, _, _, _, _, _, 0, 0] => Err(format!(
            "section {id} at byte {offset} is repeated, or not in the count of sections"
        )),
        _ => skip_rest(offset, AFTER_THE_END, input, audit),
    }
}

/// A length, then a little-endian number of that many bytes.
pub fn modulus(input: &mut Input) -> Result<Vec<u64>> {
    match input.u32_le("the size of a modulus")? {
        len @ (32 | 48) => (0..len / 8).map(|_| input.u64_le("a modulus")).collect(),
        len => Err(format!("a modulus of {len} bytes is not that of bn254 or bls12-381")),
    }
}

/// Reads the base field's modulus, which names the curve.
pub fn curve(input: &mut Input, audit: &mut Audit<'_>) -> Result<&'static Snarkjs> {
    let q = modulus(input)?;
    let mut known = CURVES.iter().filter_map(|curve| Some((curve, curve.snarkjs.as_ref()?)));
    let (curve, snarkjs) = known
        .find(|(_, snarkjs)| snarkjs.q == q)
        .ok_or("the modulus is not that of bn254 or bls12-381")?;
    audit.set_curve(curve, snarkjs.codecs, false).map(|()| snarkjs)
}

/// What ends each contribution: a hash, a type, and parameters with their length.
pub fn contribution_tail(input: &mut Input) -> Result<()> {
    input.skip(64 + 4, "a contribution's hash and type")?;
    let len = input.u32_le("the length of a contribution's parameters")?;
    input.skip(len, "a contribution's parameters")
}

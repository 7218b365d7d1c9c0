//! gnark's keys and KZG setup. Integers are big-endian, and each point's first byte says whether it
//! is compressed. A dump holds its long vectors as they are in memory. Nothing names the curve, and
//! only the newest PLONK keys name a version.

pub(super) mod groth16_pk;
pub(super) mod groth16_vk;
pub(super) mod plonk;
pub(super) mod srs;

use super::parser::{Named, Parser};
use super::probe::Probe;
use super::reader::Test;
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::G2;
use crate::formats::error::Result;
use crate::formats::input::Input;
use crate::formats::part::{Kzg, Part};
use crate::formats::points::Shape;
use alloc::format;

const MARK: [u8; 8] = 0xdead_beef_u64.to_le_bytes();
const COMPRESSED: Layout = Layout::Gnark { compressed: true };

/// Returns the bytes of a scalar.
fn begin(parser: &mut Parser<'_>) -> Result<usize> {
    let curve = parser.given_curve()?;
    parser.set_curve(curve, COMPRESSED).map(|()| scalar_bytes(curve))
}

fn scalar_bytes(curve: Curve) -> usize {
    if curve.name() == "bw6-761" { 48 } else { 32 }
}

/// Two points, each with two lines of two elements for each step of its Miller loop.
fn line_elements(curve: Curve) -> u64 {
    8 * match curve.name() {
        "bn254" => 66,
        "bw6-761" => 189,
        _ => 63,
    }
}

fn lines(input: &mut Input<'_>, parser: &mut Parser<'_>, part: Kzg) -> Result<()> {
    let (count, size) = (line_elements(parser.given_curve()?), parser.shape(G2).coordinate);
    parser.data(input, (part, "precomputed pairing lines"), count, size)
}

/// Whether the bytes that come next pass a test. It tells the versions of a format apart.
fn is_next(input: &mut Input<'_>, parser: &Parser<'_>, test: Test) -> Result<bool> {
    Probe::run(input, parser.given_curve()?, |probe| {
        probe.layout = COMPRESSED;
        test(probe) == Some(true)
    })
}

/// The layout of the point that starts with this byte. Only BN254 has no room for three flags.
pub(super) fn layout_of(shape: Shape, first: u8) -> Layout {
    let mask = if shape.coordinate.is_multiple_of(48) { 0x80 } else { 0xc0 };
    Layout::Gnark { compressed: first & mask != 0 }
}

/// Reads `count` more points of a section, in runs of one layout.
fn points(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    id: usize,
    part: Named<'_, impl Into<Part> + Copy>,
    count: u64,
) -> Result<()> {
    let (shape, mut left) = (parser.shape(part.1), count);
    input.claim(count, shape.size(COMPRESSED) as u64, part.0)?;
    while left > 0 {
        let ahead = input.peek()?;
        let layout = ahead.first().map_or(COMPRESSED, |&first| layout_of(shape, first));
        let firsts = ahead.iter().step_by(shape.size(layout)).zip(0..left);
        let run = firsts.take_while(|&(&first, _)| layout_of(shape, first) == layout).count();
        parser.layout = layout;
        parser.points(input, id, run.max(1) as u64)?;
        left -= run.max(1) as u64;
    }
    Ok(())
}

fn singles(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    parts: &[Named<'_, impl Into<Part> + Copy>],
) -> Result<()> {
    parts.iter().try_for_each(|&part| {
        let section = parser.section(part, Some(1))?;
        points(input, parser, section, part, 1)
    })
}

/// Returns its length.
fn vector(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    part: Named<'_, impl Into<Part> + Copy>,
) -> Result<u64> {
    let count = input.u32_be(&format!("the length of {}", part.0))?;
    input.claim(count, parser.shape(part.1).size(COMPRESSED) as u64, part.0)?;
    let section = parser.section(part, Some(count))?;
    points(input, parser, section, part, count).map(|()| count)
}

/// A vector in a dump. Returns its length.
fn image(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    part: Named<'_, impl Into<Part> + Copy>,
) -> Result<u64> {
    let count = input.u64_le(&format!("the length of {}", part.0))?;
    parser.layout = Layout::Montgomery;
    parser.list(input, part, count).map(|()| count)
}

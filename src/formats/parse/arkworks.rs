//! What arkworks' `CanonicalSerialize` writes: fields in order, and a 64-bit count before a vector.

use super::parser::{Named, Parser};
use super::trailer;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Groth16::{
    A, Alpha, B1, B2, BetaG1, BetaG2, DeltaG1, DeltaG2, Gamma, H, Inputs, L,
};
use crate::formats::part::{Kzg, Part};
use crate::formats::sink::Place;
use alloc::format;

fn vectors(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    parts: &[Named<'_, impl Into<Part> + Copy>],
) -> Result<()> {
    parts.iter().try_for_each(|&part| {
        let count = input.u64_le(&format!("the length of {}", part.0))?;
        parser.list(input, part, count)
    })
}

pub(super) fn vector(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (section, _) = parser.only_section()?;
    let count = input.u64_le("the length of the vector")?;
    parser.points(input, section, count)?;
    trailer::read(&[], input, parser)
}

pub(super) fn map(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (section, size) = parser.only_section()?;
    let count = input.u64_le("the length of the map")?;
    input.claim(count, 8 + size as u64, "the map")?;
    for _ in 0..count {
        parser.skip(input, "the keys of the map", 1, 8)?;
        parser.points(input, section, 1)?;
    }
    trailer::read(&[], input, parser)
}

/// arkworks draws the first power at random.
pub(super) fn srs(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.use_options()?;
    vectors(input, parser, &[("powers_g1", G1, Kzg::ScaledG1), ("powers_g2", G2, Kzg::ScaledG2)])?;
    trailer::read(&[], input, parser)
}

fn verifying_part(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.use_options()?;
    parser.singles(input, &[("alpha_g1", G1, Alpha), ("beta_g2", G2, BetaG2)])?;
    parser.singles(input, &[("gamma_g2", G2, Gamma), ("delta_g2", G2, DeltaG2)])?;
    vectors(input, parser, &[("gamma_abc_g1", G1, Inputs)])
}

pub(super) fn verifying_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    verifying_part(input, parser)?;
    trailer::read(&[], input, parser)
}

pub(super) fn proving_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    verifying_part(input, parser)?;
    parser.singles(input, &[("beta_g1", G1, BetaG1), ("delta_g1", G1, DeltaG1)])?;
    vectors(input, parser, &[("a_query", G1, A), ("b_g1_query", G1, B1)])?;
    vectors(input, parser, &[("b_g2_query", G2, B2), ("h_query", G1, H)])?;
    vectors(input, parser, &[("l_query", G1, L)])?;

    // An .arkzkey goes on with the numbers of inputs, of witnesses, of rows, and of three matrices'
    // entries.
    let (start, head) = (input.offset(), input.up_to(48)?);
    let count = |i: usize| head.as_chunks().0.get(i).map(|&word| u64::from_le_bytes(word));
    let counts = (0..6).map(|i| count(i).filter(|&count| count < 1 << 40));
    match counts.collect::<Option<alloc::vec::Vec<_>>>().as_deref() {
        Some(&[inputs @ 1..=u64::MAX, witnesses, ..]) => {
            match matrices(input, inputs + witnesses) {
                Err(error) if error.kind() == ErrorKind::Io => Err(error),
                Err(_) => trailer::refuse(start, input, parser),
                Ok(()) => {
                    let what = "the constraint matrices of an .arkzkey";
                    parser.sink.unread(what.into(), start, input.offset() - start);
                    trailer::read(&[], input, parser)
                }
            }
        }
        _ => trailer::read(&head, input, parser),
    }
}

/// Three vectors of rows, each a vector of a scalar and a wire. Wires are too small to be parts of
/// points.
fn matrices(input: &mut Input<'_>, wires: u64) -> Result<()> {
    for _ in 0..3 {
        for _ in 0..input.u64_le("a matrix")? {
            for _ in 0..input.u64_le("a row")? {
                input.skip(32, "a coefficient")?;
                if input.u64_le("a wire")? >= wires {
                    refuse!(Malformed, "no such wire");
                }
            }
        }
    }
    Ok(())
}

/// Points with nothing around them.
pub(super) fn raw(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    const POINTS_PER_READ: usize = 1024;
    let (section, size) = parser.only_section()?;
    while !input.peek()?.is_empty() {
        let place = Place { offset: input.offset(), line: None };
        let bytes = input.up_to((POINTS_PER_READ * size) as u64)?;
        if bytes.len() % size != 0 {
            let len = input.offset();
            refuse!(
                Truncated,
                "cut short: {len} bytes are not a whole number of {size}-byte points"
            );
        }
        parser.sink.points(section, parser.layout, &bytes, place)?;
    }
    Ok(())
}

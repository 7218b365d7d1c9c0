//! gnark's Groth16 keys and KZG setup. Integers are big-endian, and each point's first byte says
//! whether it is compressed. A dump holds its long vectors as they are in memory.

use super::bellman::GROTH16_KEY;
use super::parser::{Named, Parser};
use crate::codec::Layout;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Groth16::{
    self, Alpha, BetaG1, BetaG2, CommitmentBasis, DeltaG1, DeltaG2, FiniteA, FiniteB1, FiniteB2, H,
    L,
};
use crate::formats::part::{Kzg, Part};
use crate::formats::points::Shape;
use alloc::format;

const MARK: [u8; 8] = 0xdead_beef_u64.to_le_bytes();
const COMPRESSED: Layout = Layout::Gnark { compressed: true };

/// The bytes of a scalar, and the steps of a Miller loop.
fn begin(parser: &mut Parser<'_>) -> Result<(usize, usize)> {
    parser.set_curve(parser.given_curve()?, COMPRESSED)?;
    Ok(match parser.given_curve()?.name() {
        "bn254" => (32, 66),
        "bw6-761" => (48, 189),
        _ => (32, 63),
    })
}

/// The layout of the point that starts with this byte. Only BN254 has no room for three flags.
fn layout_of(shape: Shape, first: u8) -> Layout {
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

pub(super) fn verifying_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    begin(parser)?;
    singles(input, parser, GROTH16_KEY)?;
    vector(input, parser, ("K", G1, Groth16::GnarkInputs))?;
    for _ in 0..input.u32_be("the number of lists of committed wires")? {
        let count = input.u32_be("the number of committed wires")?;
        parser.skip(input, "committed wires", count, 8)?;
    }
    let (count, part) = (
        input.u32_be("the number of commitments")?,
        ("commitment_keys", G2, Groth16::CommitmentKeys),
    );
    if count > 0 {
        let section = parser.section(part, None)?;
        points(input, parser, section, part, 2 * count)?;
    }
    Ok(())
}

pub(super) fn proving_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (scalar, _) = begin(parser)?;
    let is_dump = input.peek()?.starts_with(&MARK);
    if is_dump {
        input.skip(8, "the mark")?;
        parser.sink.variant("dump");
    }
    let domain = input.u64_be("the size of the domain")?;
    if !domain.is_power_of_two() {
        refuse!(Malformed, "the size of the domain is {domain}, which is no power of two");
    }
    parser.sink.number(Groth16::Rows.into(), domain);
    parser.field(input, (Groth16::GnarkDomain, "the domain"), 5 * scalar)?;
    parser.skip(input, "the domain's flag", 1, 1)?;
    let g1 = [("alpha_g1", G1, Alpha), ("beta_g1", G1, BetaG1), ("delta_g1", G1, DeltaG1)];
    let g2 = [("beta_g2", G2, BetaG2), ("delta_g2", G2, DeltaG2)];
    let lists = [("A", G1, FiniteA), ("B1", G1, FiniteB1), ("Z", G1, H), ("K", G1, L)];
    let (b2, mut lens) = (("B2", G2, FiniteB2), [0; 5]);

    singles(input, parser, &g1)?;
    if !is_dump {
        for (len, part) in lens.iter_mut().zip(lists) {
            *len = vector(input, parser, part)?;
        }
    }
    singles(input, parser, &g2)?;
    if !is_dump {
        lens[4] = vector(input, parser, b2)?;
    }
    let [in_a, in_b] = finite_wires(input, parser)?;
    let commitments = input.u32_be("the number of commitments")?;
    if is_dump {
        for (len, part) in lens.iter_mut().zip(lists.into_iter().chain([b2])) {
            *len = image(input, parser, part)?;
        }
    }
    for (name, len, stated) in [("A", lens[0], in_a), ("B1", lens[1], in_b), ("B2", lens[4], in_b)]
    {
        if len != stated {
            refuse!(Malformed, "{name} has {len} points, but the flags of its wires say {stated}");
        }
    }
    if lens[2] != domain - 1 {
        refuse!(Malformed, "Z has {} points, but the size of the domain is {domain}", lens[2]);
    }
    let read = if is_dump { image } else { vector };
    for i in 0..commitments {
        let basis =
            read(input, parser, (&format!("commitment_keys[{i}].basis"), G1, CommitmentBasis))?;
        let name = format!("commitment_keys[{i}].basis_exp_sigma");
        if read(input, parser, (&name, G1, CommitmentBasis))? != basis {
            refuse!(Malformed, "{name} does not have the {basis} points of its basis");
        }
    }
    Ok(())
}

/// The identities of A and of B are left out, and flagged. Returns how many points each has left.
fn finite_wires(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<[u64; 2]> {
    let (what, wires) = ("the flags of the wires", input.u64_be("the number of wires")?);
    let stated = [input.u64_be("a count of identities")?, input.u64_be("a count of identities")?];
    parser.sink.skipped(what, input.offset(), input.claim(wires, 2, what)?);
    for identities in stated {
        let (mut left, mut flagged) = (wires, 0);
        while left > 0 {
            let flags = input.items(left, 1, what)?;
            flagged += flags.iter().filter(|&&flag| flag != 0).count() as u64;
            left -= flags.len() as u64;
        }
        if flagged != identities {
            refuse!(Malformed, "the key counts {identities} identities, but flags {flagged}");
        }
    }
    Ok(stated.map(|identities| wires - identities))
}

pub(super) fn srs(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (_, steps) = begin(parser)?;
    let [g1, g2] = [G1, G2].map(|group| parser.shape(group).coordinate);
    let mark = 4 * g2 + 2 * g1 + 8 * steps * g2;
    let is_dump = input.peek()?.get(mark..).is_some_and(|rest| rest.starts_with(&MARK));
    let powers = ("powers_g1", G1, Kzg::PowersOrBlock);
    if !is_dump {
        vector(input, parser, powers)?;
    }
    singles(
        input,
        parser,
        &[("g2", G2, Kzg::G2), ("tau_g2", G2, Kzg::TauG2), ("g1", G1, Kzg::G1)],
    )?;
    parser.data(input, (Kzg::Lines, "precomputed pairing lines"), 8 * steps as u64, g2)?;
    if is_dump {
        if input.bytes("the mark")? != MARK {
            refuse!(Malformed, "the points before the mark of a dump must be uncompressed");
        }
        parser.sink.variant("dump");
        image(input, parser, powers)?;
    }
    Ok(())
}

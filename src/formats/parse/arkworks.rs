//! What arkworks' `CanonicalSerialize` writes: fields in order, and a 64-bit count before a vector.

use super::parser::{Named, Parser};
use super::probe::{Probe, SAMPLE_POINTS, Sign};
use super::reader::{Family, Needs, Reader, Rule};
use super::trailer;
use crate::formats::curves::Group::{self, G1, G2};
use crate::formats::error::Result;
use crate::formats::input::Input;
use crate::formats::part::{Kzg, Part};
use alloc::format;

pub(super) const VECTOR: Reader = Reader {
    read: vector,
    needs: Needs::Group,
    rule: Rule::Shares {
        family: Family::ArkworksVector,
        starts: |probe| Some(skip_vector(probe, probe.group)? == Sign::Strong),
        goes_on: |probe| Some(probe.ends()),
    },
};

pub(super) const MAP: Reader = Reader {
    read: map,
    needs: Needs::Group,
    rule: Rule::Starts(|probe| {
        probe.count_le().map(|count| probe.list(probe.group, count, 8) == Sign::Strong)
    }),
};

pub(super) const SRS: Reader = Reader {
    read: srs,
    needs: Needs::Compression,
    rule: Rule::Shares {
        family: Family::ArkworksVector,
        starts: |probe| {
            let is_short = probe.ahead(Probe::count_le)? <= SAMPLE_POINTS;
            let sign = skip_vector(probe, G1)?;
            Some(sign == Sign::Strong || sign == Sign::Weak && is_short && probe.holds(has_g2))
        },
        goes_on: has_g2,
    },
};

/// Returns what its first points say.
fn skip_vector(probe: &mut Probe<'_, '_>, group: Group) -> Option<Sign> {
    let count = probe.count_le()?;
    let sign = probe.list(group, count, 0);
    probe.skip(group, count).map(|()| sign)
}

fn has_g2(probe: &mut Probe<'_, '_>) -> Option<bool> {
    Some(skip_vector(probe, G2)? == Sign::Strong)
}

pub(super) fn vectors(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    parts: &[Named<'_, impl Into<Part> + Copy>],
) -> Result<()> {
    parts.iter().try_for_each(|&part| {
        let count = input.u64_le(&format!("the length of {}", part.0))?;
        parser.list(input, part, count)
    })
}

fn vector(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (section, _) = parser.only_section()?;
    let count = input.u64_le("the length of the vector")?;
    parser.points(input, section, count)?;
    trailer::read(&[], input, parser)
}

fn map(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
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
fn srs(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.use_options()?;
    vectors(input, parser, &[("powers_g1", G1, Kzg::ScaledG1), ("powers_g2", G2, Kzg::ScaledG2)])?;
    trailer::read(&[], input, parser)
}

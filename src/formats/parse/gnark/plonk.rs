//! gnark's PLONK keys. A proving key is a verifying key, the powers, and their Lagrange block.

use super::{COMPRESSED, begin, is_next, line_elements, lines, scalar_bytes, singles, vector};
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::parse::parser::Parser;
use crate::formats::parse::probe::{Probe, Sign};
use crate::formats::parse::reader::{Family, Needs, Reader, Rule, Test};
use crate::formats::part::GnarkPlonk::{self, Permutation, Selector};
use crate::formats::part::Kzg;

/// The rows of so many take less room than the lines, so no key can pass for one without lines.
const MAX_COMMITMENTS: u64 = 4096;
/// The blinded polynomials need them.
const SPARE_POWERS: u64 = 3;

pub(in super::super) const VERIFYING_KEY: Reader = Reader {
    read: |input, parser| verifying_part(input, parser).map(drop),
    needs: Needs::Curve,
    rule: rule(|probe| {
        Some(ends_without_lines(probe)? || skip_rest(probe).map(|()| probe.ends())?)
    }),
};

pub(in super::super) const PROVING_KEY: Reader = Reader {
    read: proving_key,
    needs: Needs::Curve,
    rule: rule(|probe| {
        let count = skip_rest(probe).and_then(|()| probe.u32_be())?;
        Some(probe.list(G1, count, 0) != Sign::Against)
    }),
};

const fn rule(goes_on: Test) -> Rule {
    Rule::Shares { family: Family::GnarkPlonk, starts, goes_on }
}

/// It looks for the generators and not at the constants, so that wrong ones are found to be wrong.
fn starts(probe: &mut Probe<'_, '_>) -> Option<bool> {
    probe.layout = COMPRESSED;
    let marker = if probe.u64_be()? == 0 { 16 } else { 0 };
    probe.at += marker + 8 + 3 * scalar_bytes(probe.curve) as u64;
    (0..8).try_for_each(|_| probe.skip(G1, 1))?;
    let commitments = count(probe)?;
    probe.skip(G1, commitments)?;
    let has_generator = probe.is_generator(G1) | probe.is_generator(G2);
    probe.skip(G2, 1).map(|()| has_generator)
}

fn count(probe: &mut Probe<'_, '_>) -> Option<u64> {
    probe.u32_be().filter(|&count| count <= MAX_COMMITMENTS)
}

fn skip_rows(probe: &mut Probe<'_, '_>) -> Option<()> {
    count(probe).map(|count| probe.at += 8 * count)
}

fn skip_rest(probe: &mut Probe<'_, '_>) -> Option<()> {
    probe.at += line_elements(probe.curve) * probe.shape(G2).coordinate as u64;
    skip_rows(probe)
}

fn ends_without_lines(probe: &mut Probe<'_, '_>) -> Option<bool> {
    Some(probe.holds(|probe| skip_rows(probe).map(|()| probe.ends())))
}

/// Returns the size of the domain.
fn verifying_part(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<u64> {
    let scalar = begin(parser)?;
    let mut size = input.u64_be("the size of the domain")?;
    // From gnark 0.15, a zero marks a version.
    if size == 0 {
        let version = input.u64_be("the version")?;
        if version != 1 {
            refuse!(Malformed, "the key has version {version}, and only version 1 is read");
        }
        parser.sink.variant("version 1");
        size = input.u64_be("the size of the domain")?;
    }
    parser.sink.number(GnarkPlonk::Rows.into(), size);
    parser.field(input, (GnarkPlonk::SizeInverse, "the inverse of the size"), scalar)?;
    parser.field(input, (GnarkPlonk::Root, "the generator of the domain"), scalar)?;
    let public = input.u64_be("the number of public inputs")?;
    parser.sink.number(GnarkPlonk::PublicInputs.into(), public);
    parser.field(input, (GnarkPlonk::Shift, "the coset shift"), scalar)?;
    singles(input, parser, &["S1", "S2", "S3"].map(|name| (name, G1, Permutation)))?;
    singles(input, parser, &["Ql", "Qr", "Qm", "Qo", "Qk"].map(|name| (name, G1, Selector)))?;
    let commitments = vector(input, parser, ("Qcp", G1, Selector))?;
    if commitments > MAX_COMMITMENTS {
        refuse!(TooLarge, "the key has {commitments} commitments, above {MAX_COMMITMENTS}");
    }
    singles(
        input,
        parser,
        &[("g1", G1, Kzg::G1), ("g2", G2, Kzg::G2), ("tau_g2", G2, Kzg::TauG2)],
    )?;
    if is_next(input, parser, ends_without_lines)? {
        parser.sink.variant("of gnark 0.9");
    } else {
        lines(input, parser, Kzg::PlonkLines)?;
    }
    let rows = input.u32_be("the number of rows with a commitment")?;
    if rows != commitments {
        refuse!(Malformed, "Qcp has {commitments} points, but {rows} rows have a commitment");
    }
    parser.data(input, (GnarkPlonk::CommitmentRows, "the rows of the commitments"), rows, 8)?;
    Ok(size)
}

fn proving_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let size = verifying_part(input, parser)?;
    for (list, spare) in
        [(("powers_g1", G1, Kzg::Powers), SPARE_POWERS), (("lagrange_g1", G1, Kzg::GnarkBlock), 0)]
    {
        let len = vector(input, parser, list)?;
        if len.checked_sub(spare) != Some(size) {
            refuse!(Malformed, "{} has {len} points, but the size of the domain is {size}", list.0);
        }
    }
    Ok(())
}

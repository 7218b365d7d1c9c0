//! bellman's Groth16 parameters: uncompressed points, with big-endian 32-bit counts.

use super::parser::{Named, Parser};
use super::probe::{Probe, Sign};
use super::reader::{Family, Needs, Reader, Rule, Test};
use super::trailer;
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Groth16::{
    self, A, Alpha, B1, B2, BetaG1, BetaG2, DeltaG1, DeltaG2, Gamma, H, Inputs, L,
};
use crate::formats::part::Record;
use alloc::format;

const HASH_BYTES: usize = 64;
/// With a larger count, the data is no phase-2 trailer.
const MAX_CONTRIBUTIONS: u32 = 1 << 16;

/// How bellman, snarkjs and gnark all begin a key.
pub(super) const GROTH16_KEY: &[Named<'_, Groth16>] = &[
    ("alpha_g1", G1, Alpha),
    ("beta_g1", G1, BetaG1),
    ("beta_g2", G2, BetaG2),
    ("gamma_g2", G2, Gamma),
    ("delta_g1", G1, DeltaG1),
    ("delta_g2", G2, DeltaG2),
];

pub(super) const OWN: Reader = Reader { read: own, needs: Needs::Curve, rule: rule(goes_on) };

/// It is never inferred: bellman may be the one to read the file.
pub(super) const OF_SNARKJS: Reader =
    Reader { read: of_snarkjs, needs: Needs::Curve, rule: rule(|_| None) };

const fn rule(goes_on: Test) -> Rule {
    let starts: Test = |probe| {
        matches!(probe.curve, Curve::Bls12_381 | Curve::Bn254)
            .then(|| has_key(probe, Layout::Bellman))?
    };
    Rule::Shares { family: Family::BigEndianKey, starts, goes_on }
}

pub(super) fn has_key(probe: &mut Probe<'_, '_>, layout: Layout) -> Option<bool> {
    probe.layout = layout;
    probe.singles(&[G1, G1, G2, G2, G1, G2])
}

fn goes_on(probe: &mut Probe<'_, '_>) -> Option<bool> {
    probe.u32_be().and_then(|count| probe.skip(G1, count))?;
    Some(probe.ends() || probe.u32_be().map(|count| probe.list(G1, count, 0))? == Sign::Strong)
}

fn own(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    read(input, parser, Layout::Bellman, Groth16::TrailerHash)
}

/// bellman would read its zeros as a point off the curve.
fn of_snarkjs(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    read(input, parser, Layout::Snarkjs { compressed: false }, Groth16::CircuitHash)
}

fn read(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    layout: Layout,
    hash: Groth16,
) -> Result<()> {
    let curve = parser.given_curve()?;
    if !matches!(curve, Curve::Bls12_381 | Curve::Bn254) {
        refuse!(WrongOptions, "bellman files are on bls12-381 or bn254");
    }
    parser.set_curve(curve, layout)?;
    parser.singles(input, GROTH16_KEY)?;
    vectors(input, parser, &[("ic", G1, Inputs)])?;
    if input.peek()?.is_empty() {
        parser.sink.variant("a verifying key alone");
        return Ok(());
    }
    // bellman leaves the identities out, but snarkjs exports them.
    vectors(input, parser, &[("h", G1, H), ("l", G1, L), ("a", G1, A)])?;
    vectors(input, parser, &[("b_g1", G1, B1), ("b_g2", G2, B2)])?;
    phase_2(input, parser, hash)
}

fn vectors(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    parts: &[Named<'_, Groth16>],
) -> Result<()> {
    parts.iter().try_for_each(|&part| {
        let count = input.u32_be(&format!("the length of {}", part.0))?;
        parser.list(input, part, count)
    })
}

/// A phase-2 ceremony appends a hash, a count and its contributions. Nothing marks them as such.
fn phase_2(input: &mut Input<'_>, parser: &mut Parser<'_>, hash: Groth16) -> Result<()> {
    let (start, head) = (input.offset(), input.up_to(HASH_BYTES as u64 + 4)?);
    let count = head.get(HASH_BYTES..).and_then(|count| count.try_into().ok());
    let Some(count @ ..=MAX_CONTRIBUTIONS) = count.map(u32::from_be_bytes) else {
        return trailer::read(&head, input, parser);
    };
    parser.sink.data(hash.into(), "the circuit's hash", &head[..HASH_BYTES]);
    parser.sink.skipped("the circuit's hash", start, HASH_BYTES as u64);
    parser.contributions(input, count.into(), &[G1, G1, G1, G2], |input, parser| {
        parser.field(input, (Record::Hash, "a contribution's hash"), HASH_BYTES)
    })?;
    trailer::read(&[], input, parser)
}

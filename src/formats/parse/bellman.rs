//! bellman's Groth16 parameters: uncompressed points, with big-endian 32-bit counts.

use super::parser::{Parser, Part};
use super::trailer;
use crate::codec::foreign::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::sink::Role::{Any, Delta, Finite, Gamma};
use alloc::format;

const HASH_BYTES: usize = 64;
/// With a larger count, the data is no phase-2 trailer.
const MAX_CONTRIBUTIONS: u32 = 1 << 16;

/// How bellman, snarkjs and gnark all begin a key.
pub(super) const GROTH16_KEY: &[Part<'_>] = &[
    ("alpha_g1", G1, Finite),
    ("beta_g1", G1, Finite),
    ("beta_g2", G2, Finite),
    ("gamma_g2", G2, Gamma),
    ("delta_g1", G1, Finite),
    ("delta_g2", G2, Delta),
];

pub(super) fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let curve = parser.given_curve()?;
    if !matches!(curve, Curve::Bls12_381 | Curve::Bn254) {
        refuse!(WrongOptions, "bellman files are on bls12-381 or bn254");
    }
    parser.set_curve(curve, Layout::Bellman)?;
    parser.singles(input, GROTH16_KEY)?;
    vectors(input, parser, &[("ic", G1, Finite)])?;
    if input.peek()?.is_empty() {
        return parser.sink.variant("a verifying key alone");
    }
    // bellman leaves the identities out, but snarkjs exports them.
    vectors(input, parser, &[("h", G1, Finite), ("l", G1, Any), ("a", G1, Any)])?;
    vectors(input, parser, &[("b_g1", G1, Any), ("b_g2", G2, Any)])?;
    phase_2(input, parser)
}

fn vectors(input: &mut Input<'_>, parser: &mut Parser<'_>, parts: &[Part<'_>]) -> Result<()> {
    parts.iter().try_for_each(|&part| {
        let count = input.u32_be(&format!("the length of {}", part.0))?;
        parser.list(input, part, count)
    })
}

/// A phase-2 ceremony appends a hash, a count and its contributions. Nothing marks them as such.
fn phase_2(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (start, head) = (input.offset(), input.up_to(HASH_BYTES as u64 + 4)?);
    let count = head.get(HASH_BYTES..).and_then(|count| count.try_into().ok());
    let Some(count @ ..=MAX_CONTRIBUTIONS) = count.map(u32::from_be_bytes) else {
        return trailer::read(&head, input, parser);
    };
    parser.sink.data("the circuit's hash", &head[..HASH_BYTES])?;
    parser.sink.skipped("the circuit's hash", start, HASH_BYTES as u64);
    parser.contributions(input, count.into(), &[G1, G1, G1, G2], |input, parser| {
        parser.field(input, "a contribution's hash", HASH_BYTES)
    })?;
    trailer::read(&[], input, parser)
}

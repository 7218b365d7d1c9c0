//! gnark's Groth16 verifying key. It starts as bellman's does, and in gnark 0.8 that is all. Later
//! ones list the public wires of each commitment, and then have its keys: one pair in G2 up to 0.10,
//! and since then a counted pair for each.

use super::{COMPRESSED, begin, is_next, points, singles, vector};
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::parse::bellman::{self, GROTH16_KEY};
use crate::formats::parse::parser::Parser;
use crate::formats::parse::probe::Probe;
use crate::formats::parse::reader::{Family, Needs, Reader, Rule};
use crate::formats::part::Groth16;

/// Only so many are followed to tell the key from bellman's.
const MAX_COMMITMENTS: u64 = 4096;

pub(in super::super) const READER: Reader = Reader {
    read,
    needs: Needs::Curve,
    rule: Rule::Shares {
        family: Family::BigEndianKey,
        starts: |probe| bellman::has_key(probe, COMPRESSED),
        goes_on,
    },
};

/// A raw key of gnark 0.8 has the very bytes of bellman's, and is left to that reader.
fn goes_on(probe: &mut Probe<'_, '_>) -> Option<bool> {
    let inputs = probe.u32_be()?;
    probe.skip(G1, inputs)?;
    for _ in 0..probe.u32_be().filter(|&lists| lists <= inputs.min(MAX_COMMITMENTS))? {
        probe.at += 8 * probe.u32_be().filter(|&wires| wires <= inputs)?;
    }
    let has_counted_pairs = |probe: &mut Probe<'_, '_>| {
        let pairs = probe.u32_be().filter(|&pairs| pairs <= MAX_COMMITMENTS)?;
        probe.skip(G2, 2 * pairs).map(|()| probe.ends())
    };
    Some(probe.holds(has_one_pair) || probe.holds(has_counted_pairs))
}

/// If the pair starts like a count of 1, a later gnark could read two other points from it.
fn has_one_pair(probe: &mut Probe<'_, '_>) -> Option<bool> {
    probe.ahead(Probe::u32_be).filter(|&count| count != 1)?;
    (0..2).try_for_each(|_| probe.skip(G2, 1)).map(|()| probe.ends())
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    begin(parser)?;
    singles(input, parser, GROTH16_KEY)?;
    vector(input, parser, ("K", G1, Groth16::GnarkInputs))?;
    if input.peek()?.is_empty() {
        parser.sink.variant("of gnark 0.8");
        return Ok(());
    }
    let lists = input.u32_be("the number of lists of committed wires")?;
    for _ in 0..lists {
        let count = input.u32_be("the number of committed wires")?;
        parser.skip(input, "committed wires", count, 8)?;
    }
    let (pairs, part) = if is_next(input, parser, has_one_pair)? {
        parser.sink.variant("of gnark 0.9 or 0.10");
        // After a ceremony, a pair that no commitment uses is left at infinity.
        (1, if lists == 0 { Groth16::UnusedCommitmentKey } else { Groth16::CommitmentKeys })
    } else {
        let pairs = input.u32_be("the number of commitments")?;
        if pairs != lists {
            refuse!(
                Malformed,
                "the key lists the wires of {lists} commitments, but counts {pairs}"
            );
        }
        (pairs, Groth16::CommitmentKeys)
    };
    if pairs > 0 {
        let part = ("commitment_keys", G2, part);
        let section = parser.section(part, None)?;
        points(input, parser, section, part, 2 * pairs)?;
    }
    Ok(())
}

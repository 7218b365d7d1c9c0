//! The challenge and response files of a powers-of-tau ceremony: a hash, and the body of a .ptau.
//! Only their length tells the power.

use super::parser::Parser;
use super::probe::{Probe, Sign};
use super::ptau::{self, MAX_POWER};
use super::reader::{Needs, Reader, Rule};
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Challenge;

const HASH_BYTES: usize = 64;
const UNCOMPRESSED: Layout = Layout::Snarkjs { compressed: false };
/// With the bytes of a coordinate. No length fits both.
const CURVES: [(Curve, u64); 2] = [(Curve::Bn254, 32), (Curve::Bls12_381, 48)];

pub(super) const CHALLENGE: Reader = Reader {
    read: challenge,
    needs: Needs::Nothing,
    rule: Rule::Starts(|probe| {
        // On BN254 a bare list could have a point where the hash is.
        let is_list = probe.ahead(|probe| {
            probe.layout = UNCOMPRESSED;
            probe.point(G1) != Some(Sign::Against)
        });
        Some(has_generator(probe, UNCOMPRESSED) && !is_list)
    }),
};

pub(super) const RESPONSE: Reader = Reader {
    read: response,
    needs: Needs::Nothing,
    rule: Rule::Starts(|probe| {
        let of_zcash = probe.shape(G1).zcash.then_some(Layout::Zcash { compressed: true });
        let mut layouts = [Layout::Snarkjs { compressed: true }].into_iter().chain(of_zcash);
        let has_x = layouts.any(|layout| has_generator(probe, layout));
        Some(has_x && !has_generator(probe, UNCOMPRESSED))
    }),
};

/// The first power follows the hash.
fn has_generator(probe: &mut Probe<'_, '_>, layout: Layout) -> bool {
    CURVES.iter().any(|&(curve, _)| curve == probe.curve)
        && probe.ahead(|probe| {
            (probe.at, probe.layout) = (HASH_BYTES as u64, layout);
            probe.is_generator(G1)
        })
}

fn challenge(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    measured(input, parser, |n| 12 * n + 2, body)
}

fn response(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    measured(
        input,
        parser,
        |n| 6 * n + 25,
        |input, parser, n| {
            // Zcash's ceremony sets the top bit of each point. For snarkjs that is the sign, which
            // the first point, the generator, does not have.
            let mut firsts = input.peek()?.iter().step_by(48).take(2 * n.min(32) as usize - 1);
            parser.layout = Layout::Snarkjs { compressed: true };
            if parser.shape(G1).zcash && firsts.all(|byte| byte & 0x80 != 0) {
                parser.layout = Layout::Zcash { compressed: true };
                parser.sink.variant("Zcash's flags");
                parser.mark(Challenge::OfZcash);
            }
            body(input, parser, n)?;
            parser.layout = UNCOMPRESSED;
            parser.list(input, ("publicKey.g1", G1, Challenge::KeyG1), 6)?;
            parser.list(input, ("publicKey.g2", G2, Challenge::KeyG2), 3)
        },
    )
}

/// Reads the hash, and then the `rest`. A file of n powers has `coordinates(n)` after its hash.
fn measured(
    input: &mut Input<'_>,
    parser: &mut Parser<'_>,
    coordinates: fn(u64) -> u64,
    rest: fn(&mut Input<'_>, &mut Parser<'_>, u64) -> Result<()>,
) -> Result<()> {
    let length = |size: u64, power: u64| HASH_BYTES as u64 + size * coordinates(1 << power);
    input.measured(length(48, MAX_POWER), &mut |input, len| {
        let fitting = CURVES.into_iter().find_map(|(curve, size)| {
            (1..=MAX_POWER).find(|&power| length(size, power) == len).map(|power| (curve, power))
        });
        let Some((curve, power)) = fitting else {
            refuse!(Truncated, "cut short, or another format: no power gives {len} bytes");
        };
        parser.set_curve(curve, UNCOMPRESSED)?;
        parser.field(input, (Challenge::Previous, "the previous file's hash"), HASH_BYTES)?;
        rest(input, parser, 1 << power)
    })
}

fn body(input: &mut Input<'_>, parser: &mut Parser<'_>, n: u64) -> Result<()> {
    ptau::body(n, Challenge::Powers, Challenge::BetaG2)
        .into_iter()
        .try_for_each(|(part, count)| parser.list(input, part, count))
}

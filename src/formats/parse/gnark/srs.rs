//! gnark's KZG setup. Its proving key is a vector of powers, or their Lagrange block. Its verifying
//! key is g2, tau·g2, g1 and, from gnark 0.10, the lines of the first two.
//!
//! | Form | Order |
//! |---|---|
//! | from 0.9 | proving key, verifying key; or either alone |
//! | dump | verifying key, mark, proving key |
//! | 0.8 | g2, tau·g2, proving key |

use super::{COMPRESSED, MARK, begin, image, is_next, lines, singles, vector};
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::parse::parser::Parser;
use crate::formats::parse::probe::{Probe, SAMPLE_POINTS, Sign};
use crate::formats::parse::reader::{Family, Needs, Reader, Rule};
use crate::formats::part::Kzg;

pub(in super::super) const READER: Reader = Reader {
    read,
    needs: Needs::Curve,
    rule: Rule::Shares { family: Family::CountedPowers, starts, goes_on },
};

fn starts(probe: &mut Probe<'_, '_>) -> Option<bool> {
    probe.layout = COMPRESSED;
    let has_g1 = |probe: &mut Probe<'_, '_>| Some(probe.is_generator(G1));
    let key_first = probe.holds(|probe| {
        let is_key = probe.is_generator(G2) && probe.skip(G2, 1).is_some();
        Some(is_key && (probe.holds(has_g1) || probe.u32_be().is_some() && probe.holds(has_g1)))
    });
    let powers_first = |probe: &mut Probe<'_, '_>| {
        let count = probe.u32_be().filter(|&count| count > 0)?;
        Some(match probe.list(G1, count, 0) {
            Sign::Weak if !probe.holds(has_g1) => {
                count <= SAMPLE_POINTS
                    && probe.skip(G1, count).is_some()
                    && (probe.ends() || probe.is_generator(G2))
            }
            sign => sign != Sign::Against || probe.holds(has_g1),
        })
    };
    Some(key_first || probe.holds(powers_first))
}

/// It has powers where halo2 has its points of G2.
fn goes_on(probe: &mut Probe<'_, '_>) -> Option<bool> {
    let k = probe.array().map(u32::from_le_bytes)?;
    probe.skip(G1, 2_u64.checked_shl(k)?)?;
    Some(probe.list(G1, 4, 0) == Sign::Strong)
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    begin(parser)?;
    let (powers, g2) = (("powers_g1", G1), [("g2", G2, Kzg::G2), ("tau_g2", G2, Kzg::TauG2)]);
    let powers = |part| (powers.0, powers.1, part);
    let key_first = is_next(input, parser, |probe| Some(probe.list(G2, 2, 0) == Sign::Strong))?;
    if !key_first {
        let is_lone_block = is_next(input, parser, |probe| {
            let count = probe.u32_be().filter(|count| count.is_power_of_two())?;
            let is_block = !probe.ahead(|probe| probe.is_generator(G1));
            Some(is_block && probe.skip(G1, count).is_some() && probe.ends())
        })?;
        vector(
            input,
            parser,
            powers(if is_lone_block { Kzg::LoneBlock } else { Kzg::PowersOrBlock }),
        )?;
        if input.peek()?.is_empty() {
            parser.sink.variant("a proving key alone");
            parser.mark(Kzg::NoVerifyingKey);
            return Ok(());
        }
    }
    singles(input, parser, &g2)?;
    if key_first && is_next(input, parser, |probe| probe.u32_be().map(|_| probe.is_generator(G1)))?
    {
        parser.sink.variant("of gnark 0.8");
        return vector(input, parser, powers(Kzg::PowersOrBlock)).map(drop);
    }
    singles(input, parser, &[("g1", G1, Kzg::G1)])?;
    let has_lines = !input.peek()?.is_empty();
    if has_lines {
        lines(input, parser, Kzg::Lines)?;
    }
    match (key_first, has_lines) {
        (true, _) if !input.peek()?.is_empty() => {
            if input.bytes("the mark")? != MARK {
                refuse!(Malformed, "the verifying key is not followed by the mark of a dump");
            }
            parser.sink.variant("dump");
            image(input, parser, powers(Kzg::PowersOrBlock))?;
        }
        (true, _) => parser.sink.variant("a verifying key alone"),
        (false, false) => parser.sink.variant("of gnark 0.9"),
        (false, true) => {}
    }
    Ok(())
}

//! Powers of tau, as snarkjs writes them.

use super::container::{self, Contents};
use super::parser::{Named, Parser};
use super::reader::Reader;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Series::{self, Alpha, Beta, TauG1, TauG2};
use crate::formats::part::{Ptau, Record};
use alloc::vec::Vec;

pub(super) const READER: Reader = super::container::reader::<Header>();

/// Neither curve has larger roots of unity.
pub(super) const MAX_POWER: u64 = 32;

/// Sections 2 to 6 for n powers, with their numbers of points.
pub(super) fn body<P>(
    n: u64,
    powers: fn(Series) -> P,
    beta_g2: P,
) -> [(Named<'static, P>, u64); 5] {
    [
        (("tauG1", G1, powers(TauG1)), 2 * n - 1),
        (("tauG2", G2, powers(TauG2)), n),
        (("alphaTauG1", G1, powers(Alpha)), n),
        (("betaTauG1", G1, powers(Beta)), n),
        (("betaG2", G2, beta_g2), 1),
    ]
}

#[derive(Default)]
pub(super) struct Header {
    n: u64,
}

impl Contents for Header {
    const MAGIC: &str = "ptau";
    const HEADER_SECTIONS: u64 = 1;

    fn section(&mut self, id: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<bool> {
        let n = self.n;
        let (part, count) = match id {
            1 => return self.header(input, parser).map(|()| true),
            2..=6 => body(n, Ptau::Powers, Ptau::BetaG2)[id as usize - 2],
            7 => return contributions(input, parser).map(|()| true),
            12 => {
                // Before 0.3.26, snarkjs did not write the top block.
                let is_old = input.remaining() == Some((2 * n - 1) * parser.size(G1) as u64);
                (
                    ("lagrangeTauG1", G1, Ptau::Lagrange(TauG1)),
                    if is_old { 2 * n - 1 } else { 4 * n - 1 },
                )
            }
            13 => (("lagrangeTauG2", G2, Ptau::Lagrange(TauG2)), 2 * n - 1),
            14 => (("lagrangeAlphaTauG1", G1, Ptau::Lagrange(Alpha)), 2 * n - 1),
            15 => (("lagrangeBetaTauG1", G1, Ptau::Lagrange(Beta)), 2 * n - 1),
            _ => return Ok(false),
        };
        parser.list(input, part, count).map(|()| true)
    }

    fn required(&self, present: &[u64]) -> Vec<u64> {
        // Preparing for phase 2 adds these four together.
        let prepared = (12..=15).any(|id| present.contains(&id));
        (1..=7).chain((12..=15).filter(|_| prepared)).collect()
    }

    /// The hashes need the lists in order, after the records.
    fn order(&self) -> &'static [u64] {
        &[7, 2, 3, 4, 5, 6]
    }
}

impl Header {
    fn header(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        container::curve(input, parser)?;
        let power = parser.number(input, (Ptau::Power, "power"))?;
        if power > MAX_POWER {
            refuse!(TooLarge, "the power {power} is above {MAX_POWER}");
        }
        self.n = 1 << power;
        parser.number(input, (Ptau::CeremonyPower, "ceremonyPower")).map(drop)
    }
}

fn contributions(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let count = input.u32_le("the number of contributions")?;
    let shape = [G1, G2, G1, G1, G2, G1, G1, G1, G1, G1, G1, G2, G2, G2];
    parser.contributions(input, count, &shape, |input, parser| {
        parser.field(input, (Record::HashState, "a contribution's hash state"), 216)?;
        container::contribution_tail(input, parser)
    })
}

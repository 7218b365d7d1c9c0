//! Powers of tau, as snarkjs writes them.

use super::contributions;
use super::snarkjs::{self, Contents, Waiting};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{G1, G2};

/// Neither curve has larger roots of unity.
const MAX_POWER: u64 = 32;

pub struct Header {
    n: u64,
}

impl Contents for Header {
    const MAGIC: &str = "ptau";
    const HEADER_SECTIONS: u64 = 1;

    fn header(waiting: &mut Waiting, audit: &mut Audit<'_>) -> Result<Self> {
        waiting.read(1, |input| {
            snarkjs::curve(input, audit)?;
            let power = input.u32_le("the power")?;
            input.skip(4, "the ceremony's power")?;
            if power > MAX_POWER {
                Err(format!("the power {power} is above {MAX_POWER}"))
            } else {
                Ok(Self { n: 1 << power })
            }
        })
    }

    fn section(&self, id: u64, input: &mut Input, audit: &mut Audit<'_>) -> Result<bool> {
        let n = self.n;
        let (name, group, count) = match id {
            2 => ("tauG1", G1, 2 * n - 1),
            3 => ("tauG2", G2, n),
            4 => ("alphaTauG1", G1, n),
            5 => ("betaTauG1", G1, n),
            6 => ("betaG2", G2, 1),
            7 => {
                let count = input.u32_le("the number of contributions")?;
                let shape = [G1, G2, G1, G1, G2, G1, G1, G1, G1, G1, G1, G2, G2, G2];
                contributions(input, audit, count, &shape, |input| {
                    input.skip(216, "a contribution's hash state")?;
                    snarkjs::contribution_tail(input)
                })?;
                return Ok(true);
            }
            12 => ("lagrangeTauG1", G1, 4 * n - 1),
            13 => ("lagrangeTauG2", G2, 2 * n - 1),
            14 => ("lagrangeAlphaTauG1", G1, 2 * n - 1),
            15 => ("lagrangeBetaTauG1", G1, 2 * n - 1),
            _ => return Ok(false),
        };
        audit.read_section(input, name, group, count).map(|()| true)
    }

    fn required(&self, present: &[u64]) -> Vec<u64> {
        // Preparing for phase 2 adds these four together.
        let prepared = (12..=15).any(|id| present.contains(&id));
        (1..=7).chain((12..=15).filter(|_| prepared)).collect()
    }
}

//! Groth16 and PLONK keys, as snarkjs writes them.

use super::snarkjs::{self, Contents, Waiting};
use super::{GROTH16_KEY, contributions, singles};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{G1, G2};

#[derive(Clone, Copy, PartialEq)]
enum Protocol {
    Groth16,
    Plonk,
}

pub struct Header {
    protocol: Protocol,
    variables: u64,
    public: u64,
    domain: u64,
}

impl Contents for Header {
    const MAGIC: &str = "zkey";
    const HEADER_SECTIONS: u64 = 2;

    fn header(waiting: &mut Waiting, audit: &mut Audit<'_>) -> Result<Self> {
        let (protocol, name) = match waiting.read(1, |input| input.u32_le("the protocol"))? {
            1 => (Protocol::Groth16, "Groth16"),
            2 => (Protocol::Plonk, "PLONK"),
            other => {
                return Err(format!(
                    "protocol {other} is unknown; only Groth16 (1) and PLONK (2) are"
                ));
            }
        };
        audit.set_format(format!("zkey ({name})"));
        waiting.read(2, |input| {
            let r = snarkjs::curve(input, audit)?.r;
            if snarkjs::modulus(input)? != r {
                return Err("the group order is not that of the curve".into());
            }
            let (variables, public, domain) =
                (input.u32_le("nVars")?, input.u32_le("nPublic")?, input.u32_le("domainSize")?);
            if public >= variables {
                return Err(format!(
                    "nPublic is {public}, but there are only {variables} variables"
                ));
            }
            if protocol == Protocol::Groth16 {
                singles(input, audit, GROTH16_KEY)?;
            } else {
                input.skip(8 + 2 * size_of_val(r) as u64, "the counts and scalars of PLONK")?;
                audit.read_section(input, "commitments", G1, 8)?;
                audit.read_section(input, "X_2", G2, 1)?;
            }
            Ok(Self { protocol, variables, public, domain })
        })
    }

    fn section(&self, id: u64, input: &mut Input, audit: &mut Audit<'_>) -> Result<bool> {
        let (name, group, count) = match (self.protocol, id) {
            (Protocol::Groth16, 3) => ("IC", G1, self.public + 1),
            (Protocol::Groth16, 5) => ("A", G1, self.variables),
            (Protocol::Groth16, 6) => ("B1", G1, self.variables),
            (Protocol::Groth16, 7) => ("B2", G2, self.variables),
            (Protocol::Groth16, 8) => ("C", G1, self.variables - self.public - 1),
            (Protocol::Groth16, 9) => ("H", G1, self.domain),
            (Protocol::Groth16, 10) => {
                input.skip(64, "the circuit's hash")?;
                let count = input.u32_le("the number of contributions")?;
                return contributions(
                    input,
                    audit,
                    count,
                    &[G1, G1, G1, G2],
                    snarkjs::contribution_tail,
                )
                .map(|()| true);
            }
            (Protocol::Plonk, 14) => ("powersOfTau", G1, self.domain + 6),
            // These hold scalars only.
            (Protocol::Groth16, 4) | (Protocol::Plonk, 3..=13) => {
                return input
                    .skip(input.remaining().unwrap_or(0), &format!("section {id}"))
                    .map(|()| true);
            }
            _ => return Ok(false),
        };
        audit.read_section(input, name, group, count).map(|()| true)
    }

    fn required(&self, _: &[u64]) -> Vec<u64> {
        (1..=if self.protocol == Protocol::Groth16 { 10 } else { 14 }).collect()
    }
}

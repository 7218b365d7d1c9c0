//! Groth16, PLONK and FFLONK keys, as snarkjs writes them.

use super::bellman::GROTH16_KEY;
use super::container::{self, Contents};
use super::parser::Parser;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::sink::Role::{Any, Finite, Powers, Tau};
use alloc::vec::Vec;

const SCALAR_BYTES: usize = 32;
/// The polynomials in the sections from 7 on.
const PLONK_SELECTORS: [&str; 5] =
    ["polynomial Qm", "polynomial Ql", "polynomial Qr", "polynomial Qo", "polynomial Qc"];
const FFLONK_POLYNOMIALS: [&str; 8] = [
    "polynomial QL",
    "polynomial QR",
    "polynomial QM",
    "polynomial QO",
    "polynomial QC",
    "polynomial S1",
    "polynomial S2",
    "polynomial S3",
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Protocol {
    #[default]
    Groth16,
    Plonk,
    Fflonk,
}
use Protocol::{Fflonk, Groth16, Plonk};

#[derive(Default)]
pub(super) struct Zkey {
    protocol: Protocol,
    variables: u64,
    public: u64,
    domain: u64,
    additions: u64,
    constraints: u64,
}

impl Contents for Zkey {
    const MAGIC: &str = "zkey";
    const HEADER_SECTIONS: u64 = 2;

    fn section(&mut self, id: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<bool> {
        let Self { variables, public, domain, .. } = *self;
        // A polynomial is its N coefficients, and its values at 4N points.
        let polynomials = |input: &mut Input<'_>, parser: &mut Parser<'_>, name, count: u64| {
            parser.data(input, name, count.saturating_mul(5 * domain), SCALAR_BYTES)
        };
        match (self.protocol, id) {
            (_, 1) => self.protocol(input, parser),
            (_, 2) => self.header(input, parser),
            (Groth16, 3) => parser.list(input, ("IC", G1, Finite), public + 1),
            (Groth16, 4) => {
                let count = parser.number(input, "the number of coefficients")?;
                parser.data(input, "coefficients", count, 12 + SCALAR_BYTES)
            }
            (Groth16, 5) => parser.list(input, ("A", G1, Any), variables),
            (Groth16, 6) => parser.list(input, ("B1", G1, Any), variables),
            (Groth16, 7) => parser.list(input, ("B2", G2, Any), variables),
            (Groth16, 8) => parser.list(input, ("C", G1, Any), variables - public - 1),
            (Groth16, 9) => parser.list(input, ("H", G1, Finite), domain),
            (Groth16, 10) => {
                parser.field(input, "the circuit's hash", 64)?;
                let count = input.u32_le("the number of contributions")?;
                parser.contributions(input, count, &[G1, G1, G1, G2], container::contribution_tail)
            }
            (Groth16, _) => return Ok(false),
            (_, 3) => parser.data(input, "additions", self.additions, 8 + 2 * SCALAR_BYTES),
            (_, 4..=6) => parser.data(input, "wire maps", self.constraints, 4),
            (Plonk, 7..=11) => polynomials(input, parser, PLONK_SELECTORS[id as usize - 7], 1),
            (Plonk, 12) => ["polynomial S1", "polynomial S2", "polynomial S3"]
                .into_iter()
                .try_for_each(|name| polynomials(input, parser, name, 1)),
            (Fflonk, 7..=14) => polynomials(input, parser, FFLONK_POLYNOMIALS[id as usize - 7], 1),
            (Plonk, 13) | (Fflonk, 15) => {
                // Without public inputs, snarkjs writes one, and its older versions none.
                let count = public.max(u64::from(input.remaining() != Some(0)));
                polynomials(input, parser, "Lagrange polynomials", count)
            }
            (Plonk, 14) => parser.list(input, ("powersOfTau", G1, Powers), domain + 6),
            (Fflonk, 16) => parser.list(input, ("powersOfTau", G1, Powers), 9 * domain + 18),
            (Fflonk, 17) => parser.data(input, "the coefficients of C0", 8 * domain, SCALAR_BYTES),
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    fn required(&self, _: &[u64]) -> Vec<u64> {
        let last = match self.protocol {
            Groth16 => 10,
            Plonk => 14,
            Fflonk => 17,
        };
        (1..=last).collect()
    }
}

impl Zkey {
    fn protocol(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        let (protocol, name) = match input.u32_le("the protocol")? {
            1 => (Groth16, "Groth16"),
            2 => (Plonk, "PLONK"),
            10 => (Fflonk, "FFLONK"),
            other => refuse!(
                Malformed,
                "protocol {other} is unknown; only Groth16 (1), PLONK (2) and FFLONK (10) are"
            ),
        };
        self.protocol = protocol;
        parser.sink.variant(name)
    }

    fn header(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        if container::curve(input, parser)? != container::modulus(input)? {
            refuse!(Malformed, "the group order is not that of the curve");
        }
        self.variables = parser.number(input, "nVars")?;
        self.public = parser.number(input, "nPublic")?;
        self.domain = parser.number(input, "domainSize")?;
        let Self { variables, public, domain, .. } = *self;
        if public >= variables {
            refuse!(Malformed, "nPublic is {public}, but there are only {variables} variables");
        }
        if !domain.is_power_of_two() {
            refuse!(Malformed, "domainSize is {domain}, which is no power of two");
        }
        if self.protocol == Groth16 {
            return parser.singles(input, GROTH16_KEY);
        }
        self.additions = parser.number(input, "nAdditions")?;
        self.constraints = parser.number(input, "nConstraints")?;
        if self.protocol == Plonk {
            parser.data(input, "the header's scalars", 2, SCALAR_BYTES)?;
            parser.list(input, ("commitments", G1, Any), 8)?;
            parser.singles(input, &[("X_2", G2, Tau)])
        } else {
            parser.data(input, "the header's scalars", 6, SCALAR_BYTES)?;
            parser.singles(input, &[("X_2", G2, Tau), ("C0", G1, Any)])
        }
    }
}

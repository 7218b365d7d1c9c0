//! Groth16, PLONK and FFLONK keys, as snarkjs writes them.

use super::bellman::GROTH16_KEY;
use super::container::{self, Contents};
use super::parser::Parser;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Constant::{K1, K2, W3, W4, W8, Wr};
use crate::formats::part::Polynomial::{self, Qc, Ql, Qm, Qo, Qr, S1, S2, S3};
use crate::formats::part::{self, Constant};
use alloc::vec::Vec;

const SCALAR_BYTES: usize = 32;
/// The polynomials in the sections from 7 on.
const OF_PLONK: [Polynomial; 8] = [Qm, Ql, Qr, Qo, Qc, S1, S2, S3];
const OF_FFLONK: [Polynomial; 8] = [Ql, Qr, Qm, Qo, Qc, S1, S2, S3];
const POLYNOMIAL_NAMES: [&str; 8] = [
    "polynomial Qm",
    "polynomial Ql",
    "polynomial Qr",
    "polynomial Qo",
    "polynomial Qc",
    "polynomial S1",
    "polynomial S2",
    "polynomial S3",
];
/// In the header. PLONK has the first two.
const CONSTANTS: [(Constant, &str); 6] =
    [(K1, "k1"), (K2, "k2"), (W3, "w3"), (W4, "w4"), (W8, "w8"), (Wr, "wr")];

#[derive(Clone, Copy, Default, PartialEq)]
enum Protocol {
    #[default]
    Groth16,
    Plonk,
    Fflonk,
}
use super::reader::Reader;
use Protocol::{Fflonk, Groth16, Plonk};

pub(super) const READER: Reader = super::container::reader::<Header>();

#[derive(Default)]
pub(super) struct Header {
    protocol: Protocol,
    variables: u64,
    public: u64,
    domain: u64,
    additions: u64,
    constraints: u64,
}

impl Contents for Header {
    const MAGIC: &str = "zkey";
    const HEADER_SECTIONS: u64 = 2;

    fn section(&mut self, id: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<bool> {
        use part::Groth16::{A, B1, B2, CircuitHash, Entries, EntryCount, H, Inputs, L};
        use part::Plonk::{Basis, C0Coefficients, Powers, Wiring};
        let Self { variables, public, domain, .. } = *self;
        // A polynomial is its N coefficients, and its values at 4N points.
        let polynomial = |input: &mut Input<'_>, parser: &mut Parser<'_>, which: Polynomial| {
            let named = (part::Plonk::Polynomial(which), POLYNOMIAL_NAMES[which as usize]);
            parser.data(input, named, 5 * domain, SCALAR_BYTES)
        };
        match (self.protocol, id) {
            (_, 1) => self.protocol(input, parser),
            (_, 2) => self.header(input, parser),
            (Groth16, 3) => parser.list(input, ("IC", G1, Inputs), public + 1),
            (Groth16, 4) => {
                let count = parser.number(input, (EntryCount, "the number of coefficients"))?;
                parser.data(input, (Entries, "coefficients"), count, 12 + SCALAR_BYTES)
            }
            (Groth16, 5) => parser.list(input, ("A", G1, A), variables),
            (Groth16, 6) => parser.list(input, ("B1", G1, B1), variables),
            (Groth16, 7) => parser.list(input, ("B2", G2, B2), variables),
            (Groth16, 8) => parser.list(input, ("C", G1, L), variables - public - 1),
            (Groth16, 9) => parser.list(input, ("H", G1, H), domain),
            (Groth16, 10) => {
                parser.field(input, (CircuitHash, "the circuit's hash"), 64)?;
                let count = input.u32_le("the number of contributions")?;
                parser.contributions(input, count, &[G1, G1, G1, G2], container::contribution_tail)
            }
            (Groth16, _) => return Ok(false),
            (_, 3) => {
                parser.data(input, (Wiring, "additions"), self.additions, 8 + 2 * SCALAR_BYTES)
            }
            (_, 4..=6) => parser.data(input, (Wiring, "wire maps"), self.constraints, 4),
            (Plonk, 7..=11) => polynomial(input, parser, OF_PLONK[id as usize - 7]),
            (Plonk, 12) => {
                OF_PLONK[5..].iter().try_for_each(|&which| polynomial(input, parser, which))
            }
            (Fflonk, 7..=14) => polynomial(input, parser, OF_FFLONK[id as usize - 7]),
            (Plonk, 13) | (Fflonk, 15) => {
                // Without public inputs, snarkjs writes one, and its older versions none.
                let count = public.max(u64::from(input.remaining() != Some(0)));
                parser.data(
                    input,
                    (Basis, "Lagrange polynomials"),
                    count.saturating_mul(5 * domain),
                    SCALAR_BYTES,
                )
            }
            (Plonk, 14) => parser.list(input, ("powersOfTau", G1, Powers), domain + 6),
            (Fflonk, 16) => parser.list(input, ("powersOfTau", G1, Powers), 9 * domain + 18),
            (Fflonk, 17) => parser.data(
                input,
                (C0Coefficients, "the coefficients of C0"),
                8 * domain,
                SCALAR_BYTES,
            ),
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

    /// The coefficients, and then the powers.
    fn order(&self) -> &'static [u64] {
        match self.protocol {
            Groth16 => &[],
            Plonk => &[7, 8, 9, 10, 11, 12, 13, 14],
            Fflonk => &[7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 16],
        }
    }
}

impl Header {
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
        parser.sink.variant(name);
        Ok(())
    }

    fn header(&mut self, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
        if container::curve(input, parser)? != container::modulus(input)? {
            refuse!(Malformed, "the group order is not that of the curve");
        }
        self.variables = input.u32_le("nVars")?;
        self.public = input.u32_le("nPublic")?;
        self.domain = input.u32_le("domainSize")?;
        let Self { variables, public, domain, .. } = *self;
        if public >= variables {
            refuse!(Malformed, "nPublic is {public}, but there are only {variables} variables");
        }
        if !domain.is_power_of_two() {
            refuse!(Malformed, "domainSize is {domain}, which is no power of two");
        }
        if self.protocol == Groth16 {
            use part::Groth16::{PublicSignals, Rows, Wires};
            for (part, number) in [(Wires, variables), (PublicSignals, public), (Rows, domain)] {
                parser.sink.number(part.into(), number);
            }
            return parser.singles(input, GROTH16_KEY);
        }
        use part::Plonk::{C0, Commitments, IsFflonk, Rows, StoredConstant, TauG2};
        parser.sink.number(IsFflonk.into(), u64::from(self.protocol == Fflonk));
        parser.sink.number(Rows.into(), domain);
        parser.sink.number(part::Plonk::PublicSignals.into(), public);
        self.additions = input.u32_le("nAdditions")?;
        self.constraints = input.u32_le("nConstraints")?;
        for &(which, name) in &CONSTANTS[..if self.protocol == Plonk { 2 } else { 6 }] {
            parser.field(input, (StoredConstant(which), name), SCALAR_BYTES)?;
        }
        if self.protocol == Plonk {
            parser.list(input, ("commitments", G1, Commitments), 8)?;
            parser.singles(input, &[("X_2", G2, TauG2)])
        } else {
            parser.singles(input, &[("X_2", G2, TauG2), ("C0", G1, C0)])
        }
    }
}

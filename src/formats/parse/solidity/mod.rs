//! The Groth16 verifying key in a contract that snarkjs exported. It reads text, and runs no code.

mod constants;
mod lexer;

use super::lines;
use super::parser::Parser;
use super::reader::{Needs, Reader, Rule};
use crate::codec::Layout;
use crate::error::Reason;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{self, G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Groth16::{Alpha, BetaG2, Contract, DeltaG2, Gamma, Inputs};
use crate::formats::sink::Place;
use alloc::{format, string::String, vec::Vec};
use constants::{Constants, IN_G1, IN_G2};
use std::io::Read;

pub(super) const READER: Reader =
    Reader { read, needs: Needs::Nothing, rule: Rule::Named(is_source) };

/// That is room for 10,000 public signals, and a deployed contract has it for a few hundred.
const MAX_BYTES: u64 = 4 << 20;
/// snarkjs 0.7.0 to 0.7.3 bound the public signals by the wrong modulus, in these tokens.
const WRONG_BOUND: [&str; 13] =
    ["checkField", "(", "v", ")", "{", "if", "iszero", "(", "lt", "(", "v", ",", "q"];

/// Up to one byte past the limit.
fn text(bytes: impl Read) -> Result<String> {
    let mut text = Vec::new();
    lines::decoded(bytes).take(MAX_BYTES + 1).read_to_end(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Whether a file that starts so is Solidity, and not JSON that quotes some.
pub(super) fn is_source(start: &[u8]) -> bool {
    text(start).is_ok_and(|text| {
        let first = text.trim_start_matches('\u{feff}').trim_start();
        ["/", "pragma"].iter().any(|word| first.starts_with(word))
            && text.contains("pragma solidity")
    })
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let whole = text(input)?;
    if whole.len() as u64 > MAX_BYTES {
        refuse!(TooLarge, "the contract is longer than the limit of {} MiB", MAX_BYTES >> 20);
    }
    let text = whole.trim_start_matches('\u{feff}');
    let tokens = lexer::tokens(text)?;
    let constants = Constants::find(text, &tokens)?;
    if constants.numbers.is_empty() {
        refuse!(
            Malformed,
            "it holds no Groth16 key as snarkjs writes one; other contracts are not read"
        );
    }
    parser.sink.variant("Groth16 contract");
    parser.set_curve(Curve::Bn254, Layout::Plain)?;
    let has_wrong_bound = tokens.windows(WRONG_BOUND.len()).any(|window| window == WRONG_BOUND);
    parser.sink.number(Contract.into(), has_wrong_bound.into());

    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut key = Key { constants, line_ends };
    for named in
        [("alpha", G1, Alpha), ("beta", G2, BetaG2), ("gamma", G2, Gamma), ("delta", G2, DeltaG2)]
    {
        let section = parser.section(named, None)?;
        key.send(named.0, named.1, section, parser)?;
    }
    // Only those of IC are left, so a gap shows as a missing number.
    let count = key.constants.numbers.len().div_ceil(IN_G1.len()).max(1);
    let section = parser.section(("IC", G1, Inputs), None)?;
    (0..count).try_for_each(|index| key.send(&format!("IC{index}"), G1, section, parser))?;
    if key.constants.ic_len.is_some_and(|len| len != count.into()) {
        refuse!(Malformed, "the length of vk.IC is not {count}, the number of its points");
    }
    Ok(())
}

struct Key {
    constants: Constants,
    line_ends: Vec<usize>,
}

impl Key {
    /// Takes the numbers of one point out, and gives the point to the sink.
    fn send(
        &mut self,
        name: &str,
        group: Group,
        section: usize,
        parser: &mut Parser<'_>,
    ) -> Result<()> {
        let suffixes: &[&str] = if group == G1 { &IN_G1 } else { &IN_G2 };
        let (mut numbers, mut offset) = (Vec::new(), usize::MAX);
        for suffix in suffixes {
            let Some((number, at)) = self.constants.numbers.remove(&format!("{name}{suffix}"))
            else {
                refuse!(Malformed, "the key lacks {name}, or its number {suffix}");
            };
            numbers.push(number.to_bytes_le());
            offset = offset.min(at);
        }
        // Ethereum has the coefficient of u first.
        numbers.chunks_mut(suffixes.len() / 2).for_each(<[_]>::reverse);
        let line = 1 + self.line_ends.partition_point(|&end| end < offset);
        let place = Place { offset: offset as u64, line: Some(line as u64) };
        if numbers.iter().any(|number| number.len() > 32) {
            return parser.sink.misfit(section, place, Reason::OutOfRange);
        }
        numbers.iter_mut().for_each(|number| number.resize(32, 0));
        parser.spelled(section, &numbers.concat(), place)
    }
}

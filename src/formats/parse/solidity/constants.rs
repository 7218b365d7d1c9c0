//! Finds the numbers of a Groth16 key among the tokens of either template of snarkjs.

use super::lexer::{is_in_word, line_of, offset_of};
use crate::formats::error::{Result, refuse};
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec::Vec};
use num_bigint::BigUint;

/// No number of 256 bits needs more, even with an underscore after each digit.
const MAX_NUMBER_LEN: usize = 160;
/// No name in the key has as many tokens as this before its `=`.
const MAX_PATH_LEN: usize = 16;

/// What follows a point's name in the names of its numbers. In G2, 1 is the coefficient of u.
pub(super) const IN_G1: [&str; 2] = ["x", "y"];
pub(super) const IN_G2: [&str; 4] = ["x1", "x2", "y1", "y2"];

/// The numbers of a key, by the names that the newer template gives them.
#[derive(Default)]
pub(super) struct Constants {
    /// Each with the offset of the statement that sets it.
    pub(super) numbers: BTreeMap<String, (BigUint, usize)>,
    /// The length that the older template gives its array IC.
    pub(super) ic_len: Option<BigUint>,
}

impl Constants {
    pub(super) fn find(text: &str, tokens: &[&str]) -> Result<Self> {
        let mut found = Self::default();
        for (at, &token) in tokens.iter().enumerate() {
            let (before, mut after) =
                (&tokens[at.saturating_sub(2)..at], Cursor(&tokens[at + 1..]));
            let offset = offset_of(text, token);
            let outcome = if token == "vk" && after.take(&["."]).is_some() && after.is_assigned() {
                found.field(after, offset)
            } else if is_key_name(token) && (is_declaration(before) || after.is_assigned()) {
                let number = before.contains(&"constant").then(|| after.sole_number());
                number
                    .flatten()
                    .ok_or(NOT_PLAIN)
                    .and_then(|number| found.set(token.into(), number, offset))
            } else {
                continue;
            };
            if let Err(why) = outcome {
                let name = if token == "vk" { tokens[at..at + 3].concat() } else { token.into() };
                refuse!(Malformed, "line {}: {name:.40} {why}", line_of(text, token));
            }
        }
        Ok(found)
    }

    fn set(&mut self, name: String, number: BigUint, offset: usize) -> Outcome {
        self.numbers.insert(name, (number, offset)).map_or(Ok(()), |_| Err(SET_TWICE))
    }

    /// What follows `vk.` in an assignment.
    fn field(&mut self, mut rest: Cursor<'_>, offset: usize) -> Outcome {
        if rest.take(&["IC", "=", "new", "Pairing", ".", "G1Point", "[", "]", "("]).is_some() {
            let len =
                rest.number().filter(|_| rest.take(&[")", ";"]).is_some()).ok_or(NOT_PLAIN)?;
            return self.ic_len.replace(len).map_or(Ok(()), |_| Err(SET_TWICE));
        }
        let (name, suffixes, numbers) = rest.point().ok_or(NOT_PLAIN)?;
        (suffixes.iter().zip(numbers))
            .try_for_each(|(suffix, number)| self.set(format!("{name}{suffix}"), number, offset))
    }
}

type Outcome = core::result::Result<(), &'static str>;
const NOT_PLAIN: &str = "is not set to plain numbers, as snarkjs sets it";
const SET_TWICE: &str = "is set twice; a file must hold one verifier, with one key";

fn is_key_name(word: &str) -> bool {
    let has = |suffixes: &[&str], rest: Option<&str>| rest.is_some_and(|r| suffixes.contains(&r));
    let is_digit = |c: char| c.is_ascii_digit();
    let index = word.strip_prefix("IC").filter(|rest| rest.starts_with(is_digit));
    has(&IN_G1, word.strip_prefix("alpha"))
        || has(&IN_G1, index.map(|rest| rest.trim_start_matches(is_digit)))
        || ["beta", "gamma", "delta"].iter().any(|name| has(&IN_G2, word.strip_prefix(name)))
}

/// A name after a type, or after a word such as `constant` or `let`, is being declared.
fn is_declaration(before: &[&str]) -> bool {
    before.last().is_some_and(|word| word.starts_with(is_in_word) && *word != "return")
}

struct Cursor<'a>(&'a [&'a str]);

impl Cursor<'_> {
    fn take(&mut self, expected: &[&str]) -> Option<()> {
        self.0 = self.0.get(expected.len()..).filter(|_| self.0.starts_with(expected))?;
        Some(())
    }

    /// Whether an assignment comes next, or after a path such as `IC[1].X`.
    fn is_assigned(&self) -> bool {
        let mut depth = 0;
        let ends_path = |token: &&&str| {
            depth += i32::from(**token == "[") - i32::from(**token == "]");
            depth < 0 || depth == 0 && !token.starts_with(is_in_word) && !["]", "."].contains(token)
        };
        let next = self.0.iter().take(MAX_PATH_LEN).find(ends_path);
        next.is_some_and(|sign| sign.ends_with('=') && !["==", "!=", "<=", ">="].contains(sign))
    }

    /// Decimal or hexadecimal, and perhaps inside `uint256()`.
    fn number(&mut self) -> Option<BigUint> {
        let (word, rest) = match self.0 {
            ["uint256" | "uint", "(", word, ")", rest @ ..] | [word, rest @ ..] => (word, rest),
            [] => return None,
        };
        self.0 = rest;
        let (digits, radix) = word.strip_prefix("0x").map_or((*word, 10), |digits| (digits, 16));
        (word.len() <= MAX_NUMBER_LEN).then(|| BigUint::parse_bytes(digits.as_bytes(), radix))?
    }

    fn sole_number(&mut self) -> Option<BigUint> {
        self.take(&["="])?;
        self.number().filter(|_| self.take(&[";"]).is_some())
    }

    /// Two numbers with a comma, between the two lists of tokens.
    fn pair(&mut self, open: &[&str], close: &[&str]) -> Option<[BigUint; 2]> {
        let first = self.take(open).and_then(|()| self.number())?;
        let second = self.take(&[","]).and_then(|()| self.number())?;
        self.take(close).map(|()| [first, second])
    }

    /// The rest of a statement such as `vk.IC[0] = Pairing.G1Point(x, y);`.
    fn point(&mut self) -> Option<(String, &'static [&'static str], Vec<BigUint>)> {
        let (name, is_in_g1, rest) = match self.0 {
            ["alfa1" | "alpha1", rest @ ..] => ("alpha".into(), true, rest),
            ["IC", "[", index, "]", rest @ ..] => {
                (format!("IC{}", index.parse::<u32>().ok()?), true, rest)
            }
            [name @ ("beta2" | "gamma2" | "delta2"), rest @ ..] => {
                (name.trim_end_matches('2').into(), false, rest)
            }
            _ => return None,
        };
        self.0 = rest;
        self.take(&["=", "Pairing", "."])?;
        if is_in_g1 {
            return Some((name, &IN_G1, self.pair(&["G1Point", "("], &[")", ";"])?.into()));
        }
        let x = self.pair(&["G2Point", "(", "["], &["]", ","])?;
        Some((name, &IN_G2, [x, self.pair(&["["], &["]", ")", ";"])?].concat()))
    }
}

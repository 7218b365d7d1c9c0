//! Ethereum's `trusted_setup.txt`: two counts, a block of G1, one of G2 and, since EIP-7594, a
//! second of G1.
//!
//! c-kzg scans each byte as one or two digits after any white space, so the same bytes are read
//! here or the file is refused. What else is allowed here, such as comments, makes c-kzg fail.

use super::lines::{self, Lines, Word, from_hex};
use super::parser::{Named, Parser};
use super::reader::{Needs, Reader, Rule};
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::ErrorKind::Malformed;
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Ethereum;
use crate::formats::sink::Place;
use alloc::{collections::VecDeque, format, vec::Vec};

pub(super) const READER: Reader = Reader { read, needs: Needs::Nothing, rule: Rule::Named(starts) };

struct Scanner<'a> {
    lines: Lines<'a>,
    words: VecDeque<Word>,
    /// Whether each point so far was on one line, and ended with a word. `None` before the first.
    is_regular: Option<bool>,
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.set_curve(Curve::Bls12_381, Layout::Zcash { compressed: true })?;
    let mut text = lines::decoded(input);
    let mut lines = Lines::new(&mut text);
    let words = lines.first()?.map(|line| line.words.into()).unwrap_or_default();
    let mut scanner = Scanner { lines, words, is_regular: None };
    let outcome = scanner.setup(parser);
    scanner.lines.finish(parser.sink);
    outcome.map_err(|why| why.with_points_standing(scanner.is_regular == Some(true)))
}

impl Scanner<'_> {
    fn setup(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        let (g1, g2) = (self.count("G1")?, self.count("G2")?);
        if g1 == 0 || g2 == 0 {
            refuse!(Malformed, "a setup with no G1 or no G2 points is not one");
        }
        self.block(parser, ("g1_lagrange", G1, Ethereum::BlockOrPowers), g1)?;
        self.block(parser, ("g2_monomial", G2, Ethereum::PowersG2), g2)?;
        let Some(word) = self.word()? else {
            parser.sink.variant("two blocks");
            return Ok(());
        };
        self.words.push_front(word);
        self.block(parser, ("g1_monomial", G1, Ethereum::PowersG1), g1)?;
        let Some(word) = self.word()? else { return Ok(()) };
        word.checked_digits()?;
        Err(word.error(Malformed, "more points than the counts announce"))
    }

    fn word(&mut self) -> Result<Option<Word>> {
        if self.words.is_empty() {
            self.words.extend(self.lines.next()?.into_iter().flat_map(|line| line.words));
        }
        Ok(self.words.pop_front())
    }

    fn count(&mut self, what: &str) -> Result<u64> {
        let Some(word) = self.word()? else {
            refuse!(Truncated, "cut short: the file ends before the number of {what} points");
        };
        let expected = |_| word.error(Malformed, &format!("expected the number of {what} points"));
        word.text.parse().map_err(expected)
    }

    fn block(
        &mut self,
        parser: &mut Parser<'_>,
        part: Named<'_, Ethereum>,
        count: u64,
    ) -> Result<()> {
        let (section, size) = (parser.section(part, None)?, parser.size(part.1));
        for index in 0..count {
            let Some((bytes, place)) = self.point(size, &format!("{}[{index}]", part.0))? else {
                refuse!(Truncated, "cut short: {} has {index} of its {count} points", part.0);
            };
            parser.spelled(section, &bytes, place)?;
        }
        Ok(())
    }

    fn point(&mut self, size: usize, name: &str) -> Result<Option<(Vec<u8>, Place)>> {
        let Some(first) = self.word()? else { return Ok(None) };
        let (mut bytes, mut last) = (bytes_of(&first, first.digits())?, None);
        let misfit = |len: usize| {
            let why =
                format!("{name} has {len} bytes, not {size}: it is cut short, or a count is wrong");
            first.error(Malformed, &why)
        };
        let mut on_its_line = bytes.len();
        while bytes.len() < size {
            let word = self.word()?.filter(|word| !word.has_prefix());
            let word = word.ok_or_else(|| misfit(bytes.len()))?;
            bytes.extend(bytes_of(&word, &word.text)?);
            on_its_line =
                if word.place.line == first.place.line { bytes.len() } else { on_its_line };
            last = Some(word);
        }
        let (last, extra) = (last.as_ref().unwrap_or(&first), 2 * (bytes.len() - size));
        if extra > 0 && self.is_regular == Some(true) {
            return Err(misfit(on_its_line));
        }
        if extra > 0 {
            let at = last.text.len() - extra;
            let place = Place { offset: last.place.offset + at as u64, ..last.place };
            self.words.push_front(Word { text: last.text[at..].into(), place });
        }
        self.is_regular = Some(self.is_regular != Some(false) && on_its_line == size && extra == 0);
        bytes.truncate(size);
        Ok(Some((bytes, first.place)))
    }
}

fn bytes_of(word: &Word, digits: &str) -> Result<Vec<u8>> {
    word.checked_digits()?;
    from_hex(digits).map_err(|_| {
        let why = format!(
            "an odd number of hexadecimal digits ({}): it is cut short, or c-kzg would take one \
             digit for a whole byte",
            digits.len()
        );
        word.error(Malformed, &why)
    })
}

/// After any title comes a count. One with a point right after it is the index in some other list.
fn starts(start: &[u8]) -> bool {
    let is_count = |word: &str| word.len() <= 20 && word.bytes().all(|c| c.is_ascii_digit());
    let mut text = lines::decoded(start);
    let mut all = Lines::new(&mut text);
    let is_other = super::first_key::is_object(start) || super::solidity::is_source(start);
    let is_text = lines::is_text(start) && !is_other;
    let Some(Ok(Some(first))) = is_text.then(|| all.first()) else { return false };
    let mut words = [first]
        .into_iter()
        .chain(core::iter::from_fn(|| all.next().ok()?))
        .flat_map(|line| line.words);
    words.next().is_some_and(|word| is_count(&word.text))
        && words.next().is_none_or(|word| word.text.len() < 64)
}

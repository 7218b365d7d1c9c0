//! Points in hexadecimal: one or more on each line, or wrapped over lines of one width.

use super::lines::{self, Line, Lines, Word, from_hex};
use super::parser::Parser;
use super::reader::{Needs, Reader, Rule};
use crate::formats::error::ErrorKind::{Malformed, Truncated, WrongOptions};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::sink::Place;
use alloc::{format, string::String, vec::Vec};

pub(super) const READER: Reader = Reader { read, needs: Needs::Group, rule: Rule::None };

struct HexPoints<'p, 'a> {
    parser: &'p mut Parser<'a>,
    section: usize,
    /// The digits of one point.
    width: usize,
    /// Those of a point that is not whole yet, and where it starts.
    open: String,
    place: Place,
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (section, size) = super::raw::begin(parser)?;
    let mut text = lines::decoded(input);
    let mut lines = Lines::new(&mut text);
    let Some(first) = lines.first()? else { refuse!(Malformed, "the file holds no points") };
    let (place, second) = (first.words[0].place, lines.next());
    let mut points = HexPoints { parser, section, width: 2 * size, open: String::new(), place };

    let (line_width, width) = (points.digits(&first), points.width);
    let goes_on =
        |line: &Line| !line.words[0].has_prefix() && !points.digits(line).is_multiple_of(width);
    let is_wrapped = first.ends
        && !first.words.iter().any(|word| points.is_whole(word))
        && line_width % width != 0
        && matches!(&second, Ok(Some(line)) if goes_on(line));
    // A first point of about half or twice the size is a wrong option, not a bad point.
    let longest = first.words.iter().map(|word| word.digits().len()).max().unwrap_or(0);
    if !is_wrapped && (line_width <= size + 2 || longest >= 3 * size - 2) {
        first.words.iter().try_for_each(|word| word.checked_digits().map(drop))?;
        let why = format!("a point of {} bytes, not {size}", line_width.min(longest.max(size)) / 2);
        return Err(first.words[0].error(WrongOptions, &why));
    }

    let columns = first.words.iter().map(|word| word.text.len()).sum();
    let rest = core::iter::from_fn(|| lines.next().transpose());
    let mut all = [Some(Ok(first)), second.transpose()].into_iter().flatten().chain(rest);
    if is_wrapped {
        all.try_for_each(|line| points.wrapped(&line?, columns))?;
    } else {
        all.try_for_each(|line| points.listed(&line?))
            .map_err(|why| why.with_points_standing(true))?;
    }
    if !points.open.is_empty() {
        let (line, len) = (points.place.line.unwrap_or(0), points.open.len());
        refuse!(
            Truncated,
            "line {line}: cut short: the last point has {len} of its {width} digits"
        );
    }
    lines.finish(parser.sink);
    Ok(())
}

impl HexPoints<'_, '_> {
    /// Without a number or a dash that stands before a whole point.
    fn without_index<'l>(&self, line: &'l Line) -> &'l [Word] {
        let is_index = |text: &str| {
            let number = text.trim_end_matches('.');
            text == "-" || number.len() <= 20 && number.bytes().all(|c| c.is_ascii_digit())
        };
        match &line.words[..] {
            [index, point, ..] if is_index(&index.text) && self.is_whole(point) => &line.words[1..],
            words => words,
        }
    }

    fn is_whole(&self, word: &Word) -> bool {
        word.digits().len() == self.width
    }

    fn digits(&self, line: &Line) -> usize {
        self.without_index(line).iter().map(|word| word.digits().len()).sum()
    }

    fn append(&mut self, word: &Word) -> Result<()> {
        if self.open.is_empty() {
            self.place = word.place;
        }
        self.open += word.checked_digits()?;
        Ok(())
    }

    fn send(&mut self, digits: &str, place: Place, word: &Word) -> Result<()> {
        let bytes = from_hex(digits).map_err(|why| word.error(Malformed, &why))?;
        self.parser.spelled(self.section, &bytes, place)
    }

    /// Points end where words do. A line with one point of the wrong length is an invalid point.
    fn listed(&mut self, line: &Line) -> Result<()> {
        let words = if self.open.is_empty() { self.without_index(line) } else { &line.words };
        let mut whole = Vec::new();
        for word in words {
            self.append(word)?;
            if self.open.len() == self.width {
                whole.push((core::mem::take(&mut self.open), self.place));
            }
        }
        if self.open.len() > self.width || line.ends && !self.open.is_empty() {
            let is_bytes =
                |word: &Word| word.digits().len().is_multiple_of(2) && !self.is_whole(word);
            if !whole.is_empty() || !line.ends || words.len() > 1 && !words.iter().all(is_bytes) {
                let why = format!("its words are not whole points of {} digits", self.width);
                return Err(words[0].error(Malformed, &why));
            }
            whole.push((core::mem::take(&mut self.open), self.place));
        }
        whole.iter().try_for_each(|(digits, place)| self.send(digits, *place, &words[0]))
    }

    /// Only a line that ends a point may be shorter than the first.
    fn wrapped(&mut self, line: &Line, columns: usize) -> Result<()> {
        let mut len = 0;
        for word in &line.words {
            self.append(word)?;
            len += word.text.len();
            while self.open.len() >= self.width {
                let digits: String = self.open.drain(..self.width).collect();
                self.send(&digits, self.place, word)?;
                let offset = word.place.offset + (word.text.len() - self.open.len()) as u64;
                self.place = Place { offset, ..word.place };
            }
        }
        if len > columns || len < columns && !self.open.is_empty() {
            let why = format!(
                "{len} characters: cut short, or neither points of {} digits nor lines wrapped at \
                 {columns}",
                self.width
            );
            return Err(line.words[0].error(Truncated, &why));
        }
        Ok(())
    }
}

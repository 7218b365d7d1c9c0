//! Text as people save it, as lines of words. Quotes, commas and brackets only separate words.

use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::sink::{Place, Sink};
use alloc::{format, string::String, vec::Vec};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Read};

const MAX_WORD_BYTES: usize = 4096;
/// A longer line comes in parts.
const PART_BYTES: usize = 1 << 16;
const MAX_TITLE_LINES: usize = 16;
/// Half of the digits of the shortest point.
const LONG_WORD: usize = 32;

/// As UTF-8. The mark of a UTF-8 file stays, so that offsets are those of the file.
pub(super) fn decoded(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes))
}

/// The first few thousand characters.
pub(super) fn head(start: &[u8]) -> String {
    first_text(start, 1 << 12)
}

fn first_text(start: &[u8], len: u64) -> String {
    let mut bytes = Vec::new();
    _ = decoded(start).take(len).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

/// A control that no text has. DOS ends a file with 0x1a.
pub(super) fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !"\t\n\x0b\x0c\r\x1a\x1b".contains(c)
}

/// Whether it starts as text does, and as the points and counts of a binary file do not.
pub(super) fn is_text(start: &[u8]) -> bool {
    const CHARACTERS: usize = 256;
    !first_text(start, 4 * CHARACTERS as u64).chars().take(CHARACTERS).any(is_binary)
}

fn separates(c: char) -> bool {
    c.is_whitespace() || ",;:|\"'`[]()“”‘’\u{feff}\u{200b}".contains(c)
}

pub(super) struct Word {
    pub(super) text: String,
    pub(super) place: Place,
}

impl Word {
    pub(super) fn has_prefix(&self) -> bool {
        self.digits().len() < self.text.len()
    }

    /// Without any `0x`.
    pub(super) fn digits(&self) -> &str {
        without_prefix(&self.text)
    }

    pub(super) fn checked_digits(&self) -> Result<&str> {
        only_hex(self.digits()).map_err(|why| self.error(ErrorKind::Malformed, &why))
    }

    pub(super) fn error(&self, kind: ErrorKind, why: &str) -> Error {
        Error::new(kind, format!("line {}: {why}", self.place.line.unwrap_or(0)))
    }
}

pub(super) fn without_prefix(text: &str) -> &str {
    text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text)
}

pub(super) fn only_hex(digits: &str) -> core::result::Result<&str, String> {
    match digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        Some(stray) => Err(format!("'{}' is not a hexadecimal digit", stray.escape_debug())),
        None => Ok(digits),
    }
}

pub(super) fn from_hex(digits: &str) -> core::result::Result<Vec<u8>, String> {
    hex::decode(only_hex(digits)?).map_err(|_| {
        format!("an odd number of hexadecimal digits ({}); is it cut short?", digits.len())
    })
}

pub(super) struct Line {
    /// At least one.
    pub(super) words: Vec<Word>,
    /// False if the next `Line` is more of the same.
    pub(super) ends: bool,
}

impl Line {
    /// Words that are not, and could not hold, a damaged point. c-kzg would take a leading digit
    /// or sign for a count.
    fn is_title(&self) -> bool {
        let is_hex = |word: &&Word| only_hex(word.digits()).is_ok();
        let digits: usize = self.words.iter().filter(is_hex).map(|word| word.text.len()).sum();
        let is_plain =
            |word: &Word| word.text.len() < LONG_WORD && !word.text.contains(char::is_control);
        self.ends
            && digits < LONG_WORD
            && !self.words.iter().all(|word| is_hex(&word))
            && self.words.iter().all(is_plain)
            && !self.words[0]
                .text
                .trim_start_matches(['+', '-'])
                .starts_with(|c: char| c.is_ascii_digit())
    }
}

pub(super) struct Lines<'a> {
    text: &'a mut dyn BufRead,
    offset: u64,
    number: u64,
    /// The byte that ended the last line or part.
    last: Option<u8>,
    /// Titles and comments that the sink has not been told of: the first offset, and the bytes.
    remarks: Option<(u64, u64)>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a mut dyn BufRead) -> Self {
        Self { text, offset: 0, number: 1, last: None, remarks: None }
    }

    /// The first line that is no title.
    pub(super) fn first(&mut self) -> Result<Option<Line>> {
        for _ in 0..MAX_TITLE_LINES {
            match self.next()? {
                Some(line) if line.is_title() => {
                    let (first, last) = (&line.words[0], &line.words[line.words.len() - 1]);
                    let end = last.place.offset + last.text.len() as u64;
                    self.remark(first.place.offset, end - first.place.offset);
                }
                line => return Ok(line),
            }
        }
        match self.next()? {
            Some(line) if line.is_title() => {
                let why = format!("a title may have at most {MAX_TITLE_LINES} lines");
                Err(line.words[0].error(ErrorKind::TooLarge, &why))
            }
            line => Ok(line),
        }
    }

    /// The next line that has a word outside its comment.
    pub(super) fn next(&mut self) -> Result<Option<Line>> {
        loop {
            let (offset, continues) = (self.offset, self.last.is_some_and(|byte| !ends_line(byte)));
            let (bytes, last) = self.read_part()?;
            if bytes.is_empty() && last.is_none() {
                return Ok(None);
            }
            let (number, ends) = (self.number, last.is_none_or(ends_line));
            let is_crlf = bytes.is_empty() && (self.last, last) == (Some(b'\r'), Some(b'\n'));
            self.number += u64::from(ends && !is_crlf);
            self.last = last;

            let text = String::from_utf8_lossy(&bytes);
            let remark = [text.find('#'), text.find("//")].into_iter().flatten().min();
            let (text, comment) = text.split_at(remark.unwrap_or(text.len()));
            if !comment.is_empty() {
                // In a quoted list the sign may be an item, and what follows it points.
                let follows_items =
                    continues || !text.chars().all(|c| c.is_whitespace() || c == '\u{feff}');
                let has_point = comment.split(separates).any(|word| word.len() >= 2 * LONG_WORD);
                if !ends || follows_items && has_point {
                    refuse!(Unread, "line {number}: the comment may hold points");
                }
                self.remark(offset + text.len() as u64, comment.len() as u64);
            }
            let words = text.split(separates).filter(|word| !word.is_empty()).map(|word| {
                let offset = offset + (word.as_ptr().addr() - text.as_ptr().addr()) as u64;
                Word { text: word.into(), place: Place { offset, line: Some(number) } }
            });
            let words: Vec<_> = words.collect();
            if words.iter().any(|word| word.text.len() > MAX_WORD_BYTES) {
                refuse!(
                    TooLarge,
                    "line {number}: longer than the limit of {MAX_WORD_BYTES} bytes a word"
                );
            }
            if !words.is_empty() {
                return Ok(Some(Line { words, ends }));
            }
        }
    }

    /// Up to the end of the line or, in a long one, of a word; and the byte that ends it.
    fn read_part(&mut self) -> Result<(Vec<u8>, Option<u8>)> {
        let mut part = Vec::new();
        for byte in (&mut *self.text).bytes() {
            let byte = byte?;
            self.offset += 1;
            let is_long = part.len() >= PART_BYTES && byte.is_ascii() && separates(byte.into());
            if ends_line(byte) || is_long || part.len() > PART_BYTES + MAX_WORD_BYTES {
                part.extend((!ends_line(byte)).then_some(byte));
                return Ok((part, Some(byte)));
            }
            part.push(byte);
        }
        Ok((part, None))
    }

    fn remark(&mut self, offset: u64, len: u64) {
        self.remarks.get_or_insert((offset, 0)).1 += len;
    }

    pub(super) fn finish(self, sink: &mut dyn Sink) {
        if let Some((offset, len)) = self.remarks {
            sink.skipped("titles and comments", offset, len);
        }
    }
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

//! JSON as a stream, with limits, and with the place of each value.

use super::lines;
use crate::formats::error::{Error, ErrorKind, Result};
use crate::formats::sink::Place;
use alloc::{format, string::String};
use core::cell::Cell;
use serde::de::{self, DeserializeSeed};
use std::io::{self, BufRead, Read};

/// serde_json keeps a whole token in memory.
const MAX_TOKEN_BYTES: u64 = 1 << 20;
const MAX_DEPTH: usize = 127;
/// Of a key from the file, when it is printed.
const MAX_KEY_CHARS: usize = 60;
const MAX_PATH_CHARS: usize = 80;

/// Where the parser is.
#[derive(Default)]
pub(super) struct Cursor {
    offset: Cell<u64>,
    line_feeds: Cell<u64>,
    token_start: Cell<u64>,
    /// The kind of our own error, since serde passes on only its text.
    kind: Cell<Option<ErrorKind>>,
}

impl Cursor {
    pub(super) fn offset(&self) -> u64 {
        self.offset.get()
    }

    /// Of the byte that was read `back` bytes ago, on this line.
    pub(super) fn place(&self, back: usize) -> Place {
        let offset = self.offset().saturating_sub(back as u64);
        Place { offset, line: Some(self.line_feeds.get() + 1) }
    }

    /// Call it before each value, which lies within `depth` lists and objects.
    pub(super) fn begin_value<E: de::Error>(&self, depth: usize) -> core::result::Result<(), E> {
        self.token_start.set(self.offset());
        if depth > MAX_DEPTH {
            let why = format!("nested deeper than the limit of {MAX_DEPTH}");
            return Err(self.pass(Error::new(ErrorKind::TooLarge, why)));
        }
        Ok(())
    }

    pub(super) fn pass<E: de::Error>(&self, error: Error) -> E {
        self.kind.set(Some(error.kind()));
        E::custom(error)
    }
}

struct Tracked<'a>(&'a mut dyn BufRead, &'a Cursor);

impl Read for Tracked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(text, cursor) = self;
        if cursor.offset() - cursor.token_start.get() > MAX_TOKEN_BYTES {
            cursor.kind.set(Some(ErrorKind::TooLarge));
            return Err(io::Error::other("a token is longer than the limit of 1 MiB"));
        }
        let len = text.read(buffer)?;
        let line_feeds = buffer[..len].iter().filter(|&&byte| byte == b'\n').count();
        cursor.offset.update(|offset| offset + len as u64);
        cursor.line_feeds.update(|count| count + line_feeds as u64);
        Ok(len)
    }
}

/// Gives the one value of a file to `seed`, which must call [`Cursor::begin_value`].
pub(super) fn read<T>(
    bytes: &mut dyn Read,
    cursor: &Cursor,
    seed: impl for<'de> DeserializeSeed<'de, Value = T>,
) -> Result<T> {
    let (mut text, mut start) = (lines::decoded(bytes), alloc::vec::Vec::new());
    (&mut text).take(3).read_to_end(&mut start)?;
    let start = start
        .strip_prefix("\u{feff}".as_bytes())
        .inspect(|_| cursor.offset.set(3))
        .unwrap_or(&start);
    let mut text = start.chain(text);
    let mut parser = serde_json::Deserializer::from_reader(Tracked(&mut text, cursor));
    parser.disable_recursion_limit();
    let value = seed.deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| match cursor.kind.get() {
        None if error.is_eof() => Error::new(ErrorKind::Truncated, format!("cut short: {error}")),
        None if error.is_io() => io::Error::from(error).into(),
        kind => Error::new(kind.unwrap_or(ErrorKind::Malformed), format!("{error}")),
    })
}

/// The path of a key in the object at `parent`, safe to print. With no blank in it, it cannot imitate
/// a line of the report where a terminal wraps.
pub(super) fn path(parent: &str, key: &str) -> String {
    let shown: String = key.chars().take(MAX_KEY_CHARS).flat_map(char::escape_default).collect();
    let shown = shown.replace(' ', "\\s");
    shortened(if parent.is_empty() { shown } else { format!("{parent}.{shown}") })
}

/// Keeps the end of a long path, which is ASCII, so that nesting cannot blow up a report.
pub(super) fn shortened(path: String) -> String {
    match path.len().checked_sub(MAX_PATH_CHARS) {
        Some(extra @ 1..) => format!("...{}", &path[extra + 3..]),
        _ => path,
    }
}

/// Go's decoder takes a key in any case for the one that it knows.
pub(super) fn is_same_but_for_case(key: &str, known: &str) -> bool {
    key.to_uppercase().to_lowercase() == known.to_lowercase()
}

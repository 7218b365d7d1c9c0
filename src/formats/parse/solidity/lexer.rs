//! Cuts Solidity into tokens, as its compiler does, and drops the comments.

use crate::formats::error::{Result, refuse};
use alloc::vec::Vec;

/// Each of these ends a `//` comment. The compiler refuses the last three there.
const LINE_ENDS: [char; 7] = ['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '$')
}

/// Where in `text` its slice `part` starts.
pub(super) fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The same as a line, from 1.
pub(super) fn line_of(text: &str, part: &str) -> usize {
    1 + text[..offset_of(text, part)].matches('\n').count()
}

/// Names, numbers, whole strings, operators that end in `=`, and other single signs.
pub(super) fn tokens(text: &str) -> Result<Vec<&str>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_ascii_start());
    while let Some(first) = rest.chars().next() {
        let is_comment = rest.starts_with("//") || rest.starts_with("/*");
        let len = match (first, rest.as_bytes().get(1)) {
            ('/', Some(b'/')) => Some(rest.find(LINE_ENDS).unwrap_or(rest.len())),
            ('/', Some(b'*')) => rest[2..].find("*/").map(|inside| inside + 4),
            ('"' | '\'', _) => string_len(rest.as_bytes()),
            _ if is_in_word(first) => Some(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())),
            (_, Some(b'=')) if "=!<>:+-*/%&|^".contains(first) => Some(2),
            _ if first.is_ascii_punctuation() => Some(1),
            _ => {
                let (line, code) = (line_of(text, rest), u32::from(first));
                refuse!(Malformed, "line {line}: Solidity has no character U+{code:04X}")
            }
        };
        let Some(len) = len else {
            let what = if is_comment { "comment" } else { "string" };
            refuse!(Truncated, "line {}: the {what} never ends", line_of(text, rest));
        };
        tokens.extend((!is_comment).then_some(&rest[..len]));
        rest = rest[len..].trim_ascii_start();
    }
    Ok(tokens)
}

/// Of the string that `text` starts with, with both its quotes.
fn string_len(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

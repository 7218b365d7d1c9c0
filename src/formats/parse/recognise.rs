//! What a file is, from its first block.

use super::json::{self, Cursor};
use super::lines::{self, Lines};
use super::{kzg_json, snarkjs_json};
use crate::formats::error::{Result, refuse};
use crate::formats::options::Format;
use alloc::{format, string::String};
use infer::MatcherType;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess};
use std::io::BufRead;

pub(super) fn format(start: &[u8]) -> Result<Format> {
    if start.starts_with(b"ptau") {
        return Ok(Format::Ptau);
    }
    if start.starts_with(b"zkey") {
        return Ok(Format::Zkey);
    }
    if start.starts_with(b"r1cs") {
        return Ok(Format::R1cs);
    }
    if super::solidity::is_source(start) {
        return Ok(Format::Solidity);
    }
    if let Some(what) = wrapping(start) {
        refuse!(Malformed, "{what}");
    }
    let (cursor, mut format) = (Cursor::default(), None);
    // The block may end anywhere, so an error says nothing.
    let _ = json::read(&mut &start[..], &cursor, FirstKnownKey(&mut format));
    let first_line = Lines::new(&mut lines::decoded(start)).first();
    let is_count = |word: &str| word.len() <= 20 && word.bytes().all(|c| c.is_ascii_digit());
    match (format, first_line) {
        (Some(format), _) if !start.contains(&0) || start[0] >= 0xfe => Ok(format),
        (_, Ok(Some(line))) if is_count(&line.words[0].text) => Ok(Format::KzgText),
        _ => match line_of_brace(start) {
            Some(line) => {
                refuse!(Malformed, "line 1: JSON allows no text before the {{ of line {line}")
            }
            None => refuse!(NeedsFormat, "the file does not say what it is"),
        },
    }
}

/// Where a JSON object starts, after a few lines of other text.
fn line_of_brace(start: &[u8]) -> Option<usize> {
    let mut lines = lines::decoded(start).lines().map_while(core::result::Result::ok).take(16);
    lines.position(|line| line.starts_with('{') && !line.contains('\0')).map(|index| index + 1)
}

/// What a download often gives in place of the file.
pub(crate) fn wrapping(start: &[u8]) -> Option<String> {
    if start.starts_with(b"version https://git-lfs") {
        return Some("this is a Git LFS pointer, not the file itself: run `git lfs pull`".into());
    }
    let kind = infer::get(start)?;
    match (kind.matcher_type(), kind.extension()) {
        (_, "html" | "xml") => {
            Some("this is a web page, not the file itself: download it again".into())
        }
        (MatcherType::Archive, _) => {
            Some(format!("this looks like an archive ({}): unpack it first", kind.mime_type()))
        }
        _ => None,
    }
}

/// Finds that the text is a JSON object, and whose.
struct FirstKnownKey<'a>(&'a mut Option<Format>);

impl<'de> DeserializeSeed<'de> for FirstKnownKey<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> core::result::Result<(), D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> de::Visitor<'de> for FirstKnownKey<'_> {
    type Value = ();

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> core::result::Result<(), M::Error> {
        *self.0 = Some(Format::KzgJson);
        while let Some(key) = map.next_key::<String>()?.filter(|key| !kzg_json::is_known(key)) {
            if snarkjs_json::is_known(&key) {
                *self.0 = Some(Format::SnarkjsJson);
                break;
            }
            // serde_json passes over a value without recursion.
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

//! Tells JSON files apart by the first key at their top that some format knows.

use super::json::{self, Cursor};
use super::{kzg_json, lines, snarkjs_json};
use crate::formats::error::{Error, ErrorKind};
use crate::formats::input::BLOCK_BYTES;
use alloc::{format, string::String};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess};

pub(super) fn is_object(start: &[u8]) -> bool {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    lines::is_text(start) && lines::head(start).trim_start_matches(is_blank).starts_with('{')
}

pub(super) fn of(start: &[u8]) -> Option<String> {
    lines::is_text(start).then(|| search(start).0)?
}

/// Why an object has no such key.
pub(super) fn lack(start: &[u8]) -> Option<String> {
    let why = "it is JSON, but starts with no key of snarkjs or of Ethereum's KZG setup";
    let is_of_file =
        |error: &Error| error.kind() != ErrorKind::Truncated || start.len() < BLOCK_BYTES;
    let error = is_object(start).then(|| search(start).1)?.filter(is_of_file);
    Some(error.map_or(why.into(), |error| format!("{why}: {error}")))
}

/// The search stops at the key, so an error counts only without one.
fn search(mut start: &[u8]) -> (Option<String>, Option<Error>) {
    let (cursor, mut key) = (Cursor::default(), None);
    let error = json::read(&mut start, &cursor, FirstKnownKey(&mut key)).err();
    (key, error)
}

struct FirstKnownKey<'a>(&'a mut Option<String>);

impl<'de> DeserializeSeed<'de> for FirstKnownKey<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> de::Visitor<'de> for FirstKnownKey<'_> {
    type Value = ();

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if kzg_json::is_known(&key) || snarkjs_json::is_known(&key) {
                *self.0 = Some(key);
                break;
            }
            // serde_json passes over a value without recursion.
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

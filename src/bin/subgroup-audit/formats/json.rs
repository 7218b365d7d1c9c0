//! Ethereum's KZG setup, and the transcripts and contributions of its ceremony, read as a stream.

use super::text::from_hex;
use super::use_ethereum_encoding;
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{self, G1, G2};
use crate::report::Place;
use serde::de::{self, DeserializeSeed, Error, MapAccess, SeqAccess};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Read};

/// serde_json keeps a whole token in memory.
const MAX_TOKEN_BYTES: u64 = 1 << 20;
/// Of a key from the file, when it is printed.
const MAX_KEY_CHARS: usize = 60;

/// Where the parser is.
#[derive(Default)]
struct Cursor {
    offset: Cell<u64>,
    line_feeds: Cell<u64>,
    token_start: Cell<u64>,
}

struct Tracked<'a>(&'a mut Input, &'a Cursor);

impl Read for Tracked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(input, cursor) = self;
        if input.offset() - cursor.token_start.get() > MAX_TOKEN_BYTES {
            return Err(io::Error::other("a token is longer than the limit of 1 MiB"));
        }
        let len = input.read(buffer)?;
        cursor.offset.set(input.offset());
        cursor.line_feeds.update(|count| {
            count + buffer[..len].iter().filter(|&&byte| byte == b'\n').count() as u64
        });
        Ok(len)
    }
}

/// What a value is expected to be.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// An object with known keys, or a list of them.
    Container,
    /// A point, or a list of them. A signature may be left empty.
    Points {
        section: usize,
        optional: bool,
    },
    Count,
    /// Known to hold no points.
    Other,
    Unknown,
}

/// The group of the points under a key, and whether they may be empty.
fn points_under(key: &str) -> Option<(Group, bool)> {
    match key {
        "g1_monomial" | "g1_lagrange" | "G1Powers" | "runningProducts" => Some((G1, false)),
        "g2_monomial" | "G2Powers" | "potPubkeys" | "potPubkey" => Some((G2, false)),
        "blsSignatures" | "blsSignature" | "bls_signature" => Some((G1, true)),
        _ => None,
    }
}

/// The number of points, or the count, under each known key of a setup or a sub-transcript.
type Tally = BTreeMap<String, u64>;

struct Walk<'w, 'a> {
    audit: &'w mut Audit<'a>,
    cursor: &'w Cursor,
    path: &'w str,
    role: Role,
    /// Points met, or the value of a count.
    number: &'w mut u64,
    tally: &'w mut Tally,
}

pub fn read(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    use_ethereum_encoding(audit)?;
    let (cursor, mut setups) = (Cursor::default(), 0);
    let mut parser = serde_json::Deserializer::from_reader(Tracked(input, &cursor));
    let walk = Walk {
        audit,
        cursor: &cursor,
        path: "",
        role: Role::Container,
        number: &mut setups,
        tally: &mut Tally::new(),
    };
    walk.deserialize(&mut parser).and_then(|()| parser.end()).map_err(|error| {
        match error.to_string() {
            why if error.is_eof() => format!("cut short: {why}"),
            why => why.replace("recursion limit exceeded", "nested deeper than the limit of 127"),
        }
    })?;
    if setups == 0 {
        Err("this JSON is neither a KZG setup nor a KZG ceremony file".into())
    } else {
        Ok(())
    }
}

/// Whether the keys make up a whole setup or sub-transcript; false if they are no part of one.
fn is_whole(tally: &Tally) -> Result<bool> {
    let get = |key: &str| tally.get(key).copied();
    let need =
        |key: &str| get(key).filter(|&count| count > 0).ok_or(format!("{key} is missing or empty"));
    if ["g1_monomial", "g1_lagrange", "g2_monomial"].into_iter().any(|key| get(key).is_some()) {
        need("g2_monomial")?;
        need("g1_monomial").or(need("g1_lagrange"))?;
    } else if !tally.is_empty() {
        for (count, list) in [("numG1Powers", "G1Powers"), ("numG2Powers", "G2Powers")] {
            if need(count)? != need(list)? {
                return Err(format!(
                    "{count} is {}, but {list} has {} points",
                    need(count)?,
                    need(list)?
                ));
            }
        }
    }
    Ok(!tally.is_empty())
}

impl Walk<'_, '_> {
    fn error<E: Error>(&self, why: &str) -> E {
        E::custom(if self.path.is_empty() { why.into() } else { format!("{}: {why}", self.path) })
    }

    fn scalar<E: Error>(self, what: &str) -> std::result::Result<(), E> {
        match self.role {
            Role::Other | Role::Unknown => Ok(()),
            _ => Err(self.error(&format!("{what} is not expected here"))),
        }
    }

    /// Reads the value of `key`, and says how many points or setups it holds, or which count.
    fn entry<'de, M: MapAccess<'de>>(
        &mut self,
        map: &mut M,
        key: &str,
        tally: &mut Tally,
    ) -> std::result::Result<u64, M::Error> {
        let shown: String = key.chars().take(MAX_KEY_CHARS).flat_map(char::escape_debug).collect();
        let path = if self.path.is_empty() { shown } else { format!("{}.{shown}", self.path) };
        let role = match (key, points_under(key)) {
            _ if self.role != Role::Container => self.role,
            (_, Some((group, optional))) => Role::Points {
                section: self.audit.section(&path, group).map_err(M::Error::custom)?,
                optional,
            },
            ("transcripts" | "contributions" | "powersOfTau" | "witness", _) => Role::Container,
            ("numG1Powers" | "numG2Powers", _) => Role::Count,
            ("participantIds" | "participantEcdsaSignatures" | "ecdsaSignature", _) => Role::Other,
            _ => Role::Unknown,
        };
        let (start, mut number) = (self.cursor.offset.get(), 0);
        map.next_value_seed(Walk {
            audit: self.audit,
            cursor: self.cursor,
            path: &path,
            role,
            number: &mut number,
            tally,
        })?;
        match role {
            Role::Container => return Ok(number),
            Role::Points { .. } | Role::Count if tally.insert(key.into(), number).is_some() => {
                return Err(self.error(&format!("{key} is repeated")));
            }
            Role::Unknown if self.role == Role::Container => {
                self.audit
                    .not_understood(
                        format!("the key {path}"),
                        start,
                        self.cursor.offset.get() - start,
                    )
                    .map_err(M::Error::custom)?;
            }
            _ => {}
        }
        Ok(0)
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> std::result::Result<(), D::Error> {
        self.cursor.token_start.set(self.cursor.offset.get());
        parser.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Walk<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E: Error>(self, text: &str) -> std::result::Result<(), E> {
        match self.role {
            Role::Points { optional: true, section } if text.is_empty() => {
                self.audit.leave_gap(section)
            }
            Role::Points { section, .. } => {
                let bytes = from_hex(text).map_err(|why| self.error(&why))?;
                let offset = self.cursor.offset.get().saturating_sub(text.len() as u64 + 1);
                self.audit.push(
                    section,
                    &bytes,
                    1,
                    Place { offset, line: Some(self.cursor.line_feeds.get() + 1) },
                );
                *self.number += 1;
            }
            Role::Unknown
                if from_hex(text).is_ok_and(|bytes| matches!(bytes.len(), 48 | 96 | 192)) =>
            {
                self.audit.incomplete(format!(
                    "the key {} is unknown, and seems to hold points",
                    self.path
                ));
            }
            _ => return self.scalar("a string"),
        }
        Ok(())
    }

    fn visit_u64<E: Error>(self, number: u64) -> std::result::Result<(), E> {
        if self.role != Role::Count {
            return self.scalar("a number");
        }
        *self.number = number;
        Ok(())
    }

    fn visit_i64<E: Error>(self, _: i64) -> std::result::Result<(), E> {
        self.scalar("a negative number")
    }

    fn visit_f64<E: Error>(self, _: f64) -> std::result::Result<(), E> {
        self.scalar("a fraction")
    }

    fn visit_bool<E: Error>(self, _: bool) -> std::result::Result<(), E> {
        self.scalar("a boolean")
    }

    fn visit_unit<E: Error>(self) -> std::result::Result<(), E> {
        if matches!(self.role, Role::Points { optional: true, .. }) {
            Ok(())
        } else {
            self.scalar("null")
        }
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> std::result::Result<(), S::Error> {
        for index in 0_u64.. {
            let path = if self.role == Role::Container {
                &format!("{}[{index}]", self.path)
            } else {
                self.path
            };
            let item = Walk {
                audit: self.audit,
                cursor: self.cursor,
                path,
                role: self.role,
                number: self.number,
                tally: self.tally,
            };
            if items.next_element_seed(item)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> std::result::Result<(), M::Error> {
        if matches!(self.role, Role::Points { .. } | Role::Count) {
            return self.scalar("an object");
        }
        // These two are parts of their sub-transcript; any other object stands by itself.
        let is_part = self.path.ends_with("powersOfTau") || self.path.ends_with("witness");
        let mut tally = if is_part { std::mem::take(self.tally) } else { Tally::new() };
        while let Some(key) = map.next_key::<String>()? {
            *self.number += self.entry(&mut map, &key, &mut tally)?;
        }
        if is_part {
            *self.tally = tally;
        } else {
            *self.number += u64::from(is_whole(&tally).map_err(|why| self.error(&why))?);
        }
        Ok(())
    }
}

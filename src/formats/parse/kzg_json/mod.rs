//! Ethereum's KZG setup, and the transcripts and contributions of its ceremony, read as a stream.

mod keys;

use super::json::{self, Cursor};
use super::lines::{from_hex, without_prefix};
use super::parser::Parser;
use super::reader::{Needs, Reader, Rule};
use super::snarkjs_json;
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Ethereum;
use alloc::{format, string::String, vec::Vec};
use core::result::Result as Outcome;
pub(super) use keys::is_known;
use keys::{Meaning, Tally};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};

pub(super) const READER: Reader = Reader {
    read,
    needs: Needs::Nothing,
    rule: Rule::Named(|start| super::first_key::of(start).is_some_and(|key| is_known(&key))),
};

/// What a value is expected to be.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A setup, a sub-transcript or a whole file; or a list of them.
    Whole,
    /// An object whose keys count as those of its parent.
    Part,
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

struct Walk<'w, 'a> {
    parser: &'w mut Parser<'a>,
    cursor: &'w Cursor,
    path: &'w str,
    depth: usize,
    /// Where the setup starts that it is a part of.
    owner: u64,
    role: Role,
    /// Points, entries or setups met, or the value of a count.
    number: &'w mut u64,
    tally: &'w mut Tally,
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.set_curve(Curve::Bls12_381, Layout::Zcash { compressed: true })?;
    let (cursor, number, tally) = (&Cursor::default(), &mut 0, &mut Tally::new());
    let walk =
        Walk { parser, cursor, path: "", depth: 0, owner: 0, role: Role::Whole, number, tally };
    json::read(input, cursor, walk).map_err(|why| why.with_points_standing(true))?;
    if *number == 0 {
        refuse!(
            Malformed,
            "this JSON is neither a KZG setup or ceremony, nor a snarkjs key or proof"
        );
    }
    Ok(())
}

fn bytes_of(text: &str) -> Outcome<Vec<u8>, String> {
    from_hex(without_prefix(&text.split_whitespace().collect::<String>()))
}

/// Whether it has a run of hexadecimal digits as long as some points, perhaps with spaces in it.
fn seems_points(text: &str) -> bool {
    let is_points = |run: &str| !run.is_empty() && run.len().is_multiple_of(96);
    bytes_of(text).is_ok_and(|bytes| !bytes.is_empty() && bytes.len() % 48 == 0)
        || text.replace("0x", " ").split(|c: char| !c.is_ascii_hexdigit()).any(is_points)
}

impl<'a> Walk<'_, 'a> {
    fn error<E: de::Error>(&self, why: &str) -> E {
        E::custom(if self.path.is_empty() { why.into() } else { format!("{}: {why}", self.path) })
    }

    fn pass<T, E: de::Error>(&self, outcome: Result<T>) -> Outcome<T, E> {
        outcome.map_err(|error| self.cursor.pass(error))
    }

    fn doubt<E: de::Error>(&mut self, path: &str, why: &str) -> Outcome<(), E> {
        let why = Error::new(ErrorKind::Unread, format!("the key {path} is unknown, and {why}"));
        let outcome = self.parser.sink.doubt(why);
        self.pass(outcome)
    }

    fn scalar<E: de::Error>(self, what: &str) -> Outcome<(), E> {
        match self.role {
            Role::Other => *self.number += 1,
            Role::Unknown => {}
            _ => return Err(self.error(&format!("{what} is not expected here"))),
        }
        Ok(())
    }

    /// Reads the value of `key`, and says how many setups it holds.
    fn entry<'de, M: MapAccess<'de>>(
        &mut self,
        map: &mut M,
        key: &str,
        tally: &mut Tally,
    ) -> Outcome<u64, M::Error> {
        let (path, is_ours) =
            (json::path(self.path, key), matches!(self.role, Role::Whole | Role::Part));
        let known = keys::find(key).filter(|_| is_ours);
        let role = match known.map(|(_, meaning)| meaning) {
            None if is_ours => Role::Unknown,
            None => self.role,
            Some(Meaning::Points(group, part)) => {
                self.parser.sink.number(Ethereum::Owner.into(), self.owner);
                let section = self.parser.section((&path, group, part), None);
                let optional = matches!(part, Ethereum::Signatures | Ethereum::Signature);
                Role::Points { section: self.pass(section)?, optional }
            }
            Some(Meaning::Wholes) => Role::Whole,
            Some(Meaning::Part) => Role::Part,
            Some(Meaning::Count) => Role::Count,
            Some(Meaning::Other | Meaning::Participants) => Role::Other,
        };
        let (Self { cursor, depth, .. }, mut number) = (&*self, 0);
        let (cursor, depth, start) = (*cursor, depth + 1, cursor.offset());
        let parser = &mut *self.parser;
        map.next_value_seed(Walk {
            parser,
            cursor,
            path: &path,
            depth,
            owner: self.owner,
            role,
            number: &mut number,
            tally,
        })?;
        let len = cursor.offset() - start;
        let Some((name, meaning)) = known else {
            if is_ours {
                if keys::is_known(key) {
                    self.doubt(&path, "some loaders ignore its case")?;
                } else if snarkjs_json::is_known(key) {
                    self.doubt(&path, "snarkjs would read points there")?;
                }
                self.parser.sink.unread(format!("the key {path}"), start, len);
            }
            return Ok(0);
        };
        if tally.insert(name, number).is_some() {
            return Err(self.error(&format!("{key} is repeated")));
        }
        if role == Role::Other {
            self.parser.sink.skipped(name, start, len);
        }
        if meaning == Meaning::Participants {
            self.parser.sink.number(Ethereum::Participants.into(), number);
        }
        Ok(if matches!(role, Role::Whole | Role::Part) { number } else { 0 })
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Outcome<(), D::Error> {
        self.cursor.begin_value(self.depth)?;
        json.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Walk<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Outcome<(), E> {
        match self.role {
            Role::Points { optional: true, .. } if text.is_empty() => self.visit_unit(),
            Role::Points { section, .. } => {
                // c-kzg's binding for Node takes a lone digit before a blank for a whole byte.
                if text.trim().contains(char::is_whitespace) {
                    return Err(
                        self.error("a blank inside a point, which loaders read in different ways")
                    );
                }
                let bytes = bytes_of(text).map_err(|why| self.error(&why))?;
                let outcome =
                    self.parser.spelled(section, &bytes, self.cursor.place(text.len() + 1));
                *self.number += 1;
                self.pass(outcome)
            }
            Role::Unknown if seems_points(text) => self.doubt(self.path, "seems to hold points"),
            _ => self.scalar("a string"),
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Outcome<(), E> {
        if self.role != Role::Count {
            return self.scalar("a number");
        }
        *self.number = number;
        Ok(())
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Outcome<(), E> {
        self.scalar("a negative number")
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Outcome<(), E> {
        self.scalar("a fraction")
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Outcome<(), E> {
        self.scalar("a boolean")
    }

    fn visit_unit<E: de::Error>(self) -> Outcome<(), E> {
        let Role::Points { optional: true, section } = self.role else {
            return self.scalar("null");
        };
        self.parser.sink.gap(section);
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> Outcome<(), S::Error> {
        if matches!(self.role, Role::Count | Role::Part) {
            return self.scalar("a list");
        }
        let Self { parser, cursor, path, depth, owner, role, number, tally } = self;
        for index in 0_u64.. {
            let path = if role == Role::Whole {
                &json::shortened(format!("{path}[{index}]"))
            } else {
                path
            };
            let item = Walk { parser, cursor, path, depth: depth + 1, owner, role, number, tally };
            if items.next_element_seed(item)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Outcome<(), M::Error> {
        if matches!(self.role, Role::Points { .. } | Role::Count) {
            return self.scalar("an object");
        }
        let is_part = self.role == Role::Part;
        if self.role == Role::Whole {
            self.owner = self.cursor.offset();
        }
        let mut tally = if is_part { core::mem::take(self.tally) } else { Tally::new() };
        while let Some(key) = map.next_key::<String>()? {
            *self.number += self.entry(&mut map, &key, &mut tally)?;
        }
        if is_part {
            *self.tally = tally;
        } else if keys::is_whole(&tally).map_err(|why| self.error(&why))? {
            *self.number += 1;
            self.parser.mark(Ethereum::End);
        }
        Ok(())
    }
}

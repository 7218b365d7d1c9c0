//! A small JSON file in memory, with the place of each value and no key twice.

use crate::formats::error::{Error, ErrorKind};
use crate::formats::parse::json::{self, Cursor};
use crate::formats::sink::Place;
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use core::cell::Cell;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};

const MAX_VALUES: u32 = 1 << 20;
const MAX_BYTES: u64 = 64 << 20;

pub(super) enum Value {
    /// A string, or a whole number that JavaScript holds exactly.
    Text(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
    Other,
}

pub(super) struct Node {
    pub(super) value: Value,
    pub(super) place: Place,
    pub(super) bytes: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    pub(super) cursor: &'a Cursor,
    pub(super) values: &'a Cell<u32>,
    pub(super) depth: usize,
}

impl Builder<'_> {
    fn node<E>(self, place: Place, value: Value) -> Result<Node, E> {
        Ok(Node { value, place, bytes: self.cursor.offset() - place.offset })
    }

    fn other<E>(self) -> Result<Node, E> {
        self.node(self.cursor.place(1), Value::Other)
    }

    fn inner(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Node, D::Error> {
        self.cursor.begin_value(self.depth)?;
        self.values.update(|count| count + 1);
        if self.values.get() > MAX_VALUES || self.cursor.offset() > MAX_BYTES {
            let why = format!("past the limit of {MAX_VALUES} values, or of 64 MiB");
            return Err(self.cursor.pass(Error::new(ErrorKind::TooLarge, why)));
        }
        json.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.node(self.cursor.place(text.len() + 2), Value::Text(text.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        let text = format!("{number}");
        let place = self.cursor.place(text.len() + 1);
        self.node(place, if number < 1 << 53 { Value::Text(text) } else { Value::Other })
    }

    fn visit_i64<E>(self, _: i64) -> Result<Node, E> {
        self.other()
    }

    fn visit_f64<E>(self, _: f64) -> Result<Node, E> {
        self.other()
    }

    fn visit_bool<E>(self, _: bool) -> Result<Node, E> {
        self.other()
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.other()
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut seq: S) -> Result<Node, S::Error> {
        let (place, mut items) = (self.cursor.place(1), Vec::new());
        while let Some(item) = seq.next_element_seed(self.inner())? {
            items.push(item);
        }
        self.node(place, Value::List(items))
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Node, M::Error> {
        let (place, mut members, mut keys) = (self.cursor.place(1), Vec::new(), BTreeSet::new());
        while let Some(key) = map.next_key::<String>()? {
            // Loaders differ on which of the two they take.
            if !keys.insert(key.to_uppercase().to_lowercase()) {
                return Err(de::Error::custom(format!("{} is repeated", json::path("", &key))));
            }
            members.push((key, map.next_value_seed(self.inner())?));
        }
        self.node(place, Value::Object(members))
    }
}

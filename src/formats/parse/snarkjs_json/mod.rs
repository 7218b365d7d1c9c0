//! The `verification_key.json` and `proof.json` of snarkjs. A point is a list of its Jacobian
//! coordinates, in decimal. The curve may be named last, so the file is read into memory.

mod kinds;
mod numbers;
mod tree;

use super::json::{self, Cursor};
use super::kzg_json;
use super::parser::{Named, Parser};
use super::probe::Sign;
use super::reader::{Needs, Reader, Rule};
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{self, G1};
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::{Part, Plonk};
use alloc::{format, string::String, vec::Vec};
use kinds::{KINDS, Kind, Scalars};
use tree::{Builder, Node, Value};

pub(super) const READER: Reader = Reader {
    read,
    needs: Needs::Nothing,
    rule: Rule::Named(|start| super::first_key::of(start).is_some_and(|key| is_known(&key))),
};

/// Whether only these files have that key at the top.
pub(super) fn is_known(key: &str) -> bool {
    key == "polynomials" || KINDS.iter().any(|kind| kind.2.iter().any(|part| part.0 == key))
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (cursor, values) = (&Cursor::default(), &Default::default());
    let Value::Object(top) = json::read(input, cursor, Builder { cursor, values, depth: 0 })?.value
    else {
        refuse!(Malformed, "a snarkjs key or proof is a JSON object");
    };
    let mut members = Vec::new();
    for (key, node) in top {
        match node.value {
            Value::Object(inner) if key == "polynomials" => {
                members
                    .extend(inner.into_iter().map(|(name, node)| (json::path(&key, &name), node)));
            }
            _ => members.push((json::path("", &key), node)),
        }
    }
    let get = |key: &str| members.iter().find(|(name, _)| name == key).map(|(_, node)| node);
    let text = |key: &str| {
        get(key).map(|node| if let Value::Text(text) = &node.value { &text[..] } else { "" })
    };

    let is_stated = |kind: &&Kind| {
        text("protocol").is_none_or(|name| name == kind.0 || name == "groth" && kind.0 == "groth16")
    };
    let present = |kind: &&Kind| kind.2.iter().filter(|part| get(part.0).is_some()).count();
    let Some(Kind(protocol, name, parts, others)) =
        KINDS.iter().filter(is_stated).max_by_key(present)
    else {
        let shown = text("protocol").unwrap_or("").escape_default().take(40);
        let shown = String::from_iter(shown);
        refuse!(Malformed, "the protocol is unknown: \"{shown}\" is not groth16, plonk or fflonk");
    };
    parser.sink.variant(name);
    let points_of = parts.iter().filter_map(|part| Some((get(part.0)?, part.1)));
    let shown = || parser.given_curve().or_else(|why| curve_of_points(points_of).ok_or(why));
    let curve = text("curve").map_or_else(shown, curve)?;
    parser.set_curve(curve, Layout::Plain)?;
    if let Some(part) = parts.iter().find(|part| get(part.0).is_none()) {
        refuse!(Malformed, "{} is missing", part.0);
    }

    if let Part::Plonk(_) = parts[0].2 {
        parser.sink.number(Plonk::IsFflonk.into(), u64::from(*protocol == "fflonk"));
        let Some(Ok(public)) = text("nPublic").map(str::parse) else {
            refuse!(Malformed, "nPublic is missing, or not a whole number");
        };
        parser.sink.number(Plonk::PublicSignals.into(), public);
        let mut required = others.iter().filter(|other| other.0 != "w");
        if let Some((name, _)) = required.find(|other| get(other.0).is_none()) {
            refuse!(Malformed, "{name} is missing");
        }
    }

    let mut each = |(key, node): &(String, Node)| {
        match (parts.iter().find(|part| part.0 == key), &node.value) {
            (Some(&part @ ("IC", ..)), Value::List(nodes)) => {
                points(parser, part, nodes)?;
                let Ok(stated) = text("nPublic").map(str::parse::<usize>).transpose() else {
                    refuse!(Malformed, "nPublic is not a whole number");
                };
                if nodes.is_empty() || stated.is_some_and(|count| count != nodes.len() - 1) {
                    refuse!(Malformed, "IC has {} points, which is not nPublic + 1", nodes.len());
                }
            }
            (Some(&part), _) => points(parser, part, core::slice::from_ref(node))?,
            (None, Value::Text(_)) if ["protocol", "curve", "nPublic"].contains(&&key[..]) => {}
            (None, _) => match others.iter().find(|other| other.0 == key) {
                Some(&other) => scalars(parser, other, node)?,
                None => unknown(parser, key, node)?,
            },
        }
        Ok(())
    };
    members.iter().try_for_each(&mut each).map_err(|why: Error| why.with_points_standing(true))
}

/// snarkjs ignores case and punctuation in the name.
fn curve(name: &str) -> Result<Curve> {
    match &name.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_lowercase()[..] {
        "bn128" | "bn254" | "altbn128" => Ok(Curve::Bn254),
        "bls12381" => Ok(Curve::Bls12_381),
        _ => refuse!(Malformed, "the curve is unknown; only bn128 and bls12381 are"),
    }
}

/// rapidsnark and snarkjs 0.1 name no curve. It is the only one on which some point lies.
fn curve_of_points<'a>(points: impl Iterator<Item = (&'a Node, Group)> + Clone) -> Option<Curve> {
    let has_some = |&curve: &Curve| {
        points.clone().any(|(node, group)| {
            let point = numbers::point(node, group, curve.shapes()[group as usize].coordinate);
            let sign = |bytes| Sign::of(curve, group, Layout::Plain, bytes);
            matches!(point.as_ref(), Some(Ok(bytes)) if matches!(sign(bytes), Sign::Strong | Sign::Generator))
        })
    };
    let fitting = Vec::from_iter([Curve::Bn254, Curve::Bls12_381].into_iter().filter(has_some));
    (fitting.len() == 1).then(|| fitting[0])
}

fn unknown(parser: &mut Parser<'_>, key: &str, node: &Node) -> Result<()> {
    /// Whether it has a number in a list, or an item as long as a coordinate. snarkjs takes an object
    /// with the keys "0" and "1" for a list.
    fn seems_points(node: &Node, in_list: bool) -> bool {
        match &node.value {
            Value::Text(text) => {
                in_list && numbers::integer(text).is_some()
                    || text.len() >= 128 && text.is_ascii() && !text.contains(' ')
            }
            Value::List(items) => items.iter().any(|item| seems_points(item, true)),
            Value::Object(members) => {
                members.iter().any(|(key, node)| seems_points(node, in_list || key == "0"))
            }
            Value::Other => false,
        }
    }
    // Loaders take the keys that they want, whatever the protocol says.
    if seems_points(node, false) || is_known(key) || kzg_json::is_known(key) {
        let why = format!("the key {key} is unknown, and seems to hold points");
        parser.sink.doubt(Error::new(ErrorKind::Unread, why))?;
    }
    parser.sink.unread(format!("the key {key}"), node.place.offset, node.bytes);
    Ok(())
}

fn points(parser: &mut Parser<'_>, named: Named<'_, Part>, nodes: &[Node]) -> Result<()> {
    let (section, (name, group, _)) = (parser.section(named, None)?, named);
    for (index, node) in nodes.iter().enumerate() {
        let line = node.place.line.unwrap_or(0);
        match numbers::point(node, group, parser.shape(group).coordinate) {
            None => refuse!(Malformed, "line {line}: {name}[{index}] is not a list of coordinates"),
            Some(Ok(bytes)) => parser.spelled(section, &bytes, node.place)?,
            Some(Err(reason)) => parser.sink.misfit(section, node.place, reason)?,
        }
        if numbers::has_hexadecimal(node) {
            let why = format!(
                "line {line}: {name}[{index}] is in hexadecimal, which rapidsnark misreads: write it in decimal"
            );
            parser.sink.doubt(Error::new(ErrorKind::Malformed, why))?;
        }
    }
    Ok(())
}

/// A key that holds no point. `part` is `None` if no verifier takes it.
fn scalars(parser: &mut Parser<'_>, (name, part): Scalars, node: &Node) -> Result<()> {
    parser.sink.skipped(name, node.place.offset, node.bytes);
    let Some(part) = part else { return Ok(()) };
    let bytes = match (part, &node.value) {
        // Converters from other provers leave it so.
        (Part::Groth16(_), Value::List(items)) if items.is_empty() => return Ok(()),
        (Part::Groth16(_), _) => numbers::nested(node, &[2, 3, 2], parser.shape(G1).coordinate),
        _ => numbers::nested(node, &[], 32),
    };
    match (part, bytes.as_deref()) {
        (Part::Plonk(Plonk::Rows), Some(&[power @ ..=32, ref rest @ ..])) if rest == [0; 31] => {
            parser.sink.number(part, 1 << power);
        }
        (Part::Plonk(Plonk::Rows), _) | (_, None) => {
            refuse!(
                Malformed,
                "line {}: {name} is not as snarkjs writes it",
                node.place.line.unwrap_or(0)
            )
        }
        (_, Some(bytes)) => parser.sink.data(part, name, bytes),
    }
    Ok(())
}

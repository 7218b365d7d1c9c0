//! The `verification_key.json` and `proof.json` of snarkjs. A point is a list of its Jacobian
//! coordinates, in decimal. The curve may be named last, so the file is read into memory.

mod tree;

use super::json::{self, Cursor};
use super::parser::{Parser, Part};
use crate::codec::foreign::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{self, G1, G2};
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::sink::Role::{Any, Delta, Finite, Gamma, Tau};
use alloc::{format, string::String, vec, vec::Vec};
use num_bigint::BigUint;
use tree::{Builder, Node, Value};

/// One kind of file: its protocol, its name, its points, and its keys that hold none.
struct Kind(&'static str, &'static str, &'static [Part<'static>], &'static [&'static str]);

#[rustfmt::skip]
const KINDS: [Kind; 6] = [
    Kind("groth16", "Groth16 key", &[
        ("vk_alpha_1", G1, Finite), ("vk_beta_2", G2, Finite), ("vk_gamma_2", G2, Gamma),
        ("vk_delta_2", G2, Delta), ("IC", G1, Finite),
    ], &["vk_alphabeta_12"]),
    Kind("groth16", "Groth16 proof", &[
        ("pi_a", G1, Finite), ("pi_b", G2, Finite), ("pi_c", G1, Finite),
    ], &[]),
    Kind("plonk", "PLONK key", &[
        ("Qm", G1, Any), ("Ql", G1, Any), ("Qr", G1, Any), ("Qo", G1, Any), ("Qc", G1, Any),
        ("S1", G1, Any), ("S2", G1, Any), ("S3", G1, Any), ("X_2", G2, Tau),
    ], &["power", "k1", "k2", "w"]),
    Kind("plonk", "PLONK proof", &[
        ("A", G1, Finite), ("B", G1, Finite), ("C", G1, Finite), ("Z", G1, Finite),
        ("T1", G1, Finite), ("T2", G1, Finite), ("T3", G1, Finite), ("Wxi", G1, Finite),
        ("Wxiw", G1, Finite),
    ], &["eval_a", "eval_b", "eval_c", "eval_s1", "eval_s2", "eval_zw", "eval_r"]),
    Kind("fflonk", "FFLONK key", &[
        ("C0", G1, Any), ("X_2", G2, Tau),
    ], &["power", "k1", "k2", "w", "w3", "w4", "w8", "wr"]),
    Kind("fflonk", "FFLONK proof", &[
        ("polynomials.C1", G1, Finite), ("polynomials.C2", G1, Finite),
        ("polynomials.W1", G1, Finite), ("polynomials.W2", G1, Finite),
    ], &["evaluations"]),
];

/// Whether only these files have that key at the top.
pub(super) fn is_known(key: &str) -> bool {
    key == "polynomials" || KINDS.iter().any(|kind| kind.2.iter().any(|part| part.0 == key))
}

pub(super) fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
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
    let Some(Kind(_, name, parts, scalars)) = KINDS.iter().filter(is_stated).max_by_key(present)
    else {
        refuse!(Malformed, "the protocol is unknown; only groth16, plonk and fflonk are");
    };
    parser.sink.variant(name)?;
    parser
        .set_curve(text("curve").map_or_else(|| parser.given_curve(), curve)?, Layout::Jacobian)?;
    if let Some(part) = parts.iter().find(|part| get(part.0).is_none()) {
        refuse!(Malformed, "{} is missing", part.0);
    }

    let mut each = |(key, node): &(String, Node)| {
        let Node { place, bytes, .. } = *node;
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
            (None, _) => match scalars.iter().find(|name| *name == key) {
                Some(name) => parser.sink.skipped(name, place.offset, bytes),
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

fn unknown(parser: &mut Parser<'_>, key: &str, node: &Node) -> Result<()> {
    /// Whether there is a list in it with a number or an item as long as a coordinate.
    fn seems_points(node: &Node, in_list: bool) -> bool {
        match &node.value {
            Value::Text(text) => {
                in_list && integer(text).is_some()
                    || text.len() >= 128 && text.is_ascii() && !text.contains(' ')
            }
            Value::List(items) => items.iter().any(|item| seems_points(item, true)),
            Value::Object(members) => members.iter().any(|(_, node)| seems_points(node, in_list)),
            Value::Other => false,
        }
    }
    if seems_points(node, false) {
        let why = format!("the key {key} is unknown, and seems to hold points");
        parser.sink.doubt(Error::new(ErrorKind::Unread, why))?;
    }
    parser.sink.unread(format!("the key {key}"), node.place.offset, node.bytes)
}

fn points(parser: &mut Parser<'_>, part: Part<'_>, nodes: &[Node]) -> Result<()> {
    let (section, size) = (parser.section(part, None)?, parser.shape(part.1).coordinate);
    let mut is_affine = true;
    for (index, node) in nodes.iter().enumerate() {
        let Some(bytes) = coordinates(node, part.1, size) else {
            let (line, name) = (node.place.line.unwrap_or(0), part.0);
            refuse!(Malformed, "line {line}: {name}[{index}] is not a list of coordinates");
        };
        // 0 or 1, if it is that small.
        let small = |i: usize| {
            Some(&bytes[i * size..][..size])
                .filter(|c| c[1..].iter().all(|&byte| byte == 0))
                .map(|c| c[0])
        };
        is_affine &=
            matches!([0, 1, 2].map(small), [_, _, Some(1)] | [Some(0), Some(0 | 1), Some(0)]);
        parser.spelled(section, &bytes, node.place)?;
    }
    if !is_affine {
        parser
            .sink
            .warn(format!("in {} z is not 1: a loader that ignores z gets another point", part.0));
    }
    Ok(())
}

/// x, y and z, each of `size` bytes. A missing z is 1.
fn coordinates(node: &Node, group: Group, size: usize) -> Option<Vec<u8>> {
    let Value::List(list) = &node.value else { return None };
    if !(2..=3).contains(&list.len()) {
        return None;
    }
    let mut bytes = vec![0; 3 * size];
    bytes[2 * size] = 1;
    for (node, out) in list.iter().zip(bytes.chunks_mut(size)) {
        let numbers = match (&node.value, group) {
            (Value::Text(_), G1) => core::slice::from_ref(node),
            (Value::List(pair), G2) if pair.len() == 2 => pair,
            _ => return None,
        };
        for (node, out) in numbers.iter().zip(out.chunks_mut(size / numbers.len())) {
            let Value::Text(text) = &node.value else { return None };
            let number = integer(text)?.to_bytes_le();
            match out.get_mut(..number.len()) {
                Some(low) => low.copy_from_slice(&number),
                // Past the modulus, as the number is.
                None => out.fill(0xff),
            }
        }
    }
    Some(bytes)
}

/// Decimal, or hexadecimal after `0x`.
fn integer(text: &str) -> Option<BigUint> {
    const MAX_DIGITS: usize = 256;
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    let is_plain = digits.len() <= MAX_DIGITS && digits.chars().all(|c| c.is_digit(radix));
    BigUint::parse_bytes(is_plain.then_some(digits)?.as_bytes(), radix)
}

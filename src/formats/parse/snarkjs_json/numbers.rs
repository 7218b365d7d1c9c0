//! Points and scalars as snarkjs writes them: decimal numbers, in lists of Jacobian coordinates.

use super::tree::{Node, Value};
use crate::error::Reason;
use crate::formats::curves::Group;
use alloc::{vec, vec::Vec};
use num_bigint::BigUint;

/// The little-endian numbers, of `size` bytes each, in nested lists of these lengths.
pub(super) fn nested(node: &Node, lengths: &[usize], size: usize) -> Option<Vec<u8>> {
    match (&node.value, lengths.split_first()) {
        (Value::Text(text), None) => {
            let mut bytes = integer(text)?.to_bytes_le();
            if bytes.len() > size {
                // Past the modulus, as the number is.
                return Some(vec![0xff; size]);
            }
            bytes.resize(size, 0);
            Some(bytes)
        }
        (Value::List(items), Some((&len, inner))) if items.len() == len => items
            .iter()
            .map(|item| nested(item, inner, size))
            .collect::<Option<Vec<_>>>()
            .map(|all| all.concat()),
        _ => None,
    }
}

/// x and y in the layout `Plain`, each of `size` bytes; `None` unless it is a list of coordinates.
///
/// Some loaders divide by z and others ignore it, so it must be 1 or missing, but for the identity.
pub(super) fn point(node: &Node, group: Group, size: usize) -> Option<Result<Vec<u8>, Reason>> {
    let coordinates = |count| match group {
        Group::G1 => nested(node, &[count], size),
        Group::G2 => nested(node, &[count, 2], size / 2),
    };
    let mut bytes = coordinates(3).or_else(|| coordinates(2))?;
    let mut small =
        bytes.chunks(size).map(|c| c[1..].iter().all(|&byte| byte == 0).then_some(c[0]));
    let [x, y, z] = [(); 3].map(|()| small.next().unwrap_or(Some(1)));
    bytes.truncate(2 * size);
    Some(match [x, y, z] {
        [Some(0), Some(0), Some(1)] => Err(Reason::NotOnCurve),
        [_, _, Some(1)] => Ok(bytes),
        [Some(0), Some(0 | 1), Some(0)] => Ok(vec![0; 2 * size]),
        _ => Err(Reason::NonCanonical),
    })
}

/// Whether a number in it starts with `0x`.
pub(super) fn has_hexadecimal(node: &Node) -> bool {
    match &node.value {
        Value::Text(text) => text.starts_with("0x"),
        Value::List(items) => items.iter().any(has_hexadecimal),
        _ => false,
    }
}

/// Decimal, or hexadecimal after `0x`.
pub(super) fn integer(text: &str) -> Option<BigUint> {
    const MAX_DIGITS: usize = 256;
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    let is_plain = digits.len() <= MAX_DIGITS && digits.chars().all(|c| c.is_digit(radix));
    BigUint::parse_bytes(is_plain.then_some(digits)?.as_bytes(), radix)
}

//! circom's `.wtns`: a header with the field and a count, and then the values.
//!
//! It shares no code with the other parsers. They quote what they find, and in a damaged witness
//! any bytes may be secret.

use super::curve;
use crate::decode::LoadError;
use crate::error::Reason;
use crate::formats::Curve;
use alloc::{format, string::String, vec, vec::Vec};
use ark_ff::{BigInteger, PrimeField};
use ark_serialize::{CanonicalDeserialize, SerializationError};
use core::{fmt, ops::Deref};
use std::io::{self, BufReader, Read};

/// A value for each wire of a circuit, as a slice. `Debug` shows only how many there are.
#[derive(Clone)]
pub struct Witness<F>(Vec<F>);

impl<F> Deref for Witness<F> {
    type Target = [F];

    fn deref(&self) -> &[F] {
        &self.0
    }
}

impl<F> fmt::Debug for Witness<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Witness").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// Reads a `.wtns` of circom or snarkjs over the field `F`. The reader needs no buffer.
///
/// # Errors
///
/// A witness over another field; a value that is not below the modulus; a file that is cut short,
/// too long or of another kind. No error shows a value.
pub fn read_wtns<F: PrimeField>(reader: impl Read) -> Result<Witness<F>, LoadError> {
    let reader = &mut BufReader::new(reader);
    let count = header::<F>(reader)?;
    let mut bytes = F::MODULUS.to_bytes_le();
    if section(reader, 2)? != u64::from(count) * bytes.len() as u64 {
        return Err(malformed("the length of the values is not what the header says"));
    }
    // The count is only a claim, so the list grows as the values arrive.
    let mut values = Vec::new();
    for index in 0..count {
        let at_index = |error: LoadError| error.at(&index).in_field("witness");
        reader.read_exact(&mut bytes).map_err(failed).map_err(at_index)?;
        values.push(value(&bytes).map_err(at_index)?);
    }
    match reader.bytes().next().transpose().map_err(failed)? {
        Some(_) => Err(malformed("more bytes follow the last value")),
        None => Ok(Witness(values)),
    }
}

fn value<F: PrimeField>(bytes: &[u8]) -> Result<F, LoadError> {
    let value = F::BigInt::deserialize_uncompressed(bytes).ok().and_then(F::from_bigint);
    value.ok_or_else(|| {
        LoadError::from(Reason::OutOfRange).explained("not below the modulus".into())
    })
}

/// Returns the number of values.
fn header<F: PrimeField>(reader: &mut impl Read) -> Result<u32, LoadError> {
    match &next(reader)? {
        b"wtns" => {}
        b"zkey" => return Err(malformed("this is a key, not a witness")),
        [b'{' | b'[', ..] => {
            return Err(malformed("this is JSON, not a .wtns: `snarkjs wtns calculate` makes one"));
        }
        _ => return Err(malformed("this is not a .wtns file")),
    }
    let [version, sections] = [next(reader)?, next(reader)?].map(u32::from_le_bytes);
    if !matches!((version, sections), (1 | 2, 2)) {
        return Err(malformed("this is not a .wtns of version 1 or 2, with two sections"));
    }
    let (len, width) = (section(reader, 1)?, u32::from_le_bytes(next(reader)?));
    if len != u64::from(width) + 8 {
        return Err(malformed("the header has the wrong length"));
    }
    let (wanted, mut found) = (F::MODULUS.to_bytes_le(), Vec::new());
    if width as usize == wanted.len() {
        found = vec![0; wanted.len()];
        reader.read_exact(&mut found).map_err(failed)?;
    }
    if found != wanted {
        let [found, wanted] = [found, wanted].map(|order| curve::of_order(&order).map(Curve::name));
        return Err(malformed(format!(
            "the witness is for {}, not for {}: compile the circuit with the right `--prime`",
            found.unwrap_or("another field"),
            wanted.unwrap_or("the field asked for"),
        )));
    }
    next(reader).map(u32::from_le_bytes)
}

/// Returns the length of the next section, which must have this number.
fn section(reader: &mut impl Read, id: u32) -> Result<u64, LoadError> {
    if u32::from_le_bytes(next(reader)?) != id {
        return Err(malformed(format!("section {id} is not in its place")));
    }
    next(reader).map(u64::from_le_bytes)
}

fn next<const N: usize>(reader: &mut impl Read) -> Result<[u8; N], LoadError> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes).map(|()| bytes).map_err(failed)
}

fn failed(error: io::Error) -> LoadError {
    SerializationError::IoError(error).into()
}

fn malformed(why: impl Into<String>) -> LoadError {
    LoadError::from(Reason::Malformed).explained(why.into())
}

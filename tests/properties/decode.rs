//! Decoding agrees with arkworks' unchecked decoding followed by the definition.

use super::damage::damage;
use super::twin::Twin;
use arbitrary::{Result, Unstructured};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
};
use batch_subgroup::{Encoding, decode_each, deserialize_compressed, deserialize_uncompressed};
use std::collections::BTreeMap;

type Value<T, Map> = (Vec<Vec<T>>, Option<T>, Map, String, [T; 1]);

fn bytes_of(value: &impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
}

/// The identity must have the bytes that arkworks writes, or that 0.3 wrote: its flag on (0, 1).
pub fn is_read_alike_everywhere<T>(element: &T, bytes: &[u8], mode: Compress) -> bool
where
    T: CanonicalSerialize + Default + PartialEq,
{
    let mut old = bytes_of(element, mode);
    old[bytes.len() / 2] |= u8::from(mode == Compress::No);
    *element != T::default() || bytes == bytes_of(element, mode) || bytes == old
}

/// An element, as arkworks reads it without validation, and whether its bytes are admitted.
#[derive(Clone, Copy, PartialEq)]
struct AsRead<T>(T, bool);

impl<T: Twin> CanonicalDeserialize for AsRead<T> {
    fn deserialize_with_mode<R: Read>(
        mut reader: R,
        mode: Compress,
        _: Validate,
    ) -> core::result::Result<Self, SerializationError> {
        let mut bytes = vec![0; T::default().serialized_size(mode)];
        reader.read_exact(&mut bytes)?;
        let element = T::deserialize_with_mode(&bytes[..], mode, Validate::No)?;
        Ok(Self(element, is_read_alike_everywhere(&element, &bytes, mode)))
    }
}

impl<T: Twin> Valid for AsRead<T> {
    fn check(&self) -> core::result::Result<(), SerializationError> {
        (self.1 && self.0.fault().is_none()).then_some(()).ok_or(SerializationError::InvalidData)
    }
}

pub fn holds<T: Twin>(u: &mut Unstructured<'_>) -> Result<()> {
    let (mode, bare) = (*u.choose(&[Compress::Yes, Compress::No])?, u.arbitrary()?);
    let (hostile, good) = (u.ratio(1, 3)?, T::draw(u, false)?);
    let mut elements = vec![good; 7];
    elements[u.choose_index(7)?] = T::draw(u, hostile)?;
    if bare { bare_elements(&elements, mode, u) } else { whole_value(&elements, mode, u) }
}

fn bare_elements<T: Twin>(elements: &[T], mode: Compress, u: &mut Unstructured<'_>) -> Result<()> {
    let size = elements[0].serialized_size(mode);
    let mut bytes: Vec<_> = elements.iter().flat_map(|element| bytes_of(element, mode)).collect();
    let flags: Vec<_> = (0..elements.len()).flat_map(|i| [i * size, i * size + size - 1]).collect();
    damage(&mut bytes, &flags, u)?;

    let encoding =
        if mode == Compress::Yes { Encoding::compressed() } else { Encoding::uncompressed() };
    let decoded = decode_each::<T>(&bytes, encoding);
    assert_eq!(decoded.elements.len(), bytes.len().div_ceil(size));
    let mut known = BTreeMap::new();
    for (index, (bytes, element)) in bytes.chunks(size).zip(decoded.elements).enumerate() {
        let expected = known.entry(bytes).or_insert_with(|| {
            let unchecked = AsRead::<T>::deserialize_with_mode(bytes, mode, Validate::No).ok();
            unchecked.filter(|read| read.check().is_ok()).map(|read| read.0)
        });
        let accepted = decoded.invalid.iter().all(|bad| bad.index != index);
        assert_eq!(accepted.then_some(element), *expected);
    }
    Ok(())
}

fn whole_value<T: Twin>(e: &[T], mode: Compress, u: &mut Unstructured<'_>) -> Result<()> {
    // A list of pairs has the bytes of a map, and keeps what a repeated key would hide.
    let pairs = vec![(1_u8, e[3]), (u.int_in_range(0..=2)?, e[4])];
    let value = (vec![e[..2].to_vec(), vec![e[2]]], Some(e[5]), pairs, "é".to_owned(), [e[6]]);
    let (size, mut bytes) = (e[0].serialized_size(mode), bytes_of(&value, mode));
    let marks = [(0, 0), (8, 0), (16, 0), (16, 2), (24, 3), (25, 4), (33, 4), (35, 6), (43, 6)];
    damage(&mut bytes, &marks.map(|(other, elements)| other + elements * size), u)?;

    let (mut our_rest, mut their_rest) = (&bytes[..], &bytes[..]);
    let ours: Option<Value<T, BTreeMap<u8, T>>> = match mode {
        Compress::Yes => deserialize_compressed(&mut our_rest).ok(),
        Compress::No => deserialize_uncompressed(&mut our_rest).ok(),
    };
    type Theirs<T> = Value<AsRead<T>, Vec<(u8, AsRead<T>)>>;
    let theirs = Theirs::<T>::deserialize_with_mode(&mut their_rest, mode, Validate::No);
    let expected = theirs.ok().and_then(|(lists, option, pairs, text, array)| {
        let mut all = lists.concat();
        all.extend(option.into_iter().chain(pairs.iter().map(|pair| pair.1)).chain(array));
        all.dedup();
        let lists = lists.iter().map(|list| list.iter().map(|read| read.0).collect()).collect();
        let map = pairs.into_iter().map(|(key, read)| (key, read.0)).collect();
        let value = (lists, option.map(|read| read.0), map, text, array.map(|read| read.0));
        all.iter().all(|read| read.check().is_ok()).then_some(value)
    });
    assert_eq!(ours, expected);
    assert!(ours.is_none() || our_rest == their_rest);
    Ok(())
}

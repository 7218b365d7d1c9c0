//! Decoding agrees with arkworks' unchecked decoding followed by the definition.

use super::damage::damage;
use super::twin::Twin;
use arbitrary::{Result, Unstructured};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use batch_subgroup::{Encoding, decode_each, deserialize_compressed, deserialize_uncompressed};
use std::collections::BTreeMap;

type Value<T, Map> = (Vec<Vec<T>>, Option<T>, Map, String, [T; 1]);

fn bytes_of(value: &impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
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
            let unchecked = T::deserialize_with_mode(bytes, mode, Validate::No).ok();
            unchecked.filter(|element| element.fault().is_none())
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
    let theirs =
        Value::<T, Vec<(u8, T)>>::deserialize_with_mode(&mut their_rest, mode, Validate::No);
    let expected = theirs.ok().and_then(|(lists, option, pairs, text, array)| {
        let mut all = lists.concat();
        all.extend(option.into_iter().chain(pairs.iter().map(|pair| pair.1)).chain(array));
        all.dedup();
        let valid = all.iter().all(|element| element.fault().is_none());
        valid.then(|| (lists, option, pairs.into_iter().collect(), text, array))
    });
    assert_eq!(ours, expected);
    assert!(ours.is_none() || our_rest == their_rest);
    Ok(())
}

//! Reads points without checking them, so that the check can be timed by itself.

use crate::report;
use ark_ec::AffineRepr;
use ark_serialize::{Compress, Validate};
use batch_subgroup::Element;
use std::path::Path;

/// Whether all points in the file are valid.
pub fn check_file(path: &Path) -> Result<bool, String> {
    let bytes = std::fs::read(path).map_err(|why| why.to_string())?;
    match std::str::from_utf8(&bytes) {
        Ok(text) if !text.contains('\0') => kzg_setup(text.trim_start_matches('\u{feff}')),
        _ => vector::<ark_bls12_381::G1Affine>("BLS12-381 G1", &bytes)
            .or_else(|| vector::<ark_bls12_377::G1Affine>("BLS12-377 G1", &bytes))
            .or_else(|| vector::<ark_bls12_381::G2Affine>("BLS12-381 G2", &bytes))
            .or_else(|| vector::<ark_bls12_377::G2Affine>("BLS12-377 G2", &bytes))
            .ok_or_else(|| {
                "not a KZG setup, nor a whole vector of BLS12-381 or BLS12-377 points".into()
            }),
    }
}

/// Two counts, then a block of G1, one of G2 and perhaps a second of G1.
fn kzg_setup(text: &str) -> Result<bool, String> {
    let lines: Vec<_> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let count = |i: usize| lines.get(i).and_then(|(_, line)| line.parse::<usize>().ok());
    let (g1, g2) = count(0).zip(count(1)).ok_or("a KZG setup starts with two counts")?;
    let (first, rest) = lines[2..].split_at_checked(g1).ok_or("the first G1 block is cut short")?;
    let (middle, last) = rest.split_at_checked(g2).ok_or("the G2 block is cut short")?;
    if !last.is_empty() && last.len() != g1 {
        return Err(format!("the second G1 block has {} points, not {g1}", last.len()));
    }
    let g1 = from_hex::<ark_bls12_381::G1Affine>(&[first, last].concat())?;
    let g2 = from_hex::<ark_bls12_381::G2Affine>(middle)?;
    Ok(report("BLS12-381 G1", &g1) & report("BLS12-381 G2", &g2))
}

fn from_hex<P: AffineRepr>(lines: &[(usize, &str)]) -> Result<Vec<P>, String> {
    let point = |line: &str| {
        let bytes = hex::decode(line.to_lowercase().trim_start_matches("0x")).ok()?;
        let whole = bytes.len() == P::zero().compressed_size();
        P::deserialize_compressed_unchecked(&bytes[..]).ok().filter(|_| whole)
    };
    let located = |(number, line): &(usize, &str)| {
        point(line).ok_or(format!("line {number}: not a compressed point"))
    };
    lines.iter().map(located).collect()
}

/// A vector does not name its group: this takes the first whose size and encoding fit.
fn vector<P: AffineRepr + Element>(group: &str, bytes: &[u8]) -> Option<bool> {
    let (count, body) = bytes.split_first_chunk()?;
    [Compress::No, Compress::Yes].into_iter().find_map(|mode| {
        let size = P::zero().serialized_size(mode);
        if u64::from_le_bytes(*count).checked_mul(size as u64) != Some(body.len() as u64) {
            return None;
        }
        let points =
            body.chunks(size).map(|point| P::deserialize_with_mode(point, mode, Validate::No).ok());
        Some(report(group, &points.collect::<Option<Vec<P>>>()?))
    })
}

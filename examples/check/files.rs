//! Reads the points of a file, so that their check can be timed by itself.

use crate::report;
use ark_ec::AffineRepr;
use ark_serialize::{Compress, Validate};
use batch_subgroup::Element;
use std::path::Path;

/// Whether all points in the file are valid.
pub fn check_file(path: &Path) -> Result<bool, String> {
    let bytes = std::fs::read(path).map_err(|why| why.to_string())?;
    vector::<ark_bls12_381::G1Affine>("BLS12-381 G1", &bytes)
        .or_else(|| vector::<ark_bls12_377::G1Affine>("BLS12-377 G1", &bytes))
        .or_else(|| vector::<ark_bls12_381::G2Affine>("BLS12-381 G2", &bytes))
        .or_else(|| vector::<ark_bls12_377::G2Affine>("BLS12-377 G2", &bytes))
        .map_or_else(|| kzg_setup(path, &bytes), Ok)
}

#[cfg(feature = "formats")]
fn kzg_setup(_: &Path, bytes: &[u8]) -> Result<bool, String> {
    use batch_subgroup::Reason::{IllFormed, NotInSubgroup, PublicSecret};
    match batch_subgroup::formats::read_kzg_setup(bytes) {
        Ok(setup) => {
            let g1 = [setup.g1_lagrange, setup.g1_monomial].concat();
            Ok(report("BLS12-381 G1", &g1) & report("BLS12-381 G2", &setup.g2_monomial))
        }
        Err(why) if matches!(why.reason(), NotInSubgroup | IllFormed | PublicSecret) => {
            println!("BLS12-381\n  verdict   refused: {why}");
            Ok(false)
        }
        Err(why) => Err(format!("not a whole vector of points, nor a KZG setup: {why}")),
    }
}

#[cfg(not(feature = "formats"))]
fn kzg_setup(path: &Path, _: &[u8]) -> Result<bool, String> {
    Err(format!(
        "not a whole vector of BLS12-381 or BLS12-377 points. For a KZG setup, run\n\
         cargo run --release --features formats --example check -- {path:?}"
    ))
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
